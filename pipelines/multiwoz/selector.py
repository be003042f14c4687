"""Trains the reader's domain selector, on the turns that the reader itself is trained on."""

import random
from collections.abc import Sequence

import torch
from torch.nn import functional
from transformers import get_linear_schedule_with_warmup

from hf_dst.modeling.schema_reader import SchemaReaderModel
from hf_dst.models.reader.focus import Focus
from pipelines.multiwoz.material import Turn

_BATCH, _LEARNING_RATE, _WEIGHT_DECAY = 32, 2e-3, 0.05


def train_selector(
    model: SchemaReaderModel, focus: Focus, turns: Sequence[Turn], seed: int
) -> None:
    """Train a model's selector, in place, with one pass over some turns.

    Args:
        model: A reader that has a selector.
        focus: Writes that model's inputs.
        turns: The turns.
        seed: Decides their order, and the dropout.
    """
    assert model.selector is not None
    torch.manual_seed(seed)
    order = random.Random(seed).sample(turns, len(turns))
    starts = range(0, len(order), _BATCH)
    weights = model.selector.train().parameters()
    optimizer = torch.optim.AdamW(weights, _LEARNING_RATE, weight_decay=_WEIGHT_DECAY)
    schedule = get_linear_schedule_with_warmup(optimizer, len(starts) // 30, len(starts))
    for batch in (order[start : start + _BATCH] for start in starts):
        logits = focus.logits([turn.context for turn in batch])
        right = [[domain in turn.domains for domain in focus.domains] for turn in batch]
        functional.binary_cross_entropy_with_logits(logits, logits.new_tensor(right)).backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    model.selector.eval()
