import pytest

from hf_dst.corpora import open_corpus
from hf_dst.corpora.survey import survey


def dialogue(name, text, slots=(), **more):
    state = dict.fromkeys(slots, "x")
    return {"id": name, "messages": [{"role": "user", "content": text, "state": state, **more}]}


def problems(source):
    return survey(open_corpus(source))["problems"]


def test_repeated_ids():
    records = [dialogue(name, "Hi") for name in "abcdeabcd"]
    assert problems(records) == ["Ids repeated: 4 ('a', 'b', 'c', ...)."]


def test_a_dialogue_in_two_splits_is_found_by_its_text_or_its_id():
    train = [dialogue("a", "Two for Dune"), dialogue("b", "Hi")]
    test = [dialogue("z", "two  for dune"), dialogue("b", "Hello")]
    assert problems({"train": train, "test": test}) == [
        "Dialogues whose text is in both train and test: 1 ('z').",
        "Ids in both train and test: 1 ('b').",
    ]


def test_ids_that_start_anew_in_each_split_are_no_problem():
    assert problems({split: [dialogue(None, split)] for split in ("train", "test")}) == []
    guided = {s: [dialogue("1_00000", s, [s], services=["Bus_1"])] for s in ("train", "test")}
    assert problems(guided) == []


def test_a_slot_that_training_never_sets():
    source = {"train": [dialogue("a", "Hi")], "test": [dialogue("b", "Dune", ["movie"])]}
    assert problems(source) == ["Slots set in test but never in train: 1 ('movie')."]


@pytest.mark.parametrize(
    "typo", ["hotel-aera", "hotel-are", "hotel-areas", "hotel-arua", "Hotel_Area"]
)
def test_the_rarer_of_two_near_names_is_the_typo(typo):
    records = [dialogue(n, "Hi", [slot]) for n, slot in enumerate([typo, *["hotel-area"] * 2])]
    assert problems(records) == [
        f"Slot {typo!r} (turns: 1) may be a typo for 'hotel-area' (turns: 2)."
    ]


def test_distinct_slots_are_no_typos():
    slots = ["Hotels_1-area", "Hotels_2-area", "hotel-stay", "hotel-stars", "x", "y"]
    assert problems([dialogue("a", "Hi", slots)]) == []


def test_gaps_in_dialogues():
    records = [
        dialogue("empty", " "),
        {"id": "unlabelled", "messages": [{"role": "user", "content": "Hi"}]},
        {"id": "silent", "messages": [{"role": "assistant", "content": "Hello?"}]},
    ]
    assert problems(records) == [
        "Dialogues with a turn that has no label: 1 ('unlabelled').",
        "Dialogues with no user turn: 1 ('silent').",
        "Dialogues with an empty message: 1 ('empty').",
    ]
    assert problems(records[1:2]) == []
