"""Ways to walk through a stream of work in flat memory."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from anchorbank.runtime.devices import core_count

T = TypeVar("T")

TASKS_PER_WORKER = 3
"""Enough waiting work to keep each worker busy, and so few that memory stays flat."""


def batches(inputs: Iterable[T], largest: int) -> Iterator[list[T]]:
    """Batches start small and grow, so that a handful of large files still uses every core."""
    inputs, done = iter(inputs), 0
    while batch := list(islice(inputs, min(largest, 1 + done // (2 * core_count())))):
        done += len(batch)
        yield batch


def started_early(jobs: Iterator[T], workers: int) -> Iterator[T]:
    """Each of `jobs`, once enough of those that follow have been started to occupy `workers`."""
    running = deque(islice(jobs, TASKS_PER_WORKER * workers))
    while running:
        running.extend(islice(jobs, 1))
        yield running.popleft()
