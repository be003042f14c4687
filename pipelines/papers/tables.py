"""A table's files. The JSON keeps how each cell was made, so commands can fill it in turn."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import Any, TypeAlias

from hf_dst.report.charts import Line, Point, lines, whole_ticks
from pipelines.papers.costs import cost_of_one_seed
from pipelines.papers.plan import Measured, Table
from pipelines.script import write_whole

Record: TypeAlias = dict[str, Any]

_COLOURS = ("main", "wrong", "right", "missed", "spurious", "plain")


def result(by_seed: Mapping[int, Measured], method: Record) -> Record:
    """Several seeds give a standard deviation, and one gives its interval over dialogues."""
    values = [measured.value for measured in by_seed.values() if measured.value is not None]
    (first, *others) = by_seed.values()
    return {
        "value": fmean(values) if values else None,
        "deviation": stdev(values) if len(values) > 1 else None,
        "interval": None if others else first.interval,
        "by_seed": {str(seed): measured.value for seed, measured in by_seed.items()},
        "method": method,
    }


def write_table(table: Table, results: Mapping[tuple[str, str], Record], folder: Path) -> None:
    """`results` are by row and column, and join those that the folder has."""
    file = folder / f"{table.name}.json"
    earlier = json.loads(file.read_bytes())["cells"] if file.exists() else []
    known = {(cell["row"], cell["column"]): cell["ours"] for cell in earlier} | dict(results)
    cells = []
    for cell in table.cells:
        ours = known.get((cell.row, cell.column))
        cells.append({"row": cell.row, "column": cell.column, "paper": cell.paper, "ours": ours})
        if ours is None:
            cells[-1]["estimated_gpu_hours"] = round(cost_of_one_seed(cell.trackings).gpu_hours, 2)
    record = {"title": table.title, "departures": list(table.departures), "cells": cells}
    write_whole(file, [json.dumps(record, indent=1), "\n"])
    write_whole(file.with_suffix(".md"), (f"{line}\n" for line in _markdown(record)))
    for number, plot in enumerate(_plots(table, cells) if table.axis else (), start=1):
        write_whole(folder / f"{table.name}-{number}.svg", [plot])


def _markdown(record: Record) -> Iterator[str]:
    cells = record["cells"]
    methods = _distinct(json.dumps(cell["ours"]["method"]) for cell in cells if cell["ours"])
    by_place = {(cell["row"], cell["column"]): _cell_text(cell, methods) for cell in cells}
    columns = _distinct(cell["column"] for cell in cells)
    yield from (f"### {record['title']}", "", _row("", columns), "|---" * (len(columns) + 1) + "|")
    for row in _distinct(cell["row"] for cell in cells):
        yield _row(row, [by_place.get((row, column), "") for column in columns])
    yield ""
    yield from (f"- {departure}" for departure in record["departures"])
    for number, method in enumerate(map(json.loads, methods), start=1):
        mark = f"<sup>{number}</sup> " if len(methods) > 1 else ""
        notes = "".join(f" {departure}" for departure in method["departures"])
        yield f"- {mark}`{method['command']}` on {method['hardware']}.{notes}"


def _cell_text(cell: Record, methods: Sequence[str]) -> str:
    ours = cell["ours"]
    if ours is None:
        text = f"Not run: {max(cell['estimated_gpu_hours'], 0.1):.1f} GPU h"
    elif ours["value"] is None:
        text = "No cases"
    else:
        digits = 2 if abs(ours["value"]) < 10 else 1
        text = f"**{ours['value']:.{digits}f}**"
        if ours["deviation"] is not None:
            text += f" ± {ours['deviation']:.{digits}f}"
        if ours["interval"]:
            text += " [{:.1f}, {:.1f}]".format(*ours["interval"])
    if ours and len(methods) > 1:
        text += f"<sup>{methods.index(json.dumps(ours['method'])) + 1}</sup>"
    return text if cell["paper"] is None else f"{text} (paper {cell['paper']:g})"


def _plots(table: Table, cells: Sequence[Record]) -> Iterator[str]:
    """Rows are named `group: line`, and each group has a plot."""
    groups: dict[str, dict[str, list[Point]]] = {}
    for cell in cells:
        if cell["ours"] and (value := cell["ours"]["value"]) is not None:
            group, _, name = cell["row"].partition(": ")
            point = Point(int(cell["column"]), value / 100, f"{cell['column']}: {value:.1f}")
            groups.setdefault(group, {}).setdefault(name, []).append(point)
    for group, rows in groups.items():
        series = [
            Line(n, c, points) for (n, points), c in zip(rows.items(), _COLOURS, strict=False)
        ]
        places = [int(point.x) for line in series for point in line.points]
        yield lines(
            table.title, series, whole_ticks(min(places), max(places)), f"{table.axis}, {group}"
        )


def _row(name: str, texts: Iterable[str]) -> str:
    return f"| {name} | {' | '.join(texts)} |"


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(texts))
