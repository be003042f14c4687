"""The analyses as figures."""

from collections.abc import Mapping
from typing import Any

from hf_dst.report.figures import accuracy, candidates, errors, slots
from hf_dst.report.figures.base import Figure

_SECTIONS = {
    "Errors": (slots.errors, errors.kinds, slots.accuracy),
    "Accuracy": (
        accuracy.by_turn,
        accuracy.by_history,
        accuracy.by_domain,
        errors.per_wrong_turn,
        errors.explicit_and_implicit,
        slots.calibration,
    ),
    "Candidates": (candidates.gold_rank, candidates.upper_bound, candidates.reranking),
}


def draw(analysis: Mapping[str, Any]) -> list[Figure]:
    """Draw every figure of the report.

    Args:
        analysis: The result of `analyse`, which may have been saved as JSON and read back.

    Returns:
        The figures, in the report's order. One that has nothing to show has no `svg`, and its
        caption says why.
    """
    return [figure for figures in draw_sections(analysis).values() for figure in figures]


def draw_sections(analysis: Mapping[str, Any]) -> dict[str, list[Figure]]:
    """The figures of `draw`, grouped under the report's section titles."""
    return {name: [make(analysis) for make in makers] for name, makers in _SECTIONS.items()}
