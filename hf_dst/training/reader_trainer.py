"""The reader's trainer. It learns from the labels alone: every other option is a negative."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import torch

from hf_dst.config import TrackerConfig
from hf_dst.dialogue import Dialogue
from hf_dst.generation.classifiers import Pair, collate_pairs
from hf_dst.network import Network
from hf_dst.reranker.inputs import PairEncoder
from hf_dst.reranker.options import Answer, Options
from hf_dst.schema import Schema
from hf_dst.state import fold
from hf_dst.training.arguments import RerankerTrainingArguments
from hf_dst.training.epochs import EpochDataset, in_batches
from hf_dst.training.examples import Augmentation, labelled_turns
from hf_dst.training.mentions import MentionFinder, uses
from hf_dst.training.stage_trainer import StageTrainer

_MOST_LISTED = 30


def listed_values(dialogues: Iterable[Dialogue], schema: Schema) -> dict[str, tuple[str, ...]]:
    """Each slot's values that are labelled without having been said, such as `dontcare`."""
    finder = MentionFinder(value for slot in schema.slots for value in slot.known_values)
    unsaid: dict[str, Counter[str]] = {}
    for dialogue in dialogues:
        for use in uses(dialogue, finder):
            if not use.copied:
                unsaid.setdefault(use.slot, Counter())[fold(use.value)] += 1
    return {
        slot: tuple(value for value, _ in counts.most_common(_MOST_LISTED))
        for slot, counts in unsaid.items()
    }


@dataclass(frozen=True, slots=True)
class _Item:
    read: Pair
    answers: list[Answer]
    weight: float = 1.0


class ReaderTrainer(StageTrainer):
    """The loss is the gold state's negative log-probability, as a mean over turns."""

    args: RerankerTrainingArguments

    def __init__(
        self,
        reader: Network,
        config: TrackerConfig,
        args: RerankerTrainingArguments,
        dialogues: Sequence[Dialogue],
        augment: Augmentation | None = None,
        substitute: Augmentation | None = None,
    ) -> None:
        options = self._options = Options(PairEncoder(reader.tokenizer, config), config)

        def items(dialogue: Dialogue, rng: random.Random) -> Iterator[_Item]:
            dialogue = augment(dialogue, rng) if augment else dialogue
            for turn in labelled_turns(dialogue, config, substitute, rng):
                read = options.encoder.alone(turn.context)
                values = ((slot, turn.label.get(slot, ())) for slot in options.slots)
                yield _Item(read, [options.answer(turn.context, read, *pair) for pair in values])

        def lay_out(epoch: int) -> list[_Item]:
            rng = random.Random(f"{args.seed}/reader/{epoch}")
            pool = [item for dialogue in dialogues for item in items(dialogue, rng)]
            return in_batches([pool], lambda i: len(i.read.input_ids), args.global_batch_size, rng)

        self._pad_id: int = reader.tokenizer.pad_token_id
        super().__init__(
            reader.model,
            args,
            EpochDataset(lay_out),
            data_collator=self._collate,
            processing_class=reader.tokenizer,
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
        outputs = model(**{k: v for k, v in inputs.items() if k not in ("items", "weights")})
        reads, answers = zip(*((item.read, item.answers) for item in inputs["items"]), strict=True)
        scores = self._options.log_probabilities(outputs.logits, reads, answers).sum(dim=1)
        count = self.count(inputs) if num_items_in_batch is None else num_items_in_batch
        loss = -(scores * inputs["weights"]).sum() / count
        return (loss, outputs) if return_outputs else loss

    def _collate(self, items: list[_Item]) -> dict[str, Any]:
        pairs = collate_pairs([i.read for i in items], self._pad_id, self.args.padding_multiple)
        return pairs | {"items": items, "weights": torch.tensor([i.weight for i in items])}
