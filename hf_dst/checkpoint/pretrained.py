"""Reading a whole model through transformers, with no remote code and with short errors."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from transformers import MODEL_MAPPING, AutoConfig, AutoTokenizer, PretrainedConfig

from hf_dst.checkpoint.file_names import (
    CONFIG_FILE,
    PACKED_FILE,
    PACKED_KEY,
    PEFT_FILE,
    weights_files,
)
from hf_dst.checkpoint.location import Location
from hf_dst.checkpoint.network import Network
from hf_dst.checkpoint.packing import read_packed
from hf_dst.errors import InputError
from hf_dst.modeling import schema_reader  # noqa: F401  (registers it with the Auto classes)


def load_model_config(location: Location) -> PretrainedConfig:
    """Read a model's `config.json`, or raise `InputError`. It runs no remote code."""
    with loading_errors(location):
        if location.subfolder and not location.find(CONFIG_FILE):  # its own error would mislead
            raise InputError(f"{CONFIG_FILE} is missing.")
        config: PretrainedConfig = AutoConfig.from_pretrained(
            location.name, trust_remote_code=False, **location.options
        )
    return config


def load_whole(
    auto: Any, location: Location, config: PretrainedConfig, options: Mapping[str, Any]
) -> Network:
    """Load a model that is stored with all its weights, and its tokenizer.

    Args:
        auto: The class whose `from_pretrained` loads it.
        location: Where it is.
        config: Its config.
        options: For `from_pretrained`. With `use_safetensors`, pickles are refused, and so are
            missing weights and a wrong tokenizer, unless `ignore_mismatched_sizes` is set too.

    Returns:
        The model and its tokenizer.
    """
    place = {"trust_remote_code": False, **location.options}
    strict = options.get("use_safetensors")
    # Kernels are remote code, which a config can name and a GPU would fetch by default.
    no_kernels = {"attn_implementation": None, "use_kernels": False}
    options = {**no_kernels, **options, **place, "output_loading_info": True}
    with loading_errors(location):
        if vars(config).pop(PACKED_KEY, False):
            model, found = _load_packed(location, config, options)
        else:
            if strict:
                _refuse_pickles(location, config)
                # Otherwise transformers asks the Hub for peft's file despite `local_files_only`.
                options["adapter_kwargs"] = location.options
            model, found = auto.from_pretrained(location.name, config=config, **options)
        tokenizer = AutoTokenizer.from_pretrained(location.name, **place)
        # transformers fills in what is missing: random weights, or an empty vocabulary.
        if strict and not options.get("ignore_mismatched_sizes"):
            if missing := found["missing_keys"]:
                raise InputError(f"Its weights lack {min(missing)}.")
            if len(tokenizer) != model.config.vocab_size:
                raise InputError("Its tokenizer is missing, or is another model's.")
    _keep_own_output_layer(model)
    return Network(model, tokenizer)


def _load_packed(location: Location, config: PretrainedConfig, options: Mapping[str, Any]) -> Any:
    if (file := location.find(PACKED_FILE)) is None:
        raise InputError(f"{PACKED_FILE} is missing.")
    kind: Any = MODEL_MAPPING[type(config)]
    model, found = kind.from_pretrained(
        None, config=config, state_dict=read_packed(file), **options
    )
    model.name_or_path = location.name
    return model, found


def _keep_own_output_layer(model: Any) -> None:
    """Stop transformers from tying an output layer that has weights of its own.

    Every T5 class declares that layer as tied, so adding markers would overwrite Flan-T5's. Setting
    `tie_word_embeddings` to false would untie the encoder's and decoder's embeddings too, so this
    edits the private `_tied_weights_keys`.
    """
    outputs, tied = model.get_output_embeddings(), model._tied_weights_keys or {}
    if outputs is not None and outputs.weight is not model.get_input_embeddings().weight:
        own = {name for name, weights in model.named_parameters() if weights is outputs.weight}
        model._tied_weights_keys = {name: tied[name] for name in tied.keys() - own}


def _refuse_pickles(location: Location, config: PretrainedConfig) -> None:
    """Refuse the files and settings with which transformers would bypass `use_safetensors`."""
    if location.find(PEFT_FILE) or getattr(config, "transformers_weights", None):
        raise InputError(f"Its {PEFT_FILE} or transformers_weights points at other weights.")
    weights_files(location.find)


@contextmanager
def loading_errors(location: Location) -> Iterator[None]:
    """Turn any error in the block into a one-line `InputError` that names the location."""
    try:
        yield
    except Exception as error:  # a damaged file raises any kind, even a bare Exception
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise InputError(f"No model can be loaded from {location}: {cause}") from error
