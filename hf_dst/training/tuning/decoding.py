"""Chooses a trained tracker's speed-ups, decoding settings and calibration on validation data."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from statistics import fmean
from typing import Any

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import READER, Calibration, Decoding
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.state import fold
from hf_dst.engines.selection import runs_fast
from hf_dst.scoring import score
from hf_dst.scoring.matching import value_matches
from hf_dst.tracking.confidence import calibrated, fit_calibration
from hf_dst.training.arguments import TrackerTrainingArguments
from hf_dst.training.reranker.mining import Pool, pools_of
from hf_dst.training.tuning.comparing import BEYOND_CHANCE, gain_over_chance
from hf_dst.training.tuning.thresholds import (
    HIGHEST_CERTAINTY,
    JudgedPool,
    choose_thresholds,
    choose_weight,
)
from hf_dst.training.tuning.validation import (
    Tracked,
    correct_turns,
    labelled_turns,
    temporary_tracker,
    track_all,
    track_with_progress,
    with_progress,
)

_INT8_CHANGED_TURNS = 0.02
"""The largest share of turns whose prediction int8 may change."""
_INT8_LOST_ACCURACY = 0.003
"""A loss of joint goal accuracy that is always accepted for int8. So is one within chance."""


def choose_shortcuts(
    checkpoint: Checkpoint, dialogues: Sequence[Dialogue], args: TrackerTrainingArguments
) -> Checkpoint:
    """Turn on int8 weights and a limited output vocabulary, each if it does no harm.

    Args:
        checkpoint: A tracker with a trained generator.
        dialogues: The validation dialogues, which are tracked greedily with and without each.
        args: The training settings. Without `tune_decoding`, nothing is tried, and a stated
            `int8` is kept.

    Returns:
        The checkpoint with the chosen settings.
    """
    if not args.tune_decoding or not runs_fast(checkpoint.generator.model, args.engine):
        return checkpoint

    def track(**shortcuts: bool) -> Tracked:
        return track_all(checkpoint.with_settings(**shortcuts), dialogues, "Trying shortcuts", args)

    int8 = bool(args.int8)
    tracked = track(int8=int8)
    if args.int8 is None and bears_rounding(dialogues, tracked, rounded := track(int8=True)):
        int8, tracked = True, rounded
    limit = False
    if checkpoint.generator.model.config.is_encoder_decoder:
        before = correct_turns(dialogues, tracked)
        after = correct_turns(dialogues, track(int8=int8, limit_vocabulary=True))
        limit = all(new or not old for old, new in zip(before, after, strict=True))
    return checkpoint.with_settings(int8=int8, limit_vocabulary=limit)


def bears_rounding(dialogues: Sequence[Dialogue], exact: Tracked, rounded: Tracked) -> bool:
    """Decide whether int8 quantisation is harmless.

    Changed turns count even if they were wrong, since a weak model has few right ones to lose.
    Turns are compared by their changes, as a state carries one difference into all later turns.

    Args:
        dialogues: The validation dialogues.
        exact: Their predictions in float32.
        rounded: Their predictions in int8.

    Returns:
        Whether few turns change, and any loss of accuracy is tiny or within chance.
    """
    turns = zip(chain.from_iterable(exact), chain.from_iterable(rounded), strict=True)
    changed = fmean(_change_key(old) != _change_key(new) for old, new in turns)
    before, after = correct_turns(dialogues, exact), correct_turns(dialogues, rounded)
    return changed <= _INT8_CHANGED_TURNS and (
        fmean(before) - fmean(after) <= _INT8_LOST_ACCURACY
        or gain_over_chance(dialogues, after, before) < BEYOND_CHANCE
    )


def _change_key(turn: TurnPrediction) -> object:
    return {slot: fold(value or "") for slot, value in turn.changes.items()}


def choose_decoding(
    checkpoint: Checkpoint,
    dialogues: Sequence[Dialogue],
    args: TrackerTrainingArguments,
    weight: float | None,
) -> Checkpoint:
    """Choose the tracker's default beams, re-ranker weight, and thresholds for skipping work.

    Args:
        checkpoint: The trained tracker.
        dialogues: The validation dialogues.
        args: The training settings. Without `tune_decoding`, no work is skipped.
        weight: The re-ranker's share of the score. None chooses it.

    Returns:
        The checkpoint with the chosen settings.
    """
    decoding = Decoding(num_beams=args.num_beams, num_candidates=args.candidate_count)
    if checkpoint.config.proposer == READER:  # it has no search to skip
        return checkpoint.with_settings(decoding=decoding)
    if args.tune_decoding:
        decoding = decoding.replace(certainty=HIGHEST_CERTAINTY)
    judged: list[JudgedPool] = []
    if checkpoint.reranker:
        if weight is None or args.tune_decoding:
            judged = _judge(checkpoint, dialogues, decoding, args)
        weight = choose_weight(judged) if weight is None else weight
        decoding = decoding.replace(reranker_weight=weight)
    if args.tune_decoding:
        # A reader costs the same for any number of candidates.
        reranker = checkpoint.config.reranker
        prune = reranker is not None and reranker.kind == "cross-encoder"
        decoding = choose_thresholds(judged, decoding, prune)
    return checkpoint.with_settings(decoding=decoding)


def calibration_of(
    dialogues: Sequence[Dialogue], tracked: Tracked, prior: Calibration | None = None
) -> Calibration:
    """Fit a calibration to uncalibrated predictions, perhaps leaning on an earlier one."""
    judged = [
        (turn.confidence[slot], value_matches(value, label.get(slot, ())))
        for turn, label in labelled_turns(dialogues, tracked)
        for slot, value in turn.state.items()
    ]
    return fit_calibration([raw for raw, _ in judged], [right for _, right in judged], prior)


def calibrate_and_score(
    checkpoint: Checkpoint, dialogues: Sequence[Dialogue], args: TrackerTrainingArguments
) -> tuple[Checkpoint, dict[str, Any]]:
    """Calibrate the tracker's confidence and score it, in one pass over the dialogues.

    Args:
        checkpoint: The trained tracker.
        dialogues: The validation dialogues.
        args: The training settings.

    Returns:
        The checkpoint with its calibration, and the validation scores.
    """
    # A fine-tuned reader comes with the calibration of the one that it started from.
    prior = checkpoint.config.calibration if checkpoint.config.proposer == READER else None
    checkpoint = checkpoint.with_settings(calibration=None)
    config = checkpoint.config
    tracked = track_all(checkpoint, dialogues, "Scoring", args, config.decoding)
    calibration = calibration_of(dialogues, tracked, prior)
    turns = [
        replace(t, confidence={s: calibrated(raw, calibration) for s, raw in t.confidence.items()})
        for t in chain.from_iterable(tracked)
    ]
    scores = score(dialogues, turns, slots=config.state_schema.names, schema=config.state_schema)
    return checkpoint.with_settings(calibration=calibration), scores


def _judge(
    checkpoint: Checkpoint,
    dialogues: Sequence[Dialogue],
    decoding: Decoding,
    args: TrackerTrainingArguments,
) -> list[JudgedPool]:
    """Decode every labelled turn's candidates, and have the re-ranker score them all."""
    with temporary_tracker(checkpoint, args.engine, args) as tracker:
        title = "Decoding candidates"
        tracked = list(track_with_progress(tracker, dialogues, decoding, title, args))
        candidates = ([list(turn.candidates) for turn in turns] for turns in tracked)
        pools = list(pools_of(dialogues, candidates, checkpoint.config))

        def rerank(batch: list[Pool]) -> Iterator[list[float]]:
            assert tracker.reranker is not None
            for pool in batch:
                states = [candidate.state for candidate in pool.candidates]
                yield tracker.reranker.score(pool.context, states) if states[1:] else [0.0]

        scores = with_progress(rerank, pools, "Re-ranking", " turns", args)
        probabilities = (t.answer_probabilities for t, _ in labelled_turns(dialogues, tracked))
        return [JudgedPool(*parts) for parts in zip(pools, scores, probabilities, strict=True)]
