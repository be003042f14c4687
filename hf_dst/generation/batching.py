"""One generator for many threads, with the prompts that wait together decoded together."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice

from hf_dst.generation.base import Generator, Hypothesis


@dataclass(frozen=True)
class _Call:
    prompts: Sequence[list[int]]
    answer: Future[list[list[Hypothesis]]] = field(default_factory=Future)


class BatchingGenerator:
    """A batch is whatever came in during the one before, so a lone call waits for nothing."""

    def __init__(self, generator: Generator) -> None:
        self._generator = generator
        self._decoder = ThreadPoolExecutor(1, "decode")
        self._lock = threading.Lock()
        self._waiting: dict[int, list[_Call]] = {}

    def generate(self, prompts: Sequence[list[int]], num_beams: int) -> list[list[Hypothesis]]:
        if not prompts:
            return []
        call = _Call(prompts)
        with self._lock:
            if num_beams not in self._waiting:
                self._decoder.submit(self._decode_waiting, num_beams)
            self._waiting.setdefault(num_beams, []).append(call)
        return call.answer.result()

    def _decode_waiting(self, num_beams: int) -> None:
        with self._lock:
            calls = self._waiting.pop(num_beams)
        self._decode(calls, num_beams)

    def _decode(self, calls: list[_Call], num_beams: int) -> None:
        prompts = [prompt for call in calls for prompt in call.prompts]
        try:
            decoded = iter(self._generator.generate(prompts, num_beams))
        except Exception as error:
            if len(calls) == 1:
                calls[0].answer.set_exception(error)
                return
        else:
            for call in calls:
                call.answer.set_result(list(islice(decoded, len(call.prompts))))
            return
        for call in calls:  # so that only the one at fault fails
            self._decode([call], num_beams)
