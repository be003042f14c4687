"""The reader's training examples: one turn of one chat, with some of its slots."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from hf_dst.data.context import Context
from hf_dst.data.dialogue import Dialogue, Utterance
from hf_dst.data.state import DONTCARE, AllOf, Label, State, right_texts
from hf_dst.models.reader.inputs import InputWriter, ReaderInput
from hf_dst.models.reader.slots import Entry, in_groups
from hf_dst.scoring.matching import value_matches
from hf_dst.text.mentions import is_said
from hf_dst.training.reader.chats import Chat, Source

_OLDER_MESSAGES = (0, 0, 1, 2, 2, 4)
"""How many messages before the new ones an example has, unless a value was said further back."""
_FURTHEST_MENTION = 10
_MOST_JOINED_TURNS = 4
_MISSED = 0.08
"""The probability that a value is missing from the previous state, as if the model missed it."""
_CHANGED_SLOT_LEFT_OUT = 0.05
"""Teaches that a value may belong to no slot."""
_OTHER_DOMAIN = 0.1
_TOKENS_FOR_UNCHANGED = (20, 70)


@dataclass(frozen=True, slots=True)
class Example:
    """An input, the gold state after it, and its weight in the loss."""

    input: ReaderInput
    label: Label
    weight: float = 1.0

    def length(self) -> int:
        """The number of input tokens."""
        return len(self.input.input_ids)


class TurnStream:
    """A source's turns in a seeded, endless order, of which any stretch can be taken.

    Args:
        source: The corpus.
        seed: Decides the order.
    """

    def __init__(self, source: Source, seed: str) -> None:
        self._seed, rng = seed, random.Random(seed)
        self._turns = [
            (chat, turn)
            for chat in source.chats
            for turn, (before, label) in enumerate(pairwise([{}, *chat.dialogue.labels]))
            if before is not None and label is not None
            if label != before or rng.random() < source.unchanged_share
            for _ in range(source.dontcare_repeats if _sets_dontcare(before, label) else 1)
        ]

    def __len__(self) -> int:
        return len(self._turns)

    def take(self, start: int, count: int) -> Iterator[tuple[Chat, int]]:
        """The chats and turn numbers from `start` on. None comes twice before all have come."""
        while count > 0:
            passes, at = divmod(start, len(self))
            order = random.Random(f"{self._seed}/{passes}").sample(self._turns, len(self))
            taken = order[at : at + count]
            yield from taken
            start, count = start + len(taken), count - len(taken)


@dataclass(frozen=True)
class ExampleWriter:
    """Makes short examples with many changes, as a token costs the same whatever it teaches.

    Attributes:
        writer: Writes the inputs.
        joined_turns: The probability that the turn before is new too, and so on.
        whole_schema_share: The share of examples with a full group of slots, as in tracking. The
            others have the slots that change, and a few more.
        other_domain_share: In a chat of several domains, the share of examples whose slots are of
            another domain than the turn is about. They teach the reader to leave its values alone.
        tracked_share: The share of examples whose slots are grouped and ordered just as in
            tracking. The two shares above are of the other examples.
    """

    writer: InputWriter
    joined_turns: float
    whole_schema_share: float
    other_domain_share: float
    tracked_share: float = 0

    def write(self, chat: Chat, turn: int, rng: random.Random) -> Example:
        """Make an example.

        Args:
            chat: The chat.
            turn: A user turn that has a label, as has the one before it.
            rng: The source of randomness.

        Returns:
            The example.
        """
        labels, said = chat.dialogue.labels, chat.dialogue.utterances
        ends = [0, *(at + 1 for at, one in enumerate(said) if one.role == "user")]
        first = turn
        while first > max(0, turn + 1 - _MOST_JOINED_TURNS) and rng.random() < self.joined_turns:
            if [{}, *labels][first - 1] is None:
                break
            first -= 1
        said, new = said[: ends[turn + 1]], ends[turn + 1] - ends[first]
        state, label = _fed_state(chat.dialogue, first), dict(labels[turn] or {})
        for slot in list(state):
            if rng.random() < _MISSED and value_matches(state[slot], label.get(slot, ())):
                _miss(
                    slot, state, label, said[-new:], is_listed=bool(chat.schema.slot(slot).values)
                )
        changed = {s for s in state if s not in label}
        changed |= {s for s, right in label.items() if not value_matches(state.get(s, ""), right)}
        needed = [_age(label[slot], said) for slot in changed if slot in label]
        context = Context(
            said[-max([new + rng.choice(_OLDER_MESSAGES), *needed]) :], state, chat.schema
        )
        entries = self.writer.entries(context)
        if self.tracked_share and rng.random() < self.tracked_share:
            groups = in_groups(entries, self.writer.group_tokens)
            weights = [1 + sum(entry.slot.name in changed for entry in one) for one in groups]
            return Example(self.writer.write(context, rng.choices(groups, weights)[0], new), label)
        group = self._group(entries, changed, rng)
        if rng.random() >= _OTHER_DOMAIN:  # slots that were left out only to save time stay unseen
            shown, own = {_domain(e.slot.name) for e in group}, {e.slot.name for e in group}
            state = {s: v for s, v in state.items() if s in own or _domain(s) not in shown}
        written = self.writer.write(Context(context.utterances, state, chat.schema), group, new)
        return Example(written, label)

    def _group(self, entries: list[Entry], changed: set[str], rng: random.Random) -> list[Entry]:
        rng.shuffle(entries)
        focus = next((e for e in entries if e.slot.name in changed), None)
        if focus is None:
            focus = next((e for e in entries if e.held and rng.random() < 0.5), entries[0])
        elif rng.random() < self.other_domain_share:
            active = _domain(focus.slot.name)
            focus = next((e for e in entries if _domain(e.slot.name) != active), focus)
        domains = {_domain(focus.slot.name)}
        if rng.random() < _OTHER_DOMAIN:
            domains.add(_domain(rng.choice(entries).slot.name))
        entries = [entry for entry in entries if _domain(entry.slot.name) in domains]
        group: list[Entry] = []
        for is_changed in (True, False):
            room = self.writer.group_tokens - sum(map(len, group))
            if not is_changed and rng.random() >= self.whole_schema_share:
                room = min(room, rng.randint(*_TOKENS_FOR_UNCHANGED))
            for entry in entries:
                is_left_out = is_changed and rng.random() < _CHANGED_SLOT_LEFT_OUT
                if (
                    (entry.slot.name in changed) == is_changed
                    and len(entry) <= room
                    and not is_left_out
                ):
                    group.append(entry)
                    room -= len(entry)
        rng.shuffle(group)
        return sorted(group, key=lambda entry: _domain(entry.slot.name)) or [focus]


def has_labels(dialogue: Dialogue, turn: int) -> bool:
    """Whether a dialogue has this user turn, with the labels before and after it."""
    around = [{}, *dialogue.labels][turn : turn + 2]
    return len(around) == 2 and None not in around


def _sets_dontcare(before: Label, label: Label) -> bool:
    return any(DONTCARE in values and before.get(slot) != values for slot, values in label.items())


def _fed_state(dialogue: Dialogue, turn: int) -> State:
    """The gold state before a turn. Of a value's spellings, it has the one that came first."""
    state: State = {}
    for label in dialogue.labels[:turn]:
        if label is not None:
            state = {
                slot: state[slot]
                if value_matches(state.get(slot, ""), right)
                else right_texts(right)[0]
                for slot, right in label.items()
            }
    return state


def _miss(slot: str, state: State, label: Label, new: Sequence[Utterance], is_listed: bool) -> None:
    """Drop a value from the previous state. Only new messages that repeat it can bring it back."""
    is_repeated = any(is_said(value, one.content) for value in label[slot] for one in new)
    if not (isinstance(label[slot], AllOf) or (is_listed and is_repeated)):
        del state[slot]
        if not is_repeated:
            del label[slot]


def _age(values: tuple[str, ...], said: Sequence[Utterance]) -> int:
    """How many of the newest messages it takes to include a mention; 0 if none nearby has one."""
    recent = enumerate(reversed(said[-_FURTHEST_MENTION:]), start=1)
    return next((age for age, one in recent if any(is_said(v, one.content) for v in values)), 0)


def _domain(slot: str) -> str:
    """The slots whose names have no hyphen count as one domain."""
    domain, hyphen, _ = slot.partition("-")
    return domain if hyphen else ""
