"""Roughly what runs will cost, from counts of arithmetic."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from hf_dst.training.arguments import FEWEST_EPOCHS, MOST_EPOCHS
from hf_dst.training.recipes import load_recipe
from pipelines.papers.plan import Tracking, Training

# Fitted roughly to whole runs: in float32 on Zen 3, and on an H100.
_CORE_FLOPS = 100e9
_GPU_FLOPS = 20e12
_DECODING_WASTE = 2


class _Size(NamedTuple):
    dialogues: int
    turns: int
    validation_turns: int
    test_turns: int
    slots: int
    history_tokens: int


_MULTIWOZ = _Size(7900, 55_000, 2200, 7368, 30, 210)
_SIZES = {
    "sim-m": _Size(384, 1973, 627, 1364, 5, 70),
    "sim-r": _Size(1116, 6175, 1280, 3436, 9, 80),
    "m2m": _Size(1500, 8148, 1350, 4800, 12, 80),
}
_SHARE_OF_A_DOMAIN = 0.35
# Millions of weights that a token of the prompt, and one of the answer, pass through.
_WEIGHTS = {
    "t5": (22, 38),
    "gpt2": (85, 124),
    "L6": (11, 0),
    "L12": (21, 0),
    "distil": (43, 0),
    "": (85, 0),
}


@dataclass(frozen=True)
class Cost:
    flops: float = 0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.flops + other.flops)

    @property
    def gpu_hours(self) -> float:
        return self.flops / _GPU_FLOPS / 3600

    def __str__(self) -> str:
        cores = os.cpu_count() or 1
        hours = self.flops / (cores * _CORE_FLOPS) / 3600
        return f"about {hours:,.1f} h on {cores} CPU cores, or {self.gpu_hours:,.1f} h on one GPU"


class Estimate:
    def __init__(self, training: Training, overrides: Mapping[str, Any]) -> None:
        given = load_recipe(training.recipe, {**dict(training.settings), **overrides}).settings
        self._settings = {name: value for name, value in given.items() if value is not None}
        self._size = _SIZES.get(training.corpus, _MULTIWOZ)
        self._reads_each_candidate = given.get("reranker_kind") == "cross-encoder"

    def of_training(self) -> Cost:
        get, size = self._settings.get, self._size
        share = get("train_fraction", get("train_dialogues", size.dialogues) / size.dialogues)
        turns = size.turns * share * (_SHARE_OF_A_DOMAIN if get("domains") else 1)
        epochs = self._epochs("", turns)
        rows = (2 if get("auxiliary_weight") else 1) * (0.2 + 0.8 * get("empty_slot_share", 1))
        flops = epochs * turns * 3 * rows * self._generating(1)
        greedy = epochs * (size.validation_turns + turns * (get("fed_state") == "predicted"))
        flops += _DECODING_WASTE * greedy * self._generating(1)
        flops *= get("train_generator", True)
        if get("reranker_model"):
            inputs = turns * self._epochs("reranker_", turns)
            if self._reads_each_candidate:
                inputs *= 1 + get("reranker_negatives", 3)
                flops += _DECODING_WASTE * turns * self._generating(get("num_beams", 1))
            flops += inputs * 3 * self._reranking()
        return Cost(flops + size.validation_turns * self._tracking(None))

    def of_tracking(self, tracking: Tracking, test_fraction: float) -> Cost:
        share = test_fraction * (_SHARE_OF_A_DOMAIN if tracking.domain else 1)
        return Cost(share * self._size.test_turns * self._tracking(tracking.num_beams))

    def _tracking(self, num_beams: int | None) -> float:
        beams = num_beams or self._settings.get("num_beams", 1)
        reranks = beams > 1 and "reranker_model" in self._settings
        inputs = reranks * (beams if self._reads_each_candidate else 1)
        return _DECODING_WASTE * self._generating(beams) + inputs * self._reranking()

    def _epochs(self, stage: str, turns: float) -> float:
        if wanted := self._settings.get(f"{stage}train_turns"):
            return float(min(max(wanted / turns, FEWEST_EPOCHS), MOST_EPOCHS))
        return float(self._settings.get(f"{stage}num_train_epochs", 3))

    def _generating(self, beams: int) -> float:
        """One turn, forwards."""
        slots, history = self._size.slots, self._size.history_tokens
        queries, prompt, answer = {
            "cloze": (1, history + 4 * slots, 12 + 2 * slots),
            "seq": (1, history, 20 + slots),
            "seq-full": (1, history, 12 + 6 * slots),
            "question": (slots, history + 35 + slots, 4),
            "update": (1, 70 + slots, 8),
        }[self._settings.get("state_format", "cloze")]
        reads, writes = _WEIGHTS["gpt2" if "gpt2" in self._settings.get("model", "") else "t5"]
        return 2e6 * queries * (reads * prompt + writes * answer * beams)

    def _reranking(self) -> float:
        """One pair, forwards."""
        name = self._settings.get("reranker_model", "")
        reads, _ = next(weights for part, weights in _WEIGHTS.items() if part in name)
        return 2e6 * reads * (self._size.history_tokens + 20 + self._size.slots)


@cache
def cost_of_one_seed(trackings: tuple[Tracking, ...]) -> Cost:
    """At full size, and with nothing to reuse."""
    trainings = {training for tracking in trackings for training in tracking.training.chain()}
    costs = [Estimate(training, {}).of_training() for training in trainings]
    return sum(costs + [Estimate(t.training, {}).of_tracking(t, 1) for t in trackings], Cost())
