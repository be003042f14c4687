"""What a reader needs to know about a user's labels that their schema does not say."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean

from hf_dst.data.aliases import Aliases
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.slots import Schema, Slot
from hf_dst.data.state import DONTCARE, fold
from hf_dst.models.reader.options import COUNTS
from hf_dst.models.reader.slots import MOST_SHOWN_VALUES, truth_values
from hf_dst.schema import infer_schema
from hf_dst.text.mentions import MentionFinder, uses
from hf_dst.text.values.counts import standard_count
from hf_dst.text.values.resolving import could_be_of_type
from hf_dst.text.values.standard import standard_time, standard_weekday

_MISFITS = 0.1
_STANDARD_SPELLINGS: dict[str, Callable[[str], str | None]] = {
    "number": standard_count,
    "date": lambda text: standard_weekday(text) or text,
    "time": lambda text: standard_time(text, None),
}


def listed_values(dialogues: Sequence[Dialogue], schema: Schema) -> dict[str, tuple[str, ...]]:
    """Find the values that the reader has no option for, unless they are listed in its input.

    A checkpoint stores them, so only the schema's training values are listed.

    Args:
        dialogues: The training dialogues.
        schema: The tracker's slots.

    Returns:
        For each slot, the commonest values that are labelled without having been said. A slot
        with allowed or known values needs none, and `dontcare` is an option of every slot.
    """
    finder = MentionFinder(
        value for slot in infer_schema(dialogues).slots for value in slot.all_values
    )
    storable = {
        (slot.name, fold(value))
        for slot in schema.slots
        if not (slot.values or slot.known_values or slot.standardise or truth_values(slot))
        for value in slot.training_values
        if fold(value) != DONTCARE
    }
    unsaid: dict[str, Counter[str]] = {}
    for dialogue in dialogues:
        for use in uses(dialogue, finder):
            if not use.copied and (use.slot, fold(use.value)) in storable:
                unsaid.setdefault(use.slot, Counter())[fold(use.value)] += 1
    return {
        slot: tuple(value for value, _ in counts.most_common(MOST_SHOWN_VALUES))
        for slot, counts in unsaid.items()
    }


def as_labelled(schema: Schema) -> Schema:
    """The schema, with each slot declared so that a reader can give the slot's labels.

    Args:
        schema: The slots, with their labels; see `infer_schema`.

    Returns:
        A slot whose labels are yes and no allows only those, so it is read as a question. One
        whose labels often fail its type's check, which knows English words only, goes unchecked.
    """

    def declared(slot: Slot) -> Slot:
        labelled = set(map(fold, slot.all_values)) - {DONTCARE}
        if labelled and not slot.values and slot.type in ("text", "boolean"):
            for pair in (("yes", "no"), ("true", "false")):
                if labelled == set(pair) or (slot.type == "boolean" and labelled < set(pair)):
                    return slot.model_copy(update={"values": pair})
        if sum(not could_be_of_type(slot, v) for v in labelled) > _MISFITS * len(labelled):
            return slot.model_copy(update={"check_type": False})
        return slot

    return Schema(slots=tuple(map(declared, schema.slots)))


def as_spelt(schema: Schema) -> Schema:
    """The schema, without the `aliases` and the `standardise` that would respell its labels.

    A tracker's slots may come with them, and its new chats may follow another convention.
    """

    def declared(slot: Slot) -> Slot:
        labelled = set(map(fold, slot.all_values)) - {DONTCARE}
        respelt = Aliases.of(slot.aliases).respelt
        misleading = {respelt(value) for value in labelled if respelt(value) != value}
        aliases = {alias: value for alias, value in slot.aliases.items() if value not in misleading}
        standard = _STANDARD_SPELLINGS.get(slot.type, str)
        misfits = sum(standard(value) != value for value in labelled)
        agrees = slot.standardise and misfits <= _MISFITS * len(labelled)
        return slot.model_copy(update={"aliases": Aliases(aliases), "standardise": agrees})

    return Schema(slots=tuple(map(declared, schema.slots)))


def learnable_share(dialogues: Sequence[Dialogue], schema: Schema) -> float:
    """The share of the newly labelled values that a reader has an option for, and an example of.

    Args:
        dialogues: The training dialogues.
        schema: Their slots, with their labels.

    Returns:
        The share. A turn that follows one without a label makes no example.
    """
    schema = as_spelt(as_labelled(schema))
    slots, listed = {slot.name: slot for slot in schema.slots}, listed_values(dialogues, schema)
    known = {s.name: set(map(fold, (*s.known_values, *s.aliases.values()))) for s in schema.slots}

    def has_option(slot: Slot, value: str, said: str) -> bool:
        is_count = slot.type == "number" and value in COUNTS
        is_offered = value == DONTCARE or is_count or value in listed.get(slot.name, ())
        is_known = slot.standardise or value in known[slot.name]
        return bool(slot.values or truth_values(slot)) or is_offered or is_known or value in said

    learnable = []
    for dialogue in dialogues:
        said = fold(" ".join(message.content for message in dialogue.messages))
        for before, label in pairwise([{}, *dialogue.labels]):
            learnable += [
                before is not None and any(has_option(slots[name], fold(v), said) for v in values)
                for name, values in (label or {}).items()
                if values != (before or {}).get(name)
            ]
    return fmean(learnable or [0])
