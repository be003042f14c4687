import random
from pathlib import Path

import pytest
import torch

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import RerankerConfig, TrackerConfig
from hf_dst.data.context import Context
from hf_dst.data.dialogue import Utterance
from hf_dst.data.slots import Schema, Slot
from hf_dst.models.encoder_inputs import PairEncoder
from hf_dst.models.fixed_reader.spans import Answer, SpanModel
from hf_dst.models.registry import make_tracker

CONFIG = TrackerConfig(
    state_schema=Schema(slots=(Slot(name="day"), Slot(name="food"))),
    state_format="update",
    feeds_state=True,
    reranker=RerankerConfig(kind="fixed-reader", listed_values={"day": ("dontcare",)}),
)


def said(text, **before):
    return Context((Utterance("user", text),), before, Schema())


@pytest.fixture(scope="module")
def stored():
    return Checkpoint.load(Path(__file__).parents[1] / "released/format-1/reader")


@pytest.fixture
def encoder(stored):
    return PairEncoder(stored.reranker.tokenizer, CONFIG)


@pytest.mark.parametrize("seed", range(5))
def test_a_slots_options_have_a_probability_of_one(encoder, seed):
    length, options = random.Random(seed).randint(1, 12), SpanModel(encoder, CONFIG)
    # Each slot has three outputs for spans and three choices, and the day has `dontcare`.
    logits = torch.randn(length, 13, generator=torch.Generator().manual_seed(seed)) / 2
    spans = [(first, last) for last in range(length) for first in range(last + 1)]
    for slot, own in enumerate((range(4), range(4, 7))):
        each = [*(Answer(slot, [c], []) for c in own), *(Answer(slot, [], [s]) for s in spans)]
        total = torch.tensor(options.log_probabilities(logits, each)).exp().sum().item()
        (together,) = options.log_probabilities(logits, [Answer(slot, list(own), spans)])
        assert (total, together) == pytest.approx((1, 0), abs=1e-4)


def test_values_that_differ_share_no_option(encoder):
    context = said("Thai, not greek. THAI on friday", food="sushi")
    options, read = SpanModel(encoder, CONFIG), encoder.alone(context)
    values = [["thai"], ["greek"], ["sushi"], ["pizza"], []]
    answers = [options.answer(context, read, "food", value) for value in values]
    assert [len(answer.spans) for answer in answers] == [2, 1, 1, 0, 0]
    choices = [choice for answer in answers for choice in answer.choices]
    assert len(choices) == len(set(choices)) == 3  # as before, not in the text, and cleared
    assert options.answer(context, read, "food", ["greek", "thai"]).spans == sorted(
        answers[0].spans + answers[1].spans
    )


def test_a_list_is_not_punished_for_being_no_single_span(stored):
    schema = stored.config.state_schema.extended([Slot(name="food", type="list")])
    context = Context((Utterance("user", "i want thai food"),), {}, schema)
    scorer = make_tracker(stored, "transformers").reranker
    one, two, unset = scorer.score(context, [{"food": "thai"}, {"food": "greek, thai"}, {}])
    assert one == two != unset
