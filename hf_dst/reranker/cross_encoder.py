"""BREAK's re-ranker, which reads the conversation together with each candidate."""

from collections.abc import Sequence

import torch

from hf_dst.dialogue import Context
from hf_dst.generation.base import batches_by_length
from hf_dst.generation.classifiers import Classifier
from hf_dst.reranker.inputs import PairEncoder
from hf_dst.state import State

_BATCH_SIZE = 16


def log_odds(logits: torch.Tensor) -> torch.Tensor:
    """Of "right" against "wrong"; it ranks as the probability of "right" does."""
    return (logits[:, 1] - logits[:, 0]).float()


class CrossEncoder:
    def __init__(self, encoder: PairEncoder, classifier: Classifier) -> None:
        self._encoder = encoder
        self._classifier = classifier

    @torch.inference_mode()
    def score(self, context: Context, states: Sequence[State]) -> list[float]:
        pairs = [self._encoder.with_candidate(context, state) for state in states]
        scores: dict[int, float] = {}
        for batch in batches_by_length([pair.input_ids for pair in pairs], _BATCH_SIZE):
            logits = self._classifier.logits([pairs[at] for at in batch])
            scores.update(zip(batch, log_odds(logits).tolist(), strict=True))
        return [scores[at] for at in range(len(pairs))]
