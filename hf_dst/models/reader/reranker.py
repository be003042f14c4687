"""The schema reader as a re-ranker: one pass for each group of slots, for any number of states."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch

from hf_dst.checkpoint.network import Network
from hf_dst.config import EngineName, TrackerConfig
from hf_dst.data.context import Context
from hf_dst.data.state import State, fold
from hf_dst.modeling.features import Choice
from hf_dst.models.reader.decoding import answer_log_probabilities
from hf_dst.models.reader.options import Options
from hf_dst.models.reader.reranker_inputs import RerankerInputs
from hf_dst.models.reader.running import RunningReader
from hf_dst.tracking.interfaces import Reranker

Items = frozenset[str]
"""A slot's value in the reader's spelling: a list's items, any other value, or nothing if unset."""


class ReaderReranker(Reranker):
    """Scores a state by the sum of its slots' log-probabilities.

    Args:
        network: A `SchemaReaderModel` and its tokenizer.
        config: The tracker's settings.
        engine: The engine that was asked for. "ctranslate2" is binding only for the proposer.
        cache: Where converted models go, if not in the user's cache.
    """

    def __init__(
        self, network: Network, config: TrackerConfig, engine: EngineName, cache: Path | None
    ) -> None:
        self._writer = RerankerInputs(network, config)
        wanted: EngineName = "transformers" if engine == "transformers" else "auto"
        self._reader = RunningReader(network, config.int8, wanted, cache)

    def score(self, context: Context, states: Sequence[State]) -> list[float]:
        asked, scores = set(context.schema.names), [0.0] * len(states)
        inputs = [
            written
            for written in self._writer.inputs(context)
            if any(entry.slot.name in asked for entry in written.entries)
        ]
        for _, options, logits in self._reader.read(inputs):
            for at, entry in enumerate(options.input.entries):
                if (slot := entry.slot).name not in asked:
                    continue
                texts = (slot.split(s[slot.name]) if s.get(slot.name) else [] for s in states)
                values = [Items(fold(self._writer.spelt(slot, v)) for v in own) for own in texts]
                of_value = _log_probabilities(options, at, logits[at], set(values))
                scores = [sum_ + of_value[v] for sum_, v in zip(scores, values, strict=True)]
        return scores

    def room(self, context: Context) -> int:
        return self._writer.room(context)

    def token_count(self, text: str, most: int) -> int:
        return self._writer.token_count(text, most)


def _log_probabilities(
    options: Options, slot: int, logits: torch.Tensor, values: Iterable[Items]
) -> dict[Items, float]:
    """Score the candidates' values for one slot.

    The choice `OTHER` stands for all the changes that no option spells, so those that the
    candidates make share its probability. Each would otherwise get the whole of it.
    """
    unspelt = {value: _unspelt_changes(options, slot, value) for value in values}
    share = -math.log(len(set().union(*unspelt.values())) or 1)
    scores = {}
    for value, changes in unspelt.items():
        spelt = [own for own in options.answers(slot, sorted(value)) if own != [Choice.OTHER]]
        answers: list[Sequence[int]] = [*spelt, *([Choice.OTHER] for _ in changes)]
        total = answer_log_probabilities(logits, answers).sum().item()
        scores[value] = total + share * len(changes)
    return scores


def _unspelt_changes(options: Options, slot: int, value: Items) -> set[str]:
    """What a value adds that no option spells, and what it takes from a list's unshown part."""
    entry = options.input.entries[slot]
    held = set(map(fold, entry.slot.split(entry.held))) if entry.held else set()
    changes = {item for item in value - held if not options.spelling(slot, [item])}
    if entry.slot.type == "list":
        shown = (one for one in options.input.values if one.slot == slot and one.is_held)
        changes |= held - value - {fold(one.value) for one in shown}
    return changes
