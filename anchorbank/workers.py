"""Runs one function over a stream of tasks, on this machine's cores or on a Ray cluster."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice
from typing import TypeVar

from anchorbank import extras
from anchorbank.devices import core_count

T = TypeVar("T")
R = TypeVar("R")

TASKS_PER_WORKER = 3
"""Enough waiting work to keep each worker busy, and so few that memory stays flat."""
MOST_THREADS = 8
"""More spend their time waiting for Python's lock: sixteen were a third slower than eight."""


def thread_map(function: Callable[[T], R], tasks: Iterable[T]) -> Iterator[R]:
    """`function` of each task, in order, on one thread per core."""
    tasks = iter(tasks)
    first = list(islice(tasks, 2))
    if len(first) < 2:
        yield from map(function, first)
        return
    threads = min(core_count(), MOST_THREADS)
    pool = ThreadPoolExecutor(threads, thread_name_prefix="anchorbank")
    try:
        futures = (pool.submit(function, task) for task in chain(first, tasks))
        for future in _started_early(futures, TASKS_PER_WORKER * threads):
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _started_early(jobs: Iterator[T], count: int) -> Iterator[T]:
    """Each of `jobs`, once the `count` that follow it have been started too."""
    running = deque(islice(jobs, count))
    while running:
        running.extend(islice(jobs, 1))
        yield running.popleft()


def ray_map(
    function: Callable[[T], R], tasks: Iterable[T], address: str, *, gpus: int = 0
) -> Iterator[R]:
    """`function` of each task, in order, on the Ray cluster at `address`, with `gpus` for each."""
    extras.require("ray", "working on a Ray cluster")
    from anchorbank import cluster

    with cluster.connected(address):
        ahead = TASKS_PER_WORKER * cluster.worker_count(gpus)
        jobs = map(cluster.submitter(function, gpus), tasks)
        yield from map(cluster.fetch, _started_early(jobs, ahead))


def parallel_map(function: Callable[[T], R], tasks: Iterable[T], ray: str | None) -> Iterator[R]:
    """`function` of each task, in order: on the Ray cluster at `ray`, or else on this machine."""
    return ray_map(function, tasks, ray) if ray else thread_map(function, tasks)
