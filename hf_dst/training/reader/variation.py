"""Varies how a chat is typed and how its schema is declared, as users and developers do."""

import random
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from hf_dst.data.dialogue import Dialogue
from hf_dst.data.slots import Slot
from hf_dst.training.augmentation.shapes import with_invented_values
from hf_dst.training.reader.chats import Chat

_INVENTED = 0.35
_LOWER_CASE = 0.15
_UNPUNCTUATED = 0.06
_LEFT_OUT = {"description": 0.15, "value_descriptions": 0.3, "pattern": 0.3}
"""For each of a slot's fields, the probability that it is not declared."""
_UNTYPED = 0.15
_PUNCTUATION = re.compile(r"[.,!?]+(?=\s|$)")


def varied(chat: Chat, rng: random.Random) -> Chat:
    """A chat with invented values, perhaps in another style of typing, and less declared.

    Args:
        chat: A training chat.
        rng: The source of randomness.

    Returns:
        A copy whose labels still hold.
    """
    dialogue = with_invented_values(chat.dialogue, chat.schema, _INVENTED, rng)
    if not any(slot.pattern for slot in chat.schema.slots):  # or a value might no longer match
        if rng.random() < _LOWER_CASE:
            dialogue = _retyped(dialogue, str.lower)
        if rng.random() < _UNPUNCTUATED:
            dialogue = _retyped(dialogue, lambda text: _PUNCTUATION.sub("", text) or text)
    slots = tuple(_less_declared(slot, rng) for slot in chat.schema.slots)
    return Chat(dialogue, chat.schema.model_copy(update={"slots": slots}))


def _retyped(dialogue: Dialogue, change: Callable[[str], str]) -> Dialogue:
    messages = (
        replace(
            message,
            content=change(message.content),
            label=message.label and {s: type(v)(map(change, v)) for s, v in message.label.items()},
        )
        for message in dialogue.messages
    )
    return replace(dialogue, messages=tuple(messages))


def _less_declared(slot: Slot, rng: random.Random) -> Slot:
    changes: dict[str, Any] = {
        name: Slot.model_fields[name].default
        for name, probability in _LEFT_OUT.items()
        if rng.random() < probability
    }
    if slot.type in ("date", "time") and rng.random() < _UNTYPED:
        changes["type"] = "text"
    return slot.model_copy(update=changes)
