"""From gold dialogues and predictions to figures."""

from collections.abc import Collection, Iterable
from typing import Any

from hf_dst.dialogue import Dialogue
from hf_dst.scoring.alignment import align
from hf_dst.scoring.protocols import protocol_named
from hf_dst.scoring.records import Predictions, parse_predictions
from hf_dst.scoring.slot_names import listed, respell
from hf_dst.scoring.statistics import interval
from hf_dst.scoring.tally import tally, tally_domains


def score(
    dialogues: Iterable[Dialogue],
    predictions: Predictions,
    protocol: str = "exact",
    *,
    slots: Collection[str] | None = None,
    seed: int = 0,
) -> dict[str, Any]:
    rules = protocol_named(protocol)
    turns, strangers = align(list(dialogues), parse_predictions(predictions))
    pairs, notes = respell(turns, slots)
    if strangers:
        notes.append(f"Predicted dialogues that the gold lacks: {listed(map(repr, strangers))}.")
    ratios = tally(pairs, rules).ratios
    return {
        "protocol": protocol,
        **{name: ratio.value for name, ratio in ratios.items()},
        "turns": len(turns),
        "intervals": {name: interval(ratio, seed) for name, ratio in ratios.items()},
        "domains": {name: g.joint.value for name, g in tally_domains(pairs, rules).items()},
        "notes": notes,
    }
