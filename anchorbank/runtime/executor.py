"""Runs one function over a stream of tasks: on threads, in processes or on a Ray cluster."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice
from typing import Protocol, TypeVar

from anchorbank.runtime import extras
from anchorbank.runtime.devices import core_count
from anchorbank.runtime.tasks import started_early

T = TypeVar("T")
R = TypeVar("R")

MOST_THREADS = 8
"""More threads than this spend their time waiting for the GIL."""
THREADS_SUFFICE = 2
"""Up to this many cores, processes gain less than they cost to start."""
HEAD_START = 2.0
"""Seconds of work on threads after which processes, which take one to start, are worth it."""


class Executor(Protocol):
    remote: bool
    """Whether the work leaves this machine."""

    def map(self, function: Callable[[T], R], tasks: Iterable[T], *, gpus: int = 0) -> Iterator[R]:
        """`function(task)` for each task, in order. On a cluster, each is given so many `gpus`."""


def choose_executor(ray: str | None) -> Executor:
    """The executor for the Ray cluster at the address `ray`, or else for this machine."""
    if not ray:
        return LOCAL
    extras.require("ray", "working on a Ray cluster")
    from anchorbank.runtime.ray_executor import RayExecutor

    return RayExecutor(ray)


class Threads:
    """A thread pool, for work that must share this process's memory."""

    remote = False

    def map(self, function: Callable[[T], R], tasks: Iterable[T], *, gpus: int = 0) -> Iterator[R]:
        tasks = iter(tasks)
        first = list(islice(tasks, 2))
        if len(first) < 2:
            yield from map(function, first)
            return
        threads = min(core_count(), MOST_THREADS)
        pool = ThreadPoolExecutor(threads, thread_name_prefix="anchorbank")
        try:
            futures = (pool.submit(function, task) for task in chain(first, tasks))
            for future in started_early(futures, threads):
                yield future.result()
        finally:
            pool.shutdown(cancel_futures=True)


class Local:
    """Threads, which start at once, and then processes, which do not share the GIL."""

    remote = False

    def __init__(self) -> None:
        self._busy_since = self._last_seen = float("-inf")

    def map(self, function: Callable[[T], R], tasks: Iterable[T], *, gpus: int = 0) -> Iterator[R]:
        tasks = iter(tasks)
        first = list(islice(tasks, 2))
        tasks = chain(first, tasks)
        if len(first) < 2 or core_count() <= THREADS_SUFFICE:
            yield from THREADS.map(function, tasks)
            return
        yield from THREADS.map(function, self._during_head_start(tasks))
        if following := list(islice(tasks, 1)):
            from anchorbank.runtime import processes

            tasks = chain(following, tasks)
            packed = processes.pack(function)
            for result in processes.run(packed, tasks) if packed else THREADS.map(function, tasks):
                self._last_seen = time.monotonic()
                yield result

    def _during_head_start(self, tasks: Iterator[T]) -> Iterator[T]:
        """The tasks that come within `HEAD_START`. Short calls in a row count as one stream."""
        if time.monotonic() - self._last_seen > HEAD_START:
            self._busy_since = time.monotonic()
        while time.monotonic() - self._busy_since < HEAD_START and (task := [*islice(tasks, 1)]):
            self._last_seen = time.monotonic()
            yield task[0]


THREADS = Threads()
LOCAL = Local()
