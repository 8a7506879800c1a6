"""Farthest-point sampling."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.runtime.compiled import kernel

MOST_POINTS = 2**11
INDEX_BITS = np.int32(MOST_POINTS - 1)
"""Positive floats sort as their bits do, so the lowest bits of a distance can carry an index, and a
plain integer minimum, which vectorises, finds both at once."""


def farthest_points(
    points: Points, count: int, start: int, *, exact: bool = False
) -> tuple[NDArray[Any], NDArray[Any]]:
    """(count,) rows, each the farthest from those before it, and (N,) which is nearest each point.

    It takes at most `MOST_POINTS`. Unless `exact`, it tells distances apart to one part in 8,000.
    """
    if len(points) > MOST_POINTS:
        raise ValueError(f"{len(points):,} points must be thinned to {MOST_POINTS:,} first")
    real, whole, far = ("f8", "i8", 2**63 - 1) if exact else ("f4", "i4", 2**31 - 1)
    chosen, nearest = np.empty(count, whole), np.full(len(points), far, whole)
    _choose(points.T.astype(real, order="C"), start, chosen, nearest)
    return chosen, nearest & INDEX_BITS


@kernel
def _choose(columns: Floats, start: int, chosen: Integers, gaps: Integers) -> None:
    x, y, z, whole = columns[0], columns[1], columns[2], gaps.dtype.type
    farthest = whole(start)
    for place in range(len(chosen)):
        last = chosen[place] = farthest & INDEX_BITS
        from_x, from_y, from_z = x[last], y[last], z[last]
        farthest = whole(0)
        for row in range(len(gaps)):
            dx, dy, dz = x[row] - from_x, y[row] - from_y, z[row] - from_z
            gap = dx * dx + dy * dy + dz * dz
            if isinstance(gap, np.float32):  # Settled when compiling.
                bits = np.float32(gap).view(np.int32)
            else:
                bits = np.float64(gap).view(np.int64)
            closest = min(gaps[row], whole(bits & ~INDEX_BITS | place))
            gaps[row] = closest
            farthest = max(farthest, whole(closest & ~INDEX_BITS | row))
