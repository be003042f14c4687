"""What a reader needs to know about a user's labels that their schema does not say."""

from collections import Counter
from collections.abc import Sequence

from hf_dst.data.dialogue import Dialogue
from hf_dst.data.slots import Schema, Slot
from hf_dst.data.state import DONTCARE, fold
from hf_dst.models.reader.slots import MOST_SHOWN_VALUES, truth_values
from hf_dst.schema import infer_schema
from hf_dst.text.mentions import MentionFinder, uses


def listed_values(dialogues: Sequence[Dialogue], schema: Schema) -> dict[str, tuple[str, ...]]:
    """Find the values that the reader has no option for, unless they are listed in its input.

    A checkpoint stores them, so only the schema's training values are listed.

    Args:
        dialogues: The training dialogues.
        schema: The tracker's slots.

    Returns:
        For each slot, the commonest values that are labelled without having been said. A slot
        with allowed values needs none, and `dontcare` is an option of every slot.
    """
    finder = MentionFinder(
        value for slot in infer_schema(dialogues).slots for value in slot.all_values
    )
    storable = {
        (slot.name, fold(value))
        for slot in schema.slots
        if not slot.values and not truth_values(slot)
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


def with_truth_values(schema: Schema) -> Schema:
    """The schema, in which a slot whose labels are all yes or no allows only those two.

    The reader then decides it as a question. It would otherwise look for the word in the text.
    """

    def declared(slot: Slot) -> Slot:
        labelled = set(map(fold, slot.all_values)) - {DONTCARE}
        if labelled and not slot.values and slot.type in ("text", "boolean"):
            for pair in (("yes", "no"), ("true", "false")):
                if labelled <= set(pair):
                    return slot.model_copy(update={"values": pair})
        return slot

    return Schema(slots=tuple(map(declared, schema.slots)))
