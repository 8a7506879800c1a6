"""Farthest-point sampling."""

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.runtime.compiled import kernel

MOST_POINTS = 2**11
INDEX_BITS = np.int32(MOST_POINTS - 1)
"""Positive floats sort as their bits do, so the lowest bits of a distance can carry an index, and a
plain integer minimum, which vectorises, finds both at once."""


def farthest_points(
    points: Points, count: int, start: int
) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """(count,) rows, each the farthest from those before it, and (N,) which is nearest each point.

    It takes at most `MOST_POINTS`, and tells distances apart to one part in 8,000.
    """
    if len(points) > MOST_POINTS:
        raise ValueError(f"{len(points):,} points must be thinned to {MOST_POINTS:,} first")
    chosen, nearest = np.empty(count, np.int32), np.full(len(points), 2**31 - 1, np.int32)
    x, y, z = np.array(points.T, np.float32, order="C")
    _choose(x, y, z, start, chosen, nearest)
    return chosen, nearest & INDEX_BITS


@kernel
def _choose(
    x: Floats, y: Floats, z: Floats, start: int, chosen: NDArray[np.int32], gaps: NDArray[np.int32]
) -> None:
    farthest = np.int32(start)
    for place in range(len(chosen)):
        last = chosen[place] = farthest & INDEX_BITS
        from_x, from_y, from_z = x[last], y[last], z[last]
        farthest = np.int32(0)
        for row in range(len(gaps)):
            dx, dy, dz = x[row] - from_x, y[row] - from_y, z[row] - from_z
            bits = np.float32(dx * dx + dy * dy + dz * dz).view(np.int32)
            closest = min(gaps[row], np.int32(bits & ~INDEX_BITS | place))
            gaps[row] = closest
            farthest = max(farthest, np.int32(closest & ~INDEX_BITS | row))
