"""The cross-encoder that judges whether a state is what a conversation says."""

import re
from collections.abc import Callable, Sequence

import torch
from transformers import PreTrainedTokenizerBase

from hf_dst.config import RerankerConfig, TrackerConfig
from hf_dst.dialogue import Context
from hf_dst.encoding import TextCodec
from hf_dst.formats.base import SPEAKERS, STATE, Marker, Segment, slot_marker
from hf_dst.generation.base import batches_by_length
from hf_dst.generation.classifiers import Classifier, Pair
from hf_dst.schema import Schema
from hf_dst.state import State, fold

END_OF_VALUE = Marker("[/SLOT]")
_BATCH_SIZE = 16


def reranker_markers(schema: Schema) -> dict[Marker, str]:
    """The re-ranker's markers, each with the words that its embedding starts from."""
    return {
        SPEAKERS["user"]: "user",
        SPEAKERS["assistant"]: "system",
        STATE: "before",
        END_OF_VALUE: "]",
        **{slot_marker(index): slot.words for index, slot in enumerate(schema.slots)},
    }


class PairEncoder:
    """Writes the context and one candidate as the two sentences of an encoder's input."""

    def __init__(self, tokenizer: PreTrainedTokenizerBase, config: TrackerConfig) -> None:
        schema = config.state_schema
        self._settings = config.reranker or RerankerConfig()
        self._feeds_state = config.feeds_state
        self._codec = TextCodec(tokenizer, reranker_markers(schema), config.normaliser)
        self._slots = {
            slot.name: (slot.words, slot_marker(i)) for i, slot in enumerate(schema.slots)
        }
        # A sample pair shows where this tokenizer puts its special tokens and type ids.
        sample = tokenizer("a", "a", return_token_type_ids=True)
        self._template = list(
            zip(sample.sequence_ids(), sample["input_ids"], sample["token_type_ids"], strict=True)
        )

    def encode(self, context: Context, state: State) -> Pair:
        room = self._settings.max_tokens - len(self._template)
        candidate = self._codec.encode(self._write(state))[: room * 3 // 8]
        fed = [STATE, *self._write(context.previous_state)] if self._feeds_state else []
        previous = self._codec.encode(fed)[: room * 3 // 8]
        history = self._codec.encode_history(
            context.utterances, room - len(candidate) - len(previous), self._highlighter(state)
        )
        sentences = {0: previous + history, 1: candidate}
        pair = Pair([], [])
        for sentence, token_id, token_type in self._template:
            ids = [token_id] if sentence is None else sentences.pop(sentence, [])
            pair.input_ids.extend(ids)
            pair.token_type_ids.extend([token_type] * len(ids))
        return pair

    def _write(self, state: State) -> list[Segment]:
        # One order and one case for every state, so that a gold state looks like any other.
        return [
            segment
            for name, (words, marker) in self._slots.items()
            if name in state
            for segment in (words, marker, fold(state[name]))
        ]

    def _highlighter(self, state: State) -> Callable[[str], Sequence[Segment]]:
        """Marks where the candidate's values stand, so that a value's edges can be judged."""
        markers: dict[str, list[Marker]] = {}
        for name, (_, marker) in self._slots.items():
            if name in state and self._settings.highlight_values:
                markers.setdefault(state[name].lower(), []).append(marker)
        if not markers:
            return lambda text: (text,)
        values = "|".join(map(re.escape, sorted(markers, key=len, reverse=True)))
        mention = re.compile(rf"(?<!\w)(?<!\d[.:])({values})(?!\w|[.:]\d)", re.IGNORECASE)

        def highlight(text: str) -> list[Segment]:
            first, *rest = mention.split(text)
            segments: list[Segment] = [first]
            for value, after in zip(rest[::2], rest[1::2], strict=True):
                segments += [*markers.get(value.lower(), ()), value, END_OF_VALUE, after]
            return segments

        return highlight


def log_odds(logits: torch.Tensor) -> torch.Tensor:
    """Of "right" against "wrong"; it ranks as the probability of "right" does."""
    return (logits[:, 1] - logits[:, 0]).float()


class Reranker:
    def __init__(self, encoder: PairEncoder, classifier: Classifier) -> None:
        self._encoder = encoder
        self._classifier = classifier

    @torch.inference_mode()
    def score(self, context: Context, states: Sequence[State]) -> list[float]:
        pairs = [self._encoder.encode(context, state) for state in states]
        scores: dict[int, float] = {}
        for batch in batches_by_length([pair.input_ids for pair in pairs], _BATCH_SIZE):
            logits = self._classifier.logits([pairs[at] for at in batch])
            scores.update(zip(batch, log_odds(logits).tolist(), strict=True))
        return [scores[at] for at in range(len(pairs))]
