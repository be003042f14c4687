"""The turn loop: propose partial states, merge them into whole ones, choose one, carry it on."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple

from hf_dst.config import Decoding, TrackerConfig
from hf_dst.data.context import Context
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.slots import Schema
from hf_dst.data.state import State
from hf_dst.errors import InputError, errors_at
from hf_dst.tracking.candidates import Reading, merge, mix, within_margin
from hf_dst.tracking.carrying import Asking, Carrier, Result
from hf_dst.tracking.confidence import confidence_in
from hf_dst.tracking.history import History
from hf_dst.tracking.interfaces import InputLimit, Proposal, Proposer, Reranker
from hf_dst.tracking.items import changed_slots, with_comparable_lists
from hf_dst.tracking.windows import steps_of_turn


class Ongoing(NamedTuple):
    """A live conversation, and what was tracked before its last user message."""

    dialogue: Dialogue
    state: State
    confidence: Mapping[str, float]


@dataclass
class Tracker:
    """Decides each turn's state. It keeps nothing between calls, so conversations can share one.

    `hf_dst.models.registry.make_tracker` builds one from a checkpoint.

    Attributes:
        config: The slots, the window and the calibration.
        proposer: Gives the scored partial states.
        reranker: Scores whole states, if the decoding gives it any weight.
        before_reading: Called before each batch goes to the models. It may raise to stop the work.
    """

    config: TrackerConfig
    proposer: Proposer
    reranker: Reranker | None = None
    before_reading: Callable[[], None] | None = None

    @property
    def own_slots_only(self) -> bool:
        """Whether a model knows only the slots that it was trained on, as every re-ranker does."""
        return self.proposer.own_slots_only or self.reranker is not None

    def with_schema(self, schema: Schema) -> "Tracker":
        """A tracker that shares these models, and gives them contexts with another schema."""
        return replace(self, config=self.config.replace(state_schema=schema))

    def track(
        self, dialogues: Iterable[Dialogue], decoding: Decoding, batch_size: int = 32
    ) -> Iterator[list[TurnPrediction]]:
        """Track whole conversations, lazily.

        Args:
            dialogues: The conversations. Their labels are never read.
            decoding: How much work a turn gets.
            batch_size: How many conversations are tracked together.

        Returns:
            For each conversation in order, a prediction for each user turn.
        """
        histories = (History(dialogue, self.config) for dialogue in dialogues)
        while batch := list(islice(histories, batch_size)):
            work = [self._follow(h, TurnPrediction(h.id, -1, {}), decoding) for h in batch]
            yield from self._run_together(work, decoding)

    def resume(self, ongoing: Sequence[Ongoing], decoding: Decoding) -> list[TurnPrediction]:
        """Track the last user turn of live conversations.

        Args:
            ongoing: The conversations, each with the state that its last turn starts from.
            decoding: How much work a turn gets.

        Returns:
            One prediction for each conversation.
        """
        work = []
        for dialogue, state, confidence in ongoing:
            if not (history := History(dialogue, self.config)):
                raise InputError(
                    "previous_state needs a conversation with a user message to track."
                )
            confidence = {slot: confidence.get(slot, 1.0) for slot in state}
            start = TurnPrediction(history.id, len(history) - 2, state, confidence=confidence)
            work.append(self._follow(history, start, decoding))
        return [turn for (turn,) in self._run_together(work, decoding)]

    def read(self, contexts: Sequence[Context], decoding: Decoding) -> list[Reading]:
        """Propose, merge and choose, without carrying any state on.

        Args:
            contexts: The models' inputs.
            decoding: How much work each gets.

        Returns:
            What the models make of each.
        """
        if self.before_reading:
            self.before_reading()
        proposed = zip(contexts, self.proposer.propose(contexts, decoding), strict=True)
        return [self._choose(context, proposals, decoding) for context, proposals in proposed]

    def _choose(self, context: Context, proposals: list[Proposal], decoding: Decoding) -> Reading:
        proposals = [with_comparable_lists(proposal, context) for proposal in proposals]
        merged = merge((proposal.partials for proposal in proposals), decoding.num_candidates)
        ranked = within_margin(merged, decoding.margin)
        if self.reranker and decoding.reranker_weight and len(ranked) > 1:
            scores = self.reranker.score(context, [candidate.state for candidate in ranked])
            ranked = mix(ranked, scores, decoding.reranker_weight)
        best = {slot: math.exp(p.partials[0].score) for p in proposals for slot in p.slots}
        return Reading(ranked, confidence_in(ranked, proposals, self.config.calibration), best)

    def _follow(
        self, history: History, last: TurnPrediction, decoding: Decoding
    ) -> Asking[list[TurnPrediction]]:
        """A prediction for each of a conversation's turns after `last`."""
        config = self.config
        reranker = self.reranker if decoding.reranker_weight else None
        limits: list[InputLimit] = [self.proposer, reranker] if reranker else [self.proposer]
        # A re-ranker scores whole states, which ties the slots together.
        apart = self.proposer.reads_slots_apart and reranker is None
        carrier = Carrier(config.state_schema, config.feeds_state, self.proposer, apart)
        turns = []
        for turn in range(last.turn + 1, len(history)):
            start = Context(history.said(turn), last.state, config.state_schema)
            with errors_at(f"Conversation {history.id!r}, turn {turn}"):
                steps = steps_of_turn(start, limits, config.max_message_tokens)
            for step in steps:
                last = yield from carrier.advance(step, last)
            changes = changed_slots(start.previous_state, last.state, start.schema)
            last = replace(last, turn=turn, changes=changes)
            turns.append(last)
        return turns

    def _run_together(self, work: Sequence[Asking[Result]], decoding: Decoding) -> list[Result]:
        """Runs each piece of work to its end, reading the contexts that they ask for in batches."""
        results: dict[int, Result] = {}
        answers: dict[int, Any] = dict.fromkeys(range(len(work)))
        while answers:
            asked = {}
            for at, answer in answers.items():
                try:
                    asked[at] = work[at].send(answer)
                except StopIteration as end:
                    results[at] = end.value
            readings = self.read(list(asked.values()), decoding) if asked else []
            answers = dict(zip(asked, readings, strict=True))
        return [results[at] for at in range(len(work))]
