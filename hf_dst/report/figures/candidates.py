"""What beam search found, and what re-ranking did with it."""

from hf_dst.report.charts import Bar, bars, columns, lines, whole_ticks
from hf_dst.report.figures.accuracy import score_columns, score_lines
from hf_dst.report.figures.base import Analysis, Figure, percent
from hf_dst.report.figures.errors import counting_bar, histogram

_NO_CANDIDATES = (
    "No candidates: the predictions have one state for each turn. Track with --num-beams 10 "
    "--num-candidates 10 to see this."
)
_OUTCOMES = {
    "fixed": ("Fixed", "right"),
    "broken": ("Broken", "wrong"),
    "not_fixed": ("Not fixed", "missed"),
    "out_of_reach": ("No right candidate", "plain"),
}


def gold_rank(analysis: Analysis) -> Figure:
    """A histogram of the gold state's rank, where the generator's best is wrong."""
    figure, rows = Figure("gold_rank", "Rank of the gold state"), analysis["gold_ranks"]
    if rows is None:
        return figure.lacking(_NO_CANDIDATES)
    if not rows:
        return figure.lacking("The generator's best state is always right.")
    if len(rows) == 1:
        found = f"has rank {rows[0]['rank']}" if rows[0]["rank"] else "is not among the candidates"
        return figure.lacking(
            f"Wherever the generator's best state is wrong, the right one {found}."
        )
    most = len(analysis["by_candidate_count"])
    spans = [(2, 2), (3, 3), (4, 4), (5, 5), (6, 10), (11, most)]
    groups = {
        str(low) if low == top else f"{low}–{top}": range(low, top + 1)
        for low, high in spans
        if low <= (top := min(high, most))
    }
    absent = sum(row["share"] for row in rows if row["rank"] is None)
    drawn = [*histogram(rows, "rank", groups), Bar("Absent", {"plain": absent}, percent(absent))]
    return figure.showing(
        f"In the {analysis['unit']} where the generator's best state is wrong "
        f"({sum(row['count'] for row in rows):,}), the place that it gives the right one.",
        columns(figure.title, drawn, "Rank among the generator's candidates"),
        {"Rank": "{rank}", analysis["unit"].title(): "{count:,}", "Share": "{share:.1%}"},
        (row | {"rank": row["rank"] or "Absent"} for row in rows),
    )


def upper_bound(analysis: Analysis) -> Figure:
    """A line chart of the upper bound against the number of candidates."""
    figure = Figure("upper_bound", "Upper bound against k")
    if (rows := analysis["by_candidate_count"]) is None:
        return figure.lacking(_NO_CANDIDATES)
    if all(row | {"k": 1} == rows[0] for row in rows):
        return figure.lacking("More candidates change no score.")
    caption = "The JGA of a perfect choice among the generator's best k candidates"
    caption += "." if analysis["reranking"] is None else ", and of the re-ranker's choice."
    chart = lines(figure.title, score_lines(rows, "k"), whole_ticks(1, len(rows)), "Candidates, k")
    return figure.showing(caption, chart, {"k": "{k}", **score_columns(rows)}, rows)


def reranking(analysis: Analysis) -> Figure:
    """A bar chart of the turns that re-ranking fixed, broke and left wrong."""
    figure, unit = Figure("reranking", "What re-ranking fixed and broke"), analysis["unit"]
    if (counts := analysis["reranking"]) is None:
        return figure.lacking(
            "No re-ranker scores: no turn has several candidates with a 'generator_score' and a "
            "'reranker_score'."
        )
    if not any(counts[outcome] for outcome in _OUTCOMES):
        return figure.lacking("There are no errors, before re-ranking or after it.")
    drawn = [counting_bar(name, {colour: counts[key]}) for key, (name, colour) in _OUTCOMES.items()]
    gain = counts["fixed"] - counts["broken"]
    return figure.showing(
        f"The chosen state against the generator's best. Right {unit} change by {gain:+,}, or "
        f"{100 * gain / sum(counts.values()):+.1f} points; {counts['kept']:,} stay right.",
        bars(figure.title, drawn, {}),
        {"Outcome": "{label}", unit.title(): "{note}"},
        [{"label": "Kept right", "note": f"{counts['kept']:,}"}, *(bar._asdict() for bar in drawn)],
    )
