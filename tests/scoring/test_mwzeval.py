import pytest

from hf_dst.scoring import score
from hf_dst.scoring.mwzeval_layout import from_mwzeval
from hf_dst.scoring.protocols.fuzzy import partial_ratio
from hf_dst.scoring.protocols.mwzeval_values import rewrite


@pytest.mark.parametrize(
    ("label", "state", "is_right"),
    [
        ({"hotel-book people": "12"}, {"hotel-book people": "1"}, True),
        ({"hotel-area": "dontcare"}, {}, True),
        ({"hotel-area": "dontcare"}, {"hotel-area": "dontcare"}, False),
        ({"restaurant-food": ["thai", "greek"]}, {"restaurant-food": "greek"}, False),
        ({"restaurant-food": "english"}, {"restaurant-food": "British"}, True),
        ({"hotel-area": "north"}, {"hotel-area": "North"}, False),
        ({"train-leaveat": "19:30"}, {"train-leave": "7:30 pm"}, True),
    ],
)
def test_turns(score_turn, label, state, is_right):
    assert score_turn(label, state, "mwzeval")["joint_goal_accuracy"] == is_right


@pytest.mark.parametrize(
    ("slot", "value", "rewritten"),
    [
        ("taxi-leaveat", "after 9:15", "09:15"),
        ("taxi-arriveby", "by 1730", "17:30"),
        ("restaurant-book time", "17 : 15", "17:15"),
        ("restaurant-book time", "12 pm", "24:00"),
        ("train-leaveat", "noon", "12:00"),
        ("train-leaveat", "soon:ish pm", "soon:ish"),
        ("hotel-name", "A & B Guest House", "a and b guest house"),
        ("taxi-destination", "nando 's", "nandos"),
        ("hotel-type", "guest house", "guesthouse"),
        ("hotel-parking", "free", "yes"),
    ],
)
def test_rewriting(slot, value, rewritten):
    assert rewrite(slot, value) == rewritten


def test_partial_ratio_has_fuzzywuzzys_values():
    pairs = [("1", "12"), ("north", "south"), ("", "a"), ("", "")]
    assert [partial_ratio(*pair) for pair in pairs] == [100, 60, 0, 100]


def test_a_literal_none_in_its_layout_is_a_value_only_for_mwzeval(gold):
    turns = [{"state": {"hotel": {"area": "north", "name": "none"}}}]
    labels = gold(a=[{"hotel-area": "north"}])
    assert score(labels, from_mwzeval({"a": turns}))["joint_goal_accuracy"] == 1
    scores = score(labels, from_mwzeval({"a": turns}), "mwzeval")
    assert scores["joint_goal_accuracy"] == 0
    assert "literal 'none'" in scores["notes"][-1]
