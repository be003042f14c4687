"""Plot JGA against the number of labelled chats, from what `fine_tune` wrote.

python -m pipelines.reader.curve DIR > docs/images/chats.svg
"""

import argparse
import json
from pathlib import Path
from statistics import fmean

from hf_dst.report.charts import Line, Point, lines

_SETS = {
    "businesses-final": ("Businesses", "main"),
    "camrest-test": ("CamRest", "right"),
    "sim-m-test": ("Sim-M", "wrong"),
}
_SIZES = ("0", "25", "100", "all")
_RECIPES = ("default", "cloze")


def series(folder: Path) -> list[Line]:
    """A line for each set and recipe. A point is a mean over seeds, and over shared businesses."""
    drawn = []
    for name, (title, colour) in _SETS.items():
        runs = {
            (recipe, size): [json.loads(f.read_bytes())["rows"][0]["JGA by tracker"] for f in files]
            for recipe in _RECIPES
            for size in _SIZES
            if (files := sorted(folder.glob(f"{recipe}-{size}-*/{name}.json")))
        }
        shared = min((len(run) for seeds in runs.values() for run in seeds), default=0)
        for recipe in _RECIPES:
            means = {
                size: fmean(score for run in runs[recipe, size] for score in run[:shared])
                for size in _SIZES
                if (recipe, size) in runs
            }
            points = [Point(_SIZES.index(s), y, f"{s}: {100 * y:.1f}") for s, y in means.items()]
            if points:
                drawn.append(Line(title, colour, points, dashed=recipe == "cloze"))
    return drawn


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m pipelines.reader.curve", description=__doc__)
    parser.add_argument("folder", type=Path, help="the --output-dir of fine_tune")
    found = series(parser.parse_args().folder)
    axis = "Labelled chats (dashed: cloze)"
    print(lines("JGA by the number of chats", found, dict(enumerate(_SIZES)), axis))
