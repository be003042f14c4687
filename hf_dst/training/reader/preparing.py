"""Loads the model that a schema reader's training starts from."""

from pathlib import Path

import torch
from transformers import set_seed

from hf_dst.checkpoint.file_names import BASE_KEY
from hf_dst.checkpoint.loading import load_network
from hf_dst.checkpoint.network import Network
from hf_dst.checkpoint.pretrained import load_model_config
from hf_dst.config import READER, TrackerConfig
from hf_dst.data.slots import Schema
from hf_dst.errors import InputError
from hf_dst.modeling.schema_reader import SchemaReaderConfig, SchemaReaderModel
from hf_dst.training.models import source_of, with_dropout
from hf_dst.training.reader.arguments import ReaderTrainingArguments


def reader_settings() -> TrackerConfig:
    """The settings of a tracker that is a reader alone, and has no slots of its own."""
    return TrackerConfig(
        state_schema=Schema(),
        proposer=READER,
        feeds_state=True,
        history_utterances=6,
        max_input_tokens=160,
        int8=True,
    )


def prepare_reader(args: ReaderTrainingArguments) -> Network:
    """Load a reader, or put a new head on an encoder.

    Args:
        args: They name the model, the dropout and the seed.

    Returns:
        The model and its tokenizer. The word embeddings are frozen, which halves the trained
        weights and keeps unseen words close to seen ones.

    Raises:
        InputError: If the model cannot be loaded, or is not an encoder.
    """
    set_seed(args.seed)
    source = source_of(args.model)
    config = load_model_config(source.pinned())
    is_reader = isinstance(config, SchemaReaderConfig)
    with_dropout(config.encoder if is_reader else config, args.dropout)
    safe = {"use_safetensors": True} if is_reader else {}  # a tracker is never read from a pickle
    loaded = load_network(source.pinned(), config, dtype=torch.float32, **safe)
    model, tokenizer = loaded.model, loaded.tokenizer
    if not is_reader:
        if tokenizer.sep_token_id is None or config.is_encoder_decoder or not tokenizer.is_fast:
            raise InputError(f"A reader starts from an encoder such as BERT, not {args.model!r}.")
        model = SchemaReaderModel.from_encoder(model)
        if not Path(source.name).is_absolute():  # a Hub id
            setattr(model.config, BASE_KEY, args.model)
    model.get_input_embeddings().requires_grad_(False)
    return Network(model, tokenizer)
