"""Whether and where a value was said in a text.

`is_said` tests one value, `MentionFinder` locates many at once, and `loose_form` serves comparisons
that ignore punctuation as well as letter case.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from hf_dst.data.dialogue import Dialogue
from hf_dst.data.state import AllOf, fold

Words: TypeAlias = tuple[str, ...]

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
"""Thai to Khmer, kana and Han: scripts without spaces, where any character may begin a word."""
_WORD_START = re.compile(rf"(?:(?<![^\W{_UNSPACED}])|(?=[{_UNSPACED}]))")
_WORD_END = re.compile(rf"(?:(?![^\W{_UNSPACED}])|(?<=[{_UNSPACED}]))")
_WORD = re.compile(r"\d+(?:[.:]\d+)+\w*|\w+|[^\w\s]")
"""A word or a punctuation mark. `7.15` and `19:30` are one each, so `15` is not found in them."""
_LOOSE_WORD = re.compile(rf"[{_UNSPACED}]|\d+(?:[.:]\d+)*|[^\W\d_{_UNSPACED}]+")


class Mention(NamedTuple):
    """A value in a text: it is `text[start:end]`, and `words` is its `words_of`."""

    start: int
    end: int
    words: Words


class Use(NamedTuple):
    """One value of one slot in a dialogue."""

    slot: str
    value: str
    copied: bool
    """It is the only right value or a list's item, and was said by its first labelled turn."""


def is_said(value: str, text: str) -> bool:
    """Whether a value occurs in a text as whole words, in any letter case.

    Args:
        value: A slot's value.
        text: A message. In a script without spaces, a word may begin or end at any character.

    Returns:
        True if it occurs, and not only as a part of a longer word.
    """
    value, text, start = fold(value), fold(text), -1
    while (start := text.find(value, start + 1)) >= 0:
        if _WORD_START.match(text, start) and _WORD_END.match(text, start + len(value)):
            return True
    return False


def is_unspaced(text: str) -> bool:
    """Whether a text has a character of a script that puts no spaces between its words."""
    return not text.isascii() and bool(re.search(f"[{_UNSPACED}]", text))


def loose_form(text: str) -> str:
    """A text's words in lower case, without punctuation, each with a space on both sides.

    Args:
        text: A value or a message. `19:30` is one word and `7pm` is two. In a script without
            spaces, each character is one.

    Returns:
        A form in which `loose_form(value) in loose_form(message)` matches whole words only.
    """
    return f" {' '.join(_LOOSE_WORD.findall(text.casefold()))} "


def words_of(text: str) -> Words:
    """A text's words and punctuation marks in lower case: the key that a value is found by."""
    return tuple(word.casefold() for word in _WORD.findall(text))


class MentionFinder:
    """Finds any of a set of values in texts, as whole words and in any letter case.

    Args:
        values: The values to look for.
    """

    def __init__(self, values: Iterable[str]) -> None:
        self._values = {words_of(value) for value in values}
        self._beginnings = {v[:size] for v in self._values for size in range(1, len(v) + 1)}

    def find(self, text: str) -> Iterator[Mention]:
        """The mentions from left to right. Of two that overlap, the earlier, then longer, wins."""
        matches = list(_WORD.finditer(text))
        words = tuple(match[0].casefold() for match in matches)
        first = 0
        while first < len(words):
            found, end = first, first + 1
            while end <= len(words) and words[first:end] in self._beginnings:
                if words[first:end] in self._values:
                    found = end
                end += 1
            if found > first:
                yield Mention(matches[first].start(), matches[found - 1].end(), words[first:found])
            first = max(found, first + 1)


def uses(dialogue: Dialogue, finder: MentionFinder) -> Iterator[Use]:
    """List the values that a dialogue's labels give to its slots.

    Args:
        dialogue: A labelled dialogue.
        finder: A finder that knows those values.

    Yields:
        Each slot's values as they are first labelled, and whether they were copied from the text.
    """
    said: set[Words] = set()
    seen: set[tuple[str, tuple[str, ...]]] = set()
    for message in dialogue.messages:
        said.update(mention.words for mention in finder.find(message.content))
        for slot, labelled in (message.label or {}).items():
            # Each item of a list is a label of its own.
            for values in zip(labelled) if isinstance(labelled, AllOf) else [labelled]:
                if (slot, values) not in seen:
                    seen.add((slot, values))
                    for value in values:
                        yield Use(slot, value, len(values) == 1 and words_of(value) in said)
