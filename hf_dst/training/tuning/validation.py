"""Tracks dialogues during training: for validation, self-feeding, mining and tuning."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeAlias, TypeVar

import torch
from tqdm.auto import tqdm

from hf_dst import distributed
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import Decoding, EngineName
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.state import Label
from hf_dst.models.registry import make_tracker
from hf_dst.scoring.matching import is_correct
from hf_dst.tracking.tracker import Tracker
from hf_dst.training.arguments import StageArguments, TrackerTrainingArguments

Item = TypeVar("Item")
Result = TypeVar("Result")
Tracked: TypeAlias = list[list[TurnPrediction]]
"""For each dialogue, the prediction for each of its turns."""

_GREEDY = Decoding()


@contextmanager
def temporary_tracker(
    checkpoint: Checkpoint, engine: EngineName, args: StageArguments
) -> Iterator[Tracker]:
    """Build a tracker that leaves no converted model behind, and keeps torch's random state.

    Args:
        checkpoint: Its models are moved to the training device, and put in evaluation mode.
        engine: The inference engine.
        args: They give the device, and the folder for temporary files.

    Yields:
        The tracker.
    """
    folder = Path(args.output_dir or ".")
    folder.mkdir(parents=True, exist_ok=True)
    for network in checkpoint.networks:
        torch.nn.Module.to(network.model, args.device).eval()
    with torch.random.fork_rng([]), tempfile.TemporaryDirectory(dir=folder) as cache:
        yield make_tracker(checkpoint, engine, Path(cache))


def track_with_progress(
    tracker: Tracker,
    dialogues: Sequence[Dialogue],
    decoding: Decoding,
    title: str,
    args: StageArguments,
) -> Iterator[list[TurnPrediction]]:
    """Track dialogues on all processes, with a progress bar.

    Args:
        tracker: The tracker.
        dialogues: The dialogues.
        decoding: The decoding settings.
        title: The progress bar's label.
        args: They give the batch size, and whether to show progress.

    Returns:
        Each dialogue's predictions, lazily and in order. Every process must read them to the end.
    """
    track = partial(tracker.track, decoding=decoding, batch_size=args.eval_batch_size)
    return with_progress(track, dialogues, title, " dialogues", args)


def track_all(
    checkpoint: Checkpoint,
    dialogues: Sequence[Dialogue],
    title: str,
    args: TrackerTrainingArguments,
    decoding: Decoding = _GREEDY,
) -> Tracked:
    """Track dialogues with a temporary tracker.

    Args:
        checkpoint: The models and their settings.
        dialogues: The dialogues.
        title: The progress bar's label.
        args: The training settings.
        decoding: The decoding settings; greedy by default.

    Returns:
        Each dialogue's predictions.
    """
    with temporary_tracker(checkpoint, args.engine, args) as tracker:
        return list(track_with_progress(tracker, dialogues, decoding, title, args))


def with_progress(
    work: Callable[[list[Item]], Iterable[Result]],
    items: Sequence[Item],
    title: str,
    unit: str,
    args: StageArguments,
) -> Iterator[Result]:
    """Split work among the processes, with a progress bar.

    Args:
        work: Gives one result for each item of a batch.
        items: The items.
        title: The progress bar's label.
        unit: What the bar calls the items.
        args: They give the batch size, and whether to show progress.

    Yields:
        All the results in order, on every process. Each must read them to the end.
    """
    results = distributed.sharded(work, items, args.eval_batch_size)
    hidden = None if args.shows_progress else True  # None hides it unless there is a terminal
    yield from tqdm(results, title, len(items), leave=False, unit=unit, disable=hidden)


def labelled_turns(
    dialogues: Iterable[Dialogue], tracked: Tracked
) -> list[tuple[TurnPrediction, Label]]:
    """The prediction and the label of each turn that has a label, in order."""
    labels = (label for dialogue in dialogues for label in dialogue.labels)
    pairs = zip(chain.from_iterable(tracked), labels, strict=True)
    return [(turn, label) for turn, label in pairs if label is not None]


def correct_turns(dialogues: Iterable[Dialogue], tracked: Tracked) -> list[bool]:
    """For each labelled turn, whether its state is right."""
    return [is_correct(turn.state, label) for turn, label in labelled_turns(dialogues, tracked)]
