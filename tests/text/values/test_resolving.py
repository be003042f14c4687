import random
import subprocess
import sys
from datetime import date, datetime, time, timedelta
from pathlib import Path

import pytest

from hf_dst.data.slots import Schema, Slot
from hf_dst.text.fitting import fitted
from hf_dst.text.values.resolving import resolve_state

NOW = datetime(2027, 1, 6, 10)
READ_LABEL = {"number": float, "time": time.fromisoformat, "date": date.fromisoformat}


def resolve(kind, text, now=NOW, order=None, name="slot"):
    schema = Schema(slots=[Slot(name=name, type=kind)])
    return resolve_state({name: text}, schema, now, order)[name]


def wordings():
    for line in Path(__file__).with_name("wordings.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            kind = line.strip("[]")
        elif not line.startswith("#"):
            text, label = line.split(" | ")
            yield kind, text, None if label == "-" else READ_LABEL[kind](label)


def test_the_wordings_resolve_with_no_wrong_value():
    rows = [(text, label, resolve(kind, text)) for kind, text, label in wordings()]
    missed = [row for row in rows if row[1] != row[2]]
    assert [row for row in missed if row[2] is not None] == []
    assert len(rows) >= 150
    assert len(missed) <= 0.05 * len(rows), missed


def test_every_wording_may_be_proposed():
    assert [t for kind, t, _ in wordings() if fitted(Slot(name="a", type=kind), t) != t] == []


@pytest.mark.parametrize("kind", ["number", "boolean", "date", "time"])
def test_text_of_another_kind_is_not_proposed(kind):
    slot = Slot(name="a", type=kind)
    assert [fitted(slot, text) for text in ("blue", "Zoe", "1" * 101)] == [None] * 3
    assert (fitted(slot, "dontcare"), resolve(kind, "dontcare")) == ("dontcare", None)
    assert fitted(Slot(name="a", type=kind, values=["Blue"]), "blue") == "Blue"


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        ("text", "two", "two"),
        ("text", "dontcare", None),
        ("list", "roses, ferns", ["roses", "ferns"]),
        ("boolean", "Yes, please!", True),
        ("boolean", "false", False),
        ("boolean", "not sure", None),
        ("number", "4.0", 4),
        ("number", "one point five million", 1_500_000),
        ("number", "a million and a half", None),
        ("number", "half a million", None),
        ("number", "2 March", None),
        ("number", "9" * 5000, None),
        ("number", ",,pls" * 19 + "x", None),
        ("time", "10 to 2 pm", None),
        ("time", "10-11 pm", None),
        ("date", "Wednesday", None),
        ("date", "32 March", None),
        ("date", "31/1/85", None),
        ("date", "2027-03-04T10:00", date(2027, 3, 4)),
        ("date", "\ud800", None),
    ],
    ids=lambda value: ascii(value)[:25],
)
def test_a_value_and_its_type(kind, text, expected):
    value = resolve(kind, text)
    assert (value, type(value)) == (expected, type(expected))


def test_a_measure_counts_only_for_a_slot_that_names_it():
    assert resolve("number", "2 weeks", name="hire_weeks") == 2
    assert resolve("number", "2 weeks", name="nights") is None


def test_a_written_date_or_time_is_read_back():
    rng = random.Random(0)
    for _ in range(60):
        at = NOW + timedelta(minutes=rng.randrange(360 * 24 * 60))
        forms = {"%d/%m": "day-first", "%m/%d/%y": "month-first", "%a %d %B": None, "%b %d": None}
        for form, order in forms.items():
            assert resolve("date", at.strftime(form), order=order) == at.date()
        for form in ("%H:%M", "%I:%M %p"):
            assert resolve("time", at.strftime(form)) == at.time()


def test_a_date_against_the_given_order_is_not_turned_round():
    assert resolve("date", "25/12", order="month-first") is None


def test_no_jumble_of_words_raises():
    rng = random.Random(0)
    words = [word for _, text, _ in wordings() for word in text.split()]
    for _ in range(1500):
        text = " ".join(rng.choices(words, k=rng.randint(1, 4)))
        for kind in READ_LABEL:
            resolve(kind, text, rng.choice([NOW, datetime.min, datetime.max]))


def test_slots_with_no_type_load_no_parser():
    code = """
import sys
from hf_dst.data.slots import Schema, Slot
from hf_dst.text.fitting import fitted
from hf_dst.text.normaliser import normalise_english
from hf_dst.text.values.resolving import resolve_state
text = normalise_english("Two on 3 March at seven pm")
slot = Slot(name="day")
resolve_state({"day": fitted(slot, text)}, Schema(slots=[slot]), None)
assert "text_to_num" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)
