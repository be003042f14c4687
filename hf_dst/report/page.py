"""The report as one HTML page."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from hashlib import sha256
from importlib.resources import files
from typing import Any

from jinja2 import Environment, StrictUndefined

from hf_dst.report.analysis import analyse
from hf_dst.report.canvas import COLOURS
from hf_dst.report.figures import draw_sections
from hf_dst.report.figures.base import percent
from hf_dst.report.judged import Judged
from hf_dst.report.transcripts import transcripts
from hf_dst.scoring.printing import TITLES

OPENING = "<!doctype html><!-- hf-dst report: the next report may replace this file. -->"


def render(judged: Judged, about: Mapping[str, str] | None = None) -> str:
    """Render the report as one self-contained page.

    Args:
        judged: The scored predictions, from `judge`.
        about: Facts to show under the heading, such as `{"Data": "chats.csv"}`.

    Returns:
        The HTML.
    """
    analysis = analyse(judged)
    sections = draw_sections(analysis)
    drawn = {name: [f for f in figures if f.svg] for name, figures in sections.items()}
    style, script = _style(), _asset("dialogues.js")
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    page = environment.from_string(_asset("page.html")).render(
        about={**(about or {}), **_scope(judged.scores)},
        tiles=list(_tiles(judged)),
        notes=judged.scores["notes"],
        beside_dialogues=drawn.pop("Errors"),
        sections={name: figures for name, figures in drawn.items() if figures},
        left_out=[figure for figures in sections.values() for figure in figures if not figure.svg],
        is_reranked=judged.is_reranked,
        rewrites_values=judged.protocol.name in ("trade", "mwzeval"),
        data=transcripts(judged, analysis["likely_label_errors"]),
        style=style,
        script=script,
        # The browser then runs no other code and fetches nothing, whatever the dialogues hold.
        policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "img-src data:; base-uri 'none'; form-action 'none'",
    )
    return f"{OPENING}\n{page}\n"


def _scope(scores: Mapping[str, Any]) -> dict[str, str]:
    units = (unit for unit in ("dialogues", "turns", "frames") if unit in scores)
    return {"Protocol": scores["protocol"], **{unit.title(): f"{scores[unit]:,}" for unit in units}}


def _tiles(judged: Judged) -> Iterator[tuple[str, str, str]]:
    scores = judged.scores
    for name, title in TITLES.items():
        if name in scores and (name != "upper_bound" or judged.has_candidates):
            bounds = scores["intervals"][name]
            interval = "95%: {:.1f} to {:.1f}".format(*(100 * b for b in bounds)) if bounds else ""
            yield title, percent(scores[name]), interval
    if (error := scores["expected_calibration_error"]) is not None:
        yield "Calibration error", f"{error:.3f}", "0 is best"


def _style() -> str:
    """The style sheet. The figures' colours become CSS variables, which dark mode overrides."""
    variables = "".join(f"--{name}:{colour};" for name, colour in COLOURS.items())
    paints = (f".{p}-{name}{{{p}:var(--{name})}}" for name in COLOURS for p in ("fill", "stroke"))
    return "\n".join([f":root{{{variables}}}", *paints, _asset("page.css")])


def _asset(name: str) -> str:
    return files("hf_dst.report").joinpath("assets", name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
