"""A trained tracker in the form that ships: adapters in float16."""

from dataclasses import replace
from pathlib import Path

from hf_dst.checkpoint import Checkpoint
from hf_dst.network import Network


def write_bundle(tracker: Path, folder: Path) -> None:
    whole = Checkpoint.load(tracker)
    reranker = whole.reranker and _halved(whole.reranker)
    # The report names local paths, and the bundle has a card of its own.
    small = replace(whole, generator=_halved(whole.generator), reranker=reranker, documents={})
    small.save(folder, as_adapter=True)


def _halved(network: Network) -> Network:
    return replace(network, adapter=network.adapter and network.adapter.halved())
