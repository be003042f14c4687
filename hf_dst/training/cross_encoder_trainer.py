"""The cross-encoder's trainer."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from hf_dst.config import TrackerConfig
from hf_dst.generation.classifiers import Pair, collate_pairs
from hf_dst.network import Network
from hf_dst.reranker.cross_encoder import log_odds
from hf_dst.reranker.inputs import PairEncoder
from hf_dst.training.arguments import RerankerTrainingArguments
from hf_dst.training.epochs import EpochDataset, in_batches
from hf_dst.training.mining import Contrast
from hf_dst.training.stage_trainer import StageTrainer


@dataclass(frozen=True, slots=True)
class _Item:
    pair: Pair
    right: bool
    weight: float = 1.0


class CrossEncoderTrainer(StageTrainer):
    """Each pair of a conversation and a state is judged on its own, as right or wrong."""

    args: RerankerTrainingArguments

    def __init__(
        self,
        reranker: Network,
        config: TrackerConfig,
        args: RerankerTrainingArguments,
        contrasts: Sequence[Contrast],
    ) -> None:
        encoder = PairEncoder(reranker.tokenizer, config)
        items = [
            _Item(encoder.with_candidate(contrast.context, state), right=at == 0)
            for contrast in contrasts
            for at, state in enumerate((contrast.right, *contrast.wrong))
        ]

        def lay_out(epoch: int) -> list[_Item]:
            rng = random.Random(f"{args.seed}/reranker/{epoch}")
            size = args.global_batch_size
            return in_batches([items], lambda item: len(item.pair.input_ids), size, rng)

        self._pad_id: int = reranker.tokenizer.pad_token_id
        super().__init__(
            reranker.model,
            args,
            EpochDataset(lay_out),
            data_collator=self._collate,
            processing_class=reranker.tokenizer,
        )

    def count(self, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        return batch["weights"].sum()

    def compute_loss(
        self,
        model: Any,
        inputs: dict[str, Any],
        return_outputs: bool = False,
        num_items_in_batch: Any = None,
    ) -> Any:
        outputs = model(**{k: v for k, v in inputs.items() if k not in ("right", "weights")})
        losses = binary_cross_entropy_with_logits(
            log_odds(outputs.logits), inputs["right"].float(), reduction="none"
        )
        count = self.count(inputs) if num_items_in_batch is None else num_items_in_batch
        loss = (losses * inputs["weights"]).sum() / count
        return (loss, outputs) if return_outputs else loss

    def _collate(self, items: list[_Item]) -> dict[str, torch.Tensor]:
        return collate_pairs([i.pair for i in items], self._pad_id, self.args.padding_multiple) | {
            "right": torch.tensor([item.right for item in items]),
            "weights": torch.tensor([item.weight for item in items]),
        }
