"""Loads the model that a schema reader's training starts from."""

from transformers import set_seed

from hf_dst.checkpoint.network import Network
from hf_dst.config import READER, TrackerConfig
from hf_dst.data.slots import Schema
from hf_dst.training.models import load_reader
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


def prepare_reader(args: ReaderTrainingArguments, loaded: Network | None = None) -> Network:
    """Load a reader, or put a new head on an encoder.

    Args:
        args: They name the model, the dropout and the seed.
        loaded: A reader to train on, in place of the one that `args` name.

    Returns:
        What `load_reader` returns.

    Raises:
        InputError: If the model cannot be loaded, or is not an encoder.
    """
    set_seed(args.seed)
    reader = loaded or load_reader(args.model, args.dropout)
    reader.model.get_input_embeddings().requires_grad_(False)
    return reader
