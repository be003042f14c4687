"""Finding, loading and checking the base model that an adapter was trained on."""

import copy
from contextlib import suppress
from pathlib import Path
from typing import Any

import torch
from pydantic import ValidationError
from transformers import AutoModel, PretrainedConfig, PreTrainedModel, PreTrainedTokenizerBase

from hf_dst.checkpoint.adapter import AdapterConfig
from hf_dst.checkpoint.bundled import BY_NAME
from hf_dst.checkpoint.file_names import ADAPTER_KEY
from hf_dst.checkpoint.location import Location
from hf_dst.checkpoint.network import Network, weights_digest
from hf_dst.checkpoint.pretrained import load_model_config, load_whole, loading_errors
from hf_dst.errors import InputError, MissingBaseError
from hf_dst.modeling.schema_reader import SchemaReaderConfig, SchemaReaderModel

_BASE_OPTIONS = {"dtype": torch.float32, "use_safetensors": True, "ignore_mismatched_sizes": True}


def base_digest(model: PreTrainedModel) -> str:
    """The hash of the weights that an adapter takes from its base model: all but the head's."""
    is_reader = isinstance(model, SchemaReaderModel)
    return weights_digest(model.get_submodule("encoder") if is_reader else model.base_model)


def load_base(network: Network, location: Location) -> Network:
    """Load the base model of a network's adapter, in order to train the adapter further.

    Args:
        network: A loaded model that has an adapter.
        location: Where it came from. Its token and cache are used for the base too.

    Returns:
        The base model, with the adapter's markers added.
    """
    assert network.adapter is not None
    model = network.model
    base = load_adapter_base(type(model), network.adapter.config, location, model.config)
    if model.can_generate():
        base.model.generation_config = model.generation_config
    return base


def needed_bases(config: PretrainedConfig) -> list[str]:
    """The base model to download if this config is an unmerged adapter's; otherwise nothing."""
    with suppress(ValidationError):
        adapter = AdapterConfig.model_validate(getattr(config, ADAPTER_KEY, None))
        return [] if adapter.merged or adapter.base_model in BY_NAME else [adapter.base_model]
    return []


def load_adapter_base(
    auto: Any, settings: AdapterConfig, location: Location, config: PretrainedConfig
) -> Network:
    """Load an adapter's base model, and check that it is the one that it was trained on.

    A cached copy is tried first, with no request to the Hub: the hash of its weights proves it
    right. If that fails, the cache is repaired and the model is loaded in the usual way.

    Args:
        auto: The class whose `from_pretrained` loads it.
        settings: The adapter's settings, which name the base.
        location: The adapter's location. Its token and cache are used for the base too.
        config: The adapted model's config.

    Returns:
        The base model, with the adapter's markers added.

    Raises:
        InputError: If the base is missing (`MissingBaseError`), or has other weights.
    """
    source = Location(BY_NAME.get(settings.base_model, settings.base_model), access=location.access)
    if (folder := source.cached_folder()) and not source.access.get("force_download"):
        # As a plain folder: the Hub's client sends a request even with `local_files_only`.
        with suppress(InputError):
            base = _load_base_from(auto, settings, Location(str(folder)), config)
            if all(map(source.is_cached, _tokenizer_files(base.tokenizer, folder))):
                for part in (base.model, base.model.config, base.tokenizer):
                    part.name_or_path = source.name  # not a path on this machine
                return base
        if not source.access.get("local_files_only"):
            with suppress(Exception):  # such as no network: the load below says what is wrong
                source.repair_cache()
    return _load_base_from(auto, settings, source, config)


def _tokenizer_files(tokenizer: PreTrainedTokenizerBase, folder: Path) -> list[str]:
    """The files that a tokenizer needs. No digest covers them, and it may load without them."""
    settings, whole = "tokenizer_config.json", "tokenizer.json"
    if (folder / whole).exists():
        return [settings]
    return [settings, whole, *tokenizer.vocab_files_names.values()]


def _load_base_from(
    auto: Any, settings: AdapterConfig, source: Location, config: PretrainedConfig
) -> Network:
    name, source = settings.base_model, source.pinned()
    try:
        base_config = copy.deepcopy(config)
        if isinstance(base_config, SchemaReaderConfig):
            base = _load_as_reader(source, base_config)
        else:
            base_config.vocab_size = load_model_config(source).vocab_size
            base = load_whole(auto, source, base_config, _BASE_OPTIONS)
    except InputError as error:
        raise MissingBaseError([name], str(error)) from None
    if base_digest(base.model) != settings.base_digest:
        raise InputError(f"{name} has other weights than this tracker's adapter was trained on.")
    base.add_markers(settings.markers)
    if len(base.tokenizer) != config.vocab_size:
        raise MissingBaseError([name], "Its tokenizer is missing, or is another model's.")
    return base


def _load_as_reader(source: Location, config: SchemaReaderConfig) -> Network:
    """A reader on the encoder of a base, which is a reader or an encoder. The head is untrained."""
    base = load_whole(AutoModel, source, load_model_config(source), _BASE_OPTIONS)
    base.add_markers(())  # drops unused rows of the embeddings, as training did
    model: Any = base.model
    encoder = model.encoder if isinstance(model, SchemaReaderModel) else model
    with loading_errors(source):
        return Network(SchemaReaderModel.from_encoder(encoder, config), base.tokenizer)
