"""The limits on what a file may hold, and the checks that apply them before it is read."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import IO, Any, TypeVar
from xml.parsers import expat

import numpy as np
from numpy.typing import NDArray

from anchorbank.errors import ReadError

T = TypeVar("T")


MAX_FILE_BYTES = 16 * 2**30
MAX_POINTS = 100_000_000
"""Also the most faces of a mesh, and the most shapes of a data set."""
MAX_PARTS = 1_000_000
"""The most placed parts of a model."""
MAX_EXPANSION = 300
"""How many times its own size a compressed file may unpack to, once past `_ALWAYS_UNPACKED`."""
_ALWAYS_UNPACKED = 64 * 2**20
PARSER_SECONDS, PARSER_SECONDS_A_MB = 30, 20
"""A native parser's time for any file, and what each megabyte adds."""
PARSER_MEMORY, PARSER_EXPANSION = 2 * 2**30, 100
"""A native parser's bytes for any file, and what each byte adds."""
PARSER_COPIES = 50_000
"""The parts that OpenUSD or OpenCASCADE may place for any file. Each takes 0.1 ms and 7 kB."""
MAX_TEXTURE_BYTES, MAX_TEXTURE_PIXELS = 64 * 2**20, 8192**2
MAX_TEXTURES, MAX_DECODED_PIXELS = 256, 8 * MAX_TEXTURE_PIXELS
"""For all of a model's textures together."""
MAX_MTL_FILES, MAX_MTL_BYTES = 16, 4 * 2**20
_ROW_BYTES = 12

_share: ContextVar[int | None] = ContextVar("share", default=None)
_most_points = ContextVar("most_points", default=MAX_POINTS)


def check_count(count: int, things: str = "points", limit: int | None = None) -> int:
    """The `count` that a file claims, if it is within `limit`, by default `most_points()`."""
    limit = most_points() if limit is None else limit
    if count < 0:
        raise ReadError(f"claims a negative number of {things}")
    if count > limit:
        raise ReadError(f"{count:,} {things} is over the limit of {limit:,}")
    return count


def most_points() -> int:
    return _most_points.get()


def at_most(points: int) -> AbstractContextManager[None]:
    """A context that lowers the limit on a file's points, vertices or faces."""
    return _setting(_most_points, points)


def check_bytes(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ReadError(f"{size / 2**30:,.1f} GB is over the limit of {MAX_FILE_BYTES >> 30} GB")


def allowance(packed: int) -> int:
    """How many bytes a file of `packed` bytes may unpack to."""
    return max(_ALWAYS_UNPACKED, MAX_EXPANSION * packed)


def sharing(allowed: int) -> AbstractContextManager[None]:
    """A context in which an unpacked file may grow only to its packing's `allowed` bytes."""
    return _setting(_share, allowed)


def current_allowance(packed: int) -> int:
    """The `allowance` of a file of `packed` bytes, or less within a `sharing` context."""
    return min(allowance(packed), _share.get() or allowance(packed))


def check_expansion(unpacked: int, packed: int) -> None:
    """Refuse a file of `packed` bytes that would unpack to too many."""
    check_unpacked(unpacked, current_allowance(packed))


def check_unpacked(unpacked: int, allowed: int, *, at_least: bool = False) -> None:
    if unpacked > allowed:
        raise ReadError(
            f"would unpack to {unpacked >> 20:,} MB{' or more' * at_least}, "
            f"over the limit of {MAX_EXPANSION} times its own size"
        )


def check_placed_rows(placed: int, stored: int) -> None:
    """Refuse a model whose `stored` vertices and faces come to too many once they are `placed`."""
    check_unpacked(_ROW_BYTES * placed, allowance(_ROW_BYTES * stored))


def check_parser_copies(placed: int, stored: int) -> None:
    """Refuse a model whose `stored` parts a native parser would copy too often, one by one."""
    check_count(placed, "placed parts", min(max(PARSER_COPIES, 100 * stored), MAX_PARTS))


def check_complete(found: int, claimed: int, things: str = "points") -> None:
    """Refuse a file that holds fewer `things` than it claims."""
    if found < claimed:
        raise ReadError(f"file ends after {max(found, 0)} of {claimed} {things}")


@contextmanager
def _setting(variable: ContextVar[T], value: T) -> Iterator[None]:
    token = variable.set(value)
    try:
        yield
    finally:
        variable.reset(token)


def read_records(
    content: bytes, start: int, row: np.dtype[Any], count: int, things: str
) -> NDArray[Any]:
    """A view of the `count` records that follow `start`, which must all be there."""
    check_complete((len(content) - start) // row.itemsize, count, things)
    return np.frombuffer(content, row, count, start)


def parse_xml(
    file: IO[bytes],
    on_element: Callable[[str, dict[str, str]], object],
    on_text: Callable[[str], None] | None = None,
    on_end: Callable[[str], object] | None = None,
) -> None:
    """Stream XML to these handlers, with names as written. A DOCTYPE is refused."""

    def refuse(*_: object) -> None:
        raise ReadError("its XML has a DOCTYPE, which could name other files")

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler = on_element
    parser.EndElementHandler = on_end
    parser.buffer_text = True
    parser.CharacterDataHandler = on_text
    while block := file.read(2**22):
        parser.Parse(block)
    parser.Parse(b"", True)
