"""Counts, times and MultiWOZ's preprocessed text, written as people type them."""

import random
import re
from collections.abc import Container, Iterable

from hf_dst.text.values.words import TEENS, UNITS

_BELOW_20 = f"zero|{UNITS}|{TEENS}".split("|")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty")
_PAST_THE_HOUR = {15: "quarter past", 20: "twenty past", 30: "half past"}
# Each undoes a step of TRADE's preprocessing, with this probability.
_RETYPINGS = [
    (r" -(s|ly|er)\b", r"\1", 1),
    (r"\b(\w+) s\b", r"\1's", 0.9),
    (r" ([.,?!])", r"\1", 0.95),
    (r"\b(do|did) not\b", r"\1n't", 0.7),
    (r"\bdoes not\b", "doesn't", 0.7),
    (r"\bi am\b", "i'm", 0.5),
    (r"\bi would\b", "i'd", 0.5),
    (r"\bguest house\b", "guesthouse", 0.6),
    (r"(?<![\d:.])\b1\b(?![:.]\d)", "one", 0.8),
    (r"\b0(\d:\d\d)\b", r"\1", 0.3),
]
_TYPO = 0.25
_SMALL_NUMBER = re.compile(r"(?<![\d:.])\b[2-9]\b(?![:.]\d| ?[ap]m)")
_SENTENCE_START = re.compile(r"(?:^|[.?!] )[a-z]|\bi\b")


def count_in_words(count: int) -> str:
    """A number under 70 in words. A larger one stays in digits."""
    if count < 20:
        return _BELOW_20[count]
    if count >= 70:
        return str(count)
    return _TENS[count // 10 - 2] + (f"-{_BELOW_20[count % 10]}" if count % 10 else "")


def time_in_words(hour: int, minute: int, rng: random.Random) -> str:
    """One of the ways to say a time that leave no doubt about the half of the day."""
    shown, half = hour % 12 or 12, "am" if hour < 12 else "pm"
    in_words = count_in_words(shown)
    forms = [f"{shown}{mark}{minute:02}" for mark in "::."] if minute else [str(shown), in_words]
    if minute >= 10:
        forms.append(f"{in_words} {count_in_words(minute)}")
    if minute in _PAST_THE_HOUR:
        forms.append(f"{_PAST_THE_HOUR[minute]} {rng.choice((shown, in_words))}")
    if minute == 45 and shown < 11:
        forms.append(f"quarter to {count_in_words(shown + 1)}")
    form, endings = rng.choice(forms), [f" {half}", f" {half[0]}.m."]
    endings += [half, half] if form[-1].isdigit() else []
    if hour:
        part = "morning" if hour < 12 else "afternoon" if hour < 17 else "evening"
        endings.append(f" in the {part}")
    return form + rng.choice(endings)


def as_typed(text: str, names: Iterable[str], rng: random.Random) -> str:
    """Undo MultiWOZ's preprocessing, as one person or another would have typed the message.

    Args:
        text: A message in lower case, with spaces round its punctuation.
        names: Values that may get capitals.
        rng: The source of randomness.

    Returns:
        The message.
    """
    for pattern, replacement, probability in _RETYPINGS:
        if rng.random() < probability:
            text = re.sub(pattern, replacement, text)
    if rng.random() < 0.35:
        text = _SMALL_NUMBER.sub(lambda match: _BELOW_20[int(match[0])], text)
    for name in names if rng.random() < 0.7 else ():
        text = text.replace(name, name.title().replace("'S", "'s"))
    return _SENTENCE_START.sub(lambda m: m[0].upper(), text) if rng.random() < 0.85 else text


def with_typos(text: str, kept: Container[str], rng: random.Random) -> str:
    """Drop, double or swap a letter in about a quarter of the longer words that are not `kept`."""

    def mistyped(match: re.Match[str]) -> str:
        word = match[0]
        if word.lower() in kept or word.lower() in _BELOW_20 or rng.random() >= _TYPO:
            return word
        at = rng.randrange(1, len(word) - 1)
        start, letter, following, end = word[:at], word[at], word[at + 1], word[at + 2 :]
        return start + rng.choice((following, following + letter, letter * 2 + following)) + end

    return re.sub(r"[A-Za-z]{4,}", mistyped, text)
