"""This machine's worker processes.

They are loky's, because the standard library's would run the user's script again in each.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager
from multiprocessing import resource_tracker
from pathlib import Path
from typing import Any

import cloudpickle
import loky

from anchorbank.errors import WorkerError
from anchorbank.runtime.devices import ONE_THREAD, core_count
from anchorbank.runtime.tasks import run_pickled, started_early

LARGEST_FUNCTION = 2**20
"""Bytes, pickled. It is sent with every task; a larger one holds a network that uses all cores."""
IDLE_SECONDS = 5


def pack(function: Callable[[Any], object]) -> bytes | None:
    """`function`, pickled for `run`; or None if it has to stay in this process."""
    if multiprocessing.current_process().daemon:  # Such a process may have no children.
        return None
    try:
        packed: bytes = cloudpickle.dumps(function)
        _pool()
    except (pickle.PicklingError, TypeError, OSError):  # It holds a lock, or there is no /dev/shm.
        return None
    return packed if len(packed) <= LARGEST_FUNCTION else None


def run(packed: bytes, tasks: Iterable[object]) -> Iterator[Any]:
    """The result of the `packed` function for each task, in order, from worker processes."""
    pool = _pool()

    def start(task: object) -> tuple[object, Future[Any]]:
        with _interrupts_held():
            return task, pool.submit(run_pickled, packed, str(Path.cwd()), task)

    try:
        for task, future in started_early(map(start, tasks), core_count()):
            cannot_travel = isinstance(future.exception(), pickle.PicklingError)
            yield pickle.loads(packed)(task) if cannot_travel else future.result()
    except BrokenExecutor as error:
        raise WorkerError("a worker process was killed, perhaps for lack of memory") from error


def _pool() -> Any:
    return loky.get_reusable_executor(
        timeout=IDLE_SECONDS, initializer=_begin_work, initargs=(os.getpid(),), env=ONE_THREAD
    )


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Blocks Ctrl-C. A worker started meanwhile inherits that, and so survives one as it loads."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # Starting it would let interrupts through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _begin_work(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The caller decides what Ctrl-C means.
    if sys.platform != "win32":  # There a process keeps the id of its dead parent.
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """Exits once `parent` is gone. A worker could otherwise wait for ever to hand it a result."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
