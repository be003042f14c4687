"""A slot's options: which of the reader's outputs it has, and the value that each one spells.

The outputs are the choices, then the listed values, and then the spans.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import chain, compress
from typing import Any, TypeAlias

import numpy as np
import torch

from hf_dst.data import patterns
from hf_dst.data.aliases import Aliases, run_together
from hf_dst.data.known_values import KnownValues
from hf_dst.data.slots import Slot
from hf_dst.data.state import DONTCARE, fold
from hf_dst.engines.tensors import pad, real_positions
from hf_dst.modeling.features import CHOICE_COUNT, LARGEST_COUNT, Choice
from hf_dst.modeling.head import Layout
from hf_dst.models.reader.inputs import Range, ReaderInput
from hf_dst.models.reader.slots import Entry, truth_values
from hf_dst.models.reader.texts import Text
from hf_dst.text.values.counts import standard_count
from hf_dst.text.values.resolving import read_boolean
from hf_dst.text.values.standard import (
    likely_hours,
    standard_time,
    standard_weekday,
)

Speller: TypeAlias = Callable[[str, Any], str | None]

_PATTERN_BONUS = 3
"""Added to the logit of a span that matches its slot's pattern, which is strong evidence."""
_ALIAS_BONUS = 2
"""The same for a span that is one of its slot's aliases, or a value that they stand for."""
_EVERY_SLOT = [Choice.AS_BEFORE, Choice.DONTCARE, Choice.OTHER]
COUNTS = [str(count) for count in range(LARGEST_COUNT + 1)]


class Options:
    """The options of all the slots of one input.

    Attributes:
        input: The input.
        spans: Its spans.
        ranges: Their tokens in the input.
        first_span: The index of the first span among the options.
        bias: What is added to each logit, of shape (slots, options). It is minus infinity for an
            option that the slot does not have.
    """

    def __init__(self, written: ReaderInput) -> None:
        self.input, self.spans, self.ranges = written, written.spans(), written.span_ranges()
        self.first_span = CHOICE_COUNT + len(written.values)
        shape = len(written.entries), self.first_span + len(self.spans)
        self.bias = np.full(shape, -np.inf, dtype=np.float32)
        self._standard: dict[str, list[str | None]] = {}
        for at, listed in enumerate(written.values, CHOICE_COUNT):
            self.bias[listed.slot, at] = 0
        for row, entry in zip(self.bias, written.entries, strict=True):
            slot = entry.slot
            row[_EVERY_SLOT] = 0
            if entry.held is not None and slot.type != "list":  # a list loses its items one by one
                row[Choice.CLEARED] = 0
            if truth_values(slot):
                row[[Choice.TRUE, Choice.FALSE]] = 0
            elif not slot.values:
                if (texts := self._standard_spellings(entry)) is not None:
                    self._standard[slot.name] = texts
                row[self.first_span :] = self._span_bias(slot)
                if slot.type == "number" and not slot.pattern:
                    row[Choice.FIRST_COUNT : CHOICE_COUNT] = 0

    def text(self, slot: int, option: int) -> str | None:
        """The value or the list item that an option spells; None if it spells none."""
        if option >= self.first_span:
            at = option - self.first_span
            standard = self._standard.get(self.input.entries[slot].slot.name)
            return standard[at] if standard else self.spans[at].text
        if option >= CHOICE_COUNT:
            return self.input.values[option - CHOICE_COUNT].value
        if option >= Choice.FIRST_COUNT:
            return COUNTS[option - Choice.FIRST_COUNT]
        if option in (Choice.TRUE, Choice.FALSE):
            truths = truth_values(self.input.entries[slot].slot)
            return truths and truths[option - Choice.TRUE]
        return DONTCARE if option == Choice.DONTCARE else None

    def removes(self, option: int) -> bool:
        """Whether an option is a list's held item, and so stands for taking it off the list."""
        is_listed = CHOICE_COUNT <= option < self.first_span
        return is_listed and self.input.values[option - CHOICE_COUNT].is_held

    def spelling(self, slot: int, values: Sequence[str]) -> list[int]:
        """The options of a slot that give it one of these values, or add one to its list."""
        wanted, has = set(map(fold, values)), self.bias[slot] > -np.inf
        declared = self.input.entries[slot].slot
        if truths := truth_values(declared):  # a label may say `yes` where the slot says `true`
            said = {read_boolean(value) for value in values}
            wanted |= {fold(truth) for truth in truths if read_boolean(truth) in said}
        spans = [(at, span) for at, span in enumerate(self.spans, self.first_span) if has[at]]
        found = [at for at, span in spans if span.folded in wanted]
        if declared.name in self._standard:
            found = [at for at, _ in spans if fold(self.text(slot, at) or "") in wanted]
        if aliases := {fold(a) for a, value in declared.aliases.items() if fold(value) in wanted}:
            found = sorted({*found, *(at for at, span in spans if span.folded in aliases)})
        if declared.known_values and not found:  # a typo or a short form, which tracking respells
            respelt = KnownValues.of(declared.known_values).respelt
            found = [at for at, span in spans if fold(respelt(span.text)) in wanted]
        for at in np.flatnonzero(has[: self.first_span]).tolist():
            if fold(self.text(slot, at) or "") in wanted and not self.removes(at):
                found.append(at)
        return found

    def answers(self, slot: int, values: Sequence[str]) -> list[list[int]]:
        """The options that lead from a slot's previous value to a new one.

        Args:
            slot: The slot's index.
            values: Any of the values that count as right, or all the items of a list. None at all
                means that the slot is unset.

        Returns:
            Groups of options, of each of which one must be chosen. A list has a group for each
            item that comes or goes, and one for leaving the rest. Any other slot has one group.
        """
        entry = self.input.entries[slot]
        wanted = {fold(value): value for value in values}
        held = set(map(fold, entry.slot.split(entry.held))) if entry.held else set()
        if entry.slot.type == "list":
            added = (self.spelling(slot, [v]) for key, v in wanted.items() if key not in held)
            removed = (
                [at]
                for at, listed in enumerate(self.input.values, CHOICE_COUNT)
                if listed.slot == slot and listed.is_held and fold(listed.value) not in wanted
            )
            return [[Choice.AS_BEFORE], *(group or [Choice.OTHER] for group in added), *removed]
        if not wanted:
            return [[Choice.CLEARED if held else Choice.AS_BEFORE]]
        kept: list[int] = [Choice.AS_BEFORE] if held & wanted.keys() else []
        return [kept + self.spelling(slot, values) or [Choice.OTHER]]

    def _span_bias(self, slot: Slot) -> np.ndarray:
        """What is added to the logit of each span, for a slot that allows any value."""
        bias = np.zeros(len(self.spans))
        if (texts := self._standard.get(slot.name)) is not None:
            bias[:] = -np.inf
            bias[list(compress(range(len(texts)), texts))] = 0
        if slot.pattern:
            texts = texts or [span.text for span in self.spans]
            fits = [bool(text and patterns.matches(slot.pattern, text)) for text in texts]
            bias += np.where(fits, _PATTERN_BONUS, -np.inf)
        if slot.aliases:
            known = Aliases.of(slot.aliases).spellings
            first = 0
            for _, message in self.input.texts:
                bias[[first + at for at in message.spans_among(known)]] += _ALIAS_BONUS
                first += len(message.spans)
            bias[first:] += [
                _ALIAS_BONUS * (run_together(s.folded) in known) for s in self.input.copies
            ]
        return bias

    def _standard_spellings(self, entry: Entry) -> list[str | None] | None:
        """What each span means for a slot with `standardise`; None for a span that it rules out."""
        slot = entry.slot
        if not slot.standardise:
            return None
        if slot.type == "number":
            return self._spelt(standard_count, entry.held)
        if slot.type == "time":
            return self._spelt(standard_time, likely_hours(self.input.user_messages(), slot.words))
        if slot.type == "date":
            days = self._spelt(_standard_day)
            return [day or span.text for day, span in zip(days, self.spans, strict=True)]
        return None

    def _spelt(self, spell: Speller, given: Hashable = None) -> list[str | None]:
        """Each span's standard spelling. A copy is spelt without context, which it has had."""
        said = (_spelt_in(message, spell, given) for _, message in self.input.texts)
        return [*chain.from_iterable(said), *(spell(s.folded, None) for s in self.input.copies)]


@lru_cache(maxsize=128)  # a message is read in several turns, and for several slots
def _spelt_in(message: Text, spell: Speller, given: Hashable) -> list[str | None]:
    return [spell(span.folded, given) for span in message.spans]


def _standard_day(text: str, _: None) -> str | None:
    return standard_weekday(text)


def collate(batch: Sequence[Options], pad_id: int, multiple: int = 1) -> dict[str, Any]:
    """Pad inputs into the keyword arguments of `SchemaReaderModel`.

    Args:
        batch: The inputs' options.
        pad_id: The padding token.
        multiple: The number of tokens is rounded up to a multiple of this.

    Returns:
        The arguments.
    """
    inputs = [options.input for options in batch]
    rows = [written.input_ids for written in inputs]
    layout = Layout(
        slots=_ranges([written.names for written in inputs]),
        held=_ranges([written.held for written in inputs]),
        values=_ranges([[value.tokens for value in written.values] for written in inputs]),
        owners=pad([[value.slot for value in written.values] or [0] for written in inputs], 0),
        spans=_ranges([options.ranges for options in batch]),
    )
    return {
        "input_ids": pad(rows, pad_id, multiple=multiple),
        "attention_mask": real_positions(rows, multiple=multiple),
        "token_type_ids": pad([written.token_type_ids for written in inputs], 0, multiple=multiple),
        "layout": layout,
    }


def first_span_in(batch: Sequence[Options]) -> int:
    """The index of the first span among a batch's logits, after its padded listed values."""
    return CHOICE_COUNT + max(1, *(len(options.input.values) for options in batch))


def own_logits(logits: torch.Tensor, batch: Sequence[Options]) -> list[torch.Tensor]:
    """Take a batch's logits apart, without the padding, and add each input's `bias`."""
    first_span, own = first_span_in(batch), []
    for rows, options in zip(logits, batch, strict=True):
        rows = rows[: len(options.bias)]
        parts = rows[:, : options.first_span], rows[:, first_span:][:, : len(options.spans)]
        own.append(torch.cat(parts, dim=1) + torch.from_numpy(options.bias).to(logits.device))
    return own


def _ranges(rows: Sequence[Sequence[Range] | np.ndarray]) -> torch.Tensor:
    """Pad rows of ranges with empty ones, to at least one."""
    padded = np.zeros((len(rows), max(1, *map(len, rows)), 2), dtype=np.int64)
    for target, row in zip(padded, rows, strict=True):
        if len(row):
            target[: len(row)] = row
    return torch.from_numpy(padded)
