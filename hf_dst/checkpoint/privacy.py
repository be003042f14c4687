"""Screening a tracker's settings, so that they hold no private value of its training chats."""

from functools import cache

from hf_dst.checkpoint.bundled import bundled_schema
from hf_dst.config import TrackerConfig
from hf_dst.data.slots import Schema, Slot
from hf_dst.data.state import fold
from hf_dst.text.personal import is_personal, looks_personal


def screened_schema(schema: Schema, counted: bool = True) -> Schema:
    """A schema with each training value that may not be stored moved to `withheld_values`.

    Args:
        schema: The slots to screen. Their allowed `values` always stay.
        counted: Whether the training values were declared or recurred. If not, any of them may be
            one customer's, and only those stay that the bundled generator publishes anyway.

    Returns:
        The same slots in the same order.
    """

    def screened(slot: Slot) -> Slot:
        kept = tuple(value for value in slot.training_values if _may_store(value, slot, counted))
        withheld = tuple(value for value in slot.all_values if value not in kept)
        return slot.model_copy(update={"training_values": kept, "withheld_values": withheld})

    return Schema(slots=tuple(map(screened, schema.slots)))


def screened_settings(config: TrackerConfig) -> TrackerConfig:
    """A stored tracker's settings without the values that may be private.

    Args:
        config: The settings as they were loaded.

    Returns:
        Settings that fit the same weights. For a tracker that this release trained, and for the
        bundled ones, they equal the stored ones.
    """
    counted = not config.stores_all_labels
    schema, reranker = screened_schema(config.state_schema, counted), config.reranker
    if reranker:
        # A listed value's position is its output row in a fixed reader, so a blank takes its place.
        listed = {
            slot.name: tuple(value if _may_store(value, slot, counted) else "" for value in values)
            for slot in schema.slots
            if (values := reranker.listed_values.get(slot.name)) is not None
        }
        if reranker.kind != "fixed-reader":
            listed = {name: tuple(filter(None, values)) for name, values in listed.items()}
        reranker = reranker.replace(listed_values=listed)
    # A limited vocabulary is built from the training values, and could not write the withheld ones.
    limit = config.limit_vocabulary and not any(slot.withheld_values for slot in schema.slots)
    return config.replace(
        state_schema=schema, reranker=reranker, limit_vocabulary=limit, stores_all_labels=False
    )


def _may_store(value: str, slot: Slot, counted: bool) -> bool:
    published, folded = _published_values(), fold(value)
    if (slot.values and slot.allowed(value)) or folded in published.get(slot.name, ()):
        return True
    if counted:
        return not looks_personal(value)
    is_common = any(folded in values for values in published.values())
    return is_common and not is_personal(value, slot.name, slot.description)


@cache
def _published_values() -> dict[str, set[str]]:
    """The bundled generator's values by slot: a public corpus's days, times, foods and places."""
    slots = bundled_schema().slots
    return {slot.name: set(map(fold, (*slot.values, *slot.training_values))) for slot in slots}
