"""The schema reader's trainer. It needs no mining: every option but the right one is a negative."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from transformers import TrainerCallback

from hf_dst.checkpoint.checkpoint import Checkpoint, store_settings
from hf_dst.checkpoint.network import Network
from hf_dst.config import TrackerConfig
from hf_dst.errors import InputError
from hf_dst.models.reader.inputs import InputWriter
from hf_dst.models.reader.options import Options, collate
from hf_dst.training.arguments import StageArguments
from hf_dst.training.reader.arguments import ReaderTrainingArguments
from hf_dst.training.reader.chats import Chat, Source, score_chats, track_chats
from hf_dst.training.reader.examples import Example, ExampleWriter, TurnStream, has_labels
from hf_dst.training.reader.loss import collate_answers, input_losses
from hf_dst.training.reader.variation import varied
from hf_dst.training.runtime.epochs import EpochDataset, in_batches
from hf_dst.training.runtime.stage_trainer import StageTrainer
from hf_dst.training.tuning.validation import temporary_tracker, with_progress

_NEW_WEIGHTS_RATE = 4
"""The factor on the learning rate for the head and the features, which no base model provides."""


class ReaderStageTrainer(StageTrainer):
    """Trains a schema reader on the sum of its slots' losses, averaged over examples.

    Args:
        reader: A `SchemaReaderModel` and its tokenizer.
        args: The stage's settings.
        lay_out: Given an epoch's index, makes its examples in the order of training. They are
            `Example`s, unless a subclass has its own `data_collator`.
        callbacks: Further callbacks.
        **options: Passed on to `Trainer`.
    """

    def __init__(
        self,
        reader: Network,
        args: StageArguments,
        lay_out: Callable[[int], list[Any]],
        callbacks: Sequence[TrainerCallback] = (),
        **options: Any,
    ) -> None:
        self._pad_id: int = reader.tokenizer.pad_token_id
        options |= {"data_collator": self._collate, "processing_class": reader.tokenizer}
        super().__init__(reader.model, args, EpochDataset(lay_out), callbacks, **options)
        self._scales = self._scales or {
            name: 1 if "encoder." in name else _NEW_WEIGHTS_RATE
            for name, _ in reader.model.named_parameters()
        }

    def compute_loss(
        self,
        model: Any,
        inputs: dict[str, Any],
        return_outputs: bool = False,
        num_items_in_batch: Any = None,
    ) -> Any:
        outputs = model(**{k: v for k, v in inputs.items() if k not in ("answers", "weights")})
        losses = input_losses(outputs.logits, inputs["answers"])
        loss = self.mean_loss(losses, inputs, num_items_in_batch)
        return (loss, outputs) if return_outputs else loss

    def _collate(self, examples: list[Example]) -> dict[str, Any]:
        options = [Options(example.input) for example in examples]
        weights = torch.tensor([example.weight for example in examples])
        batch = collate(options, self._pad_id, self.args.padding_multiple)
        answers = collate_answers(options, [example.label for example in examples])
        return batch | {"answers": answers, "weights": weights}


class SchemaReaderTrainer(ReaderStageTrainer):
    """Trains a reader as a proposer, on corpora with different schemas.

    Args:
        reader: The model from `prepare_reader`.
        config: The tracker's settings, which are saved with each checkpoint.
        args: The training settings.
        sources: The corpora.
        validation: Chats to validate on, best of schemas that no source has.
        callbacks: Further callbacks.

    Raises:
        InputError: If a source has no labelled turn.

    Example:
        ```python
        args = ReaderTrainingArguments("steps", model="my-bert", num_train_epochs=10)
        reader, config = prepare_reader(args), reader_settings()
        SchemaReaderTrainer(reader, config, args, [Source(chats)], held_out).train()
        Checkpoint(config, reader).save("my-reader")
        ```
    """

    args: ReaderTrainingArguments

    def __init__(
        self,
        reader: Network,
        config: TrackerConfig,
        args: ReaderTrainingArguments,
        sources: Sequence[Source],
        validation: Sequence[Chat] = (),
        callbacks: Sequence[TrainerCallback] = (),
    ) -> None:
        self._config, self._validation = config, validation
        store_settings(reader.model.config, config)
        inputs = InputWriter(reader, config.max_input_tokens, config.listed_values)
        writer = ExampleWriter(
            inputs,
            args.joined_turns,
            args.whole_schema_share,
            args.other_domain_share,
            args.tracked_share,
        )
        streams = [TurnStream(source, f"{args.seed}/{at}") for at, source in enumerate(sources)]
        if not sources or not all(streams):
            raise InputError("A reader is trained on corpora that each have labelled turns.")
        total = sum(source.share for source in sources)
        counts = [
            max(1, round(args.examples_in_an_epoch * source.share / total)) for source in sources
        ]

        def lay_out(epoch: int) -> list[Example]:
            rng = random.Random(f"{args.seed}/reader/{epoch}")
            turns = (
                source.vary(chat, turn, rng) if source.vary else (varied(chat, rng), turn)
                for source, stream, count in zip(sources, streams, counts, strict=True)
                for chat, turn in stream.take(epoch * count, count)
            )
            pool = [writer.write(c, turn, rng) for c, turn in turns if has_labels(c.dialogue, turn)]
            if not pool:
                raise InputError("The augmentation left no labelled turn to train on.")
            return in_batches([pool], Example.length, args.global_batch_size, rng)

        super().__init__(reader, args, lay_out, callbacks, eval_dataset=validation or None)

    def evaluate(
        self,
        eval_dataset: Any = None,
        ignore_keys: list[str] | None = None,
        metric_key_prefix: str = "eval",
    ) -> dict[str, float]:
        """Track the validation chats, each with its own schema, and log their scores.

        Args:
            eval_dataset: Chats. None is the validation set.
            ignore_keys: Unused; it is part of `Trainer`'s signature.
            metric_key_prefix: What the metrics' names start with.

        Returns:
            The slot F1, the joint goal accuracy, and the score that selects the best checkpoint.
        """
        chats = self._validation if eval_dataset is None else eval_dataset
        model = self.whole_model()
        home = model.device
        checkpoint = Checkpoint(self._config, Network(model, self.processing_class).merged())
        with temporary_tracker(checkpoint, "auto", self.args) as tracker:
            track = partial(track_chats, tracker, decoding=self._config.decoding)
            tracked = list(with_progress(track, chats, "Validating", " chats", self.args))
        model.to(home)  # under ZeRO, the whole model stays in CPU memory between uses
        scores = score_chats(chats, tracked)
        names = ("slot_f1", "joint_goal_accuracy")
        metrics = {f"{metric_key_prefix}_{name}": scores[name] for name in names}
        self.log(dict(metrics))
        selection = self.selection_score(scores["joint_goal_accuracy"])
        metrics[f"{metric_key_prefix}_selection_score"] = selection
        self.announce_validation(metrics)
        return metrics
