"""The one spelling of a count, a time and a weekday."""

import random

import pytest

from hf_dst.text.values.counts import standard_count
from hf_dst.text.values.standard import (
    likely_hours,
    standard_time,
    standard_weekday,
)
from pipelines.multiwoz.spoken import count_in_words, time_in_words


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("twenty five", "25"),
        ("zero", "0"),
        ("07", "7"),
        ("two hundred", "200"),
        ("1500", "1500"),
        ("half a dozen", "6"),
        ("two weeks", "14"),
        ("three couples", "6"),
        ("2 adults + 3 kids", "5"),
        ("my husband, our three boys and me", "5"),
        ("the twins and i", "3"),
        ("2 adults 3 kids", "5"),
        ("fri to monday", "3"),
        ("one more", "5"),
        ("an extra", "5"),
        ("one of us has dropped", "3"),
        ("four fewer", None),
        ("me and the kids", None),
        ("parking and wifi", None),
        ("2.5", None),
        ("two of", None),
        ("²", None),
    ],
)
def test_counts_after_four(text, count):
    assert standard_count(text, "4") == count


@pytest.mark.parametrize("held", [None, "dontcare"])
def test_one_more_needs_a_count_to_start_from(held):
    assert standard_count("one more", held) is None


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("weds", "wednesday"),
        ("thurs.", "thursday"),
        ("on sat", "saturday"),
        ("firday", "friday"),
        ("wensday", "wednesday"),
        ("today", None),
        ("someday", None),
        ("month", None),
        ("next friday", None),
        ("3 march", None),
    ],
)
def test_weekdays(text, day):
    assert standard_weekday(text) == day


@pytest.mark.parametrize(
    ("text", "message", "slot", "time"),
    [
        ("7", "dinner at 7", "time", "19:00"),
        ("half eight", "", "restaurant time", "20:30"),
        ("half eight", "for breakfast", "restaurant time", "08:30"),
        ("half eight", "from the bed and breakfast, tonight", "taxi", "20:30"),
        ("1", "lunch", "time", "13:00"),
        ("11:45", "dinner", "time", "11:45"),
        ("1", "late on friday night", "taxi", "01:00"),
        ("10:30", "good evening, 2 nights", "taxi", "10:30"),
        ("7", "early evening, around 7", "taxi", "19:00"),
        ("9:15", "after 9:15, arriving by 2pm", "train", "09:15"),
        ("3:30", "", "taxi", "03:30"),
        ("half three", "", "taxi", "15:30"),
        ("five to eight", "in the morning", "train", "07:55"),
        ("7am", "tonight", "taxi", "07:00"),
        ("07:30", "tonight", "taxi", "07:30"),
        ("1930", "", "taxi", "19:30"),
        ("midnight", "", "taxi", "00:00"),
        ("25", "", "taxi", None),
        ("7 people", "", "taxi", None),
    ],
)
def test_times(text, message, slot, time):
    assert standard_time(text, likely_hours([message], slot)) == time


def test_the_newest_message_that_tells_settles_the_half_of_the_day():
    hours = likely_hours(["at 8", "no, in the morning", "tonight"], "taxi")
    assert standard_time("8", hours) == "08:00"
    assert standard_time("8", likely_hours(["make it 8", "at 7pm"], "taxi")) == "20:00"


def test_whatever_is_spoken_is_read_back():
    rng = random.Random(0)
    assert all(standard_count(count_in_words(n)) == str(n) for n in range(100))
    for _ in range(500):
        hour, minute = rng.randrange(24), rng.choice((0, 15, 20, 30, 45, rng.randrange(60)))
        spoken = time_in_words(hour, minute, rng)
        assert standard_time(spoken, None) == f"{hour:02}:{minute:02}", spoken
