"""`hf-dst evaluate`: scores predictions. `hf-dst report` shares its steps."""

import argparse
import json
import sys
from collections.abc import Collection, Iterable, Mapping
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hf_dst.cli.reading_options import add_blank_option
from hf_dst.cli.tracking_options import add_tracking_options, track_dialogues
from hf_dst.corpora import Corpus, open_corpus
from hf_dst.corpora.slot_spelling import spelling_key
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.slots import Schema
from hf_dst.errors import InputError, listed
from hf_dst.schema import read_schema

if TYPE_CHECKING:  # imported late, so that other commands start without NumPy
    from hf_dst.scoring.scorer import Scorer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    add_scoring_options(parser)
    parser.add_argument("--baseline", metavar="FILE", help="predictions for a paired test")
    parser.add_argument(
        "--write-mwzeval", metavar="FILE", help="also save the predictions in mwzeval's layout"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def add_scoring_options(parser: argparse.ArgumentParser) -> None:
    """Add the flags that `evaluate` and `report` share."""
    parser.add_argument("--data", required=True, help="labelled dialogues")
    parser.add_argument("--split", help="the split to score (default: test)")
    parser.add_argument("--predictions", metavar="FILE", help="score this file, not a model")
    parser.add_argument(
        "--protocol", default="exact", type=str.lower, help="exact (default), trade, mwzeval or sgd"
    )
    parser.add_argument(
        "--trust-slot-names",
        action="store_true",
        help="count a slot that looks like a misspelt gold slot as wrong, and go on",
    )
    parser.add_argument(
        "--missing-turns",
        default="error",
        type=str.lower,
        choices=["error", "wrong", "skip"],
        help="a turn with no prediction is an error (default), counts as wrong, or is skipped",
    )
    add_blank_option(parser)
    add_tracking_options(parser)


def run(arguments: argparse.Namespace) -> None:
    """Score a model or a predictions file against labelled dialogues."""
    from hf_dst.scoring import read_predictions, write_mwzeval
    from hf_dst.scoring.printing import format_scores

    # Check every input first, as tracking can take minutes.
    check_sources(arguments, "data", "predictions", "baseline")
    if arguments.write_mwzeval is not None:
        target = Path(arguments.write_mwzeval)
        if target.exists() or not target.parent.is_dir():
            raise InputError(f"{target}: --write-mwzeval needs a new file in an existing folder.")
    split, scorer = open_gold(arguments)
    baseline = None
    if arguments.baseline is not None:
        baseline = scorer.judge_baseline(read_predictions(arguments.baseline), _slots(arguments))

    predictions, slots = predictions_to_score(arguments, scorer)
    scores = scorer.summary(scorer.judge(predictions, slots), baseline)

    print(json.dumps({"split": split} | scores) if arguments.json else format_scores(scores))
    print_notes(scores)
    if arguments.write_mwzeval is not None:
        write_mwzeval(predictions, arguments.write_mwzeval)


def check_sources(arguments: argparse.Namespace, *sources: str) -> None:
    """Refuse flags that contradict each other.

    Args:
        arguments: The parsed command line.
        sources: The names of the flags that can read standard input, of which only one may.
    """
    if arguments.predictions is not None and (flag := _given_tracking_flag(arguments)):
        raise InputError(f"--predictions scores a file and runs no model, so leave out {flag}.")
    if [getattr(arguments, name) for name in sources].count("-") > 1:
        *others, last = (f"--{name}" for name in sources)
        raise InputError(f"Only one of {', '.join(others)} and {last} can be '-'.")


def open_gold(arguments: argparse.Namespace) -> tuple[str | None, "Scorer"]:
    """Read and check the gold, and return the name of the scored split and its scorer."""
    corpus = open_corpus(arguments.data)
    split = _chosen_split(corpus, arguments.split)
    return split, _scorer(corpus, split, arguments)


def predictions_to_score(
    arguments: argparse.Namespace, scorer: "Scorer"
) -> tuple[list[TurnPrediction], Collection[str] | None]:
    """Read the predictions file, or else run the model on the gold dialogues.

    Args:
        arguments: The parsed command line.
        scorer: Holds the gold dialogues.

    Returns:
        The predictions, and the `slots` argument for `Scorer.judge`.
    """
    from hf_dst.scoring import read_predictions

    if arguments.predictions is None:
        with redirect_stdout(sys.stderr):  # libraries such as DeepSpeed log to standard output
            return list(track_dialogues(arguments, scorer.dialogues)), ()
    return list(read_predictions(arguments.predictions)), _slots(arguments)


def print_notes(scores: Mapping[str, Any]) -> None:
    """Print the scorer's notes to standard error."""
    for note in scores["notes"]:
        print(f"Note: {note}", file=sys.stderr)


def _slots(arguments: argparse.Namespace) -> Collection[str] | None:
    return () if arguments.trust_slot_names else None


def _given_tracking_flag(arguments: argparse.Namespace) -> str | None:
    parser = argparse.ArgumentParser()
    add_tracking_options(parser)
    for name, default in vars(parser.parse_args([])).items():
        if name != "schema" and getattr(arguments, name) != default:
            return f"--{name.replace('_', '-')}"
    return None


def _chosen_split(corpus: Corpus, split: str | None) -> str | None:
    if split is None and ("test" in corpus.splits or len(corpus.splits) == 1):
        split = "test" if "test" in corpus.splits else corpus.splits[0]
        print(f"Scoring the {split} split.", file=sys.stderr)
    return split


def _model_schema(model: str | None, asked: Schema | None) -> Schema:
    from hf_dst.checkpoint.bundled import default_model
    from hf_dst.checkpoint.checkpoint import read_settings

    return read_settings(model or default_model(asked)).state_schema


def _with_only(slots: list[str], dialogues: list[Dialogue]) -> list[Dialogue]:
    """The gold without the slots that the model is not asked for, which it could only miss."""
    asked = set(map(spelling_key, slots))
    labelled = {slot for dialogue in dialogues for label in dialogue.labels for slot in label or ()}
    if others := {slot for slot in labelled if spelling_key(slot) not in asked}:
        print(f"Not scored, as the schema lacks them: {listed(sorted(others))}.", file=sys.stderr)
    return [dialogue.keeping(lambda slot: slot not in others) for dialogue in dialogues]


def _scorer(corpus: Corpus, split: str | None, arguments: argparse.Namespace) -> "Scorer":
    from hf_dst.scoring.protocols import protocol_named
    from hf_dst.scoring.scorer import Scorer

    is_sgd = arguments.protocol == "sgd"  # no other protocol reads the schemas
    seen = corpus.services("train") if is_sgd and "train" in corpus.splits else {}
    rules = protocol_named(arguments.protocol, corpus.services(split) if is_sgd else None, seen)
    asked = None if arguments.schema is None else read_schema(arguments.schema)
    schema, slots = asked, None if asked is None else asked.names
    if arguments.predictions is None:
        own = _model_schema(arguments.model, asked)
        schema = own.extended(asked.slots) if asked else own
        slots = slots or (None if arguments.trust_slot_names else own.names)
    dialogues: Iterable[Dialogue] = corpus.read(
        split, slots=slots, blank_means_empty=arguments.blank_means_empty
    )
    if asked and arguments.predictions is None:
        dialogues = _with_only(asked.names, list(dialogues))
    return Scorer(dialogues, rules, missing_turns=arguments.missing_turns, schema=schema)
