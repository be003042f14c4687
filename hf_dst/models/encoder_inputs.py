"""Conversations and states as the two sentences of an encoder's input."""

from collections.abc import Container

from transformers import PreTrainedTokenizerBase

from hf_dst.config import TrackerConfig
from hf_dst.data.context import Context
from hf_dst.data.state import State, fold
from hf_dst.engines.encoders import Classifier, EncoderInput
from hf_dst.models.generative.formats.base import UNSET
from hf_dst.text.markers import COMMA, EQUALS, SPEAKERS, STATE, Marker, Segment, slot_marker
from hf_dst.text.tokenising import TextCodec
from hf_dst.tracking.interfaces import Reranker


def reranker_markers(config: TrackerConfig) -> dict[Marker, str]:
    """The re-ranker's markers, each with the words that its embedding starts from."""
    common = {SPEAKERS["user"]: "user", SPEAKERS["assistant"]: "system", STATE: "before"}
    if _writes_every_slot(config):
        return common | {EQUALS: "=", COMMA: ","}
    slots = enumerate(config.state_schema.slots)
    return common | {slot_marker(index): slot.words for index, slot in slots}


def _writes_every_slot(config: TrackerConfig) -> bool:
    assert config.reranker is not None
    return config.reranker.kind == "cross-encoder" and config.reranker.input_version > 1


class PairEncoder:
    """Tokenises a turn as the sentence pair that a re-ranker reads.

    Args:
        tokenizer: The re-ranker's tokenizer, with its markers.
        config: The settings of a tracker that has a re-ranker.
    """

    def __init__(self, tokenizer: PreTrainedTokenizerBase, config: TrackerConfig) -> None:
        assert config.reranker is not None
        schema = config.state_schema
        self.config = config
        self._reads_candidate = config.reranker.kind == "cross-encoder"
        self._every_slot = _writes_every_slot(config)
        # Values are in lower case, and must have the same tokens in the messages.
        self._spell = fold if config.reranker.input_version > 1 else str
        self._codec = TextCodec(tokenizer, reranker_markers(config), config.normaliser)
        self._slots = {s.name: (s.words, slot_marker(i)) for i, s in enumerate(schema.slots)}
        # A sample pair shows where this tokenizer puts its special tokens and type ids.
        sample = tokenizer("a", "a", return_token_type_ids=True)
        self._template = list(
            zip(sample.sequence_ids(), sample["input_ids"], sample["token_type_ids"], strict=True)
        )
        self._room = config.reranker.max_tokens - len(self._template)
        # With a fed state, these limits still leave an eighth of the input or more to the messages.
        self._longest_candidate = self._room * 5 // 8
        self._longest_state = self._room * (2 if self._every_slot else 3) // 8

    def room(self, context: Context) -> int:
        """The tokens left for messages. A candidate is taken to be as long as the last state."""
        candidate = self._candidate_ids(context.previous_state) if self._reads_candidate else []
        length = self._longest_candidate if candidate is None else len(candidate)
        return self._room - length - len(self._fed_ids(context))

    def token_count(self, text: str, most: int) -> int:
        """The tokens that a message takes. Counting stops once it is over `most`."""
        return self._codec.token_count(self._spell(text), most)

    def with_candidate(self, context: Context, state: State) -> EncoderInput | None:
        """A cross-encoder's input: any fed state and the messages, and then the candidate.

        Args:
            context: The turn. Its oldest messages are left out if they do not fit.
            state: The candidate.

        Returns:
            The input, or None if the candidate is too long to be read whole.
        """
        candidate, previous = self._candidate_ids(state), self._fed_ids(context)
        if candidate is None:
            return None
        return self._pair(previous + self._history(context, previous + candidate), candidate)

    def alone(self, context: Context) -> EncoderInput:
        """A fixed reader's input: the messages, and then any fed state."""
        previous = self._fed_ids(context)
        return self._pair(self._history(context, previous), previous)

    def value_ids(self, value: str) -> tuple[int, ...]:
        """A value's token ids, as they would appear in an input."""
        return self._codec.text_ids(fold(value))

    def _history(self, context: Context, beside: list[int]) -> list[int]:
        """The newest messages that fit beside these tokens."""
        return self._codec.encode_history(context.utterances, self._room - len(beside), self._spell)

    def _fed_ids(self, context: Context) -> list[int]:
        return self._state_ids(context.previous_state, STATE) if self.config.feeds_state else []

    def _candidate_ids(self, state: State) -> list[int] | None:
        """Every slot or, if that is too long, the set ones. A cut would make candidates alike."""
        if not self._every_slot:
            return self._state_ids(state)
        for shown in (self._slots, state):
            ids = self._codec.encode(self._write(state, shown))
            if len(ids) <= self._longest_candidate:
                return ids
        return None

    def _state_ids(self, state: State, *opening: Marker) -> list[int]:
        """The set slots, cut to fit."""
        return self._codec.encode([*opening, *self._write(state, state)])[: self._longest_state]

    def _write(self, state: State, shown: Container[str]) -> list[Segment]:
        # One order and one case for every state, so that a gold state looks like any other.
        segments: list[Segment] = []
        for name, (words, marker) in self._slots.items():
            if name in shown:
                value = fold(state.get(name, UNSET))
                ended: list[Segment] = [words, EQUALS, value, COMMA]
                segments += ended if self._every_slot else [words, marker, value]
        return segments

    def _pair(self, first: list[int], second: list[int]) -> EncoderInput:
        sentences = {0: first, 1: second}
        pair = EncoderInput([], [])
        for sentence, token_id, token_type in self._template:
            ids = [token_id] if sentence is None else sentences.pop(sentence, [])
            pair.input_ids.extend(ids)
            pair.token_type_ids.extend([token_type] * len(ids))
        return pair


class EncoderReranker(Reranker):
    """What the cross-encoder and the fixed reader share.

    Args:
        encoder: Makes the model's inputs.
        classifier: Runs the model.
    """

    def __init__(self, encoder: PairEncoder, classifier: Classifier) -> None:
        self._encoder = encoder
        self._classifier = classifier

    def room(self, context: Context) -> int:
        return self._encoder.room(context)

    def token_count(self, text: str, most: int) -> int:
        return self._encoder.token_count(text, most)
