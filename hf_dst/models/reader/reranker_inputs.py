"""What the schema reader reads as a re-ranker. Training and scoring both go through this."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from hf_dst.checkpoint.network import Network
from hf_dst.config import TrackerConfig
from hf_dst.data.context import Context
from hf_dst.data.slots import Schema, Slot
from hf_dst.data.state import Label
from hf_dst.modeling.features import Part
from hf_dst.models.reader.inputs import InputWriter, ReaderInput
from hf_dst.models.reader.slots import Entry, length_of
from hf_dst.text.caching import bounded_cache
from hf_dst.text.normaliser import NORMALISERS
from hf_dst.text.values.resolving import read_boolean

_KEPT_FIRST = (Part.HELD_VALUE, Part.ALLOWED_VALUE, Part.DESCRIPTION)
"""Of a slot that is too long for the input, the name is kept, and then these as far as they fit."""
_SHORT_INPUT = 48
"""A shorter input gives its slots a quarter instead of half, or no message would fit."""


class RerankerInputs(InputWriter):
    """Writes a tracker's turns, in its normaliser's spelling if it has one.

    Messages get all the room that the slots leave in the input.

    Args:
        network: The reader and its tokenizer.
        config: The settings of a tracker that has a re-ranker.
    """

    def __init__(self, network: Network, config: TrackerConfig) -> None:
        assert config.reranker is not None
        self._config, longest = config, config.reranker.max_tokens
        spell = bounded_cache(NORMALISERS[config.normaliser], 4096) if config.normaliser else str
        listed = {
            slot: _distinct(map(spell, values))
            for slot, values in config.reranker.listed_values.items()
        }
        super().__init__(network, longest, listed, longest, spell)
        self._longest_entry = self._max_tokens // (2 if self._max_tokens >= _SHORT_INPUT else 4)
        self.group_tokens = min(self.group_tokens, self._longest_entry)
        self._slots = {slot.name: self._spelt_slot(slot) for slot in config.state_schema.slots}

    def room(self, context: Context) -> int:
        return super().room(self._as_trained(context))

    def inputs(self, context: Context, new_messages: int | None = None) -> list[ReaderInput]:
        """One input for each group of slots. With no fed state, every message is new."""
        if not self._config.feeds_state:
            new_messages = len(context.utterances)
        return super().inputs(self._as_trained(context), new_messages)

    def entries(
        self,
        context: Context,
        slots: Sequence[Slot] | None = None,
        undescribed: Container[str] = (),
    ) -> list[Entry]:
        return list(map(self._shortened, super().entries(context, slots, undescribed)))

    def spelt(self, slot: Slot, value: str) -> str:
        """A value, or a list's item, as the reader's options spell it."""
        if slot.type == "boolean" and not slot.values:
            truth = read_boolean(value)
            return value if truth is None else str(truth).lower()
        return self._spell(value)

    def spelt_label(self, label: Label) -> Label:
        """A gold state in the same spelling."""
        return {
            name: tuple(self.spelt(self._slots[name], value) for value in values)
            for name, values in label.items()
            if name in self._slots
        }

    def _as_trained(self, context: Context) -> Context:
        """The context with the slots as training wrote them, even if a call asks for only some.

        A call's own slot takes the place of one only if it takes other values.
        """
        slots = dict(self._slots)
        own = {slot.name: slot for slot in self._config.state_schema.slots}
        for asked in context.schema.slots:
            if asked.name not in own or _takes(asked) != _takes(own[asked.name]):
                slots[asked.name] = self._spelt_slot(asked)
        state = {
            slot.name: slot.join(self.spelt(slot, item) for item in slot.split(value))
            for slot in slots.values()
            if (value := context.previous_state.get(slot.name))
        }
        return Context(context.utterances, state, Schema.model_construct(slots=(*slots.values(),)))

    def _spelt_slot(self, slot: Slot) -> Slot:
        if not self._config.normaliser:
            return slot
        meanings = {self._spell(value): text for value, text in slot.value_descriptions.items()}
        spelt = {"values": _distinct(map(self._spell, slot.values)), "value_descriptions": meanings}
        return slot.model_copy(update=spelt | {"pattern": ""})  # a pattern is for the typed text

    def _shortened(self, entry: Entry) -> Entry:
        """An entry that leaves room for messages. An input of the usual length holds any whole."""
        if len(entry) <= self._longest_entry:
            return entry
        name, *rest = entry.pieces
        kept = [name]
        for piece in sorted(rest, key=lambda piece: _KEPT_FIRST.index(piece.part)):
            if length_of([*kept, piece]) <= self._longest_entry:
                kept.append(piece)
        return replace(entry, pieces=tuple(piece for piece in entry.pieces if piece in kept))


def _takes(slot: Slot) -> tuple[bool, tuple[str, ...]]:
    return slot.type == "list", slot.values


def _distinct(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values))
