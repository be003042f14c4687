"""The schema reader's head, which scores every option of every slot from an encoder's output."""

from typing import TypedDict

import torch
from torch import Tensor, nn
from torch.nn import functional

from hf_dst.modeling.features import CHOICE_COUNT, TYPES_IN_A_PART, Choice, Part

_ATTENTION_HEADS = 4
_SIMILARITY_GAIN = 4
"""Cosines of word embeddings vary little, so they are scaled to about the size of other inputs."""
_WIDTHS = 16
"""Spans of this many tokens or more share one bias."""


class Layout(TypedDict):
    """Where things stand in a batch of inputs. A range is a first token and the one past its last.

    Attributes:
        slots: The range of each slot's name and description, of shape (inputs, slots, 2).
        held: The range of each slot's previous value, which is empty if it is unset.
        values: The ranges of allowed values and of held list items, of shape (inputs, values, 2).
        owners: The index of each such value's slot.
        spans: The ranges that may be copied as a value, of shape (inputs, spans, 2).
    """

    slots: Tensor
    held: Tensor
    values: Tensor
    owners: Tensor
    spans: Tensor


class ReaderHead(nn.Module):
    """Scores options. No weight belongs to a slot: a slot is known only by its tokens.

    Args:
        hidden_size: The width of the encoder's output.
        size: The width of the head's own vectors.
    """

    def __init__(self, hidden_size: int, size: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(hidden_size)
        self.tokens = _two_layers(hidden_size, 2 * size, 6 * size)
        self.slot = _two_layers(2 * hidden_size, 2 * size, 6 * size)
        self.value = _two_layers(hidden_size + size, 2 * size, 2 * size)
        self.choice_scores = _two_layers(3 * size + 2, 2 * size, CHOICE_COUNT)
        self.value_scores = _two_layers(3 * size + 2, 2 * size, 1)
        self.width_scores = nn.Embedding(_WIDTHS, 1)

    def forward(self, hidden: Tensor, words: Tensor, types: Tensor, layout: Layout) -> Tensor:
        """Score a batch.

        Args:
            hidden: The encoder's output, of shape (inputs, tokens, hidden size).
            words: The tokens' word embeddings.
            types: Their token type ids, which are 0 for padding.
            layout: Where the slots, values and spans stand.

        Returns:
            Logits of shape (inputs, slots, options): the choices, the values, and then the spans.
            They cover options that a slot does not have, which the caller rules out.
        """
        hidden, parts = self.norm(hidden), types // TYPES_IN_A_PART
        words = functional.normalize(words, dim=2)
        likeness = _likeness_to_new_messages(words, parts)
        *span_keys, keys, contents = self._token_vectors(hidden, parts).chunk(6, dim=2)
        in_messages = (parts >= Part.OLD_USER)[:, None, None]

        def evidence(query: Tensor, own: Tensor, ranges: Tensor) -> Tensor:
            """A slot's or a value's own vector, with what the messages say about it."""
            found = functional.scaled_dot_product_attention(
                _split_heads(query), _split_heads(keys), _split_heads(contents), in_messages
            )
            found = found.transpose(1, 2).flatten(2)
            return torch.cat([own, found, own * found, _means(likeness, ranges)], dim=2)

        described = [_means(hidden, layout["slots"]), _means(hidden, layout["held"])]
        *span_queries, query, slots = self.slot(torch.cat(described, dim=2)).chunk(6, dim=2)
        choices = self.choice_scores(evidence(query, slots, layout["slots"]))

        owners = slots.take_along_dim(layout["owners"][..., None], dim=1)
        named = torch.cat([_means(hidden, layout["values"]), owners], dim=2)
        query, values = self.value(named).chunk(2, dim=2)
        listed = self.value_scores(evidence(query, values, layout["values"])).mT

        scale = keys.shape[2] ** -0.5 / 2
        pairs = zip(span_queries, span_keys, strict=True)
        start, inside, end, claim = ((query @ key.mT).float() * scale for query, key in pairs)
        meanings = functional.normalize(_means(words, layout["slots"]), dim=2)
        claim = claim + _SIMILARITY_GAIN * meanings @ words.mT
        spans = self._span_scores(start, inside, end, claim, layout)
        return torch.cat([choices.float(), listed.float().expand(-1, spans.shape[1], -1), spans], 2)

    @torch.no_grad()
    def favour_no_change(self, logit: float) -> None:
        """Add this to the score of "as before". A negative one makes changes likelier."""
        self.choice_scores[-1].get_parameter("bias")[Choice.AS_BEFORE] += logit

    def _token_vectors(self, hidden: Tensor, parts: Tensor) -> Tensor:
        """The vectors of the tokens that a span can hold. No score depends on the others'."""
        is_needed = (parts >= Part.OLD_USER) | (parts == Part.HELD_VALUE)
        needed: Tensor = self.tokens(hidden[is_needed])
        return needed.new_zeros(*parts.shape, needed.shape[1]).index_put_((is_needed,), needed)

    def _span_scores(
        self, start: Tensor, inside: Tensor, end: Tensor, claim: Tensor, layout: Layout
    ) -> Tensor:
        """Add up token scores of shape (inputs, slots, tokens) for each span.

        The slots compete for each token, with each other and with "no slot", so that two slots of
        one kind seldom take the same span.
        """
        is_padding = layout["slots"][..., 1:] == 0
        rivals = functional.pad(claim.masked_fill(is_padding, -torch.inf), (0, 0, 0, 1))
        share = claim - rivals.logsumexp(dim=1, keepdim=True)
        so_far = inside.cumsum(dim=2) / 2
        opens, closes = start + share - so_far + inside / 2, end + share + so_far
        first, past = layout["spans"].unbind(dim=2)
        last = (past - 1).clamp(min=0)
        widths: Tensor = self.width_scores((last - first).clamp(max=_WIDTHS - 1)).mT
        edges = opens.take_along_dim(first[:, None], 2) + closes.take_along_dim(last[:, None], 2)
        return edges + widths


def _two_layers(inputs: int, between: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, between), nn.GELU(), nn.Linear(between, outputs))


def _split_heads(vectors: Tensor) -> Tensor:
    return torch.unflatten(vectors, 2, (_ATTENTION_HEADS, -1)).transpose(1, 2)


def _means(vectors: Tensor, ranges: Tensor) -> Tensor:
    """The mean vector of each range of tokens; zeros for an empty one."""
    places = torch.arange(vectors.shape[1], device=vectors.device)
    members = ((ranges[..., :1] <= places) & (places < ranges[..., 1:])).to(vectors.dtype)
    return members / members.sum(dim=2, keepdim=True).clamp(min=1) @ vectors


def _likeness_to_new_messages(words: Tensor, parts: Tensor) -> Tensor:
    """Each token's highest cosine with a token of the user's new message, and of the assistant's.

    The base model already knows which words mean much the same, and a new head would not.
    """
    cosines = words @ words.mT
    speakers = (Part.NEW_USER, Part.NEW_ASSISTANT)
    best = [(cosines * (parts == part)[:, None]).amax(dim=2) for part in speakers]
    return _SIMILARITY_GAIN * torch.stack(best, dim=2)
