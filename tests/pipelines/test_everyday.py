"""The written chats on MultiWOZ's slots, and their scoring."""

import pytest

from hf_dst.schema import read_schema
from pipelines.multiwoz import everyday
from pipelines.multiwoz.everyday import Case

CASE = Case("negated value", ["thai, not north"], {"food": ["thai"], "area": [None, "dontcare"]})


@pytest.mark.parametrize(
    ("state", "wrong"),
    [
        ({"food": "Thai"}, set()),
        ({"food": "thai", "area": "dontcare"}, set()),
        ({"food": "thai", "area": "north"}, {"area"}),
        ({"day": "monday"}, {"food", "day"}),
    ],
)
def test_a_case_accepts_only_its_listed_values(state, wrong):
    assert CASE.wrong_slots(state) == wrong


def test_only_a_wrong_value_counts_as_wrong_and_sure():
    confidences = [{"food": 1}, {"food": 1, "area": 0.5}, {"food": 0.1, "area": 0.9}, {}]
    values = {"food": "thai", "area": "north"}
    judged = [(CASE, {"state": {s: values[s] for s in c}, "confidence": c}) for c in confidences]
    assert everyday.scores(judged) == {"cases": 4, "right": 25, "wrong and sure": 25}


def test_the_chats_and_cases_use_multiwozs_slots():
    used = {slot for name in ("choose", "final") for c in everyday.cases(name) for slot in c.expect}
    labels = [label for d in everyday.training_dialogues() for label in d.labels]
    assert used == set().union(*labels) == set(read_schema("multiwoz").names)
    assert not [value for label in labels for (value,) in label.values() if "<" in value]
