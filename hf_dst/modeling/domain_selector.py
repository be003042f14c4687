"""A tiny classifier that says which domains a turn may change, so that the reader skips the rest.

A reader's cost grows with the slots that it reads, and a turn is seldom about more than one domain.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from hf_dst.modeling.features import TYPES_IN_A_PART, Part

_WORD_SIZE, _PHRASE_SIZE, _TURN_SIZE = 64, 96, 128
_MESSAGES = 5
"""The newest four messages each have their own summary, and the older ones share one."""
_DROPOUT = 0.15


class DomainSelector(nn.Module):
    """A convolution over the reader's word embeddings, with a maximum over each message.

    Args:
        width: The size of a word embedding.
        slots: The number of slots that it is told about.
        domains: The number of domains.
    """

    def __init__(self, width: int, slots: int, domains: int) -> None:
        super().__init__()
        self.words = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, _WORD_SIZE))
        self.phrases = nn.Linear(3 * _WORD_SIZE, _PHRASE_SIZE)
        self.scores = nn.Sequential(
            nn.Dropout(_DROPOUT),
            nn.Linear(_MESSAGES * _PHRASE_SIZE + slots, _TURN_SIZE),
            nn.GELU(),
            nn.Linear(_TURN_SIZE, domains),
        )

    def forward(self, words: Tensor, types: Tensor, is_set: Tensor) -> Tensor:
        """Score a batch.

        Args:
            words: The messages' word embeddings, of shape (inputs, tokens, width).
            types: Their token type ids, which are 0 for padding.
            is_set: For each input and slot, 1 if the previous state has a value for it.

        Returns:
            For each input and domain, the log-odds that the turn changes one of its slots.
        """
        parts = types // TYPES_IN_A_PART
        is_said = parts >= Part.OLD_USER
        padded = functional.pad(self.words(words) * is_said[..., None], (0, 0, 1, 1))
        phrases = self.phrases(padded.unfold(1, 3, 1).flatten(2)).relu() * is_said[..., None]
        number = (is_said & (parts != parts.roll(1, dims=1))).cumsum(dim=1)
        age = (number[:, -1:] - number).clamp(max=_MESSAGES - 1)
        summaries = phrases.new_zeros(len(words), _MESSAGES, _PHRASE_SIZE).scatter_reduce(
            1, age[..., None].expand_as(phrases), phrases, "amax"
        )
        logits: Tensor = self.scores(torch.cat([summaries.flatten(1), is_set], dim=1))
        return logits
