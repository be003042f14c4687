"""The recipe `reader`, and the choice of a recipe for a run that names none."""

import json

import pytest
import torch
from transformers import pipeline

import hf_dst
from hf_dst import InputError
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import Calibration
from hf_dst.data.dialogue import parse_dialogue
from hf_dst.schema import infer_schema
from hf_dst.tracking.confidence import fit_calibration
from hf_dst.training.dataset import TrainingData
from hf_dst.training.default_recipe import pick_for_data, pick_for_settings
from hf_dst.training.reader.stage import ReaderStage
from tests import tiny

CHATS = tiny.chats(15)


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    """A tiny reader that knows the toy corpus."""
    folder = tmp_path_factory.mktemp("reader")
    settings = {"learning_rate": 1e-3, "train_turns": 1500, "replay_share": 0, **tiny.QUIET}
    encoder = tiny.save_bert(tmp_path_factory.mktemp("bert"), positions=512)
    hf_dst.train(tiny.chats(40), folder, model=encoder, **settings)
    return str(folder)


def weights(folder):
    return Checkpoint.load(folder).proposer.model.state_dict()


def test_an_encoder_becomes_a_tracker_of_the_labelled_slots(reader):
    track = pipeline("dialogue-state-tracking", model=reader)
    assert track("i want greek food")["state"] == {"food": "greek"}


def test_few_chats_are_all_trained_on_but_a_validation_split_is_not(reader, tmp_path):
    def seen_in(data, folder):
        seen = set()

        def note(dialogue, rng):
            seen.add(dialogue.id)
            return dialogue

        settings = {"model": reader, "train_turns": 80, "learning_rate": 1e-6, **tiny.QUIET}
        report = hf_dst.train(data, tmp_path / folder, augment=note, **settings)
        return seen, report["trained_on_validation"]

    ids = [chat["id"] for chat in CHATS]
    assert seen_in(CHATS, "all") == (set(ids), True)
    split = {"train": CHATS[:12], "validation": CHATS[12:]}
    assert seen_in(split, "split") == (set(ids[:12]), False)


def test_a_slot_that_only_a_held_out_chat_sets_is_tracked(reader, tmp_path):
    chats = [{"id": name, "messages": [tiny.user("thai", **{name: "thai"})]} for name in "ab"]
    hf_dst.train(chats, tmp_path, model=reader, train_turns=16, keep_slots=False, **tiny.QUIET)
    assert sorted(Checkpoint.load(tmp_path).config.state_schema.names) == ["a", "b"]


def test_training_on_keeps_the_earlier_categories(reader, tmp_path):
    for issue in ("damage", "delay"):
        chats = [{"id": n, "messages": [tiny.user("hello", issue=issue)]} for n in "abcde"]
        hf_dst.train(chats, tmp_path / issue, model=reader, train_turns=8, **tiny.QUIET)
        reader = str(tmp_path / issue)
    assert Checkpoint.load(reader).config.listed_values == {"issue": ("delay", "damage")}


def test_training_that_does_harm_is_undone(reader, tmp_path):
    split = {"train": CHATS[:8], "validation": CHATS[8:]}
    settings = {"model": reader, "train_turns": 80, "learning_rate": 0.02, **tiny.QUIET}
    report = hf_dst.train(split, tmp_path, **settings)
    assert report["validation"]["joint_goal_accuracy"] == 1
    torch.testing.assert_close(weights(tmp_path), weights(reader))


def test_training_that_diverges_says_so(reader, tmp_path):
    with pytest.raises(InputError, match="diverged"):
        hf_dst.train(CHATS, tmp_path, model=reader, train_turns=80, learning_rate=9, **tiny.QUIET)


def test_a_run_that_is_killed_before_its_last_pass_resumes_to_the_same_weights(
    reader, tmp_path, monkeypatch
):
    def kill(*_):
        raise KeyboardInterrupt

    settings = {"model": reader, "train_turns": 40, **tiny.QUIET}
    with monkeypatch.context() as patch:
        patch.setattr(ReaderStage, "last_pass", kill)
        with pytest.raises(KeyboardInterrupt):
            hf_dst.train(CHATS, tmp_path / "killed", **settings)
    for folder in ("killed", "whole"):
        hf_dst.train(CHATS, tmp_path / folder, **settings)
    torch.testing.assert_close(weights(tmp_path / "killed"), weights(tmp_path / "whole"))


def test_the_best_of_its_epochs_can_be_kept(reader, tmp_path):
    settings = {"eval_strategy": "epoch", "metric_for_best_model": "selection_score", **tiny.QUIET}
    report = hf_dst.train(CHATS, tmp_path, model=reader, num_train_epochs=1, **settings)
    assert any("eval_joint_goal_accuracy" in entry for entry in report["logs"]["reader"])


def test_redirected_output_is_a_few_lines_with_the_pick_and_an_interval(reader, tmp_path, capfd):
    from hf_dst.cli import main

    data = tiny.write_lines(tmp_path / "chats.jsonl", CHATS)
    flags = ["--data", str(data), "--output-dir", str(tmp_path / "out"), "--model", reader]
    assert main(["train", *flags, "--train-turns", "80", "--bf16", "false"]) == 0
    out, err = capfd.readouterr()
    assert "\r" not in err
    assert len(err.splitlines()) < 45
    assert "Recipe: reader, because" in err
    assert "Step " in err
    assert "joint_goal_accuracy" in json.loads(out)["intervals"]


def test_settings_of_the_other_kind_of_model_are_refused(tmp_path):
    with pytest.raises(InputError, match="num_beams cannot be set"):
        hf_dst.train(CHATS, tmp_path, "reader", num_beams=4)
    with pytest.raises(InputError, match="replay_share cannot be set"):
        hf_dst.train(CHATS, tmp_path, "cloze", replay_share=0.1)


def test_a_generator_or_its_settings_still_get_cloze(base):
    assert pick_for_settings({"seed": 1}) is None
    assert pick_for_settings({"lora_rank": 4}).recipe == "cloze"
    picks = [pick_for_settings({"model": base(kind)}).recipe for kind in ("t5", "gpt2", "bert")]
    assert picks == ["cloze", "cloze", "reader"]


@pytest.mark.parametrize(
    ("text", "label", "recipe"),
    [
        ("I need it at {}pm please", "{}pm", "reader"),
        ("I need it at {}pm please", "1{}:00", "cloze"),
        ("Lo necesito a las {} por favor", "{}", "reader-multilingual"),
        ("Нужно к {} часам", "{}", "reader-multilingual"),
    ],
)
def test_the_data_picks_the_recipe(text, label, recipe):
    records = [{"messages": [tiny.user(text.format(n), time=label.format(n))]} for n in range(1, 8)]
    dialogues = [parse_dialogue(record, str(at)) for at, record in enumerate(records)]
    assert pick_for_data(TrainingData(dialogues, [], infer_schema(dialogues))).recipe == recipe


def test_calibration_leaves_the_earlier_one_only_with_enough_values():
    earlier = Calibration(slope=0.5, shift=0)

    def shift(times):
        return fit_calibration([0.5] * 4 * times, [True, True, True, False] * times, earlier).shift

    assert shift(2) < 0.2
    assert shift(500) == pytest.approx(1.1, abs=0.05)  # the log-odds of three in four
