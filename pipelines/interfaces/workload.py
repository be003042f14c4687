"""The benchmark's inputs, and how it runs a checkout's code in a process of its own."""

import json
import os
import random
import subprocess
import sys
import time
from argparse import Namespace
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from hf_dst.data.dialogue import Dialogue
from pipelines.common.script import open_data, output_folder, write_text

Row: TypeAlias = dict[str, Any]

OWN, RELEASE = "this checkout", "release"
ROOT = Path(__file__).parents[2]
_LAUNCHER = """
import resource, subprocess, sys
status = subprocess.call(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
sys.exit(status)
"""
"""Prints a command's peak memory. On Linux, a process's peak is at least that of its parent."""
_ONE_ANSWER = """
import sys, hf_dst
from transformers import pipeline

own = {"model": sys.argv[1], "schema": {"slots": [{"name": "hotel-area"}]}} if sys.argv[1:] else {}
print(pipeline("dialogue-state-tracking", **own)("A cheap hotel in the north.")["state"])
"""


class Finished(NamedTuple):
    """A process that has ended. Its times count from its launch."""

    lines: list[str]
    first_line_seconds: float
    seconds: float
    peak_megabytes: float


class Workload:
    """What the parts of the benchmark share.

    Args:
        options: The script's flags.

    Attributes:
        checkouts: The folders of the code that is timed, by name. The release, if any, is first.
    """

    def __init__(self, options: Namespace) -> None:
        self.options, self.folder = options, output_folder(options) / "inputs"
        self.checkouts = ({RELEASE: options.release} if options.release else {}) | {OWN: ROOT}

    def dialogues(self, count: int) -> list[Dialogue]:
        """A seeded sample of MultiWOZ's validation dialogues, as people typed them."""
        return self._shuffled[: 1 if self.options.quick else count]

    def file(self, name: str, dialogues: Iterable[Dialogue]) -> str:
        """Write dialogues as JSON Lines, and return the file's path."""
        path = self.folder / f"{name}.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, "".join(json.dumps(d.to_record()) + "\n" for d in dialogues))
        return str(path)

    def run(self, checkout: str, *words: str, threads: int | None = None) -> Finished:
        """Run Python with one of `checkouts`, and with no allocator setting, as a user would.

        Raises:
            CalledProcessError: If it fails.
        """
        folder = self.checkouts[checkout].resolve()
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("MALLOC_", "MKL_"))}
        own = {"PYTHONPATH": str(folder), "OMP_NUM_THREADS": str(threads or self.options.threads)}
        command, start = [sys.executable, "-u", *words], time.perf_counter()
        launched = [sys.executable, "-I", "-S", "-c", _LAUNCHER, *command]
        with subprocess.Popen(
            launched, cwd=folder, env=inherited | own, stdout=subprocess.PIPE, text=True
        ) as process:
            assert process.stdout is not None
            lines = [process.stdout.readline()]
            first = time.perf_counter() - start
            lines += process.stdout
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        return Finished(lines[:-1], first, time.perf_counter() - start, float(lines[-1]))

    def one_answer(self, checkout: str, model: str | None = None) -> Finished:
        """Load a pipeline and track one message. That also converts a model that is new."""
        return self.run(checkout, "-c", _ONE_ANSWER, *([model] if model else []))

    def warm_up(self, checkout: str, model: str | None = None) -> None:
        """Fill the cache of converted models, unless this is a rehearsal."""
        if not self.options.quick:
            self.one_answer(checkout, model)

    @cached_property
    def _shuffled(self) -> list[Dialogue]:
        typed = list(open_data(self.options.data_root, "multiwoz-as-typed").read("validation"))
        return random.Random(self.options.seed).sample(typed, len(typed))
