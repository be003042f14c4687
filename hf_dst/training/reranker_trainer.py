"""The re-ranker's trainer."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from hf_dst.config import TrackerConfig
from hf_dst.generation.classifiers import Pair, collate_pairs
from hf_dst.network import Network
from hf_dst.reranker import PairEncoder, log_odds
from hf_dst.training.arguments import RerankerTrainingArguments
from hf_dst.training.epochs import EpochDataset, in_batches
from hf_dst.training.mining import Contrast
from hf_dst.training.stage_trainer import StageTrainer


@dataclass(frozen=True, slots=True)
class _Item:
    """What the loss takes at once: one pair, or a turn's pairs with the right one first."""

    pairs: list[Pair]
    right: list[bool]
    weight: float = 1.0


class RerankerTrainer(StageTrainer):
    args: RerankerTrainingArguments

    def __init__(
        self,
        reranker: Network,
        config: TrackerConfig,
        args: RerankerTrainingArguments,
        contrasts: Sequence[Contrast],
    ) -> None:
        encoder = PairEncoder(reranker.tokenizer, config)
        items = []
        for contrast in contrasts:
            pairs = [encoder.encode(contrast.context, s) for s in (contrast.right, *contrast.wrong)]
            right = [at == 0 for at in range(len(pairs))]
            if args.loss == "listwise":
                items.append(_Item(pairs, right))
            else:
                items += [_Item([pair], [flag]) for pair, flag in zip(pairs, right, strict=True)]

        def lay_out(epoch: int) -> list[_Item]:
            rng = random.Random(f"{args.seed}/reranker/{epoch}")
            size = args.global_batch_size
            return in_batches([items], lambda item: len(item.pairs[0].input_ids), size, rng)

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
        features = {k: v for k, v in inputs.items() if k not in ("right", "sizes", "weights")}
        outputs = model(**features)
        scores = log_odds(outputs.logits)
        if self.args.loss == "listwise":
            turns = scores.split(inputs["sizes"].tolist())
            losses = torch.stack([turn.logsumexp(dim=0) - turn[0] for turn in turns])
        else:
            right = inputs["right"].float()
            losses = binary_cross_entropy_with_logits(scores, right, reduction="none")
        count = self.count(inputs) if num_items_in_batch is None else num_items_in_batch
        loss = (losses * inputs["weights"]).sum() / count
        return (loss, outputs) if return_outputs else loss

    def _collate(self, items: list[_Item]) -> dict[str, torch.Tensor]:
        pairs = [pair for item in items for pair in item.pairs]
        return collate_pairs(pairs, self._pad_id, self.args.padding_multiple) | {
            "right": torch.tensor([flag for item in items for flag in item.right]),
            "sizes": torch.tensor([len(item.pairs) for item in items]),
            "weights": torch.tensor([item.weight for item in items]),
        }
