"""The engines that run the schema reader."""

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


class TransformersReader:
    """The `ReaderEngine` that runs any encoder in torch, on the model's device."""

    name: EngineName = "transformers"

    def __init__(self, model: SchemaReaderModel) -> None:
        self._model = model
        on_cpu = model.device.type == "cpu"
        self.batch_size = 1 if on_cpu else _INPUTS_ON_A_GPU * batch_factor(model.device)

    def __call__(self, batch: dict[str, Any]) -> torch.Tensor:
        logits: torch.Tensor = self._model(**send_to_device(batch, self._model.device)).logits
        return logits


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
        with self._encoders.take(jobs=1) as encoder:
            output = encoder.forward_batch(ids.tolist(), token_type_ids=types.tolist())
        hidden = torch.from_numpy(np.array(output.last_hidden_state))
        words = self._model.get_input_embeddings()(ids)
        logits: torch.Tensor = self._model.head(hidden, words, types, batch["layout"])
        return logits
