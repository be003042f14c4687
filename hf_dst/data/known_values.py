"""Finding which of a slot's known values a typo or a short form stands for."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from string import ascii_lowercase
from typing import Any, Self

_LONGEST_VALUE = 100
"""A longer value is no name, and is left as it is."""
_SHORTEST_WITH_A_TYPO = 5
"""In fewer letters, one edit is more often another name than a slip: Bath and Beth."""
_SHORTEST_WORD = 3

_ACCENTS_AND_APOSTROPHES = re.compile("[\u0300-\u036f'’]")
_LITERAL = re.compile(r".*[\d@+#].*|\w-")
"""A word whose punctuation matters: `7:30`, `-5`, `ann@example.com`, `C++`, `A-`."""
_SEPARATORS = re.compile(r"[-–_/.,;:!?()\"“”]+")
_SPACE_OUTSIDE_NUMBERS = re.compile(r"(?<!\d) | (?!\d)")
_NUMBER = re.compile(
    r".*\d.*|[b-z]|[ivx]+|zero|one|two|three|five|nine|twelve|first|second|third|ninth|twelfth"
    r"|(four|six|seven|eight|ten|eleven|hundred|thousand|million|billion|fif)(th|h)?"
    r"|(twen|thir|for|four|fif|six|seven|eigh|nine)(teen|teenth|ty|tieth)"
)
"""A word that numbers a thing, such as `5`, `five`, `fifth`, `V`, or the `B` of a gate."""


class KnownValues(tuple[str, ...]):
    """An open list of values. It builds an index on first use, which lives as long as it does."""

    @classmethod
    def of(cls, values: Iterable[str]) -> Self:
        """These values as a `KnownValues`; the same object, with its index, if they are one."""
        return values if isinstance(values, cls) else cls(values)

    def respelt(self, value: str) -> str:
        """The one known value that this is a typo or a short form of, or else the value itself."""
        return (self and len(value) <= _LONGEST_VALUE and self._index.find(value)) or value

    def alike(self, value: str) -> Sequence[str]:
        """The known values that this is another spelling of or, if there are none, a typo of."""
        return self._index.alike(value) if len(value) <= _LONGEST_VALUE else ()

    @cached_property
    def _index(self) -> "_Index":
        return _Index(self)

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy leaves out the index, whose cache holds what users typed."""
        return type(self), (tuple(self),)


class _Index:
    """Hash tables of whole values and of words, so that a look-up never scans the list."""

    def __init__(self, values: Iterable[str]) -> None:
        self._by_key: dict[str, list[str]] = defaultdict(list)
        self._by_word: dict[str, set[str]] = defaultdict(set)
        for value in dict.fromkeys(values):
            words = _words(value)
            self._by_key[_key(words)].append(value)
            for word in words:
                self._by_word[word].add(value)
        # Most candidates of a turn, and most turns of a chat, repeat the same few values.
        self.find = lru_cache(maxsize=256)(self._find)
        self.alike = lru_cache(maxsize=256)(self._alike)

    def _alike(self, value: str) -> Sequence[str]:
        words = _words(value)
        return self._by_key.get(_key(words)) or list(self._one_typo_away(words))

    def _find(self, value: str) -> str | None:
        if not (words := _words(value)):
            return None
        if same := self._by_key.get(_key(words)):
            return _only(same)
        sets = sorted((self._by_word.get(word, set()) for word in words), key=len)
        if longer := sets[0].intersection(*sets[1:]) if len(sets) > 1 else sets[0]:
            full = _only(longer)
            return full if full and _is_short_form(words, _words(full)) else None
        return _only(set(self._one_typo_away(words)))

    def _one_typo_away(self, words: list[str]) -> Iterator[str]:
        if len(_key(words)) < _SHORTEST_WITH_A_TYPO:
            return
        # Beside a number, a short word is likely part of a code or a date: `abc 123`, `3 jun`.
        has_number = any(map(_NUMBER.fullmatch, words))
        shortest = _SHORTEST_WITH_A_TYPO if has_number else _SHORTEST_WORD
        for at, word in enumerate(words):
            if len(word) < shortest or not _is_plain(word):
                continue
            for meant in filter(_is_plain, self._by_word.keys() & _edits(word)):
                found = self._by_key.get(_key([*words[:at], meant, *words[at + 1 :]]), ())
                yield from (known for known in found if not _is_code(meant, known))


def _words(value: str) -> list[str]:
    """A value's words, without case, accents, punctuation or a leading "the"."""
    text = _ACCENTS_AND_APOSTROPHES.sub("", unicodedata.normalize("NFKD", value.casefold()))
    words: list[str] = []
    for chunk in text.replace("&", " and ").split():
        is_literal = not chunk.isalpha() and _LITERAL.fullmatch(chunk)
        words += [chunk.rstrip(".,!?")] if is_literal else _SEPARATORS.sub(" ", chunk).split()
    return words[1:] if words[:1] == ["the"] else words


def _key(words: Sequence[str]) -> str:
    """The words run together, so that `guest house` is `guesthouse`, but `1 23` is not `12 3`."""
    return _SPACE_OUTSIDE_NUMBERS.sub("", " ".join(words))


def _only(values: Sequence[str] | set[str]) -> str | None:
    return next(iter(values)) if len(values) == 1 else None


def _is_plain(word: str) -> bool:
    return len(word) >= _SHORTEST_WORD and word.isalpha() and not _NUMBER.fullmatch(word)


def _is_code(word: str, known: str) -> bool:
    """Whether a known value has this word in capitals, and it is short or stands alone."""
    return word.upper() in known and (len(word) < _SHORTEST_WITH_A_TYPO or " " not in known)


def _is_short_form(words: list[str], full: list[str]) -> bool:
    """Whether the words keep a name's first word, its order and all of its numbers.

    Without the first word, it is often a kind of thing or another one: `hotel`, `York`.
    """
    rest = iter(full)
    return (
        words[0] == full[0]
        and any(_is_plain(word) and word != "and" for word in words)
        and all(word in rest for word in words)
        and list(filter(_NUMBER.fullmatch, words)) == list(filter(_NUMBER.fullmatch, full))
    )


def _edits(word: str) -> set[str]:
    """Each spelling with one letter dropped, added, changed, or swapped with the next."""
    letters = {*ascii_lowercase, *word}
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    return {
        *(start + end[1:] for start, end in cuts),
        *(start + end[1::-1] + end[2:] for start, end in cuts),
        *(start + letter + end for start, end in cuts for letter in letters),
        *(start + letter + end[1:] for start, end in cuts for letter in letters),
    }
