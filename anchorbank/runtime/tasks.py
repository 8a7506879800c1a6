"""Streams of work: batching them, reporting progress, and running a task in a worker."""

import os
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from anchorbank.runtime.devices import core_count

T = TypeVar("T")

TASKS_PER_WORKER = 3
"""Enough waiting work to keep each worker busy, and so few that memory stays flat."""


def batches(inputs: Iterable[T], largest: int) -> Iterator[list[T]]:
    """`inputs` in batches that grow to `largest`, so that a few large files use every core."""
    inputs, done = iter(inputs), 0
    while batch := list(islice(inputs, min(largest, 1 + done // (2 * core_count())))):
        done += len(batch)
        yield batch


def started_early(jobs: Iterator[T], workers: int) -> Iterator[T]:
    """Each of `jobs`, read far enough ahead to keep `workers` busy. Reading a job starts it."""
    running = deque(islice(jobs, TASKS_PER_WORKER * workers))
    while running:
        running.extend(islice(jobs, 1))
        yield running.popleft()


Progress = Callable[[int, int | None], None]
"""Called with the number of shapes done, and the total if it is known."""


def silent(done: int, total: int | None) -> None:
    """The default `Progress`."""


def counted(work: Iterable[T], total: int | None, progress: Progress) -> Iterator[T]:
    """Each piece of `work`, with the count so far reported to `progress`."""
    progress(0, total)
    for done, piece in enumerate(work, start=1):
        progress(done, total)
        yield piece


_unpacked = lru_cache(maxsize=2)(pickle.loads)


def run_pickled(function: bytes, folder: str, task: object) -> Any:
    """A worker's result for one task. `function` is unpickled once, and keeps what it loads."""
    with suppress(OSError):
        os.chdir(folder)  # So that relative paths mean what they do to the caller.
    return _unpacked(function)(task)


def is_worker() -> bool:
    """Whether this process runs tasks for another."""
    return _unpacked.cache_info().currsize > 0
