"""How slots are written for the schema reader, and split into groups that fit its input."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from rapidfuzz import fuzz, process

from hf_dst.data.slots import Slot, domain_of
from hf_dst.data.state import DONTCARE, fold
from hf_dst.modeling.features import Part
from hf_dst.models.reader.texts import Text, name_in_words

MOST_SHOWN_VALUES = 20
"""Of a longer list of allowed values, only those that are most like the messages are read."""

_LONGEST_NAME, _LONGEST_DESCRIPTION, _LONGEST_VALUE = 16, 40, 20  # in tokens; the rest is cut off
_TOKENS_FOR_VALUES = 120
_TOKENS_FOR_HELD_ITEMS = 64
_TYPE_WORDS = {"text": "", "boolean": "whether"}
_TRUTH_WORDS = ({"true", "false"}, {"yes", "no"})


class Piece(NamedTuple):
    """A run of tokens in a slot's entry.

    Attributes:
        mark: The punctuation before it.
        part: What it is.
        text: Its text, perhaps cut short.
        value: The allowed or held value that it shows, if any.
    """

    mark: str
    part: Part
    text: Text
    value: str = ""


@dataclass(frozen=True, slots=True)
class Entry:
    """A slot as it is written: `; name ( type : description , value , value = held value`.

    Attributes:
        slot: The slot.
        held: Its value in the previous state, if any.
        pieces: Its runs of tokens, in order.
    """

    slot: Slot
    held: str | None
    pieces: tuple[Piece, ...]

    def __len__(self) -> int:
        return length_of(self.pieces)


def truth_values(slot: Slot) -> tuple[str, str] | None:
    """How a slot that is only true or false spells the two; None for any other slot."""
    if not slot.values:
        return ("true", "false") if slot.type == "boolean" else None
    if slot.type == "list" or len(slot.values) > 3:
        return None
    spelt = {fold(value): value for value in slot.values if fold(value) != DONTCARE}
    if set(spelt) not in _TRUTH_WORDS:
        return None
    no, yes = sorted(spelt)
    return spelt[yes], spelt[no]


def write_entry(
    slot: Slot,
    held: str | None,
    said: str,
    read: Callable[[str], Text],
    listed: Sequence[str] = (),
    is_described: bool = True,
) -> Entry:
    """Write one slot, in a bounded number of tokens.

    Args:
        slot: The slot.
        held: Its value in the previous state.
        said: The messages' text, by which a long list of values is shortened.
        read: Tokenises a text.
        listed: Values to show for a slot that allows any value.
        is_described: Whether to write its description or question.

    Returns:
        Its entry.
    """
    is_truth = truth_values(slot) is not None
    kind = "boolean" if is_truth else slot.type
    pieces = [Piece(";", Part.NAME, _cut(read(name_in_words(slot.name)), _LONGEST_NAME))]
    for mark, words in (
        ("(", _TYPE_WORDS.get(kind, kind)),
        (":", (slot.description or slot.question) if is_described else ""),
    ):
        if words:
            pieces.append(Piece(mark, Part.DESCRIPTION, _cut(read(words), _LONGEST_DESCRIPTION)))
    if not is_truth:
        pieces += _value_pieces(slot, slot.values or listed, said, read)
    return Entry(slot, held, (*pieces, *held_pieces(slot, held, said, read)))


def held_pieces(
    slot: Slot, held: str | None, said: str, read: Callable[[str], Text]
) -> list[Piece]:
    """A slot's previous value, item by item. Of a long list, the likeliest items to be meant."""
    pieces = [
        Piece("=", Part.HELD_VALUE, _cut(read(item), _LONGEST_VALUE), item)
        for item in _likest(slot.split(held) if held else [], said)
    ]
    return _shortened(pieces, _TOKENS_FOR_HELD_ITEMS, said)


def in_groups(entries: Iterable[Entry], most_tokens: int) -> list[list[Entry]]:
    """Split a schema into groups that are read one at a time.

    The slots are sorted by name, so the order in which a schema lists them changes nothing.

    Args:
        entries: The slots' entries.
        most_tokens: The size of a group. A single entry may exceed it.

    Returns:
        The groups. Slots of one domain stay together if they fit into one.
    """
    groups: list[list[Entry]] = []
    room = 0
    ordered = sorted(entries, key=lambda entry: entry.slot.name)
    for _, members in groupby(ordered, key=lambda entry: domain_of(entry.slot.name)):
        domain = list(members)
        if sum(map(len, domain)) > room:
            room = 0
        for entry in domain:
            if len(entry) > room:
                groups.append([])
                room = most_tokens
            groups[-1].append(entry)
            room -= len(entry)
    return groups


def _value_pieces(
    slot: Slot, values: Sequence[str], said: str, read: Callable[[str], Text]
) -> list[Piece]:
    shown = [value for value in _likest(values, said) if fold(value) != DONTCARE]
    for meanings in (slot.value_descriptions, {}):  # descriptions go first if room is short
        texts = (f"{value} ({meanings[value]})" if value in meanings else value for value in shown)
        pieces = [
            Piece(
                ",", Part.ALLOWED_VALUE, _cut(read(text.replace("_", " ")), _LONGEST_VALUE), value
            )
            for value, text in zip(shown, texts, strict=True)
        ]
        if length_of(pieces) <= _TOKENS_FOR_VALUES:
            break
    return _shortened(pieces, _TOKENS_FOR_VALUES, said)


def _likest(values: Sequence[str], said: str, count: int = MOST_SHOWN_VALUES) -> list[str]:
    """The values that come nearest to standing in the text, in their own order."""
    if len(values) <= count:
        return list(values)
    found = process.extract(said, values, scorer=fuzz.partial_ratio, processor=fold, limit=count)
    return [values[at] for at in sorted(at for _, _, at in found)]


def _shortened(pieces: list[Piece], most_tokens: int, said: str) -> list[Piece]:
    while length_of(pieces) > most_tokens:
        kept = _likest([piece.value for piece in pieces], said, len(pieces) - 1)
        pieces = [piece for piece in pieces if piece.value in kept][: len(pieces) - 1]
    return pieces


def length_of(pieces: Iterable[Piece]) -> int:
    """The tokens that pieces take, with their marks."""
    return sum(1 + len(piece.text.tokens) for piece in pieces)


def _cut(text: Text, most_tokens: int) -> Text:
    return (
        text if len(text.tokens) <= most_tokens else replace(text, tokens=text.tokens[:most_tokens])
    )
