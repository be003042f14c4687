"""What the bundled tracker trains on: MultiWOZ's dialogues and everyday chats, varied each time."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from hf_dst.data.context import Context
from hf_dst.data.dialogue import Utterance
from hf_dst.data.slots import Schema, domain_of
from hf_dst.data.state import DONTCARE, Label, State, changes_between
from hf_dst.text.mentions import is_said, words_of
from hf_dst.text.values.standard import WEEKDAYS
from pipelines.multiwoz import substitution
from pipelines.multiwoz.inventions import Inventions
from pipelines.multiwoz.slots import schema
from pipelines.multiwoz.spoken import as_typed, with_typos
from pipelines.multiwoz.turns import LabelledTurn, pairs_in, text_of
from pipelines.multiwoz.values import Values, group_of

Turns = list[LabelledTurn]

_SUBSTITUTED = {"town": 0.3, "food": 0.25, "sight": 0.0, "name": 0.55}
"""For each kind of value, the probability that one of MultiWOZ's dialogues gets new ones."""
_INVENTED = {"town": 0.3, "food": 0.3, "sight": 0.0, "name": 0.75}
"""The share of new values that come from `Inventions`, and not from the everyday chats."""
_AS_TYPED = 0.6
_SPOKEN_TIMES = 0.2
_AFTER_ANOTHER_CHAT = 0.15
_OTHER_SCHEMAS = 0.05
_MISSED = 0.05
"""The probability that a value which the user repeats is missing from the previous state."""
_MISPLACED = 0.7
"""The same for a name that was asked about without its kind of place, until the answer tells it."""
_NAMES = ("attraction-name", "hotel-name", "restaurant-name")
_KIND_OF_PLACE = re.compile(r"(?i)hotel|house|stay|room|restaurant|food|table|attraction")
_WINDOWS = (4, 4, 4, 6)
"""How many messages an example has, unless a new value was said further back."""
_TAXI_WINDOWS = (4, 6, 10)
_LONGEST_WINDOW = 10
_PUNCTUATION = re.compile(r"[.,!?]+(?=\s|$)")
_WORDS_THAT_ARE_PARSED = """half quarter past noon midday midnight clock twenty thirty forty fifty
    morning afternoon evening night tonight dinner lunch breakfast"""
"""With a typo in one of these, no span would give the labelled time or count."""
_OPENINGS = ("Anything else?", "Done. What else do you need?", "OK.", "Is there anything more?")


@dataclass(frozen=True)
class Turn:
    """A turn to train on: its context, the state after it, and the domains that change."""

    context: Context
    label: Label
    domains: frozenset[str]


class Material:
    """The bundled tracker's training data and its augmentation.

    Args:
        multiwoz: MultiWOZ's dialogues, with corrected labels.
        everyday: The written chats.
        inventions: The source of made-up values.

    Attributes:
        values: MultiWOZ's open values.
        schema: The tracker's slots.
    """

    def __init__(
        self, multiwoz: Sequence[Turns], everyday: Sequence[Turns], inventions: Inventions
    ) -> None:
        self.multiwoz, self.everyday, self._inventions = multiwoz, everyday, inventions
        self.values = Values(multiwoz)
        self.schema = schema(self.values)
        self._written: dict[str | None, list[str]] = defaultdict(list)
        for slot, value in dict.fromkeys(pair for turns in everyday for pair in pairs_in(turns)):
            if value != DONTCARE:
                self._written[group_of(slot)].append(value)

    def varied_dialogue(self, turns: Turns, rng: random.Random) -> Turns:
        """One of MultiWOZ's dialogues, perhaps with other values, and perhaps as it was typed."""
        kinds = {kind for kind, share in _SUBSTITUTED.items() if rng.random() < share}

        def draw(group: str) -> str | None:
            is_wanted = (group if group in _SUBSTITUTED else "name") in kinds
            return self._new_value(group, rng).lower() if is_wanted else None

        turns = substitution.with_other_known_values(turns, self.values, draw)
        if rng.random() < _SPOKEN_TIMES:
            turns = substitution.with_spoken_times(turns, rng)
        if rng.random() >= _AS_TYPED:
            return turns
        known = (m.value for m in self.values.mentions(text_of(turns)))
        names = {v for v in known if self.values.groups[v] != "sight"}
        names |= {v for s, v in pairs_in(turns) if group_of(s) not in (None, "sight")}
        capitalised = sorted({*names, *WEEKDAYS}, key=lambda name: (-len(name), name))
        return _retyped(turns, lambda text: text and as_typed(text, capitalised, rng))

    def varied_chat(self, turns: Turns, rng: random.Random) -> Turns:
        """An everyday chat with other values, and perhaps in another style of typing."""
        turns = substitution.with_other_said_values(
            turns, lambda group: self._new_value(group, rng) if rng.random() < 0.5 else None
        )
        turns = substitution.with_other_days_and_areas(turns, rng)
        if rng.random() < 0.3:
            turns = substitution.with_other_counts(turns, rng)
        if rng.random() < 0.15:
            turns = _retyped(turns, str.lower)
        if rng.random() < 0.2:
            copied = (v for s, v in pairs_in(turns) if group_of(s) or s.endswith("day"))
            kept = set(words_of(" ".join(copied))) | set(words_of(_WORDS_THAT_ARE_PARSED))
            turns = [replace(turn, user=with_typos(turn.user, kept, rng)) for turn in turns]
        if rng.random() < 0.08:
            turns = _retyped(turns, lambda text: _PUNCTUATION.sub("", text) or text)
        return turns

    def multiwoz_turns(self, turns: Turns, rng: random.Random) -> Iterator[Turn]:
        """The turns of a variant of one of MultiWOZ's dialogues."""
        return self._turns(self.varied_dialogue(turns, rng), rng)

    def everyday_turns(self, turns: Turns, rng: random.Random) -> Iterator[Turn]:
        """The turns of a variant of an everyday chat, which may follow one on another domain."""
        turns, opening = self.varied_chat(turns, rng), rng.choice(self.everyday)
        held = opening[-1].state
        own = {domain_of(slot) for slot, _ in pairs_in(turns)}
        # Starting over would clear the opening's values too.
        clears = any(a.state.keys() - b.state.keys() for a, b in pairwise(turns))
        if rng.random() >= _AFTER_ANOTHER_CHAT or clears or own & set(map(domain_of, held)):
            return self._turns(turns, rng)
        first, *rest = (replace(turn, state=held | turn.state) for turn in turns)
        first = replace(first, system=first.system or rng.choice(_OPENINGS))
        return self._turns([*opening, first, *rest], rng, len(opening))

    def _new_value(self, group: str, rng: random.Random) -> str:
        if self._written[group] and rng.random() >= _INVENTED.get(group, _INVENTED["name"]):
            return rng.choice(self._written[group])
        return self._inventions.value(group, rng)

    def _turns(self, turns: Turns, rng: random.Random, first: int = 0) -> Iterator[Turn]:
        said: list[Utterance] = []
        spellings: dict[str, set[str]] = defaultdict(set)
        for at, (before, turn) in enumerate(pairwise([LabelledTurn("", "", {}), *turns])):
            for one in (Utterance("assistant", turn.system), Utterance("user", turn.user)):
                said += [one] if one.content else []
                for start, end, value in self.values.mentions(one.content):
                    spellings[value].add(one.content[start:end])
            if at < first:
                continue
            state = {
                slot: value
                for slot, value in before.state.items()
                if rng.random() >= _MISSED or not _is_repeated(slot, value, turns[: at + 1])
            }
            if at and rng.random() < _MISPLACED:
                state = _with_name_misplaced(state, turns[: at + 1], rng)
            changes = changes_between(state, turn.state)
            label = {
                slot: (value, *sorted(spellings[value] if group_of(slot) else ()))
                for slot, value in turn.state.items()
            }
            domains = frozenset(map(domain_of, changes))
            is_taxi = any(is_said("taxi", one.content) for one in said[-3:])
            window = rng.choice(_TAXI_WINDOWS if is_taxi else _WINDOWS)
            for slot, new in changes.items():
                if new and new != DONTCARE and new not in state.values():
                    window = max(window, _messages_back(label[slot], said))
            yield Turn(Context(tuple(said[-window:]), state, self._asked(rng)), label, domains)

    def _asked(self, rng: random.Random) -> Schema:
        """The schema, or now and then one that a caller might pass: fewer slots, or listed days."""
        if rng.random() >= _OTHER_SCHEMAS:
            return self.schema
        slots = [slot for slot in self.schema.slots if rng.random() < 0.6]
        days = {"values": tuple(map(str.title, WEEKDAYS))}
        listed = (slot.model_copy(update=days) if slot.type == "date" else slot for slot in slots)
        return Schema(slots=tuple(listed if rng.random() < 0.3 else slots))


def _is_repeated(slot: str, value: str, turns: Turns) -> bool:
    """Whether the last message gives a slot's value again, and could be about no other slot."""
    *_, before, turn = turns
    is_only_one = list(turn.state.values()).count(value) == 1 and turn.state.get(slot) == value
    changed = set(map(domain_of, changes_between(before.state, turn.state)))
    is_clear = len(value) > 3 and value != "hotel" and changed == {domain_of(slot)}
    return is_only_one and is_clear and is_said(value, turn.user)


def _with_name_misplaced(state: State, turns: Turns, rng: random.Random) -> State:
    """The previous state, as a tracker might have it after "I'm looking for Cliveden".

    Args:
        state: The right previous state.
        turns: The dialogue up to the new turn.
        rng: The source of randomness.

    Returns:
        The state with that name missing, or in another domain's slot. If the turn before the new
        one was not of that kind, or the assistant did not say what the place is, it is unchanged.
    """
    *_, earlier, asked, turn = [LabelledTurn("", "", {}), *turns]
    added = changes_between(earlier.state, asked.state)
    slot = next(iter(added), "")
    if len(added) != 1 or slot not in _NAMES or slot in earlier.state or slot not in state:
        return state
    name = state[slot]
    is_own = is_said(name, asked.user) and not is_said(name, asked.system)
    is_unclear = not _KIND_OF_PLACE.search(asked.user.lower().replace(name.lower(), ""))
    is_told = is_said(name, turn.system) or _KIND_OF_PLACE.search(turn.system)
    if not (is_own and is_unclear and is_told and turn.state.get(slot) == name):
        return state
    guess = rng.choice(_NAMES)
    rest = {held: value for held, value in state.items() if held != slot}
    return rest if guess == slot or guess in state else rest | {guess: name}


def _messages_back(spellings: Sequence[str], said: Sequence[Utterance]) -> int:
    """How many of the newest messages it takes to include a spelling; 0 if none nearby has one."""
    recent = enumerate(reversed(said[-_LONGEST_WINDOW:]), start=1)
    found = (
        n for n, one in recent if any(len(v) > 3 and is_said(v, one.content) for v in spellings)
    )
    return next(found, 0)


def _retyped(turns: Turns, change: Callable[[str], str]) -> Turns:
    return [replace(turn, system=change(turn.system), user=change(turn.user)) for turn in turns]
