"""Runs the schema reader on an engine. The proposer and the re-ranker both read through this."""

from collections.abc import Iterator, Sequence
from functools import cache as once
from pathlib import Path

import torch

from hf_dst.checkpoint.network import Network
from hf_dst.config import EngineName
from hf_dst.engines.interfaces import batches_by_length
from hf_dst.engines.selection import make_reader
from hf_dst.models.reader.inputs import ReaderInput
from hf_dst.models.reader.options import Options, collate, own_logits


class RunningReader:
    """A schema reader on an engine, which is loaded on first use.

    Args:
        network: The model and its tokenizer.
        int8: Whether the engine may compute with less precision.
        engine: The engine that was asked for.
        cache: Where converted models go, if not in the user's cache.
    """

    def __init__(
        self, network: Network, int8: bool, engine: EngineName, cache: Path | None
    ) -> None:
        self._pad_id: int = network.tokenizer.pad_token_id
        self.engine = once(
            lambda: make_reader(network.model, network.tokenizer, int8, engine, cache)
        )

    def read(self, inputs: Sequence[ReaderInput]) -> Iterator[tuple[int, Options, torch.Tensor]]:
        """Score inputs, in batches of similar length.

        Args:
            inputs: Any number of them.

        Yields:
            In any order, each input's index, its options, and their logits for each slot.
        """
        engine = self.engine()

        def score(places: list[int]) -> list[tuple[int, Options, torch.Tensor]]:
            batch = [Options(inputs[at]) for at in places]
            with torch.inference_mode():
                logits = own_logits(engine(collate(batch, self._pad_id)).cpu(), batch)
            return list(zip(places, batch, logits, strict=True))

        batches = list(batches_by_length([one.input_ids for one in inputs], engine.batch_size))
        for scored in engine.map(score, batches[::-1]):  # longest first, so the cores end together
            yield from scored
