"""Time a live turn of the reader, beside the bundled MultiWOZ tracker, in one run.

python -m pipelines.reader.speed --data-root DATA --output-dir DIR --release CHECKOUT
"""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median
from typing import Any

import torch

from hf_dst.checkpoint.bundled import BUNDLED_READER
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.slots import Slot, domain_of
from hf_dst.schema import domains_in, read_schema
from pipelines.common import machine
from pipelines.common.script import Rows, make_parser, output_folder, refuse_other_processes
from pipelines.reader import written
from pipelines.reader.files import corpus

_ROOT = Path(__file__).parents[2]
_CHATS = 20
_LARGE_SCHEMA = 200
_WORKER = """
import json, sys, time, hf_dst
from transformers import pipeline

job = json.load(sys.stdin)
track, seconds = pipeline("dialogue-state-tracking", **job["options"]), []
for chat in job["chats"][:1] + job["chats"]:  # the first pass warms up
    state, own = {}, []
    for end in (at + 1 for at, message in enumerate(chat) if message["role"] == "user"):
        start = time.perf_counter()
        state = track(chat[:end], previous_state=state)["state"]
        own.append(time.perf_counter() - start)
    seconds.append(own)
print(json.dumps(sum(seconds[1:], [])))
"""
"""Runs in a process of its own, and uses only what every release has."""


def time_turns(checkout: Path, dialogues: Sequence[Dialogue], **options: Any) -> list[float]:
    """The seconds that each turn takes, with a checkout's code and these pipeline options."""
    chats = [[{"role": m.role, "content": m.content} for m in d.messages] for d in dialogues]
    job = json.dumps({"chats": chats, "options": options})
    printed = subprocess.check_output(
        [sys.executable, "-c", _WORKER], input=job, text=True, cwd=checkout
    )
    seconds: list[float] = json.loads(printed.splitlines()[-1])
    return seconds


def main(argv: Sequence[str] | None = None) -> None:
    """Time both trackers on MultiWOZ's restaurant dialogues, and the reader on written chats."""
    parser = make_parser("pipelines.reader.speed", __doc__)
    parser.add_argument("--release", type=Path, default=_ROOT, help="a checkout to compare with")
    options = parser.parse_args(argv)
    refuse_other_processes()
    count = 1 if options.quick else _CHATS
    validation = corpus(options.data_root, "multiwoz-2.1").read("validation")
    dining = [d for d in validation if list(domains_in([d])) == ["restaurant"]][:count]
    own = (s for s in read_schema("multiwoz").slots if domain_of(s.name) == "restaurant")
    seven = [Slot(name=slot.name, description=slot.question) for slot in own]
    businesses = written.businesses("choose")
    business = min(businesses, key=lambda b: len(b.chats[0].schema.slots))
    few = business.chats[0].schema.slots
    chats = [chat.dialogue for chat in business.chats[:count]]
    many = [
        slot.model_copy(update={"name": f"{other.name}-{slot.name}"})
        for other in businesses + written.businesses("train", batches=2)
        for slot in other.chats[0].schema.slots
    ]

    def reader(dialogues: Sequence[Dialogue], slots: Sequence[Slot]) -> list[float]:
        schema = {"slots": [slot.model_dump(mode="json", exclude_defaults=True) for slot in slots]}
        return time_turns(_ROOT, dialogues, model=BUNDLED_READER, schema=schema)

    timed = {
        "MultiWOZ tracker, restaurant dialogues": time_turns(options.release, dining),
        "reader, the same, 7 described slots": reader(dining, seven),
        f"reader, {business.name}, {len(few)} slots": reader(chats, few),
        f"reader, the same, {_LARGE_SCHEMA} slots": reader(chats[:3], many[:_LARGE_SCHEMA]),
    }
    rows = Rows(output_folder(options), "speed", machine.describe(torch.get_num_threads()))
    first = next(iter(timed.values()))
    for name, seconds in timed.items():
        row: dict[str, Any] = {"case": name, "turns": len(seconds)}
        for label, measure in (("median", median), ("mean", fmean)):
            row |= {
                f"{label} ms": 1000 * measure(seconds),
                f"{label} ratio": measure(seconds) / measure(first),
            }
        rows.add(row)


if __name__ == "__main__":
    main()
