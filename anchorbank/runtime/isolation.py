"""Runs a native parser in a helper process, so that a crash, hang or blow-up costs one file.

A helper serves call after call. It is a plain subprocess, which a thread, a worker process and a
Ray worker may all start. It is no sandbox: it has the rights of its caller.
"""

import atexit
import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, TypeVar, cast

from anchorbank.errors import ReadError, WorkerError
from anchorbank.runtime.devices import ONE_THREAD

R = TypeVar("R")

IDLE_SECONDS = 20

_READY = b"anchorbank's helper is ready\n"


@dataclass(frozen=True)
class Budget:
    """The time and memory that one call may take."""

    seconds: float
    memory: int
    """Bytes. Only Linux enforces this."""


class _Helper:
    def __init__(self) -> None:
        # -P keeps the working folder, which may hold anyone's files, off the module path.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=sys.prefix,
            env={**os.environ, **ONE_THREAD, "PYTHONPATH": _module_path()},
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        if not any(line.endswith(_READY) for line in self._replies):
            self.close()
            raise WorkerError("the process for its parser could not be started")

    def ask(self, function: Callable[[], R], budget: Budget) -> R | Exception:
        """What `function` returns or raises. Raises if the helper is of no further use."""
        if self._process.poll() is not None:
            self.close()
            raise _LostError("its parser's process has ended")
        started = time.monotonic()
        try:
            _send(self._requests, (function, budget))
            reply: R | Exception = pickle.load(self._replies)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            if time.monotonic() - started >= budget.seconds:
                raise ReadError("its parser ran past the time limit for its size") from error
            raise _LostError("its parser crashed; the file is probably damaged") from error
        except BaseException:
            self.close()
            raise
        if isinstance(reply, MemoryError):
            self.close()
            raise _LostError("its parser ran past the memory limit for its size")
        return reply

    def close(self) -> None:
        self._process.kill()
        with suppress(OSError), self._process:
            pass  # Leaving closes the pipes, and waits for the process.


class _LostError(ReadError):
    """The helper crashed or ran out of memory."""


_idle: deque[_Helper] = deque()


def call(function: Callable[[], R], budget: Budget) -> R:
    """The result of `function`, run in a helper. It, its result and its errors must pickle."""
    try:
        helper = _idle.pop()
        reply = helper.ask(function, budget)
    except (IndexError, _LostError):
        # A used helper may have left while idle, or been harmed by an earlier file.
        helper = _Helper()
        reply = helper.ask(function, budget)
    _idle.append(helper)
    if isinstance(reply, Exception):
        raise reply
    return reply


def allow(budget: Budget) -> None:
    """In a helper, gives the call in progress this budget from now on."""
    _exit_after(budget.seconds)
    if sys.platform == "linux":
        import resource

        most = resource.getrlimit(resource.RLIMIT_DATA)[1]
        memory = budget.memory if most == resource.RLIM_INFINITY else min(budget.memory, most)
        resource.setrlimit(resource.RLIMIT_DATA, (memory, most))


@atexit.register
def dismiss_helpers() -> None:
    while _idle:
        _idle.pop().close()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_idle.clear)


def _module_path() -> str:
    return os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)


def _send(pipe: IO[bytes], message: Any) -> None:
    pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def _exit_after(seconds: float) -> None:
    """Ends this process after `seconds`, even if a parser holds the GIL or the caller is gone."""
    faulthandler.dump_traceback_later(seconds, exit=True)


def _serve() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a parser prints goes nowhere.
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler would wait for the parser.
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    replies.write(_READY)
    replies.flush()
    while True:
        _exit_after(IDLE_SECONDS)
        requests.peek()
        faulthandler.cancel_dump_traceback_later()  # A first request imports its modules.
        _send(replies, _outcome(*pickle.load(requests)))


def _outcome(function: Callable[[], object], budget: Budget) -> object:
    allow(budget)
    try:
        return function()
    except Exception as error:
        return error.with_traceback(None)


if __name__ == "__main__":
    _serve()
