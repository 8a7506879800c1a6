"""Covers a cloud with evenly spaced patches: the one neighbour pass that later steps share.

Counting patches, not points, makes every later step blind to how densely a surface was sampled.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.compiled import kernel

PATCHES = 256

# Positive floats sort as their bits do, so the lowest bits of a distance can carry an index, and
# a plain integer minimum, which vectorises, finds both at once.
_INDEX_BITS = np.int32(2**11 - 1)


class Patches(NamedTuple):
    """P patches in farthest-point order, so that any first few also cover the cloud evenly."""

    means: Floats
    """(3, P)"""
    spreads: Floats
    """(6, P) covariances, packed as in `tensors`."""
    counts: Floats
    """(P,) points in each."""
    members: NDArray[np.int32]
    """(N,) each point's patch."""
    spacing: float
    """The typical distance from a patch to its third-nearest."""


def cover(points: Points) -> Patches:
    """Up to `PATCHES` patches over at most 2,048 float32 `points`, seeded from the last."""
    count = min(PATCHES, len(points))
    members = _farthest_point_cells(points, count)
    means, spreads, counts = _cell_moments(points, members, count)
    return Patches(means, spreads, counts, members, _spacing(means, counts))


@kernel
def neighbourhoods(
    means: Floats, spreads: Floats, weights: Floats, count: int, radius: float
) -> Floats:
    """(10, count) mass, mean offset and covariance within `radius` of the first few patches."""
    moments = np.empty((10, count), np.float32)
    inverse, zero = np.float32(1 / radius**2), np.float32(0)
    for centre in range(count):
        mass = x = y = z = xx = yy = zz = xy = yz = zx = zero
        for other in range(len(weights)):
            dx = means[0, other] - means[0, centre]
            dy = means[1, other] - means[1, centre]
            dz = means[2, other] - means[2, centre]
            closeness = max(np.float32(1) - (dx * dx + dy * dy + dz * dz) * inverse, zero)
            weight = weights[other] * closeness * closeness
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
        moments[0, centre] = mass
        for row, total in enumerate((x, y, z, xx, yy, zz, xy, yz, zx)):
            moments[1 + row, centre] = total / mass
        for axis in range(3):
            offset = moments[1 + axis, centre]
            moments[4 + axis, centre] -= offset * offset
            moments[7 + axis, centre] -= offset * moments[1 + (axis + 1) % 3, centre]
    return moments


@kernel
def squared_distance(means: Floats, first: int, second: int) -> np.float32:
    dx = means[0, first] - means[0, second]
    dy = means[1, first] - means[1, second]
    dz = means[2, first] - means[2, second]
    return np.float32(dx * dx + dy * dy + dz * dz)


@kernel
def _spacing(means: Floats, counts: Floats) -> float:
    """A geometric mean over points, so that stray ones, each a patch, barely move it."""
    logs = total = 0.0
    distances = np.empty(len(counts), np.int32)
    for patch in range(0, len(counts), 1 + len(counts) // 64):
        for other in range(len(counts)):
            bits = np.float32(squared_distance(means, patch, other)).view(np.int32)
            distances[other] = bits & ~_INDEX_BITS | other  # Equal distances stay distinct.
        nearest = distances[patch]
        for _ in range(3):
            passed, nearest = nearest, np.int32(2**31 - 1)
            for other in range(len(counts)):
                further = distances[other] > passed
                nearest = min(nearest, distances[other] if further else np.int32(2**31 - 1))
        logs += counts[patch] * np.log(np.int32(nearest & ~_INDEX_BITS).view(np.float32) + 1e-20)
        total += counts[patch]
    return float(np.exp(logs / total / 2))


@kernel
def _cell_moments(
    points: Points, members: NDArray[np.int32], count: int
) -> tuple[Floats, Floats, Floats]:
    means = np.zeros((3, count), np.float32)
    spreads = np.zeros((6, count), np.float32)
    counts = np.zeros(count, np.float32)
    for row in range(len(points)):
        counts[members[row]] += 1
        for axis in range(3):
            means[axis, members[row]] += points[row, axis]
    for patch in range(count):
        counts[patch] = max(counts[patch], 1)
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
    return means, spreads, counts


@kernel
def _farthest_point_cells(points: Points, count: int) -> NDArray[np.int32]:
    size = len(points)
    x, y, z = np.empty(size, np.float32), np.empty(size, np.float32), np.empty(size, np.float32)
    nearest = np.empty(size, np.int32)
    for row in range(size):
        x[row], y[row], z[row] = points[row, 0], points[row, 1], points[row, 2]
        nearest[row] = 2**31 - 1
    farthest = np.int32(size - 1)
    for patch in range(count):
        seed = farthest & _INDEX_BITS
        seed_x, seed_y, seed_z = x[seed], y[seed], z[seed]
        farthest = np.int32(0)
        for row in range(size):
            dx, dy, dz = x[row] - seed_x, y[row] - seed_y, z[row] - seed_z
            bits = np.float32(dx * dx + dy * dy + dz * dz).view(np.int32)
            closest = min(nearest[row], np.int32(bits & ~_INDEX_BITS | patch))
            nearest[row] = closest
            farthest = max(farthest, np.int32(closest & ~_INDEX_BITS | row))
    for row in range(size):
        nearest[row] &= _INDEX_BITS
    return nearest
