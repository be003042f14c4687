"""MultiWOZ's slots, as the bundled tracker declares them."""

from typing import Any

from hf_dst.data.slots import Schema, Slot
from hf_dst.schema import read_schema
from pipelines.multiwoz.turns import kind_of
from pipelines.multiwoz.values import Values

AREAS = ("centre", "north", "east", "south", "west")
_DECLARED: dict[str, dict[str, Any]] = {
    "area": {"values": AREAS},
    "pricerange": {"values": ("cheap", "moderate", "expensive")},
    "hotel type": {"values": ("hotel", "guest house")},
    "internet": {"values": ("yes", "no")},
    "parking": {"values": ("yes", "no")},
    "day": {"type": "date", "standardise": True},
    "time": {"type": "time", "standardise": True},
    **{kind: {"type": "number", "standardise": True} for kind in ("people", "stay", "stars")},
}
_REFERRED_KINDS = {
    "attraction": ("area",),
    "hotel": ("area", "pricerange", "day", "people"),
    "restaurant": ("area", "pricerange", "day", "people"),
    "train": ("day", "people"),
}
_REFERRED_BY_A_TAXI = ("attraction-name", "hotel-name", "restaurant-name", "restaurant-book time")


def schema(values: Values) -> Schema:
    """The 30 slots, with their types, allowed values and aliases."""
    slots = (
        Slot(name=name, aliases=values.aliases(name), **_DECLARED.get(kind_of(name), {}))
        for name in read_schema("multiwoz").names
    )
    return Schema(slots=tuple(slots))


def referred_slots() -> dict[str, list[str]]:
    """For each domain, the slots that "the same day" or "from the hotel" may refer to there."""
    names = read_schema("multiwoz").names
    by_kind = {
        domain: [name for name in names if kind_of(name) in kinds]
        for domain, kinds in _REFERRED_KINDS.items()
    }
    return by_kind | {"taxi": list(_REFERRED_BY_A_TAXI)}
