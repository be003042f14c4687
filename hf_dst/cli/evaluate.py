"""`hf-dst evaluate`"""

import argparse
import json
import sys
from pathlib import Path

from hf_dst.cli.tracking_options import add_tracking_options, track_dialogues
from hf_dst.corpora import open_corpus


def add_parser(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    summary = "Score a model or a predictions file against labelled dialogues."
    parser = commands.add_parser("evaluate", help=summary, description=summary)
    parser.add_argument("--data", required=True, help="labelled dialogues")
    parser.add_argument("--split", help="the split to score (default: test)")
    parser.add_argument("--predictions", metavar="FILE", help="score this file, not a model")
    parser.add_argument("--protocol", default="exact")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    add_tracking_options(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from hf_dst.scoring import score

    corpus, split = open_corpus(arguments.data), arguments.split
    if split is None and len(corpus.splits) > 1:
        split = "test"
        print("Scoring the test split; --split picks another.", file=sys.stderr)
    dialogues = list(corpus.read(split))
    if arguments.predictions:
        lines = Path(arguments.predictions).read_bytes().splitlines()
        scores = score(dialogues, map(json.loads, lines), arguments.protocol)
    else:
        predictions = track_dialogues(arguments, dialogues)
        scores = score(dialogues, predictions, arguments.protocol, slots=())
    print(json.dumps(scores, indent=None if arguments.json else 2))
