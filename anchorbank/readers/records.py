"""Rows of fixed size in binary files."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import ROWS_IN_CACHE, Points
from anchorbank.readers.limits import check_complete


def read_records(
    content: bytes, start: int, row: np.dtype[Any], count: int, things: str
) -> NDArray[Any]:
    """A view of `count` rows, which must all be there."""
    check_complete((len(content) - start) // row.itemsize, count, things)
    return np.frombuffer(content, row, count, start)


def find_axes(names: Sequence[str]) -> list[int]:
    """Where x, y and z stand among a file's fields."""
    lowered = [name.lower() for name in names]
    if not {"x", "y", "z"} <= set(lowered):
        raise ReadError(f"has no fields x, y and z, only: {' '.join(names)[:100]}")
    return [lowered.index(axis) for axis in "xyz"]


def join_axes(axes: Sequence[NDArray[Any]]) -> Points:
    """Three (N,) columns of any number type as (N, 3) floats, losing no precision."""
    points = np.empty((len(axes[0]), 3), np.result_type(np.float32, *axes))
    for start in range(0, len(points), ROWS_IN_CACHE):
        rows = slice(start, start + ROWS_IN_CACHE)
        for column, axis in zip(points[rows].T, axes, strict=True):
            column[:] = axis[rows]
    return points
