"""One model with its tokenizer, in memory and on disk."""

import copy
import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import torch
from pydantic import ValidationError
from safetensors.torch import load_file, save_file
from transformers import (
    AutoConfig,
    AutoModelForCausalLM,
    AutoModelForSeq2SeqLM,
    AutoModelForSequenceClassification,
    AutoTokenizer,
    GenerationConfig,
    PretrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)
from transformers.utils import logging
from transformers.utils.hub import cached_file

from hf_dst.adapter import ADAPTER_FILE, ADAPTER_KEY, Adapter, AdapterConfig
from hf_dst.errors import InputError, describe_invalid


@dataclass(frozen=True)
class Network:
    model: PreTrainedModel
    """A `PeftModel` while its adapter is in training."""
    tokenizer: PreTrainedTokenizerBase
    adapter: Adapter | None = None

    def merged(self) -> "Network":
        """With an adapter that is in training folded into a copy of the model."""
        model: Any = self.model
        if isinstance(model, PreTrainedModel):
            return self
        adapter = self.adapter and self.adapter.trained(model)
        return Network(copy.deepcopy(model).merge_and_unload(), self.tokenizer, adapter)

    def add_markers(self, tokens: Iterable[str]) -> None:
        self.tokenizer.add_tokens(list(tokens), special_tokens=True)
        # Spare rows go too: CTranslate2 would name them after real tokens.
        self.model.resize_token_embeddings(len(self.tokenizer), mean_resizing=False)

    def save(self, folder: str | Path, as_adapter: bool = False) -> None:
        """`as_adapter` leaves out all that the base model gives."""
        network, folder = self.merged(), Path(folder)
        model, adapter = network.model, network.adapter
        if as_adapter and adapter is None:
            raise InputError("This model has no adapter: it was not trained with lora_rank.")
        folder.mkdir(parents=True, exist_ok=True)
        if adapter:
            save_file(dict(adapter.weights), folder / ADAPTER_FILE)
            described = adapter.config.model_copy(update={"merged": not as_adapter})
            setattr(model.config, ADAPTER_KEY, described.model_dump(mode="json"))
        try:
            (model.config if as_adapter else model).save_pretrained(folder)
        finally:
            vars(model.config).pop(ADAPTER_KEY, None)
        if not as_adapter:
            self.tokenizer.save_pretrained(folder)


@dataclass(frozen=True)
class Location:
    """A folder or a Hub repository, and how to reach it."""

    name: str
    subfolder: str = ""
    revision: str | None = None
    access: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """`token`, `cache_dir` and the like, which hold for an adapter's base model too."""

    @property
    def options(self) -> dict[str, Any]:
        return {"subfolder": self.subfolder, "revision": self.revision, **self.access}


def load_model_config(location: Location) -> PretrainedConfig:
    try:
        config: PretrainedConfig = AutoConfig.from_pretrained(
            location.name, trust_remote_code=False, **location.options
        )
    except (OSError, ValueError) as error:
        raise InputError(
            f"No model can be loaded from {location.name!r}: {_cause(error)}"
        ) from None
    return config


def load_generator(
    location: Location, config: PretrainedConfig | None = None, **options: Any
) -> Network:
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


def load_classifier(
    location: Location, config: PretrainedConfig | None = None, **options: Any
) -> Network:
    config = config or load_model_config(location)
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()  # it would warn that a base's head is new, as it is meant to be
    try:
        return _load(AutoModelForSequenceClassification, location, config, options)
    finally:
        logging.set_verbosity(verbosity)


def load_base(network: Network, location: Location) -> Network:
    """The model that a network's adapter belongs on, with its markers added."""
    assert network.adapter is not None
    model = network.model
    base = _load_base(type(model), network.adapter.config, location, model.config)
    if model.can_generate():
        base.model.generation_config = model.generation_config
    return base


def weights_digest(model: torch.nn.Module) -> str:
    digest = hashlib.sha256()
    for name, weights in model.named_parameters():
        digest.update(f"{name}{tuple(weights.shape)}{weights.dtype}".encode())
        digest.update(weights.detach().cpu().contiguous().view(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()


def _load(
    auto: Any, location: Location, config: PretrainedConfig, options: Mapping[str, Any]
) -> Network:
    config = copy.deepcopy(config)
    described = vars(config).pop(ADAPTER_KEY, None)
    if described is None:
        return _load_whole(auto, location, config, options)
    try:
        settings = AdapterConfig.model_validate(described)
    except ValidationError as error:
        raise InputError(f"Damaged adapter settings: {describe_invalid(error)}") from None
    file = cached_file(location.name, ADAPTER_FILE, **location.options)
    adapter = Adapter(settings, load_file(str(file)))
    if settings.merged:
        return replace(_load_whole(auto, location, config, options), adapter=adapter)
    base = _load_base(auto, settings, location, config)
    with torch.random.fork_rng([]):
        model = adapter.attach(base.model, base.tokenizer).merge_and_unload().eval()
    if isinstance(dtype := options.get("dtype"), torch.dtype):
        model = model.to(dtype)
    return Network(model.requires_grad_(), base.tokenizer, adapter)


def _load_base(
    auto: Any, settings: AdapterConfig, location: Location, config: PretrainedConfig
) -> Network:
    name = settings.base_model
    source = Location(name, access=location.access)
    try:
        config = copy.deepcopy(config)
        config.vocab_size = load_model_config(source).vocab_size
        options = {"dtype": torch.float32, "use_safetensors": True, "ignore_mismatched_sizes": True}
        base = _load_whole(auto, source, config, options)
    except (InputError, OSError) as error:
        raise InputError(
            f"This tracker is an adapter for {name}, which could not be loaded. With a network, "
            f"run `hf download {name}` once. ({_cause(error)})"
        ) from None
    if weights_digest(base.model.base_model) != settings.base_digest:
        raise InputError(f"{name} has other weights than this tracker's adapter was trained on.")
    base.add_markers(settings.markers)
    return base


def _load_whole(
    auto: Any, location: Location, config: PretrainedConfig, options: Mapping[str, Any]
) -> Network:
    place = {"trust_remote_code": False, **location.options}
    try:
        model = auto.from_pretrained(location.name, config=config, **{**options, **place})
    except ValueError as error:
        raise InputError(
            f"{location.name!r} is not a model of the kind needed: {_cause(error)}"
        ) from None
    return Network(model, AutoTokenizer.from_pretrained(location.name, **place))


def _cause(error: Exception) -> str:
    return str(error).partition("\n")[0]
