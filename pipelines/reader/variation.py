"""More variation for a long stage, which would otherwise learn the chats by heart."""

import random
import re
from dataclasses import dataclass, replace

from hf_dst.data.dialogue import Dialogue
from hf_dst.data.slots import Slot
from hf_dst.text.mentions import MentionFinder, uses, words_of
from hf_dst.training.augmentation.invented_values import ValueInventor
from hf_dst.training.augmentation.substitution import rewritten
from hf_dst.training.reader.chats import Chat, renamed
from hf_dst.training.reader.variation import varied
from pipelines.multiwoz.spoken import with_typos

_INVENTED_NAME = 0.3
_LOWER_CASE_NAME = 0.4
_MISTYPED = 0.08
_ABBREVIATED = 0.1
_PROPER_NAME = re.compile(r"[A-Z][a-z][^@:/]*")
_WORD = re.compile(r"[A-Z]?[a-z]+")


@dataclass(frozen=True)
class WideVariation:
    """A `Source.vary` that adds invented proper names, typos and cryptic slot names to `varied`.

    Attributes:
        inventor: Makes up the names.
    """

    inventor: ValueInventor

    def __call__(self, chat: Chat, turn: int, rng: random.Random) -> tuple[Chat, int]:
        # Later messages are never read, and would only cost time.
        users = [at for at, message in enumerate(chat.dialogue.messages) if message.role == "user"]
        dialogue = replace(chat.dialogue, messages=chat.dialogue.messages[: users[turn] + 1])
        chat = varied(self._with_new_names(Chat(dialogue, chat.schema), rng), rng)
        if rng.random() < _MISTYPED:
            chat = Chat(_mistyped(chat.dialogue, rng), chat.schema)
        return _abbreviated(chat, rng) if rng.random() < _ABBREVIATED else chat, turn

    def _with_new_names(self, chat: Chat, rng: random.Random) -> Chat:
        """Replace titles, places and the like, so that only their context shows what they are."""
        labels = filter(None, chat.dialogue.labels)
        names = dict.fromkeys(
            value
            for label in labels
            for slot, values in label.items()
            for value in values
            if _PROPER_NAME.fullmatch(value) and _is_open(chat.schema.slot(slot))
        )
        if not (drawn := [name for name in names if rng.random() < _INVENTED_NAME]):
            return chat
        finder = MentionFinder(names)
        found = list(uses(chat.dialogue, finder))
        kept = {
            words_of(use.value)
            for use in found
            if not use.copied or not _is_open(chat.schema.slot(use.slot))
        }
        new = {}
        for name in (name for name in drawn if words_of(name) not in kept):
            invented = self.inventor.like(name, rng)
            lower = rng.random() < _LOWER_CASE_NAME
            new[words_of(name)] = name, invented.lower() if lower else invented
        return Chat(rewritten(chat.dialogue, finder, new), chat.schema)


def _is_open(slot: Slot) -> bool:
    """Whether a slot takes any text. A person's name, with `training_values`, is varied apart."""
    return slot.type == "text" and not (slot.values or slot.pattern or slot.training_values)


def _mistyped(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    values = (v for label in filter(None, dialogue.labels) for vs in label.values() for v in vs)
    kept = set(re.findall("[a-z]+", " ".join(values).lower()))
    messages = (
        replace(m, content=with_typos(m.content, kept, rng)) if m.role == "user" else m
        for m in dialogue.messages
    )
    return replace(dialogue, messages=tuple(messages))


def _abbreviated(chat: Chat, rng: random.Random) -> Chat:
    """Cut the described slots' names to a few letters, so that the descriptions must be read."""
    names = {}
    for slot in chat.schema.slots:
        domain, hyphen, own = slot.name.rpartition("-")
        short = "_".join(word[: rng.randint(2, 3)].lower() for word in _WORD.findall(own))
        names[slot.name] = domain + hyphen + short if slot.description and short else slot.name
    if len({name.lower() for name in names.values()}) < len(names):
        return chat
    slots = tuple(slot.model_copy(update={"name": names[slot.name]}) for slot in chat.schema.slots)
    return Chat(renamed(chat.dialogue, names), chat.schema.model_copy(update={"slots": slots}))
