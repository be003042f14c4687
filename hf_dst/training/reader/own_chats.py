"""Makes many examples from a user's few chats: turns are recombined, and values replaced."""

import random
from collections.abc import Sequence
from dataclasses import replace

from hf_dst.data.dialogue import Dialogue
from hf_dst.data.slots import Schema, Slot
from hf_dst.data.state import AllOf
from hf_dst.text.mentions import is_said, words_of
from hf_dst.training.augmentation.invented_values import ValueInventor
from hf_dst.training.augmentation.shapes import with_invented_values
from hf_dst.training.augmentation.substitution import Substituter
from hf_dst.training.generator.examples import Augmentation
from hf_dst.training.reader.chats import Chat
from hf_dst.training.reader.examples import has_labels

_RECOMBINED = 0.4
_SUBSTITUTED = 0.9
_SHAPED = 0.4
"""The probability that a code, a date or an e-mail address is replaced by one of its shape."""
_MADE_UP = 0.65
"""The same for a name or a phrase, which gets words that mean nothing."""
_FEWEST_OPEN_VALUES = 6
"""A slot with fewer values in training may have no others, so none is made up for it."""


class OwnVariation:
    """Varies the turns of one business's chats, and leaves its schema as it will be in tracking.

    Args:
        dialogues: All the chats that may be trained on.
        validation: A slot gets made-up values at least as often as it has unseen ones here.
        schema: Their slots, with their labels; see `infer_schema`.
        inventor: Makes up names and phrases.
        augment: The caller's own augmentation, which is applied first.
    """

    def __init__(
        self,
        dialogues: Sequence[Dialogue],
        validation: Sequence[Dialogue],
        schema: Schema,
        inventor: ValueInventor,
        augment: Augmentation | None = None,
    ) -> None:
        self._dialogues, self._augment = dialogues, augment
        self._substituter = Substituter(dialogues, validation, inventor)
        rates = self._substituter.invention_rates
        for name, rate in rates.items():
            rates[name] = max(rate, _MADE_UP) if _takes_any_words(schema.slot(name)) else 0
        # Or `with_invented_values` would take every slot's labels for people's names.
        unlabelled = (slot.model_copy(update={"training_values": ()}) for slot in schema.slots)
        self._shapes = Schema(slots=tuple(unlabelled))

    def __call__(self, chat: Chat, turn: int, rng: random.Random) -> tuple[Chat, int]:
        """A varied chat, and the number that the turn has in it."""
        dialogue = self._augmented(chat.dialogue, rng)
        if rng.random() < _RECOMBINED:
            other = self._augmented(rng.choice(self._dialogues), rng)
            dialogue, turn = spliced(other, dialogue, turn, rng) or (dialogue, turn)
        if rng.random() < _SUBSTITUTED:
            dialogue = self._substituter.apply(dialogue, rng)
        return Chat(with_invented_values(dialogue, self._shapes, _SHAPED, rng), chat.schema), turn

    def _augmented(self, dialogue: Dialogue, rng: random.Random) -> Dialogue:
        return self._augment(dialogue, rng) if self._augment else dialogue


def spliced(
    opening: Dialogue, dialogue: Dialogue, turn: int, rng: random.Random
) -> tuple[Dialogue, int] | None:
    """Put one exchange of a dialogue after the first turns of another.

    Args:
        opening: The dialogue whose first turns are taken.
        dialogue: The dialogue that has the exchange.
        turn: The exchange's user turn.
        rng: Decides how many turns go before it.

    Returns:
        The new dialogue, with the number of its last turn. None if the exchange means something
        only in its own chat, or says nothing, or might contradict the opening.
    """
    if not has_labels(dialogue, turn):
        return None
    ends = [0, *_turn_ends(dialogue)]
    *replies, message = exchange = dialogue.messages[ends[turn] : ends[turn + 1]]
    before, after = [{}, *dialogue.labels][turn] or {}, message.label or {}
    changes = {slot: values for slot, values in after.items() if before.get(slot) != values}
    earlier = " ".join(one.content for one in dialogue.messages[: ends[turn]])
    text = " ".join(one.content for one in exchange)
    # It amends or repeats a value of its own chat, or refers to one that was said there.
    if not changes or before.keys() - after.keys() or before.keys() & changes.keys():
        return None
    if any(is_said(value, text) for values in before.values() for value in values):
        return None
    if any(is_said(v, earlier) and not is_said(v, text) for vs in changes.values() for v in vs):
        return None
    last = rng.randrange(len(opening.labels))
    held = opening.labels[last]
    # A new item might add to the opening's list, or replace it.
    if held is None or any(isinstance(held.get(slot), AllOf) for slot in changes):
        return None
    start = opening.messages[: _turn_ends(opening)[last]]
    messages = (*start, *replies, replace(message, label={**held, **changes}))
    return replace(dialogue, messages=messages), last + 1


def _turn_ends(dialogue: Dialogue) -> list[int]:
    return [at + 1 for at, message in enumerate(dialogue.messages) if message.role == "user"]


def _takes_any_words(slot: Slot) -> bool:
    is_free = slot.type in ("text", "list") and not slot.values and not slot.pattern
    return is_free and len(set(map(words_of, slot.all_values))) >= _FEWEST_OPEN_VALUES
