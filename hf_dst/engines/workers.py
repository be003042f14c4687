"""One worker thread for each core, on which small jobs run side by side.

CTranslate2 and torch release the GIL, so one job's Python overlaps with another's model. A worker
runs torch on one thread: several threads that each start torch's pool would stall each other.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

import torch

from hf_dst.engines.forking import renew_after_fork

Item = TypeVar("Item")
Result = TypeVar("Result")


class Workers:
    """A pool that any number of threads may give jobs to. They run in the order of arrival.

    It starts on first use, with as many workers as torch has threads.
    """

    def __init__(self) -> None:
        self.after_fork()
        renew_after_fork(self)

    def after_fork(self) -> None:
        """Start with no workers, and with none of a parent process's jobs."""
        self._lock = threading.Lock()
        self._pools: dict[int, ThreadPoolExecutor] = {}
        self._unfinished = 0

    def has_one_job(self) -> bool:
        """Within a job, whether no other is running or waiting, so that it may use every core."""
        return self._unfinished <= 1

    def map(self, function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        """The function's result for each item, in order. Within a job, they run in its thread."""
        if (threads := torch.get_num_threads()) == 1:
            yield from map(function, items)
            return
        with self._lock:
            if threads not in self._pools:
                self._pools[threads] = _single_threaded_workers(threads)
            self._unfinished += len(items)
        jobs = [self._pools[threads].submit(function, item) for item in items][::-1]
        try:
            while jobs:
                yield self._result(jobs.pop())
        finally:  # after an error, or Ctrl-C
            for job in jobs:
                job.cancel()
            self._finish(len(jobs))

    def _result(self, job: Future[Any]) -> Any:
        try:
            return job.result()
        finally:
            self._finish(1)

    def _finish(self, count: int) -> None:
        with self._lock:
            self._unfinished -= count


def _single_threaded_workers(count: int) -> ThreadPoolExecutor:
    """Start a pool whose workers run torch on one thread, and leave all other threads as they are.

    torch keeps a count for each thread, and gives a new thread the count that was last set.
    """
    pool, all_started = ThreadPoolExecutor(count, "hf_dst"), threading.Barrier(count)

    def start(_: int) -> None:
        torch.get_num_threads()  # the first use in a thread would otherwise reset its count
        torch.set_num_threads(1)
        all_started.wait()

    list(pool.map(start, range(count)))
    torch.set_num_threads(count)
    return pool


WORKERS = Workers()
