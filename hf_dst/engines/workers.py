"""One worker thread for each core, on which small jobs run side by side.

CTranslate2 and torch release the GIL, so one job's Python overlaps with another's model. A worker
runs torch on one thread: several threads that each start torch's pool would stall each other.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

import torch

from hf_dst.engines.forking import renew_after_fork

Item = TypeVar("Item")
Result = TypeVar("Result")

_QUEUED_FOR_A_WORKER = 3


class Workers:
    """A pool that any number of threads may give jobs to. They run in the order of arrival.

    It starts on first use, with as many workers as torch has threads.
    """

    def __init__(self) -> None:
        self.after_fork()
        renew_after_fork(self)

    def after_fork(self) -> None:
        """Start with no workers, and with none of a parent process's jobs."""
        self._pools: dict[int, ThreadPoolExecutor] = {}
        self._unfinished: set[Future[Any]] = set()

    def has_one_job(self) -> bool:
        """Within a job, whether no other is running or waiting, so that it may use every core."""
        return sum(not job.done() for job in self._unfinished.copy()) <= 1

    def map(self, function: Callable[[Item], Result], items: Sequence[Item]) -> Iterator[Result]:
        """The function's result for each item, in order. Within a job, they run in its thread.

        Only a few are queued at a time, so that one caller's many jobs do not hold up another's.
        """
        if (threads := torch.get_num_threads()) == 1:
            yield from map(function, items)
            return
        queued: deque[Future[Result]] = deque()
        try:
            for item in items:
                queued.append(self._submit(partial(function, item), threads))
                if len(queued) == _QUEUED_FOR_A_WORKER * threads:
                    yield queued.popleft().result()
            while queued:
                yield queued.popleft().result()
        finally:  # after an error, or Ctrl-C
            for job in queued:
                job.cancel()

    def _submit(self, work: Callable[[], Result], threads: int) -> Future[Result]:
        if threads not in self._pools:
            pool = ThreadPoolExecutor(threads, "hf_dst", _use_one_thread, (threads,))
            self._pools.setdefault(threads, pool)
        job: Future[Any]
        try:
            job = self._pools[threads].submit(work)
        except RuntimeError:  # Python closes all pools when the main thread ends, and others go on
            job = Future()
            job.set_result(work())
        self._unfinished.add(job)
        job.add_done_callback(self._unfinished.discard)
        return job


def _use_one_thread(usual: int) -> None:
    """Run torch on one thread in this thread, and leave all others as they are.

    torch keeps a count for each thread, and gives a new thread the count that was last set.
    """
    torch.get_num_threads()  # the first use in a thread would otherwise reset its count
    torch.set_num_threads(1)
    elsewhere = threading.Thread(target=torch.set_num_threads, args=(usual,))
    elsewhere.start()
    elsewhere.join()


WORKERS = Workers()
