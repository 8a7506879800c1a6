"""Array types, and the checks every cloud passes first."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from xxhash import xxh3_128

from anchorbank.errors import ShapeError

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]
Points = Floats
"""(N, 3) coordinates."""

ROWS_IN_CACHE = 2**14
"""Large clouds are worked through in blocks of this many points."""


def as_points(array: ArrayLike) -> Points:
    """`array` as contiguous float32 or float64 points, losing no precision."""
    try:
        points = np.asarray(array)
    except ValueError as error:
        raise ShapeError("expected an (N, 3) array of points, got ragged rows") from error
    if points.dtype.kind not in "fiu":
        raise ShapeError(f"expected an (N, 3) array of numbers, got {points.dtype}")
    if points.size == 0:
        raise ShapeError("there are no points")
    if points.ndim != 2 or points.shape[1] != 3:
        raise ShapeError(f"expected an (N, 3) array of points, got shape {points.shape}")
    narrow = points.itemsize <= (4 if points.dtype.kind == "f" else 2)
    return np.ascontiguousarray(points, np.float32 if narrow else np.float64)


def radius_of(centred: Points) -> float:
    """How far the points reach from the origin."""
    x, y, z = np.square(centred).T
    return float(np.sqrt((x + y + z).max()))


def connected(starts: Integers, ends: Integers, count: int) -> Integers:
    """(count,) each node's connected component, in the graph with edges from `starts` to `ends`."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    graph = coo_array((np.ones(len(starts), bool), (starts, ends)), shape=(count, count))
    return np.asarray(connected_components(graph, directed=False)[1], np.int64)


def digest(points: Points) -> str:
    """Identifies a cloud by its content, whatever file or float type it came in."""
    content = xxh3_128()
    for start in range(0, len(points), ROWS_IN_CACHE):
        block = np.ascontiguousarray(points[start : start + ROWS_IN_CACHE])
        with np.errstate(over="ignore"):
            narrow = block.astype(np.float32, copy=False)
        content.update((narrow if narrow is block or (narrow == block).all() else block).data)
    return content.hexdigest()
