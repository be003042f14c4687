"""MultiWOZ's names, towns, foods and kinds of attraction, and how its dialogues write them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml
from rapidfuzz import fuzz, process

from hf_dst.data.slots import domain_of
from hf_dst.data.state import DONTCARE
from hf_dst.text.mentions import MentionFinder, Words, words_of
from pipelines.multiwoz.turns import LabelledTurn, kind_of, pairs_in, text_of

OPEN_KINDS = ("name", "town", "food", "sight")
"""The kinds of slot whose values are copied from the text."""

_FEWEST_USES = 2  # a value that is labelled in fewer dialogues may be a label error
_ALIKE = 84  # the least similarity, out of 100, of a misspelling to its value
_EVERYDAY_PHRASES = ("ask", "the place", "place", "good luck")
"""Restaurants' and attractions' names that mostly mean something else in a text."""


class ValueMention(NamedTuple):
    """The span of a text that stands for a value."""

    start: int
    end: int
    value: str


class Values:
    """The open values in some dialogues' labels, with the other spellings that their text has.

    Args:
        dialogues: MultiWOZ's training dialogues.

    Attributes:
        groups: For each value, the domain of the place that it names, or else its slot's kind.
    """

    def __init__(self, dialogues: Sequence[list[LabelledTurn]]) -> None:
        uses = Counter(
            (value, group)
            for turns in dialogues
            for slot, value in pairs_in(turns)
            if (group := group_of(slot)) not in (None, "taxi") and value != DONTCARE
        )
        self.groups: dict[str, str] = {}
        for (value, group), count in uses.most_common():
            if count >= _FEWEST_USES:
                self.groups.setdefault(value, group)
        listed = yaml.load(Path(__file__).with_name("aliases.yaml").read_bytes(), yaml.CBaseLoader)
        # A listed alias wins over a label that is spelt like it.
        self._aliases = {value: value for value in self.groups}
        self._aliases |= {alias: v for v in self.groups for alias in listed.get(v, ())}
        self._meant = {
            words_of(alias.removeprefix("the ")): value
            for alias, value in self._aliases.items()
            if alias not in _EVERYDAY_PHRASES
        }
        for turns in dialogues:
            words = words_of(text_of(turns))
            for value in sorted({value for _, value in pairs_in(turns)} & self.groups.keys()):
                for spelling in _near_spellings(value.removeprefix("the "), words):
                    if " ".join(spelling) not in _EVERYDAY_PHRASES and len(value) > 3:
                        self._meant.setdefault(spelling, value)
        # TRADE's preprocessing writes "king's" as "king s".
        typed = {re.sub(r" s\b", "'s", " ".join(words)): v for words, v in self._meant.items()}
        self._meant |= {words_of(spelling): value for spelling, value in typed.items()}
        self._finder = MentionFinder(map(" ".join, self._meant))

    def aliases(self, slot: str) -> dict[str, str]:
        """A slot's `aliases`.

        A taxi can go to any hotel, restaurant or attraction, but to none by a one-word short form:
        Bloomsbury and Archway are parts of London too.
        """
        group, pairs = group_of(slot), sorted(self._aliases.items())
        if group != "taxi":
            return {alias: value for alias, value in pairs if self.groups[value] == group}
        places = ((a, v) for a, v in pairs if self.groups[v] not in OPEN_KINDS)
        return {alias: value for alias, value in places if alias == value or " " in alias}

    def mentions(self, text: str) -> Iterator[ValueMention]:
        """The values in a text, from left to right."""
        for start, end, words in self._finder.find(text):
            yield ValueMention(start, end, self._meant[words])


def group_of(slot: str) -> str | None:
    """A name slot's domain, or another open slot's kind: what its values can be swapped within."""
    kind = kind_of(slot)
    return domain_of(slot) if kind == "name" else kind if kind in OPEN_KINDS else None


def _near_spellings(value: str, words: Words) -> Iterator[Words]:
    """The runs of words that are the value with a typo, or with its spaces elsewhere."""
    size = len(value.split())
    sizes = range(max(1, size - 1), size + 2)
    runs = sorted({" ".join(words[at : at + n]) for n in sizes for at in range(len(words))})
    for run, *_ in process.extract(value, runs, scorer=fuzz.ratio, score_cutoff=_ALIKE):
        ends = [[text.split()[at] for text in (run, value)] for at in (0, -1)]
        if run.replace(" ", "") == value.replace(" ", "") or (
            len(run.split()) == size and all(fuzz.ratio(*pair) >= 70 for pair in ends)
        ):
            yield tuple(run.split())
