import pytest

from hf_dst.errors import InputError
from hf_dst.scoring import score

DAY = {"day": "friday"}


def test_a_missing_prediction_names_the_first_and_the_count(gold, predicted):
    with pytest.raises(InputError, match=r"No prediction for turn 1 of dialogue 'a' \(3 such"):
        score(gold(a=[DAY] * 3, b=[DAY]), predicted(a=[DAY]))


def test_a_second_prediction_names_the_first_and_the_count(gold, predicted):
    with pytest.raises(InputError, match=r"More than one .* turn 0 of dialogue 'a' \(2 such"):
        score(gold(a=[DAY] * 2), predicted(a=[DAY] * 2) * 2)


def test_turns_counted_from_one_are_explained(gold):
    with pytest.raises(InputError, match="counted from 0"):
        score(gold(a=[DAY]), [{"id": "a", "turn": 1, "state": DAY}])


def test_a_turn_beyond_the_gold_is_an_error(gold, predicted):
    with pytest.raises(InputError, match="The gold has no turn 1 of dialogue 'a'"):
        score(gold(a=[DAY]), predicted(a=[DAY, DAY]))


def test_ids_match_whatever_their_case_and_json_ending(gold, predicted):
    scores = score(gold(MUL0003=[DAY]), predicted(**{"mul0003.json": [DAY]}))
    assert scores["joint_goal_accuracy"] == 1


def test_ids_that_differ_only_in_case_stay_apart(gold, predicted):
    assert score(gold(a=[DAY], A=[{}]), predicted(A=[{}], a=[DAY]))["joint_goal_accuracy"] == 1


def test_whatever_goes_unscored_is_noted(gold, predicted):
    scores = score(gold(a=[DAY, None]), predicted(a=[DAY, {}], other=[DAY]))
    assert (scores["turns"], scores["joint_goal_accuracy"]) == (1, 1)
    assert scores["notes"] == [
        "Predicted dialogues that the gold lacks were not scored: 'other'.",
        "User turns with no label were not scored: 1.",
    ]


def test_gold_without_labels_is_refused(gold, predicted):
    with pytest.raises(InputError, match="nothing to score against"):
        score(gold(a=[None]), predicted(a=[DAY]))


def test_gold_with_a_repeated_id_is_refused(gold, predicted):
    with pytest.raises(InputError, match="'a' more than once"):
        score(gold(a=[DAY]) * 2, predicted(a=[DAY]))
