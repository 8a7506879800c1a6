"""Brings any cloud down to a few thousand distinct points in a standard order."""

from dataclasses import dataclass
from math import ceil, log

import numpy as np
from numpy.typing import ArrayLike

from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Integers, Points, as_points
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
    strays: float
    """The share of distinct points dropped for being remote."""


def condense(array: ArrayLike, count: int = WORKING_POINTS) -> Condensed:
    """At most `count` float32 points near the origin, chosen whatever their pose and order."""
    points, _ = _sample_distinct(as_points(array))
    if len(points) < FEWEST_POINTS:
        raise ShapeError(_why_too_few(len(points)))
    total, radii = len(points), _radii(points)
    # Left in, even one remote point would change which of the others are chosen.
    while len(points) > count and (limit := _gap(radii)):
        points = points[radii <= limit]
        radii = _radii(points)
    outwards = np.argsort(radii)
    if len(points) > count:
        outwards = outwards[np.arange(count) * len(points) // count]
    chosen, origin, scale = _normalised(points, outwards)
    if scale < 1 / _LARGEST:
        raise ShapeError("the points are too close together to compute with")
    return Condensed(chosen, origin, scale, 1 - len(points) / total)


def _gap(radii: Floats) -> float | None:
    """The radius beyond which a wide gap leaves only the outermost few points, if there is one."""
    outer = np.sort(np.partition(radii, -1 - len(radii) // 50)[-1 - len(radii) // 50 :])
    beyond = np.arange(len(outer) - 1, 0, -1) / len(radii)
    wide = np.flatnonzero(outer[1:] > outer[:-1] * (1.3 + 30 * beyond))
    return float(outer[wide[0]]) if len(wide) else None


def distinct_count(points: Points) -> int:
    """How many distinct finite points there are; beyond `MOST_SORTED`, to within about 1 %."""
    found, share = _sample_distinct(points)
    estimate = round(len(found) / share)
    return len(points) if share < 1 and estimate > 0.98 * len(points) else estimate


def _sample_distinct(points: Points) -> tuple[Points, float]:
    """The finite points, each once, or beyond `MOST_SORTED` a sample; and the share sampled."""
    # In coarse steps, so that a few more points rarely change the sample.
    excess = len(points) / MOST_SORTED
    share = 1.0 if excess <= 1 else 0.25 ** ceil(log(1.05 * excess, 4))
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
            finite &= bool(abs(value) < _LARGEST)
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
def _radii(points: Points) -> Floats:
    radii = np.zeros(len(points))
    for axis in range(3):
        centre = 0.0
        for row in range(len(points)):
            centre += points[row, axis]
        centre /= len(points)
        for row in range(len(points)):
            radii[row] += (points[row, axis] - centre) ** 2
    for row in range(len(points)):
        radii[row] = np.sqrt(radii[row])
    return radii


@kernel
def _normalised(points: Points, outwards: Integers) -> tuple[Points, Floats, float]:
    """The rows `outwards` about the first of them, in units of the middle one's distance.

    One remote point drags the centroid and the mean radius away, and precision would go with them.
    """
    origin, scale = points[outwards[0]].copy(), 0.0
    for axis in range(3):
        scale += (points[outwards[len(outwards) // 2], axis] - origin[axis]) ** 2
    scale = np.sqrt(scale)
    chosen = np.empty((len(outwards), 3), np.float32)
    for place in range(len(outwards)):
        for axis in range(3):
            # Clamped so that a wild value's square still fits in float32.
            offset = (points[outwards[place], axis] - origin[axis]) / scale
            chosen[place, axis] = min(max(offset, -1e15), 1e15)
    return chosen, origin, scale
