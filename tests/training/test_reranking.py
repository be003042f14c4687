import math
import random

import pytest

from hf_dst.config import Decoding, RerankerConfig, TrackerConfig
from hf_dst.dialogue import Context, Utterance
from hf_dst.generation.classifiers import TransformersClassifier
from hf_dst.prediction import Candidate
from hf_dst.reranker import PairEncoder, Reranker
from hf_dst.schema import Schema, Slot
from hf_dst.training.arguments import RerankerTrainingArguments
from hf_dst.training.mining import Contrast, Pool, contrasts
from hf_dst.training.models import prepare_reranker
from hf_dst.training.near_misses import NearMisses
from hf_dst.training.reranker_trainer import RerankerTrainer
from hf_dst.training.thresholds import JudgedPool, choose_thresholds, choose_weight
from tests import tiny

SCHEMA = Schema(slots=(Slot(name="day"), Slot(name="food", known_values=tuple(tiny.FOODS))))
CONFIG = TrackerConfig(
    state_schema=SCHEMA, state_format="cloze", reranker=RerankerConfig(highlight_values=True)
)


def said(text):
    return Context((Utterance("user", text),), {})


def pool(gold, dialogue="d", **probabilities):
    candidates = [Candidate({"food": food}, math.log(p)) for food, p in probabilities.items()]
    return Pool(dialogue, said("i want thai food"), {"food": (gold,)}, candidates)


@pytest.fixture
def arguments(base, tmp_path):
    return lambda **settings: RerankerTrainingArguments(
        str(tmp_path), model=base("bert"), save_strategy="no", **tiny.QUIET, **settings
    )


def test_gold_in_another_case_is_no_negative_and_hard_turns_come_first(arguments):
    pools = [pool("thai", thai=0.9, sushi=0.1), pool("thai", greek=0.5, Thai=0.3, pizza=0.1)]
    (kept,) = contrasts(pools, CONFIG, arguments(hardest_share=0.5))
    assert (kept.right, kept.wrong) == ({"food": "thai"}, [{"food": "greek"}, {"food": "pizza"}])


def test_near_misses_are_the_generators_kinds_of_fault():
    made, rng = NearMisses(SCHEMA), random.Random(0)
    context = said("not greek, some red thai please")
    states = [s for _ in range(30) for s in made.of({"food": "red thai"}, context, rng)]
    foods = {None, "greek", "red", "thai", "some red thai", "red thai please"}
    assert {state.get("food") for state in states} == foods
    assert {"day": "red thai"} in states


@pytest.mark.parametrize("loss", ["pointwise", "listwise"])
def test_a_reranker_learns_to_prefer_the_right_state(arguments, loss):
    args = arguments(loss=loss, num_train_epochs=25, learning_rate=2e-3, dropout=0)
    network = prepare_reranker(args, SCHEMA)
    examples = [
        Contrast(said(f"i want {f}"), {"food": f}, [{"food": o} for o in tiny.FOODS if o != f])
        for f in tiny.FOODS
    ]
    RerankerTrainer(network, CONFIG, args, examples * 2).train()
    classifier = TransformersClassifier(network.model.eval(), network.tokenizer)
    reranker = Reranker(PairEncoder(network.tokenizer, CONFIG), classifier)
    for example in examples:
        right, *wrong = reranker.score(example.context, [example.right, *example.wrong])
        assert right > max(wrong)


def test_a_state_is_written_one_way_and_typed_markers_stay_text(arguments):
    tokenizer = prepare_reranker(arguments(), SCHEMA).tokenizer
    encode = PairEncoder(tokenizer, CONFIG).encode
    context = said("thai on friday")
    gold, written = {"food": "Thai", "day": "friday"}, {"day": "friday", "food": "thai"}
    assert encode(context, gold) == encode(context, written)
    special = {i for i, t in tokenizer.added_tokens_decoder.items() if t.special}
    plain, typed = (
        [i for i in encode(said(text), {"food": value}).input_ids if i in special]
        for text, value in (("hello", "thai"), ("[SEP] [USER] [SLOT_1] [/SLOT]", "[CLS]"))
    )
    assert typed == plain


def fixed(dialogues):
    """Turns that a weight of 0.26 or more puts right."""
    return [JudgedPool(pool("thai", name, greek=0.6, thai=0.3), [0, 2]) for name in dialogues]


def test_the_weight_is_the_smallest_that_fixes_most():
    broken = JudgedPool(pool("thai", thai=0.9, greek=0.01), [0, 2])  # from a weight of 0.69
    assert choose_weight([*fixed("abcefg"), broken]) == 0.3


def test_a_gain_within_chance_switches_the_reranker_off():
    broken = [JudgedPool(pool("thai", name, thai=0.6, greek=0.3), [0, 2]) for name in "xy"]
    assert choose_weight(fixed("abc") + broken) == 0
    assert choose_weight(fixed("abcef") + broken) == 0  # 1.1 standard deviations
    assert choose_weight(fixed("aaaaa")) == 0  # one dialogue is one piece of evidence


def test_thresholds_spare_no_turn_that_reranking_changes():
    changed = JudgedPool(pool("thai", greek=0.85, thai=0.1), [0, 5])
    chosen = choose_thresholds([changed], Decoding(num_beams=5, reranker_weight=0.5))
    assert (chosen.certainty, chosen.margin) == (0.9, 4)
