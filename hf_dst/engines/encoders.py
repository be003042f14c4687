"""The engines that run a re-ranker's encoder."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import ctranslate2
import numpy as np
import torch
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from hf_dst.engines.conversion import converted
from hf_dst.engines.runtimes import Runtimes
from hf_dst.engines.tensors import pad, real_positions

MODEL_TYPES = ("bert", "roberta")


@dataclass(frozen=True, slots=True)
class EncoderInput:
    """A tokenised sentence pair, with its special tokens."""

    input_ids: list[int]
    token_type_ids: list[int]


class Classifier(Protocol):
    """An engine that runs an encoder with its head."""

    def __call__(self, pairs: Sequence[EncoderInput]) -> torch.Tensor:
        """Each pair's logits: one row from a cross-encoder, one a token from a fixed reader."""


def collate_pairs(
    pairs: Sequence[EncoderInput], pad_id: int, multiple: int = 1
) -> dict[str, torch.Tensor]:
    """Pad inputs into one batch.

    Args:
        pairs: The inputs.
        pad_id: The padding token.
        multiple: The width is rounded up to a multiple of this.

    Returns:
        The model's keyword arguments, with token type ids only if the tokenizer uses them.
    """
    rows = [pair.input_ids for pair in pairs]
    batch = {
        "input_ids": pad(rows, pad_id, multiple=multiple),
        "attention_mask": real_positions(rows, multiple=multiple),
    }
    if any(pairs[0].token_type_ids):
        batch["token_type_ids"] = pad([pair.token_type_ids for pair in pairs], 0, multiple=multiple)
    return batch


class TransformersClassifier:
    """The `Classifier` that runs any encoder in torch, on the model's device."""

    def __init__(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase) -> None:
        self._model = model
        self._pad_id: int = tokenizer.pad_token_id

    def __call__(self, pairs: Sequence[EncoderInput]) -> torch.Tensor:
        batch = collate_pairs(pairs, self._pad_id)
        logits: torch.Tensor = self._model(
            **{name: tensor.to(self._model.device) for name, tensor in batch.items()}
        ).logits
        return logits


class CTranslate2Classifier:
    """The fast CPU `Classifier`. CTranslate2 runs the encoder, and torch the small head.

    Args:
        model: BERT or RoBERTa, in float32 on the CPU.
        tokenizer: Its tokenizer.
        cache: The folder for converted models.
        int8: Whether to compute in 8 bits.
    """

    def __init__(
        self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, cache: Path, int8: bool
    ) -> None:
        convert = partial(converted, model, tokenizer, int8, cache)
        self._encoders = Runtimes(ctranslate2.Encoder, convert, int8)
        self._head: Any = model.classifier
        self._pooled = getattr(model.base_model, "pooler", None) is not None

    def __call__(self, pairs: Sequence[EncoderInput]) -> torch.Tensor:
        with self._encoders.take(jobs=1 if pairs[1:] else None) as encoder:
            output = encoder.forward_batch(
                [pair.input_ids for pair in pairs],
                token_type_ids=[pair.token_type_ids for pair in pairs],
            )
        features = output.pooler_output if self._pooled else output.last_hidden_state
        logits: torch.Tensor = self._head(torch.from_numpy(np.array(features)))
        return logits
