"""Re-ranking with a fixed reader, which reads a conversation once for all its candidates."""

from collections.abc import Sequence

import torch

from hf_dst.data.context import Context
from hf_dst.data.lists import split_items
from hf_dst.data.state import AllOf, State
from hf_dst.engines.encoders import Classifier
from hf_dst.models.encoder_inputs import EncoderReranker, PairEncoder
from hf_dst.models.fixed_reader.spans import SpanModel


class FixedReader(EncoderReranker):
    """Scores candidates under one distribution over values for each slot."""

    def __init__(self, encoder: PairEncoder, classifier: Classifier) -> None:
        super().__init__(encoder, classifier)
        self._spans = SpanModel(encoder, encoder.config)

    @torch.inference_mode()
    def score(self, context: Context, states: Sequence[State]) -> list[float]:
        """Each state's log-probability: the sum over its slots.

        Of a list, the reader judges only whether it is set. All candidates' items are pooled, so
        that no list loses for having more or fewer than another.
        """
        spans, slots = self._spans, self._spans.slots
        read = self._encoder.alone(context)
        values = list(dict.fromkeys((slot, state.get(slot)) for state in states for slot in slots))
        pooled = {
            slot: AllOf(item for state in states for item in split_items(state.get(slot, "")))
            for slot in context.schema.list_names
        }
        answers = [
            spans.answer(context, read, slot, pooled.get(slot, [v]) if v else [])
            for slot, v in values
        ]
        scores = spans.log_probabilities(self._classifier([read])[0], answers)
        of_value = dict(zip(values, scores, strict=True))
        return [sum(of_value[slot, state.get(slot)] for slot in slots) for state in states]
