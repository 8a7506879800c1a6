"""How long-running calls report progress without printing."""

from collections.abc import Callable

Progress = Callable[[int, int | None], None]
"""Called with the number of shapes done, and the total if it is known."""


def silent(done: int, total: int | None) -> None:
    """The default `Progress`."""
