"""Whether a value fits its slot. Every proposer's values pass through here."""

from hf_dst.data.aliases import Aliases
from hf_dst.data.known_values import KnownValues
from hf_dst.data.slots import Slot
from hf_dst.data.state import DONTCARE, fold
from hf_dst.text.values.resolving import could_be_of_type


def fitted(slot: Slot, value: str) -> str | None:
    """Check a proposed value against all that its slot declares.

    Args:
        slot: The slot.
        value: The text that a proposer gave for it.

    Returns:
        The value in the schema's spelling, or None if the slot cannot take it. A list keeps the
        items that fit.
    """
    items = (_fitted_item(slot, item) for item in slot.split(value))
    return slot.join(filter(None, items)) or None


def _fitted_item(slot: Slot, value: str) -> str | None:
    """The check of one item of a list, or of any other slot's whole value."""
    value = _unaliased(slot, value)
    if not could_be_of_type(slot, value):
        return None
    return slot.allowed(_respelt(slot, value))


def _unaliased(slot: Slot, value: str) -> str:
    """An alias's value. One that the slot itself lists is never taken for a typo of another."""
    meant = Aliases.of(slot.aliases).respelt(value)
    if meant == value or fold(value) == DONTCARE or (slot.values and slot.allowed(value)):
        return value
    is_known = fold(value) in map(fold, KnownValues.of(slot.known_values).alike(value))
    return value if is_known else meant


def _respelt(slot: Slot, value: str) -> str:
    return value if fold(value) == DONTCARE else KnownValues.of(slot.known_values).respelt(value)
