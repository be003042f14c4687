"""The engines that run the schema reader."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, Protocol

import ctranslate2
import numpy as np
import torch
from accelerate.utils import send_to_device
from transformers import PreTrainedTokenizerBase

from hf_dst.config import EngineName
from hf_dst.engines.conversion import converted
from hf_dst.engines.runtimes import Runtimes
from hf_dst.engines.tensors import batch_factor
from hf_dst.engines.workers import WORKERS, Item, Result
from hf_dst.modeling.schema_reader import SchemaReaderModel

_INPUTS_ON_A_GPU = 16


class ReaderEngine(Protocol):
    """An engine that runs a `SchemaReaderModel`.

    Attributes:
        name: The engine's name.
        batch_size: How many inputs it should be given at once.
    """

    name: EngineName
    batch_size: int

    def __call__(self, batch: dict[str, Any]) -> torch.Tensor:
        """The model's logits for its keyword arguments."""

    def map(self, job: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        """Run a job on each item, side by side if that is faster. The results are in order."""


class TransformersReader:
    """The `ReaderEngine` that runs any encoder in torch, on the model's device.

    Args:
        model: The reader.
        half: Whether the encoder computes in float16. The weights and the head stay as they are.
    """

    name: EngineName = "transformers"

    def __init__(self, model: SchemaReaderModel, half: bool = False) -> None:
        self._model, self.half = model, half
        on_cpu = model.device.type == "cpu"
        self.batch_size = 1 if on_cpu else _INPUTS_ON_A_GPU * batch_factor(model.device)

    def __call__(self, batch: dict[str, Any]) -> torch.Tensor:
        model = self._model
        batch = send_to_device(batch, model.device)
        words, types = model.get_input_embeddings()(batch["input_ids"]), batch["token_type_ids"]
        with torch.autocast(model.device.type, torch.float16) if self.half else nullcontext():
            hidden = model.encode(words, types, batch["attention_mask"])
        logits: torch.Tensor = model.head(hidden.to(words.dtype), words, types, batch["layout"])
        return logits

    def map(self, job: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        return map(job, items)


class CTranslate2Reader:
    """The fast CPU `ReaderEngine`. CTranslate2 runs the encoder, and torch the small head.

    Args:
        model: A reader on BERT or RoBERTa, in float32 on the CPU.
        tokenizer: Its tokenizer.
        cache: The folder for converted models.
        int8: Whether to compute in 8 bits.
    """

    name: EngineName = "ctranslate2"
    batch_size = 1  # one input fills a core, and its result then never depends on its neighbours

    def __init__(
        self, model: SchemaReaderModel, tokenizer: PreTrainedTokenizerBase, cache: Path, int8: bool
    ) -> None:
        self._model = model
        self._encoders = Runtimes(
            ctranslate2.Encoder,
            lambda: converted(model.plain_encoder(), tokenizer, int8, cache),
            int8,
        )

    def __call__(self, batch: dict[str, Any]) -> torch.Tensor:
        ids, types = batch["input_ids"], batch["token_type_ids"]
        with self._encoders.take(jobs=1 if WORKERS.has_one_job() else None) as encoder:
            output = encoder.forward_batch(ids.tolist(), token_type_ids=types.tolist())
        hidden = torch.from_numpy(np.array(output.last_hidden_state))
        words = self._model.get_input_embeddings()(ids)
        logits: torch.Tensor = self._model.head(hidden, words, types, batch["layout"])
        return logits

    def map(self, job: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        return WORKERS.map(job, items)
