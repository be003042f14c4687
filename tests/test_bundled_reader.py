"""The reader that ships. It needs no download."""

import json
import pickle
import random
import threading
from datetime import date, datetime
from pathlib import Path
from typing import Literal
from unittest.mock import Mock

import pytest
from pydantic import BaseModel, Field
from transformers import pipeline

from hf_dst import InputError
from hf_dst.checkpoint.bundled import BUNDLED, BUNDLED_READER, BY_NAME, default_model
from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.cli import main
from hf_dst.data.slots import Schema, Slot
from hf_dst.hub import write_model_card
from hf_dst.pipeline import DialogueStateTrackingPipeline
from hf_dst.schema import read_schema, requested
from hf_dst.server.api_models import TrackRequest
from hf_dst.server.limits import Limits
from hf_dst.server.responder import Responder
from pipelines.reader import written

EXAMPLE = "Tulips and freesias for Zoë, to arrive tomorrow. It is her birthday."
EMAIL = {"slots": [{"name": "email"}]}


class Bouquet(BaseModel):
    recipient: str | None = Field(None, description="who gets the flowers")
    day: date | None = Field(None, description="the day of delivery")
    occasion: Literal["birthday", "wedding", "funeral"] | None = None
    flowers: list[str] = []


@pytest.fixture(scope="module")
def track():
    return pipeline("dialogue-state-tracking", schema=Bouquet)


def test_the_bundled_weights_are_within_their_limits():
    files = [path for folder in BY_NAME.values() for path in Path(folder).rglob("*.*")]
    sizes = [path.stat().st_size for path in files]
    assert sum(sizes) < 60_000_000
    assert max(sizes) < 45_000_000


def test_the_readmes_example(track):
    result = track(EXAMPLE, now=datetime(2027, 1, 4))
    assert result["state"] == {
        "recipient": "Zoë",
        "day": "tomorrow",
        "occasion": "birthday",
        "flowers": "Tulips, freesias",
    }
    assert result["values"]["day"] == date(2027, 1, 5)
    assert result["values"]["flowers"] == ["Tulips", "freesias"]
    assert EXAMPLE in (Path(__file__).parents[1] / "README.md").read_text("utf-8")


def test_the_example_is_not_in_the_training_chats():
    text = "".join(file.read_text("utf-8") for file in written.FOLDER.glob("train/*.yaml")).lower()
    for phrase in ("freesias", "to arrive tomorrow. it is", "business: florist"):
        assert phrase not in text


def test_a_callers_edit_lasts(track):
    chat = [
        {"role": "user", "content": EXAMPLE},
        {"role": "assistant", "content": "Anything else?"},
        {"role": "user", "content": "No, thanks."},
    ]
    edited = {"recipient": "Zoë Clark", "flowers": "Tulips"}
    assert track(chat, previous_state=edited)["state"] == edited


def test_the_order_of_the_slots_changes_no_value(track):
    for business in written.read(written.FOLDER / "choose/01.yaml"):
        chat = business.chats[0]
        slots = random.Random(0).sample(chat.schema.slots, len(chat.schema.slots))
        given, shuffled = (
            track(chat.dialogue, schema=s) for s in (chat.schema, Schema(slots=slots))
        )
        assert given["state"] == shuffled["state"] != {}


def test_a_schema_of_200_slots(track):
    slots = [Slot(name=f"shelf {number} colour") for number in range(199)]
    schema = Schema(slots=[*slots, Slot(name="email")])
    assert track("Write to jo@mail.com", schema=schema)["state"] == {"email": "jo@mail.com"}


def test_only_multiwoz_slots_get_the_multiwoz_tracker():
    assert default_model(None) == default_model(read_schema("multiwoz")) == BUNDLED
    assert default_model(Schema(slots=[Slot(name="hotel-area")])) == BUNDLED
    assert default_model(Schema(slots=[Slot(name="hotel-area"), Slot(name="x")])) == BUNDLED_READER


def test_a_default_pipeline_hands_other_slots_to_the_reader_and_a_named_one_refuses(trained):
    checkpoint = Checkpoint.load(trained("update"))
    with pytest.raises(InputError, match="cannot track 'email'"):
        DialogueStateTrackingPipeline(checkpoint)("jo@mail.com", schema=EMAIL)
    responder = Responder(DialogueStateTrackingPipeline(checkpoint, is_default=True), Limits())

    def state(**body):
        return responder.track(TrackRequest.from_body(body), threading.Event())["state"]

    assert state(messages="It is jo@mail.com", schema=EMAIL) == {"email": "jo@mail.com"}
    assert state(messages="i want thai food") == {"food": "thai"}


def test_every_way_to_call_a_default_pipeline_reaches_the_reader(trained):
    default = DialogueStateTrackingPipeline(Checkpoint.load(trained("update")), is_default=True)
    schema = {"slots": [{"name": "email"}, {"name": "food"}]}
    assert default.schema_for().slot("food").training_values
    assert default.schema_for(schema) == read_schema(schema)  # with none of those values
    said, found = "It is jo@mail.com", {"email": "jo@mail.com"}
    (turn,) = default.predict([default.preprocess(said)], schema=EMAIL)
    assert turn.state == default(said, schema=EMAIL, previous_state={})["state"] == found


def test_a_call_reads_its_schema_file_once_and_a_copy_forgets_it(trained, tmp_path, monkeypatch):
    default = DialogueStateTrackingPipeline(Checkpoint.load(trained("update")), is_default=True)
    slots = [{"name": "hotel-name", "known_values": ["Quillfeather Lodge"]}]
    (file := tmp_path / "schema.json").write_text(json.dumps({"slots": slots}))
    read = Mock(wraps=requested.read_bytes)
    monkeypatch.setattr(requested, "read_bytes", read)
    default([], schema=file)
    assert read.call_count == 1
    assert b"Quillfeather" not in pickle.dumps(default)


def test_a_command_needs_only_the_schema(tmp_path, capsys):
    (schema := tmp_path / "schema.json").write_text(json.dumps(EMAIL))
    said = {"role": "user", "content": "It is jo@mail.com", "state": {"email": "jo@mail.com"}}
    (data := tmp_path / "chats.jsonl").write_text(json.dumps({"messages": [said]}))
    assert main(["evaluate", f"--data={data}", f"--schema={schema}", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["joint_goal_accuracy"] == 1


def test_a_saved_copy_keeps_its_licence(track, tmp_path):
    track.save_pretrained(tmp_path)
    assert "Schema-Guided Dialogue" in (tmp_path / "README.md").read_text("utf-8")
    (tmp_path / "README.md").unlink()
    write_model_card(tmp_path)
    assert "license: cc-by-sa-4.0" in (tmp_path / "README.md").read_text("utf-8")
