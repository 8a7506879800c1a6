"""Finds the flat regions of a cloud: floors, table tops and walls."""

from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Mask, Points
from anchorbank.geometry.covariances import UNPACK, normal_tensors
from anchorbank.geometry.patches import Patches, neighbourhoods
from anchorbank.runtime.compiled import kernel

TOLERANCE = 0.3
"""A patch lies on a plane within this many spacings."""
_REFITS = 3


class Planes(NamedTuple):
    """K planes, each facing the bulk of the cloud."""

    normals: Floats
    """(K, 3)"""
    heights: Floats
    """(K, P) of each patch above each plane."""


class Slab(NamedTuple):
    """A plane as thick as its own noise."""

    centre: Floats
    axes: Floats
    """(3, 3) rows: the normal, then the plane's shorter and longer direction."""
    thickness: float
    """How far its points lie to either side."""

    def local(self, points: Points) -> Floats:
        """(N, 3): each point's height, then its place over the plane."""
        return np.asarray((points - self.centre) @ self.axes.T)


def find_planes(patches: Patches, seeds: int, *, most_behind: float = 1.0) -> Planes:
    """The planes through the first `seeds` patches that have at most that share behind them."""
    seeds = min(seeds, len(patches.counts))
    local = neighbourhoods(patches.means, patches.spreads, seeds, 2 * patches.spacing)
    tensors = normal_tensors(local[4:])
    normals = tensors[UNPACK[tensors[:3].argmax(axis=0)], np.arange(seeds)[:, None]]
    heights = np.empty((seeds, len(patches.counts)), np.float32)
    tolerance, untried = np.float32(TOLERANCE * patches.spacing), np.ones(seeds, bool)
    count = _grow(patches.means, patches.spreads, tolerance, most_behind, untried, normals, heights)
    return Planes(normals[:count], heights[:count])


def fit_slab(
    points: Points, on: Mask, thinnest: float, thickest: float, noise: Floats | float = 1.0
) -> Slab:
    """A robust fit that starts from the inliers `on` (N,), and chooses them anew each time.

    The slab is thicker by a factor of `noise` (N,) at each point.
    """
    for _ in range(_REFITS + 1):
        centre = points[on].mean(axis=0)
        axes = np.linalg.eigh(np.cov(points[on].T, bias=True))[1].T
        gaps = np.abs((points - centre) @ axes[0]) / noise
        middle = float(np.median(gaps[on]))
        thickness = min(max(5.5 * middle, thinnest), thickest)
        on = gaps <= max(thickness, middle)
    return Slab(centre, axes, thickness)


@kernel
def _grow(
    means: Floats,
    spreads: Floats,
    tolerance: np.float32,
    most_behind: float,
    untried: Mask,
    normals: Floats,
    heights: Floats,
) -> int:
    """Refits each seed's plane to the patches on it, and keeps the good ones in the first rows."""
    size, count, zero = means.shape[1], 0, np.float32(0)
    for seed in range(len(untried)):
        if not untried[seed]:
            continue
        a, b, c = normals[seed, 0], normals[seed, 1], normals[seed, 2]
        x, y, z = means[0, seed], means[1, seed], means[2, seed]
        for refit in range(_REFITS + 1):
            length = np.sqrt(a * a + b * b + c * c) + np.float32(1e-20)
            a, b, c, above, below, total = a / length, b / length, c / length, 0, 0, zero
            mass = sx = sy = sz = xx = yy = zz = xy = yz = zx = zero
            for patch in range(size):
                dx, dy, dz = means[0, patch] - x, means[1, patch] - y, means[2, patch] - z
                height = heights[count, patch] = a * dx + b * dy + c * dz
                total += height
                above, below = above + (height > 2 * tolerance), below + (height < -2 * tolerance)
                on = np.float32(abs(height) < tolerance)
                mass, sx, sy, sz = mass + on, sx + on * dx, sy + on * dy, sz + on * dz
                xx, xy = (
                    xx + on * (dx * dx + spreads[0, patch]),
                    xy + on * (dx * dy + spreads[3, patch]),
                )
                yy, yz = (
                    yy + on * (dy * dy + spreads[1, patch]),
                    yz + on * (dy * dz + spreads[4, patch]),
                )
                zz, zx = (
                    zz + on * (dz * dz + spreads[2, patch]),
                    zx + on * (dz * dx + spreads[5, patch]),
                )
            behind = (below if total >= 0 else above) / size
            if refit == _REFITS or length < 1e-12 or (refit == 0 and behind > most_behind + 0.13):
                break
            sx, sy, sz = sx / mass, sy / mass, sz / mass
            x, y, z = x + sx, y + sy, z + sz
            xx, yy, zz = xx / mass - sx * sx, yy / mass - sy * sy, zz / mass - sz * sz
            xy, yz, zx = xy / mass - sx * sy, yz / mass - sy * sz, zx / mass - sz * sx
            # One step of inverse iteration: the covariance's adjugate times the normal.
            ab, bc, ca = yz * zx - xy * zz, zx * xy - yz * xx, xy * yz - zx * yy
            a, b, c = (
                (yy * zz - yz * yz) * a + ab * b + ca * c,
                ab * a + (zz * xx - zx * zx) * b + bc * c,
                ca * a + bc * b + (xx * yy - xy * xy) * c,
            )
        if refit < _REFITS:
            continue
        sign = np.float32(1 if total >= 0 else -1)
        for patch in range(size):
            heights[count, patch] *= sign
        for other in range(len(untried)):
            untried[other] &= abs(heights[count, other]) >= tolerance
        if behind <= most_behind:
            normals[count, 0], normals[count, 1], normals[count, 2] = sign * a, sign * b, sign * c
            count += 1
    return count
