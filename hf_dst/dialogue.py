"""Conversations, with or without labels."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from hf_dst.errors import InputError
from hf_dst.state import Label, State, parse_label

Role: TypeAlias = Literal["user", "assistant"]

MAX_MESSAGE_CHARACTERS = 100_000

_SPEAKERS: dict[str, Role] = {
    "user": "user",
    "customer": "user",
    "assistant": "assistant",
    "agent": "assistant",
    "bot": "assistant",
}
_NOT_SPOKEN = ("system", "developer", "tool")


@dataclass(frozen=True, slots=True)
class Utterance:
    """What a speaker said. It has no room for a label, so none can reach a model."""

    role: Role
    content: str


@dataclass(frozen=True, slots=True)
class Context:
    """All that a model may know of one turn: the history up to the user's message, and a state."""

    utterances: tuple[Utterance, ...]
    previous_state: State


@dataclass(frozen=True, slots=True)
class Message:
    role: Role
    content: str
    label: Label | None = None


@dataclass(frozen=True, slots=True)
class Dialogue:
    id: str
    messages: tuple[Message, ...]

    @property
    def utterances(self) -> tuple[Utterance, ...]:
        return tuple(Utterance(message.role, message.content) for message in self.messages)

    @property
    def labels(self) -> list[Label | None]:
        """One entry for each user turn; None where it has no label."""
        return [message.label for message in self.messages if message.role == "user"]

    def to_record(self) -> dict[str, Any]:
        """The dialogue as one object of dialogue JSON Lines."""
        return {"id": self.id, "messages": [_message_record(message) for message in self.messages]}


def parse_dialogue(record: object, default_id: str) -> Dialogue:
    """A dialogue from an object with `messages` and, optionally, `id`."""
    if not isinstance(record, Mapping) or not isinstance(record.get("messages"), list | tuple):
        raise InputError("A dialogue must be an object with a list of 'messages'.")
    given_id = record.get("id")
    dialogue_id = default_id if given_id is None else str(given_id)
    return Dialogue(dialogue_id, parse_messages(record["messages"]))


def parse_messages(records: Iterable[object]) -> tuple[Message, ...]:
    """What the two speakers said; chat prompts and tool traffic are left out."""
    messages = []
    for number, record in enumerate(records, start=1):
        try:
            if message := _parse_message(record):
                messages.append(message)
        except InputError as error:
            raise InputError(f"Message {number}: {error}") from None
    return tuple(messages)


def _parse_message(record: object) -> Message | None:
    if not isinstance(record, Mapping) or not isinstance(record.get("role"), str):
        raise InputError("A message must be an object with a 'role' and a 'content'.")
    name = record["role"].strip().lower()
    if name in _NOT_SPOKEN:
        return None
    if name not in _SPEAKERS:
        known = ", ".join([*_SPEAKERS, *_NOT_SPOKEN])
        raise InputError(f"Unknown role {record['role']!r}. The roles are: {known}.")
    role, content, state = _SPEAKERS[name], record.get("content"), record.get("state")
    if content is None and record.get("tool_calls"):
        return None
    if not isinstance(content, str):
        raise InputError(f"'content' must be text, not {type(content).__name__}.")
    if len(content) > MAX_MESSAGE_CHARACTERS:
        raise InputError(
            f"It has {len(content):,} characters; the limit is {MAX_MESSAGE_CHARACTERS:,}."
        )
    label = None if state is None else parse_label(state)
    if label and role != "user":
        raise InputError("A 'state' belongs on a user message, and this is the assistant's.")
    return Message(role, content, label if role == "user" else None)


def _message_record(message: Message) -> dict[str, Any]:
    record: dict[str, Any] = {"role": message.role, "content": message.content}
    if message.label is not None:
        record["state"] = {
            slot: values[0] if len(values) == 1 else list(values)
            for slot, values in message.label.items()
        }
    return record
