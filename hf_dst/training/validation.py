"""Tracking in the course of training."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import torch
from tqdm.auto import tqdm
from transformers import TrainingArguments

from hf_dst.checkpoint import Checkpoint
from hf_dst.config import Decoding, EngineName
from hf_dst.dialogue import Dialogue
from hf_dst.prediction import TurnPrediction
from hf_dst.scoring.matching import is_correct
from hf_dst.tracker import Tracker


@contextmanager
def temporary_tracker(
    checkpoint: Checkpoint, engine: EngineName, args: TrainingArguments
) -> Iterator[Tracker]:
    """A tracker that leaves no converted model behind, and draws no number from training's seed."""
    folder = Path(args.output_dir or ".")
    folder.mkdir(parents=True, exist_ok=True)
    for network in filter(None, (checkpoint.generator, checkpoint.reranker)):
        torch.nn.Module.to(network.model, args.device).eval()
    with torch.random.fork_rng([]), tempfile.TemporaryDirectory(dir=folder) as cache:
        yield Tracker(checkpoint, engine, Path(cache))


def track_with_progress(
    tracker: Tracker,
    dialogues: Sequence[Dialogue],
    decoding: Decoding,
    title: str,
    args: TrainingArguments,
) -> Iterator[list[TurnPrediction]]:
    tracked = tracker.track(dialogues, decoding)
    yield from tqdm(
        tracked, title, len(dialogues), leave=False, unit=" dialogues", disable=args.disable_tqdm
    )


def correct_turns(
    dialogues: Iterable[Dialogue], tracked: Iterable[list[TurnPrediction]]
) -> list[bool]:
    """For each labelled turn, whether its state is right."""
    return [
        is_correct(turn.state, label)
        for dialogue, turns in zip(dialogues, tracked, strict=True)
        for turn, label in zip(turns, dialogue.labels, strict=True)
        if label is not None
    ]
