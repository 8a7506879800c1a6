"""Brings any cloud down to a few thousand distinct points in a standard order."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Points, as_points
from anchorbank.geometry.compiled import kernel

WORKING_POINTS = 2048
FEWEST_POINTS = 4
MOST_SORTED = 2**18
"""Larger clouds are first sampled by a hash of their coordinates, which a change of pose alters."""

_LARGEST = 1e18
"""A coordinate beyond this is some scanner's way to write infinity."""
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Condensed:
    """`points * scale + origin` are points of the input."""

    points: Points
    origin: Floats
    scale: float


def condense(array: ArrayLike, count: int = WORKING_POINTS) -> Condensed:
    """At most `count` float32 points near the origin, chosen whatever their pose and order."""
    points = distinct(array)
    if len(points) < FEWEST_POINTS:
        raise ShapeError(_why_too_few(len(points)))
    outwards = np.argsort(_squared_radii(points))
    if len(points) > count:
        outwards = outwards[np.arange(count) * len(points) // count]
    # One remote point drags the centroid away, so precision is kept around the point nearest it.
    origin = points[outwards[0]].copy()
    offsets = points.take(outwards, axis=0) - origin
    squares = np.einsum("ij,ij->i", offsets, offsets)
    scale = float(np.sqrt(np.partition(squares, len(squares) // 2)[len(squares) // 2]))
    if scale < 1 / _LARGEST:
        raise ShapeError("the points are too close together to compute with")
    # Clamped so that a wild value's square still fits in float32.
    return Condensed((offsets / scale).clip(-1e15, 1e15).astype(np.float32), origin, scale)


def distinct(array: ArrayLike) -> Points:
    """The finite points, each once, in float64; beyond `MOST_SORTED`, a sample of them."""
    return _sample_distinct(as_points(array))[0]


def distinct_count(points: Points) -> int:
    """How many distinct finite points there are; beyond `MOST_SORTED`, to within about 1 %."""
    found, share = _sample_distinct(points)
    estimate = round(len(found) / share)
    return len(points) if share < 1 and estimate > 0.98 * len(points) else estimate


def _sample_distinct(points: Points) -> tuple[Points, float]:
    share = 1.0 if len(points) <= MOST_SORTED else MOST_SORTED / len(points) / 2
    found = _distinct(points, share)
    if len(found) < MOST_SORTED // 16 and share < 1:  # Mostly repeats or missing depth.
        share = min(1.0, share * MOST_SORTED / 4 / (len(found) + 1))
        found = _distinct(points, share)
    return found, share


def _why_too_few(count: int) -> str:
    if count == 0:
        return "there are no finite points"
    if count == 1:
        return "there is only one distinct point, which is too few to be a shape"
    return f"{count} distinct points are too few to be a shape; {FEWEST_POINTS} are needed"


@kernel
def _distinct(points: Points, share: float) -> Points:
    """The distinct finite points whose hash lies in the lowest `share` of its range."""
    capacity = min(len(points), MOST_SORTED)
    size = 64
    while size < 4 * capacity:
        size *= 2
    seen = np.zeros(size, np.uint64)
    found = np.empty((capacity, 3))
    count, highest = 0, np.uint64(share * 2**32)
    for row in range(len(points)):
        code, finite = _MIXER, True
        for axis in range(3):
            value = np.float64(points[row, axis])
            finite &= abs(value) < _LARGEST
            code = (code ^ np.float64(value).view(np.uint64)) * _MIXER
            code ^= code >> np.uint64(29)
        code = code * _MIXER | np.uint64(1)
        if not finite or code >> np.uint64(32) >= highest or count == capacity:
            continue
        slot = np.int64(code >> np.uint64(8)) & (size - 1)
        while seen[slot] != 0 and seen[slot] != code:
            slot = (slot + 1) & (size - 1)
        if seen[slot] == 0:
            seen[slot] = code
            for axis in range(3):
                found[count, axis] = points[row, axis]
            count += 1
    return found[:count]


@kernel
def _squared_radii(points: Points) -> Floats:
    radii = np.zeros(len(points))
    for axis in range(3):
        centre = 0.0
        for row in range(len(points)):
            centre += points[row, axis]
        centre /= len(points)
        for row in range(len(points)):
            radii[row] += (points[row, axis] - centre) ** 2
    return radii
