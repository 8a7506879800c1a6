"""The connection to a Ray cluster, and the task that its workers run."""

import logging
import os
import pickle
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import ray

from anchorbank.errors import AnchorbankError, UsageError

RETRIES = 3
"""How often a task is run again when its worker dies."""

_lock = threading.Lock()
_users = 0


class ClusterError(AnchorbankError):
    """A Ray cluster cannot be reached, or cannot do the work."""


@contextmanager
def connected(address: str) -> Iterator[None]:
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
        raise ClusterError(f"no Ray cluster answers at {address}: {_last_line(error)}") from error
    except (RuntimeError, ValueError, ray.exceptions.RayError) as error:
        raise ClusterError(f"cannot join the Ray cluster at {address}: {error}") from error


def _host_and_port(address: str) -> tuple[str, int]:
    with suppress(ValueError):
        parts = urlsplit(address if "://" in address else f"//{address}")
        if parts.hostname and parts.port:
            return parts.hostname, parts.port
    raise UsageError(f"a Ray address is HOST:PORT or auto, got {address!r}")


def worker_count(gpus: int) -> int:
    resources = ray.cluster_resources()
    if gpus > resources.get("GPU", 0):
        raise ClusterError("the Ray cluster has no GPU")
    return max(1, int(resources["GPU"] // gpus if gpus else resources.get("CPU", 0)))


def submitter(function: Callable[[Any], object], gpus: int) -> Callable[[object], object]:
    """Starts `function` on a task. The function, with any weights it holds, is sent only once."""
    # By default a GPU worker would exit after each task, and load its model again for the next.
    remote = ray.remote(num_gpus=gpus, max_retries=RETRIES, max_calls=0)(_run)
    shared = [ray.put(ray.cloudpickle.dumps(function))]
    # Pickled here because Ray's own transport would hand over read-only arrays.
    return lambda task: remote.remote(shared, str(Path.cwd()), ray.cloudpickle.dumps(task))


def fetch(job: object) -> Any:
    try:
        return pickle.loads(ray.get(job))
    except ray.exceptions.RayError as error:
        cause = getattr(error, "cause", error)
        if isinstance(cause, AnchorbankError):
            raise cause from None
        raise ClusterError(f"a Ray task failed: {_last_line(cause)}") from error


def _run(shared: list[object], folder: str, task: bytes) -> bytes:
    with suppress(OSError):
        os.chdir(folder)  # So that relative paths mean what they do to the caller.
    return pickle.dumps(_function(shared[0])(pickle.loads(task)))


@lru_cache(maxsize=2)
def _function(reference: object) -> Any:
    return pickle.loads(ray.get(reference))


def _last_line(error: BaseException) -> str:
    return str(error).strip().rpartition("\n")[2]
