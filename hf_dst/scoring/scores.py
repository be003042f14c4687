"""Scores for a set of predictions, alone or against a baseline's."""

from collections.abc import Collection, Iterable
from typing import Any

from hf_dst.dialogue import Dialogue
from hf_dst.scoring.protocols import protocol_named
from hf_dst.scoring.records import Predictions
from hf_dst.scoring.scorer import Scorer


def score(
    dialogues: Iterable[Dialogue],
    predictions: Predictions,
    protocol: str = "exact",
    *,
    slots: Collection[str] | None = None,
    seed: int = 0,
) -> dict[str, Any]:
    scorer = Scorer(dialogues, protocol_named(protocol), seed)
    return scorer.summary(scorer.judge(predictions, slots))
