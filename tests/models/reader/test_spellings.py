"""Options whose value is not their span's own text: `standardise` and `aliases`."""

import pytest

from hf_dst.data.context import Context
from hf_dst.data.dialogue import Utterance
from hf_dst.data.slots import Schema, Slot
from hf_dst.models.reader.options import Options
from hf_dst.training.reader.labels import as_spelt


def spans_for(writer, said, value, **declared):
    schema = Schema(slots=[Slot(name="slot", **declared)])
    options = Options(writer.inputs(Context((Utterance("user", said),), {}, schema))[0])
    found = (at - options.first_span for at in options.spelling(0, [value]))
    return {options.spans[at].text for at in found if at >= 0}


@pytest.mark.parametrize(
    ("kind", "said", "value", "spans"),
    [
        ("time", "dinner at half seven", "19:30", {"half seven"}),
        ("number", "twenty five of us", "25", {"twenty five"}),
        ("date", "Fri please", "friday", {"Fri"}),
        ("date", "3 March please", "3 march", {"3 March"}),
    ],
)
def test_a_span_stands_for_its_standard_spelling(writer, kind, said, value, spans):
    assert spans_for(writer, said, value, type=kind, standardise=True) == spans


def test_a_pattern_applies_to_the_standard_spelling(writer):
    declared = {"type": "time", "standardise": True, "pattern": r"\d\d:00"}
    assert spans_for(writer, "at 7 pm", "19:00", **declared) == {"7 pm"}
    assert spans_for(writer, "at 7:30 pm", "19:30", **declared) == set()


def test_a_copied_time_keeps_its_half_of_the_day(writer):
    schema = Schema(slots=[Slot(name=name, type="time", standardise=True) for name in "ab"])
    context = Context((Utterance("user", "this evening"),), {"b": "11:30"}, schema)
    options = Options(writer.inputs(context)[0])
    assert options.text(0, options.first_span + len(options.spans) - 1) == "11:30"


def test_without_standardise_a_span_stands_for_itself(writer):
    assert spans_for(writer, "dinner at half seven", "19:30", type="time") == set()


def test_an_alias_is_a_right_answer_in_training(writer):
    aliases = {"acorn": "acorn lodge"}
    assert spans_for(writer, "the Acorn", "acorn lodge", aliases=aliases) == {"Acorn"}


def test_an_alias_is_marked_in_the_input_and_favoured(writer):
    said = (Utterance("user", "the king's inn please"),)
    plain, known = (
        Options(writer.inputs(Context(said, {}, Schema(slots=[Slot(name="x", aliases=one)])))[0])
        for one in ({}, {"kings inn": "kings inn"})
    )
    favoured = known.bias[0, known.first_span :] > plain.bias[0, plain.first_span :]
    (found,) = favoured.nonzero()[0]
    pairs = enumerate(zip(plain.input.token_type_ids, known.input.token_type_ids, strict=True))
    assert known.spans[found].text == "king's inn"
    assert [at for at, (a, b) in pairs if a != b] == list(range(*known.ranges[found]))


@pytest.mark.parametrize(("label", "is_kept"), [("19:00", True), ("7pm", False)])
def test_training_keeps_only_the_spellings_that_the_labels_follow(label, is_kept):
    aliases = {"acorn": "acorn lodge", "ash": "ash lodge"}
    slots = [
        Slot(name="time", type="time", standardise=True, training_values=(label,)),
        Slot(name="name", aliases=aliases, training_values=("Acron Lodge",)),
    ]
    time, name = as_spelt(Schema(slots=slots)).slots
    assert (time.standardise, name.aliases) == (is_kept, {"ash": "ash lodge"})
