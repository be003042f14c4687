"""Orders an epoch's items from a seed, into batches of similar length that need little padding."""

import random
from collections.abc import Callable, Iterable
from itertools import cycle, islice
from typing import Any, TypeVar

from torch.utils.data import Dataset
from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments

Item = TypeVar("Item")

_BATCHES_SORTED_TOGETHER = 64
_LENGTH_JITTER = 0.05
"""Random noise on the lengths, so that the queries about one turn do not all share a batch."""


def in_batches(
    pools: Iterable[list[Item]],
    length: Callable[[Item], int],
    size: int,
    rng: random.Random,
    inner_order: Callable[[Item], int] = lambda _: 0,
) -> list[Item]:
    """Shuffle items so that each batch holds items of similar length.

    Args:
        pools: Groups of items, which stay in order. A group's leftovers join the next group.
        length: Gives an item's length.
        size: The items in a batch.
        rng: The source of randomness.
        inner_order: Sorts each batch, for when it is cut into parts that are padded separately.

    Returns:
        All the items, to be cut into consecutive batches of `size`.
    """
    laid_out: list[Item] = []
    left: list[Item] = []
    for pool in pools:
        items = left + rng.sample(pool, len(pool))
        whole = len(items) - len(items) % size
        items, left = items[:whole], items[whole:]
        batches = []
        for start in range(0, whole, size * _BATCHES_SORTED_TOGETHER):
            chunk = items[start : start + size * _BATCHES_SORTED_TOGETHER]
            chunk.sort(key=lambda item: length(item) * (1 + rng.uniform(0, 2 * _LENGTH_JITTER)))
            batches += [chunk[at : at + size] for at in range(0, len(chunk), size)]
        rng.shuffle(batches)
        laid_out += [item for batch in batches for item in sorted(batch, key=inner_order)]
    return laid_out + left


class EpochDataset(Dataset[Item], TrainerCallback):
    """The current epoch's items, to be read in order. As a callback, it learns of each new epoch.

    `Trainer` fixes an epoch's length at the start, so later epochs are cut or filled to that size.

    Args:
        lay_out: Given an epoch's index, makes its items.
    """

    def __init__(self, lay_out: Callable[[int], list[Item]]) -> None:
        self.lay_out = lay_out
        self._epoch = 0
        self._items = lay_out(0)

    def on_epoch_begin(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any
    ) -> None:
        if (epoch := int(state.epoch or 0)) != self._epoch:
            self._epoch = epoch
            self._items = list(islice(cycle(self.lay_out(epoch)), len(self._items)))

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: int) -> Item:
        return self._items[index]
