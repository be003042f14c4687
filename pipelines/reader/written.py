"""The corpus of written chats in `chats/`, whose README describes its format."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from hf_dst.data.dialogue import Dialogue, Message
from hf_dst.data.slots import Schema, Slot
from hf_dst.data.state import AllOf, Label
from hf_dst.errors import InputError, errors_at
from hf_dst.training.reader.chats import Chat

FOLDER = Path(__file__).with_name("chats")


@dataclass(frozen=True)
class Business:
    """One business of the corpus.

    Attributes:
        name: Its trade.
        chats: Its chats, which share one schema.
        people: The slots that hold a person's name.
    """

    name: str
    chats: list[Chat]
    people: tuple[str, ...]


def businesses(split: str, batches: int | None = None) -> list[Business]:
    """Read a split.

    Args:
        split: `train`, or the held-out businesses to `choose` on and for `final` figures.
        batches: How many of its files to read. None is all.

    Returns:
        Its businesses, in order.
    """
    files = sorted((FOLDER / split).glob("*.yaml"))[:batches]
    return [business for file in files for business in read(file)]


def chats_of(some: list[Business]) -> list[Chat]:
    """The businesses' chats, in order."""
    return [chat for business in some for chat in business.chats]


def with_names_to_invent_from(some: list[Business]) -> list[Chat]:
    """The chats for training. Each slot for a person has all the corpus's names as its values."""
    names = dict.fromkeys(
        label[slot][0]
        for business in some
        for chat in business.chats
        for label in filter(None, chat.dialogue.labels)
        for slot in business.people
        if slot in label and label[slot][0].istitle()
    )
    pool, chats = {"training_values": tuple(names)}, []
    for business in some:
        slots = business.chats[0].schema.slots
        named = (s.model_copy(update=pool) if s.name in business.people else s for s in slots)
        schema = Schema(slots=tuple(named))
        chats += [Chat(chat.dialogue, schema) for chat in business.chats]
    return chats


def read(file: Path) -> Iterator[Business]:
    """Read one batch. A label that its schema does not allow raises `InputError`."""
    records: list[dict[str, Any]] = yaml.load(file.read_bytes(), yaml.CBaseLoader)
    for record in records:
        schema, chats = Schema(slots=tuple(map(Slot.model_validate, record["slots"]))), []
        for number, text in enumerate(record["chats"], start=1):
            with errors_at(name := f"{record['business']} {number}"):
                chats.append(Chat(Dialogue(name, tuple(messages_of(text, schema))), schema))
        yield Business(record["business"], chats, tuple(record.get("people", ())))


def messages_of(text: str, schema: Schema) -> Iterator[Message]:
    """Parse one written chat. Each user message is labelled with the whole state after it."""
    label: Label = {}
    for line in text.strip().split("\n"):
        speaker, _, said = line.partition(": ")
        content, _, changes = said.partition(" => ")
        if speaker == "A":
            yield Message("assistant", content)
            continue
        if speaker != "U":
            raise InputError(f"A line starts with U: or A:, and this does not: {line!r}")
        for change in filter(None, changes.split(" | ")):
            slot, _, value = (part.strip() for part in change.partition("="))
            label = {name: values for name, values in label.items() if name != slot}
            if value != "none":
                label[slot] = AllOf(value.split(", ")) if slot in schema.list_names else (value,)
                schema.check_values((slot, item) for item in label[slot])
        yield Message("user", content, label)
