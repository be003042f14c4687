"""A figure, and how its numbers are written."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

Analysis: TypeAlias = Mapping[str, Any]

MAX_BARS = 30


@dataclass(frozen=True)
class Figure:
    name: str
    title: str
    caption: str = ""
    """What is drawn or, where `svg` is None, why nothing is."""
    svg: str | None = None
    header: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()

    def lacking(self, why: str) -> "Figure":
        return replace(self, caption=why)

    def showing(
        self, caption: str, svg: str, header: Sequence[str], rows: Iterable[Sequence[str]]
    ) -> "Figure":
        return replace(self, caption=caption, svg=svg, header=header, rows=list(rows))


def percent(fraction: float | None) -> str:
    return "n/a" if fraction is None else f"{100 * fraction:.1f}%"


def cut_note(rows: Sequence[object], which: str) -> str:
    """For the caption of a plot that has room for `MAX_BARS` of these rows."""
    return f" The {MAX_BARS} {which} of {len(rows):,} are drawn." if len(rows) > MAX_BARS else ""
