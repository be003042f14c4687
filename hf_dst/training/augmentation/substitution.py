"""Replaces values in text and labels together, so that a model learns to copy, not to recite."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from transformers import PreTrainedTokenizerBase

from hf_dst.data.dialogue import Dialogue, Message
from hf_dst.data.state import DONTCARE
from hf_dst.schema import infer_schema
from hf_dst.text.mentions import MentionFinder, Use, Words, uses, words_of
from hf_dst.training.augmentation.invented_values import ValueInventor

_COPIED = 0.9
"""A slot is substituted only if at least this share of its labels is copied from the text."""
_SWAP_RATE = 0.5
"""Probability that a value which is not invented is swapped for another of its slot."""
_OPEN_SLOT_VALUES = 12  # a slot with more values than this is taken to have no fixed list
_OPEN_SLOT_INVENTION = 0.15
"""The lowest probability of inventing a value for a slot with no fixed list."""
_MAX_INVENTION = 0.8
PLAIN_NAMES = 0.25
"""The share of invented names that have everyday words alone."""


class Substituter:
    """Swaps a dialogue's values for other known ones, or for invented ones.

    Args:
        train: The training dialogues, which give each slot's training values.
        validation: A slot gets invented values about as often as it has unseen ones here.
        inventor: Makes up the new values.
    """

    def __init__(
        self, train: Sequence[Dialogue], validation: Sequence[Dialogue], inventor: ValueInventor
    ) -> None:
        known = {slot.name: slot.all_values for slot in infer_schema(train).slots}
        self._finder = MentionFinder(value for values in known.values() for value in values)
        self._inventor = inventor
        used = [use for d in train for use in uses(d, self._finder) if _is_value(use.value)]
        total, copied = Counter(u.slot for u in used), Counter(u.slot for u in used if u.copied)
        self._values = {
            slot: [value for value in known[slot] if _is_value(value)]
            for slot in total
            if copied[slot] >= _COPIED * total[slot]
        }
        owners = Counter(words for values in known.values() for words in set(map(words_of, values)))
        self._unlabelled = {
            words_of(value): Use(slot, value, copied=True)
            for slot, values in self._values.items()
            for value in values
            if owners[words_of(value)] == 1
        }
        held_out = [u for d in validation for u in uses(d, self._finder) if _is_value(u.value)]
        self.invention_rates = {
            slot: _invention_rate(values, [use.value for use in held_out if use.slot == slot])
            for slot, values in self._values.items()
        }

    def apply(self, dialogue: Dialogue, rng: random.Random) -> Dialogue:
        """Replace values in a dialogue's messages and labels alike.

        Args:
            dialogue: A training dialogue.
            rng: The source of randomness.

        Returns:
            A copy with the new values.
        """
        said = dict.fromkeys(
            mention.words for m in dialogue.messages for mention in self._finder.find(m.content)
        )
        used: dict[Words, list[Use]] = {}
        for use in uses(dialogue, self._finder):
            used.setdefault(words_of(use.value), []).append(use)
        # Slots with a label that paraphrases the text: replacing the text would falsify that label.
        reworded = {
            u.slot for us in used.values() for u in us if not u.copied and _is_value(u.value)
        }
        # Replace offers that were declined too, or the model learns that a new value is accepted.
        for words in said:
            if words not in used and (offer := self._unlabelled.get(words)):
                used[words] = [offer._replace(copied=offer.slot not in reworded)]
        taken = {*said, *used}
        replacements: dict[Words, tuple[str, str]] = {}
        for words, (first, *others) in used.items():
            if all(use.copied and use.slot in self._values for use in (first, *others)):
                new = self._draw(first.slot, rng)
                # A value that the dialogue already has would change what it means.
                if new and words_of(new) not in taken and _is_value(first.value):
                    taken.add(words_of(new))
                    replacements[words] = first.value, new
        return rewritten(dialogue, self._finder, replacements)

    def _draw(self, slot: str, rng: random.Random) -> str | None:
        value = rng.choice(self._values[slot])
        if rng.random() < self.invention_rates[slot]:
            return self._inventor.like(value, rng)
        return value if rng.random() < _SWAP_RATE else None


def make_substituter(
    train: Sequence[Dialogue], validation: Sequence[Dialogue], tokenizer: PreTrainedTokenizerBase
) -> Substituter:
    """The `Substituter` of `substitute_values`, with names from a generator's vocabulary."""
    return Substituter(train, validation, ValueInventor(tokenizer, PLAIN_NAMES))


def rewritten(
    dialogue: Dialogue, finder: MentionFinder, replacements: Mapping[Words, tuple[str, str]]
) -> Dialogue:
    """Replace values in a dialogue's messages and labels alike.

    Args:
        dialogue: A labelled dialogue.
        finder: A finder that knows the old values.
        replacements: By a value's words, its old and its new text.

    Returns:
        A copy. A value that a message has in lower case is replaced in lower case.
    """

    def rewrite(message: Message) -> Message:
        parts, done = [], 0
        for start, end, words in finder.find(message.content):
            if words in replacements:
                old, new = replacements[words]
                typed_lower = message.content[start:end].islower() and not old.islower()
                parts += [message.content[done:start], new.lower() if typed_lower else new]
                done = end
        label = message.label and {
            # The type is kept, as it marks a list's label.
            slot: type(values)(replacements.get(words_of(v), (v, v))[1] for v in values)
            for slot, values in message.label.items()
        }
        return replace(message, content="".join(parts) + message.content[done:], label=label)

    return replace(dialogue, messages=tuple(map(rewrite, dialogue.messages)))


def _is_value(value: str) -> bool:
    return value.casefold() != DONTCARE


def _invention_rate(known: Sequence[str], held_out: Sequence[str]) -> float:
    familiar = set(map(words_of, known))
    unseen = sum(words_of(value) not in familiar for value in held_out) / max(1, len(held_out))
    floor = _OPEN_SLOT_INVENTION if len(familiar) > _OPEN_SLOT_VALUES else 0
    return min(_MAX_INVENTION, max(floor, unseen))
