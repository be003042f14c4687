"""What a fixed reader's outputs stand for: one distribution over values for each slot.

A slot's options are every span of the input, and a few choices that need not be written there.
A value's probability is that of all the options that spell it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import torch

from hf_dst.config import TrackerConfig
from hf_dst.data.context import Context
from hf_dst.data.state import AllOf, fold
from hf_dst.engines.encoders import EncoderInput
from hf_dst.models.encoder_inputs import PairEncoder

_SPAN_OUTPUTS = 3
"""The outputs of a token for each slot: the scores for starting, being inside and ending a span.

They come first. After them come each slot's choices: the value stays as before, is cleared, is some
other value, or is one of the listed values.
"""
_AS_BEFORE, _CLEARED, _OTHER, _FIRST_LISTED = range(4)
_GAIN = 4
"""The factor that the logits were trained with."""


@dataclass(frozen=True, slots=True)
class Answer:
    """The options that spell one value of one slot.

    Attributes:
        slot: The slot's index in the schema.
        choices: Indices among all the slots' choices.
    """

    slot: int
    choices: list[int]
    spans: list[tuple[int, int]]
    """The first and the last token of each occurrence in the input."""


class SpanModel:
    """Turns a fixed reader's logits into the probabilities of values.

    Args:
        encoder: Tokenises the reader's inputs.
        config: The settings of a tracker that has a fixed reader.
    """

    def __init__(self, encoder: PairEncoder, config: TrackerConfig) -> None:
        assert config.reranker is not None
        self._encoder = encoder
        self.slots = {name: at for at, name in enumerate(config.state_schema.names)}
        listed = (config.reranker.listed_values.get(name, ()) for name in self.slots)
        self._listed = [list(map(encoder.value_ids, values)) for values in listed]
        ends = accumulate((_FIRST_LISTED + len(values) for values in self._listed), initial=0)
        self._choices = [range(*edges) for edges in pairwise(ends)]

    def answer(
        self, context: Context, read: EncoderInput, slot: str, values: Sequence[str]
    ) -> Answer:
        """Find the options that give a slot one of some values.

        Args:
            context: The turn.
            read: Its tokenised input.
            slot: The slot's name.
            values: The values that count. None at all means that the slot is unset. A list is
                no single span, so any of its items counts, and so does keeping the list.

        Returns:
            The matching spans and choices; the choice "some other value" if nothing matches.
        """
        at, before = self.slots[slot], context.previous_state.get(slot)
        spellings = set(map(self._encoder.value_ids, values))
        spans = sorted(span for ids in spellings for span in _occurrences(ids, read.input_ids))
        choices = [_FIRST_LISTED + n for n, ids in enumerate(self._listed[at]) if ids in spellings]
        if not values:
            choices = [_AS_BEFORE if before is None else _CLEARED]
        elif before is not None and (
            isinstance(values, AllOf) or fold(before) in map(fold, values)
        ):
            choices.append(_AS_BEFORE)
        elif not choices and not spans:
            choices = [_OTHER]
        return Answer(at, [self._choices[at][choice] for choice in choices], spans)

    def log_probabilities(self, logits: torch.Tensor, answers: Sequence[Answer]) -> list[float]:
        """Score answers, each under a softmax over all its slot's spans and choices.

        Args:
            logits: The model's output for one input, of shape (tokens, outputs).
            answers: The answers to score.

        Returns:
            One log-probability for each answer.
        """
        outputs, span_outputs = _GAIN * logits.float().cpu(), _SPAN_OUTPUTS * len(self.slots)
        start, inside, end = outputs[:, :span_outputs].chunk(_SPAN_OUTPUTS, dim=1)
        # A choice's score is pooled over all the tokens.
        choices = outputs[:, span_outputs:].logsumexp(dim=0)
        # A span's score is start + all its insides + end, which prefix sums split in two.
        so_far = inside.cumsum(dim=0)
        opens, closes = start + inside - so_far, end + so_far
        all_spans = (opens.logcumsumexp(dim=0) + closes).logsumexp(dim=0)
        all_choices = torch.stack([choices[list(own)].logsumexp(dim=0) for own in self._choices])
        totals = all_spans.logaddexp(all_choices)

        def log_probability(answer: Answer) -> float:
            first, last = torch.tensor(answer.spans, dtype=torch.long).view(-1, 2).unbind(dim=1)
            spans = opens[first, answer.slot] + closes[last, answer.slot]
            spelt = torch.cat([choices[answer.choices], spans]).logsumexp(dim=0)
            return (spelt - totals[answer.slot]).item()

        return list(map(log_probability, answers))


def _occurrences(part: tuple[int, ...], whole: list[int]) -> Iterator[tuple[int, int]]:
    for first, token in enumerate(whole if part else ()):
        if token == part[0] and tuple(whole[first : first + len(part)]) == part:
            yield first, first + len(part) - 1
