"""The written chats on MultiWOZ's slots, and their scoring."""

import json

import pytest

from hf_dst.schema import read_schema
from hf_dst.text.mentions import loose_form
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


def test_no_case_is_among_the_training_chats(request):
    def said(messages):
        return tuple(loose_form(text) for text in messages[::2])

    cases = [case.messages for name in ("choose", "final") for case in everyday.cases(name)]
    shared = request.config.rootpath.parent / "shared/cases/everyday.jsonl"
    if shared.exists():
        cases += [json.loads(line)["messages"] for line in shared.read_bytes().splitlines()]
    openings = {
        said([message.content for message in dialogue.messages[:end]])
        for dialogue in everyday.training_dialogues()
        for end in range(1, len(dialogue.messages) + 1)
    }
    assert len(openings & set(map(said, cases))) == 0  # a count, so that no final case is shown
