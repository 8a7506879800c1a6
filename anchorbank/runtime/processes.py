"""This machine's worker processes.

They are loky's, because the standard library's would run the user's script again in each.
"""

import multiprocessing
import pickle
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from pathlib import Path
from typing import Any

import cloudpickle
import loky

from anchorbank.errors import WorkerError
from anchorbank.runtime import parcels

LARGEST_FUNCTION = 2**20
"""Bytes. It travels with every task; what is larger holds a network that uses all cores itself."""
IDLE_SECONDS = 5

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def submitter(function: Callable[[Any], object]) -> Callable[[object], Future[Any]] | None:
    """Starts `function` on a task. None if it has to stay in this process."""
    if multiprocessing.current_process().daemon:  # Such a process may have no children.
        return None
    try:
        packed = cloudpickle.dumps(function)
        pool = loky.get_reusable_executor(
            timeout=IDLE_SECONDS, initializer=_leave_interrupts_to_caller, env=_ONE_THREAD
        )
    except (pickle.PicklingError, TypeError, OSError):  # It holds a lock, or there is no /dev/shm.
        return None
    if len(packed) > LARGEST_FUNCTION:
        return None
    return lambda task: pool.submit(parcels.run, packed, str(Path.cwd()), task)


def fetch(future: Future[Any]) -> Any:
    try:
        return future.result()
    except BrokenExecutor as error:
        raise WorkerError("a worker process was killed, perhaps for lack of memory") from error


def _leave_interrupts_to_caller() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
