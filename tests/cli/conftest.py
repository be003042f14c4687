import pytest

from hf_dst.cli import evaluate
from hf_dst.data.prediction import Candidate, TurnPrediction
from hf_dst.data.slots import Schema, Slot

NORTH, SOUTH = {"hotel-area": "north"}, {"hotel-area": "south"}


@pytest.fixture
def tracked(monkeypatch):
    """Puts a tracker that prefers the wrong area in the model's place; lists what it was given."""
    ids = []

    def track(arguments, dialogues):
        for dialogue in dialogues:
            ids.append(dialogue.id)
            yield TurnPrediction(dialogue.id, 0, SOUTH, candidates=(Candidate(NORTH, -1),))

    monkeypatch.setattr(evaluate, "track_dialogues", track)
    schema = Schema(slots=[Slot(name=name) for name in NORTH])
    monkeypatch.setattr(evaluate, "_model_schema", lambda *_: schema)
    return ids
