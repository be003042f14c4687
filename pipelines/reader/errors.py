"""Sorts a reader's errors into kinds, to show what the next stage of training should answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.slots import Slot
from hf_dst.data.state import DONTCARE, fold, right_texts
from hf_dst.models.reader.slots import truth_values
from hf_dst.scoring.matching import value_matches
from hf_dst.training.reader.chats import Chat


class Error(NamedTuple):
    """A slot's wrong value, at the turn where it arose. Turns that inherit it do not count."""

    kind: str
    slot_kind: str
    slot: str
    gold: str
    predicted: str
    exchange: str


def errors_in(chats: Sequence[Chat], tracked: Sequence[list[TurnPrediction]]) -> Iterator[Error]:
    """Each error of the predictions for these chats, under exact matching."""
    for chat, turns in zip(chats, tracked, strict=True):
        messages, seen = chat.dialogue.messages, set()
        ends = [at + 1 for at, message in enumerate(messages) if message.role == "user"]
        for turn, end in zip(turns, ends, strict=True):
            label, exchange = messages[end - 1].label or {}, messages[max(0, end - 2) : end]
            for slot in chat.schema.slots:
                right, value = label.get(slot.name, ()), turn.state.get(slot.name, "")
                gold = right_texts(right)[0] if right else ""
                if (
                    (gold or value)
                    and not value_matches(value, right)
                    and (slot.name, gold, value) not in seen
                ):
                    seen.add((slot.name, gold, value))
                    kind = _kind(gold, value, slot.name in turn.changes)
                    text = " / ".join(message.content for message in exchange)
                    yield Error(kind, _slot_kind(slot), slot.name, gold, value, text)


def _kind(gold: str, value: str, changed: bool) -> str:
    if gold == DONTCARE:
        return "missed dontcare"
    if not gold:
        return "spurious" if changed else "not cleared"
    if not value:
        return "missed"
    if not changed:
        return "not updated"
    return (
        "wrong bounds" if fold(gold) in fold(value) or fold(value) in fold(gold) else "wrong value"
    )


def _slot_kind(slot: Slot) -> str:
    if truth_values(slot):
        return "boolean"
    return "allowed values" if slot.values and slot.type != "list" else slot.type
