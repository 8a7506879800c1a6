"""The arrays of an `.npz` file as columns, unpacked a block at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from anchorbank.io.npy import member_names, open_member


def column_names(path: Path) -> list[str]:
    return member_names(path)


def length(path: Path, column: str) -> int:
    with open_member(path, column) as array:
        return array.shape[0] if array.shape else 0


def rows(path: Path, column: str) -> Iterator[Any]:
    with open_member(path, column) as array:
        yield from array.rows()
