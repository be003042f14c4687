"""Four corpora of single messages with tagged spans, each turned into chats of one turn.

People typed them, so they add real wording and many slot names at the cost of few tokens.
"""

import csv
import io
import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from hf_dst.data.dialogue import Dialogue, Message
from hf_dst.data.slots import Schema, Slot
from hf_dst.data.state import is_unset
from hf_dst.training.reader.chats import Chat
from pipelines.reader.files import pinned_files

_FEWEST_USES = 10
"""A rarer tag is likely a slip, and its messages are left out."""
_MOST_WITH_THE_SAME_SLOTS = 60
"""Keeps a corpus's commonest kind of message, such as a bare name, from crowding out the rest."""


class Tagged(NamedTuple):
    """A message of one domain, its tags with their text, and the assistant's question, if any."""

    domain: str
    text: str
    tags: list[tuple[str, str]]
    question: str = ""


def span_chats(root: Path | None) -> list[Chat]:
    """The training parts of SNIPS, HWU64, MultiDoGO and RESTAURANTS-8K, from `root` or GitHub."""
    return chats_from(
        message for read in (_snips, _hwu64, _multidogo, _restaurants) for message in read(root)
    )


def chats_from(messages: Iterable[Tagged]) -> list[Chat]:
    """Make chats whose schema is their domain's tags. A tag that comes twice has no one value."""
    by_domain: dict[str, list[Tagged]] = defaultdict(list)
    for message in messages:
        by_domain[message.domain].append(message)
    chats = []
    for domain, own in by_domain.items():
        uses = Counter(tag for message in own for tag, _ in message.tags)
        schema = Schema(slots=tuple(Slot(name=t) for t in uses if uses[t] >= _FEWEST_USES))
        taken: Counter[object] = Counter()
        for number, message in enumerate(random.Random(0).sample(own, len(own))):
            label = {tag: (text.strip(),) for tag, text in message.tags if not is_unset(text)}
            is_clean = len(label) == len(message.tags) and label.keys() <= set(schema.names)
            taken[kind := (frozenset(label), message.question)] += 1
            if label and is_clean and taken[kind] <= _MOST_WITH_THE_SAME_SLOTS:
                asked = [Message("assistant", message.question)] if message.question else []
                said = Message("user", message.text, dict(label))
                chats.append(Chat(Dialogue(f"{domain} {number}", (*asked, said)), schema))
    return chats


def _snips(root: Path | None) -> Iterator[Tagged]:
    for _, content in pinned_files(root, "snips"):
        for intent, records in json.loads(content.decode(errors="replace")).items():
            for record in records:
                parts = record["data"]
                tags = [(part["entity"], part["text"]) for part in parts if "entity" in part]
                yield Tagged(f"snips {intent}", "".join(part["text"] for part in parts), tags)


def _hwu64(root: Path | None) -> Iterator[Tagged]:
    for _, content in pinned_files(root, "hwu64"):
        for record in json.loads(content)["rasa_nlu_data"]["common_examples"]:
            tags = [(entity["entity"], entity["value"]) for entity in record["entities"]]
            yield Tagged(f"hwu64 {record['intent'].partition('_')[0]}", record["text"], tags)


def _multidogo(root: Path | None) -> Iterator[Tagged]:
    for path, content in pinned_files(root, "multidogo"):
        for row in csv.DictReader(io.StringIO(content.decode(errors="replace")), delimiter="\t"):
            words, labels = row["utterance"].split(), (row["slot-labels"] or "").split()
            # The assistant's questions are withheld, so a bare value could be any slot's.
            if len(words) == len(labels) and "O" in labels:
                runs = groupby(zip(labels, words, strict=True), key=lambda pair: pair[0])
                tags = [(tag, " ".join(word for _, word in run)) for tag, run in runs if tag != "O"]
                yield Tagged(f"multidogo {Path(path).parent.name}", " ".join(words), tags)


def _restaurants(root: Path | None) -> Iterator[Tagged]:
    for _, content in pinned_files(root, "restaurants-8k"):
        for record in json.loads(content):
            text = record["userInput"]["text"]
            spans = ((label["slot"], label["valueSpan"]) for label in record.get("labels", ()))
            tags = [(slot, text[s.get("startIndex", 0) : s["endIndex"]]) for slot, s in spans]
            asked = " and ".join(record.get("context", {}).get("requestedSlots", ()))
            question = asked and f"{asked.replace('_', ' ').capitalize()}?"
            # Its counts include their noun ("9 people"), which is against our convention.
            if "people" not in dict(tags):
                yield Tagged("restaurants-8k", text, tags, question)
