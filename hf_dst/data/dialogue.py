"""Conversations, with or without labels."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from hf_dst.data.state import Label, parse_label
from hf_dst.errors import InputError, errors_at

Role: TypeAlias = Literal["user", "assistant"]

MAX_MESSAGE_CHARACTERS = 100_000

_SPEAKERS: dict[str, Role] = {
    "user": "user",
    "customer": "user",
    "human": "user",
    "assistant": "assistant",
    "agent": "assistant",
    "bot": "assistant",
}
_NOT_SPOKEN = ("system", "developer", "tool", "function")
# The `type` of an item that OpenAI's Responses API lists among the messages, with no role.
_TOOL_ITEM = re.compile(r"_(call|output)$|^mcp_|^(reasoning|item_reference)$")
_ID_KEYS = ("id", "dialogue_id", "conversation_id")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Utterance:
    """What a speaker said. It has no room for a label, so none can reach a model."""

    role: Role
    content: str


@dataclass(frozen=True, slots=True)
class Message:
    """One message of a dialogue. A user's may have a `label`: the gold state after it."""

    role: Role
    content: str
    label: Label | None = None
    services: tuple[str, ...] = ()
    """In a schema-guided corpus, the services that have a frame on this user turn."""


@dataclass(frozen=True, slots=True)
class Dialogue:
    """A conversation between a user and an assistant: its id, and its messages in order."""

    id: str
    messages: tuple[Message, ...]

    @property
    def utterances(self) -> tuple[Utterance, ...]:
        """The messages without their labels."""
        return tuple(Utterance(message.role, message.content) for message in self.messages)

    def keeping(self, is_kept: Callable[[str], bool]) -> "Dialogue":
        """A copy whose labels have only the slots for whose names `is_kept` is true."""
        messages = (
            replace(m, label=m.label and {s: v for s, v in m.label.items() if is_kept(s)})
            for m in self.messages
        )
        return replace(self, messages=tuple(messages))

    @property
    def labels(self) -> list[Label | None]:
        """One entry for each user turn; None where it has no label."""
        return [message.label for message in self.messages if message.role == "user"]

    @property
    def is_labelled(self) -> bool:
        """Whether any user turn has a label, even one that sets no slot."""
        return any(label is not None for label in self.labels)

    def with_labels(self, labels: Iterable[Label | None]) -> "Dialogue":
        """A copy with these labels, one for each user turn."""
        rest = iter(labels)
        messages = [replace(m, label=next(rest)) if m.role == "user" else m for m in self.messages]
        return replace(self, messages=tuple(messages))

    def to_record(self) -> dict[str, Any]:
        """The dialogue as one object of dialogue JSON Lines."""
        return {"id": self.id, "messages": [_message_record(message) for message in self.messages]}


def parse_dialogue(record: object, default_id: str) -> Dialogue:
    """Parse a dialogue from JSON data.

    Args:
        record: An object with `messages` and, optionally, an id. Keys may be in any letter case.
        default_id: The id to use if it has none.

    Returns:
        The dialogue, without system prompts and tool calls.

    Raises:
        InputError: If it is malformed, or a message is over the length limit.
    """
    fields = fold_keys(record)
    if not isinstance(fields.get("messages"), list | tuple):
        raise InputError("A dialogue must be an object with a list of 'messages'.")
    return Dialogue(given_id(fields) or default_id, parse_messages(fields["messages"]))


def fold_keys(record: object) -> dict[str, Any]:
    """An object's fields by lower-case name; empty for anything but an object."""
    if not isinstance(record, Mapping):
        return {}
    fields = {str(key).strip().lower(): value for key, value in record.items()}
    if len(fields) < len(record):
        raise InputError("Two keys differ only in letter case or spaces.")
    return fields


def given_id(fields: Mapping[str, object]) -> str:
    """A record's `id`, `dialogue_id` or `conversation_id` as text; empty if it has none."""
    value = next((fields[key] for key in _ID_KEYS if fields.get(key) is not None), "")
    if isinstance(value, Mapping | list | tuple):
        raise InputError(f"An id must be text or a number, not {type(value).__name__}.")
    text = str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
    return _checked("The id", text)


def parse_messages(records: Iterable[object]) -> tuple[Message, ...]:
    """Parse each record with `parse_message`. An error gives the message's number."""
    messages = []
    for number, record in enumerate(records, start=1):
        with errors_at(f"Message {number}"):
            if message := parse_message(record):
                messages.append(message)
    return tuple(messages)


def parse_message(record: object) -> Message | None:
    """Parse one message from JSON data.

    Args:
        record: An object with a `role`, a `content` and, for a user, optionally a `state`.

    Returns:
        The message, or None for a system prompt, a tool call or a tool's result.

    Raises:
        InputError: If it is malformed, or over the length limit.
    """
    fields = fold_keys(record)
    if is_tool_item(fields):
        fields["role"] = "tool"
    if not isinstance(fields.get("role"), str):
        raise InputError("A message must be an object with a 'role' and a 'content'.")
    name = fields["role"].strip().lower()
    if name not in _SPEAKERS and name not in _NOT_SPOKEN:
        known = ", ".join([*_SPEAKERS, *_NOT_SPOKEN])
        raise InputError(f"Unknown role {fields['role'][:80]!r}. The roles are: {known}.")
    role = _SPEAKERS.get(name)
    label = None if fields.get("state") is None else parse_label(fields["state"])
    if label and role != "user":
        raise InputError(f"A 'state' belongs on a user message, and this is the {name}'s.")
    if role is None or (content := _spoken_text(fields)) is None:
        if label:
            raise InputError("It has a 'state' but no text.")
        return None
    if role != "user":
        return Message(role, content)
    if label:
        _checked("Its state", "".join(slot + "".join(values) for slot, values in label.items()))
    return Message(role, content, label, _service_names(fields.get("services") or ()))


def is_tool_item(record: Mapping[str, Any]) -> bool:
    """Whether a record is a tool's call or result, or a model's reasoning, that has no role."""
    kind = record.get("type")
    return record.get("role") is None and isinstance(kind, str) and bool(_TOOL_ITEM.search(kind))


def _spoken_text(fields: Mapping[str, Any]) -> str | None:
    """None for a message that only calls a tool or carries a tool's result."""
    content = fields.get("content")
    if not content and (fields.get("tool_calls") or fields.get("function_call")):
        return None
    if isinstance(content, list) and all(_is_part(part) for part in content):
        if content and all(
            "tool" in part["type"] or "thinking" in part["type"] for part in content
        ):
            return None
        content = "\n".join(part["text"] for part in content if isinstance(part.get("text"), str))
    if type(content) is int:  # the answer to "How many?"
        content = str(content)
    if content is None:
        raise InputError("It has no 'content'.")
    if not isinstance(content, str):
        raise InputError(f"'content' must be text, not {type(content).__name__}.")
    return _checked("Its text", content)


def _checked(what: str, text: str) -> str:
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise InputError(
            f"{what} has {len(text):,} characters; the limit is {MAX_MESSAGE_CHARACTERS:,}."
        )
    if not text.isascii() and (broken := _HALF_CHARACTER.search(text)):
        raise InputError(f"{what} holds half a character, {broken[0]!r}: it was cut badly.")
    return text


def _is_part(part: object) -> bool:
    return isinstance(part, Mapping) and isinstance(part.get("type"), str)


def _service_names(names: object) -> tuple[str, ...]:
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise InputError("'services' must be a list of names.")
    return tuple(_checked("A service's name", name) for name in names)


def _message_record(message: Message) -> dict[str, Any]:
    record: dict[str, Any] = {"role": message.role, "content": message.content}
    if message.label is not None:
        record["state"] = {
            slot: values[0] if len(values) == 1 else list(values)
            for slot, values in sorted(message.label.items())
        }
    if message.services:
        record["services"] = list(message.services)
    return record
