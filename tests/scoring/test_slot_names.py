import pytest

from hf_dst.errors import InputError


@pytest.mark.parametrize(
    ("in_gold", "in_predictions"),
    [
        ("hotel-semi-stars", "hotel-stars"),
        ("hotel-book day", "hotel-day"),
        ("hotel-book_people", "hotel-bookpeople"),
        ("train-leaveAt", "train-leave"),
        ("num_tickets", "Num Tickets"),
    ],
)
def test_another_spelling_is_mapped_and_noted(score_turn, in_gold, in_predictions):
    scores = score_turn({in_gold: "4"}, {in_predictions: "4"})
    assert scores["joint_goal_accuracy"] == 1
    assert f"{in_predictions!r} as {in_gold!r}" in scores["notes"][0]


@pytest.mark.parametrize(
    ("label", "state"),
    [
        ({"tickets": "2"}, {"tikcets": "2"}),
        ({"movie-tickets": "2"}, {"tickets": "2"}),
        ({"film": "Dune", "seats": "2"}, {"movie": "Dune", "tickets": "2"}),
    ],
)
def test_a_likely_slip_is_an_error_that_lists_the_names(score_turn, label, state):
    with pytest.raises(InputError, match="Slot names differ") as raised:
        score_turn(label, state)
    assert all(repr(name) in str(raised.value) for name in label | state)
    assert score_turn(label, state, slots=())["joint_goal_accuracy"] == 0


@pytest.mark.parametrize(
    ("label", "state"),
    [
        ({"Hotels_1-city": "Paris"}, {"Hotels_4-city": "Paris"}),
        ({"hotel-book day": "2"}, {"hotel-book stay": "2"}),
        ({"hotel-area": "north", "hotel-stars": "4"}, {"taxi-leaveat": "9", "train-day": "monday"}),
    ],
)
def test_different_slots_are_simply_wrong(score_turn, label, state):
    assert score_turn(label, state)["joint_goal_accuracy"] == 0


def test_two_predicted_slots_are_never_merged(score_turn):
    scores = score_turn({"area": "north"}, {"Area": "north", "AREA": "north"}, slots=())
    assert scores["value_errors"] == {"wrong": 0, "missed": 1, "spurious": 2}
