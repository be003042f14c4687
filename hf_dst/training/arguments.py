"""The settings of a training run."""

import math
import os
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

import torch
from pydantic import Field
from transformers import Seq2SeqTrainingArguments, TrainingArguments

from hf_dst import distributed
from hf_dst.config import BeamCount, EngineName, FormatName, RerankerKind
from hf_dst.engines.tensors import batch_factor
from hf_dst.errors import InputError
from hf_dst.text.normaliser import NormaliserName
from hf_dst.training.runtime import zero
from hf_dst.training.runtime.unsupported_settings import (
    IN_A_READER,
    IN_A_RERANKER,
    IN_ANY_TRAINER,
    refuse,
)

Count: TypeAlias = Annotated[int, Field(ge=1)]
Share: TypeAlias = Annotated[float, Field(gt=0, le=1)]
Rate: TypeAlias = Annotated[float, Field(ge=0, lt=1)]

FEWEST_EPOCHS, MOST_EPOCHS = 2, 15
"""The limits on the number of epochs that `train_turns` chooses."""
_TURNS_IN_A_ROUND = 500
"""Turns for each feeding round. A round converts the model, which is not worth it for fewer."""
_DIALOGUES_IN_A_BATCH = 32
_METRICS = ("selection_score", "joint_goal_accuracy")


@dataclass
class StageArguments(TrainingArguments):
    """The settings that every stage has: transformers' `TrainingArguments`, and those below.

    Raises:
        InputError: If a setting would have no effect, or does not suit the hardware.
    """

    relative_learning_rate: bool = False
    """Multiply each tensor's learning rate by the root mean square of its weights."""
    max_rate_factor: Annotated[float, Field(gt=0)] = 1
    """Upper limit on the factor that `relative_learning_rate` applies to a tensor.

    Without it, T5's large embeddings train so fast that rare words become alike.
    """
    dropout: Rate | None = None
    """The probability of every dropout layer. None keeps the base model's."""
    lora_rank: Count | None = None
    """Train a LoRA adapter of this rank on every linear layer. None trains all the weights."""
    lora_alpha: Count | None = None
    """LoRA's scale: the adapter's output is multiplied by alpha / rank. None is twice the rank."""
    train_turns: Count | None = None
    """Choose the number of epochs, from 2 to 15, so that training sees about this many turns.

    None uses `num_train_epochs`.
    """
    save_minutes: Annotated[float, Field(ge=0)] = 5
    """Minutes between checkpoints, and so the most training that a killed run loses."""

    bf16: bool | None = None  # type: ignore[assignment]
    """Train in bfloat16 mixed precision. None does so if the hardware supports it natively."""
    per_device_train_batch_size: Count = 16
    """Examples in each process's batch."""
    per_device_eval_batch_size: Count | None = None  # type: ignore[assignment]
    """Dialogues tracked together in validation, feeding and mining. None is 32, more on a GPU."""
    gradient_accumulation_steps: Count = 1
    """Batches whose gradients are added up for one optimizer step."""
    num_train_epochs: Annotated[float, Field(gt=0)] = 3
    """Passes over the training data."""
    logging_steps: float = 25
    """Optimizer steps between two entries of the log."""
    save_strategy: str = "epoch"
    """When to save a checkpoint to resume from, besides every `save_minutes`."""
    save_total_limit: int | None = 1
    """How many such checkpoints are kept, besides the best one. None keeps them all."""
    restore_callback_states_from_checkpoint: bool = True
    """Whether a resumed run restores its callbacks' states, such as early stopping's count."""

    def __post_init__(self) -> None:
        refuse(vars(self), IN_ANY_TRAINER)
        self._refuse_unused_intervals()
        self.use_cpu = self.use_cpu or not torch.accelerator.is_available()
        native = has_native_bf16(self.use_cpu)
        if self.bf16 and not native:
            raise InputError("bf16: this hardware lacks it, and would be far slower with it.")
        if self.fp16 and self.use_cpu:
            raise InputError("fp16 has no effect on a CPU.")
        if self.bf16 is None:
            self.bf16 = native and not self.fp16
        self._refuse_other_parallelism()
        with zero.configured(self.deepspeed):
            super().__post_init__()  # type: ignore[no-untyped-call]
        if self.per_device_eval_batch_size is None:
            self.per_device_eval_batch_size = _DIALOGUES_IN_A_BATCH * batch_factor(self.device)
        plugin: Any = self.deepspeed_plugin
        if self.relative_learning_rate and plugin and "optimizer" in plugin.deepspeed_config:
            raise InputError("relative_learning_rate: take the optimizer out of DeepSpeed's file.")
        if self.world_size != distributed.size():
            raise InputError("This device cannot train on several processes: pass --use-cpu.")

    def fit_to(self, turns: int) -> None:
        """Set the epochs from `train_turns`, if it is set, for data with this many turns."""
        if self.train_turns:
            epochs = round(self.train_turns / turns)
            self.num_train_epochs = min(max(epochs, FEWEST_EPOCHS), MOST_EPOCHS)

    def _refuse_other_parallelism(self) -> None:
        launched = ("FSDP", "MEGATRON_LM")
        if any(os.environ.get(f"ACCELERATE_USE_{n}") == "true" for n in launched):
            raise InputError("Several processes train with DDP or DeepSpeed, not FSDP or Megatron.")

    def _refuse_unused_intervals(self) -> None:
        if self.eval_steps and self.eval_strategy != "steps":
            raise InputError("eval_steps has no effect unless eval_strategy is steps.")
        if self.save_steps != TrainingArguments.save_steps and self.save_strategy != "steps":
            raise InputError("save_steps has no effect unless save_strategy is steps.")
        if self.save_strategy == "best" and self.eval_strategy == "no":
            raise InputError("save_strategy cannot be best without validation.")

    @property
    def zero_stage(self) -> int | None:
        """DeepSpeed's ZeRO stage, or None without DeepSpeed."""
        plugin: Any = self.deepspeed_plugin
        return int(plugin.zero_stage) if plugin else None

    @property
    def global_batch_size(self) -> int:
        """Examples in one optimizer step, over all processes and accumulated batches."""
        return int(self.train_batch_size * self.gradient_accumulation_steps * self.world_size)

    @property
    def shows_progress(self) -> bool:
        """Whether this process prints progress."""
        return distributed.is_main() and not self.disable_tqdm

    @property
    def n_gpu(self) -> int:
        # One GPU for each process: the losses here do not support DataParallel.
        return min(1, super().n_gpu)

    @property
    def padding_multiple(self) -> int:
        """Lengths are padded to a multiple of this, as bf16 caches a kernel for each shape."""
        return 8 if self.bf16 else 1


@dataclass
class TrackerTrainingArguments(StageArguments, Seq2SeqTrainingArguments):
    """The settings of the data, the generator, and the finished tracker's decoding.

    Each field is a recipe's setting and a flag of `hf-dst train`, as are those of `StageArguments`.

    Example:
        ```python
        args = TrackerTrainingArguments("steps", state_format="question", learning_rate=7e-4)
        ```
    """

    model: str = "google-t5/t5-small"
    """The model to start from: an encoder-decoder, a causal model, or a tracker."""
    train_generator: bool = True
    """False keeps the generator of the tracker `model` as it is, with its format and slots."""
    state_format: FormatName = "cloze"
    """How prompts and states are written as text; see `models.generative.formats`."""
    schema: str | None = None
    """A schema file or `multiwoz`; None infers the slots from the labels."""
    history_utterances: Count | None = None
    """How many of the latest messages a prompt holds. None is all that fit."""
    normaliser: NormaliserName | None = None
    """Rewrites all text into one spelling ("7pm" to "19:00"). None leaves it as it was typed."""
    max_input_tokens: Annotated[int, Field(ge=32)] = 512
    """The longest prompt, in tokens."""
    max_message_tokens: Annotated[int, Field(ge=8)] | None = None
    """In tracking, a longer message is read in parts. None splits only what would not fit."""
    keep_slots: bool = True
    """If `model` is a tracker, whether it keeps its slots besides those of the new data."""

    blank_means_empty: bool = False
    """Train on a table's chats with no filled slot cell, as setting no slot. False skips them."""
    validation_fraction: Annotated[float, Field(gt=0, lt=1)] | None = None
    """The share of dialogues that is held out, if the data has no validation split.

    None holds out 30 dialogues, but no less than a tenth and no more than a fifth.
    """
    max_validation_dialogues: Count | None = 300
    """Validate on a seeded sample of at most this many dialogues. None uses them all."""
    train_dialogues: Count | None = None
    """Train on a seeded sample of this many dialogues. None uses them all."""
    train_fraction: Share | None = None
    """Train on a seeded sample of this share of the dialogues. None uses them all."""
    domains: tuple[str, ...] = ()
    """Keep only the dialogues that use these domains, and only these domains' slots."""
    exclude_domains: tuple[str, ...] = ()
    """Drop every dialogue that sets a slot of these domains."""
    substitute_values: bool = False
    """Replace values in the text and labels in every epoch, so that the model learns to copy."""
    max_validations: Count | None = None
    """Validate at most this many times in a run. None validates after every epoch."""

    fed_state: Literal["predicted", "gold", "none"] = "none"
    """The previous state in training prompts: the model's own prediction, the label, or none.

    Unless it is "none", tracking always feeds the predicted state.
    """
    feeding_rounds: Count = 4
    """With predicted states, an epoch has this many parts, each predicted before it is trained."""
    fed_state_noise: Rate = 0
    """Probability of corrupting a value of the previous state, for the model to correct.

    Only values that the prompt gives evidence for are corrupted.
    """
    auxiliary_weight: Annotated[float, Field(ge=0)] = 0
    """The weight `a` in SF-DST's `L_belief + a * L_aux`. It needs the question format."""
    empty_slot_share: Share = 1
    """The share of queries about unset slots that an epoch samples, weighted to stand for all."""
    lengths_in_a_batch: Count = 1
    """How many groups of similar length make up a global batch. More groups mix it better."""
    early_stopping_patience: Count | None = None
    """Stop after this many validations without a gain. None never stops early."""

    num_beams: BeamCount = 1
    """The beam width that the finished tracker uses by default."""
    num_candidates: BeamCount | None = None
    """How many candidate states it keeps for a turn by default. None is `num_beams`."""
    tune_decoding: bool = True
    """Turn on the speed-ups that do no harm on validation, such as int8 and skipping beams."""
    int8: bool | None = None
    """Whether a CPU tracks in 8 bits, during training too. None leaves it to `tune_decoding`."""
    engine: EngineName = "auto"
    """The inference engine for validation, feeding and mining; "auto" is the fastest that can."""

    eval_strategy: str = "epoch"
    """When to validate: "epoch", "steps" or "no"."""
    metric_for_best_model: str | None = "selection_score"
    """Which generator is kept: the one with the best joint goal accuracy on validation.

    Of equals, "selection_score" keeps the later and "joint_goal_accuracy" the earlier. None keeps
    the last generator.
    """

    def __post_init__(self) -> None:
        if self.state_format == "update" and self.fed_state == "none":
            raise InputError("The update format amends a state: set fed_state to predicted.")
        if self.auxiliary_weight and self.state_format != "question":
            raise InputError("auxiliary_weight needs the question format; set it to 0.")
        if self.train_dialogues and self.train_fraction:
            raise InputError("Give train_dialogues or train_fraction, not both.")
        super().__post_init__()
        metric = self.metric_for_best_model  # transformers may have filled in "loss"
        if (metric or self.early_stopping_patience) and (
            str(metric).removeprefix("eval_") not in _METRICS
        ):
            raise InputError(f"metric_for_best_model is {' or '.join(_METRICS)}, not {metric}.")

    def fit_to(self, turns: int) -> None:
        super().fit_to(turns)
        if self.train_turns:
            self.feeding_rounds = min(self.feeding_rounds, math.ceil(turns / _TURNS_IN_A_ROUND))

    @property
    def candidate_count(self) -> int:
        """`num_candidates`, with its default filled in."""
        return self.num_candidates or self.num_beams


@dataclass
class RerankerTrainingArguments(StageArguments):
    """The re-ranker's settings. In a recipe or a flag, each name starts with `reranker_`."""

    model: str | None = None
    """An encoder such as BERT, or a reader such as `bundled-reader`. None trains no re-ranker."""
    kind: RerankerKind = "reader"
    """A reader scores each slot's value in the text; BREAK's cross-encoder scores whole states."""
    max_tokens: Annotated[int, Field(ge=32)] = 512
    """The longest input, in tokens. The encoder's own limit applies if it is lower."""
    weight: Annotated[float, Field(ge=0, le=1)] | None = None
    """The re-ranker's share in a candidate's final score. None chooses it on validation."""
    substitute_values: bool | None = None
    """Train on dialogues whose values were replaced. None follows the generator's setting."""
    mined_dialogues: Count | None = None
    """A cross-encoder trains on a seeded sample of at most this many dialogues. None uses all."""
    negatives: Count | None = 3
    """How many of a turn's wrong candidates a cross-encoder samples in each epoch. None is all."""
    loss: Literal["pointwise", "listwise"] = "pointwise"
    """A cross-encoder's loss: BREAK's for each candidate, or a softmax over a turn's candidates.

    With "listwise", the batch size counts turns, each with all its sampled candidates.
    """
    early_stopping_patience: Count | None = 3
    """Stop a cross-encoder after this many validations without a gain. None never stops early."""
    eval_strategy: str | None = None  # type: ignore[assignment]
    """When to validate a cross-encoder: "epoch", "steps" or "no". None is "epoch"."""
    metric_for_best_model: str | None = None
    """Which cross-encoder is kept: the best by validation "accuracy" (None too), or by "loss"."""

    def __post_init__(self) -> None:
        validated = self.kind == "cross-encoder"
        self.eval_strategy = self.eval_strategy or ("epoch" if validated else "no")
        refuse(vars(self), IN_A_RERANKER)
        if validated:
            metric = self.metric_for_best_model = self.metric_for_best_model or "accuracy"
            if metric.removeprefix("eval_") not in ("accuracy", "loss"):
                raise InputError(f"metric_for_best_model is accuracy or loss, not {metric}.")
        else:
            refuse(vars(self), IN_A_READER)
            if self.loss != "pointwise":
                raise InputError("loss cannot be set: a reader has a loss of its own.")
            if self.mined_dialogues:
                raise InputError("mined_dialogues cannot be set: a reader needs no mining.")
        super().__post_init__()


def has_native_bf16(on_cpu: bool) -> bool:
    """Whether the CPU, or else the GPU, computes in bfloat16 without emulating it."""
    if on_cpu:
        return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.cuda.is_available() and torch.cuda.is_bf16_supported(including_emulation=False)
