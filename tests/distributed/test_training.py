import json
import signal
from functools import cache
from importlib.util import find_spec
from itertools import pairwise

import pytest
import torch

from hf_dst import InputError
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.cli import main
from hf_dst.pipeline import load_pipeline
from hf_dst.training.recipes import load_recipe
from tests import tiny

LOSS_TOLERANCE = 1e-4  # relative, at every step
SCORE_TOLERANCE = 1e-3  # absolute, for every candidate; the states are the same
ZERO_STAGES = {"cpu-ddp": None, "cpu-zero2": 2, "cpu-zero3": 3}

deepspeed = pytest.mark.skipif(not find_spec("deepspeed"), reason="needs DeepSpeed")
RUNS = [
    pytest.param(config, case, marks=[deepspeed] if stage else [])
    for config, stage in ZERO_STAGES.items()
    for case in ("cloze", "sf-dst")
]
LORA = pytest.param("cpu-zero3", "lora", marks=deepspeed)
READERS = [
    pytest.param(config, "reader", marks=[deepspeed] if stage else [])
    for config, stage in ZERO_STAGES.items()
]


@pytest.fixture(scope="module")
def alone(training, tmp_path_factory):
    @cache
    def run(case):
        folder = tmp_path_factory.mktemp(case)
        assert main(training(case, folder, processes=1)) == 0
        return folder

    return run


def report(folder):
    return json.loads((folder / "training.json").read_bytes())


def logged(folder):
    names = ("loss", "belief_loss", "auxiliary_loss", "eval_joint_goal_accuracy", "eval_loss")
    return {
        (stage, entry["step"], name): entry[name]
        for stage, log in report(folder)["logs"].items()
        for entry in log
        for name in names
        if name in entry
    }


@cache
def predicted(folder):
    """In float32: in int8, a weight that differs in its last bit may round the other way."""
    track = load_pipeline(str(folder), num_beams=3, engine="transformers")
    turns = list(track.predict(tiny.dialogues(5, seed=2)))
    return [t.state for t in turns], [c.score for t in turns for c in t.candidates]


@pytest.mark.parametrize(("config", "case"), [*RUNS, LORA, *READERS])
def test_two_processes_give_the_loss_and_predictions_of_one(launched, alone, config, case):
    folder, outcomes = launched(config)
    outcome, two, one = outcomes[case], folder / f"{case}-model", alone(case)
    assert outcome.statuses == [0, 0], outcome.err
    assert (report(two)["world_size"], report(two)["zero_stage"]) == (2, ZERO_STAGES[config])
    assert "built successfully" not in outcome.err  # DeepSpeed compiled nothing
    for steps in outcome.steps:
        assert {(size, split) for *_, size, split in steps} == {(2, config == "cpu-zero3")}

    assert len(logged(one)) > 10
    assert logged(two) == pytest.approx(logged(one), rel=LOSS_TOLERANCE)
    (states, scores), (expected_states, expected_scores) = predicted(two), predicted(one)
    assert states == expected_states
    assert scores == pytest.approx(expected_scores, abs=SCORE_TOLERANCE)
    assert json.loads(outcome.out)["turns"] == (2 if case == "reader" else 7)
    assert sorted(p.name for p in two.glob("[!r]*")) == sorted(p.name for p in one.glob("[!r]*"))


@pytest.mark.parametrize(("config", "case"), RUNS)
def test_a_checkpoint_that_one_process_did_not_finish_is_passed_over(launched, config, case):
    _, outcomes = launched(config)
    attempts = [outcome for name, outcome in outcomes.items() if name.startswith(case)]
    for killed, resumed in pairwise(attempts):
        assert killed.statuses == [1, -signal.SIGKILL], killed.err
        assert resumed.steps[0][0] == killed.steps[0][-1]


def test_decoding_in_training_takes_each_dialogue_to_one_process(launched):
    first, second = launched("cpu-ddp")[1]["sf-dst"].tracked
    assert (first[-1], second[-1]) == (["1-0", "1-1"], ["1-2"])
    fed = [name for batch in first + second for name in batch if name.startswith("0-")]
    assert len(fed) == len(set(fed)) > 2


@deepspeed
def test_resuming_runs_no_code_from_a_checkpoint(launched):
    folder, outcomes = launched("cpu-zero2")
    assert outcomes["tampered"].statuses == [1, 1]
    assert outcomes["tampered"].err.count("more than weights and plain data") == 1
    assert not list(folder.glob("planted-*"))


@deepspeed
def test_zero_leaves_an_adapters_base_as_it_was(launched, tmp_path):
    checkpoint = Checkpoint.load(launched("cpu-zero3")[0] / "lora-model")
    checkpoint.save(tmp_path, as_adapter=True)
    merged = Checkpoint.load(tmp_path).generator.model
    torch.testing.assert_close(merged.state_dict(), checkpoint.generator.model.state_dict())


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("unshared", "on a file system that they share"),
        ("unlike", "The machines differ in seed"),
        ("used", "holds a finished checkpoint"),
        ("lopsided", "Setting train_turns = '0'"),  # on one process, before the other has met it
        ("serve", "Only train, track, evaluate and report"),
    ],
)
def test_what_cannot_work_ends_every_process_with_one_message(launched, name, message):
    outcome = launched("cpu-ddp")[1][name]
    assert (outcome.statuses, outcome.out) == ([1, 1], "")
    assert outcome.err.count("hf-dst: ") == outcome.err.count(message) == 1
    assert "Traceback" not in outcome.err


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"fsdp": "full_shard"}, "not FSDP"),
        ({"save_on_each_node": True}, "share one output folder"),
        ({"deepspeed": "zero2.json"}, "accelerate launch|not installed"),
    ],
)
def test_other_ways_to_scale_are_refused(tmp_path, settings, message):
    with pytest.raises(InputError, match=message):
        load_recipe("cloze", settings).generator_arguments(tmp_path)
