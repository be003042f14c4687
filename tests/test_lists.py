"""Slots of type `list`, from labels to scores. Carrying one on is in tracking/test_carrying.py."""

import random
from pathlib import Path

import pytest
from transformers import pipeline

import hf_dst
from hf_dst import InputError, open_corpus
from hf_dst.config import Decoding, TrackerConfig
from hf_dst.corpora.survey import survey
from hf_dst.data.context import Context
from hf_dst.data.dialogue import parse_dialogue
from hf_dst.data.list_labels import with_lists
from hf_dst.data.lists import join_items, split_items
from hf_dst.data.prediction import Candidate
from hf_dst.data.slots import Schema, Slot
from hf_dst.data.state import AllOf, first_values, parse_state
from hf_dst.report import analyse, judge
from hf_dst.report.page import render
from hf_dst.schema import infer_schema, read_schema
from hf_dst.scoring import score
from hf_dst.text.mentions import is_said
from hf_dst.tracking.history import History
from hf_dst.tracking.interfaces import Proposal, Proposer
from hf_dst.tracking.tracker import Ongoing, Tracker
from hf_dst.training.augmentation.substitution import Substituter
from hf_dst.training.generator.examples import Example
from hf_dst.training.generator.feeding import reachable_state
from pipelines.common import tiny_models
from tests import tiny
from tests.tiny import user

EXAMPLE = Path(__file__).parents[1] / "pipelines/example"
SCHEMA = Schema(slots=[Slot(name="flowers", type="list")])
CONFIG = TrackerConfig(state_schema=SCHEMA, state_format="update", feeds_state=True)


def chat(*messages, name="d"):
    return parse_dialogue({"messages": messages}, name)


@pytest.mark.parametrize(
    ("text", "items"),
    [
        (" Tulips,freesias , ,tulips,", ["Tulips", "freesias"]),
        ("1,500 roses,2,3", ["1,500 roses", "2", "3"]),
        ('"salt, coarse", 12" pizza, "Peace" rose', ["salt, coarse", '12" pizza', '"Peace" rose']),
        ("玫瑰、百合", ["玫瑰", "百合"]),
        ("salt and pepper", ["salt and pepper"]),
    ],
)
def test_items_are_split_at_commas(text, items):
    assert split_items(text) == items


def test_any_items_are_read_back_as_they_were_written():
    rng = random.Random(0)
    for _ in range(1000):
        texts = (
            "".join(rng.choices(["a", "1", "500", ",", '"', " ", "、"], k=4)) for _ in range(3)
        )
        items = list({" ".join(text.split()): None for text in texts if text.strip()})
        assert split_items(join_items(items)) == items


@pytest.mark.parametrize("label", [["lilies", "roses"], ["roses", "lilies"], "lilies, roses"])
def test_a_label_is_in_the_order_of_the_chat_however_it_was_written(label):
    dialogue = with_lists(chat(user("Roses and lilies", flowers=label)), SCHEMA)
    assert first_values(dialogue.labels[0]) == {"flowers": "roses, lilies"}


def test_an_item_of_a_json_list_keeps_its_comma():
    both = ["ivy, trailing", "roses"]
    dialogue = chat(user("ivy", flowers=both[:1]), user("roses", flowers=both))
    labels = with_lists(dialogue, SCHEMA).labels
    assert [set(label["flowers"]) for label in labels] == [{both[0]}, {*both}]


def test_a_callers_list_is_checked_and_spelt_item_by_item():
    schema = Schema(slots=[Slot(name="flowers", type="list", values=["Roses", "Ivy, trailing"])])
    state = parse_state({"flowers": ["roses", "ivy, trailing"]}, schema.list_names)
    assert schema.spelt(state) == {"flowers": 'Roses, "Ivy, trailing"'}
    with pytest.raises(InputError, match="'cactus'"):
        schema.spelt({"flowers": "roses, cactus"})


class Scripted(Proposer):
    def __init__(self, *lists):
        self.partials = [Candidate({"flowers": text}, -1 - at) for at, text in enumerate(lists)]

    def propose(self, contexts, decoding):
        return [[Proposal(("flowers",), self.partials)] for _ in contexts]


def test_candidates_differ_only_by_the_items_that_fit():
    schema = Schema(slots=[Slot(name="flowers", type="list", values=["Roses", "Ivy"])])
    proposer = Scripted("roses, cactus, ivy", "ivy, roses", "ivy")
    tracker = Tracker(CONFIG.replace(state_schema=schema), proposer)
    ((turn,),) = tracker.track([chat(user("roses and ivy"))], Decoding(num_candidates=3))
    assert [c.state["flowers"] for c in turn.candidates] == ["Roses, Ivy", "Ivy"]


@pytest.mark.parametrize(("before", "after"), [("roses", "dontcare"), ("dontcare", "roses")])
def test_dontcare_is_never_one_item_among_others(before, after):
    ongoing = Ongoing(chat(user(after)), {"flowers": before}, {})
    (turn,) = Tracker(CONFIG, Scripted(after)).resume([ongoing], Decoding())
    assert turn.state == {"flowers": after}


def test_private_values_are_withheld_item_by_item():
    chats = [chat(user("hi", flowers=f"roses, ann@example.com, rare {n}")) for n in range(3)]
    (slot,) = infer_schema(chats, SCHEMA).slots
    assert slot.training_values == ("roses",)


def test_substitution_replaces_each_item_in_text_and_labels():
    schema = read_schema(str(EXAMPLE / "florist-schema.yaml"))
    chats = [with_lists(d, schema) for d in open_corpus(EXAMPLE / "florist.csv").read()]
    substituter, changed = Substituter(chats, [], inventor=None), 0
    substituter.invention_rates = dict.fromkeys(schema.names, 0)
    for seed, old in enumerate(chats):
        new = substituter.apply(old, random.Random(seed))
        text = " ".join(message.content for message in new.messages)
        for before, after in zip(old.labels, new.labels, strict=True):
            if items := after.get("flowers"):
                assert isinstance(items, AllOf)
                assert len(set(items)) == len(before["flowers"])
                assert all(is_said(item, text) for item in items)
                changed += len(items) > 1 and items != before["flowers"]
    assert changed > 10


def test_a_target_corrects_only_the_items_that_the_prompt_shows():
    first, second = (
        user("roses, ivy", flowers="roses, ivy"),
        user("ferns", flowers="roses, ivy, ferns"),
    )
    dialogue = with_lists(chat(first, second), SCHEMA)
    example = Example(None, History(dialogue, CONFIG), dialogue.labels, 1, None)
    fed = {"flowers": "ivy, cactus"}
    context = Context(dialogue.utterances[1:], fed, SCHEMA)
    assert reachable_state(example, context, fed) == {"flowers": "ivy, cactus, ferns"}


GOLD = [chat(user("roses and lilies", flowers=["roses", "lilies"]))]


def predicted(text):
    return [{"id": "d", "turn": 0, "state": {"flowers": text}}]


@pytest.mark.parametrize(
    ("text", "as_list", "as_text"),
    [("Lilies, roses", 1, 0), ("roses", 0, 1), ("roses, lilies, ivy", 0, 0)],
)
def test_only_a_schema_makes_a_label_mean_all_of_these(text, as_list, as_text):
    assert score(GOLD, predicted(text), schema=SCHEMA)["joint_goal_accuracy"] == as_list
    assert score(GOLD, predicted(text))["joint_goal_accuracy"] == as_text


def test_the_report_shows_a_list_as_one_value_and_doubts_an_unsaid_item():
    gold = [chat(user(f"roses and ivy {n}", flowers=["roses", "ivy"]), name=n) for n in "abcefghij"]
    right = [{"id": d.id, "turn": 0, "state": {"flowers": "ivy, roses"}} for d in gold]
    gold.append(chat(user("roses", flowers=["roses", "lilies"])))
    judged = judge(gold, right + predicted("roses"), schema=SCHEMA)
    (doubt,) = analyse(judged)["likely_label_errors"]
    assert (doubt["dialogue"], doubt["reason"]) == ("d", "unsaid")
    assert '["lilies, roses"]' in render(judged, {})


@pytest.mark.parametrize(
    ("text", "label", "warns"),
    [
        ("roses and lilies", ["roses", "lilies"], True),
        ("roses or lilies, and soon", ["roses", "lilies"], False),
        ("red roses and a card", ["roses", "red roses"], False),
    ],
)
def test_check_warns_of_a_json_list_that_looks_like_all_of_these(text, label, warns):
    corpus = open_corpus([{"messages": [user(text, flowers=label)]}])
    assert any("all of these" in problem for problem in survey(corpus)["problems"]) == warns
    checked = survey(corpus, schema=SCHEMA)
    assert not checked["problems"]
    assert (checked["slots"]["flowers"]["turns"], checked["slots"]["flowers"]["values"]) == (1, 2)


def order(first, second, third, dropped):
    items = [first, second, third]
    return {
        "messages": [
            user(f"{first} and {second}", flowers=items[:2]),
            user(f"some {third} too", flowers=items),
            user(f"not the {dropped}", flowers=[item for item in items if item != dropped]),
        ]
    }


def test_a_trained_tracker_adds_and_removes_items(tmp_path):
    flowers = ["roses", "lilies", "ferns"]
    words = [*flowers, "and", "some", "too", "not", "the", "flowers", "none"]
    orders = [order(*flowers, dropped) for dropped in ("roses", "lilies")]
    (tmp_path / "schema.yaml").write_text("slots: [{name: flowers, type: list}]")
    settings = {
        "model": tiny_models.save_t5(tmp_path / "base", words=words),
        "schema": str(tmp_path / "schema.yaml"),
        "reranker_model": None,
        "num_beams": 1,
        "tune_decoding": False,
        "substitute_values": False,
        "learning_rate": 3e-3,
        "warmup_steps": 0.05,
        "dropout": 0,
        "num_train_epochs": 20,
        "per_device_train_batch_size": 8,
        "engine": "transformers",
    }
    report = hf_dst.train(orders * 8, tmp_path / "tracker", **settings, **tiny.QUIET)
    assert report["validation"]["joint_goal_accuracy"] == 1

    track = pipeline("dialogue-state-tracking", model=str(tmp_path / "tracker"))
    said = [user("roses and lilies"), user("some ferns too"), user("not the lilies")]
    states = [track(said[:end], engine="transformers")["state"]["flowers"] for end in (1, 2, 3)]
    assert states == ["roses, lilies", "roses, lilies, ferns", "roses, ferns"]
    edited = track(said[:2], previous_state={"flowers": ["Ivy", "roses"]}, engine="transformers")
    assert edited["state"] == {"flowers": "Ivy, roses, ferns"}

    more = settings | {"model": str(tmp_path / "tracker"), "schema": None}
    with pytest.raises(InputError, match="'flowers' is a list slot"):
        hf_dst.train(orders, tmp_path / "more", **more, **tiny.QUIET)


def test_the_scorer_takes_a_schema_in_any_form():
    gold = [parse_dialogue({"messages": [user("ivy and moss", flowers=["ivy", "moss"])]}, "d")]
    predictions = [{"id": "d", "turn": 0, "state": {"flowers": "moss, ivy"}}]
    schema = {"properties": {"flowers": {"type": "array"}}, "type": "object"}
    assert score(gold, predictions, schema=schema)["joint_goal_accuracy"] == 1
