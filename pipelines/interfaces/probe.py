"""Times live turns, and then the bare CTranslate2 calls that they made.

It runs as a file, in a process of its own, and uses only what every release of hf_dst has. Its
argument is a JSON file with a `model` and `cases`. It prints a line of JSON for each case.
"""

import json
import resource
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import ctranslate2
import torch
from transformers import pipeline

import hf_dst  # noqa: F401  (registers the task)


class Call(NamedTuple):
    """A call to a CTranslate2 runtime, with all that it takes to repeat it."""

    kind: Any
    folder: str
    compute_type: str
    method: str
    arguments: tuple[Any, ...]
    options: dict[str, Any]


def recording(kind: Any, calls: list[Call]) -> type:
    """A stand-in for a CTranslate2 class, which adds each call to the list."""

    class Recording:
        def __init__(self, folder: str, **settings: Any) -> None:
            self._model = kind, folder, settings["compute_type"]
            self._runtime = kind(folder, **settings)

        def __getattr__(self, method: str) -> Callable[..., Any]:
            def call(*arguments: Any, **options: Any) -> Any:
                calls.append(Call(*self._model, method, arguments, options))
                return getattr(self._runtime, method)(*arguments, **options)

            return call

    return Recording


def turn_seconds(track: Any, chats: list[dict[str, Any]]) -> list[float]:
    """Track chats as a bot would, one user message at a time, each with its `schema` if any."""
    seconds = []
    for chat in chats:
        state: dict[str, str] = {}
        messages, options = chat["messages"], {"schema": chat["schema"]} if chat["schema"] else {}
        for end in (at + 1 for at, message in enumerate(messages) if message["role"] == "user"):
            start = time.perf_counter()
            state = track(messages[:end], previous_state=state, **options)["state"]
            seconds.append(time.perf_counter() - start)
    return seconds


def bare_seconds(calls: list[Call], threads: int) -> float:
    """The time that the calls take, one after the other, on runtimes with this many threads."""

    @cache
    def runtime(kind: Any, folder: str, compute_type: str) -> Any:
        return kind(folder, compute_type=compute_type, intra_threads=threads)

    def repeat(call: Call) -> float:
        method = getattr(runtime(*call[:3]), call.method)
        options = {name: value for name, value in call.options.items() if name != "asynchronous"}
        start = time.perf_counter()
        method(*call.arguments, **options)
        return time.perf_counter() - start

    for first in {call[:3]: call for call in calls}.values():  # loads and warms each runtime
        repeat(first)
    return sum(map(repeat, calls))


def main() -> None:
    """Run the job."""
    job, threads = json.loads(Path(sys.argv[1]).read_bytes()), torch.get_num_threads()
    calls: list[Call] = []
    for name in ("Encoder", "Translator", "Generator"):
        setattr(ctranslate2, name, recording(getattr(ctranslate2, name), calls))
    track: Any = pipeline("dialogue-state-tracking", model=job["model"])  # type: ignore[call-overload]
    timed = []
    for name, (warm_up, *chats) in job["cases"].items():
        turn_seconds(track, [warm_up])
        calls.clear()
        seconds = turn_seconds(track, chats)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        timed.append(({"case": name, "seconds": seconds, "peak": peak}, calls.copy()))
    for result, made in timed:  # only now, as the second runtimes would add to the peaks
        if job["bare"]:
            # A generator's light steps are faster on one thread, and an encoder never is.
            has_steps = any(call.method != "forward_batch" for call in made)
            result["bare"] = min(
                bare_seconds(made, n) for n in {threads, 1 if has_steps else threads}
            )
        print(json.dumps(result))


if __name__ == "__main__":
    main()
