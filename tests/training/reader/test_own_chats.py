"""What is made of a user's few chats, and what is read off their labels."""

import random

import pytest
from transformers import AutoTokenizer

from hf_dst.data.context import Context
from hf_dst.data.dialogue import parse_dialogue
from hf_dst.data.list_labels import with_lists
from hf_dst.data.slots import Schema, Slot
from hf_dst.models.reader.inputs import InputWriter
from hf_dst.models.reader.options import Options
from hf_dst.schema import infer_schema
from hf_dst.schema.requested import RequestedSchemas
from hf_dst.text.fitting import fitted
from hf_dst.text.mentions import is_said
from hf_dst.training.augmentation.invented_values import ValueInventor
from hf_dst.training.reader.arguments import ReaderTrainingArguments
from hf_dst.training.reader.chats import Chat
from hf_dst.training.reader.labels import as_labelled, learnable_share, listed_values
from hf_dst.training.reader.own_chats import OwnVariation, spliced
from hf_dst.training.reader.preparing import prepare_reader
from tests.tiny import assistant, user


def chat(*messages, name="a"):
    return parse_dialogue({"id": name, "messages": list(messages)}, "")


OPENING = chat(user("thai please", food="thai"))


def test_an_exchange_joins_another_chat_with_its_own_changes_only():
    other = chat(
        user("greek", food="greek"), assistant("when?"), user("friday", food="greek", day="friday")
    )
    joined, turn = spliced(OPENING, other, 1, random.Random(0))
    assert [message.content for message in joined.messages] == ["thai please", "when?", "friday"]
    assert joined.labels[turn] == {"food": ("thai",), "day": ("friday",)}


@pytest.mark.parametrize(
    "last",
    [
        user("thanks", food="greek"),
        user("make it sushi", food="sushi"),
        user("forget that, but monday", day="monday"),
        user("greek on monday", food="greek", day="monday"),
        user("the day that I said", food="greek", day="friday"),
    ],
    ids=["no change", "a correction", "a withdrawal", "a repeat", "a reference"],
)
def test_an_exchange_that_depends_on_its_chat_is_not_moved(last):
    other = chat(user("greek, maybe friday", food="greek"), assistant("and?"), last)
    assert spliced(OPENING, other, 1, random.Random(0)) is None


def test_items_are_not_added_to_another_chats_list():
    schema = Schema(slots=[Slot(name="food", type="list")])
    opening, other = (with_lists(chat(user(f, food=[f])), schema) for f in ("thai", "greek"))
    assert spliced(opening, other, 0, random.Random(0)) is None


def test_varied_chats_have_new_values_and_each_label_is_still_said(base):
    names = ["Ana", "Bo Lin", "Chidi", "Dov", "Eli Roy", "Fay", "Gus"]
    dialogues = [
        chat(
            user(f"It is {name} here", name=name),
            assistant("Your order?"),
            user(f"ORD-{4100 + at}, thanks", name=name, order=f"ORD-{4100 + at}"),
            name=name,
        )
        for at, name in enumerate(names)
    ]
    schema, rng = infer_schema(dialogues), random.Random(0)
    inventor = ValueInventor(AutoTokenizer.from_pretrained(base("bert")))
    vary = OwnVariation(dialogues, [], schema, inventor)
    values = {"name": set(), "order": set()}
    for _ in range(200):
        varied, turn = vary(Chat(rng.choice(dialogues), schema), rng.randrange(2), rng)
        text = " ".join(message.content for message in varied.dialogue.messages)
        assert varied.schema is schema
        for slot, (value,) in varied.dialogue.labels[turn].items():
            assert is_said(value, text)
            values[slot].add(value)
    assert min(map(len, values.values())) > 2 * len(names)


def test_a_category_that_is_never_said_is_listed_unless_it_is_too_rare_to_store():
    said = [("my box is crushed", "damage")] * 3 + [("where is it", "delay")]
    dialogues = [
        chat(user(text, issue=issue), name=str(at)) for at, (text, issue) in enumerate(said)
    ]
    schema = infer_schema(dialogues)
    assert listed_values(dialogues, schema) == {"issue": ("damage",)}
    assert learnable_share(dialogues, schema) == 0.75


def test_slots_are_read_as_their_labels_show():
    dialogues = [
        chat(user("ja, am Freitag", pets="yes", day="Freitag", allergies="no")),
        chat(user("nein", pets="no"), name="b"),
    ]
    declared = Schema(slots=[Slot(name="pets"), Slot(name="day", type="date")])
    schema = as_labelled(declared.extended(infer_schema(dialogues).slots))
    assert (schema.slot("pets").values, schema.slot("allergies").values) == (("yes", "no"), ())
    asked_again = RequestedSchemas(schema).effective(declared, own_slots_only=False)
    assert fitted(asked_again.slot("day"), "Freitag") == "Freitag"
    assert fitted(declared.slot("day"), "Freitag") is None


@pytest.mark.parametrize(
    ("slot", "label", "spelt"),
    [
        (Slot(name="a", type="boolean"), "Yes", "true"),
        (Slot(name="a", type="boolean"), "no", "false"),
        (Slot(name="a", known_values=["The Greek Pizza"]), "The Greek Pizza", "greek pizza"),
    ],
)
def test_a_label_in_another_spelling_teaches_its_option(base, tmp_path, slot, label, spelt):
    reader = prepare_reader(ReaderTrainingArguments(str(tmp_path), model=base("bert")))
    writer = InputWriter(reader, 64, {})
    context = Context(chat(user("greek pizza")).utterances, {}, Schema(slots=[slot]))
    options = Options(writer.write(context, writer.entries(context), 1))
    (answer,) = options.answers(0, [label])
    assert spelt in [options.text(0, option) for option in answer]
