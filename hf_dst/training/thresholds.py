"""The re-ranker's weight and the work that can be skipped, from candidates that are scored once."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from hf_dst.candidates import mix, within_margin
from hf_dst.config import Decoding
from hf_dst.scoring.matching import is_correct
from hf_dst.state import State
from hf_dst.training.mining import Pool

BEYOND_CHANCE = 2
"""In standard deviations. The best of ten weights often passes 1 by luck alone."""

_WEIGHTS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
# Beams cannot beat an answer above one half, but only they show which slot the doubt lies in.
_CERTAINTIES = (0.9, 0.95, 0.99)
_MARGINS = (2.0, 4.0, 6.0, 8.0)


@dataclass(frozen=True, slots=True)
class JudgedPool:
    pool: Pool
    reranker_scores: Sequence[float]

    def choice(self, decoding: Decoding) -> State:
        candidates = self.pool.candidates
        if decoding.certainty and math.exp(candidates[0].score) >= decoding.certainty:
            return candidates[0].state
        kept = within_margin(candidates, decoding.margin)
        return mix(kept, self.reranker_scores[: len(kept)], decoding.reranker_weight)[0].state


def gain_over_chance(
    before: Sequence[bool], after: Sequence[bool], dialogue_ids: Sequence[str]
) -> float:
    """The turns fixed less those broken, in standard deviations of what chance would give.

    Chance is reckoned by dialogue, since one value decides all the turns that follow it.
    """
    gains: Counter[str] = Counter()
    for dialogue_id, old, new in zip(dialogue_ids, before, after, strict=True):
        gains[dialogue_id] += new - old
    return gains.total() / (math.hypot(*gains.values()) or 1)


def choose_weight(judged: Sequence[JudgedPool]) -> float:
    """The smallest weight that does best; 0, which switches the re-ranker off, if none gains."""

    def right(weight: float) -> list[bool]:
        decoding = Decoding(reranker_weight=weight)
        return [is_correct(turn.choice(decoding), turn.pool.label) for turn in judged]

    best = max(_WEIGHTS, key=lambda weight: sum(right(weight)))
    ids = [turn.pool.dialogue_id for turn in judged]
    return best if gain_over_chance(right(0), right(best), ids) >= BEYOND_CHANCE else 0.0


def choose_thresholds(judged: Sequence[JudgedPool], full: Decoding) -> Decoding:
    """The cheapest certainty and margin under which every turn keeps its state."""
    if not full.reranker_weight:
        return full.replace(certainty=_CERTAINTIES[0])
    states = [turn.choice(full) for turn in judged]
    decoding = full
    for name, values in (("certainty", _CERTAINTIES), ("margin", _MARGINS)):
        tries = [decoding.replace(**{name: value}) for value in values]
        decoding = next((d for d in tries if [t.choice(d) for t in judged] == states), decoding)
    return decoding
