"""Compiles the few loops that NumPy cannot run fast enough."""

import logging
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

import numba
from numba.core import event

P = ParamSpec("P")
R = TypeVar("R")

# Sums may be reordered, so that they vectorise, but NaN and infinity keep their meaning.
_FAST_MATH = {"reassoc", "contract", "arcp", "nsz"}


def kernel(function: Callable[P, R]) -> Callable[P, R]:
    """Compile `function` on first use and cache it on disk. It runs without the GIL."""
    compiled = numba.njit(
        cache=True, nogil=True, fastmath=_FAST_MATH, error_model="numpy", no_cfunc_wrapper=True
    )
    return cast(Callable[P, R], compiled(function))


class _FirstRunNotice(event.Listener):  # type: ignore[misc]
    """Explains the pause when the geometry, which takes longest, is first compiled."""

    def on_start(self, started: Any) -> None:
        if started.data["dispatcher"].py_func.__name__ == "_farthest_point_cells":
            logging.getLogger("anchorbank").info("compiling for this machine; this happens once")

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _FirstRunNotice())
