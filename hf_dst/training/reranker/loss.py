"""The cross-encoder's losses: BREAK's (equation 6), and a listwise one."""

import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from hf_dst.training.reranker.trainer import Item


def pointwise_loss(odds: torch.Tensor, items: list[Item]) -> torch.Tensor:
    """Compute the cross-entropy of `p(c | h) = softmax(W h)` (BREAK, section 3.2, equation 6).

    The class `c` says whether a candidate state is right. A softmax over two classes is the
    sigmoid of their logits' difference, so the binary form is the same loss.

    Args:
        odds: For each item, the log-odds that its state is right.
        items: Pairs of a conversation and a state. Each target is whether the state is right.

    Returns:
        One loss for each item.
    """
    right = odds.new_tensor([item.target for item in items])
    return binary_cross_entropy_with_logits(odds, right, reduction="none")


def listwise_loss(odds: torch.Tensor, items: list[Item]) -> torch.Tensor:
    """Compute the right state's negative log-probability, under a softmax over a turn's states.

    It is not in the paper. Unlike the pointwise loss, it depends only on how the scores differ.

    Args:
        odds: The log-odds of each item's right state and then its rivals, item after item.
        items: Turns, each with its right state and wrong ones as rivals.

    Returns:
        One loss for each item.
    """
    turns = odds.split([len(item.pairs) for item in items])
    return torch.stack([-turn.log_softmax(dim=0)[0] for turn in turns])
