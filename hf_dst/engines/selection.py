"""Which engine runs a model."""

import logging
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TypeVar

import torch
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from hf_dst.config import EngineName, TrackerConfig
from hf_dst.engines import ctranslate2_generator, encoders
from hf_dst.engines.batching import BatchingGenerator
from hf_dst.engines.conversion import default_cache
from hf_dst.engines.ctranslate2_generator import CTranslate2Generator
from hf_dst.engines.encoders import Classifier, CTranslate2Classifier, TransformersClassifier
from hf_dst.engines.interfaces import Generator
from hf_dst.engines.readers import CTranslate2Reader, ReaderEngine, TransformersReader
from hf_dst.engines.transformers_generator import TransformersGenerator
from hf_dst.errors import InputError, says_disk_is_full
from hf_dst.modeling.schema_reader import SchemaReaderModel

logger = logging.getLogger(__name__)
Engine = TypeVar("Engine")


def make_generator(
    model: PreTrainedModel,
    tokenizer: PreTrainedTokenizerBase,
    config: TrackerConfig,
    answer_ids: Collection[int],
    engine: EngineName,
    cache: Path | None,
) -> Generator:
    """Choose and load the engine for a generator.

    Args:
        model: The language model.
        tokenizer: Its tokenizer.
        config: The tracker's settings.
        answer_ids: The tokens that a limited vocabulary always allows.
        engine: "auto" is CTranslate2 if that can run the model, and transformers otherwise.
        cache: Where converted models go, if not in the user's cache.

    Returns:
        The engine.

    Raises:
        InputError: If "ctranslate2" was asked for, and cannot run the model.
    """
    longest = config.max_output_tokens

    def fast() -> Generator:
        limit = answer_ids if config.limit_vocabulary else None
        folder = cache or default_cache()
        return CTranslate2Generator(model, tokenizer, longest, folder, config.int8, limit)

    made = _try_fast(fast, model, ctranslate2_generator.MODEL_TYPES, engine, cache)
    return made or TransformersGenerator(model, tokenizer.eos_token_id, longest)


def make_classifier(
    model: PreTrainedModel,
    tokenizer: PreTrainedTokenizerBase,
    config: TrackerConfig,
    engine: EngineName,
    cache: Path | None,
) -> Classifier:
    """Choose and load the engine for a re-ranker's encoder.

    Args:
        model: The encoder with its head.
        tokenizer: Its tokenizer.
        config: The tracker's settings.
        engine: Anything but "transformers" is CTranslate2 if that can run the model. Asking for
            "ctranslate2" is binding only for the generator.
        cache: Where converted models go, if not in the user's cache.

    Returns:
        The engine.
    """

    def fast() -> Classifier:
        return CTranslate2Classifier(model, tokenizer, cache or default_cache(), config.int8)

    wanted: EngineName = "transformers" if engine == "transformers" else "auto"
    made = _try_fast(fast, model, encoders.MODEL_TYPES, wanted, cache)
    return made or TransformersClassifier(model, tokenizer)


def make_reader(
    model: PreTrainedModel,
    tokenizer: PreTrainedTokenizerBase,
    int8: bool,
    engine: EngineName,
    cache: Path | None,
) -> ReaderEngine:
    """Choose and load the engine for a schema reader.

    Args:
        model: The reader.
        tokenizer: Its tokenizer.
        int8: Whether to compute with less precision: in 8 bits in CTranslate2, and in 16 on a GPU.
            The "transformers" engine never does, as it is the reference.
        engine: "auto" is CTranslate2 if that can run the encoder, and transformers otherwise.
        cache: Where converted models go, if not in the user's cache.

    Returns:
        The engine.

    Raises:
        InputError: If "ctranslate2" was asked for, and cannot run the encoder.
    """
    assert isinstance(model, SchemaReaderModel)

    def fast() -> ReaderEngine:
        return CTranslate2Reader(model, tokenizer, cache or default_cache(), int8)

    made = _try_fast(fast, model.encoder, encoders.MODEL_TYPES, engine, cache)
    on_gpu = model.device.type == "cuda" and model.dtype == torch.float32
    stays_in_range = model.encoder.config.model_type in encoders.MODEL_TYPES  # others may overflow
    return made or TransformersReader(
        model, int8 and engine == "auto" and on_gpu and stays_in_range
    )


def shared_between_threads(generator: Generator) -> Generator:
    """A generator that many threads may call at once; prompts that wait together are batched."""
    if isinstance(generator, CTranslate2Generator):
        return BatchingGenerator(generator, generator.generate_together, torch.get_num_threads())
    return BatchingGenerator(generator)


def runs_fast(model: PreTrainedModel, engine: EngineName) -> bool:
    """Whether a proposer's model is one that CTranslate2 would run."""
    if isinstance(model, SchemaReaderModel):
        return engine != "transformers" and _convertible(model.encoder, encoders.MODEL_TYPES)
    return engine != "transformers" and _convertible(model, ctranslate2_generator.MODEL_TYPES)


def _convertible(model: PreTrainedModel, model_types: Collection[str]) -> bool:
    on_cpu = model.device.type == "cpu" and model.dtype == torch.float32
    return on_cpu and model.config.model_type in model_types


def _try_fast(
    make: Callable[[], Engine],
    model: PreTrainedModel,
    model_types: Collection[str],
    engine: EngineName,
    cache: Path | None,
) -> Engine | None:
    if engine == "transformers":
        return None
    if _convertible(model, model_types):
        try:
            return make()
        except (OSError, ValueError, KeyError, RuntimeError) as error:
            # Training gives its own cache, and must not tune int8 on an engine that ignores it.
            if cache and says_disk_is_full(error):
                raise
            reason = f"converting this model failed ({type(error).__name__}: {error})"
            if engine == "auto":
                logger.warning("Using the slower transformers engine: %s.", reason)
    else:
        reason = (
            f"it runs {' and '.join(model_types)} models in float32 on a CPU, and this is "
            f"{model.config.model_type} in {model.dtype} on {model.device}"
        )
    if engine == "ctranslate2":
        raise InputError(f"The ctranslate2 engine cannot be used: {reason}.")
    return None
