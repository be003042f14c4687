"""The re-ranker's trainer."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.utils.data import DataLoader
from transformers import Trainer

from hf_dst.config import TrackerConfig
from hf_dst.generation.classifiers import Pair, collate_pairs
from hf_dst.network import Network
from hf_dst.reranker import PairEncoder, log_odds
from hf_dst.training.arguments import RerankerTrainingArguments
from hf_dst.training.epochs import EpochCallback, EpochDataset, in_batches
from hf_dst.training.mining import Contrast
from hf_dst.training.resuming import TimedSaves


@dataclass(frozen=True, slots=True)
class _Item:
    """What the loss takes at once: one pair, or a turn's pairs with the right one first."""

    pairs: list[Pair]
    right: list[bool]


class RerankerTrainer(Trainer):
    args: RerankerTrainingArguments
    loss_is_scaled_for_ga = False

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
            size = args.train_batch_size
            return in_batches([items], lambda item: len(item.pairs[0].input_ids), size, rng)

        self._items = EpochDataset(lay_out)
        self._pad_id: int = reranker.tokenizer.pad_token_id
        super().__init__(
            reranker.model,
            args,
            data_collator=self._collate,
            train_dataset=self._items,
            processing_class=reranker.tokenizer,
            callbacks=[EpochCallback(self._items), TimedSaves(args.save_minutes)],
        )

    def get_train_dataloader(self) -> DataLoader[Any]:
        return self._items.loader(self, self._collate)

    def compute_loss(
        self,
        model: Any,
        inputs: dict[str, Any],
        return_outputs: bool = False,
        num_items_in_batch: Any = None,
    ) -> Any:
        outputs = model(**{k: v for k, v in inputs.items() if k not in ("right", "sizes")})
        scores = log_odds(outputs.logits)
        if self.args.loss == "listwise":
            turns = scores.split(inputs["sizes"].tolist())
            loss = torch.stack([turn.logsumexp(dim=0) - turn[0] for turn in turns]).mean()
        else:
            loss = binary_cross_entropy_with_logits(scores, inputs["right"].float())
        return (loss, outputs) if return_outputs else loss

    def _collate(self, items: list[_Item]) -> dict[str, torch.Tensor]:
        pairs = [pair for item in items for pair in item.pairs]
        return collate_pairs(pairs, self._pad_id, self.args.padding_multiple) | {
            "right": torch.tensor([flag for item in items for flag in item.right]),
            "sizes": torch.tensor([len(item.pairs) for item in items]),
        }
