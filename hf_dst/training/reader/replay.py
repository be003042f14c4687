"""A sample of the pre-trained reader's own chats, which fine-tuning mixes in against forgetting.

They are model-written and model-labelled. `pipelines.reader.replay` writes the file.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from hf_dst.data.dialogue import parse_dialogue
from hf_dst.data.list_labels import with_lists
from hf_dst.data.slots import Schema
from hf_dst.training.reader.chats import Chat

REPLAY_FILE = Path(__file__).with_name("replay.jsonl")


def replay_chats() -> list[Chat]:
    """The chats of the sample, each with its business's schema."""
    chats = []
    for record in map(json.loads, REPLAY_FILE.read_bytes().splitlines()):
        schema = Schema(slots=record["slots"])
        chats.append(Chat(with_lists(parse_dialogue(record, ""), schema), schema))
    return chats


def as_lines(chats: Iterable[Chat]) -> str:
    """Chats as the text of `REPLAY_FILE`."""
    records = (c.dialogue.to_record() | c.schema.model_dump(exclude_defaults=True) for c in chats)
    return "".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records)
