"""The analyses as figures."""

from collections.abc import Mapping
from typing import Any

from hf_dst.report.figures import accuracy, candidates, errors, slots
from hf_dst.report.figures.base import Figure

_SECTIONS = {
    "Accuracy": (accuracy.by_turn, accuracy.by_history, accuracy.by_domain),
    "Errors": (errors.kinds, errors.per_wrong_turn, errors.explicit_and_implicit),
    "Slots": (slots.accuracy, slots.errors, slots.calibration),
    "Candidates": (candidates.gold_rank, candidates.upper_bound, candidates.reranking),
}


def draw(analysis: Mapping[str, Any]) -> list[Figure]:
    """From what `analyse` returned, also after a trip through JSON."""
    return [figure for figures in draw_sections(analysis).values() for figure in figures]


def draw_sections(analysis: Mapping[str, Any]) -> dict[str, list[Figure]]:
    return {name: [make(analysis) for make in makers] for name, makers in _SECTIONS.items()}
