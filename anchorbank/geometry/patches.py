"""Covers a cloud with evenly spaced patches: the one neighbour pass that later steps share."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.covariances import UNPACK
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
        raise ValueError(f"{len(points):,} points must be downsampled to {MOST_POINTS:,} first")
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


PATCHES = 256

_FAR = np.int32(2**31 - 1)


class Patches(NamedTuple):
    """P patches in farthest-point order, so that any first few also cover the cloud evenly."""

    means: Floats
    """(3, P)"""
    spreads: Floats
    """(6, P) covariances, packed as `covariances` describes."""
    counts: Floats
    """(P,) points in each."""
    members: NDArray[np.int32]
    """(N,) each point's patch."""
    spacing: float
    """The typical distance from a patch to its third-nearest."""
    centroid: Floats
    """(3,) of the patches, each counted once."""
    covariance: Floats
    """(3, 3) likewise."""


def cover(points: Points) -> Patches:
    """Up to `PATCHES` patches over a downsampled cloud's points, seeded from the outermost."""
    count = min(PATCHES, len(points))
    _, members = farthest_points(points, count, start=len(points) - 1)
    moments = np.zeros((10, count), np.float32)
    counts, means, spreads = moments[0], moments[1:4], moments[4:]
    _add_moments(points, members, counts, means, spreads)
    spacing = _measure_spacing(means, counts, np.empty(count, np.int32))
    whole = moments[1:].sum(axis=1) / count
    centroid = whole[:3]
    offsets = means - centroid[:, None]
    covariance = offsets @ offsets.T / count + whole[3:][UNPACK]
    return Patches(means, spreads, counts, members, spacing, centroid, covariance)


def neighbourhoods(means: Floats, spreads: Floats, count: int, radius: float) -> Floats:
    """(10, count) mass, mean offset and covariance within `radius` of the first few patches."""
    moments = np.empty((10, count), np.float32)
    _fill_neighbourhoods(means, spreads, np.float32(1 / radius**2), moments)
    return moments


@kernel
def _add_moments(
    points: Points, members: NDArray[np.int32], counts: Floats, means: Floats, spreads: Floats
) -> None:
    for row in range(len(points)):
        counts[members[row]] += 1
        for axis in range(3):
            means[axis, members[row]] += points[row, axis]
    for patch in range(len(counts)):
        counts[patch] += counts[patch] == 0
        for axis in range(3):
            means[axis, patch] /= counts[patch]
    for row in range(len(points)):
        patch = members[row]
        share = 1 / counts[patch]
        for axis in range(3):
            after = (axis + 1) % 3
            offset = points[row, axis] - means[axis, patch]
            spreads[axis, patch] += share * offset * offset
            spreads[3 + axis, patch] += share * offset * (points[row, after] - means[after, patch])


@kernel
def _measure_spacing(means: Floats, counts: Floats, gaps: NDArray[np.int32]) -> float:
    """A geometric mean over points, so that outliers, each a patch, barely move it."""
    logs = total = 0.0
    for patch in range(0, len(counts), 1 + len(counts) // 64):
        x, y, z = means[0, patch], means[1, patch], means[2, patch]
        for other in range(len(counts)):
            dx, dy, dz = means[0, other] - x, means[1, other] - y, means[2, other] - z
            bits = np.float32(dx * dx + dy * dy + dz * dz).view(np.int32)
            gaps[other] = bits & ~INDEX_BITS | other  # Equal distances stay distinct.
        nearest = gaps[patch]
        for _ in range(3):
            passed, nearest = nearest, _FAR
            for other in range(len(counts)):
                nearest = min(nearest, gaps[other] if gaps[other] > passed else _FAR)
            nearest = passed if nearest == _FAR else nearest  # Rounding has merged the others.
        logs += counts[patch] * np.log(np.int32(nearest & ~INDEX_BITS).view(np.float32) + 1e-20)
        total += counts[patch]
    return float(np.exp(logs / total / 2))


@kernel
def _fill_neighbourhoods(
    means: Floats, spreads: Floats, inverse: np.float32, moments: Floats
) -> None:
    zero = np.float32(0)
    for centre in range(moments.shape[1]):
        mass = x = y = z = xx = yy = zz = xy = yz = zx = zero
        for other in range(means.shape[1]):
            dx = means[0, other] - means[0, centre]
            dy = means[1, other] - means[1, centre]
            dz = means[2, other] - means[2, centre]
            closeness = max(np.float32(1) - (dx * dx + dy * dy + dz * dz) * inverse, zero)
            weight = closeness * closeness
            mass += weight
            x += weight * dx
            y += weight * dy
            z += weight * dz
            xx += weight * (dx * dx + spreads[0, other])
            yy += weight * (dy * dy + spreads[1, other])
            zz += weight * (dz * dz + spreads[2, other])
            xy += weight * (dx * dy + spreads[3, other])
            yz += weight * (dy * dz + spreads[4, other])
            zx += weight * (dz * dx + spreads[5, other])
        x, y, z = x / mass, y / mass, z / mass
        covariance = (xx / mass - x * x, yy / mass - y * y, zz / mass - z * z)
        shear = (xy / mass - x * y, yz / mass - y * z, zx / mass - z * x)
        moments[0, centre] = mass
        for axis in range(3):
            moments[1 + axis, centre] = (x, y, z)[axis]
            moments[4 + axis, centre], moments[7 + axis, centre] = covariance[axis], shear[axis]
