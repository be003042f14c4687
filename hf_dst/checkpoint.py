"""A tracker's models and settings, in memory and on disk."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    AutoModelForSeq2SeqLM,
    AutoModelForSequenceClassification,
    AutoTokenizer,
    PretrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)

from hf_dst.config import TrackerConfig
from hf_dst.errors import InputError

SETTINGS_KEY = "dialogue_state_tracker"
"""Where `config.json` holds the tracker's settings, so that they travel with the weights."""


@dataclass(frozen=True)
class Network:
    model: PreTrainedModel
    tokenizer: PreTrainedTokenizerBase

    def save(self, folder: Path) -> None:
        self.model.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)


@dataclass(frozen=True)
class Checkpoint:
    config: TrackerConfig
    generator: Network
    reranker: Network | None = None

    @classmethod
    def around(cls, generator: Network) -> "Checkpoint":
        """The checkpoint that a loaded generator belongs to."""
        model = generator.model
        config = stored_settings(model.config)
        if config is None:
            raise InputError(
                f"{model.name_or_path!r} is not a dialogue state tracker. Train one from it: "
                f"hf-dst train --model {model.name_or_path} --data DATA --output-dir DIR"
            )
        if config.reranker is None:
            return cls(config, generator)
        reranker = load_classifier(str(model.name_or_path), config.reranker.folder)
        torch.nn.Module.to(reranker.model, model.device)
        return cls(config, generator, reranker)

    def with_settings(self, **changes: Any) -> "Checkpoint":
        return replace(self, config=self.config.replace(**changes))

    def save(self, folder: Path) -> None:
        config = self.config
        if self.reranker and config.reranker:
            # Named after its weights, so that no generator is ever paired with another's.
            name = f"reranker-{weights_digest(self.reranker.model)[:12]}"
            config = config.replace(reranker=config.reranker.replace(folder=name))
            self.reranker.save(folder / name)
        store_settings(self.generator.model.config, config)
        self.generator.save(folder)


def stored_settings(model_config: PretrainedConfig) -> TrackerConfig | None:
    stored = getattr(model_config, SETTINGS_KEY, None)
    return None if stored is None else TrackerConfig.from_stored(stored)


def store_settings(model_config: PretrainedConfig, config: TrackerConfig) -> None:
    setattr(model_config, SETTINGS_KEY, config.model_dump(mode="json"))


def load_model_config(source: str) -> PretrainedConfig:
    try:
        config: PretrainedConfig = AutoConfig.from_pretrained(source, trust_remote_code=False)
    except (OSError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"No model can be loaded from {source!r}: {cause}") from None
    return config


def load_generator(source: str, config: PretrainedConfig | None = None, **options: Any) -> Network:
    config = config or load_model_config(source)
    auto = AutoModelForSeq2SeqLM if config.is_encoder_decoder else AutoModelForCausalLM
    return _load(auto, source, "", config=config, **options)


def load_classifier(source: str, subfolder: str = "", **options: Any) -> Network:
    return _load(AutoModelForSequenceClassification, source, subfolder, **options)


def _load(auto: Any, source: str, subfolder: str, **options: Any) -> Network:
    place = {"subfolder": subfolder, "trust_remote_code": False}
    try:
        model = auto.from_pretrained(source, **place, **options)
    except ValueError as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"{source!r} is not a model of the kind needed: {cause}") from None
    return Network(model, AutoTokenizer.from_pretrained(source, **place))


def weights_digest(model: PreTrainedModel) -> str:
    digest = hashlib.sha256()
    for name, weights in model.named_parameters():
        digest.update(f"{name}{tuple(weights.shape)}{weights.dtype}".encode())
        digest.update(weights.detach().cpu().contiguous().view(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()
