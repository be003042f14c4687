import random

import pytest

from hf_dst import InputError
from hf_dst.data.context import Context
from hf_dst.data.dialogue import Utterance
from hf_dst.data.slots import Schema, Slot
from hf_dst.modeling.features import TYPES_IN_A_PART, Part
from hf_dst.models.reader.slots import truth_values
from hf_dst.models.reader.texts import name_in_words, tokenise


def context(slots, *texts, **state):
    roles = ("user", "assistant")
    said = [Utterance(roles[age % 2], text) for age, text in enumerate(reversed(texts))]
    return Context(tuple(reversed(said)), state, Schema(slots=slots))


@pytest.mark.parametrize("kind", ["bert", "roberta"])
@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("for Zoë, please", "Zoë"),
        ("for Zoe\u0308 please", "Zoe\u0308"),
        ("mail a.b@c.org.", "a.b@c.org"),
        ("about £1,240?", "1,240"),
        ("about £1,240?", "£1,240"),
        ("to 東京 now", "東京"),
        ("to  Mill\n Lane", "Mill Lane"),
    ],
)
def test_a_value_can_be_cut_out_as_it_was_typed(reader, kind, text, value):
    assert value in [span.text for span in tokenise(text, reader(kind).tokenizer).spans]


def test_no_span_cuts_a_word_or_a_number(reader):
    spans = tokenise("roses 120kg", reader("bert").tokenizer).spans
    assert {span.text for span in spans} == {
        "roses",
        "120",
        "kg",
        "roses 120",
        "120kg",
        "roses 120kg",
    }


@pytest.mark.parametrize("kind", ["bert", "roberta"])
@pytest.mark.parametrize("seed", range(10))
def test_any_text_gives_spans_of_itself_and_no_special_token(reader, kind, seed):
    parts = [
        "[SEP]",
        "</s>",
        "<s>",
        "é",
        "e\u0301",
        "😀",
        "£",
        "1",
        " ",
        "\n",
        "thai",
        "\0",
        "語",
        ",",
    ]
    text, tokenizer = "".join(random.Random(seed).choices(parts, k=20)), reader(kind).tokenizer
    read = tokenise(text, tokenizer)
    assert not {tokenizer.sep_token_id, tokenizer.cls_token_id} & {t.id for t in read.tokens}
    assert read.spans
    assert all(span.text and span.text in " ".join(text.split()) for span in read.spans)


@pytest.mark.parametrize(
    ("name", "words"),
    [("hotel-bookDay", "hotel book day"), ("VATNumber", "vat number"), ("order_IDs", "order ids")],
)
def test_a_name_is_read_as_words(name, words):
    assert name_in_words(name) == words


@pytest.mark.parametrize(
    ("fields", "spelt"),
    [
        ({"type": "boolean"}, ("true", "false")),
        ({"values": ["False", "True"]}, ("True", "False")),
        ({"values": ["yes", "no", "dontcare"]}, ("yes", "no")),
        ({"values": ["yes", "no", "free"]}, None),
    ],
)
def test_yes_and_no_keep_the_schemas_spelling(fields, spelt):
    assert truth_values(Slot(name="parking", **fields)) == spelt


def test_only_the_last_exchange_is_new(writer):
    (written,) = writer.inputs(
        context([Slot(name="day")], "hello", "which", "thai", "day", "monday")
    )
    parts = [Part(written.token_type_ids[at] // TYPES_IN_A_PART).name for at, _ in written.texts]
    assert parts == ["OLD_USER", "OLD_ASSISTANT", "OLD_USER", "NEW_ASSISTANT", "NEW_USER"]


@pytest.mark.parametrize("seed", range(3))
def test_a_large_schema_is_split_in_the_same_way_in_any_order(reader, writer, seed):
    slots = [Slot(name=f"food{at % 7}-day {at}", description="the day") for at in range(60)]
    shuffled = random.Random(seed).sample(slots, len(slots))
    inputs, again = (
        writer.inputs(context(s, "hello " * 200, **{slots[3].name: "thai"}))
        for s in (slots, shuffled)
    )
    assert [one.input_ids for one in inputs] == [one.input_ids for one in again]
    assert sorted(e.slot.name for one in inputs for e in one.entries) == sorted(
        s.name for s in slots
    )
    limit = reader("bert").model.config.encoder.max_position_embeddings
    assert all(len(one.input_ids) <= limit for one in inputs)
    assert all("thai" in [span.text for span in one.copies] for one in inputs)


def test_of_many_allowed_values_the_one_that_was_said_is_shown(writer):
    slot = Slot(name="food", values=[*map(str, range(500)), "sushi"])
    (written,) = writer.inputs(context([slot], "i want sushii"))
    assert "sushi" in [listed.value for listed in written.values]
    assert len(written.values) <= 20


def test_a_slot_that_an_encoder_has_no_room_for_is_named(writer):
    slot = Slot(name="food", description="x" * 60, values=[f"{n}" * 12 for n in range(9)])
    with pytest.raises(InputError, match="too few for slot 'food'"):
        writer.inputs(context([slot], "hello"))
