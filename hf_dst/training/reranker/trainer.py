"""A cross-encoder's training examples, and the training step on a batch of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from transformers import TrainerCallback

from hf_dst.checkpoint.network import Network
from hf_dst.engines.encoders import EncoderInput, collate_pairs
from hf_dst.training.arguments import RerankerTrainingArguments
from hf_dst.training.runtime.epochs import EpochDataset
from hf_dst.training.runtime.stage_trainer import StageTrainer


@dataclass(frozen=True, slots=True)
class Item:
    """One training example of a cross-encoder.

    Args:
        pair: The encoder's input.
        target: The right answer, in the form that the loss function takes.
        weight: Its weight in the loss.
        rivals: For a listwise loss, the wrong inputs that `pair` has to outscore.
    """

    pair: EncoderInput
    target: Any
    weight: float = 1.0
    rivals: tuple[EncoderInput, ...] = ()

    @property
    def pairs(self) -> tuple[EncoderInput, ...]:
        """Its inputs, in the order of their rows in a batch."""
        return (self.pair, *self.rivals)

    def length(self) -> int:
        """The number of input tokens."""
        return len(self.pair.input_ids)


class RerankerTrainer(StageTrainer):
    """Trains an encoder on the mean of a loss over items.

    Args:
        reranker: The model from `prepare_reranker`.
        args: The re-ranker's settings.
        lay_out: Given an epoch's index, makes its items in the order of training.
        losses: Given the logits and the items of a batch, computes one loss for each item.
        callbacks: Further callbacks.
        **options: Passed on to `Trainer`.
    """

    args: RerankerTrainingArguments

    def __init__(
        self,
        reranker: Network,
        args: RerankerTrainingArguments,
        lay_out: Callable[[int], list[Item]],
        losses: Callable[[torch.Tensor, list[Item]], torch.Tensor],
        callbacks: Sequence[TrainerCallback] = (),
        **options: Any,
    ) -> None:
        self._losses = losses
        self._pad_id: int = reranker.tokenizer.pad_token_id
        options |= {"data_collator": self._collate, "processing_class": reranker.tokenizer}
        super().__init__(reranker.model, args, EpochDataset(lay_out), callbacks, **options)

    def compute_loss(
        self,
        model: Any,
        inputs: dict[str, Any],
        return_outputs: bool = False,
        num_items_in_batch: Any = None,
    ) -> Any:
        outputs = model(**{k: v for k, v in inputs.items() if k not in ("items", "weights")})
        loss = self.mean_loss(
            self._losses(outputs.logits, inputs["items"]), inputs, num_items_in_batch
        )
        return (loss, outputs) if return_outputs else loss

    def _collate(self, items: list[Item]) -> dict[str, Any]:
        rows = [pair for item in items for pair in item.pairs]
        pairs = collate_pairs(rows, self._pad_id, self.args.padding_multiple)
        return pairs | {"items": items, "weights": torch.tensor([i.weight for i in items])}
