"""Values that no training dialogue has, made from a tokenizer's vocabulary."""

import random
import re

from transformers import PreTrainedTokenizerBase

_WORD_START = ("▁", "Ġ")
_LINKING_WORDS = 25
_COMMON_WORDS = 4000
_NUMBERED = 0.06
"""Probability that an invented phrase starts or ends with a number."""


class ValueInventor:
    """Makes up values from a vocabulary's words, such as names that no dialogue has.

    A vocabulary lists common words first, so its first few are taken as linking words ("of").

    Args:
        tokenizer: A SentencePiece, WordPiece or byte-level BPE tokenizer.
        plain_share: The share of names that have only everyday words, as "get out" has.
    """

    def __init__(self, tokenizer: PreTrainedTokenizerBase, plain_share: float = 0) -> None:
        self._plain_share = plain_share
        ids = tokenizer.get_vocab()
        tokens = sorted(ids, key=ids.__getitem__)
        if any(token.startswith("##") and _is_plain(token[2:]) for token in tokens):
            # WordPiece marks the tokens within a word, and the others mark its start.
            tokens = [t[2:] if t.startswith("##") else _WORD_START[0] + t for t in tokens]
        words = [t[1:] for t in tokens if t.startswith(_WORD_START) and _is_plain(t[1:])]
        lower = [word for word in words if word.islower() and len(word) > 1]
        self._linking = lower[:_LINKING_WORDS] or ["of"]
        self._everyday = [*lower[:1], "a", *lower[1:_COMMON_WORDS]]  # T5 has no token for it
        self._content = [word for word in lower[_LINKING_WORDS:] if len(word) > 2] or self._linking
        self._names = [w.lower() for w in words if w.istitle() and len(w) > 2] or self._content
        pieces = [t for t in tokens if _is_plain(t) and t.islower() and len(t) <= 3]
        self._pieces = pieces or self._content

    def like(self, value: str, rng: random.Random) -> str:
        """Invent a value of the same kind and letter case as another.

        Args:
            value: The value to imitate. In a number or a time, only the digits are replaced.
            rng: The source of randomness.

        Returns:
            The new value.
        """
        words = value.split()
        if re.search(r"\d", value) and sum(word.isalpha() for word in words) <= 1:
            return re.sub(r"\d{1,9}", lambda number: _number_like(number[0], rng), value)
        if (kind := rng.random()) < self._plain_share:
            invented = self._plain_phrase(rng)
        else:
            invented = self._on_pattern(words, rng) if kind < 0.5 else self._phrase(rng)
        if value.islower():
            return " ".join(invented).lower()
        if value.isupper():
            return " ".join(invented).upper()
        return " ".join(
            word if at and word in self._linking else word.capitalize()
            for at, word in enumerate(invented)
        )

    def _on_pattern(self, words: list[str], rng: random.Random) -> list[str]:
        """Keep the value's linking words and punctuation, and replace its other words."""
        return [
            word.lower()
            if word.lower() in self._linking or len(word) == 1 or not word.isalpha()
            else self.word(rng)
            for word in words
        ]

    def _phrase(self, rng: random.Random) -> list[str]:
        """Invent a name. A longer one has more everyday words, as in "there will be blood"."""
        (size,) = rng.choices(range(1, 7), weights=(6, 7, 5, 3, 2, 1))
        everyday = min(0.15 * (size - 1), 0.6)
        phrase = [
            self._everyday_word(rng) if rng.random() < share else self.word(rng)
            for share in [everyday] * (size - 1) + [everyday / 4]
        ]
        if size > 1 and rng.random() < _NUMBERED:
            phrase[rng.choice((0, -1))] = str(rng.randint(2, 30))
        return phrase

    def _plain_phrase(self, rng: random.Random) -> list[str]:
        """Invent a name that no rare word gives away, so that only its context shows it."""
        (size,) = rng.choices(range(2, 7), weights=(4, 4, 3, 2, 1))
        return [self._everyday_word(rng) for _ in range(size)]

    def _everyday_word(self, rng: random.Random) -> str:
        """Draw a word about as often as it occurs in running text, by Zipf's law."""
        return self._everyday[int(len(self._everyday) ** rng.random()) - 1]

    def word(self, rng: random.Random) -> str:
        """Draw a content word, a name, or a made-up word of a few word pieces."""
        kind = rng.random()
        if kind < 0.35:
            return rng.choice(self._content[:_COMMON_WORDS])
        if kind < 0.5:
            return rng.choice(self._content)
        if kind < 0.8:
            return rng.choice(self._names)
        return "".join(rng.choices(self._pieces, k=rng.randint(2, 3)))


def _is_plain(text: str) -> bool:
    return text.isascii() and text.isalpha()


def _number_like(digits: str, rng: random.Random) -> str:
    """Draw a number of as many digits, and if it has several no larger, so hours stay valid."""
    lowest = 0 if digits.startswith("0") else 10 ** (len(digits) - 1)
    return str(rng.randint(lowest, max(9, int(digits)))).zfill(len(digits))
