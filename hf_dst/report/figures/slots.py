"""Each slot's accuracy and errors, and the confidence in the values."""

from math import sqrt
from operator import itemgetter

from hf_dst.report.charts import Bar, Line, Point, bars, lines
from hf_dst.report.figures.base import MAX_BARS, NO_ERRORS, Analysis, Figure, cut_note, percent
from hf_dst.report.figures.errors import counting_bar
from hf_dst.report.verdicts import KINDS


def accuracy(analysis: Analysis) -> Figure:
    """A bar chart of each slot's accuracy, lowest first."""
    figure, unit = Figure("slot_accuracy", "Accuracy by slot"), analysis["unit"]
    rows = sorted(analysis["by_slot"], key=itemgetter("accuracy_when_set"))
    if not analysis["errors_per_wrong_turn"]:
        return figure.lacking(NO_ERRORS)
    if len(rows) == 1:
        return figure.lacking("Only one slot is ever set.")
    drawn = [
        Bar(row["slot"], {"main": row["accuracy_when_set"]}, percent(row["accuracy_when_set"]))
        for row in rows[:MAX_BARS]
    ]
    return figure.showing(
        f"In the {unit} where the label or the tracker sets the slot." + cut_note(rows, "lowest"),
        bars(figure.title, drawn, {}, full=1),
        {
            "Slot": "{slot}",
            "Times set": "{times_set:,}",
            "When set": "{accuracy_when_set:.1%}",
            f"All {unit}": "{accuracy:.1%}",
        },
        rows,
    )


def errors(analysis: Analysis) -> Figure:
    """A bar chart of each slot's errors by kind, most first."""
    figure = Figure("slot_errors", "Errors by slot")
    if not (rows := [row for row in analysis["by_slot"] if any(row[kind] for kind in KINDS)]):
        return figure.lacking(NO_ERRORS)
    # Even one bar is drawn, as it names the slot to work on.
    drawn = [counting_bar(row["slot"], {kind: row[kind] for kind in KINDS}) for row in rows]
    return figure.showing(
        "The slots to work on first. Wrong: the slot has another value. Missed: the tracker "
        "ignored a value. Spurious: it set a slot that the label leaves unset."
        + cut_note(rows, "worst"),
        bars(figure.title, drawn[:MAX_BARS], {kind.title(): kind for kind in KINDS}),
        {"Slot": "{slot}"} | {kind.title(): f"{{{kind}:,}}" for kind in KINDS},
        rows,
    )


def calibration(analysis: Analysis) -> Figure:
    """A reliability diagram: the share of right values against their confidence."""
    figure = Figure("calibration", "Calibration")
    if not (bins := analysis["calibration"]):
        return figure.lacking("No confidence: the predictions have no 'confidence' for any value.")
    if len(bins) == 1:
        return figure.lacking(
            "Every confidence is from {low:.0%} to {high:.0%}, and {accuracy:.1%} of the values "
            "are right.".format_map(bins[0])
        )
    error = analysis["scores"]["expected_calibration_error"]
    most = max(row["values"] for row in bins)
    points = [
        Point(
            row["confidence"],
            row["accuracy"],
            f"{percent(row['accuracy'])} right of {row['values']:,}",
            radius=2.5 + 6 * sqrt(row["values"] / most),
        )
        for row in bins
    ]
    ideal = Line("Perfect calibration", "plain", [Point(n, n, radius=0) for n in (0, 1)], True)
    series = [Line("Share right", "main", points), ideal]
    ticks = {tenths / 10: f"{10 * tenths}%" for tenths in range(0, 11, 2)}
    return figure.showing(
        "Predicted values in ten bins; a larger dot holds more. Below the dashes, the tracker is "
        f"too sure. Expected calibration error: {error:.3f}.",
        lines(figure.title, series, ticks, "Confidence"),
        {
            "Bin": "{low:.0%} to {high:.0%}",
            "Values": "{values:,}",
            "Confidence": "{confidence:.1%}",
            "Right": "{accuracy:.1%}",
        },
        bins,
    )
