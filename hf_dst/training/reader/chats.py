"""Labelled dialogues that each bring their own schema, and how they are tracked and scored."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, TypeVar

from hf_dst.config import Decoding
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.slots import Schema, Slot
from hf_dst.scoring import score
from hf_dst.tracking.tracker import Tracker

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class Chat:
    """A labelled dialogue with its schema. A list slot's labels are `AllOf`; see `with_lists`."""

    dialogue: Dialogue
    schema: Schema


@dataclass(frozen=True)
class Source:
    """One corpus in a reader's training mix.

    Attributes:
        chats: Its dialogues.
        share: Its part of the training examples, relative to the other sources' shares.
        unchanged_share: The share of the turns that change no slot that is trained on.
        dontcare_repeats: How often a turn that sets a slot to `dontcare` comes, as those are rare.
        vary: Given a chat and a turn's number, makes the chat and the turn to train on. None
            invents values, and varies the typing and the schema, as pre-training needs.
    """

    chats: Sequence[Chat]
    share: float = 1
    unchanged_share: float = 1
    dontcare_repeats: int = 1
    vary: Callable[[Chat, int, random.Random], tuple[Chat, int]] | None = None


def track_chats(
    tracker: Tracker, chats: Iterable[Chat], decoding: Decoding
) -> Iterator[list[TurnPrediction]]:
    """Track each chat with its own schema, and yield its turns' predictions."""
    for schema, alike in groupby(chats, key=lambda chat: chat.schema):
        yield from tracker.with_schema(schema).track((chat.dialogue for chat in alike), decoding)


def score_chats(chats: Sequence[Chat], tracked: Sequence[list[TurnPrediction]]) -> dict[str, Any]:
    """Score chats of different schemas together, under the `exact` protocol.

    Args:
        chats: The gold chats, with distinct ids.
        tracked: Each one's predictions.

    Returns:
        What `score` returns. Each schema is a domain, named by its number in order of appearance.
    """
    numbers: dict[int, int] = {}
    slots: dict[str, Slot] = {}
    dialogues: list[Dialogue] = []
    turns: list[TurnPrediction] = []
    for chat, predictions in zip(chats, tracked, strict=True):
        number = numbers.setdefault(id(chat.schema), len(numbers))
        names = {name: f"{number}-{name}" for name in chat.schema.names}
        slots |= {names[s.name]: Slot(name=names[s.name], type=s.type) for s in chat.schema.slots}
        dialogues.append(renamed(chat.dialogue, names))
        for turn in predictions:
            state, confidence = _rekeyed(turn.state, names), _rekeyed(turn.confidence, names)
            turns.append(TurnPrediction(turn.id, turn.turn, state, confidence=confidence))
    return score(dialogues, turns, slots=slots, schema=Schema(slots=tuple(slots.values())))


def renamed(dialogue: Dialogue, names: Mapping[str, str]) -> Dialogue:
    """A dialogue whose labels have new slot names. A slot that `names` lacks keeps its own."""
    messages = (replace(m, label=m.label and _rekeyed(m.label, names)) for m in dialogue.messages)
    return replace(dialogue, messages=tuple(messages))


def _rekeyed(by_slot: Mapping[str, Value], names: Mapping[str, str]) -> dict[str, Value]:
    return {names.get(slot, slot): value for slot, value in by_slot.items()}
