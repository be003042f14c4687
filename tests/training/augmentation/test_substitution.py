import random
from dataclasses import replace

import pytest
from transformers import AutoTokenizer

from hf_dst.config import TrackerConfig
from hf_dst.data.dialogue import parse_dialogue
from hf_dst.data.state import first_values
from hf_dst.schema import infer_schema
from hf_dst.text.mentions import MentionFinder
from hf_dst.training.augmentation.invented_values import ValueInventor
from hf_dst.training.augmentation.substitution import Substituter, make_substituter
from hf_dst.training.generator.examples import labelled_turns
from tests import tiny
from tests.tiny import assistant, user

ASK = "{count} for {film} at {time}, not 11.2"


def booking(film, count, time, number=0):
    state = {"film": film, "count": count, "time": time, "seat": "dontcare", "snacks": "yes"}
    said = [user(ASK.format(**state), **state), assistant(f"{film.lower()}, or 9 pm?")]
    return parse_dialogue({"messages": said}, str(number))


@pytest.fixture
def substituter(base):
    train = [booking("Dune", "2", "2 pm"), booking("Dune 2", "3", "7.30 pm")]
    train.append(booking("The Thing", "4", "9 pm"))
    inventor = ValueInventor(AutoTokenizer.from_pretrained(base("t5")))
    return Substituter(train, [booking("Alien", "2", "2 pm")], inventor)


def test_substitution_invents_long_names_of_everyday_words_alone(base):
    tokenizer, rng = AutoTokenizer.from_pretrained(base("t5")), random.Random(0)
    train, held_out = [booking("dune", "2", "2 pm")], [booking("alien", "2", "2 pm")]

    def plain_names(substituter):
        names = (substituter.apply(train[0], rng).labels[0]["film"][0].split() for _ in range(400))
        return sum(len(name) > 2 and {*name} <= {*tiny.WORDS, "a"} for name in names)

    without = plain_names(Substituter(train, held_out, ValueInventor(tokenizer)))
    assert plain_names(make_substituter(train, held_out, tokenizer)) > without + 20


def test_values_are_invented_where_validation_meets_new_ones(substituter):
    assert substituter.invention_rates == {"film": 0.8, "count": 0, "time": 0}


def test_text_and_label_change_together(substituter):
    rng, states = random.Random(0), []
    for _ in range(200):
        changed = substituter.apply(booking("Dune 2", "2", "2 pm"), rng)
        state = first_values(changed.labels[0])
        expected = booking(state["film"], state["count"], state["time"])
        assert changed.messages[0] == expected.messages[0]
        assert changed.messages[1].content.startswith(f"{state['film'].lower()}, or ")
        states.append(state)
    assert len({state["film"] for state in states}) > 30
    assert {state["count"] for state in states} == {"2", "3", "4"}
    assert {state["time"] for state in states} == {"2 pm", "7.30 pm"}  # 9 pm is on offer already


def test_the_longest_whole_value_is_found():
    text = "2 for DUNE 2 at 7.2 or 2:30, dunes 2 pm"
    found = MentionFinder(["2", "dune", "Dune 2", "2 pm", "2 for three"]).find(text)
    assert [text[mention.start : mention.end] for mention in found] == ["2", "DUNE 2", "2 pm"]


def test_each_turn_of_a_dialogue_is_trained_on_with_its_own_values():
    (dialogue,) = [d for d in tiny.dialogues(2) if len(d.labels) == 2]
    numbers = iter(range(9))

    def substitute(original, _):
        food = f"food{next(numbers)}"
        labelled = [replace(m, label=m.label and {"food": (food,)}) for m in original.messages]
        return replace(original, messages=tuple(labelled))

    config = TrackerConfig(
        state_schema=infer_schema([dialogue]), state_format="seq", feeds_state=True
    )
    turns = labelled_turns(dialogue, config, substitute, random.Random(0))
    assert [(turn.context.previous_state, turn.label) for turn in turns] == [
        ({}, {"food": ("food0",)}),
        ({"food": "food1"}, {"food": ("food1",)}),
    ]


def test_a_declined_offer_is_replaced_as_an_accepted_one_is(base):
    declined = [
        tiny.user("thai", food="thai"),
        tiny.assistant("greek"),
        tiny.user("no", food="thai"),
    ]
    reworded = [tiny.user("something like greek", food="pizza")]
    ours = [parse_dialogue({"id": "d", "messages": m}, "") for m in (declined, reworded)]
    inventor = ValueInventor(AutoTokenizer.from_pretrained(base("t5")))
    substituter, rng = Substituter([*tiny.dialogues(40), *ours], [], inventor), random.Random(0)
    copies = [substituter.apply(ours[0], rng).messages for _ in range(50)]
    assert {offer.content for _, offer, _ in copies} == {"greek", "sushi", "pizza"}
    assert all(last.label == {"food": (first.content,)} for first, _, last in copies)
    assert all(first.content != offer.content for first, offer, _ in copies)
    assert all(substituter.apply(ours[1], rng) == ours[1] for _ in range(50))
