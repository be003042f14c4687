"""The whole number that a phrase states or implies, such as 3 for "me and my two sons".

A small model finds such a phrase well enough, but it cannot add.
"""

import re

from hf_dst.text.values.standard import WEEKDAYS, standard_weekday
from hf_dst.text.values.words import CARDINAL, TEENS, TENS, UNITS, cardinals_as_digits

_NUMBER = rf"(?:\d{{1,3}}|(?:zero|(?:{TENS})(?:[ -](?:{UNITS}))?|{TEENS}|{UNITS})\b)"
_NOUN = r"(?:(?:other|little|best|small|young|grown)[ -])?[a-z]++(?:[ -]in[ -]law)?"
_MEMBER = rf"(?:(?:my|our|the|his|her|their|an?) )?(?:{_NUMBER}(?: ?{_NOUN})?|{_NOUN})"
_AND = r",? (?:and|n|plus|with) |, | ?[&+] ?|(?<=adult) (?=\d)|(?<=adults) (?=\d)"
_MORE = rf"(?:{_NUMBER}|an?) (?:more|extra)|another(?: {_NUMBER})?|(?:plus|add) {_NUMBER}"
_LEFT = r"less|fewer|dropped|pulled|cancell?ed|can['’]?t|cannot"
_FEWER = rf"(?:{_NUMBER}|an?)(?: [a-z]++){{0,4}} (?:{_LEFT})|(?:minus|drop|remove) {_NUMBER}"
_DAY = r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*+"
_UNITS = {"dozen": 12, "couple": 2, "pair": 2, "week": 7, "wk": 7, "fortnight": 14}
_COUNT = re.compile(
    rf"(?P<plain>\d{{1,9}}|zero|{CARDINAL.pattern})|(?P<more>{_MORE})|(?P<fewer>{_FEWER})"
    rf"|(?:(?:{_NUMBER}|half a|a) ?)?(?P<unit>{'|'.join(_UNITS)})s?"
    rf"|(?P<first>{_DAY})(?: (?:to|till?|until|through(?: to)?) | ?- ?)(?P<last>{_DAY})"
    rf"|(?P<party>{_MEMBER}(?:(?:{_AND}){_MEMBER}){{1,4}})"
)
_LONGEST = 80  # characters
_SPEAKER = ("me", "myself", "i")
_TWO_PEOPLE = re.compile(r"\b(?:(?:grand)?parents|twins|folks|in-laws|couples?)$")
_SEVERAL_PEOPLE = re.compile(r"(?:(?<![su])s|children|family|team|group|people)$")


def standard_count(text: str, held: str | None = None) -> str | None:
    """The count that a phrase gives, in digits.

    Args:
        text: In lower case, such as `twenty-five`, `two weeks`, `2 adults and a child`, or
            `friday to monday`, which is 3 nights.
        held: The count so far, which `one more` and `two dropped out` start from.

    Returns:
        None if the text is no such phrase.
    """
    if len(text) > _LONGEST or not (match := _COUNT.fullmatch(text)):
        return None
    if match["first"]:
        first, last = standard_weekday(match["first"]), standard_weekday(match["last"])
        nights = first and last and (WEEKDAYS.index(last) - WEEKDAYS.index(first)) % 7
        return str(nights) if nights else None
    text = cardinals_as_digits(text).replace("zero", "0")
    if match["party"]:
        return _party_size(re.split(_AND, text))
    count = _number_in(text)
    if match["unit"]:
        return str(_UNITS[match["unit"]] * count // (2 if text.startswith("half") else 1))
    if match["plain"]:
        return str(count) if text.isdecimal() else None
    if not (held and held.isdecimal() and len(held) <= 3):
        return None
    changed = int(held) + (count if match["more"] else -count)
    return str(changed) if changed > 0 else None


def changes_a_count(text: str) -> bool:
    """Whether a lower-case text has a phrase such as `one more` or `two dropped out`."""
    return re.search(rf"\b(?:{_MORE}|{_FEWER})\b", text) is not None


def _number_in(text: str) -> int:
    """The first number in a text, or 1 if it has none, as in "an extra" or "my wife"."""
    found = re.search(r"\d+", text)
    return int(found[0]) if found else 1


def _party_size(members: list[str]) -> str | None:
    """None unless the speaker or a number is among the members, and each one's size is clear."""
    counted = [any(map(str.isdecimal, member)) for member in members]
    if not any(counted) and not any(member in _SPEAKER for member in members):
        return None
    total = 0
    for member, has_number in zip(members, counted, strict=True):
        is_two = _TWO_PEOPLE.search(member) and (not has_number or "couple" in member)
        if not (has_number or is_two) and _SEVERAL_PEOPLE.search(member):
            return None
        total += _number_in(member) * (2 if is_two else 1)
    return str(total)
