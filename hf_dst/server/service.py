"""One pipeline, called from a thread for each request.

Requests meet only in the generator, a turn at a time. So an answer is the pipeline's own, a bad
request fails alone, and a long one goes to the back of the line after each of its turns.
"""

import threading
from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any

import torch

from hf_dst.config import EngineName
from hf_dst.dialogue import Context, Dialogue, Utterance
from hf_dst.errors import InputError
from hf_dst.generation.base import Generator, Hypothesis
from hf_dst.generation.batching import BatchingGenerator
from hf_dst.generation.ctranslate2_engine import CTranslate2Generator
from hf_dst.pipeline import DialogueStateTrackingPipeline
from hf_dst.server.bodies import TrackRequest
from hf_dst.server.limits import Limits
from hf_dst.state import parse_state

_WARM_UP = "Hello."
_caller_left: ContextVar[threading.Event] = ContextVar("caller_left")


class CallerLeft(Exception):
    """Nobody waits for the answer any more."""


class _WhileWanted:
    def __init__(self, generator: Generator) -> None:
        self._generator = generator

    def generate(self, prompts: Sequence[list[int]], num_beams: int) -> list[list[Hypothesis]]:
        if (left := _caller_left.get(None)) and left.is_set():
            raise CallerLeft
        return self._generator.generate(prompts, num_beams)


class Service:
    def __init__(
        self, pipeline: DialogueStateTrackingPipeline, limits: Limits, engine: EngineName = "auto"
    ) -> None:
        """Takes the pipeline over."""
        self.limits = limits
        self._pipeline = pipeline
        fast = isinstance(pipeline.tracker(engine).generator, CTranslate2Generator)
        own: EngineName = engine if fast else "transformers"
        self._engines: dict[EngineName, EngineName] = {"auto": own, "transformers": "transformers"}
        if fast:
            self._engines["ctranslate2"] = own
        self._prepare()

    def track(self, request: TrackRequest, caller_left: threading.Event) -> dict[str, Any]:
        if request.engine not in self._engines:
            raise InputError(f"This server does not run the {request.engine} engine.")
        dialogue = self._pipeline.preprocess(request.messages)
        self._check_limits(request, dialogue)
        _caller_left.set(caller_left)
        options = request.options | {"engine": self._engines[request.engine]}
        result: dict[str, Any] = self._pipeline(dialogue, **options)
        return result

    def _prepare(self) -> None:
        """Loads now what a call would: a first use changes the tokenizers, which threads share."""
        trackers = [self._pipeline.tracker(name) for name in set(self._engines.values())]
        for tracker in trackers:
            generator = tracker.generator
            if isinstance(generator, CTranslate2Generator):
                workers = torch.get_num_threads()
                batching = BatchingGenerator(generator, generator.generate_together, workers)
            else:
                batching = BatchingGenerator(generator)
            tracker.generator = _WhileWanted(batching)
        for reranker in [t.reranker for t in trackers if t.config.decoding.reranker_weight]:
            reranker.score(Context((Utterance("user", _WARM_UP),), {}), [{}])
        self._pipeline(_WARM_UP, engine=self._engines["auto"])

    def _check_limits(self, request: TrackRequest, dialogue: Dialogue) -> None:
        limits = self.limits
        for name in ("num_beams", "num_candidates"):
            if (getattr(request, name) or 0) > limits.beams:
                raise InputError(f"{name} is over this server's limit of {limits.beams}.")
        if request.previous_state is not None:
            for slot, value in parse_state(request.previous_state).items():
                if len(value) > limits.value_characters:
                    raise InputError(
                        f"The value of {slot[:80]!r} is over the limit of "
                        f"{limits.value_characters:,} characters."
                    )
        elif (turns := len(dialogue.labels)) > limits.turns:
            raise InputError(
                f"There are {turns:,} user turns to track, and the limit is {limits.turns:,}. "
                "With previous_state, only the last one is tracked."
            )
