"""The tables' JSON as Markdown and as plots."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, TypeAlias

from hf_dst.report.charts import Line, Point, lines, whole_ticks

Record: TypeAlias = dict[str, Any]

_COLOURS = ("main", "wrong", "right", "missed", "spurious", "plain")


def markdown(tables: Sequence[Record], plot_folder: str = "") -> str:
    """The tables, and then the numbered runs that they cite."""
    runs = _distinct(run for table in tables for run in _runs_of(table))
    blocks = [block for table in tables for block in _blocks(table, runs, plot_folder)]
    if runs:
        listed = (f"{number}. {run}" for number, run in enumerate(runs, start=1))
        blocks += ["### Runs", "\n".join(listed)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def plots(table: Record) -> dict[str, str]:
    """By file name. Rows are named `group: line`, and each group has a plot."""
    groups: dict[str, dict[str, list[Point]]] = {}
    for cell in table["cells"] if table["axis"] else ():
        if cell["ours"] and (value := cell["ours"]["value"]) is not None:
            group, _, name = cell["row"].partition(": ")
            point = Point(int(cell["column"]), value / 100, f"{cell['column']}: {value:.1f}")
            groups.setdefault(group, {}).setdefault(name, []).append(point)
    drawn = {}
    for number, (group, rows) in enumerate(groups.items(), start=1):
        series = [Line(n, c, ps) for (n, ps), c in zip(rows.items(), _COLOURS, strict=False)]
        places = [int(point.x) for line in series for point in line.points]
        ticks, axis = whole_ticks(min(places), max(places)), f"{table['axis']}, {group}"
        drawn[f"{table['name']}-{number}.svg"] = lines(table["title"], series, ticks, axis)
    return drawn


def _blocks(table: Record, runs: Sequence[str], plot_folder: str) -> Iterator[str]:
    methods = (cell["ours"]["method"] for cell in table["cells"] if cell["ours"])
    notes = _distinct(note for part in (table, *methods) for note in part["departures"])
    own, cells = _runs_of(table), []
    for row, group in groupby(table["cells"], itemgetter("row")):
        of_row = list(group)
        # A figure's points share one run, so one line says all about a row that was not run.
        if table["axis"] and not any(cell["ours"] for cell in of_row):
            papers = (f", at {c['column']} {_paper(c)}" for c in of_row if c["paper"] is not None)
            notes.append(f"{row}. {_ours(of_row[0])}{''.join(papers)}.")
        else:
            cells += of_row
    if len(own) == 1:
        notes.append(f"From run {runs.index(own[0]) + 1}.")
    texts = {(c["row"], c["column"]): _cell_text(c, runs if own[1:] else ()) for c in cells}
    columns = _distinct(cell["column"] for cell in cells)
    grid = [["", *columns], ["---"] * (len(columns) + 1)]
    for row in _distinct(cell["row"] for cell in cells):
        grid.append([row, *(texts.get((row, column), "") for column in columns)])
    yield f"### {table['title']}"
    yield from (f"![{table['title']}]({plot_folder}{name})" for name in plots(table))
    yield "\n".join(f"| {' | '.join(line)} |" for line in grid) if cells else ""
    yield "\n".join(f"- {note}" for note in notes)


def _cell_text(cell: Record, cited_runs: Sequence[str]) -> str:
    text = _ours(cell)
    if cell["ours"] and cited_runs:
        text += f"<sup>{cited_runs.index(_run(cell)) + 1}</sup>"
    return text if cell["paper"] is None else f"{text} {_paper(cell)}"


def _ours(cell: Record) -> str:
    ours = cell["ours"]
    if ours is None:
        return f"Not run: {max(cell['estimated_gpu_hours'], 0.1):.1f} GPU h"
    if ours["value"] is None:
        return "No cases"
    digits = 2 if abs(ours["value"]) < 10 else 1
    text = f"**{ours['value']:.{digits}f}**"
    if ours["deviation"] is not None:
        text += f" ± {ours['deviation']:.{digits}f}"
    return text + (" [{:.1f}, {:.1f}]".format(*ours["interval"]) if ours["interval"] else "")


def _paper(cell: Record) -> str:
    return f"(paper {cell['paper']:g})"


def _run(cell: Record) -> str:
    return "`{command}` on {hardware}.".format_map(cell["ours"]["method"])


def _runs_of(table: Record) -> list[str]:
    return _distinct(_run(cell) for cell in table["cells"] if cell["ours"])


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))
