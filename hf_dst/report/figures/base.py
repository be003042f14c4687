"""A figure, and how its numbers are written."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

Analysis: TypeAlias = Mapping[str, Any]

MAX_BARS = 30
NO_ERRORS = "There are no errors."


@dataclass(frozen=True)
class Figure:
    """A chart with its caption and the table of its numbers.

    Attributes:
        name: An identifier, such as `by_turn`.
        title: The heading.
        caption: What is drawn or, if `svg` is None, why nothing is.
        svg: The chart's SVG source.
        header: The table's column names.
        rows: The table's cells.
    """

    name: str
    title: str
    caption: str = ""
    svg: str | None = None
    header: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()

    def lacking(self, why: str) -> "Figure":
        """This figure with no chart, and the reason as its caption."""
        return replace(self, caption=why)

    def showing(
        self, caption: str, svg: str, table: Mapping[str, str], rows: Iterable[Mapping[str, Any]]
    ) -> "Figure":
        """Fill in the figure.

        Args:
            caption: What is drawn.
            svg: The chart's SVG source.
            table: For each column's name, the format string of its cells, such as `{count:,}`.
            rows: The fields that the format strings name, for each row of the table.

        Returns:
            A copy with the caption, the chart and the table.
        """
        cells = [[cell.format_map(row) for cell in table.values()] for row in rows]
        return replace(self, caption=caption, svg=svg, header=list(table), rows=cells)


def percent(fraction: float | None) -> str:
    """A fraction as a percentage with one decimal, or `n/a` for None."""
    return "n/a" if fraction is None else f"{100 * fraction:.1f}%"


def is_all_right(analysis: Analysis) -> bool:
    """Whether every turn is right, so that a plot of JGA would be flat at 100%."""
    return bool(analysis["scores"]["joint_goal_accuracy"] == 1)


def cut_note(rows: Sequence[object], which: str) -> str:
    """A sentence for the caption if only `MAX_BARS` rows are drawn, such as the `worst`."""
    return f" The {MAX_BARS} {which} of {len(rows):,} are drawn." if len(rows) > MAX_BARS else ""
