"""Builds a tracker from a checkpoint, with the proposer and the re-ranker that it names."""

from collections.abc import Callable
from functools import cache as once
from pathlib import Path
from typing import TypeAlias

from hf_dst.checkpoint.checkpoint import Checkpoint
from hf_dst.config import GENERATIVE, READER, EngineName
from hf_dst.engines.selection import make_classifier
from hf_dst.engines.tensors import batch_factor
from hf_dst.errors import unknown_name
from hf_dst.models.cross_encoder import CrossEncoder
from hf_dst.models.encoder_inputs import PairEncoder
from hf_dst.models.fixed_reader.reranker import FixedReader
from hf_dst.models.generative.proposer import GenerativeProposer
from hf_dst.models.reader.proposer import ReaderProposer
from hf_dst.models.reader.reranker import ReaderReranker
from hf_dst.tracking.interfaces import Proposer, Reranker
from hf_dst.tracking.tracker import Tracker

ProposerFactory: TypeAlias = Callable[[Checkpoint, EngineName, Path | None], Proposer]

_PROPOSERS: dict[str, ProposerFactory] = {GENERATIVE: GenerativeProposer, READER: ReaderProposer}


def register_proposer(name: str, make: ProposerFactory) -> None:
    """Add a kind of proposer, for checkpoints whose `proposer` setting has this name.

    Args:
        name: The kind's name.
        make: Builds it from the checkpoint, the engine that was asked for, and a folder for
            converted models, or None.

    Example:
        ```python
        class Nothing(Proposer):
            def propose(self, contexts, decoding):
                return [[Proposal(tuple(c.schema.names), [Candidate({}, 0.0)])] for c in contexts]


        register_proposer("nothing", lambda *_: Nothing())
        Checkpoint(TrackerConfig(proposer="nothing", state_schema=schema)).save("my-tracker")
        track = pipeline("dialogue-state-tracking", model="my-tracker")
        ```
    """
    _PROPOSERS[name] = make


def make_tracker(
    checkpoint: Checkpoint, engine: EngineName = "auto", cache: Path | None = None
) -> Tracker:
    """Build a checkpoint's tracker. Its engines are loaded on first use.

    Args:
        checkpoint: The settings and the models.
        engine: Which engine runs the models; "auto" is the fastest that can.
        cache: Where converted models go, if not in the user's cache.

    Returns:
        The tracker.
    """
    config = checkpoint.config
    if config.proposer not in _PROPOSERS:
        raise unknown_name("proposer", config.proposer, _PROPOSERS)
    proposer = _PROPOSERS[config.proposer](checkpoint, engine, cache)
    return Tracker(config, proposer, _make_reranker(checkpoint, engine, cache))


def _make_reranker(
    checkpoint: Checkpoint, engine: EngineName, cache: Path | None
) -> Reranker | None:
    config, network = checkpoint.config, checkpoint.reranker
    if network is None or config.reranker is None:
        return None
    if config.reranker.kind == "reader":
        return ReaderReranker(network, config, engine, cache)
    model, tokenizer = network.model, network.tokenizer
    # Loaded on first use, since a turn that the proposer is sure of needs no re-ranker.
    classifier = once(lambda: make_classifier(model, tokenizer, config, engine, cache))
    encoder = PairEncoder(tokenizer, config)
    if config.reranker.kind == "fixed-reader":
        return FixedReader(encoder, lambda pairs: classifier()(pairs))
    return CrossEncoder(encoder, lambda pairs: classifier()(pairs), batch_factor(model.device))
