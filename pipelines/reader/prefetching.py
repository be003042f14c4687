"""Pre-training with worker processes, as one core writes examples too slowly for a GPU."""

import gc
import math
from collections.abc import Callable, Generator, Iterator
from itertools import count, islice
from typing import Any

import torch
from torch.utils.data import DataLoader, Dataset

from hf_dst.training.reader.trainer import SchemaReaderTrainer
from hf_dst.training.runtime.epochs import EpochDataset

Batch = dict[str, Any]


class _Epochs(Dataset[list[Batch]]):
    def __init__(self, batches_of: Callable[[int], list[Batch]]) -> None:
        self._batches_of = batches_of

    def __getitem__(self, index: int) -> list[Batch]:
        return self._batches_of(index)


class PrefetchingTrainer(SchemaReaderTrainer):
    """A reader's trainer on one device, whose coming epochs are written and collated side by side.

    A run that resumes in mid-epoch goes on with the next epoch's examples.

    Args:
        *args: Those of `SchemaReaderTrainer`.
        workers: How many processes write epochs. They are forked, which needs Linux.
    """

    def __init__(self, *args: Any, workers: int) -> None:
        super().__init__(*args)
        self.remove_callback(EpochDataset)  # its first epoch stays, and only counts the steps
        self._batches = self._prefetched(workers)

    def get_batch_samples(
        self, epoch_iterator: Iterator[list[Any]], num_batches: int, device: torch.device
    ) -> tuple[list[Batch], torch.Tensor]:
        batches = [next(self._batches) for _ in islice(epoch_iterator, num_batches)]
        return batches, torch.stack(list(map(self.count, batches))).sum().to(device)

    def train(self, *args: Any, **options: Any) -> Any:
        try:
            return super().train(*args, **options)
        finally:
            self._batches.close()

    def _prefetched(self, workers: int) -> Generator[Batch, None, None]:
        gc.freeze()  # or each worker's collector would walk, and so copy, all the corpora
        # By default, each waiting tensor would hold a file open, and there are thousands.
        torch.multiprocessing.set_sharing_strategy("file_system")
        for batches in DataLoader(
            _Epochs(self._batches_of),
            batch_size=None,
            sampler=count(math.ceil(self.state.epoch or 0)),
            num_workers=workers,
            prefetch_factor=1,
            multiprocessing_context="fork",
        ):
            yield from batches

    def _batches_of(self, epoch: int) -> list[Batch]:
        examples, size = self._items.lay_out(epoch), self.args.train_batch_size
        return [self._collate(examples[at : at + size]) for at in range(0, len(examples), size)]
