"""The flags that choose a model and how it decodes, shared by the commands that track."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from typing import TYPE_CHECKING

from hf_dst import distributed
from hf_dst.cli.progress import hide_weight_bars
from hf_dst.config import TrackingOptions
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.prediction import TurnPrediction

if TYPE_CHECKING:
    from hf_dst.pipeline import DialogueStateTrackingPipeline

_OPTIONS = ("num_beams", "num_candidates", "rerank", "engine", "batch_size", "now", "date_order")


def add_tracking_options(parser: argparse.ArgumentParser) -> None:
    """Add `--model` and the decoding flags."""
    group = parser.add_argument_group("tracking")
    group.add_argument(
        "--model",
        help="a checkpoint folder or Hub id (default: a bundled one, by the schema)",
    )
    group.add_argument("--schema", help="a file with the slots to track (default: the model's)")
    group.add_argument("--num-beams", type=int, help="beams for each query, on every turn")
    group.add_argument("--num-candidates", type=int, help="whole states kept for each turn")
    group.add_argument(
        "--rerank", type=str.lower, choices=["true", "false"], help="false: the generator alone"
    )
    group.add_argument("--engine", help="ctranslate2 or transformers (default: the fastest)")
    group.add_argument("--batch-size", type=int, help="dialogues tracked together")
    group.add_argument("--now", help="what dates count from, such as 2027-01-04T09:30")
    group.add_argument("--date-order", help="day-first or month-first, to read a date like 03/04")
    group.add_argument("--device", help="such as cpu or cuda:0 (default: a GPU, but not Apple's)")


def open_pipeline(arguments: argparse.Namespace) -> "DialogueStateTrackingPipeline":
    """Load the pipeline that the flags of `add_tracking_options` describe."""
    from hf_dst.pipeline import load_pipeline

    options = {name: value for name in _OPTIONS if (value := getattr(arguments, name)) is not None}
    hide_weight_bars()
    device = distributed.own_device(arguments.device)
    return load_pipeline(arguments.model, device=device, schema=arguments.schema, **options)


def track_dialogues(
    arguments: argparse.Namespace, dialogues: Iterable[Dialogue]
) -> Iterator[TurnPrediction]:
    """Load the model and track dialogues, with a progress bar.

    Under a launcher, the main process calls this once and the others call `help_to_track`.

    Args:
        arguments: The parsed command line.
        dialogues: The dialogues.

    Yields:
        A prediction for each user turn, in the input's order.
    """
    from tqdm.auto import tqdm

    yield from tqdm(_predict(arguments, dialogues), desc="Tracking", unit=" turns", disable=None)


def help_to_track(arguments: argparse.Namespace) -> None:
    """In a process other than the main one, track the dialogues that the main one hands out."""
    with redirect_stdout(sys.stderr):
        list(_predict(arguments, ()))


def _predict(
    arguments: argparse.Namespace, dialogues: Iterable[Dialogue]
) -> Iterator[TurnPrediction]:
    pipeline = open_pipeline(arguments)
    batch_size = arguments.batch_size or TrackingOptions().batch_size
    return distributed.sharded(pipeline.predict, dialogues, batch_size)
