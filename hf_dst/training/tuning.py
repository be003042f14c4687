"""How a trained tracker decodes, chosen on validation."""

from collections.abc import Sequence
from statistics import fmean

from tqdm.auto import tqdm

from hf_dst.checkpoint import Checkpoint
from hf_dst.config import Decoding
from hf_dst.dialogue import Dialogue
from hf_dst.generation.engines import runs_fast
from hf_dst.training.arguments import TrackerTrainingArguments
from hf_dst.training.mining import pools_of
from hf_dst.training.thresholds import (
    BEYOND_CHANCE,
    JudgedPool,
    choose_thresholds,
    choose_weight,
    gain_over_chance,
)
from hf_dst.training.validation import (
    correct_turns,
    temporary_tracker,
    track_with_progress,
)

_INT8_TOLERANCE = 0.003
_INT8_LIMIT = 0.01


def choose_shortcuts(
    checkpoint: Checkpoint, dialogues: Sequence[Dialogue], args: TrackerTrainingArguments
) -> Checkpoint:
    """int8 unless it clearly costs accuracy; a limited vocabulary unless it loses a turn."""
    if not args.tune_decoding or not runs_fast(checkpoint.generator.model, args.engine):
        return checkpoint

    def right(**shortcuts: bool) -> list[bool]:
        with temporary_tracker(checkpoint.with_settings(**shortcuts), args.engine, args) as tracker:
            tracked = track_with_progress(tracker, dialogues, Decoding(), "Trying shortcuts", args)
            return correct_turns(dialogues, tracked)

    ids = [d.id for d in dialogues for label in d.labels if label is not None]
    exact, rounded = right(), right(int8=True)
    # Rounding tips a few close turns either way, which says nothing against it.
    loss = fmean(exact) - fmean(rounded)
    int8 = loss <= _INT8_TOLERANCE or (
        loss <= _INT8_LIMIT and gain_over_chance(rounded, exact, ids) < BEYOND_CHANCE
    )
    unlimited = rounded if int8 else exact
    limit = checkpoint.generator.model.config.is_encoder_decoder and all(
        after or not before
        for before, after in zip(unlimited, right(int8=int8, limit_vocabulary=True), strict=True)
    )
    return checkpoint.with_settings(int8=int8, limit_vocabulary=limit)


def choose_decoding(
    checkpoint: Checkpoint,
    dialogues: Sequence[Dialogue],
    args: TrackerTrainingArguments,
    weight: float | None,
) -> Checkpoint:
    """`weight` is the re-ranker's, or None to choose it."""
    decoding = Decoding(num_beams=args.num_beams, num_candidates=args.candidate_count)
    judged: list[JudgedPool] = []
    if checkpoint.reranker:
        if weight is None or args.tune_decoding:
            judged = _judge(checkpoint, dialogues, decoding, args)
        weight = choose_weight(judged) if weight is None else weight
        decoding = decoding.replace(reranker_weight=weight)
    if args.tune_decoding:
        decoding = choose_thresholds(judged, decoding)
    return checkpoint.with_settings(decoding=decoding)


def _judge(
    checkpoint: Checkpoint,
    dialogues: Sequence[Dialogue],
    decoding: Decoding,
    args: TrackerTrainingArguments,
) -> list[JudgedPool]:
    with temporary_tracker(checkpoint, args.engine, args) as tracker:
        tracked = track_with_progress(tracker, dialogues, decoding, "Decoding candidates", args)
        candidates = ([list(turn.candidates) for turn in turns] for turns in tracked)
        pools = list(pools_of(dialogues, candidates, checkpoint.config))
        return [
            JudgedPool(
                pool, tracker.reranker.score(pool.context, [c.state for c in pool.candidates])
            )
            for pool in tqdm(pools, "Re-ranking", leave=False, disable=args.disable_tqdm)
        ]
