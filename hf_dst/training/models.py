"""Loads the base model of a generator or a re-ranker, and configures it for training."""

import sys
from pathlib import Path

import torch
from transformers import PretrainedConfig, set_seed

from hf_dst.checkpoint.checkpoint import locate, store_settings, stored_settings
from hf_dst.checkpoint.file_names import BASE_KEY, SETTINGS_KEY
from hf_dst.checkpoint.loading import load_generator, load_network, load_reranker
from hf_dst.checkpoint.location import Location
from hf_dst.checkpoint.network import Network
from hf_dst.checkpoint.pretrained import load_model_config
from hf_dst.checkpoint.privacy import screened_schema, screened_settings
from hf_dst.config import TrackerConfig
from hf_dst.data.context import Context
from hf_dst.data.slots import Schema
from hf_dst.errors import InputError
from hf_dst.modeling.schema_reader import SchemaReaderConfig, SchemaReaderModel
from hf_dst.models.encoder_inputs import reranker_markers
from hf_dst.models.generative.formats import make_format
from hf_dst.models.generative.formats.base import UNSET
from hf_dst.models.generative.prompts import make_prompt_encoder
from hf_dst.text.markers import ANSWER, COMMA, EQUALS, SPEAKERS, STATE, slot_marker
from hf_dst.training.arguments import RerankerTrainingArguments, TrackerTrainingArguments
from hf_dst.training.trainable import make_trainable

_ITEMS_IN_A_LIST = 20
"""An answer has room for a list slot's longest item this many times."""
_SPARE_OUTPUT_TOKENS = 48  # for values that are longer than any in training
_MARKER_WORDS = {
    SPEAKERS["user"]: "user",
    SPEAKERS["assistant"]: "system",
    STATE: "state",
    EQUALS: "=",
    COMMA: ",",
    ANSWER: "answer",
}
"""The words whose embeddings each new marker token starts from."""


def prepare_generator(args: TrackerTrainingArguments, schema: Schema) -> Network:
    """Load a model for `TrackerTrainer`, with the tracker's settings in its config.

    Args:
        args: They name the model, the state format, and any dropout or LoRA.
        schema: The slots to track. If `args.model` is a tracker, they are added to its own.

    Returns:
        The model and its tokenizer.

    Raises:
        InputError: If the model cannot be loaded, or has no end token.

    Example:
        ```python
        generator = prepare_generator(TrackerTrainingArguments("steps"), infer_schema(dialogues))
        ```
    """
    set_seed(args.seed)
    source = source_of(args.model)
    model_config = with_dropout(load_model_config(source.pinned()), args.dropout)
    earlier = stored_settings(model_config)
    least_output = 0
    if earlier and args.keep_slots:
        least_output = earlier.max_output_tokens  # its private values may be the longest
        schema = screened_settings(earlier).state_schema.extended(schema.slots)
    safe = {"use_safetensors": True} if earlier else {}  # a tracker is never read from a pickle
    network = load_generator(source.pinned(), model_config, dtype=torch.float32, **safe)
    if network.tokenizer.eos_token_id is None:
        raise InputError(f"{args.model!r} has no end token, so it cannot write a state.")
    config = TrackerConfig(
        state_schema=screened_schema(schema),
        state_format=args.state_format,
        index_words=earlier.index_words if earlier else True,  # a tracker keeps its prompt
        feeds_state=args.fed_state != "none",
        history_utterances=args.history_utterances,
        normaliser=args.normaliser,
        max_input_tokens=args.max_input_tokens,
        max_message_tokens=args.max_message_tokens,
        int8=bool(args.int8),
    )
    words = _MARKER_WORDS | {
        slot_marker(at): f"{slot.words} {slot.description}".strip()
        for at, slot in enumerate(schema.slots)
    }
    markers = {marker: words[marker] for marker in [*make_format(config).markers, ANSWER]}
    network = make_trainable(network, source.name, args, markers)
    store_settings(network.model.config, _fit_lengths(network, config, least_output))
    network.model.config.task_specific_params = None
    return network


def prepare_reranker(args: RerankerTrainingArguments, config: TrackerConfig) -> Network:
    """Load a reader, or an encoder with a new head for its kind of re-ranker.

    Args:
        args: They name the model, and any dropout or LoRA.
        config: The tracker's settings, which must include the re-ranker's.

    Returns:
        The model and its tokenizer.

    Raises:
        InputError: If the model cannot be loaded, or is not an encoder.
    """
    assert args.model is not None
    assert config.reranker is not None
    set_seed(args.seed)
    source = source_of(args.model)
    if config.reranker.kind == "reader":
        reader = load_reader(args.model, args.dropout)
        vars(reader.model.config).pop(SETTINGS_KEY, None)  # it is no longer a tracker of its own
        # The bundled reader keeps its name, which unlike its path holds on every machine.
        name = source.name if Path(args.model).is_dir() else args.model
        return make_trainable(reader, name, args, {})
    model_config = with_dropout(load_model_config(source), args.dropout)
    model_config.num_labels = 2
    network = load_reranker(
        source, "cross-encoder", model_config, dtype=torch.float32, ignore_mismatched_sizes=True
    )
    if network.tokenizer.pad_token_id is None or model_config.is_encoder_decoder:
        raise InputError(f"The re-ranker must be an encoder such as BERT, not {args.model!r}.")
    return make_trainable(network, source.name, args, reranker_markers(config))


def load_reader(name: str, dropout: float | None) -> Network:
    """Load a schema reader to train, or put a new head on an encoder.

    Args:
        name: A folder, a Hub id or `bundled-reader`.
        dropout: The rate of every dropout layer. None keeps the model's.

    Returns:
        The model and its tokenizer. The word embeddings are frozen, which halves the trained
        weights and keeps unseen words close to seen ones.

    Raises:
        InputError: If the model cannot be loaded, or is not an encoder.
    """
    source = source_of(name)
    config = load_model_config(source.pinned())
    has_head = isinstance(config, SchemaReaderConfig)
    with_dropout(config.encoder if has_head else config, dropout)
    safe = {"use_safetensors": True} if has_head else {}  # a tracker is never read from a pickle
    network = load_network(source.pinned(), config, dtype=torch.float32, **safe)
    if not has_head:
        tokenizer = network.tokenizer
        if tokenizer.sep_token_id is None or config.is_encoder_decoder or not tokenizer.is_fast:
            raise InputError(f"A reader starts from an encoder such as BERT, not {name!r}.")
        network.add_markers(())  # drops unused rows, as a stored model must match its tokenizer
        network = Network(SchemaReaderModel.from_encoder(network.model), tokenizer)
    assert isinstance(network.model, SchemaReaderModel)
    network.model.set_domains({}, [])  # a selector would not learn the new chats' wording
    if not Path(name).is_dir():  # a Hub id, or the bundled reader's name
        setattr(network.model.config, BASE_KEY, name)
    network.model.get_input_embeddings().requires_grad_(False)
    return network


def is_reader(name: str) -> bool:
    """Whether a folder, a Hub id or a bundled model's name is that of a schema reader."""
    return isinstance(load_model_config(source_of(name).pinned()), SchemaReaderConfig)


def reranker_token_limit(args: RerankerTrainingArguments) -> int:
    """The re-ranker's longest input: `args.max_tokens`, or less if the encoder needs it."""
    assert args.model is not None
    config = load_model_config(source_of(args.model).pinned())
    encoder = config.encoder if isinstance(config, SchemaReaderConfig) else config
    positions = getattr(encoder, "max_position_embeddings", sys.maxsize)
    return min(args.max_tokens, positions - 2)  # RoBERTa keeps two for padding


def source_of(name: str) -> Location:
    """Name a folder by its absolute path, so that it is never mistaken for a Hub id."""
    name = locate(name).name
    return Location(str(Path(name).resolve()) if Path(name).is_dir() else name)


def with_dropout(config: PretrainedConfig, rate: float | None) -> PretrainedConfig:
    """Set every dropout rate in a config, in place. None leaves them."""
    for name, value in config.to_dict().items():
        if rate is not None and isinstance(value, float) and ("dropout" in name or "pdrop" in name):
            setattr(config, name, rate)
    return config


def _fit_lengths(network: Network, config: TrackerConfig, least_output: int) -> TrackerConfig:
    """Set the token limits so that the longest state can be written, within the model's size."""
    state_format, encoder = make_format(config), make_prompt_encoder(network, config)
    fullest = {
        slot.name: max(slot.all_values, key=lambda v: len(encoder.target([v])), default=UNSET)
        for slot in config.state_schema.slots
    }
    for name in config.state_schema.list_names:
        fullest[name] = ", ".join([fullest[name]] * _ITEMS_IN_A_LIST)
    context = Context((), {}, config.state_schema)
    targets = (state_format.target(query, context, fullest) for query in state_format.queries)
    longest = max(len(encoder.target(target)) for target in targets)
    output = max(longest + _SPARE_OUTPUT_TOKENS, least_output)
    prompt, model_config = config.max_input_tokens, network.model.config
    if positions := getattr(model_config, "max_position_embeddings", None):
        output = min(output, positions // 2)
        prompt = min(prompt, positions - (0 if model_config.is_encoder_decoder else output))
    return config.replace(max_input_tokens=prompt, max_output_tokens=output)
