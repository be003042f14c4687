"""Reading a date.

No library is used for it, as they guess: dateparser takes `2027-13-04` for 13 April and `next week`
for one day, and ignores a weekday that contradicts the date.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from hf_dst.config import DateOrder
from hf_dst.text.values.words import MONTH, NUMBER_WORD, cardinals_as_digits, without_fillers

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thur?s?|fri|sat|sun)\b"
_TOMORROW = r"\b(?:tomm?orr?ow|tmrw?|tmw)\b"
_CLOCK = r"(?:at )?(?:\d\d?(?:[:.]\d\d)? ?[ap]\.?m|\d\d?:\d\d|noon)|at \d\d?"
_REWRITES = [
    (r"(?<=[a-z])\.|,|\b(?:the|of)\b", " "),
    (r"\s+", " "),
    (r"^ | $", ""),
    (rf" (?:{_CLOCK})$|(?<=\d)[t ]\d\d:\d\d(?::\d\d)?$", ""),
    (r"^(?:tonight|this (?:morning|afternoon|evening))$", "today"),
    (r"^last night$", "yesterday"),
    (r" (?:in )?(?:morning|afternoon|evening|night)$", ""),
    (_TOMORROW, "tomorrow"),
    (r"^day (?=after|before)", "1 day "),
    (r"\ba (?=day|week|fortnight)", "1 "),
    (r"^in (\d+ [a-z]+)(?:'?s? time| from now)?$", r"\1 from today"),
    (r" from now$", " from today"),
    (r" ago$", " before today"),
    (rf"^(?:({_WEEKDAY}) next week|next week (?:on )?({_WEEKDAY}))$", r"next \1\2"),
]
_DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_HOLIDAYS = {
    "christmas eve": "24 december",
    "christmas day": "25 december",
    "new years eve": "31 december",
    "new years day": "1 january",
    "valentines day": "14 february",
}
_OFFSET = re.compile(r"(\d{1,3}) (day|week|fortnight)s? (from|after|on|before) (.+)")
_RELATIVE_WEEKDAY = re.compile(rf"(?:(this|(?:this )?coming|next|last) )?({_WEEKDAY})")
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?:[ /-](?P<year>[12]\d{3}))?"
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NAMED_MONTH = [
    re.compile(rf"{_DAY}[ /-]?(?P<month>{MONTH}){_YEAR}"),
    re.compile(rf"(?P<month>{MONTH})[ /-]?{_DAY}{_YEAR}"),
]
_YEARS_AHEAD = 9
"""How many years are searched for a date with no year. 29 February can be eight years away."""
DATE_HINT = re.compile(
    rf"\d|{_TOMORROW}|\b(?:{NUMBER_WORD}|{_WEEKDAY}|{MONTH}|\w*(?:day|night|noon|time|ever)"
    r"|week\w*|month|year|morning|evening|eve|now|soon|asap|later|earliest|spring|summer|autumn"
    r"|fall|winter|christmas|xmas|easter|halloween|thanksgiving|valentine|anniversary|first|second"
    r"|third|\w+(?:[fnx]|ur|eigh|ie)th)s?\b"
)
"""Finds a sign that a text is about a date, even a vague one."""


def read_date(text: str, today: date, order: DateOrder | None = None) -> date | None:
    """The one day that a text states.

    Args:
        text: Such as `tomorrow`, `next Tuesday`, `3 March` or `2027-03-04`.
        today: What relative dates count from. A date with no year is the next one from this day.
        order: How to read `03/04`. With None, it is not read.

    Returns:
        None for a period, a bound, a date that does not exist, or anything else.
    """
    from text_to_num import alpha2digit

    text = without_fillers(text)
    if not text.isascii():
        return None
    text = cardinals_as_digits(alpha2digit(text, "en", threshold=0))  # `third` becomes `3rd`
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    try:
        if not (offset := _OFFSET.fullmatch(text)):
            return _day(text, today, order)
        count, unit, direction, start = offset.groups()
        days = int(count) * _DAYS_IN[unit] * (-1 if direction == "before" else 1)
        found = _day(start, today, order)
        return found + timedelta(days) if found else None
    except OverflowError:  # `today` is at an end of the calendar
        return None


def _day(text: str, today: date, order: DateOrder | None) -> date | None:
    if text in _DAYS_FROM_TODAY:
        return today + timedelta(_DAYS_FROM_TODAY[text])
    if relative := _RELATIVE_WEEKDAY.fullmatch(text):
        return _weekday(relative[1], _WEEKDAYS.index(relative[2][:3]), today)
    if named := re.fullmatch(rf"(?:this |next )?({_WEEKDAY}) (.+)", text):
        found = _calendar_date(named[2], today, order)
        return found if found and _WEEKDAYS[found.weekday()] == named[1][:3] else None
    return _calendar_date(_HOLIDAYS.get(text.replace("'", ""), text), today, order)


def _weekday(which: str | None, weekday: int, today: date) -> date | None:
    days = weekday - today.weekday()
    if which == "next":  # in next week, which starts on Monday
        return today + timedelta(days + 7)
    if which == "last":
        return today - timedelta(-days % 7 or 7)
    # Said on a Friday, `Friday` may be today or a week away.
    return today + timedelta(days % 7) if days else None


def _calendar_date(text: str, today: date, order: DateOrder | None) -> date | None:
    if iso := re.fullmatch(r"(\d{4})([/.-])(\d\d?)\2(\d\d?)", text):
        return _dated(int(iso[4]), int(iso[3]), iso[1], today)
    if digits := re.fullmatch(r"(\d\d?)([/.-])(\d\d?)(?:\2(\d\d|\d{4}))?", text):
        first, second = int(digits[1]), int(digits[3])
        # Without a year, `12-15` may be a range of days.
        if digits[2] == "-" and not digits[4] and first < second:
            return None
        if order is None and first != second and max(first, second) <= 12:
            return None
        day_first = order == "day-first" if order else first > 12
        day, month = (first, second) if day_first else (second, first)
        return _dated(day, month, digits[4], today)
    if ordinal := re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)", text):
        upcoming = (today + timedelta(days) for days in range(62))
        return next((found for found in upcoming if found.day == int(ordinal[1])), None)
    if named := next(filter(None, (form.fullmatch(text) for form in _NAMED_MONTH)), None):
        month = _MONTHS.index(named["month"][:3]) + 1
        return _dated(int(named["day"]), month, named["year"], today)
    return None


def _dated(day: int, month: int, year: str | None, today: date) -> date | None:
    """The date in the given year or, with no year, the first one from today on."""
    if year is None:
        years = range(today.year, today.year + _YEARS_AHEAD)
        return next((found for found in _existing(day, month, years) if found >= today), None)
    # A two-digit year is read only if it is near: `85` may be 1985, as in a date of birth.
    years = range(today.year - _YEARS_AHEAD, today.year + _YEARS_AHEAD + 1)
    meant = [int(year)] if len(year) == 4 else [y for y in years if y % 100 == int(year)]
    return next(_existing(day, month, meant), None)


def _existing(day: int, month: int, years: range | list[int]) -> Iterator[date]:
    for year in years:
        with suppress(ValueError):
            yield date(year, month, day)
