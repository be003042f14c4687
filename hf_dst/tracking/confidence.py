"""The probability that a predicted value is right: a raw figure, and its calibration."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from hf_dst.config import Calibration
from hf_dst.data.prediction import Candidate
from hf_dst.data.state import fold
from hf_dst.tracking.interfaces import Proposal

# The weight of an L2 penalty that pulls towards no calibration. Without it, a validation set with
# few errors would make every value certain.
_PRIOR = 1.0
_EARLIER_FIT = 10.0
"""The penalty's weight if it pulls towards an earlier calibration: that of some 60 values."""
_STEPS = 50


def confidence_in(
    ranked: Sequence[Candidate], proposals: Iterable[Proposal], calibration: Calibration | None
) -> dict[str, float]:
    """The confidence in each value of the best candidate.

    Args:
        ranked: A turn's whole states, best first.
        proposals: The partial states that they were merged from.
        calibration: The checkpoint's, or None for the raw figure.

    Returns:
        For each slot that is set, the probability that its proposal holds, times the share of the
        candidates' weight that backs its value.
    """
    return {
        slot: calibrated(probability(proposal.partials) * agreement(ranked, slot), calibration)
        for proposal in proposals
        for slot in proposal.slots
        if slot in ranked[0].state
    }


def probability(candidates: Iterable[Candidate]) -> float:
    """How much of the proposer's probability these candidates hold."""
    return min(1.0, sum(math.exp(candidate.log_probability) for candidate in candidates))


def agreement(ranked: Sequence[Candidate], slot: str) -> float:
    """The share of the candidates' weight that backs the best one's value for a slot."""
    weights = [math.exp(candidate.score - ranked[0].score) for candidate in ranked]
    values = [fold(candidate.state.get(slot, "")) for candidate in ranked]
    backing = sum(w for w, value in zip(weights, values, strict=True) if value == values[0])
    return backing / sum(weights)


def calibrated(raw: float, calibration: Calibration | None) -> float:
    """A raw confidence mapped through the calibration, if there is one."""
    if calibration is None:
        return raw
    return (1 + math.tanh((calibration.slope * _log_odds(raw) + calibration.shift) / 2)) / 2


def fit_calibration(
    raw: Sequence[float], right: Sequence[bool], prior: Calibration | None = None
) -> Calibration:
    """Fit Platt scaling: a logistic regression on the log-odds, by Newton's method.

    Args:
        raw: The raw confidence in each value that was predicted on validation data.
        right: Whether each of those values was right.
        prior: An earlier calibration, which the fit leaves only as far as the data demand.

    Returns:
        The line that maps raw log-odds to calibrated ones.
    """
    features = np.array([[_log_odds(value), 1.0] for value in raw]).reshape(-1, 2)
    outcomes = np.array(right, dtype=float)
    centre = np.array([prior.slope, prior.shift] if prior else [1.0, 0.0])
    pull = _EARLIER_FIT if prior else _PRIOR

    def loss(weights: np.ndarray) -> float:
        odds = features @ weights
        misfit = np.logaddexp(0, odds).sum() - outcomes @ odds
        return float(misfit + pull / 2 * ((weights - centre) ** 2).sum())

    weights = np.zeros(2)
    for _ in range(_STEPS):
        predicted = (1 + np.tanh(features @ weights / 2)) / 2
        gradient = features.T @ (predicted - outcomes) + pull * (weights - centre)
        curvature = (features.T * predicted * (1 - predicted)) @ features + pull * np.eye(2)
        step = np.linalg.solve(curvature, gradient)
        weights = min((weights - step / 4**power for power in range(4)), key=loss)
    if weights[0] < 0:  # more belief must never give less confidence
        return Calibration(slope=0, shift=_log_odds((outcomes.sum() + 1) / (len(outcomes) + 2)))
    return Calibration(slope=float(weights[0]), shift=float(weights[1]))


def _log_odds(probability: float) -> float:
    bounded = min(max(probability, 1e-5), 1 - 1e-5)
    return math.log(bounded / (1 - bounded))
