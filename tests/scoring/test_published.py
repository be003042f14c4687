"""Published predictions, against figures that other programs computed."""

import pytest

from hf_dst.corpora import open_corpus
from hf_dst.scoring import read_predictions, score


@pytest.mark.parametrize("protocol", ["exact", "trade"])
def test_trades_predictions_score_what_its_authors_report(published, protocol):
    scores = score(
        open_corpus(published / "predictions/trade-2.0-gold.jsonl.gz").read(),
        read_predictions(published / "predictions/trade-2.0-predicted.jsonl.gz"),
        protocol,
    )
    assert scores["joint_goal_accuracy"] == 3668 / 7368
    assert round(100 * scores["slot_accuracy"], 4) == 97.0435
    assert round(100 * scores["slot_f1"], 4) == 89.5418
    assert scores["value_errors"] == {"wrong": 1367, "missed": 3108, "spurious": 2060}


def test_augpt_scores_what_mwzeval_gives_it_on_the_same_labels(published):
    scores = score(
        open_corpus(published / "layouts/multiwoz-2.1-tokenised/test.json.zip").read(),
        read_predictions(published / "predictions/augpt.json"),
        "mwzeval",
    )
    assert round(100 * scores["joint_goal_accuracy"], 4) == 56.2534
    assert round(100 * scores["slot_f1"], 4) == 90.3178
