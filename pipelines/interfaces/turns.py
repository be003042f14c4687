"""Live turns of each bundled model: few and many slots, short and long messages, new schemas."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median
from typing import Any

from hf_dst.checkpoint.bundled import BY_NAME
from hf_dst.data.dialogue import Dialogue, Message
from hf_dst.data.slots import Slot, domain_of
from hf_dst.schema import read_schema
from pipelines.common.script import write_text
from pipelines.interfaces.workload import OWN, RELEASE, Row, Workload
from pipelines.reader import written

Chat = dict[str, Any]
Cases = dict[str, list[Chat]]
"""Each case's chats. The first only warms up."""

_LONG_MESSAGE_WORDS = 2000
_NEW_SCHEMAS = 16


def live_turns(workload: Workload) -> Iterator[Row]:
    """A row for each model and case. The release tracks the MultiWOZ tracker's cases."""
    own, released = _multiwoz_cases(workload), {}
    jobs: list[tuple[str, str | None, Cases]] = [(OWN, None, own)]
    if RELEASE in workload.checkouts:  # version 0.1.0 takes no schema
        jobs.insert(0, (RELEASE, None, {k: v for k, v in own.items() if not v[0]["schema"]}))
    if not workload.options.quick:
        jobs.append((OWN, "bundled-reader", _reader_cases(workload)))
        jobs.append((OWN, "bundled-generator", {"30 slots": own["30 slots"][:9]}))
    for checkout, model, cases in jobs:
        workload.warm_up(checkout, folder := model and BY_NAME[model])
        job = {"model": folder, "cases": cases, "bare": checkout == OWN}
        workload.folder.mkdir(parents=True, exist_ok=True)
        write_text(file := workload.folder / "turns.json", json.dumps(job))
        run = workload.run(checkout, "-P", str(Path(__file__).with_name("probe.py")), str(file))
        for result in map(json.loads, run.lines[-len(cases) :]):
            case, seconds = result["case"], result["seconds"]
            row = {"code": checkout, "model": model or "bundled", "case": case}
            row |= {"turns": len(seconds), "median ms": 1000 * median(seconds)}
            row |= {"mean ms": 1000 * fmean(seconds), "peak MB so far": result["peak"]}
            if result.get("bare"):
                row["over the bare calls"] = sum(seconds) / result["bare"]
            if checkout == RELEASE:
                released[case] = median(seconds)
            elif not model and case in released:
                row["release's median over this"] = released[case] / median(seconds)
            yield row


def schema_of(slots: Iterable[Slot]) -> dict[str, Any]:
    """Slots as a caller would send them in JSON."""
    return {"slots": [slot.model_dump(mode="json", exclude_defaults=True) for slot in slots]}


def _multiwoz_cases(workload: Workload) -> Cases:
    dialogues = workload.dialogues(21) * (2 if workload.options.quick else 1)
    cases = {"30 slots": chats_of(dialogues)}
    if not workload.options.quick:
        names = [name for name in read_schema("multiwoz").names if domain_of(name) == "restaurant"]
        dining = [d for d in workload.dialogues(300)[21:] if "restaurant" in d.messages[0].content]
        cases["7 slots"] = chats_of(dining[:9], [Slot(name=name) for name in names])
        cases["30 slots, 2,000 words"] = chats_of(
            [dialogues[0], _long(workload.dialogues(400)[300:])]
        )
    return cases


def _reader_cases(workload: Workload) -> Cases:
    """No two cases share a chat, and the new schemas are of other businesses."""
    businesses, others = written.businesses("choose"), written.businesses("train", batches=3)
    chats = [chat.dialogue for chat in written.chats_of(businesses[:3])]
    slots = [
        slot.model_copy(update={"name": f"{business.name}-{slot.name}"})
        for business in businesses + others[:-_NEW_SCHEMAS]
        for slot in business.chats[0].schema.slots
    ]
    long = _long(chat.dialogue for chat in written.chats_of(businesses))
    new = (business.chats[0] for business in others[-_NEW_SCHEMAS:])
    firsts = ((Dialogue("", _first_turn(chat.dialogue)), chat.schema.slots) for chat in new)
    return {
        "7 slots": chats_of(chats[:12], slots[:7]),
        "30 slots": chats_of(chats[12:19], slots[:30]),
        "200 slots": chats_of(chats[19:22], slots[:200]),
        "7 slots, 2,000 words": chats_of([chats[0], long], slots[:7]),
        "a new schema's first call": [chat for one, own in firsts for chat in chats_of([one], own)],
    }


def chats_of(dialogues: Iterable[Dialogue], slots: Sequence[Slot] = ()) -> list[Chat]:
    """Dialogues as the probe takes them, with a schema if there are slots."""
    schema = schema_of(slots) if slots else None
    return [
        {"messages": [{"role": m.role, "content": m.content} for m in d.messages], "schema": schema}
        for d in dialogues
    ]


def _first_turn(dialogue: Dialogue) -> tuple[Message, ...]:
    return dialogue.messages[: [message.role for message in dialogue.messages].index("user") + 1]


def _long(dialogues: Iterable[Dialogue]) -> Dialogue:
    """One message made of these users' words. It is the worst case: it is full of requests."""
    words = [
        w for d in dialogues for m in d.messages if m.role == "user" for w in m.content.split()
    ]
    return Dialogue("long", (Message("user", " ".join(islice(cycle(words), _LONG_MESSAGE_WORDS))),))
