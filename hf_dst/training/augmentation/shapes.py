"""Invents values by their type and shape: dates, codes, e-mail addresses and names."""

import calendar
import random
import re
import string

from hf_dst.data.dialogue import Dialogue
from hf_dst.data.slots import Schema, Slot
from hf_dst.data.state import DONTCARE
from hf_dst.text.mentions import MentionFinder, Words, uses, words_of
from hf_dst.text.values.words import MONTH
from hf_dst.training.augmentation.substitution import rewritten

_NAMED_DATE = re.compile(rf"(?=.*\d).*\b(?:{MONTH})\b", re.IGNORECASE)
_DATE_SPELLINGS = """{day} {month}|{month} {day}|{ordinal} {month}|{month} {ordinal}|{day} {short}
    |{ordinal} of {month}|{short} {day}|{short} {ordinal}|{ordinal} {short}|{day} {month} {year}
    |{month} {day}, {year}|{weekday} {ordinal} {month}|{weekday}, {month} {day}|{day}/{number}
    |{number}/{day}|{day:02}/{number:02}/{year}|{year}-{number:02}-{day:02}|{day}.{number}.{year}"""
_DIGITS_IN_A_CODE = 4
"""A value with fewer is more likely a size or a count, which other words may refer to."""


def with_invented_values(
    dialogue: Dialogue, schema: Schema, rate: float, rng: random.Random
) -> Dialogue:
    """Replace values in a dialogue's messages and labels alike, so that none is learnt by heart.

    Args:
        dialogue: A labelled dialogue.
        schema: Its slots. A slot's `training_values`, such as names, are recombined word by word.
        rate: The probability that a value is replaced, if it has a shape that can be imitated.
        rng: The source of randomness.

    Returns:
        A copy with the new values.
    """
    labelled = (v for label in dialogue.labels if label for vs in label.values() for v in vs)
    finder = MentionFinder(labelled)
    said = {found.words for m in dialogue.messages for found in finder.find(m.content)}
    used = [(schema.slot(use.slot), use.value) for use in uses(dialogue, finder)]
    fixed = {words_of(value) for slot, value in used if slot.values or value == DONTCARE}
    new: dict[Words, tuple[str, str]] = {}
    for slot, value in used:
        if words_of(value) in said - fixed and rng.random() < rate:
            invented = _like(slot, value, rng)
            if invented and slot.allowed(invented) and words_of(invented) not in said:
                new[words_of(value)] = value, invented.lower() if value.islower() else invented
    return rewritten(dialogue, finder, new)


def _like(slot: Slot, value: str, rng: random.Random) -> str | None:
    digits = sum(map(str.isdigit, value))
    if _NAMED_DATE.match(value) or (slot.type == "date" and digits > 2):
        return _date(rng)
    if "@" in value[1:]:
        return _address_like(value, rng)
    if digits >= _DIGITS_IN_A_CODE and slot.type in ("text", "list") and ":" not in value:
        return re.sub(r"\d|(?<![a-z])[A-Z](?![a-z])", lambda c: _character_like(c[0], rng), value)
    if slot.training_values:
        drawn = (rng.choice(slot.training_values).split() for _ in value.split())
        return " ".join(words[-1 if at else 0] for at, words in enumerate(drawn))
    return None


def _date(rng: random.Random) -> str:
    day, number = rng.randint(1, 28), rng.randint(1, 12)
    ending = "th" if day in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    return (rng.choice(_DATE_SPELLINGS.split("|")).strip()).format(
        day=day,
        ordinal=f"{day}{ending}",
        number=number,
        month=calendar.month_name[number],
        short=calendar.month_abbr[number],
        weekday=rng.choice([*calendar.day_name, *calendar.day_abbr]),
        year=rng.randint(2020, 2035),
    )


def _address_like(address: str, rng: random.Random) -> str:
    """Keep an e-mail address's punctuation and ending, and make up its words."""

    def word(_: object) -> str:
        syllables = range(rng.randint(1, 3))
        return "".join(rng.choice("bdfghjklmnprstvwz") + rng.choice("aeiouy") for _ in syllables)

    own, _, host = address.partition("@")
    return f"{re.sub('[A-Za-z]+', word, own)}@{re.sub('^[A-Za-z]+', word, host)}"


def _character_like(character: str, rng: random.Random) -> str:
    return rng.choice(string.digits if character.isdigit() else string.ascii_uppercase)
