"""Figures of the kinds of error, and of how errors are distributed."""

from collections.abc import Sequence

from hf_dst.report.accuracy import Row
from hf_dst.report.charts import Bar, bars, columns
from hf_dst.report.explicitness import EXPLICIT_FROM
from hf_dst.report.figures.accuracy import FLOOR_COLUMNS, FLOOR_LEGEND, score_bar
from hf_dst.report.figures.base import NO_ERRORS, Analysis, Figure, is_all_right, percent


def counting_bar(label: str, counts: dict[str, int]) -> Bar:
    """A bar of counts that are stacked by colour, with their total at its end."""
    return Bar(label, counts, f"{sum(counts.values()):,}")


def histogram(rows: Sequence[Row], field: str, groups: dict[str, range]) -> list[Bar]:
    """Put rows into bins, and sum their shares.

    Args:
        rows: Each has a `share`, and an integer or None under `field`.
        field: The key of the value to bin by. A row with None is in no bin.
        groups: The values in each bin, by the bin's label.

    Returns:
        A bar for each bin.
    """
    shares = {
        name: sum(row["share"] for row in rows if row[field] and row[field] in members)
        for name, members in groups.items()
    }
    return [Bar(name, {"main": share}, percent(share)) for name, share in shares.items()]


def kinds(analysis: Analysis) -> Figure:
    """A bar chart of the wrong, missed and spurious values."""
    figure = Figure("error_kinds", "Wrong, missed and spurious values")
    rows = analysis["error_kinds"]
    if not (found := [row for row in rows if row["new"]]):
        return figure.lacking(NO_ERRORS)
    if len(found) == 1:
        return figure.lacking("Every error is a {kind} value.".format_map(found[0]))
    drawn = [
        counting_bar(row["kind"].title(), {"main": row["new"], "pale": row["carried"]})
        for row in rows
    ]
    legend = {"Began on its turn": "main", "Carried from before": "pale"}
    return figure.showing(
        "An error counts on every turn that it lasts.",
        bars(figure.title, drawn, legend),
        {"Kind": "{label}", "All": "{note}", "Began": "{main:,}", "Carried": "{pale:,}"},
        ({**bar._asdict(), **bar.parts} for bar in drawn),
    )


def per_wrong_turn(analysis: Analysis) -> Figure:
    """A histogram of the number of errors in a wrong turn."""
    unit = analysis["unit"]
    figure = Figure("errors_per_wrong_turn", f"Errors in each wrong {unit.removesuffix('s')}")
    if not (rows := analysis["errors_per_wrong_turn"]):
        return figure.lacking(NO_ERRORS)
    if len(rows) == 1:
        return figure.lacking(
            f"All wrong {unit} have the same number of errors: {rows[0]['errors']}."
        )
    groups = {str(n): range(n, n + 1) for n in range(1, 5)}
    groups["5+"] = range(5, rows[-1]["errors"] + 1)
    few = sum(row["share"] for row in rows if row["errors"] <= 2)
    return figure.showing(
        f"Wrong {unit}: {sum(row['count'] for row in rows):,}. "
        f"Of these, {percent(few)} have only one or two slots in error.",
        columns(figure.title, histogram(rows, "errors", groups), "Slots in error"),
        {"Slots in error": "{errors}", unit.title(): "{count:,}", "Share": "{share:.1%}"},
        rows,
    )


def explicit_and_implicit(analysis: Analysis) -> Figure:
    """A bar chart of JGA on the explicit and on the implicit slots."""
    figure = Figure("explicit_and_implicit", "Explicit and implicit slots")
    source, groups = (analysis["explicit_and_implicit"][key] for key in ("source", "groups"))
    if not any(group["said"] for group in groups.values()) and source == "text":
        return figure.lacking("No gold value is found in the text of its conversation.")
    if len(groups) == 1:
        return figure.lacking(f"Every slot is {next(iter(groups))}.")
    if is_all_right(analysis):
        return figure.lacking(NO_ERRORS)
    drawn = [score_bar(f"{name.title()} ({len(r['slots']):,})", r) for name, r in groups.items()]
    caption = "JGA on each group's slots only. " + (
        "The groups are SF-DST's: slots whose values are mostly said word for word, and slots "
        "whose values must often be inferred."
        if source == "paper"
        else f"A slot is explicit if at least {EXPLICIT_FROM:.0%} of its values are said word "
        "for word."
    )
    rows = (
        row | {"name": name.title(), "slots": ", ".join(row["slots"]), "said": percent(row["said"])}
        for name, row in groups.items()
    )
    table = {"Slots": "{name}: {slots}", **FLOOR_COLUMNS, "Values said": "{said}"}
    return figure.showing(caption, bars(figure.title, drawn, FLOOR_LEGEND, full=1), table, rows)
