"""Decoding and the loss, on logits that are set by hand."""

import math
import random

import numpy as np
import pytest
import torch

from hf_dst.data.context import Context
from hf_dst.data.dialogue import Utterance
from hf_dst.data.slots import Schema, Slot
from hf_dst.data.state import AllOf
from hf_dst.modeling.features import Choice
from hf_dst.models.reader.decoding import answer_log_probabilities, likeliest_values
from hf_dst.models.reader.options import Options
from hf_dst.scoring.matching import value_matches


@pytest.fixture
def options_of(writer):
    def make(text, held=None, **fields):
        state, schema = {"food": held} if held else {}, Schema(slots=[Slot(name="food", **fields)])
        return Options(*writer.inputs(Context((Utterance("user", text),), state, schema)))

    return make


def decoded(options, weights, count=1):
    """`weights` has the weight of each option that spells a text. "As before" has 1."""
    logits = options.bias[0] - 40
    logits[Choice.AS_BEFORE] = 0
    for option in np.flatnonzero(np.isfinite(logits)):
        if weight := weights.get(options.text(0, option)):
            logits[option] = math.log(weight)
    found = likeliest_values(options, 0, logits, count)
    return [(c.state.get("food"), pytest.approx(math.exp(c.score), abs=1e-3)) for c in found]


def test_options_that_spell_one_value_add_up(options_of):
    options = options_of("Thai or greek or thai")
    assert decoded(options, {"Thai": 3, "thai": 2, "greek": 4}, 3) == [
        ("Thai", 0.5),
        ("greek", 0.4),
        (None, 0.1),
    ]


def test_a_value_that_the_slot_cannot_take_leaves_it_as_it_was(options_of):
    options = options_of("blue on friday", "monday", type="date")
    assert decoded(options, {"blue": 6, "friday": 3}) == [("monday", 0.7)]


def test_a_pattern_and_allowed_values_rule_out_other_spans(options_of):
    def spelt(options):
        return {options.text(0, at) for at in np.flatnonzero(np.isfinite(options.bias[0]))}

    assert spelt(options_of("it is AB-12 ok", pattern=r"[A-Z]+-\d+")) == {None, "dontcare", "AB-12"}
    assert spelt(options_of("greek", values=["thai"])) == {None, "dontcare", "thai"}


def test_a_list_gains_and_loses_items_in_one_turn(options_of):
    options = options_of("sushi and greek, no thai", "thai, pizza", type="list")
    weights = {"greek": 9, "sushi": 4, "sushi and greek": 1e-3, "thai": 3}
    assert [value for value, _ in decoded(options, weights, 2)] == [
        "pizza, sushi, greek",
        "thai, pizza, sushi, greek",
    ]


def test_overlapping_spans_are_one_item(options_of):
    options = options_of("thai pizza", type="list")
    assert decoded(options, {"thai pizza": 6, "pizza": 3}, 2) == [
        ("thai pizza", 0.6),
        ("pizza", 0.3),
    ]


@pytest.mark.parametrize("seed", range(20))
def test_the_options_that_training_rewards_decode_to_the_label(options_of, seed):
    rng, foods = random.Random(seed), ["thai", "greek", "sushi", "dontcare"]
    fields = rng.choice([{}, {"values": foods[:3]}]) | rng.choice([{}, {"type": "list"}])
    is_list = "type" in fields

    def draw():
        return (
            rng.sample(foods[:3], rng.randint(0, 3))
            if is_list
            else rng.sample(foods, rng.randint(0, 1))
        )

    held, label = draw(), draw()
    options = options_of("sushi, greek, thai", ", ".join(held), **fields)
    answers = options.answers(0, label)
    logits = torch.zeros(options.bias.shape[1], requires_grad=True)
    optimizer, bias = torch.optim.Adam([logits], 1.0), torch.from_numpy(options.bias[0])
    for _ in range(12):
        optimizer.zero_grad()
        (-answer_log_probabilities(logits + bias, answers).sum()).backward()
        optimizer.step()
    (best,) = likeliest_values(options, 0, (logits + bias).detach().numpy(), 1)
    assert (
        value_matches(best.state["food"], (AllOf if is_list else tuple)(label))
        if label
        else not best.state
    )
    assert best.score > math.log(0.9)


def test_a_count_can_be_implied_and_any_other_unsaid_value_has_its_own_choice(options_of):
    assert options_of("me and her", type="number").answers(0, ["2"]) == [[Choice.FIRST_COUNT + 2]]
    assert options_of("me and her").answers(0, ["2"]) == [[Choice.OTHER]]
