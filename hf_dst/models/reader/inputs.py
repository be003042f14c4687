"""The schema reader's input: a group of slots with their previous values, and then the messages."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeAlias

import numpy as np

from hf_dst.checkpoint.network import Network
from hf_dst.data.aliases import Aliases
from hf_dst.data.context import Context
from hf_dst.data.dialogue import Utterance
from hf_dst.data.slots import Slot
from hf_dst.data.state import DONTCARE, fold
from hf_dst.errors import InputError
from hf_dst.modeling.features import TYPES_IN_A_PART, Case, Part, token_type
from hf_dst.models.reader.slots import (
    Entry,
    Piece,
    held_pieces,
    in_groups,
    length_of,
    truth_values,
    write_entry,
)
from hf_dst.models.reader.texts import Span, Text, name_in_words, tokenise
from hf_dst.text.caching import bounded_cache

Range: TypeAlias = tuple[int, int]

_GROUP_TOKENS = 224
"""The size of a group of slots. Cost grows faster than length, and training uses short inputs."""

_LONGEST_SCHEMA = 320
"""No input has more tokens before its messages, given the limits on an entry."""
_FEWEST_MESSAGE_TOKENS = 16
_COUNTED_AT_ONCE = 4000  # characters; a tokenizer needs far more memory than its text
_PARTS = {
    ("user", False): Part.OLD_USER,
    ("assistant", False): Part.OLD_ASSISTANT,
    ("assistant", True): Part.NEW_ASSISTANT,
    ("user", True): Part.NEW_USER,
}


class ListedValue(NamedTuple):
    """An allowed value, or a held item of a list, with the index of its slot and its tokens."""

    slot: int
    value: str
    is_held: bool
    tokens: Range


@dataclass
class ReaderInput:
    """One pass of the reader.

    Attributes:
        entries: The slots that it is about.
        input_ids: Its tokens.
        token_type_ids: Their features.
        names: The tokens of each slot's name and description.
        held: The tokens of each slot's previous value.
        values: The values that are options of one slot each.
        texts: The messages, each with the place of its first token. Their spans are options.
        copies: The previous state's values, which another slot may copy.
    """

    entries: Sequence[Entry]
    input_ids: list[int] = field(default_factory=list)
    token_type_ids: list[int] = field(default_factory=list)
    names: list[Range] = field(default_factory=list)
    held: list[Range] = field(default_factory=list)
    values: list[ListedValue] = field(default_factory=list)
    texts: list[tuple[int, Text]] = field(default_factory=list)
    copies: list[Span] = field(default_factory=list)

    def spans(self) -> list[Span]:
        """Every run of tokens that an open slot could take as its value.

        A message's spans count tokens from its own start. `span_ranges` places them in the input.
        """
        return [*chain.from_iterable(message.spans for _, message in self.texts), *self.copies]

    def span_ranges(self) -> np.ndarray:
        """Each span's tokens in this input, of shape (spans, 2)."""
        copies = np.array([span[:2] for span in self.copies], dtype=np.int64).reshape(-1, 2)
        return np.concatenate([*(at + text.span_ranges for at, text in self.texts), copies])

    def user_messages(self) -> list[str]:
        """What the user says in it, newest first."""
        return [
            text.content
            for at, text in reversed(self.texts)
            if self.token_type_ids[at] // TYPES_IN_A_PART in (Part.OLD_USER, Part.NEW_USER)
        ]


class InputWriter:
    """Turns contexts into the reader's inputs.

    Args:
        network: The reader and its tokenizer.
        message_tokens: The most tokens for messages, if the encoder has room for so many.
        listed: By slot, values to offer besides the spans, as a generator's labels may need.
        max_tokens: The longest input, if the encoder takes so many tokens.
        spell: Rewrites each message before it is read, as a tracker's normaliser does.
    """

    def __init__(
        self,
        network: Network,
        message_tokens: int,
        listed: Mapping[str, Sequence[str]] | None = None,
        max_tokens: int = 512,
        spell: Callable[[str], str] = str,
    ) -> None:
        tokenizer, encoder = network.tokenizer, network.model.config.encoder
        self._message_tokens, self._spell = message_tokens, spell
        # RoBERTa keeps two positions for padding.
        positions = getattr(encoder, "max_position_embeddings", 512)
        self._max_tokens: int = min(positions - 2, max_tokens)
        self.group_tokens = min(_GROUP_TOKENS, self._max_tokens // 2)
        self._listed = listed or {}
        self._read = bounded_cache(partial(tokenise, tokenizer=tokenizer), 4096)
        self._opening, self._separator = tokenizer.cls_token_id, tokenizer.sep_token_id

    def room(self, context: Context) -> int:
        """The tokens that every group of a context's slots leaves for its messages."""
        if self._message_tokens + _LONGEST_SCHEMA <= self._max_tokens:
            return self._message_tokens
        groups = in_groups(self.entries(context), self.group_tokens)
        rooms = (self._room_beside(self._pieces(context, group)) for group in groups)
        return min(rooms, default=self._message_tokens)

    def token_count(self, text: str, most: int) -> int:
        """The tokens that a message takes. Counting stops once it is over `most`."""
        count = 1
        for start in range(0, len(text), _COUNTED_AT_ONCE):
            count += len(self._read(self._spell(text[start : start + _COUNTED_AT_ONCE])).tokens)
            if count > most:
                break
        return count

    def inputs(self, context: Context, new_messages: int | None = None) -> list[ReaderInput]:
        """Write a context, once for each group of its slots.

        Args:
            context: The turn. Its oldest messages are left out if they do not fit.
            new_messages: How many messages came after the previous state. None is one exchange.

        Returns:
            The inputs. Each slot is in one of them.
        """
        groups = in_groups(self.entries(context), self.group_tokens)
        return [self.write(context, group, new_messages) for group in groups]

    def entries(
        self,
        context: Context,
        slots: Sequence[Slot] | None = None,
        undescribed: Container[str] = (),
    ) -> list[Entry]:
        """The entries of these slots or else of all, with no description for the `undescribed`."""
        said = " ".join(self._spell(utterance.content) for utterance in context.utterances)
        return [
            write_entry(
                slot,
                context.previous_state.get(slot.name),
                said,
                self._read,
                self._listed.get(slot.name, ()),
                is_described=slot.name not in undescribed,
            )
            for slot in (context.schema.slots if slots is None else slots)
        ]

    def write(
        self, context: Context, group: Sequence[Entry], new_messages: int | None = None
    ) -> ReaderInput:
        """The input for one group of `entries`. The other arguments are those of `inputs`."""
        pieces = self._pieces(context, group)
        others = pieces[sum(len(entry.pieces) for entry in group) :]
        messages = self._messages(context.utterances, new_messages, self._room_beside(pieces))
        new = [_keys(messages, part) for part in (Part.NEW_USER, Part.NEW_ASSISTANT)]
        shown = [(piece.part, piece.text) for piece in pieces]
        known = [_keys(shown, Part.NAME, Part.ALLOWED_VALUE), _keys(shown, Part.HELD_VALUE)]
        written = ReaderInput(group)

        def add_special(token_id: int, part: Part) -> None:
            written.input_ids.append(token_id)
            written.token_type_ids.append(token_type(part, Case.LOWER, False, False, False))

        def add(text: Text, part: Part, marked: Sequence[Container[str]]) -> Range:
            start = len(written.input_ids)
            named = _tokens_of_aliases(text, group) if part >= Part.OLD_USER else ()
            for at, token in enumerate(text.tokens):
                marks = token.key in marked[0] or at in named, token.key in marked[1]
                written.input_ids.append(token.id)
                written.token_type_ids.append(token_type(part, token.case, token.is_joined, *marks))
            return start, len(written.input_ids)

        def add_piece(piece: Piece) -> Range:
            add_special(self._read(piece.mark).tokens[-1].id, piece.part)
            tokens = add(piece.text, piece.part, new)
            if piece.part == Part.HELD_VALUE and piece.text.tokens:
                written.copies.append(Span(*tokens, piece.value, fold(piece.value)))
            return tokens

        add_special(self._opening, Part.SPECIAL)
        for at, entry in enumerate(group):
            ranges = [(piece, add_piece(piece)) for piece in entry.pieces]
            written.names.append(_covering(ranges, Part.NAME, Part.DESCRIPTION))
            written.held.append(_covering(ranges, Part.HELD_VALUE))
            for piece, tokens in ranges:
                is_item = piece.part == Part.HELD_VALUE and entry.slot.type == "list"
                if is_item or piece.part == Part.ALLOWED_VALUE:
                    written.values.append(ListedValue(at, piece.value, is_item, tokens))
        for piece in others:
            add_piece(piece)
        add_special(self._separator, Part.SPECIAL)
        for part, text in messages:
            written.texts.append((add(text, part, known)[0], text))
            add_special(self._separator, part)
        return written

    def _pieces(self, context: Context, group: Sequence[Entry]) -> list[Piece]:
        others = self._others(context, {entry.slot.name for entry in group})
        return [*(piece for entry in group for piece in entry.pieces), *others]

    def _room_beside(self, pieces: Sequence[Piece]) -> int:
        room = self._max_tokens - 2 - length_of(pieces)
        if room < _FEWEST_MESSAGE_TOKENS:
            raise InputError(
                f"This reader takes {self._max_tokens} tokens, which is too few for slot "
                f"{pieces[0].text.content!r} and a message. Use an encoder with a longer input, "
                "or raise a re-ranker's reranker_max_tokens."
            )
        return min(room, self._message_tokens)

    def _messages(
        self, utterances: Sequence[Utterance], new_messages: int | None, room: int
    ) -> list[tuple[Part, Text]]:
        """The newest messages that fit. Of a last message that is too long, its end is kept."""
        kept: list[tuple[Part, Text]] = []
        is_new = True
        for age, said in enumerate(reversed(utterances)):
            if new_messages is None:
                is_new = is_new and (age == 0 or said.role == "assistant")
            else:
                is_new = age < new_messages
            text = self._read(self._spell(said.content))
            if len(text.tokens) >= room:
                if kept:
                    break
                text = Text(text.content, text.tokens[1 - room :])
            kept.append((_PARTS[said.role, is_new], text))
            room -= len(text.tokens) + 1
        return kept[::-1]

    def _others(self, context: Context, group: Container[str]) -> list[Piece]:
        """The values of slots outside the group, for "to the hotel", as far as they fit."""
        pieces: list[Piece] = []
        room, state = self._max_tokens // 8, context.previous_state
        outside = (s for s in context.schema.slots if s.name in state and s.name not in group)
        for slot in sorted(outside, key=lambda slot: slot.name):
            if slot.type != "list" and not truth_values(slot) and state[slot.name] != DONTCARE:
                name = Piece(";", Part.OTHER_NAME, self._read(name_in_words(slot.name)))
                own = [name, *held_pieces(slot, state[slot.name], "", self._read)]
                if (length := length_of(own)) <= room:
                    pieces += own
                    room -= length
        return pieces


def _keys(texts: Iterable[tuple[Part, Text]], *parts: Part) -> set[str]:
    return {key for part, text in texts if part in parts for key in text.keys}


def _tokens_of_aliases(text: Text, group: Sequence[Entry]) -> set[int]:
    """The places of a message's tokens that spell one of the slots' aliases, or their values."""
    known = [Aliases.of(entry.slot.aliases).spellings for entry in group if entry.slot.aliases]
    found = (text.spans[at] for spellings in known for at in text.spans_among(spellings))
    return {at for span in found for at in range(span.first, span.past)}


def _covering(ranges: Iterable[tuple[Piece, Range]], *parts: Part) -> Range:
    """The range from the first to the last piece of these parts; an empty one if there is none."""
    own = [tokens for piece, tokens in ranges if piece.part in parts]
    return (own[0][0], own[-1][1]) if own else (0, 0)
