"""The one rule for carrying a state from turn to turn.

A turn applies changes to the state that it starts from, whether the tracker made that state or
the caller edited it. A change counts only if the newest exchange brought it about. To find out,
the models read the same window once more without that exchange: a change that they make there too
is stale. It comes from an older message, or from one that has left the window.

Each item of a list is added or removed by this rule, as if it were a slot of its own.
"""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias, TypeVar

from hf_dst.data.context import Context
from hf_dst.data.dialogue import Utterance
from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.slots import Schema, schema_of
from hf_dst.data.state import State, apply_changes, changes_between, fold
from hf_dst.text.fitting import fitted
from hf_dst.text.mentions import is_said
from hf_dst.text.values.counts import changes_a_count
from hf_dst.tracking.candidates import Reading, distinct
from hf_dst.tracking.interfaces import Proposer
from hf_dst.tracking.items import Items, Place, changed_slots, items_of, state_of
from hf_dst.tracking.windows import Step, Utterances

Result = TypeVar("Result")

# A value of up to this many characters, such as "yes" or "4", may stand in a message by chance.
_LONGEST_CHANCE_MATCH = 3

Asking: TypeAlias = Generator[Context, Reading, Result]
"""Work that needs the models: it yields a context, and is sent their reading of it.

That lets the tracker batch the contexts of many conversations, wherever each of them stands.
"""


@dataclass
class Carrier:
    """Applies the rule to the steps of one conversation, in order.

    Attributes:
        schema: A change to a value that it does not allow never counts.
        reads_state: Whether the models are fed the state that a step starts from.
        proposer: The model whose changes are judged.
        reads_slots_apart: Whether the models read each slot by itself, so that a change can be
            checked without paying for the other slots.
    """

    schema: Schema
    reads_state: bool
    proposer: Proposer
    reads_slots_apart: bool = False
    _last: tuple[Context, Reading] | None = None

    def advance(self, step: Step, start: TurnPrediction) -> Asking[TurnPrediction]:
        """Read one step, and apply the changes that count.

        Args:
            step: The messages to read.
            start: The prediction so far.

        Returns:
            That prediction with the new state, candidates and confidence.
        """
        context = self._context(step.window, start.state)
        reading = yield context
        stale = yield from self._stale_changes(step, start.state, reading)
        stale -= yield from self._withdrawn_items(step, start.state, stale)
        self._last = context, reading
        held = self._items(start.state)

        def carried(proposed: State) -> State:
            changes = changes_between(held, self._wanted(proposed, start.state))
            counted = {p: v for p, v in changes.items() if (p, fold(v or "")) not in stale}
            return state_of(apply_changes(held, counted))

        candidates = distinct(replace(c, state=carried(c.state)) for c in reading.candidates)
        state = candidates[0].state
        return replace(
            start,
            state=state,
            confidence=self._confidence(start, state, reading),
            candidates=tuple(candidates),
            answer_probabilities=reading.answer_probabilities,
        )

    def _stale_changes(
        self, step: Step, state: State, reading: Reading
    ) -> Asking[set[tuple[Place, str]]]:
        """Pairs of a place and a folded value, which is empty for a place that is cleared."""
        held, wanted = self._items(state), self._wanted(reading.state, state)
        changes = changes_between(held, wanted)
        typed = self._said_in(step.newest[-1:], changes)
        copied = {place for place in typed if len(wanted[place]) > _LONGEST_CHANCE_MATCH}
        # Many turns end here: no older message accounts for a value that is new to the window.
        if changes.keys() <= copied and not self._said_in(step.before, changes):
            return set()
        doubted = self._slots_to_check(state, reading)
        earlier = self._wanted((yield from self._state_before(step, state, doubted)), state)
        stale = {p: v for p, v in changes_between(held, earlier).items() if p.slot in doubted}
        # A user who repeats an older wish means it, if the newest text alone reads that way too.
        # The message must hold the value or name the slot, as a weak model guesses from anything.
        # In the second case the reply is left out, as it may only echo the old value.
        repeated = {p for p, v in changes.items() if v and fold(v) == fold(stale.get(p) or "")}
        named = {
            place
            for place in repeated - typed
            if self._names_slot(step, place.slot) or self._recounts(step, place.slot, state)
        }
        for places, text in ((repeated & typed, step.newest), (named, step.newest[-1:])):
            if places:
                context = self._about({place.slot for place in places}, self._context(text, state))
                alone = self._wanted((yield context).state, state)
                for place in places - changes_between(alone, wanted).keys():
                    del stale[place]
        return {(place, fold(value or "")) for place, value in stale.items()}

    def _slots_to_check(self, state: State, reading: Reading) -> set[str]:
        """The slots that any candidate changes or, where asking for fewer saves nothing, all."""
        if not self.reads_slots_apart:
            return set(self.schema.names)
        held = self._items(state)
        wanted = (self._wanted(candidate.state, state) for candidate in reading.candidates)
        return {place.slot for items in wanted for place in changes_between(held, items)}

    def _withdrawn_items(
        self, step: Step, state: State, stale: set[tuple[Place, str]]
    ) -> Asking[set[tuple[Place, str]]]:
        """The stale removals that the user asks for after all, as with "not the lilies".

        A model leaves out an item that it never saw ordered, whatever the user now says of it. So
        it reads the items that the user names as an earlier message: one is withdrawn if the model
        takes it from that message, and drops it after the newest exchange.
        """
        unseen = {p: v for p, v in self._items(state).items() if p.item and (p, "") in stale}
        if not (named := self._said_in(step.newest[-1:], unseen)):
            return set()
        reminder = Utterance("user", ", ".join(v for p, v in unseen.items() if p in named))
        both = self._context((reminder, *step.newest), state)
        room = self.proposer.room(both)
        if sum(self.proposer.token_count(said.content, room) for said in both.utterances) > room:
            return set()
        taken = self._items((yield self._context((reminder,), state)).state)
        kept = self._items((yield both).state)
        return {(place, "") for place in named if place in taken and place not in kept}

    def _state_before(self, step: Step, state: State, slots: set[str]) -> Asking[State]:
        before = step.before
        if not any(utterance.role == "user" for utterance in before):
            if self.proposer.amends_state:
                return state
            if not (self.reads_state and state):
                return {}
            before = (Utterance("user", ""),)  # shows which fed values it keeps unprompted
        context = self._context(before, state)
        if self._last and self._last[0] == context:
            return self._last[1].state
        return (yield self._about(slots, context)).state

    def _confidence(
        self, start: TurnPrediction, state: State, reading: Reading
    ) -> dict[str, float]:
        """A carried value keeps its confidence, unless a model has read it again from the text.

        A model that is fed the state only copies it. A certain value may be the caller's.
        """
        fresh = set(changed_slots(start.state, state, self.schema))
        read = self._fitting(reading.state, state)
        agreed = state.keys() - changed_slots(read, state, self.schema).keys()
        if not self.reads_state:
            fresh |= {slot for slot in agreed if start.confidence.get(slot, 0) < 1}

        def confidence(slot: str) -> float:
            if slot not in fresh:
                return start.confidence[slot]
            if slot in agreed:
                return reading.confidence[slot]
            # A list of both carried and new items is as sure as the less sure of the two.
            return min(start.confidence.get(slot, 1.0), reading.confidence.get(slot, 1.0))

        return {slot: confidence(slot) for slot in state}

    def _fitting(self, proposed: State, state: State) -> State:
        """The proposed values that fit their slots, in the schema's spelling."""
        spelt = {
            slot: value if value == state.get(slot) else fitted(self.schema.slot(slot), value)
            for slot, value in proposed.items()
            if slot not in self.schema.list_names  # their items are checked before re-ranking
        }
        return {slot: value for slot, value in (proposed | spelt).items() if value}

    def _wanted(self, proposed: State, state: State) -> Items:
        """A proposed state's items. A slot whose value does not fit stays as it is in `state`."""
        kept = {slot: state[slot] for slot in proposed if slot in state}
        return self._items(kept | self._fitting(proposed, state))

    def _items(self, state: State) -> Items:
        return items_of(state, self.schema)

    def _context(self, utterances: Utterances, state: State) -> Context:
        return Context(utterances, state if self.reads_state else {}, self.schema)

    def _about(self, slots: set[str], context: Context) -> Context:
        """The context with only these slots, if that leaves their reading as it is."""
        if not self.reads_slots_apart:
            return context
        return replace(context, schema=schema_of(s for s in self.schema.slots if s.name in slots))

    def _names_slot(self, step: Step, slot: str) -> bool:
        """Whether the user's message holds a word of the slot's name."""
        message = self.proposer.spell(step.newest[-1].content)
        words = self.proposer.spell(self.schema.slot(slot).words).split()
        return any(is_said(word, message) for word in words)

    def _recounts(self, step: Step, name: str, state: State) -> bool:
        """Whether the message may be a second "one more", which would otherwise read as stale."""
        slot = self.schema.slot(name)
        is_count = slot.standardise and slot.type == "number" and name in state
        return is_count and changes_a_count(fold(step.newest[-1].content))

    def _said_in(self, utterances: Utterances, changes: Mapping[Place, str | None]) -> set[Place]:
        """The places whose new values stand in these messages."""
        values = {p: self.proposer.spell(p.item or value) for p, value in changes.items() if value}
        texts = (
            [self.proposer.spell(utterance.content) for utterance in utterances] if values else []
        )
        return {place for place, value in values.items() if any(is_said(value, t) for t in texts)}
