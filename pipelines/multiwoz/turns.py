"""A MultiWOZ dialogue as a list of turns, and the kinds of its slots."""

from dataclasses import dataclass

from hf_dst.data.dialogue import Dialogue, Message
from hf_dst.data.state import State, first_values

_KINDS = {
    "attraction-type": "sight",
    "hotel-type": "hotel type",
    "taxi-departure": "name",
    "taxi-destination": "name",
    "train-departure": "town",
    "train-destination": "town",
    "arriveby": "time",
    "leaveat": "time",
}


@dataclass(frozen=True)
class LabelledTurn:
    """A user turn with its state, in the form that the augmentation works on.

    Attributes:
        system: What the assistant said before it. It is empty on the first turn.
        user: What the user said.
        state: The state after it.
    """

    system: str
    user: str
    state: State


def kind_of(slot: str) -> str:
    """Slots of one kind take the same values: `day` for `train-day` and `hotel-book day`."""
    attribute = slot.partition("-")[2].removeprefix("book ")
    return _KINDS.get(slot) or _KINDS.get(attribute, attribute)


def text_of(turns: list[LabelledTurn]) -> str:
    """All that was said in a dialogue, with a line for each message."""
    return "\n".join(f"{turn.system}\n{turn.user}" for turn in turns)


def pairs_in(turns: list[LabelledTurn]) -> list[tuple[str, str]]:
    """Each slot and value that a dialogue's labels ever hold, in order of appearance."""
    return list(dict.fromkeys(pair for turn in turns for pair in turn.state.items()))


def turns_of(dialogue: Dialogue) -> list[LabelledTurn]:
    """A dialogue's user turns."""
    turns, system = [], ""
    for message in dialogue.messages:
        if message.role == "user":
            turns.append(LabelledTurn(system, message.content, first_values(message.label or {})))
        system = message.content if message.role == "assistant" else ""
    return turns


def dialogue_of(name: str, turns: list[LabelledTurn]) -> Dialogue:
    """The inverse of `turns_of`: a dialogue with this id."""
    messages = []
    for turn in turns:
        if turn.system:
            messages.append(Message("assistant", turn.system))
        label: dict[str, tuple[str, ...]] = {slot: (value,) for slot, value in turn.state.items()}
        messages.append(Message("user", turn.user, label))
    return Dialogue(name, tuple(messages))
