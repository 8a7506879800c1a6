"""How long-running calls report progress without printing."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

Progress = Callable[[int, int | None], None]
"""Called with the number of shapes done, and the total if it is known."""


def silent(done: int, total: int | None) -> None:
    """The default `Progress`."""


def counted(work: Iterable[T], total: int | None, progress: Progress) -> Iterator[T]:
    progress(0, total)
    for done, piece in enumerate(work, start=1):
        progress(done, total)
        yield piece
