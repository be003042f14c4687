"""The schema reader as a proposer: one pass for each group of slots, and no decoding loop."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path

import torch

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import Decoding, EngineName
from hf_dst.data.context import Context
from hf_dst.data.prediction import Candidate
from hf_dst.errors import InputError
from hf_dst.modeling.schema_reader import SchemaReaderModel
from hf_dst.models.reader.decoding import likeliest_values
from hf_dst.models.reader.focus import Focus
from hf_dst.models.reader.inputs import InputWriter, ReaderInput
from hf_dst.models.reader.running import RunningReader
from hf_dst.tracking.interfaces import Proposal, Proposer


class ReaderProposer(Proposer):
    """Proposes values for any schema's slots, from what the schema says about them.

    Args:
        checkpoint: A tracker whose proposer's model is a `SchemaReaderModel`.
        engine: The engine that runs it.
        cache: Where converted models go, if not in the user's cache.
    """

    amends_state = True

    def __init__(self, checkpoint: Checkpoint, engine: EngineName, cache: Path | None) -> None:
        network, config = checkpoint.proposer, checkpoint.config
        if network is None or not isinstance(network.model, SchemaReaderModel):
            raise InputError("This tracker's proposer is a reader, but its model is not one.")
        self._writer = InputWriter(network, config.max_input_tokens, config.listed_values)
        self._reader = RunningReader(network, config.int8, engine, cache)
        has_selector = network.model.selector is not None
        self._focus = Focus(network.model, self._writer) if has_selector else None

    def propose(self, contexts: Sequence[Context], decoding: Decoding) -> list[list[Proposal]]:
        batches = self._in_batches(contexts)
        if len(batches) < max(2, torch.get_num_threads()):  # then their passes run side by side
            return self._propose(decoding, contexts)
        proposed = self._reader.engine().map(partial(self._propose, decoding), batches)
        return list(chain.from_iterable(proposed))

    def _propose(self, decoding: Decoding, contexts: Sequence[Context]) -> list[list[Proposal]]:
        asked = [(at, one) for at, own in enumerate(self._inputs(contexts)) for one in own]
        by_slot: list[dict[str, Proposal]] = [{} for _ in contexts]
        for at, options, logits in self._reader.read([one for _, one in asked]):
            for slot, entry in enumerate(options.input.entries):
                partials = likeliest_values(
                    options, slot, logits[slot].numpy(), decoding.num_candidates
                )
                by_slot[asked[at][0]][entry.slot.name] = Proposal((entry.slot.name,), partials)
        pairs = zip(contexts, by_slot, strict=True)
        return [
            [read.get(name) or _as_before(name, context) for name in context.schema.names]
            for context, read in pairs
        ]

    def room(self, context: Context) -> int:
        return self._writer.room(context)

    def token_count(self, text: str, most: int) -> int:
        return self._writer.token_count(text, most)

    def engine(self) -> EngineName:
        return self._reader.engine().name

    def share_between_threads(self) -> None:
        self._reader.engine()  # loaded now, or each of the first callers would load one

    def _inputs(self, contexts: Sequence[Context]) -> list[list[ReaderInput]]:
        """The passes that each context needs."""
        if self._focus is None:
            return list(map(self._writer.inputs, contexts))
        batches = self._in_batches(contexts)
        return list(chain.from_iterable(self._reader.engine().map(self._focus.inputs, batches)))

    def _in_batches(self, contexts: Sequence[Context]) -> list[Sequence[Context]]:
        size = self._reader.engine().batch_size
        return [contexts[start : start + size] for start in range(0, len(contexts), size)]


def _as_before(slot: str, context: Context) -> Proposal:
    """The proposal for a slot that was not read."""
    held = context.previous_state.get(slot)
    return Proposal((slot,), [Candidate({slot: held} if held else {}, 0.0)])
