"""Compiles the few loops that NumPy cannot run fast enough.

A first run waits for the compiler. So a kernel calls no other kernel and fills arrays that it is
given: calls and allocations take numba as long to compile as the loops do.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar, cast

import numba
from numba.core import caching, event
from numba.core.runtime import rtsys

P = ParamSpec("P")
R = TypeVar("R")

# Sums may be reordered, so that they vectorise, but NaN and infinity keep their meaning.
_FAST_MATH = {"reassoc", "contract", "arcp", "nsz"}


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile `function` on first use and cache it on disk if possible. It releases the GIL."""
    compiled = numba.njit(
        function, nogil=True, fastmath=_FAST_MATH, error_model="numpy", no_cfunc_wrapper=True
    )
    with suppress(RuntimeError):  # numba found no folder that it can write to.
        compiled._cache = _OptionalCache(function)
    return cast(Callable[P, R], compiled)


class _OptionalCache(caching.FunctionCache):  # type: ignore[misc]
    """What `cache=True` installs, except that a damaged file or a full disk costs only time.

    This uses numba's private API, which is why `pyproject.toml` caps its version.
    """

    def load_overload(self, signature: Any, context: Any) -> Any:
        # numba's own method first imports its whole compiler and SciPy, which makes a single query
        # a third slower. Compiled code needs only the runtime.
        rtsys.initialize(context)
        with suppress(Exception):  # A damaged pickle can raise anything.
            return self._load_overload(signature, context)
        return None

    def save_overload(self, signature: Any, code: Any) -> None:
        for _ in range(2):
            with suppress(Exception):
                super().save_overload(signature, code)
                return
            # The index is damaged; or it was saved and the code was not, so that it may point to
            # an earlier release's code. An empty one mends both.
            with suppress(OSError):
                self.flush()


class _FirstRunNotice(event.Listener):  # type: ignore[misc]
    """Explains the pause, once, when a kernel is not in the cache."""

    said = False

    def on_start(self, started: Any) -> None:
        dispatcher = started.data["dispatcher"]
        if not self.said and dispatcher.py_func.__module__.startswith("anchorbank."):
            self.said = True
            logging.getLogger("anchorbank").info(
                "compiling for this machine; %s",
                "this happens once"
                if dispatcher.stats.cache_path
                else "to do it only once, set NUMBA_CACHE_DIR to a writable folder",
            )

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _FirstRunNotice())
