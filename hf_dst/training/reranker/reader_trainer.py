"""Trains the schema reader as a re-ranker: on one schema, from labels alone."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from hf_dst.checkpoint.network import Network
from hf_dst.config import TrackerConfig
from hf_dst.data.context import Context
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.state import Label
from hf_dst.models.reader.reranker_inputs import RerankerInputs
from hf_dst.training.arguments import RerankerTrainingArguments
from hf_dst.training.generator.examples import Augmentation, labelled_turns
from hf_dst.training.reader.examples import Example
from hf_dst.training.reader.trainer import ReaderStageTrainer
from hf_dst.training.runtime.epochs import in_batches


@dataclass(frozen=True, slots=True)
class _Planned:
    """One group of slots in one turn. Its input is written again when its batch is due.

    A large corpus's inputs, with all their spans, would take gigabytes for an epoch.
    """

    context: Context
    label: Label
    group: int
    length: int
    weight: float = 1.0


class ReaderRerankerTrainer(ReaderStageTrainer):
    """Trains a reader on the inputs that it will score candidates from.

    It needs no mining: every option but the labelled one is a negative.

    Args:
        reader: The model from `prepare_reranker`.
        config: The tracker's settings.
        args: The re-ranker's settings.
        dialogues: The training dialogues.
        augment: The caller's own augmentation, which is applied first.
        substitute: Value substitution, if it is on.
    """

    def __init__(
        self,
        reader: Network,
        config: TrackerConfig,
        args: RerankerTrainingArguments,
        dialogues: Sequence[Dialogue],
        augment: Augmentation | None = None,
        substitute: Augmentation | None = None,
    ) -> None:
        writer = RerankerInputs(reader, config)

        def planned(dialogue: Dialogue, rng: random.Random) -> Iterator[_Planned]:
            dialogue = augment(dialogue, rng) if augment else dialogue
            for turn in labelled_turns(dialogue, config, substitute, rng):
                label = writer.spelt_label(turn.label)
                for group, written in enumerate(writer.inputs(turn.context)):
                    yield _Planned(turn.context, label, group, len(written.input_ids))

        def lay_out(epoch: int) -> list[_Planned]:
            rng = random.Random(f"{args.seed}/reader/{epoch}")
            pool = [plan for dialogue in dialogues for plan in planned(dialogue, rng)]
            return in_batches([pool], attrgetter("length"), args.global_batch_size, rng)

        def example(plan: _Planned) -> Example:
            return Example(writer.inputs(plan.context)[plan.group], plan.label, plan.weight)

        super().__init__(reader, args, lay_out)
        self.data_collator = lambda plans: self._collate(list(map(example, plans)))
