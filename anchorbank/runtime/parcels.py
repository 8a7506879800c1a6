"""A function on its way to a worker in another process, here or on a cluster."""

import os
import pickle
from contextlib import suppress
from functools import lru_cache
from typing import Any

_unpacked = lru_cache(maxsize=2)(pickle.loads)


def run(function: bytes, folder: str, task: object) -> Any:
    """The function is unpickled once, so that whatever it has loaded serves later tasks too."""
    with suppress(OSError):
        os.chdir(folder)  # So that relative paths mean what they do to the caller.
    return _unpacked(function)(task)


def is_worker() -> bool:
    """Whether this process runs tasks for another."""
    return _unpacked.cache_info().currsize > 0
