import pytest

from hf_dst.report import accuracy, ranking

GOLD, B, C = ({"day": day} for day in ("monday", "friday", "sunday"))


@pytest.fixture
def result(judged, reranked):
    return judged(
        kept=[reranked(GOLD, (GOLD, 2), (B, 1)), (GOLD, GOLD, {"candidates": [{"state": GOLD}]})],
        fixed=[reranked(GOLD, (B, 1), (C, 0), (GOLD, 2))],
        broken=[reranked(GOLD, (GOLD, 1), (B, 0), (C, 2))],
        not_fixed=[reranked(GOLD, (B, 1), (GOLD, 2), (C, 3))],
        out_of_reach=[reranked(GOLD, (B, 1), (C, 2))],
    )


def test_re_ranking_is_measured_against_the_generators_best(result):
    counts = {"kept": 2, "fixed": 1, "broken": 1, "not_fixed": 1, "out_of_reach": 1}
    assert ranking.reranking(result) == counts
    first = accuracy.by_turn(result)[0]
    assert (first["generator"], first["upper_bound"]) == (2 / 5, 4 / 5)


def test_ranks_follow_the_generators_order_not_the_files(result):
    assert [(row["rank"], row["share"]) for row in ranking.gold_ranks(result)] == [
        (2, 1 / 3),
        (3, 1 / 3),
        (None, 1 / 3),
    ]


def test_with_k_candidates_the_re_ranker_picks_from_the_generators_best_k(result):
    rows = ranking.by_candidate_count(result)
    assert [row["upper_bound"] for row in rows] == [3 / 6, 4 / 6, 5 / 6]
    assert [row["joint_goal_accuracy"] for row in rows] == [3 / 6, 4 / 6, 3 / 6]


@pytest.mark.parametrize("states", [[B, C, GOLD], [C, GOLD]])
def test_without_scores_the_chosen_state_is_first_and_the_files_order_follows(judged, states):
    result = judged(a=[(GOLD, B, {"candidates": [{"state": state} for state in states]})])
    assert ranking.gold_ranks(result) == [{"rank": 3, "count": 1, "share": 1}]
    assert ranking.by_candidate_count(result)[-1] == {"k": 3, "upper_bound": 1}
    assert ranking.reranking(result) is None


def test_one_candidate_is_no_candidates(judged):
    result = judged(a=[(GOLD, B, {"candidates": [{"state": B}]}), (GOLD, B)])
    assert (ranking.gold_ranks(result), ranking.by_candidate_count(result)) == (None, None)
