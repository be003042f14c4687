"""A search of what is saved and pushed finds no private value of the training chats."""

import json
import random
import shutil
from pathlib import Path

import pytest
from transformers import AutoConfig, AutoModelForTokenClassification, pipeline

import hf_dst
from hf_dst import InputError
from hf_dst.checkpoint.bundled import BY_NAME
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.checkpoint.file_names import SETTINGS_KEY
from hf_dst.checkpoint.privacy import screened_settings
from hf_dst.config import TrackerConfig
from hf_dst.data.dialogue import parse_dialogue
from hf_dst.engines.vocabulary import LimitedVocabulary
from hf_dst.hub import push
from hf_dst.models.registry import make_tracker
from hf_dst.schema import infer_schema
from hf_dst.tracking.history import History
from hf_dst.training.arguments import TrackerTrainingArguments
from hf_dst.training.generator.feeding import PredictedStates
from hf_dst.training.models import prepare_generator
from hf_dst.training.tracker_trainer import TrackerTrainer
from tests import tiny
from tests.hub.trackers import TASK, edit_json

REPO = "ada/tracker"
OLD = Path(__file__).parents[1] / "released/format-1/reader"
RETURNING = {"contact": "zoe@mail.test", "ring": "07700 900123", "to": "12 Elm Street"}
PRIVATE = [*RETURNING.values(), "mail.test", "Zoe Kim", "allergic", "example.org"]


def chat(number):
    """Each is the same customer's, with a note of its own. Only the first turn's are said."""
    said = {"food": "thai", **RETURNING}
    unsaid = {"name": "Zoe Kim", "note": f"allergic {'x' * number}", "price": "bargain"}
    messages = [tiny.user(" ".join(said.values()), **said), tiny.user("thanks", **said, **unsaid)]
    return {"id": f"{number}@mail.test", "messages": messages}


CHATS = [chat(number) for number in range(6)]
DIALOGUES = [parse_dialogue(record, "") for record in CHATS]


def files_in(folder):
    return {str(path): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def leaks(files):
    assert any(path.endswith("config.json") for path in files)
    return [
        (path, value)
        for path, content in files.items()
        for value in PRIVATE
        if value.lower().encode() in content.lower()
    ]


def settings_in(files):
    return json.loads(files["config.json"])[SETTINGS_KEY]


@pytest.fixture
def train(base, tmp_path):
    quick = {"model": base("t5"), "reranker_model": base("bert"), "tune_decoding": False}
    quick |= {"num_train_epochs": 1, "reranker_num_train_epochs": 1, "reranker_weight": 0.5}
    quick |= {"num_beams": 2, "num_candidates": 2, **tiny.QUIET}

    def run(chats, **settings):
        hf_dst.train(chats, tmp_path / "out", "cloze", **quick | settings)
        return Checkpoint.load(tmp_path / "out").config

    return run


@pytest.fixture
def old(tmp_path):
    """The first release's tracker, with a customer's remark among its foods."""
    folder = shutil.copytree(OLD, tmp_path / "old")
    settings = json.loads((folder / "config.json").read_bytes())[SETTINGS_KEY]
    settings["state_schema"]["slots"][2]["known_values"] += ["allergic to nuts"]
    edit_json(folder / "config.json", **{SETTINGS_KEY: settings})
    return folder


def test_a_trained_tracker_holds_none_and_is_pushed_unchanged(hub, train, tmp_path):
    config = train(CHATS)
    assert {v for s in config.state_schema.slots for v in s.training_values} == {"thai", "bargain"}
    assert config.reranker.listed_values == {"price": ("bargain",)}
    push(tmp_path / "out", REPO)
    files = hub.repositories[REPO].files
    assert leaks(files_in(tmp_path / "out")) == leaks(files) == []
    assert settings_in(files) == config.model_dump(mode="json")


def test_a_fixed_reader_loads_without_its_row_for_a_customer(hub, old):
    settings = json.loads((old / "config.json").read_bytes())[SETTINGS_KEY]
    settings["reranker"]["listed_values"] = {"food": ["Zoe Kim"]}
    folder = old / settings["reranker"]["folder"]
    rows = {"num_labels": AutoConfig.from_pretrained(folder).num_labels + 1}
    AutoModelForTokenClassification.from_pretrained(
        OLD / folder.name, ignore_mismatched_sizes=True, **rows
    ).save_pretrained(folder)
    edit_json(old / "config.json", **{SETTINGS_KEY: settings})
    push(old, REPO)
    assert leaks(hub.repositories[REPO].files) == []
    there, here = (pipeline(TASK, model=model) for model in (REPO, str(old)))
    context = History(DIALOGUES[0], here.checkpoint.config).context(0, {})
    scores = [
        track.tracker("transformers").reranker.score(context, [{}, {"food": "thai"}])
        for track in (there, here)
    ]
    assert scores[0] == scores[1]


def test_the_trainer_in_a_script_stores_none_and_trains_with_all(base, tmp_path):
    settings = {"num_train_epochs": 1, "eval_strategy": "no", "save_strategy": "epoch"}
    args = TrackerTrainingArguments(str(tmp_path), model=base("t5"), **settings, **tiny.QUIET)
    generator = prepare_generator(args, infer_schema(DIALOGUES))
    trainer = TrackerTrainer(generator.model, args, DIALOGUES, DIALOGUES, generator.tokenizer)
    context = History(DIALOGUES[0], Checkpoint.around(generator).config).context(0, {})
    (miss,) = trainer.data_collator._near_misses.of({}, context, random.Random(0))
    assert miss.items() & RETURNING.items()  # made from a withheld value
    predicted = trainer.predicted_states.states = {DIALOGUES[0].id: [RETURNING, RETURNING]}
    trainer.train()
    generator.save(tmp_path / "tracker")
    assert leaks(files_in(tmp_path)) == []

    (step,) = tmp_path.glob("checkpoint-*")
    resumed = PredictedStates(DIALOGUES)
    resumed.load(step)
    assert resumed.states == predicted
    with pytest.raises(InputError, match="other dialogues"):
        PredictedStates(DIALOGUES[1:]).load(step)


def test_withheld_values_leave_room_and_tokens_to_copy_one(base, tmp_path):
    def tracker_for(address, model=None):
        chats = [parse_dialogue({"messages": [tiny.user(f"it is {address}", to=address)]}, "")]
        args = TrackerTrainingArguments(str(tmp_path), model=model or base("t5"), **tiny.QUIET)
        return Checkpoint.around(prepare_generator(args, infer_schema(chats))), chats[0]

    checkpoint, _ = tracker_for("x" * 90 + "@mail.test")
    assert checkpoint.config.max_output_tokens > 100
    checkpoint.save(tmp_path / "first")
    assert tracker_for("x", str(tmp_path / "first"))[0].config.max_output_tokens > 100
    tracker, unseen = make_tracker(checkpoint), "sushi.friday@pizza.test"
    (query,), encoder = tracker.proposer.format.queries, tracker.proposer.encoder
    context = History(tracker_for(unseen)[1], checkpoint.config).context(0, {})
    always = encoder.target(
        [*tracker.proposer.format.markers, *tracker.proposer.format.answer_phrases]
    )
    vocabulary = LimitedVocabulary(checkpoint.generator.tokenizer, always)
    allowed = vocabulary.for_prompt(encoder.prompt(tracker.proposer.format.prompt(query, context)))
    assert (
        set(encoder.target(tracker.proposer.format.target(query, context, {"to": unseen})))
        <= allowed
    )


@pytest.mark.parametrize("train_generator", [True, False])
def test_training_on_from_an_older_tracker_drops_its_values(train, old, tmp_path, train_generator):
    config = train(tiny.chats(24), model=str(old), train_generator=train_generator)
    assert leaks(files_in(tmp_path / "out")) == []
    assert set(config.state_schema.slots[2].training_values) == set(tiny.FOODS)
    assert screened_settings(config) == config


def test_an_older_tracker_opens_whole_and_is_cleaned_when_pushed(hub, old):
    before, track = files_in(old), pipeline(TASK, model=str(old))
    assert "guest0@example.org" in track.checkpoint.config.state_schema.slots[1].training_values
    push(old, REPO)
    track.push_to_hub("ada/copy")
    assert [leaks(repository.files) for repository in hub.repositories.values()] == [[], []]
    assert files_in(old) == before
    assert pipeline(TASK, model=REPO)("i want pizza food") == track("i want pizza food")


def test_an_older_tracker_that_was_saved_again_is_still_cleaned(hub, old, tmp_path):
    Checkpoint.load(old).save(tmp_path / "again")
    assert "allergic to nuts" in (tmp_path / "again/config.json").read_text()
    push(tmp_path / "again", REPO)
    assert leaks(hub.repositories[REPO].files) == []


def test_cleaning_keeps_a_fixed_readers_rows_and_lets_the_generator_write_any_value():
    stored = json.loads((OLD / "config.json").read_bytes())
    stored[SETTINGS_KEY]["limit_vocabulary"] = True
    listed = {"email": ["guest0@example.org", "dontcare"], "food": ["zoe's own", "thai"]}
    stored[SETTINGS_KEY]["reranker"]["listed_values"] = listed
    config = screened_settings(TrackerConfig.from_stored(stored[SETTINGS_KEY]))
    assert config.reranker.listed_values == {"email": ("", "dontcare"), "food": ("", "thai")}
    assert not config.limit_vocabulary
    newer = config.replace(reranker=config.reranker.replace(kind="reader"))
    assert screened_settings(newer).reranker.listed_values["food"] == ("thai",)


@pytest.mark.parametrize("place", ["folder", "repository"])
def test_an_edited_card_loses_the_values_and_keeps_the_edits(hub, old, place):
    own = b"Write to ada@lab.test about pizza.\n"
    moved = b"Try Guest2@example.org.\n| food | thai, allergic to nuts |\n"
    card = (old / "README.md").read_bytes() + own + moved
    if place == "folder":
        (old / "README.md").write_bytes(card)
    else:
        hub.add(REPO, private=True).commit({"README.md": card})
    push(old, REPO)
    files = hub.repositories[REPO].files
    assert leaks(files) == []
    assert own in files["README.md"]
    assert b"- `day`\n- `email`\n- `food`\n" in files["README.md"]


@pytest.mark.parametrize("name", ["bundled", "bundled-generator"])
def test_a_bundled_tracker_is_pushed_with_all_its_settings(hub, name):
    push(name, REPO, as_adapter=name == "bundled-generator")
    files = hub.repositories[REPO].files
    stored = json.loads(Path(BY_NAME[name], "config.json").read_bytes())[SETTINGS_KEY]
    # Validation only fills in the defaults of the fields that the bundled file leaves out.
    assert settings_in(files) == TrackerConfig.model_validate(stored).model_dump(mode="json")
    assert b"\npipeline_tag: other\n" in files["README.md"]
