"""MultiWOZ's slots, which each release and scorer spells in its own way."""

import re
from collections.abc import Iterable
from functools import lru_cache

from hf_dst.dialogue import Dialogue
from hf_dst.errors import InputError

_INFORMED = {
    "attraction": ("area", "name", "type"),
    "hotel": ("area", "internet", "name", "parking", "pricerange", "stars", "type"),
    "restaurant": ("area", "food", "name", "pricerange"),
    "taxi": ("arriveby", "departure", "destination", "leaveat"),
    "train": ("arriveby", "day", "departure", "destination", "leaveat"),
}
_BOOKED = {
    "hotel": ("day", "people", "stay"),
    "restaurant": ("day", "people", "time"),
    "train": ("people",),
}
_SHORT = {"arrive": "arriveby", "leave": "leaveat", "price": "pricerange"}

RARE_DOMAINS = ("bus", "hospital", "police")
THIRTY_SLOTS = frozenset(
    [f"{domain}-{slot}" for domain, slots in _INFORMED.items() for slot in slots]
    + [f"{domain}-book {slot}" for domain, slots in _BOOKED.items() for slot in slots]
)
"""The slots that papers score."""

_NAME = re.compile(rf"({'|'.join([*_INFORMED, *RARE_DOMAINS])})(?:semi|book)?(.+)")


@lru_cache(maxsize=4096)
def standard_name(name: str) -> str | None:
    """`hotel-book day` for `hotel-day` or `Hotel_bookDay`; None outside MultiWOZ's domains."""
    match = _NAME.fullmatch(re.sub(r"[\W_]", "", name.casefold()))
    if match is None:
        return None
    domain, slot = match[1], _SHORT.get(match[2], match[2])
    return f"{domain}-book {slot}" if slot in _BOOKED.get(domain, ()) else f"{domain}-{slot}"


def require_multiwoz(dialogues: Iterable[Dialogue], protocol: str) -> None:
    """MultiWOZ's rules would ignore or blur another corpus's slots, and flatter the score."""
    slots = {slot for dialogue in dialogues for label in dialogue.labels for slot in label or ()}
    known = {slot for slot in slots if standard_name(slot) in THIRTY_SLOTS}
    foreign = [slot for slot in slots if standard_name(slot) is None]
    if foreign or (slots and not known):
        raise InputError(
            f"Protocol {protocol!r} is for MultiWOZ, and the gold's slot "
            f"{min(foreign or slots)!r} is not among those it scores. Use protocol 'exact'."
        )
