"""General-purpose bar, column and line charts, as SVG."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hf_dst.report.canvas import WIDTH, Canvas, shortened, text_width

_LABEL_WIDTH = 215
_PLOT_BOTTOM = 190


class Bar(NamedTuple):
    """One bar or column.

    Attributes:
        label: Its name.
        parts: The lengths of its stacked parts, by colour.
        note: The text at its end.
        floor: A baseline's value, drawn as a thin bar below it.
        interval: The ends of its error bar.
    """

    label: str
    parts: Mapping[str, float]
    note: str
    floor: float | None = None
    interval: Sequence[float] | None = None


class Point(NamedTuple):
    """A point of a line chart, with its tooltip."""

    x: float
    y: float
    tip: str = ""
    radius: float = 2.5


class Line(NamedTuple):
    """A series of a line chart. Its `colour` is a key of `canvas.COLOURS`."""

    name: str
    colour: str
    points: Sequence[Point]
    dashed: bool = False


def bars(
    title: str, rows: Sequence[Bar], legend: Mapping[str, str], full: float | None = None
) -> str:
    """Draw horizontal bars.

    Args:
        title: The chart's name, for screen readers.
        rows: The bars, from the top.
        legend: Colours by their meaning.
        full: The value that fills a row; by default the longest bar's.

    Returns:
        The SVG source.
    """
    canvas = Canvas(title)
    top = canvas.legend(legend.items())
    names = {colour: f"{name} " for name, colour in legend.items()}
    step, thickness = (34, 20) if len(rows) <= 6 else (19, 12)
    left = min(_LABEL_WIDTH, max(text_width(row.label) for row in rows)) + 8
    span = WIDTH - left - max(text_width(row.note) for row in rows) - 8
    scale = span / (full or max(sum(row.parts.values()) for row in rows) or 1)
    for number, row in enumerate(rows):
        middle = top + (number + 0.5) * step
        y = middle - thickness / 2
        canvas.text(left - 8, middle, shortened(row.label, _LABEL_WIDTH), "end", tip=row.label)
        if full:
            canvas.add("rect", fill="line", x=left, y=y, width=span, height=thickness)
        x = left
        for colour, length in row.parts.items():
            tip = f"{row.label}: {names.get(colour, '')}{row.note if full else f'{length:,}'}"
            width = length * scale
            canvas.add("rect", fill=colour, tip=tip, x=x, y=y, width=width, height=thickness)
            x += width
        if row.floor is not None:
            width = row.floor * scale
            canvas.add("rect", fill="pale", x=left, y=y + thickness, width=width, height=5)
        if row.interval is not None:
            low, high = (left + bound * scale for bound in row.interval)
            canvas.line(low, middle, high, middle, "ink", 1.5)
            for end in (low, high):
                canvas.line(end, middle - 4, end, middle + 4, "ink", 1.5)
        canvas.text((left + span if full else x) + 6, middle, row.note, fill="muted")
    return canvas.finish(top + len(rows) * step + 4)


def columns(title: str, rows: Sequence[Bar], axis: str, full: float | None = None) -> str:
    """Draw vertical columns.

    Args:
        title: The chart's name, for screen readers.
        rows: The columns, from the left.
        axis: The label of the x axis.
        full: The value that fills the height; by default the tallest column's.

    Returns:
        The SVG source.
    """
    canvas = Canvas(title)
    step = WIDTH / len(rows)
    width = min(0.7 * step, 64)
    scale = (_PLOT_BOTTOM - 24) / (full or max(sum(row.parts.values()) for row in rows) or 1)
    for number, row in enumerate(rows):
        middle, y = (number + 0.5) * step, float(_PLOT_BOTTOM)
        for colour, length in row.parts.items():
            y -= length * scale
            x, tip = middle - width / 2, f"{row.label}: {row.note}"
            canvas.add("rect", fill=colour, tip=tip, x=x, y=y, width=width, height=length * scale)
        canvas.text(middle, y - 10, row.note, "middle")
        canvas.text(middle, _PLOT_BOTTOM + 13, row.label, "middle", "muted")
    canvas.line(0, _PLOT_BOTTOM, WIDTH, _PLOT_BOTTOM, "plain")
    canvas.text(WIDTH / 2, _PLOT_BOTTOM + 32, axis, "middle", "muted")
    return canvas.finish(_PLOT_BOTTOM + 42)


def lines(title: str, series: Sequence[Line], ticks: Mapping[float, str], axis: str) -> str:
    """Draw a line chart of fractions, shown as percentages.

    Args:
        title: The chart's name, for screen readers.
        series: The lines.
        ticks: Labels by x value, which include both ends of the axis.
        axis: The label of the x axis.

    Returns:
        The SVG source.
    """
    canvas = Canvas(title)
    top = canvas.legend(dict.fromkeys((line.name, line.colour) for line in series)) + 4
    left, right, bottom = 42, WIDTH - 18, _PLOT_BOTTOM
    first, last = min(ticks), max(ticks)
    levels = _levels(min(point.y for line in series for point in line.points))

    def x_of(value: float) -> float:
        share = (value - first) / (last - first) if last > first else 0.5
        return left + 6 + (right - left - 6) * share

    def y_of(fraction: float) -> float:
        return bottom - (bottom - top) * (100 * fraction - levels[0]) / (100 - levels[0])

    for level in levels:
        canvas.line(left, y_of(level / 100), right, y_of(level / 100), "line")
        canvas.text(left - 6, y_of(level / 100), f"{level}%", "end", "muted")
    for value, label in ticks.items():
        canvas.text(x_of(value), bottom + 15, label, "middle", "muted")
    for line in reversed(series):
        path = " ".join(f"{x_of(point.x):.1f},{y_of(point.y):.1f}" for point in line.points)
        dashes = "5 4" if line.dashed else "none"
        canvas.add(
            "polyline", stroke=line.colour, points=path, stroke_width=2, stroke_dasharray=dashes
        )
        for x, y, tip, radius in line.points:
            canvas.add("circle", fill=line.colour, tip=tip, cx=x_of(x), cy=y_of(y), r=radius)
    canvas.text((left + right) / 2, bottom + 33, axis, "middle", "muted")
    return canvas.finish(bottom + 42)


def whole_ticks(first: int, last: int) -> dict[float, str]:
    """Choose the ticks for an axis of integers.

    Args:
        first: The axis's lowest value.
        last: Its highest value.

    Returns:
        Labels by value, for both ends and for round numbers that are not too near them.
    """
    step = next(
        size * 10**power
        for power in range(10)
        for size in (1, 2, 5)
        if last - first <= 12 * size * 10**power
    )
    clear = (last - first) / 14
    between = (n for n in range(0, last, step) if first + clear < n < last - clear)
    return {number: str(number) for number in (first, *between, last)}


def _levels(lowest: float) -> range:
    """Percentages up to 100, from the round one below the lowest point."""
    step = next(step for step in (2, 5, 10, 20) if 100 - 5 * step <= 100 * lowest or step == 20)
    return range(max(0, min(int(100 * lowest // step) * step, 100 - step)), 101, step)
