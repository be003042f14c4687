"""The reader's corpora, and the quick forms of its scripts."""

import json
import random
import zipfile
from functools import partial

import pytest
from transformers import AutoTokenizer

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.data.dialogue import parse_dialogue
from hf_dst.data.prediction import TurnPrediction
from hf_dst.data.state import first_values
from hf_dst.text.mentions import loose_form
from hf_dst.training.augmentation.invented_values import ValueInventor
from hf_dst.training.reader.arguments import ReaderTrainingArguments
from hf_dst.training.reader.chats import score_chats
from hf_dst.training.reader.preparing import prepare_reader, reader_settings
from hf_dst.training.reader.replay import REPLAY_FILE, as_lines
from hf_dst.training.reader.trainer import SchemaReaderTrainer
from pipelines.reader import compare, curve, files, fine_tune, measure, pretrain, replay, written
from pipelines.reader.dialogue_corpora import everyday_chats
from pipelines.reader.errors import errors_in
from pipelines.reader.prefetching import PrefetchingTrainer
from pipelines.reader.span_corpora import Tagged, chats_from, span_chats
from pipelines.reader.stages import Corpora
from pipelines.reader.variation import WideVariation

BATCH = """
- business: kites
  slots: [{name: colours, type: list}, {name: day}]
  chats:
    - |
      U: red n teal on monday => colours=red, teal | day=monday
      A: Sure.
      U: forget the day => day=none
"""


@pytest.fixture(scope="module")
def splits():
    return {split: written.businesses(split) for split in ("train", "choose", "final")}


@pytest.fixture
def chat(tmp_path):
    (tmp_path / "01.yaml").write_text(BATCH)
    return next(written.read(tmp_path / "01.yaml")).chats[0]


def test_changes_add_up_to_labels(chat):
    colours = {"colours": ("red", "teal")}
    assert chat.dialogue.labels == [colours | {"day": ("monday",)}, colours]


def test_held_out_businesses_share_nothing_with_training(splits):
    def texts(split):
        chats = written.chats_of(splits[split])
        return {chat.dialogue.utterances for chat in chats}

    names = [business.name.lower() for businesses in splits.values() for business in businesses]
    assert len(names) == len(set(names))
    assert not texts("train") & (texts("choose") | texts("final"))


def unsaid_values(chat):
    said = loose_form(" ".join(message.content for message in chat.dialogue.messages))
    slots = chat.schema.slots
    free = {s.name for s in slots if not s.values and s.type not in ("boolean", "number")}
    values = {v for label in chat.dialogue.labels for s in free for v in label.get(s, ())}
    return [v for v in values - {"dontcare"} if loose_form(v).strip() not in said]


def test_every_free_value_was_said(splits):
    chats = written.chats_of([business for some in splits.values() for business in some])
    assert [value for chat in chats + everyday_chats() for value in unsaid_values(chat)] == []


def test_an_error_counts_once_and_a_lists_order_is_none(chat):
    states = [first_values(label) | {"colours": "teal, red"} for label in chat.dialogue.labels]
    right = [TurnPrediction(chat.dialogue.id, at, state) for at, state in enumerate(states)]
    assert score_chats([chat], [right])["joint_goal_accuracy"] == 1
    wrong = [TurnPrediction(turn.id, turn.turn, {"day": "monday"}) for turn in right]
    assert [error.kind for error in errors_in([chat], [wrong])] == ["missed", "not cleared"]


def test_a_message_with_a_repeated_or_a_rare_tag_is_left_out():
    usual = [Tagged("shop", f"{n} pears", [("count", str(n))]) for n in range(10)]
    odd = [
        Tagged("shop", "1 or 2", [("count", "1"), ("count", "2")]),
        Tagged("shop", "x", [("y", "x")]),
    ]
    texts = {chat.dialogue.messages[0].content for chat in chats_from(usual + odd)}
    assert texts == {message.text for message in usual}


def test_a_corpus_is_read_from_a_zip_file_or_else_downloaded(tmp_path, monkeypatch):
    path = "span_extraction/restaurant8k/train_0.json"
    with zipfile.ZipFile(tmp_path / "Restaurants-8k.zip", "w") as archive:
        archive.writestr(path, "zipped")
    assert list(files.pinned_files(tmp_path, "restaurants-8k")) == [(path, b"zipped")]
    (copy := tmp_path / "copy").write_text("downloaded")
    monkeypatch.setattr(files, "cached_copy", lambda pinned: pinned.url.endswith(path) and copy)
    assert list(files.pinned_files(None, "restaurants-8k")) == [(path, b"downloaded")]


def test_all_four_span_corpora_give_chats(published):
    sources = {chat.dialogue.id.split()[0] for chat in span_chats(published)}
    assert sources == {"snips", "hwu64", "multidogo", "restaurants-8k"}


def test_pretraining_resumes_and_leaves_a_calibrated_bundle_to_measure(tmp_path):
    flags, folder = ["--quick", f"--output-dir={tmp_path}"], tmp_path / "quick"
    pretrain.main([*flags, "--last=1"])
    written_at = (folder / "stage-1/model.safetensors").stat().st_mtime_ns
    pretrain.main([*flags, "--last=2"])
    assert (folder / "stage-1/model.safetensors").stat().st_mtime_ns == written_at
    assert Checkpoint.load(folder / "bundled_reader").config.calibration is not None
    measure.main([*flags, f"--model={folder / 'bundled_reader'}", "businesses-choose"])
    (row,) = json.loads((folder / "scores.json").read_bytes())["rows"]
    assert row["chats"] == 2
    assert sum(row["errors"].values()) > 0


def test_the_comparison_has_a_row_for_each_run(tmp_path, monkeypatch):
    monkeypatch.setattr(compare, "BUSINESSES", (0, None))
    compare.main(["--quick", f"--output-dir={tmp_path}", "businesses"])
    rows = json.loads((tmp_path / "quick/businesses.json").read_bytes())["rows"]
    assert [row["businesses"] for row in rows] == [0, None]


def test_the_package_holds_the_replay_sample():
    assert REPLAY_FILE.read_text("utf-8") == as_lines(replay.sample())


def test_a_businesss_own_chats_share_nothing_with_those_that_it_is_scored_on():
    for name in ("businesses-choose", "businesses-final", *fine_tune.LANGUAGES):
        for task in fine_tune.tasks_of(name, None, None, seed=0):
            own = {parse_dialogue(record, "").utterances for record in task.data}
            assert len(own) >= 25
            assert own.isdisjoint(chat.dialogue.utterances for chat in task.chats)


def test_fine_tuning_scores_the_tracker_that_it_trains(base, tmp_path):
    settings = ["--set", f"model={base('bert')}", "bf16=false", "replay_share=0"]
    fine_tune.main(["businesses-choose", "--quick", f"--output-dir={tmp_path}", *settings])
    (row,) = json.loads(next(tmp_path.rglob("businesses-choose.json")).read_bytes())["rows"]
    assert (row["chats"], row["training"][0]["recipe"]) == (3, "reader")


def test_the_plot_compares_recipes_on_the_businesses_that_both_have(tmp_path):
    for run, scores in {
        "default-0": [0.2, 0.9],
        "default-25": [0.5, 0.9],
        "cloze-25": [0.1],
    }.items():
        table = {"rows": [{"JGA by tracker": scores}]}
        (tmp_path / f"{run}-42").mkdir()
        (tmp_path / f"{run}-42/businesses-final.json").write_text(json.dumps(table))
    drawn = [[(p.x, p.y) for p in line.points] for line in curve.series(tmp_path)]
    assert drawn == [[(0, 0.2), (1, 0.5)], [(1, 0.1)]]


def test_worker_processes_train_on_the_batches_that_one_process_would(tmp_path):
    corpora = Corpora(None, quick=True)
    encoder, losses = corpora.tiny_encoder(tmp_path), []
    settings = {"examples_in_an_epoch": 12, "num_train_epochs": 3, "logging_steps": 1}
    settings |= {"per_device_train_batch_size": 8, "bf16": False, "save_strategy": "no"}
    for make in (SchemaReaderTrainer, partial(PrefetchingTrainer, workers=2)):
        args = ReaderTrainingArguments(str(tmp_path / "steps"), model=encoder, **settings)
        reader = prepare_reader(args)
        sources = corpora.sources(pretrain.STAGES[-1], reader.tokenizer)
        (trainer := make(reader, reader_settings(), args, sources)).train()
        losses.append([entry["loss"] for entry in trainer.state.log_history if "loss" in entry])
    assert len(losses[0]) == 6
    assert losses[1] == pytest.approx(losses[0])


def test_wide_variation_keeps_every_free_value_in_the_text(splits, base):
    vary, rng = (
        WideVariation(ValueInventor(AutoTokenizer.from_pretrained(base("bert")))),
        random.Random(0),
    )
    renamed = changed = 0
    for chat in rng.sample(written.with_names_to_invent_from(splits["train"][:200]), 500):
        new, turn = vary(chat, rng.randrange(len(chat.dialogue.labels)), rng)
        assert unsaid_values(new) == []
        assert len(new.dialogue.labels[turn]) == len(chat.dialogue.labels[turn])
        renamed += new.schema.names != chat.schema.names
        changed += new.dialogue.labels[turn] != chat.dialogue.labels[turn]
    assert changed > renamed > 0
