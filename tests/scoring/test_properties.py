"""What holds for any corpus and any predictions, tried on seeded random ones."""

import random

import pytest

from hf_dst.scoring import score
from hf_dst.scoring.protocols import PROTOCOLS

SLOTS = ["hotel-area", "hotel-name", "hotel-book day", "taxi-leaveat", "restaurant-food"]
VALUES = ["north", "North ", "dontcare", "none", "7 pm", "x:y pm", "a|b", "寿司", "²", "'", "&"]

pytestmark = pytest.mark.parametrize("seed", range(3))


def random_states(seed):
    draw = random.Random(seed)
    return {
        f"d{number}": [
            {slot: draw.choice(VALUES) for slot in draw.sample(SLOTS, draw.randrange(3))}
            for _ in range(1 + number % 4)
        ]
        for number in range(20)
    }


def test_a_corpus_against_itself_is_perfect(gold, predicted, seed):
    scores = score(gold(**random_states(seed)), predicted(**random_states(seed)))
    assert all(scores[name] == 1 for name in scores["intervals"])


def test_predicting_nothing_scores_the_floor(gold, predicted, seed):
    states = random_states(seed)
    nothing = predicted(**{name: [{}] * len(turns) for name, turns in states.items()})
    domains = score(gold(**states), nothing)["domains"]
    assert len(domains) == 3
    assert all(row["joint_goal_accuracy"] == row["floor"] for row in domains.values())


@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_scores_are_ordered_fractions_whatever_the_files_order(gold, predicted, seed, protocol):
    labels, predictions = gold(**random_states(seed)), predicted(**random_states(seed + 100))
    for record, other in zip(predictions, predicted(**random_states(seed + 200)), strict=True):
        record["candidates"] = [other]
    scores = score(labels, predictions, protocol)
    assert scores["joint_goal_accuracy"] <= scores["upper_bound"]
    assert all(0 <= low <= scores[n] <= high <= 1 for n, (low, high) in scores["intervals"].items())
    assert score(labels[::-1], predictions[::-1], protocol) == scores


def test_swapping_the_baseline_only_turns_the_sign(gold, predicted, seed):
    labels, first, second = (random_states(seed + offset) for offset in (0, 100, 200))
    forward, back = (
        score(gold(**labels), predicted(**a), baseline=predicted(**b))["comparison"]["slot_f1"]
        for a, b in ((first, second), (second, first))
    )
    assert forward["difference"] == -back["difference"]
    assert forward["interval"] == pytest.approx([-bound for bound in back["interval"][::-1]])
    assert forward["p_value"] == back["p_value"]
