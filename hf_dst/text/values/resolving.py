"""From a state's text to the values that its slots' types call for."""

import re
from datetime import datetime

from hf_dst.config import DateOrder
from hf_dst.data.lists import split_items
from hf_dst.data.slots import Schema, Slot
from hf_dst.data.state import DONTCARE, State, Value, fold
from hf_dst.text.values.dates import DATE_HINT, read_date
from hf_dst.text.values.numbers import NUMBER_HINT, read_number
from hf_dst.text.values.times import TIME_HINT, read_time

MAX_CHARACTERS = 100
"""A longer text is no number, boolean, date or time, and is not parsed."""

_YES = "yes|y|yeah|yea|yep|yup|true|1|on|sure|ok|okay|correct|of course|definitely|absolutely"
_NO = "no|n|nope|nah|false|0|off"
_BOOLEAN = re.compile(rf"(?:(?P<yes>{_YES})|{_NO})(?:,? (?:please|thanks|thank you))?[.!]*")
_HINTS = {
    "number": NUMBER_HINT,
    "date": DATE_HINT,
    "time": TIME_HINT,
    "boolean": re.compile(
        rf"\b(?:{_YES}|{_NO}|not|never|maybe|perhaps|probably|possibly|unsure|please|fine|with"
        r"|without|need\w*|want\w*|required)\b|n['’]t\b"
    ),
}


def resolve_state(
    state: State, schema: Schema, now: datetime, order: DateOrder | None = None
) -> dict[str, Value]:
    """The typed value of each slot that is set.

    Args:
        state: The slots' text.
        schema: The slots' types.
        now: What relative dates and times count from.
        order: How to read `03/04`. With None, it is not read.

    Returns:
        The same slots, with None for `dontcare` and for text that has no single value.
    """
    return {name: _resolve(schema.slot(name), text, now, order) for name, text in state.items()}


def could_be_of_type(slot: Slot, text: str) -> bool:
    """Whether a text is about the kind of thing that a slot holds, however vaguely.

    Args:
        slot: The slot. A value that it lists is always of its type.
        text: A proposed value.

    Returns:
        True for `next week` as a date, and False for `blue`. The hints are English words, so text
        with letters outside ASCII is given the benefit of the doubt.
    """
    if slot.type not in _HINTS or slot.values or not slot.check_type or fold(text) == DONTCARE:
        return True
    if len(text) > MAX_CHARACTERS:
        return False
    is_foreign = any(letter.isalpha() and not letter.isascii() for letter in text)
    return is_foreign or bool(_HINTS[slot.type].search(fold(text)))


def read_boolean(text: str) -> bool | None:
    """Whether a text says yes or no; None if it says neither."""
    answer = _BOOLEAN.fullmatch(fold(text))
    return bool(answer["yes"]) if answer else None


def _resolve(slot: Slot, text: str, now: datetime, order: DateOrder | None) -> Value:
    if fold(text) == DONTCARE:
        return None
    match slot.type:
        case "text":
            return text
        case "list":
            return split_items(text)
        case _ if len(text) > MAX_CHARACTERS:
            return None
        case "number":
            return read_number(text, f"{slot.words} {slot.description}")
        case "date":
            return read_date(text, now.date(), order)
        case "time":
            return read_time(text, now)
        case "boolean":
            return read_boolean(text)
