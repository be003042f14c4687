"""From records in any layout to dialogues, with errors that say where."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from hf_dst.corpora.layouts import corpus_id, rewrite
from hf_dst.dialogue import Dialogue, fold_keys, parse_dialogue
from hf_dst.errors import InputError

logger = logging.getLogger(__name__)

_SHOWN_KEYS = 6


class Located(NamedTuple):
    where: str
    record: Any


def records_in(name: str, values: Iterable[tuple[int, Any]]) -> Iterator[Located]:
    """The dialogue records among a file's JSON values, which come with their line numbers."""
    for line, value in values:
        if isinstance(value, list) and not _is_message_list(value):
            for number, record in enumerate(value, start=1):
                yield Located(f"{name}, item {number}", record)
        elif _is_multiwoz_document(value):
            for key, record in value.items():
                yield Located(name, {**record, "id": key} if isinstance(record, dict) else key)
        else:
            yield Located(f"{name}, line {line}", value)


def dialogues_from(records: Iterable[Located]) -> Iterator[Dialogue]:
    """A dialogue without an id is named by its position, counted from 0."""
    has_warned = False
    for position, (where, record) in enumerate(records):
        try:
            dialogue = dialogue_from_row(record, str(position))
        except InputError as error:
            given = corpus_id(record) if isinstance(record, Mapping) else None
            named = f", dialogue {given!r}" if isinstance(given, str | int) else ""
            raise InputError(f"{where}{named}: {error}") from None
        if not has_warned and _system_seems_to_speak(record, dialogue):
            has_warned = True
            logger.warning(
                "%s: Messages with the role 'system' are taken for chat prompts and left out. "
                "If they are the assistant's replies, give them the role 'assistant'.",
                where,
            )
        yield dialogue


def dialogue_from_row(row: object, default_id: str = "0") -> Dialogue:
    """One row of a `datasets.Dataset`, a record in any layout, or a list of messages."""
    if isinstance(row, Dialogue):
        return row
    if isinstance(row, list | tuple):
        row = {"messages": row}
    if not isinstance(row, Mapping):
        raise InputError(f"A dialogue must be an object with 'messages', not {row!r:.40}.")
    if "messages" in fold_keys(row):
        return parse_dialogue(row, default_id)
    if (record := rewrite(row)) is None:
        keys = ", ".join(f"{key!r:.40}" for key in list(row)[:_SHOWN_KEYS]) or "none"
        raise InputError(
            "Expected a dialogue: an object with 'messages', or a record of MultiWOZ, TRADE, M2M, "
            f"SGD or ConvLab. The keys here are: {keys}."
        )
    return parse_dialogue(record, default_id)


def _is_message_list(items: list[Any]) -> bool:
    first = items[0] if items else None
    return isinstance(first, dict) and any(key.strip().lower() == "role" for key in first)


def _is_multiwoz_document(value: object) -> bool:
    """Records by id, as in `data.json`."""
    if not isinstance(value, dict) or "messages" in value:
        return False
    first = next(iter(value.values()), None)
    return isinstance(first, dict) and "log" in first


def _system_seems_to_speak(record: Any, dialogue: Dialogue) -> bool:
    """The field calls the assistant `system`; chat logs use that role for prompts."""
    if isinstance(record, Dialogue) or any(m.role == "assistant" for m in dialogue.messages):
        return False
    messages = fold_keys(record).get("messages", ()) if isinstance(record, Mapping) else record
    roles = [fold_keys(message)["role"].strip().lower() for message in messages]
    return "user" in roles and "system" in roles[roles.index("user") :]
