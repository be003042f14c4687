"""Patterns and known values decide which values fit a slot, and how they are spelt."""

import pickle
import random

import pytest

from hf_dst.data.slots import Slot
from hf_dst.text.fitting import fitted

KNOWN = """The Golden Wok; Café Martínez; Harbour Guest House; Maple Lodge; Maple Court; Marlow;
Harlow; Bath; New York; Pier Sixty; Terminal 5; Gate B; Henry VIII; AB1234; QXZTRB; abd 123; 7:30;
15; C++; john@example.com; Fish & Chips; Dontcares; 寿司屋"""
SLOT = Slot(name="place", known_values=[value.strip() for value in KNOWN.split(";")])


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("golden wok", "The Golden Wok"),
        ("the goldne wok", "The Golden Wok"),
        ("Golden Wik", "The Golden Wok"),
        ("cafe martines", "Café Martínez"),
        ("harbour guesthouse", "Harbour Guest House"),
        ("Harbour House", "Harbour Guest House"),
        ("harbour", "Harbour Guest House"),
        ("termnal 5", "Terminal 5"),
        ("ab 1234", "AB1234"),
        ("fish and chips", "Fish & Chips"),
        ("marlow", "Marlow"),
    ],
)
def test_a_typo_or_a_short_form_takes_the_known_spelling(typed, known):
    assert fitted(SLOT, typed) == known


@pytest.mark.parametrize(
    "typed",
    [
        *("maple", "Barlow"),  # each could be either of two
        *("Beth", "York", "house", "the", "Silver Wok", "Golden Wok Express", "寿司", "dontcare"),
        *("Pier Sixth", "Pier", "Terminal 6", "Terminal", "5", "Gate", "Gate D", "Henry VII"),
        *("AB1235", "AC1234", "QXZTRD", "abc 123", "7:35", "730", "1.5", "-15", "1 5", "C#"),
        "jon@example.com",
    ],
)
def test_anything_else_stays_as_typed(typed):
    assert fitted(SLOT, typed) == typed


def test_no_number_is_ever_pulled_to_another():
    rng = random.Random(0)
    for shape in ("{}", "flight {}", "XY{}", "{} Station Road", "{}:15"):
        slot = Slot(name="a", known_values=[shape.format(n) for n in range(0, 2000, 2)])
        for number in rng.sample(range(1, 2000, 2), 50):
            assert fitted(slot, shape.format(number)) == shape.format(number)


def test_a_copy_holds_nothing_that_was_typed():
    assert fitted(SLOT, "my secret") == "my secret"
    assert b"secret" not in pickle.dumps(SLOT)
    assert fitted(pickle.loads(pickle.dumps(SLOT)), "golden") == "The Golden Wok"


def test_a_pattern_matches_the_whole_value():
    slot = Slot(name="code", pattern=r"[A-Z]{2}\d+", known_values=["AB12"])
    values = ["XY1", "XY1 please", "XY1\n", "xy1", "ab12", "DontCare", "\ud800"]
    assert [fitted(slot, v) for v in values] == ["XY1", None, None, None, "AB12", "DontCare", None]


def test_a_pattern_that_would_backtrack_for_years():
    assert fitted(Slot(name="a", pattern="(a+)+b"), "a" * 10_000) is None


STATIONS = Slot(
    name="station",
    aliases={"kings cross": "london kings cross", "home from home": "home from home", "ely": "ely"},
)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("King's Cross", "london kings cross"),
        ("kings corss", "london kings cross"),
        ("Londn Kings Cross", "london kings cross"),
        ("London Kings Cross", "London Kings Cross"),
        ("home", "home"),
        ("london", "london"),
        ("Eli", "Eli"),
        ("dontcare", "dontcare"),
    ],
)
def test_an_alias_or_a_typo_is_respelt_and_no_short_form_is_guessed(typed, value):
    assert fitted(STATIONS, typed) == value


def test_a_typo_of_two_values_aliases_stays():
    slot = Slot(name="town", aliases={"marlow": "a", "harlow": "b", "carlow": "b"})
    assert [fitted(slot, typed) for typed in ("barlow", "carlw")] == ["barlow", "b"]


def test_a_copy_of_the_aliases_holds_nothing_that_was_typed():
    fitted(STATIONS, "a secret address")
    assert b"secret" not in (copied := pickle.dumps(STATIONS))
    assert fitted(pickle.loads(copied), "kings cross") == "london kings cross"


@pytest.mark.parametrize("listed", ["values", "known_values"])
def test_a_listed_value_is_no_typo_of_an_aliass_value(listed):
    slot = Slot(name="land", aliases={"zm": "Zambia"}, **{listed: ["Gambia", "Zambia"]})
    assert [fitted(slot, typed) for typed in ("Gambia", "ZM")] == ["Gambia", "Zambia"]


def test_an_alias_need_not_look_like_its_slots_type():
    assert fitted(Slot(name="day", type="date", aliases={"crimbo": "25 Dec"}), "crimbo") == "25 Dec"
