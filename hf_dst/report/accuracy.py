"""Where a tracker is right and how it is wrong: by turn, by slot and by kind of error."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from statistics import fmean
from typing import Any, TypeAlias

from hf_dst.report.judged import Judged
from hf_dst.report.verdicts import KINDS, Verdict

Row: TypeAlias = dict[str, Any]

LONG_HISTORY = 7
"""The number of previous turns from which SF-DST counts a history as long."""
_HISTORIES = {0: "0", 1: "1 to 3", 4: "4 to 6", LONG_HISTORY: f"{LONG_HISTORY}+"}
"""Ranges of previous turns, by their lowest number. SF-DST's Table 5 has all but the first."""


def by_turn(judged: Judged, pool_from: int = 30) -> list[Row]:
    """Compute joint goal accuracy (JGA) by turn number, as in BREAK's Figure 5.

    Args:
        judged: The scored predictions, from `judge`.
        pool_from: The turns from this one on share the last row.

    Returns:
        A row for each user turn, counted from 0.
    """
    rows = _joint_by(lambda turn: min(turn, pool_from), judged)
    return [{"turn": turn, "pooled": turn == pool_from, **row} for turn, row in rows.items()]


def by_history(judged: Judged) -> list[Row]:
    """Compute JGA by the length of the history, as in SF-DST's Table 5.

    Args:
        judged: The scored predictions, from `judge`.

    Returns:
        A row for each range of previous turns that occurs.
    """
    rows = _joint_by(lambda turn: max(least for least in _HISTORIES if least <= turn), judged)
    return [{"previous_turns": _HISTORIES[least], **row} for least, row in rows.items()]


def by_slot(judged: Judged) -> list[Row]:
    """Compute each slot's accuracy, and its errors in the classes of SF-DST's Table 6.

    Args:
        judged: The scored predictions, from `judge`.

    Returns:
        A row for each slot, most errors first. `accuracy` is over all turns, as BREAK reports it.
        `accuracy_when_set` leaves out the turns where both sides leave the slot unset.
    """
    in_play: Counter[str] = Counter()
    errors: dict[str, Counter[str]] = defaultdict(Counter)
    for verdict in judged.verdicts:
        in_play.update(verdict.pair.gold.keys() | verdict.pair.state.keys())
        for slot, fault in verdict.faults.items():
            errors[slot][fault.kind] += 1
    scored = _times_scored(judged, in_play.keys())
    return [
        {
            "slot": slot,
            "accuracy": 1 - errors[slot].total() / (scored[slot] or len(judged.verdicts)),
            "accuracy_when_set": 1 - errors[slot].total() / in_play[slot],
            "times_set": in_play[slot],
            **{kind: errors[slot][kind] for kind in KINDS},
        }
        for slot in sorted(in_play, key=lambda slot: (-errors[slot].total(), slot))
    ]


def error_kinds(judged: Judged) -> list[Row]:
    """Count the wrong, missed and spurious values.

    Args:
        judged: The scored predictions, from `judge`.

    Returns:
        A row for each kind, with the errors that are `new` on their turn and those `carried` over.
    """
    faults = [
        (f, verdict.pair.turn) for verdict in judged.verdicts for f in verdict.faults.values()
    ]
    counts = Counter((fault.kind, fault.began == turn) for fault, turn in faults)
    return [
        {"kind": kind, "new": counts[kind, True], "carried": counts[kind, False]} for kind in KINDS
    ]


def errors_per_wrong_turn(judged: Judged) -> list[Row]:
    """Count how many slots are wrong in each wrong turn, as in BREAK's Figure 2a.

    Args:
        judged: The scored predictions, from `judge`.

    Returns:
        A row for each number of errors, with its count and share of the wrong turns.
    """
    counts = Counter(len(verdict.faults) for verdict in judged.verdicts if verdict.faults)
    return [
        {"errors": errors, "count": count, "share": count / counts.total()}
        for errors, count in sorted(counts.items())
    ]


def _joint_by(group_of: Callable[[int], int], judged: Judged) -> dict[int, Row]:
    """The joint scores of each group of turns, in order. `group_of` maps a turn's number."""
    groups = defaultdict(list)
    for verdict in judged.verdicts:
        groups[group_of(verdict.pair.turn)].append(verdict)
    return {group: _joint(groups[group], judged) for group in sorted(groups)}


def _joint(verdicts: list[Verdict], judged: Judged) -> Row:
    row = {"count": len(verdicts), "joint_goal_accuracy": fmean(v.credit for v in verdicts)}
    if judged.is_reranked:
        row["generator"] = fmean(verdict.candidates[0] for verdict in verdicts)
    if judged.has_candidates:
        row["upper_bound"] = fmean(max(verdict.candidates) for verdict in verdicts)
    return row


def _times_scored(judged: Judged, slots: Iterable[str]) -> Counter[str]:
    """How many turns score each slot. Under `sgd`, a frame scores only its service's slots."""
    pairs = [verdict.pair for verdict in judged.verdicts]
    examples, names = {pair.services: pair for pair in pairs}, set(slots)
    scored: Counter[str] = Counter()
    for services, count in Counter(pair.services for pair in pairs).items():
        scored.update(dict.fromkeys(judged.protocol.slot_names(examples[services], names), count))
    return scored
