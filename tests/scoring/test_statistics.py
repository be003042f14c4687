import pytest

from hf_dst.scoring import score

RIGHT, WRONG = {"day": "friday"}, {"day": "monday"}


@pytest.fixture
def run(gold, predicted):
    """Scores dialogues that are wholly right (True) or wholly wrong."""

    def states(outcomes, turns):
        return {f"d{n}": [RIGHT if ok else WRONG] * turns for n, ok in enumerate(outcomes)}

    def scores(outcomes, baseline=None, turns=1):
        return score(
            gold(**states([True] * len(outcomes), turns)),
            predicted(**states(outcomes, turns)),
            baseline=baseline and predicted(**states(baseline, turns)),
        )

    return scores


def test_the_interval_is_near_the_binomial_one(run):
    interval = run([True, False] * 200)["intervals"]["joint_goal_accuracy"]
    assert interval == pytest.approx([0.451, 0.549], abs=0.006)


def test_more_turns_that_err_together_do_not_narrow_the_interval(run):
    outcomes = [True, False] * 20
    assert run(outcomes, turns=10)["intervals"] == run(outcomes)["intervals"]


def test_one_dialogue_has_no_interval(run):
    scores = run([True], baseline=[False])
    assert set(scores["intervals"].values()) == {None}
    assert scores["comparison"]["joint_goal_accuracy"]["interval"] is None


def test_equal_predictions_do_not_differ(run):
    outcomes = [True, False] * 5
    assert run(outcomes, outcomes)["comparison"]["joint_goal_accuracy"] == {
        "baseline": 0.5,
        "difference": 0,
        "interval": [0, 0],
        "p_value": 1,
    }


@pytest.mark.parametrize(("wins", "losses", "sign_test"), [(5, 0, 2 / 32), (2, 8, 112 / 1024)])
def test_the_p_value_is_the_sign_tests_where_that_applies(run, wins, losses, sign_test):
    ties = [True, False] * 20
    ours, theirs = [True] * wins + [False] * losses, [False] * wins + [True] * losses
    row = run(ours + ties, theirs + ties, turns=3)["comparison"]["joint_goal_accuracy"]
    assert row["p_value"] == pytest.approx(sign_test, abs=0.01)
    assert row["difference"] == pytest.approx((wins - losses) / (wins + losses + 40))
    assert row["interval"][0] < row["difference"] < row["interval"][1]
