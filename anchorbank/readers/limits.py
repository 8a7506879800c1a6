"""The most that one shape may hold. Readers check what a header claims before they allocate."""

from anchorbank.errors import ReadError

MAX_FILE_BYTES = 16 * 2**30
MAX_POINTS = 200_000_000
"""Also the most faces of a mesh, and the most shapes of a data set."""


def check_count(count: int, things: str = "points") -> int:
    if count < 0:
        raise ReadError(f"claims a negative number of {things}")
    if count > MAX_POINTS:
        raise ReadError(f"{count:,} {things} is over the limit of {MAX_POINTS:,}")
    return count


def check_bytes(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise ReadError(f"{size / 2**30:,.1f} GB is over the limit of {MAX_FILE_BYTES >> 30} GB")


def check_complete(found: int, claimed: int, things: str = "points") -> None:
    if found < claimed:
        raise ReadError(f"file ends after {max(found, 0)} of {claimed} {things}")
