"""One spelling for each time and weekday, for a slot that asks for it with `standardise`."""

import re
from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from hf_dst.text.values.times import read_time
from hf_dst.text.values.words import TEENS, TENS, UNITS

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_WEEKDAY = re.compile(r"(?:on )?([a-z]{3,11})\.?")
_SHORT_WEEKDAY = re.compile(r"mon|tues?|weds?|thur?s?|fri|sat|sun")
_HOUR = rf"(?:\d+|{TEENS}|{TENS}|{UNITS}|noon|midday|midnight)"
# A quick test that rules out nearly all of a message's spans, before the slow `read_time`.
_LIKE_A_TIME = re.compile(
    rf"(?:(?:half|(?:a )?quarter|{_HOUR}(?:[ -]five)?(?: min\w*)?) (?:(?:past|after|to|till?) )?)?"
    rf"{_HOUR}(?:[ :.h-]?(?:oh? )?{_HOUR}(?:[ -](?:{UNITS}))?)?"
    r"(?: ?(?:o['’]? ?clock|h|hrs?|hours|-?ish))?(?: ?[ap]\.? ?m\.?|p)?"
    r"(?: (?:in the |this |at )?(?:morning|afternoon|evening|night|tonight))?"
)
_LONGEST_TIME = 48  # characters
_ON_THE_24_HOUR_CLOCK = re.compile(r"(?:0\d|1[3-9]|2[0-4]):[0-5]\d")
_MINUTES_TO = re.compile(r"^(five|ten|5|10) (?=to |till? )")
_ANY_DAY = datetime(2000, 1, 1)

_PARTS_OF_THE_DAY = {
    r"(?<!good )morning|(?<!and )(?<!& )bre[ak]k(?:fast|ie)|dawn|early (?:train|flight)": range(
        2, 14
    ),
    r"lunch(?:time)?|brunch": range(9, 21),
    r"(?<!good )afternoon|arvo|matinee": range(12, 24),
    r"(?<!good )evening|after work": range(12, 24),
    r"dinner|supper": range(11, 23),
    r"toni(?:ght|te)|(?:at|late|tomorrow|[a-z]+day) night": range(16, 28),
}
"""Words that settle the half of the day, each with the twelve hours that it makes likely."""
_CUE = re.compile("|".join(rf"(?<![a-z])({words})\b" for words in _PARTS_OF_THE_DAY))
_AM_OR_PM = re.compile(r"\d ?([ap])m\b")
_MEAL = re.compile(r"restaurant|table|dining|meal")
_MEAL_HOURS, _WAKING_HOURS = range(10, 22), range(7, 19)
_HOURS_NEAR = {"a": range(2, 14), "p": range(10, 22)}


def standard_weekday(text: str) -> str | None:
    """The weekday that a lower-case text is a name, a short form or a typo of; otherwise None."""
    if not (match := _WEEKDAY.fullmatch(text)):
        return None
    word = match[1]
    if _SHORT_WEEKDAY.fullmatch(word):
        return next(day for day in WEEKDAYS if day[:3] == word[:3])
    alike = [day for day in WEEKDAYS if day[0] == word[0]]
    slips = 0 if word in ("today", "someday", "money") else 1 if len(word) < 7 else 2
    found = process.extractOne(word, alike, scorer=OSA.distance, score_cutoff=slips)
    return found[0] if found else None


def likely_hours(messages: Iterable[str], slot_words: str) -> range | None:
    """The twelve hours in which a time such as `half seven` is taken to lie.

    Args:
        messages: What the user has said, newest first.
        slot_words: The slot's name in words.

    Returns:
        Those of the last part of the day that was spoken of, or else mealtimes for a table. None
        if nothing tells.
    """
    for age, message in enumerate(messages):
        if cues := list(_CUE.finditer(message.lower())):
            return list(_PARTS_OF_THE_DAY.values())[(cues[-1].lastindex or 1) - 1]
        # An earlier `7pm` tells about `make it 8`. In one message, they are two different times.
        if age and (halves := _AM_OR_PM.findall(message.lower())):
            return _HOURS_NEAR[halves[-1]]
    return _MEAL_HOURS if _MEAL.search(slot_words) else None


def standard_time(text: str, hours: range | None) -> str | None:
    """A time of day as HH:MM.

    Args:
        text: In lower case, such as `7pm` or `quarter to eight`.
        hours: From `likely_hours`, for a time that does not state its half of the day. With None,
            `3:30` is read on the 24-hour clock, and `half three` as in the daytime.

    Returns:
        None if the text is no time.
    """
    if len(text) > _LONGEST_TIME or not _LIKE_A_TIME.fullmatch(text):
        return None
    return text if _ON_THE_24_HOUR_CLOCK.fullmatch(text) else _clock(text, hours)


@lru_cache(maxsize=1024)
def _clock(text: str, hours: range | None) -> str | None:
    text = re.sub(r"[ -]?ish\b", "", _MINUTES_TO.sub(r"\1 minutes ", text))
    text = re.sub(r"(?<=\d)p$", "pm", text)
    halves = [time for half in ("am", "pm") if (time := read_time(f"{text} {half}", _ANY_DAY))]
    if len(halves) == 2 and not text.startswith("0"):
        if hours is None:
            hours = range(1, 13) if re.fullmatch(r"\d\d?:\d\d", text) else _WAKING_HOURS
        return f"{min(halves, key=lambda time: (time.hour - hours.start) % 24):%H:%M}"
    stated = read_time(text, _ANY_DAY)
    return f"{stated:%H:%M}" if stated else None
