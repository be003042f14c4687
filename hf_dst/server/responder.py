"""One pipeline, called from a thread for each request.

Requests share only the proposer, which batches the turns that wait for it. So each answer equals
that of a pipeline call, a bad request fails no other, and a long conversation cannot block the
rest: it queues again for each of its turns.
"""

import threading
from contextvars import ContextVar
from typing import Any

from hf_dst.config import EngineName
from hf_dst.data.context import Context
from hf_dst.data.dialogue import Dialogue, Utterance
from hf_dst.data.state import parse_label
from hf_dst.errors import InputError
from hf_dst.pipeline import DialogueStateTrackingPipeline
from hf_dst.server.api_models import TrackRequest
from hf_dst.server.limits import Limits

_WARM_UP = "Hello."
_caller_left: ContextVar[threading.Event] = ContextVar("caller_left")


class CallerLeft(Exception):
    """The client has disconnected, so its request is abandoned."""


def _stop_if_caller_left() -> None:
    if (left := _caller_left.get(None)) and left.is_set():
        raise CallerLeft


class Responder:
    """Answers requests from many threads with one pipeline.

    Args:
        pipeline: It is made thread-safe and warmed up here. Do not use it elsewhere afterwards.
        limits: What a request may ask for.
        engine: The engine for requests that name none.
    """

    def __init__(
        self, pipeline: DialogueStateTrackingPipeline, limits: Limits, engine: EngineName = "auto"
    ) -> None:
        self.limits = limits
        self._pipeline = pipeline
        running = pipeline.tracker(engine).proposer.engine()
        own = running if running == "transformers" else engine
        # For each engine that a request may name, the one whose tracker answers it.
        self._engines: dict[EngineName, EngineName] = {
            "transformers": "transformers",
            "auto": own,
            running: own,
        }
        self._prepare()

    def track(self, request: TrackRequest, caller_left: threading.Event) -> dict[str, Any]:
        """Track one request's conversation.

        Args:
            request: The validated body.
            caller_left: Set when the client disconnects. Tracking then stops with `CallerLeft`.

        Returns:
            The pipeline's result.

        Raises:
            InputError: If the request is malformed or over a limit.
        """
        if request.engine not in self._engines:
            raise InputError(f"This server does not run the {request.engine} engine.")
        dialogue = self._pipeline.preprocess(request.messages)
        self._check_limits(request, dialogue)
        _caller_left.set(caller_left)
        options = request.options | {"engine": self._engines[request.engine]}
        result: dict[str, Any] = self._pipeline(dialogue, **options)
        return result

    def _prepare(self) -> None:
        """Load everything now, since a first use changes the tokenizers that threads share."""
        for pipeline in filter(None, (self._pipeline, self._pipeline.fallback)):
            for tracker in map(pipeline.tracker, set(self._engines.values())):
                tracker.proposer.share_between_threads()
                tracker.before_reading = _stop_if_caller_left
                if tracker.reranker and tracker.config.decoding.reranker_weight:
                    schema = tracker.config.state_schema
                    tracker.reranker.score(
                        Context((Utterance("user", _WARM_UP),), {}, schema), [{}]
                    )
            slots = None if pipeline.schema_for().slots else {"slots": [{"name": "greeting"}]}
            pipeline(_WARM_UP, schema=slots, engine=self._engines["auto"])

    def _check_limits(self, request: TrackRequest, dialogue: Dialogue) -> None:
        limits = self.limits
        for name in ("num_beams", "num_candidates"):
            if (getattr(request, name) or 0) > limits.beams:
                raise InputError(f"{name} is over this server's limit of {limits.beams}.")
        if request.previous_state is not None:
            for slot, values in parse_label(request.previous_state).items():
                if len(", ".join(values)) > limits.value_characters:
                    raise InputError(
                        f"The value of {slot[:80]!r} is over the limit of "
                        f"{limits.value_characters:,} characters."
                    )
        elif (turns := len(dialogue.labels)) > limits.turns:
            raise InputError(
                f"There are {turns:,} user turns to track, and the limit is {limits.turns:,}. "
                "With previous_state, only the last one is tracked."
            )
