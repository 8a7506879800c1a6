"""The most that a file may hold. Readers check what a header claims before they allocate."""

from anchorbank.errors import ReadError

MAX_FILE_BYTES = 16 * 2**30
MAX_POINTS = 100_000_000
"""Also the most faces of a mesh, and the most shapes of a data set."""
MAX_PARTS = 1_000_000
"""The placed parts of an assembly."""
MAX_EXPANSION = 300
"""How many times its own size a compressed file may unpack to, once past `_ALWAYS_UNPACKED`."""
_ALWAYS_UNPACKED = 64 * 2**20


def check_count(count: int, things: str = "points", limit: int = MAX_POINTS) -> int:
    if count < 0:
        raise ReadError(f"claims a negative number of {things}")
    if count > limit:
        raise ReadError(f"{count:,} {things} is over the limit of {limit:,}")
    return count


def check_bytes(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ReadError(f"{size / 2**30:,.1f} GB is over the limit of {MAX_FILE_BYTES >> 30} GB")


def check_expansion(unpacked: int, packed: int) -> None:
    if unpacked > max(_ALWAYS_UNPACKED, MAX_EXPANSION * packed):
        raise ReadError(
            f"would unpack to {unpacked >> 20:,} MB, "
            f"over the limit of {MAX_EXPANSION} times its own size"
        )


def check_complete(found: int, claimed: int, things: str = "points") -> None:
    if found < claimed:
        raise ReadError(f"file ends after {max(found, 0)} of {claimed} {things}")
