"""Loading a proposer's or a re-ranker's model, whether it is stored whole or as an adapter."""

import copy
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import torch
from safetensors.torch import load_file
from transformers import (
    AutoModel,
    AutoModelForCausalLM,
    AutoModelForSeq2SeqLM,
    AutoModelForSequenceClassification,
    AutoModelForTokenClassification,
    GenerationConfig,
    PretrainedConfig,
)
from transformers.utils import logging

from hf_dst.checkpoint.adapter import Adapter, AdapterConfig
from hf_dst.checkpoint.adapter_base import load_adapter_base
from hf_dst.checkpoint.file_names import ADAPTER_FILE, ADAPTER_KEY, REMOTE_CODE_KEYS
from hf_dst.checkpoint.location import Location
from hf_dst.checkpoint.network import Network
from hf_dst.checkpoint.pretrained import load_model_config, load_whole, loading_errors
from hf_dst.config import StoredRerankerKind
from hf_dst.errors import InputError, validating
from hf_dst.modeling.schema_reader import SchemaReaderConfig

_RERANKER_CLASSES: dict[StoredRerankerKind, Any] = {
    "reader": AutoModel,
    "fixed-reader": AutoModelForTokenClassification,
    "cross-encoder": AutoModelForSequenceClassification,
}


def load_network(location: Location, config: PretrainedConfig, **options: Any) -> Network:
    """Load the model of a proposer that is no generator, with `AutoModel`.

    Args:
        location: Where it is.
        config: Its config.
        **options: For `from_pretrained`.

    Returns:
        The model, with its adapter merged in if it has one.
    """
    with _expecting_another_head():
        return _load(AutoModel, location, config, options)


def load_generator(
    location: Location, config: PretrainedConfig | None = None, **options: Any
) -> Network:
    """Load an encoder-decoder or causal language model, with neutral generation settings.

    Args:
        location: Where it is.
        config: Its config, if that is already read.
        **options: For `from_pretrained`.

    Returns:
        The model, with its adapter merged in if it has one.
    """
    config = config or load_model_config(location)
    auto = AutoModelForSeq2SeqLM if config.is_encoder_decoder else AutoModelForCausalLM
    network = _load(auto, location, config, options)
    model, tokenizer = network.model, network.tokenizer
    # A base model's own search settings, such as a ban on repeats, would distort the scores.
    model.generation_config = GenerationConfig(
        decoder_start_token_id=getattr(model.config, "decoder_start_token_id", None),
        bos_token_id=tokenizer.bos_token_id,
        eos_token_id=tokenizer.eos_token_id,
        pad_token_id=tokenizer.pad_token_id,
    )
    return network


def load_reranker(
    location: Location,
    kind: StoredRerankerKind,
    config: PretrainedConfig | None = None,
    **options: Any,
) -> Network:
    """Load an encoder with a re-ranker's head.

    Args:
        location: Where it is.
        kind: It decides the model's class.
        config: Its config, if that is already read.
        **options: For `from_pretrained`.

    Returns:
        The model, with its adapter merged in if it has one.
    """
    config = config or load_model_config(location)
    if (kind == "reader") != isinstance(config, SchemaReaderConfig):
        raise InputError(f"{location} holds a {config.model_type} model, which is no {kind}.")
    with _expecting_another_head():
        return _load(_RERANKER_CLASSES[kind], location, config, options)


@contextmanager
def _expecting_another_head() -> Iterator[None]:
    """Hide the warning that a base model's own head is unused, or that ours is new."""
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)


def _load(
    auto: Any, location: Location, config: PretrainedConfig, options: Mapping[str, Any]
) -> Network:
    config = copy.deepcopy(config)
    for key in REMOTE_CODE_KEYS:  # never run, and so not saved again either
        vars(config).pop(key, None)
    described = vars(config).pop(ADAPTER_KEY, None)
    if described is None:
        return load_whole(auto, location, config, options)
    with validating("Damaged adapter settings: "):
        settings = AdapterConfig.model_validate(described)
    with loading_errors(location):
        if not (file := location.find(ADAPTER_FILE)) or not (weights := load_file(file)):
            raise InputError(f"{ADAPTER_FILE} is missing or empty.")
    adapter = Adapter(settings, weights)
    if settings.merged:
        return replace(load_whole(auto, location, config, options), adapter=adapter)
    base = load_adapter_base(auto, settings, location, config)
    with torch.random.fork_rng([]), loading_errors(location):
        model = adapter.attach(base.model, base.tokenizer).merge_and_unload().eval()
    if isinstance(dtype := options.get("dtype"), torch.dtype):
        model = model.to(dtype)
    return Network(model.requires_grad_(), base.tokenizer, adapter)
