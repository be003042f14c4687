"""The generator's trainer. Its loss is in `generator/loss.py`."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from transformers import PreTrainedTokenizerBase, Seq2SeqTrainer, TrainerCallback
from transformers.trainer_utils import get_last_checkpoint

from hf_dst import distributed
from hf_dst.checkpoint.checkpoint import Checkpoint, stored_settings
from hf_dst.checkpoint.network import Network
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.list_labels import with_lists
from hf_dst.errors import InputError
from hf_dst.schema import with_labels
from hf_dst.training.arguments import TrackerTrainingArguments
from hf_dst.training.augmentation.substitution import make_substituter
from hf_dst.training.generator.collator import IGNORED, SelfFeedingCollator
from hf_dst.training.generator.examples import Augmentation, EpochPlanner, Example
from hf_dst.training.generator.feeding import PredictedStates
from hf_dst.training.generator.loss import generator_loss
from hf_dst.training.runtime.callbacks import EarlyStopping, SparseValidation
from hf_dst.training.runtime.epochs import EpochDataset
from hf_dst.training.runtime.stage_trainer import StageTrainer
from hf_dst.training.tuning.validation import Tracked, correct_turns, track_all


class TrackerTrainer(StageTrainer, Seq2SeqTrainer):
    """A `Seq2SeqTrainer` that trains a generator on dialogues, and validates by tracking them.

    Args:
        model: The model from `prepare_generator`.
        args: The settings that it was prepared with.
        train_dataset: Labelled dialogues to train on.
        eval_dataset: Labelled dialogues to validate on.
        processing_class: The tokenizer from `prepare_generator`.
        callbacks: Further callbacks, as for any `Trainer`.
        augment: Rewrites each training dialogue in every epoch.

    Raises:
        InputError: If the model does not come from `prepare_generator`.

    Example:
        ```python
        args = TrackerTrainingArguments("steps", load_best_model_at_end=True)
        generator = prepare_generator(args, infer_schema(train))
        TrackerTrainer(generator.model, args, train, validation, generator.tokenizer).train()
        generator.save("my-tracker")
        ```
    """

    args: TrackerTrainingArguments

    def __init__(
        self,
        model: Any,
        args: TrackerTrainingArguments,
        train_dataset: Sequence[Dialogue],
        eval_dataset: Sequence[Dialogue],
        processing_class: PreTrainedTokenizerBase,
        callbacks: Sequence[TrainerCallback] = (),
        augment: Augmentation | None = None,
    ) -> None:
        config = stored_settings(model.config)
        if config is None:
            raise InputError("The model has no tracker settings: make it with prepare_generator.")
        train_dataset = [with_lists(dialogue, config.state_schema) for dialogue in train_dataset]
        eval_dataset = [with_lists(dialogue, config.state_schema) for dialogue in eval_dataset]
        self._config, self._tokenizer, self._validation = config, processing_class, eval_dataset
        self.predicted_states = PredictedStates(train_dataset)
        self._loss_parts: list[torch.Tensor] = []
        # The stored schema omits private values, but near misses are made from those too.
        whole = config.replace(state_schema=with_labels(config.state_schema, train_dataset))
        generator = Network(model, processing_class)
        collator = SelfFeedingCollator(generator, whole, args, self.predicted_states)
        substitute = None
        if args.substitute_values:
            substitute = make_substituter(train_dataset, eval_dataset, processing_class).apply
        planner = EpochPlanner(train_dataset, config, collator.encoder, args, augment, substitute)
        own: list[TrainerCallback] = []
        if args.max_validations:
            own.append(SparseValidation(args.max_validations))
        if args.early_stopping_patience:
            own.append(EarlyStopping(args.early_stopping_patience, early_stopping_threshold=1e-5))
        super().__init__(
            model,
            args,
            EpochDataset(planner.lay_out),
            data_collator=collator,
            eval_dataset=eval_dataset,
            processing_class=processing_class,
            callbacks=[*own, *callbacks],
        )

    def train(
        self, resume_from_checkpoint: str | bool | None = None, *args: Any, **options: Any
    ) -> Any:
        if resume_from_checkpoint is True:
            resume_from_checkpoint = get_last_checkpoint(self.args.output_dir) or True
        if isinstance(resume_from_checkpoint, str):
            self.predicted_states.load(Path(resume_from_checkpoint))
        return super().train(resume_from_checkpoint, *args, **options)

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        super().save_model(output_dir, _internal_call)
        if _internal_call and output_dir and self.args.should_save:  # a checkpoint to resume from
            self.predicted_states.save(Path(output_dir))

    def get_batch_samples(
        self, epoch_iterator: Iterator[list[Example]], num_batches: int, device: torch.device
    ) -> tuple[list[dict[str, torch.Tensor]], torch.Tensor]:
        window = list(islice(epoch_iterator, num_batches))
        if self.args.fed_state == "predicted":
            self._refresh([example for examples in window for example in examples])
        return super().get_batch_samples(iter(window), num_batches, device)

    def count(self, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        return (batch["labels"] != IGNORED).sum(dim=1).float() @ batch["part_weights"]

    def compute_loss(
        self,
        model: Any,
        inputs: dict[str, Any],
        return_outputs: bool = False,
        num_items_in_batch: Any = None,
    ) -> Any:
        labels = inputs["labels"]
        scored = labels != IGNORED
        features = {k: v for k, v in inputs.items() if k not in ("labels", "part_weights")}
        # Run the output layer, which is the largest, only on the positions that have a label.
        head = self.accelerator.unwrap_model(model).get_output_embeddings()
        with head.register_forward_pre_hook(lambda _, hidden: hidden[0][scored].unsqueeze(0)):
            outputs = model(**features, use_cache=False)
        weights = inputs["part_weights"].float().repeat_interleave(scored.sum(dim=1), dim=0)
        counts = weights.sum(dim=0) if num_items_in_batch is None else num_items_in_batch
        loss, parts = generator_loss(outputs.logits[0], labels[scored], weights, counts, self.args)
        share_of_step = weights[:, 0].sum() / counts[0]
        self._loss_parts.append(torch.cat([parts.detach(), share_of_step[None]]))
        return (loss, outputs) if return_outputs else loss

    def log(self, logs: dict[str, float], start_time: float | None = None) -> None:
        if "loss" in logs and self._loss_parts:
            sums = distributed.from_each(torch.stack(self._loss_parts).sum(dim=0).tolist)
            belief, auxiliary, steps = map(sum, zip(*sums, strict=True))
            self._loss_parts.clear()
            if self.args.auxiliary_weight:
                logs |= {"belief_loss": belief / steps, "auxiliary_loss": auxiliary / steps}
        super().log(logs, start_time)

    def evaluate(
        self,
        eval_dataset: Any = None,
        ignore_keys: list[str] | None = None,
        metric_key_prefix: str = "eval",
        **_: Any,
    ) -> dict[str, float]:
        """Track dialogues greedily, as in real use, and log the joint goal accuracy.

        Args:
            eval_dataset: Labelled dialogues. None is the validation set.
            ignore_keys: Unused; it is part of `Trainer`'s signature.
            metric_key_prefix: What the metrics' names start with.

        Returns:
            The joint goal accuracy, and the score that selects the best checkpoint.
        """
        dialogues = self._validation if eval_dataset is None else eval_dataset
        accuracy = fmean(correct_turns(dialogues, self._track(dialogues, "Validating")))
        metrics = {f"{metric_key_prefix}_joint_goal_accuracy": accuracy}
        self.log(dict(metrics))
        metrics[f"{metric_key_prefix}_selection_score"] = self.selection_score(accuracy)
        self.announce_validation(metrics)
        return metrics

    def _refresh(self, examples: list[Example]) -> None:
        """Predict the states to feed, for each round that these examples begin."""
        table, title = self.predicted_states, "Predicting the states to feed"
        for part in dict.fromkeys(example.round for example in examples):
            if not table.is_fresh(part):
                has_learnt = self.state.global_step > 0
                table.refresh(part, self._track(part.dialogues, title) if has_learnt else [])

    def _track(self, dialogues: Sequence[Dialogue], title: str) -> Tracked:
        """Track greedily with the current weights, in float32 unless `args.int8` is set."""
        model = self.whole_model()
        home = model.device
        checkpoint = Checkpoint(self._config, Network(model, self._tokenizer).merged())
        tracked = track_all(checkpoint, dialogues, title, self.args)
        model.to(home)  # under ZeRO, the whole model stays in CPU memory between uses
        return tracked
