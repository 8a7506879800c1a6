"""Runs tasks on a Ray cluster."""

import logging
import os
import pickle
import socket
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import ray

from anchorbank.errors import AnchorbankError, UsageError, WorkerError
from anchorbank.runtime.tasks import run_pickled, started_early

T = TypeVar("T")
R = TypeVar("R")

RETRIES = 3
"""How often a task is run again when its worker dies."""

_lock = threading.Lock()
_users = 0


class RayExecutor:
    remote = True

    def __init__(self, address: str) -> None:
        self._address = address

    def map(self, function: Callable[[T], R], tasks: Iterable[T], *, gpus: int = 0) -> Iterator[R]:
        with _connected(self._address):
            workers = _worker_count(gpus)
            # By default a GPU worker would exit after each task, and load its model for the next.
            remote = ray.remote(num_gpus=gpus, max_retries=RETRIES, max_calls=0)(_run)
            shared = ray.put(ray.cloudpickle.dumps(function))  # With any weights, sent only once.
            folder = str(Path.cwd())
            # Pickled here because Ray's own transport would hand over read-only arrays.
            jobs = (remote.remote(shared, folder, ray.cloudpickle.dumps(task)) for task in tasks)
            yield from map(_fetch, started_early(jobs, workers))


@contextmanager
def _connected(address: str) -> Iterator[None]:
    """Connects for as long as any caller needs it. A program's own connection is used as it is."""
    global _users
    with _lock:
        ours = _users > 0 or not ray.is_initialized()
        if not ray.is_initialized():
            _connect(address)
        _users += ours
    try:
        yield
    finally:
        with _lock:
            _users -= ours
            if ours and not _users:
                ray.shutdown()


def _connect(address: str) -> None:
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        if address != "auto":
            # Ray itself would keep trying a wrong address for many minutes.
            socket.create_connection(_host_and_port(address), timeout=5).close()
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except OSError as error:
        raise WorkerError(f"no Ray cluster answers at {address}: {_last_line(error)}") from error
    except (RuntimeError, ValueError, ray.exceptions.RayError) as error:
        raise WorkerError(f"cannot join the Ray cluster at {address}: {error}") from error


def _host_and_port(address: str) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(address if "://" in address else f"//{address}")
        if parts.hostname and parts.port:
            return parts.hostname, parts.port
    raise UsageError(f"a Ray address is HOST:PORT or auto, got {address!r}")


def _worker_count(gpus: int) -> int:
    resources = ray.cluster_resources()
    if gpus > resources.get("GPU", 0):
        raise WorkerError("the Ray cluster has no GPU")
    return max(1, int(resources["GPU"] // gpus if gpus else resources.get("CPU", 0)))


def _fetch(job: object) -> Any:
    """The result of a task. This package's errors are raised as themselves."""
    try:
        return pickle.loads(ray.get(job))
    except ray.exceptions.RayError as error:
        cause = getattr(error, "cause", error)
        if isinstance(cause, AnchorbankError):
            raise cause from None
        raise WorkerError(f"a Ray task failed: {_last_line(cause)}") from error


def _run(function: bytes, folder: str, task: bytes) -> bytes:
    return pickle.dumps(run_pickled(function, folder, pickle.loads(task)))


def _last_line(error: BaseException) -> str:
    return str(error).strip().rpartition("\n")[2]
