"""Where a tracker's turn is likely to be wrong, so that a person knows where to look."""

from collections.abc import Iterable

from hf_dst.data.prediction import TurnPrediction
from hf_dst.tracking.confidence import agreement


def doubts(turn: TurnPrediction, slots: Iterable[str]) -> dict[str, float]:
    """Estimate, for each slot, the probability that a turn did the wrong thing with it.

    A confidence exists only for a value that is set, but a tracker's commonest error is to miss
    one. So a slot that got no new value is judged by the candidates that disagree.

    Args:
        turn: The prediction. With a single candidate, only its new values can be in doubt.
        slots: The schema's slot names.

    Returns:
        A number from 0 to 1 for each slot.
    """
    return {
        slot: 1
        - (turn.confidence[slot] if turn.changes.get(slot) else agreement(turn.candidates, slot))
        for slot in slots
    }
