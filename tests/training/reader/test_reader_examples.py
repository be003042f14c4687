import random

import pytest

from hf_dst.data.dialogue import parse_dialogue
from hf_dst.data.slots import Schema, Slot
from hf_dst.text.mentions import is_said
from hf_dst.training.augmentation.shapes import with_invented_values
from hf_dst.training.reader.chats import Chat, Source
from hf_dst.training.reader.examples import TurnStream
from hf_dst.training.reader.variation import varied
from tests import tiny

VALUES = {
    "day": "3rd of March",
    "mail": "jo.lee@mail.com",
    "code": "AB-1234",
    "name": "Jo Lee",
    "size": "2024",
    "count": "12",
}
SCHEMA = Schema(
    slots=[
        *(Slot(name=name) for name in ("day", "mail", "count")),
        Slot(name="code", pattern=r"[A-Z]{2}-\d{4}"),
        Slot(name="name", training_values=["Ana Silva", "Wei Chen"]),
        Slot(name="size", values=["2024"]),
    ]
)
DIALOGUE = parse_dialogue({"messages": [tiny.user("; ".join(VALUES.values()), **VALUES)]}, "1")


@pytest.mark.parametrize("seed", range(10))
def test_values_with_a_shape_are_replaced_in_text_and_label(seed):
    (message,) = with_invented_values(DIALOGUE, SCHEMA, 1, random.Random(seed)).messages
    label = {slot: value for slot, (value,) in message.label.items()}
    assert message.content == "; ".join(label[slot] for slot in VALUES)
    assert {slot for slot in VALUES if label[slot] == VALUES[slot]} == {"size", "count"}
    SCHEMA.check_values(label.items())


def test_a_varied_chats_labels_still_hold():
    plain = Schema(slots=[slot.model_copy(update={"pattern": ""}) for slot in SCHEMA.slots])
    texts = set()
    for seed in range(100):
        (message,) = varied(Chat(DIALOGUE, plain), random.Random(seed)).dialogue.messages
        assert all(is_said(value, message.content) for (value,) in message.label.values())
        texts.add(message.content)
    assert any(map(str.islower, texts))
    assert len(texts) > 50


def test_a_stream_gives_every_turn_once_before_any_again():
    stream = TurnStream(Source([Chat(d, SCHEMA) for d in tiny.dialogues(6)]), "seed")
    turns = [(chat.dialogue.id, turn) for chat, turn in stream.take(0, 2 * len(stream))]
    first, second = turns[: len(stream)], turns[len(stream) :]
    assert len(set(first)) == len(stream) == 14
    assert sorted(first) == sorted(second) != second != first
    assert [(chat.dialogue.id, turn) for chat, turn in stream.take(10, 8)] == turns[10:18]


def test_turns_that_change_nothing_can_be_left_out():
    chats = [Chat(dialogue, SCHEMA) for dialogue in tiny.dialogues(6)]
    assert len(TurnStream(Source(chats, unchanged_share=0), "seed")) == 12


def test_only_the_turn_that_sets_dontcare_is_repeated():
    said = [tiny.user("any day", day="dontcare"), tiny.user("12", day="dontcare", count="12")]
    source = Source([Chat(parse_dialogue({"messages": said}, "1"), SCHEMA)], dontcare_repeats=3)
    assert sorted(turn for _, turn in TurnStream(source, "seed").take(0, 4)) == [0, 0, 0, 1]
