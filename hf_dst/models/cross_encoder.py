"""BREAK's re-ranker, which reads the conversation together with each candidate."""

from collections.abc import Sequence

import torch

from hf_dst.data.context import Context
from hf_dst.data.state import State
from hf_dst.engines.encoders import Classifier, EncoderInput
from hf_dst.engines.interfaces import batches_by_length
from hf_dst.models.encoder_inputs import EncoderReranker, PairEncoder

_BATCH_SIZE = 16


def log_odds(logits: torch.Tensor) -> torch.Tensor:
    """The log-odds of the class "right" for each row of two logits, (wrong, right)."""
    return (logits[:, 1] - logits[:, 0]).float()


@torch.inference_mode()
def score_pairs(classifier: Classifier, pairs: Sequence[EncoderInput], factor: int) -> list[float]:
    """Run a cross-encoder, in batches of similar length.

    Args:
        classifier: Runs the model.
        pairs: Conversations, each with a candidate.
        factor: The `batch_factor` of the model's device.

    Returns:
        For each pair, the log-odds that its candidate is right.
    """
    scores: dict[int, float] = {}
    for batch in batches_by_length([pair.input_ids for pair in pairs], _BATCH_SIZE * factor):
        logits = classifier([pairs[at] for at in batch])
        scores.update(zip(batch, log_odds(logits).tolist(), strict=True))
    return [scores[at] for at in range(len(pairs))]


class CrossEncoder(EncoderReranker):
    """Scores each candidate by the log-odds that it is right (BREAK, equations 6 and 7).

    Args:
        encoder: Makes the model's inputs.
        classifier: Runs the model.
        factor: The `batch_factor` of the model's device.
    """

    def __init__(self, encoder: PairEncoder, classifier: Classifier, factor: int = 1) -> None:
        super().__init__(encoder, classifier)
        self._factor = factor

    def score(self, context: Context, states: Sequence[State]) -> list[float]:
        """Each state's log-odds. One that is too long to read ties with the proposer's best."""
        pairs = [self._encoder.with_candidate(context, state) for state in states]
        if not pairs or pairs[0] is None:
            return [0.0] * len(pairs)
        scores = score_pairs(self._classifier, [pair for pair in pairs if pair], self._factor)
        remaining = iter(scores)
        return [next(remaining) if pair else scores[0] for pair in pairs]
