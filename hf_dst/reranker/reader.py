"""The re-ranker that reads a conversation once, however many candidates there are."""

from collections.abc import Sequence

import torch

from hf_dst.dialogue import Context
from hf_dst.generation.classifiers import Classifier
from hf_dst.reranker.options import Options
from hf_dst.state import State


class Reader:
    def __init__(self, options: Options, classifier: Classifier) -> None:
        self._options = options
        self._classifier = classifier

    @torch.inference_mode()
    def score(self, context: Context, states: Sequence[State]) -> list[float]:
        """Each state's log-probability: the sum over its slots."""
        options, slots = self._options, self._options.slots
        read = options.encoder.alone(context)
        values = list(dict.fromkeys((slot, state.get(slot)) for state in states for slot in slots))
        answers = [options.answer(context, read, slot, [v] if v else []) for slot, v in values]
        logits = self._classifier.logits([read])
        (scores,) = options.log_probabilities(logits, [read], [answers]).tolist()
        of_value = dict(zip(values, scores, strict=True))
        return [sum(of_value[slot, state.get(slot)] for slot in slots) for state in states]
