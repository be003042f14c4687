"""Whether one tracker does better than another on validation data, by more than chance."""

import math
from collections import Counter
from collections.abc import Sequence

from hf_dst.data.dialogue import Dialogue
from hf_dst.scoring.matching import value_matches
from hf_dst.training.tuning.validation import Tracked, labelled_turns

BEYOND_CHANCE = 2
"""A difference of this many standard deviations of chance is taken to be real."""


def gain_over_chance(
    dialogues: Sequence[Dialogue], before: Sequence[int], after: Sequence[int]
) -> float:
    """A gain in standard deviations of what chance would give.

    The variance is taken over dialogues, since one value decides all the turns that follow it.

    Args:
        dialogues: The validation dialogues.
        before: One tracker's points in each labelled turn.
        after: Another's.

    Returns:
        The gain of the second; negative for a loss.
    """
    ids = (d.id for d in dialogues for label in d.labels if label is not None)
    gains: Counter[str] = Counter()
    for dialogue_id, old, new in zip(ids, before, after, strict=True):
        gains[dialogue_id] += new - old
    return gains.total() / (math.hypot(*gains.values()) or 1)


def is_worse(dialogues: Sequence[Dialogue], tracked: Tracked, than: Tracked) -> bool:
    """Whether predictions have more wrong slots than others, by more than chance.

    A smaller loss does not count: on a handful of chats, the better tracker often shows one.

    Args:
        dialogues: The validation dialogues.
        tracked: The predictions in question.
        than: Those to compare with.

    Returns:
        True if they are worse.
    """

    def wrong_slots(predictions: Tracked) -> list[int]:
        return [
            sum(
                not value_matches(turn.state.get(slot, ""), label.get(slot, ()))
                for slot in {*turn.state, *label}
            )
            for turn, label in labelled_turns(dialogues, predictions)
        ]

    return gain_over_chance(dialogues, wrong_slots(than), wrong_slots(tracked)) >= BEYOND_CHANCE
