"""Loops that NumPy cannot express, and that small files should not wait to have compiled."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

from numba.extending import register_jitable

from anchorbank.runtime.compiled import kernel

P = ParamSpec("P")
R = TypeVar("R")

_PATIENCE = 0.3
"""Seconds. Compiling takes several times as long."""


class HotLoop(Generic[P, R]):
    """Runs as Python, until this process has had enough work for it to be worth compiling."""

    def __init__(self, function: Callable[P, R]) -> None:
        self._plain, self._compiled = function, kernel(function)
        self._seconds = 0.0

    def for_work(self, seconds: float) -> Callable[P, R]:
        """The version to call, for work that would take Python about so long."""
        self._seconds += seconds
        return self._plain if self._seconds < _PATIENCE else self._compiled


def called_by_hot_loop(function: Callable[P, R]) -> Callable[P, R]:
    """Python when its caller is, and compiled with it."""
    register_jitable(function)
    return function
