"""The model-labelled states of MultiWOZ's dialogues, in `labels/`. See its README."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from hf_dst.data.dialogue import Dialogue
from hf_dst.data.state import State, is_unset
from pipelines.multiwoz.turns import LabelledTurn, dialogue_of, turns_of

FOLDER = Path(__file__).with_name("labels")
TRAINING_FILES = ("train-1", "train-2")


def relabelled(dialogues: Iterable[Dialogue], name: str) -> list[Dialogue]:
    """Put the model-labelled states in place of MultiWOZ 2.1's.

    Args:
        dialogues: MultiWOZ's dialogues. Those that the file has no labels for are left out.
        name: A file of labels, without its suffix.

    Returns:
        The dialogues, in the file's order.
    """
    given = {dialogue.id.removesuffix(".json"): dialogue for dialogue in dialogues}
    records = map(json.loads, (FOLDER / f"{name}.jsonl").read_bytes().splitlines())
    return [
        dialogue_of(old.id, _with_changes(turns_of(old), record["changes"]))
        for record in records
        if (old := given.get(record["id"]))
    ]


def _with_changes(turns: list[LabelledTurn], changes: list[State]) -> list[LabelledTurn]:
    state: State = {}
    labelled = []
    for turn, changed in zip(turns, changes, strict=False):  # a rehearsal cuts dialogues short
        state = {slot: value for slot, value in (state | changed).items() if not is_unset(value)}
        labelled.append(replace(turn, state=state))
    return labelled
