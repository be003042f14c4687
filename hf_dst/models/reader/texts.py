"""One text as the schema reader sees it: its tokens, and the spans that could be a value."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import numpy as np

from hf_dst.data.aliases import run_together
from hf_dst.data.state import fold
from hf_dst.modeling.features import Case
from hf_dst.text.mentions import is_unspaced
from hf_dst.text.values.words import TEENS, UNITS

MOST_SPAN_TOKENS = 32
MOST_SPAN_WORDS = 12

_DIGITS = {word: str(number) for number, word in enumerate(f"zero|{UNITS}|{TEENS}".split("|"))}
_SIGN_OF_A_SUM = re.compile(r"[£€¥](?=\d)")
"""A text is cut after it. BERT has "£1" as one token, within which no span could start."""
_NO_EDGE = frozenset(",;:?")
"""No value starts or ends with one of these."""


class Token(NamedTuple):
    """A token, and what the encoder would not know from its id.

    Attributes:
        id: Its id.
        start: Its first character in the text.
        end: The character past its last.
        case: Its word's letter case.
        is_joined: Whether it follows the token before it without a space.
        key: Its word in a form in which "Two" equals "2", and "roses" equals "rose". It is empty
            for punctuation.
        starts_word: Whether a value may start here, and so end just before.
    """

    id: int
    start: int
    end: int
    case: Case
    is_joined: bool
    key: str
    starts_word: bool


class Span(NamedTuple):
    """A run of whole words: its first token, the one past its last, its text, and that folded."""

    first: int
    past: int
    text: str
    folded: str


@dataclass(frozen=True)
class Text:
    """A tokenised text."""

    content: str
    tokens: tuple[Token, ...]

    def __hash__(self) -> int:
        return hash(self.content)  # a string keeps its hash, and texts are often looked up

    @cached_property
    def keys(self) -> frozenset[str]:
        """The keys of its words."""
        return frozenset(token.key for token in self.tokens if token.key)

    @property
    def spans(self) -> list[Span]:
        """Its spans. They are cut from the text itself, so a value comes back as it was typed."""
        return _spans_of(self)

    @property
    def span_ranges(self) -> np.ndarray:
        """Each span's first token and the one past its last, of shape (spans, 2)."""
        return _ranges_of(self)

    def spans_among(self, spellings: frozenset[str]) -> list[int]:
        """The numbers of its spans that, run together, are one of these spellings."""
        return _spans_among(self, spellings)

    def characters(self, token: Token) -> str:
        """A token's own text."""
        return self.content[token.start : token.end]


@lru_cache(maxsize=64)  # few, as a message's spans take far more memory than its tokens
def _spans_of(text: Text) -> list[Span]:
    tokens, spans = text.tokens, []
    may_be_edge = [text.characters(token) not in _NO_EDGE for token in tokens]
    ends_word = [*(token.starts_word for token in tokens[1:]), True]
    for first, opening in enumerate(tokens):
        if not (opening.starts_word and may_be_edge[first]):
            continue
        words = 1
        for last, closing in enumerate(tokens[first : first + MOST_SPAN_TOKENS], first):
            words += last > first and not closing.is_joined
            if words > MOST_SPAN_WORDS:
                break
            if ends_word[last] and may_be_edge[last]:
                typed = " ".join(text.content[opening.start : closing.end].split())
                spans.append(Span(first, last + 1, typed, typed.casefold()))
    return spans


@lru_cache(maxsize=64)
def _ranges_of(text: Text) -> np.ndarray:
    ends = [end for span in text.spans for end in (span.first, span.past)]
    return np.array(ends, dtype=np.int64).reshape(-1, 2)


@lru_cache(maxsize=256)  # a message is read in several turns, and for several slots
def _spans_among(text: Text, spellings: frozenset[str]) -> list[int]:
    return [at for at, key in enumerate(_run_together(text)) if key in spellings]


@lru_cache(maxsize=64)
def _run_together(text: Text) -> list[str]:
    return [run_together(span.folded) for span in text.spans]


def tokenise(content: str, tokenizer: Any) -> Text:
    """Tokenise a text. Nothing in it becomes a special token.

    Args:
        content: The text.
        tokenizer: A fast tokenizer, as only those give character offsets.

    Returns:
        The text with its tokens.
    """
    tokens: list[Token] = []
    for pieces in _words(content, tokenizer):
        word = content[pieces[0][1] : pieces[-1][2]]
        case, key = _case_of(word), _key_of(word)
        for at, (id_, start, end) in enumerate(pieces):
            is_joined = bool(tokens) and start <= tokens[-1].end
            edge = content[max(start - 1, 0) : start + 1]
            # A value may also start within "12kg" or "x3", or in a script without spaces.
            starts_word = at == 0 or not (edge.isalpha() or edge.isdigit()) or is_unspaced(edge)
            starts_word &= start < end and (not tokens or start >= tokens[-1].end)
            tokens.append(Token(id_, start, end, case, is_joined, key, starts_word))
    return Text(content, tuple(tokens))


def name_in_words(name: str) -> str:
    """A slot's name as words: `hotel-bookDay` is `hotel book day`."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[-_.]", " ", name)
    return fold(parted) or name


def _words(content: str, tokenizer: Any) -> Iterator[list[tuple[int, int, int]]]:
    """For each of the tokenizer's words, its tokens' ids and offsets."""
    cuts = [0, *(found.end() for found in _SIGN_OF_A_SUM.finditer(content)), len(content)]
    for start, end in pairwise(cuts):
        encoded = tokenizer(
            f" {content[start:end]}",  # as some tokenizers take a space to be part of a word
            add_special_tokens=False,
            split_special_tokens=True,
            return_offsets_mapping=True,
            verbose=False,
        )
        found = zip(
            encoded.word_ids(), encoded["input_ids"], encoded["offset_mapping"], strict=True
        )
        for _, word in groupby(found, key=lambda token: token[0]):
            yield [
                (id_, *_trimmed(content, start + max(first - 1, 0), start + max(past - 1, 0)))
                for _, id_, (first, past) in word
            ]


def _trimmed(content: str, start: int, end: int) -> tuple[int, int]:
    """A token's offsets with no leading space, and with accents that BERT drops."""
    while start < end and content[start].isspace():
        start += 1
    while end < len(content) and unicodedata.category(content[end]) == "Mn":
        end += 1
    return start, end


def _case_of(word: str) -> Case:
    if word.isupper() and len(word) > 1:
        return Case.UPPER
    return Case.TITLE if word[:1].isupper() else Case.LOWER


def _key_of(word: str) -> str:
    word = word.casefold()
    if not any(map(str.isalnum, word)):
        return ""
    return _DIGITS.get(word) or (word.removesuffix("s") if len(word) > 3 else word)
