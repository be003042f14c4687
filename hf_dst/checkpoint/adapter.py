"""LoRA weights, and the base model that they belong to."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import torch
from pydantic import BaseModel, ConfigDict, Field
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from hf_dst.checkpoint.file_names import ADAPTER_FILE
from hf_dst.errors import InputError
from hf_dst.modeling.schema_reader import SchemaReaderModel


class AdapterConfig(BaseModel):
    """How an adapter was made, as `config.json` stores it. `rank` and `alpha` are LoRA's."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    base_model: str
    """A Hub id, a bundled model's name, or an absolute path."""
    base_digest: str
    """The hash of the base model's weights. On others, the adapter would be silently wrong."""
    rank: int = Field(ge=1, le=4096)
    alpha: int = Field(ge=1)
    markers: tuple[str, ...]
    """The special tokens whose embeddings it trains. They are added to the base's tokenizer."""
    merged: bool = True
    """Whether the folder holds the merged weights and the tokenizer too."""


@dataclass(frozen=True)
class Adapter:
    """A LoRA adapter's settings and weights."""

    config: AdapterConfig
    weights: Mapping[str, torch.Tensor]
    """Empty until it is trained."""

    def halved(self) -> "Adapter":
        """A copy with its weights in float16, which takes half the space."""
        return replace(self, weights={name: part.half() for name, part in self.weights.items()})

    def attach(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase) -> Any:
        """Put the adapter on its base model: LoRA on each linear layer, and the markers' rows.

        A schema reader has no markers. Its head and its feature embeddings are trained whole.

        Args:
            model: The base model, with the markers added. It is changed in place.
            tokenizer: Its tokenizer.

        Returns:
            A `PeftModel`, with this adapter's weights if it has any.
        """
        from peft import LoraConfig, get_peft_model, set_peft_model_state_dict

        ids = tokenizer.get_added_vocab()
        rows: Any = sorted(ids[token] for token in self.config.markers)
        inputs, outputs = model.get_input_embeddings(), model.get_output_embeddings()
        if outputs is not None and outputs.weight is not inputs.weight:
            # peft follows a tied output layer by itself; an untied one must be named.
            names = {module: name for name, module in model.named_modules()}
            rows = {names[inputs]: rows, names[outputs]: rows}
        beside_lora: dict[str, Any] = (
            {"modules_to_save": model.modules_beside_encoder()}
            if isinstance(model, SchemaReaderModel)
            else {"trainable_token_indices": rows, "task_type": None if outputs else "SEQ_CLS"}
        )
        lora = LoraConfig(
            r=self.config.rank,
            lora_alpha=self.config.alpha,
            target_modules="all-linear",
            fan_in_fan_out=model.config.model_type == "gpt2",
            **beside_lora,
        )
        adapted = get_peft_model(model, lora)
        if self.weights:
            if _weights_of(adapted).keys() != self.weights.keys():  # peft would ignore this
                raise InputError(f"{ADAPTER_FILE} does not hold this adapter's weights.")
            set_peft_model_state_dict(adapted, dict(self.weights))
        return adapted

    def trained(self, adapted: Any) -> "Adapter":
        """A copy with the current weights of a model that `attach` returned."""
        weights = _weights_of(adapted)
        return replace(self, weights={k: v.detach().cpu().clone() for k, v in weights.items()})


def _weights_of(adapted: Any) -> dict[str, torch.Tensor]:
    from peft import get_peft_model_state_dict

    return dict(get_peft_model_state_dict(adapted, save_embedding_layers=False))
