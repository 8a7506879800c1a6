"""The most that a file may hold. Readers check what a header claims before they allocate."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from anchorbank.errors import ReadError

MAX_FILE_BYTES = 16 * 2**30
MAX_POINTS = 100_000_000
"""Also the most faces of a mesh, and the most shapes of a data set."""
MAX_PARTS = 1_000_000
"""The placed parts of an assembly."""
MAX_EXPANSION = 300
"""How many times its own size a compressed file may unpack to, once past `_ALWAYS_UNPACKED`."""
_ALWAYS_UNPACKED = 64 * 2**20
PARSER_SECONDS, PARSER_SECONDS_A_MB = 30, 20
"""A native parser's time for any file, and what each megabyte adds."""
PARSER_MEMORY, PARSER_EXPANSION = 2 * 2**30, 100
"""A native parser's bytes for any file, and what each byte adds."""

_share: ContextVar[int | None] = ContextVar("share", default=None)


def check_count(count: int, things: str = "points", limit: int = MAX_POINTS) -> int:
    if count < 0:
        raise ReadError(f"claims a negative number of {things}")
    if count > limit:
        raise ReadError(f"{count:,} {things} is over the limit of {limit:,}")
    return count


def check_bytes(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ReadError(f"{size / 2**30:,.1f} GB is over the limit of {MAX_FILE_BYTES >> 30} GB")


def allowance(packed: int) -> int:
    """How many bytes a file of `packed` bytes may unpack to."""
    return max(_ALWAYS_UNPACKED, MAX_EXPANSION * packed)


@contextmanager
def sharing(allowed: int) -> Iterator[None]:
    """A file that was itself unpacked may grow only to what its packing allows."""
    token = _share.set(allowed)
    try:
        yield
    finally:
        _share.reset(token)


def own_allowance(packed: int) -> int:
    """The `allowance` of the file that is being read."""
    return min(allowance(packed), _share.get() or allowance(packed))


def check_expansion(unpacked: int, packed: int) -> None:
    check_unpacked(unpacked, own_allowance(packed))


def check_unpacked(unpacked: int, allowed: int, *, at_least: bool = False) -> None:
    if unpacked > allowed:
        raise ReadError(
            f"would unpack to {unpacked >> 20:,} MB{' or more' * at_least}, "
            f"over the limit of {MAX_EXPANSION} times its own size"
        )


def check_complete(found: int, claimed: int, things: str = "points") -> None:
    if found < claimed:
        raise ReadError(f"file ends after {max(found, 0)} of {claimed} {things}")
