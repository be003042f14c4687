import json

import pytest

from hf_dst.cli import main


def test_track_prints_each_turn_once_and_in_order(launched, trained, corpus, capsys):
    outcome, model = launched("cpu-ddp")[1]["track"], trained("cloze")
    assert outcome.statuses == [0, 0], outcome.err
    assert outcome.tracked == [[["0-0", "0-1", "0-2"], ["0-6"]], [["0-3", "0-4", "0-5"]]]
    capsys.readouterr()
    assert main(["track", str(corpus / "train.jsonl"), "--model", model, "--batch-size=3"]) == 0
    assert outcome.out == capsys.readouterr().out
    assert outcome.out.count("\n") == 17


def test_evaluate_counts_each_turn_once(launched, trained, corpus, capsys):
    outcome, model = launched("cpu-ddp")[1]["evaluate"], trained("cloze")
    assert outcome.statuses == [0, 0], outcome.err
    assert [len(batch) for (batch,) in outcome.tracked] == [4, 3]
    capsys.readouterr()
    assert main(["evaluate", f"--data={corpus / 'train.jsonl'}", "--model", model, "--json"]) == 0
    two, one = json.loads(outcome.out), json.loads(capsys.readouterr().out)
    assert two["turns"] == 17
    for name in ("joint_goal_accuracy", "slot_accuracy", "slot_f1", "upper_bound"):
        assert two[name] == pytest.approx(one[name])
