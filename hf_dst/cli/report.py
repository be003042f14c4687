"""`hf-dst report`: writes an HTML report of a tracker's errors."""

import argparse
import sys
from pathlib import Path

from hf_dst.cli import evaluate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    evaluate.add_scoring_options(parser)
    parser.add_argument(
        "--output",
        metavar="FILE",
        default="report.html",
        help="a new file or an earlier report (default: report.html); - is standard output",
    )


def run(arguments: argparse.Namespace) -> None:
    """Write one HTML file that shows where and how a tracker errs."""
    from hf_dst.report.judged import Judged
    from hf_dst.report.output_file import checked_target, encoded, write_report
    from hf_dst.report.page import render

    # Check every input first, as tracking can take minutes.
    evaluate.check_sources(arguments, "data", "predictions")
    if arguments.output != "-":
        checked_target(arguments.output)
    split, scorer = evaluate.open_gold(arguments)
    judged = Judged(scorer, scorer.judge(*evaluate.predictions_to_score(arguments, scorer)))

    evaluate.print_notes(judged.scores)
    about = _about(arguments, split)
    if arguments.output == "-":
        sys.stdout.buffer.write(encoded(render(judged, about)))
    else:
        write_report(judged, arguments.output, about)
        print(f"Wrote {arguments.output}.", file=sys.stderr)


def _about(arguments: argparse.Namespace, split: str | None) -> dict[str, str]:
    about = {"Data": _short_name(arguments.data)} | ({"Split": split} if split else {})
    if arguments.predictions is not None:
        return about | {"Predictions": _short_name(arguments.predictions)}
    return about | {"Model": _short_name(arguments.model or _default_name(arguments.schema))}


def _default_name(schema: str | None) -> str:
    """The name of the bundled tracker that runs when no model is given."""
    from hf_dst.checkpoint.bundled import BY_NAME
    from hf_dst.models.routing import model_to_load

    folder, _ = model_to_load(None, schema)
    return next(name for name in BY_NAME if BY_NAME[name] == folder)


def _short_name(source: str) -> str:
    """A source's name without its folders, which a shared report should not reveal."""
    return "standard input" if source == "-" else Path(source).absolute().name
