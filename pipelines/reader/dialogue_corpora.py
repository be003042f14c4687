"""Schema-Guided Dialogue and MultiWOZ, as chats that each have their own schema."""

import json
import random
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from hf_dst.corpora import Service
from hf_dst.corpora.services import parse_services
from hf_dst.corpora.trade.preprocessing import preprocess
from hf_dst.corpora.trade.text_rules import is_normalised
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.slots import Schema, Slot, domain_of
from hf_dst.data.state import DONTCARE
from hf_dst.schema import read_schema
from hf_dst.text.mentions import is_said
from hf_dst.training.reader.chats import Chat, renamed
from pipelines.multiwoz import everyday
from pipelines.multiwoz.labels import TRAINING_FILES, relabelled
from pipelines.reader.files import corpus, pinned_files

_PARAPHRASED = 0.6
"""The share of SGD's chats whose schema is one of SGD-X's five paraphrases."""
_MULTIWOZ_WORDINGS = 32
_MULTIWOZ_VALUES = {
    "area": ("centre", "north", "south", "east", "west"),
    "pricerange": ("cheap", "moderate", "expensive"),
}
_MULTIWOZ_TYPES = {"book people": "number", "book stay": "number", "stars": "number"}
_MULTIWOZ_YES_OR_NO = ("internet", "parking")


def sgd_chats(
    dialogues: Iterable[Dialogue], services: Mapping[str, Service], with_results: bool = False
) -> list[Chat]:
    """Give each dialogue the slots of the services that it uses, as SGD's task does.

    Training is `with_results`: slots that are never set teach the reader to leave a value alone.
    """

    @cache
    def schema_of(names: tuple[str, ...]) -> Schema:
        used = (services[name] for name in names)
        slots = (slot for one in used for slot in (one.slots if with_results else one.state_slots))
        return Schema(slots=tuple(s.model_copy(update={"training_values": ()}) for s in slots))

    return [Chat(dialogue, schema_of(_services_in(dialogue))) for dialogue in dialogues]


def sgd_training_chats(root: Path | None) -> list[Chat]:
    """SGD's training set, from `root` or GitHub, with most schemas paraphrased."""
    sgd, rng = corpus(root, "sgd"), random.Random(0)
    original = sgd.services("train")
    wordings = [original]
    for path, content in pinned_files(root, "sgd-x"):
        # A paraphrase has the same services and slots, in the same order, under other names.
        records = json.loads(content)
        for record, name in zip(records, original, strict=True):
            record["service_name"] = name
        wordings.append(parse_services(records, path))
    shares: list[list[Dialogue]] = [[] for _ in wordings]
    for dialogue in sgd.read("train"):
        shares[rng.randrange(1, len(wordings)) if rng.random() < _PARAPHRASED else 0].append(
            dialogue
        )
    chats = []
    for services, dialogues in zip(wordings, shares, strict=True):
        pairs = (zip(original[n].slots, services[n].slots, strict=True) for n in original)
        names = {old.name: new.name for own in pairs for old, new in own}
        chats += sgd_chats((renamed(d, names) for d in dialogues), services, with_results=True)
    return chats


def multiwoz_training_chats(root: Path | None) -> list[Chat]:
    """MultiWOZ 2.1's training set, with the bundled tracker's labels and varied schemas."""
    dialogues = list(corpus(root, "multiwoz-2.1").read("train"))
    if not any(is_normalised(message.content) for d in dialogues for message in d.messages):
        dialogues = list(preprocess(dialogues))
    return _multiwoz_chats(d for name in TRAINING_FILES for d in relabelled(dialogues, name))


def everyday_chats() -> list[Chat]:
    """The written chats on MultiWOZ's slots, but for those with a label in a standard spelling."""
    chats = []
    for chat in _multiwoz_chats(everyday.training_dialogues()):
        text = " ".join(message.content for message in chat.dialogue.messages)
        pairs = {(s, v) for label in chat.dialogue.labels if label for s in label for v in label[s]}
        if all(chat.schema.slot(s).values or v == DONTCARE or is_said(v, text) for s, v in pairs):
            chats.append(chat)
    return chats


def _multiwoz_chats(dialogues: Iterable[Dialogue]) -> list[Chat]:
    """Give each dialogue that sets a slot a schema of its domains, in one of several wordings."""
    slots, rng = read_schema("multiwoz").slots, random.Random(0)

    @cache
    def schema_of(domains: frozenset[str], wording: int) -> Schema:
        own = (slot for slot in slots if domain_of(slot.name) in domains)
        return Schema(slots=tuple(_declared(s, random.Random(f"{s.name}{wording}")) for s in own))

    chats = []
    for dialogue in dialogues:
        if domains := frozenset(domain_of(s) for label in dialogue.labels for s in label or ()):
            chats.append(Chat(dialogue, schema_of(domains, rng.randrange(_MULTIWOZ_WORDINGS))))
    return chats


def _declared(slot: Slot, rng: random.Random) -> Slot:
    """A MultiWOZ slot as one developer or another might declare it."""
    kind = slot.name.partition("-")[2]
    fields: dict[str, object] = {"name": slot.name, "type": _MULTIWOZ_TYPES.get(kind, "text")}
    if rng.random() < 0.4:
        fields["description"] = slot.question
    if kind in _MULTIWOZ_YES_OR_NO:
        fields["values"] = ("yes", "no")
    elif kind in _MULTIWOZ_VALUES and rng.random() < 0.7:
        fields["values"] = _MULTIWOZ_VALUES[kind]
    return Slot.model_validate(fields)


def _services_in(dialogue: Dialogue) -> tuple[str, ...]:
    return tuple(sorted({name for message in dialogue.messages for name in message.services}))
