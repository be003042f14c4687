"""From a tracker's raw belief in a value to the share of such values that are right."""

import math
from collections.abc import Sequence

import numpy as np

from hf_dst.config import Calibration

_PRIOR = 1.0  # pulls towards no change, which matters where validation has few errors
_STEPS = 50


def calibrated(raw: float, calibration: Calibration | None) -> float:
    if calibration is None:
        return raw
    return (1 + math.tanh((calibration.slope * _log_odds(raw) + calibration.shift) / 2)) / 2


def fit_calibration(raw: Sequence[float], right: Sequence[bool]) -> Calibration:
    """Platt scaling: a logistic regression on the log-odds, by Newton's method."""
    features = np.array([[_log_odds(value), 1.0] for value in raw]).reshape(-1, 2)
    outcomes, identity = np.array(right, dtype=float), np.array([1.0, 0.0])

    def loss(weights: np.ndarray) -> float:
        odds = features @ weights
        misfit = np.logaddexp(0, odds).sum() - outcomes @ odds
        return float(misfit + _PRIOR / 2 * ((weights - identity) ** 2).sum())

    weights = np.zeros(2)
    for _ in range(_STEPS):
        predicted = (1 + np.tanh(features @ weights / 2)) / 2
        gradient = features.T @ (predicted - outcomes) + _PRIOR * (weights - identity)
        curvature = (features.T * predicted * (1 - predicted)) @ features + _PRIOR * np.eye(2)
        step = np.linalg.solve(curvature, gradient)
        weights = min((weights - step / 4**power for power in range(4)), key=loss)
    if weights[0] < 0:  # more belief must never give less confidence
        return Calibration(slope=0, shift=_log_odds((outcomes.sum() + 1) / (len(outcomes) + 2)))
    return Calibration(slope=float(weights[0]), shift=float(weights[1]))


def _log_odds(probability: float) -> float:
    bounded = min(max(probability, 1e-5), 1 - 1e-5)
    return math.log(bounded / (1 - bounded))
