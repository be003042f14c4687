"""The bundled tracker's labels and their augmentation."""

import json
import random
from collections import Counter

import pytest
import yaml
from transformers import AutoTokenizer

from hf_dst.data.state import DONTCARE, changes_between
from hf_dst.text.mentions import is_said
from hf_dst.training.augmentation.invented_values import ValueInventor
from pipelines.multiwoz import everyday, labels, substitution
from pipelines.multiwoz.inventions import PLACES, Inventions
from pipelines.multiwoz.material import Material
from pipelines.multiwoz.measure import REAL_NAMES
from pipelines.multiwoz.mining import hardest
from pipelines.multiwoz.slots import schema
from pipelines.multiwoz.sources import Sources
from pipelines.multiwoz.turns import LabelledTurn, dialogue_of, pairs_in, text_of, turns_of
from pipelines.multiwoz.values import Values, group_of

ACORN = {"hotel-name": "acorn guest house"}
DIALOGUES = [[LabelledTurn("", f"the {said}", ACORN)] for said in ("acron guest house", "acorn")]


def records(name):
    return [json.loads(line) for line in (labels.FOLDER / f"{name}.jsonl").read_text().splitlines()]


@pytest.fixture(scope="module")
def chats():
    return list(map(turns_of, everyday.training_dialogues()))


def test_the_labels_fit_the_schema_and_no_dialogue_is_in_two_files():
    every = [record for file in labels.FOLDER.glob("*.jsonl") for record in records(file.stem)]
    assert max(Counter(record["id"] for record in every).values()) == 1
    pairs = {pair for record in every for turn in record["changes"] for pair in turn.items()}
    schema(Values([])).check_values(pair for pair in pairs if pair[1] != "none")


def test_changes_become_states_and_other_dialogues_are_left_out():
    first = records("train-1")[0]
    turns = [LabelledTurn("hm", "yes", {"old": "label"})] * len(first["changes"])
    (new,) = labels.relabelled([dialogue_of(name, turns) for name in ("x", first["id"])], "train-1")
    states = [turn.state for turn in turns_of(new)]
    assert list(map(changes_between, [{}, *states], states)) == first["changes"]


def test_the_labels_have_the_corpuss_turns_and_none_is_of_a_held_out_dialogue(published):
    sources = Sources(published)
    turns = {d.id: len(d.labels) for d in sources.original("train")}
    for name in labels.TRAINING_FILES:
        assert all(turns[record["id"]] == len(record["changes"]) for record in records(name))
    held_out = {d.id for d in sources.held_out} | {r["id"] for r in records("validation")}
    assert not held_out & {d.id for d in sources.trained_on}


def test_a_place_is_renamed_in_every_wording_and_slot():
    taxi = ACORN | {"taxi-departure": ACORN["hotel-name"]}
    turns = [
        LabelledTurn("how about acron guest house?", "yes", ACORN),
        LabelledTurn("more?", "a taxi from the acorn", taxi),
    ]
    first, second = substitution.with_other_known_values(turns, Values(DIALOGUES), lambda _: "rex")
    assert (first.system, second.user) == ("how about rex?", "a taxi from the rex")
    assert set(second.state.values()) == {"rex"}


def test_a_name_that_is_also_said_in_part_is_kept():
    state = {"attraction-name": "Fire Engine Museum", "train-destination": "Ely"}
    turns = [LabelledTurn("Fire Engine Museum?", "the fire engine one, in ely, surely", state)]
    new = iter(["Tate", "York"])
    (turn,) = substitution.with_other_said_values(turns, lambda _: next(new))
    assert turn.user == "the fire engine one, in york, surely"
    assert turn.state == state | {"train-destination": "York"}


def test_a_varied_chat_still_says_what_its_labels_copy(chats, base):
    inventions = Inventions(ValueInventor(AutoTokenizer.from_pretrained(base("bert"))))
    material, rng, changed = Material(DIALOGUES, chats, inventions), random.Random(0), 0

    def unsaid(turns):
        copied = (v for s, v in pairs_in(turns) if group_of(s) or s.endswith("day"))
        return sum(v != DONTCARE and not is_said(v, text_of(turns)) for v in copied)

    for turns in rng.sample(chats, 400):
        varied = substitution.with_other_days_and_areas(turns, rng)
        varied = substitution.with_other_said_values(
            varied, lambda _: inventions.value("town", rng)
        )
        assert unsaid(varied) <= unsaid(turns), text_of(turns)
        assert len(list(material.everyday_turns(turns, rng))) == len(turns)
        changed += varied != turns
    assert changed > 200


def test_no_real_name_is_trained_on(chats):
    text = "\n".join([*map(text_of, chats), PLACES.read_text()]).casefold()
    names = [name for group in yaml.safe_load(REAL_NAMES.read_bytes()).values() for name in group]
    bare = [name.removeprefix("the ") for name in names]
    assert [name for name in bare if name in text and is_said(name, text)] == []


def test_mining_keeps_nearly_all_hard_examples_and_a_few_easy_ones():
    losses = [5.0] * 100 + [0.0] * 900
    drawn = hardest(range(1000), losses, 200, random.Random(0))
    assert len(set(drawn)) == 200
    assert sum(at < 100 for at in drawn) >= 95


@pytest.mark.parametrize(
    ("asked", "fed"),
    [
        ("where is zork?", {(), ("hotel-name",), ("restaurant-name",), ("attraction-name",)}),
        ("the hotel zork", {("hotel-name",)}),
    ],
)
def test_only_a_name_of_an_unclear_kind_is_fed_back_misplaced(base, asked, fed):
    state = {"hotel-name": "zork"}
    turns = [LabelledTurn("", asked, state), LabelledTurn("That is a hotel.", "ok", state)]
    inventions = Inventions(ValueInventor(AutoTokenizer.from_pretrained(base("bert"))))
    material, rng = Material(DIALOGUES, [], inventions), random.Random(0)
    seconds = [list(material.multiwoz_turns(turns, rng))[1] for _ in range(60)]
    assert {tuple(turn.context.previous_state) for turn in seconds} == fed
    assert {tuple(turn.label) for turn in seconds} == {("hotel-name",)}
