import pytest

import hf_dst
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.data.dialogue import parse_dialogue
from hf_dst.data.prediction import TurnPrediction
from hf_dst.training.tuning import decoding, validation
from hf_dst.training.tuning.decoding import bears_rounding
from tests import tiny
from tests.tiny import user

DIALOGUES = [parse_dialogue({"messages": [user("thai", food="thai")]}, str(n)) for n in range(400)]


def tracked(usual, changed=0):
    foods = ["pizza"] * changed + [usual] * (len(DIALOGUES) - changed)
    return [
        [TurnPrediction(str(n), 0, {"food": food}, {"food": food})] for n, food in enumerate(foods)
    ]


@pytest.mark.parametrize(
    ("usual", "changed", "borne"),
    [
        ("thai", 0, True),
        ("thai", 2, True),  # within chance
        ("thai", 6, False),
        ("greek", 6, True),
        ("greek", 40, False),  # no accuracy is lost, but the states are others
    ],
)
def test_int8_is_kept_only_if_it_changes_little(usual, changed, borne):
    assert bears_rounding(DIALOGUES, tracked(usual), tracked(usual, changed)) is borne


@pytest.mark.parametrize("int8", [False, True])
def test_a_stated_int8_holds_in_all_of_training_whatever_validation_would_say(
    quick, tmp_path, monkeypatch, int8
):
    used, make = set(), validation.make_tracker

    def noting(checkpoint, *rest):
        used.add(checkpoint.config.int8)
        return make(checkpoint, *rest)

    monkeypatch.setattr(validation, "make_tracker", noting)
    monkeypatch.setattr(decoding, "bears_rounding", lambda *_: not int8)
    quick |= {"tune_decoding": True, "num_train_epochs": 1}
    hf_dst.train(tiny.chats(4), tmp_path / "first", "cloze", int8=int8, **quick)
    assert used == {Checkpoint.load(tmp_path / "first").config.int8} == {int8}
    quick |= {"model": tmp_path / "first", "train_generator": False, "reranker_model": None}
    hf_dst.train(tiny.chats(4), tmp_path / "second", "cloze", int8=not int8, **quick)
    assert Checkpoint.load(tmp_path / "second").config.int8 is not int8


def test_a_tipped_turn_counts_once_however_long_its_state_is_carried():
    dialogue = parse_dialogue({"messages": [user("thai", food="thai")] * 60}, "d")

    def carried(food):
        state = {"food": food}
        return [[TurnPrediction("d", at, state, {} if at else state) for at in range(60)]]

    assert bears_rounding([dialogue], carried("greek"), carried("pizza"))


def test_a_slot_that_rounding_clears_counts_as_a_change():
    def turns(changes):
        return [[TurnPrediction(str(n), 0, {}, changes)] for n in range(len(DIALOGUES))]

    assert not bears_rounding(DIALOGUES, turns({}), turns({"food": None}))
