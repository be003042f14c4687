"""Proposing states by generating them: prompts, beam search, and parsing the answers."""

import math
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import Decoding, EngineName
from hf_dst.data.context import Context
from hf_dst.data.prediction import Candidate
from hf_dst.data.slots import Slot
from hf_dst.data.state import apply_changes
from hf_dst.engines.ctranslate2_generator import CTranslate2Generator
from hf_dst.engines.interfaces import Generator, Hypothesis
from hf_dst.engines.selection import make_generator, shared_between_threads
from hf_dst.models.generative.formats import make_format
from hf_dst.models.generative.formats.base import Query
from hf_dst.models.generative.prompts import make_prompt_encoder
from hf_dst.schema.requested import check_trained_on
from hf_dst.tracking.candidates import distinct, narrowed
from hf_dst.tracking.interfaces import Proposal, Proposer


class GenerativeProposer(Proposer):
    """Asks a generator one or more queries for a turn, and takes each beam as a partial state.

    It can only track the slots that it was trained on.

    Args:
        checkpoint: A tracker whose proposer is a generator.
        engine: Which engine runs it.
        cache: Where converted models go, if not in the user's cache.
    """

    own_slots_only = True

    def __init__(
        self, checkpoint: Checkpoint, engine: EngineName = "auto", cache: Path | None = None
    ) -> None:
        self._config, self._network = checkpoint.config, checkpoint.generator
        self._engine, self._cache = engine, cache
        self.encoder = make_prompt_encoder(self._network, self._config)
        self.format = make_format(self._config, self.spell)
        self.amends_state = self.format.writes_changes
        self.reads_slots_apart = all(len(query.slots) == 1 for query in self.format.queries)
        self._spellings = {
            slot.name: self._by_spelling(slot.training_values) for slot in self.format.schema.slots
        }
        self._allowed_spellings = lru_cache(maxsize=256)(self._by_spelling)

    @cached_property
    def generator(self) -> Generator:
        """The engine, which is loaded on first use."""
        model, tokenizer = self._network.model, self._network.tokenizer
        answer_ids = set(self.encoder.target([*self.format.markers, *self.format.answer_phrases]))
        return make_generator(model, tokenizer, self._config, answer_ids, self._engine, self._cache)

    def propose(self, contexts: Sequence[Context], decoding: Decoding) -> list[list[Proposal]]:
        asked = [(context, self._queries(context)) for context in contexts]
        prompts = [self.encoder.prompt(self.format.prompt(q, c)) for c, own in asked for q in own]
        decoded = iter(self._decode(prompts, decoding))
        proposals = []
        for context, queries in asked:
            restore = self._restorer(context)
            proposals.append([self._parse(q, context, next(decoded), restore) for q in queries])
        return proposals

    def room(self, context: Context) -> int:
        prompts = (self.format.prompt(query, context) for query in self.format.queries)
        return min(map(self.encoder.history_room, prompts))

    def token_count(self, text: str, most: int) -> int:
        return self.encoder.codec.token_count(text, most)

    def spell(self, text: str) -> str:
        return self.encoder.codec.speller.simplify(text)

    def engine(self) -> EngineName:
        return "ctranslate2" if isinstance(self.generator, CTranslate2Generator) else "transformers"

    def share_between_threads(self) -> None:
        self.generator = shared_between_threads(self.generator)

    def _queries(self, context: Context) -> list[Query]:
        """The queries that cover a context's slots, which may be only some of the model's."""
        check_trained_on(self.format.schema, context.schema)
        wanted = set(context.schema.names)
        return [query for query in self.format.queries if not wanted.isdisjoint(query.slots)]

    def _by_spelling(self, values: tuple[str, ...]) -> dict[str, str]:
        """Values by the way that the model writes them. Of two that it writes alike, the first."""
        return {self.spell(value): value for value in reversed(values)}

    def _decode(self, prompts: list[list[int]], decoding: Decoding) -> list[list[Hypothesis]]:
        """Greedy search first, and beam search only where its answer is less than certain."""
        if decoding.certainty is None or decoding.num_beams == 1:
            return self.generator.generate(prompts, decoding.num_beams)
        decoded = self.generator.generate(prompts, 1)
        sure = math.log(decoding.certainty)
        doubtful = [at for at, (best,) in enumerate(decoded) if best.log_probability < sure]
        beams = self.generator.generate([prompts[at] for at in doubtful], decoding.num_beams)
        for at, hypotheses in zip(doubtful, beams, strict=True):
            decoded[at] = hypotheses
        return decoded

    def _restorer(self, context: Context) -> Callable[[str, str], str]:
        """A function that gives a generated value the schema's spelling, or else the user's."""
        said = [utterance.content for utterance in reversed(context.utterances)]
        sources = [*said, *context.previous_state.values()]
        wanted = context.schema.names

        def slot_named(name: str) -> Slot:
            return (context.schema if name in wanted else self.format.schema).slot(name)

        @cache
        def restore_item(name: str, value: str) -> str:
            slot = slot_named(name)
            known = self._allowed_spellings(slot.values) if slot.values else self._spellings[name]
            if slot.values and value in known:
                return known[value]
            speller = self.encoder.codec.speller
            if slot.type == "time" and (typed := speller.unclear_time(value, sources)):
                return typed
            restored = speller.restore(value, sources, known)
            return slot.allowed(restored) or restored

        def restore(name: str, value: str) -> str:
            slot = slot_named(name)
            return slot.join(restore_item(name, item) for item in slot.split(value))

        return restore

    def _parse(
        self,
        query: Query,
        context: Context,
        hypotheses: list[Hypothesis],
        restore: Callable[[str, str], str],
    ) -> Proposal:
        start = context.previous_state if self.amends_state else {}
        partials = []
        for hypothesis in hypotheses:
            written = self.format.parse(query, self.encoder.codec.decode(hypothesis.token_ids))
            values = {slot: value and restore(slot, value) for slot, value in written.items()}
            partials.append(Candidate(apply_changes(start, values), hypothesis.log_probability))
        names = set(context.schema.names)
        slots = tuple(slot for slot in query.slots if slot in names)
        ranked = distinct(partials)
        return Proposal(slots, ranked if slots == query.slots else narrowed(ranked, slots))
