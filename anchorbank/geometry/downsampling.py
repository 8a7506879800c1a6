"""Brings any cloud down to a few thousand distinct points in a standard order."""

from dataclasses import replace
from math import ceil, dist, log

import numpy as np
from numpy.typing import NDArray

from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.runtime.compiled import kernel

WORKING_POINTS = 2048
FEWEST_POINTS = 4
MOST_SORTED = 2**18
"""Larger clouds are first sampled by a hash of their coordinates, which a change of pose alters."""

_LARGEST = 1e18
"""A coordinate beyond this is some scanner's way to write infinity."""
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def downsample(cloud: Cloud, count: int = WORKING_POINTS) -> Cloud:
    """At most `count` float32 points near the origin, chosen whatever their pose and order."""
    rows, _ = _sample_distinct(cloud.points)
    if len(rows) < FEWEST_POINTS:
        raise ShapeError(_why_too_few(len(rows)))
    rows, points, radii = _without_remote(cloud.points, rows, count)
    outwards = radii.argsort()
    if len(rows) > count:
        outwards = outwards[np.arange(count) * len(rows) // count]
    rows = rows.take(outwards)

    # Not the centroid and mean radius: one remote point drags them away, and precision with them.
    origin = points[outwards[0]]
    scale = dist(origin.tolist(), points[outwards[len(rows) // 2]].tolist())
    if scale < 1 / _LARGEST:
        raise ShapeError("the points are too close together to compute with")
    local = np.empty((len(rows), 3), np.float32)
    _normalise(points, outwards, origin, scale, local)
    return replace(
        cloud,
        points=local,
        rows=rows if cloud.rows is None else cloud.rows.take(rows),
        origin=cloud.origin + cloud.scale * origin,
        scale=cloud.scale * scale,
        mesh=None,
        appearance=cloud.appearance_of(rows),
    )


def without_infinite(cloud: Cloud) -> Cloud:
    """The cloud without the points that `downsample` takes for infinite."""
    if max(cloud.points.max(), -cloud.points.min()) < _LARGEST:
        return cloud
    if not (finite := (abs(cloud.points) < _LARGEST).all(axis=1)).any():
        raise ShapeError(_why_too_few(0))
    return cloud[np.asarray(finite)]


def distinct_count(points: Points) -> int:
    """How many distinct finite points there are; beyond `MOST_SORTED`, to within about 1 %."""
    rows, share = _sample_distinct(points)
    estimate = round(len(rows) / share)
    return len(points) if share < 1 and estimate > 0.98 * len(points) else estimate


def remote_share(points: Points) -> float:
    """The share of distinct points that `downsample` leaves out for lying far from the rest."""
    rows, _ = _sample_distinct(points)
    return 1 - len(_without_remote(points, rows, WORKING_POINTS)[0]) / len(rows)


def _without_remote(points: Points, rows: Integers, count: int) -> tuple[Integers, Points, Floats]:
    """The `rows` that are left, their float64 points, and their distances from the centroid."""
    while True:
        left, radii = points.take(rows, axis=0).astype(np.float64, copy=False), np.empty(len(rows))
        _measure_radii(left, radii)
        # Left in, even one remote point would change which of the others are chosen.
        if len(rows) <= count or not (limit := _gap(radii)):
            return rows, left, radii
        rows = rows[radii <= limit]


def _gap(radii: Floats) -> float | None:
    """The radius beyond which a wide gap leaves only the outermost few points, if there is one."""
    outer = np.sort(np.partition(radii, -1 - len(radii) // 50)[-1 - len(radii) // 50 :])
    beyond = np.arange(len(outer) - 1, 0, -1) / len(radii)
    wide = np.flatnonzero(outer[1:] > outer[:-1] * (1.3 + 30 * beyond))
    return float(outer[wide[0]]) if len(wide) else None


def _sample_distinct(points: Points) -> tuple[Integers, float]:
    """A row for each distinct finite point, or beyond `MOST_SORTED` for a share of them."""
    if len(points) <= MOST_SORTED:
        return _distinct_rows(
            np.require(points, np.float64, ["C", "W"]), 1.0
        ), 1.0  # Compiled once.
    # In coarse steps, so that a few more points rarely change the sample.
    share = 0.25 ** ceil(log(1.05 * len(points) / MOST_SORTED, 4))
    rows = _distinct_rows(points, share)
    if len(rows) < MOST_SORTED // 16:  # Mostly repeats or missing depth.
        share = min(1.0, share * MOST_SORTED / 4 / (len(rows) + 1))
        rows = _distinct_rows(points, share)
    return rows, share


def _distinct_rows(points: Points, share: float) -> Integers:
    rows = np.empty(min(len(points), MOST_SORTED), np.int64)
    table = np.zeros(4 << (len(rows) - 1).bit_length(), np.uint64)
    return rows[: _hash_rows(points, np.uint64(share * 2**32), table, rows)]


@kernel
def _hash_rows(
    points: Points, highest: np.uint64, table: NDArray[np.uint64], rows: Integers
) -> int:
    """Fills `rows` with the first of each finite point whose hash is under `highest`."""
    count, last = 0, len(table) - 1
    for row in range(len(points)):
        code, finite = _MIXER, True
        for axis in range(3):
            value = np.float64(points[row, axis])
            finite &= bool(abs(value) < _LARGEST)
            code = (code ^ np.float64(value).view(np.uint64)) * _MIXER
            code ^= code >> np.uint64(29)
        code = code * _MIXER | np.uint64(1)
        if not finite or code >> np.uint64(32) >= highest or count == len(rows):
            continue
        slot = np.int64(code >> np.uint64(8)) & last
        while table[slot] != 0 and table[slot] != code:
            slot = (slot + 1) & last
        if table[slot] == 0:
            table[slot], rows[count] = code, row
            count += 1
    return count


@kernel
def _measure_radii(points: Points, radii: Floats) -> None:
    x = y = z = 0.0
    for row in range(len(points)):
        x, y, z = x + points[row, 0], y + points[row, 1], z + points[row, 2]
    x, y, z = x / len(points), y / len(points), z / len(points)
    for row in range(len(points)):
        dx, dy, dz = points[row, 0] - x, points[row, 1] - y, points[row, 2] - z
        radii[row] = np.sqrt(dx * dx + dy * dy + dz * dz)


@kernel
def _normalise(points: Points, rows: Integers, origin: Floats, scale: float, local: Points) -> None:
    for place in range(len(rows)):
        for axis in range(3):
            offset = points[np.uint64(rows[place]), axis] - origin[axis]
            # Clamped so that a wild value's fourth power still fits in float32.
            local[place, axis] = min(max(offset / scale, -1e8), 1e8)


def _why_too_few(count: int) -> str:
    if count == 0:
        return "there are no finite points"
    if count == 1:
        return "there is only one distinct point, which is too few to be a shape"
    return f"{count} distinct points are too few to be a shape; {FEWEST_POINTS} are needed"
