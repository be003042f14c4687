"""JGA by turn and by domain."""

from collections.abc import Sequence

from hf_dst.report.accuracy import LONG_HISTORY, Row
from hf_dst.report.charts import Bar, Line, Point, bars, columns, lines, whole_ticks
from hf_dst.report.figures.base import (
    MAX_BARS,
    NO_ERRORS,
    Analysis,
    Figure,
    cut_note,
    is_all_right,
    percent,
)

_SERIES = {
    "joint_goal_accuracy": ("JGA", "main"),
    "generator": ("Before re-ranking", "missed"),
    "upper_bound": ("Upper bound", "plain"),
}
FLOOR_LEGEND = {"JGA": "main", "Predicting nothing": "pale"}
FLOOR_COLUMNS = {"JGA": "{joint_goal_accuracy:.1%}", "Predicting nothing": "{floor:.1%}"}


def score_lines(rows: Sequence[Row], x: str) -> list[Line]:
    """A line for each of the scores that the rows have, against their field `x`."""
    return [
        Line(
            name,
            colour,
            [Point(r[x], r[key], f"{name}, {x} {r[x]}: {percent(r[key])}") for r in rows],
            dashed=key == "upper_bound",
        )
        for key, (name, colour) in _SERIES.items()
        if key in rows[0]
    ]


def score_bar(name: str, row: Row) -> Bar:
    """A bar for a row's JGA, with its interval and the score of predicting nothing."""
    score = row["joint_goal_accuracy"]
    return Bar(name, {"main": score}, percent(score), row.get("floor"), row.get("interval"))


def score_columns(rows: Sequence[Row]) -> dict[str, str]:
    """A table column for each of the scores that the rows have, for `Figure.showing`."""
    return {name: f"{{{key}:.1%}}" for key, (name, _) in _SERIES.items() if key in rows[0]}


def by_turn(analysis: Analysis) -> Figure:
    """A line chart of JGA against the turn's number."""
    figure, rows, unit = Figure("by_turn", "JGA by turn"), analysis["by_turn"], analysis["unit"]
    if is_all_right(analysis):
        return figure.lacking(NO_ERRORS)
    rows = [row | {"label": f"{row['turn']}{'+' if row['pooled'] else ''}"} for row in rows]
    if len(rows) == 1:
        return figure.lacking(f"Only turn {rows[0]['label']} is scored.")
    first, last = rows[0]["turn"], rows[-1]["turn"]
    ticks = whole_ticks(first, last) | {last: rows[-1]["label"]}
    return figure.showing(
        f"Joint goal accuracy: the share of {unit} whose whole state is right. The first point "
        f"rests on {rows[0]['count']:,} and the last on {rows[-1]['count']:,}.",
        lines(figure.title, score_lines(rows, "turn"), ticks, "User turn, from 0"),
        {"Turn": "{label}", unit.title(): "{count:,}", **score_columns(rows)},
        rows,
    )


def by_history(analysis: Analysis) -> Figure:
    """A column chart of JGA after short, medium and long histories."""
    figure = Figure("by_history", "JGA by length of history")
    rows, unit = analysis["by_history"], analysis["unit"]
    if is_all_right(analysis):
        return figure.lacking(NO_ERRORS)
    # For short dialogues, the plot by turn has the same numbers in a few points.
    if len(rows) == 1 or analysis["by_turn"][-1]["turn"] < LONG_HISTORY:
        return figure.lacking(
            f"It needs scored turns both with {LONG_HISTORY} or more previous turns and with fewer."
        )
    drawn = [score_bar(row["previous_turns"], row) for row in rows]
    return figure.showing(
        "After short, medium and long histories. A fall suggests that errors pile up.",
        columns(figure.title, drawn, "Previous user turns", full=1),
        {"Previous turns": "{previous_turns}", unit.title(): "{count:,}", **score_columns(rows)},
        rows,
    )


def by_domain(analysis: Analysis) -> Figure:
    """A bar chart of JGA in each domain, lowest first."""
    figure, scores = Figure("by_domain", "JGA by domain"), analysis["scores"]
    if not scores["domains"]:
        return figure.lacking("No domains: the gold's slots are not all named domain-slot.")
    if len(scores["domains"]) == 1:
        return figure.lacking("There is only one domain.")
    if is_all_right(analysis):
        return figure.lacking(NO_ERRORS)
    domains = sorted(scores["domains"].items(), key=lambda item: item[1]["joint_goal_accuracy"])
    rows = [*((f"All {name}", row) for name, row in scores["subsets"].items()), *domains]
    drawn = [score_bar(name, row) for name, row in rows[:MAX_BARS]]
    unit = analysis["unit"]
    return figure.showing(
        "One domain's slots only, in the dialogues that use it, with 95% intervals."
        + cut_note(rows, "first"),
        bars(figure.title, drawn, FLOOR_LEGEND, full=1),
        {"Domain": "{name}", unit.title(): "{count:,}", **FLOOR_COLUMNS},
        (row | {"name": name, "count": row[unit]} for name, row in rows),
    )
