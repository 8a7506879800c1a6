"""Finds a patch of floor left under an object: a plane that supports it and overhangs it."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Mask, Points
from anchorbank.geometry.compiled import kernel
from anchorbank.geometry.patches import Patches, neighbourhoods
from anchorbank.geometry.tensors import normal_tensors, principal_axes

CANDIDATES = 32
COMPASS = 12
"""Directions in which the plane's outline is compared with the object's."""
LEAST_OVERHANG = 0.04
"""The share of patches beyond the object's footprint, times the share of sides that they reach."""


def find_floor(points: Points, patches: Patches) -> Mask | None:
    count = len(patches.counts)
    if count < 2 * CANDIDATES:
        return None
    overhang, share, surround, plane = _widest_overhang(
        patches.means, patches.spreads, patches.spacing
    )
    if share * surround < LEAST_OVERHANG:
        return None
    # Only the overhang is sure to be floor, so it alone measures the noise.
    heights = points @ plane[:3] - plane[3]
    sample = heights[overhang[patches.members]]
    noise = 1.5 * np.median(np.abs(sample))
    standing = np.mean(plane[:3] @ patches.means - plane[3] > 0.3 * patches.spacing)
    on_floor = heights < 3.5 * noise + 0.05 * patches.spacing
    held = np.count_nonzero(on_floor) / len(points)
    density = len(sample) * standing / max((1 - held) * len(points) * share, 1e-9)
    sparse = density < 0.6 and surround > 0.8 and held < 0.9
    sheet = noise < 0.11 * patches.spacing and surround == 1 and share > 0.1 and held < 0.7
    return on_floor if sparse or sheet else None


@kernel
def _widest_overhang(
    means: Floats, spreads: Floats, spacing: float
) -> tuple[Mask, float, float, Floats]:
    """`_overhang` of the supporting plane that has most of it, then that plane (4,)."""
    size, tolerance = means.shape[1], np.float32(0.3 * spacing)
    weights = np.empty(size, np.float32)
    for patch in range(size):
        weights[patch] = 1
    local = neighbourhoods(means, spreads, weights, CANDIDATES, 2 * spacing)
    normals = normal_tensors(local[4:])
    best = (np.zeros(size, np.bool_), 0.0, 0.0, np.zeros(4, np.float32))
    tried = np.zeros(size, np.bool_)
    heights, plane = np.empty(size, np.float32), np.empty(4, np.float32)
    for seed in range(CANDIDATES):
        if tried[seed]:
            continue
        p = 0
        for axis in range(3):
            p = axis if normals[axis, seed] > normals[p, seed] else p
        plane[p], plane[(p + 1) % 3] = normals[p, seed], normals[3 + p, seed]
        plane[(p + 2) % 3] = normals[3 + (p + 2) % 3, seed]
        if _place(plane, means[:, seed], means, tolerance, heights, weights) > 0.15:
            continue
        for _ in range(2):
            _fit(plane, means, spreads, tolerance, heights, weights)
        below = _fit(plane, means, spreads, tolerance, heights, weights)
        for patch in range(size):
            tried[patch] |= weights[patch] > 0
        if below > 0.02:
            continue
        overhang, share, surround = _overhang(plane, means, heights, tolerance)
        if share > best[1]:
            for patch in range(size):
                weights[patch] = overhang[patch]
            _fit(plane, means, spreads, tolerance, heights, weights)
            best = (overhang, share, surround, plane.copy())
    return best


@kernel
def _fit(
    plane: Floats,
    means: Floats,
    spreads: Floats,
    tolerance: np.float32,
    heights: Floats,
    on: Floats,
) -> float:
    """Fit `plane` to the patches `on` it, then `_place` it."""
    centroid, axes, variances = principal_axes(means, spreads, on)
    flattest = 0
    for axis in range(3):
        flattest = axis if variances[axis, 0] < variances[flattest, 0] else flattest
    for axis in range(3):
        plane[axis] = axes[flattest, axis]
    return _place(plane, centroid[::1], means, tolerance, heights, on)


@kernel
def _place(
    plane: Floats,
    through: Floats,
    means: Floats,
    tolerance: np.float32,
    heights: Floats,
    on: Floats,
) -> float:
    """Pass `plane` through a point, facing the object, and return the share of patches below it.

    Fills in the `heights` of the patches, and whether each is `on` the plane.
    """
    length = np.sqrt(plane[0] ** 2 + plane[1] ** 2 + plane[2] ** 2) + np.float32(1e-20)
    a, b, c = plane[0] / length, plane[1] / length, plane[2] / length
    offset, total = a * through[0] + b * through[1] + c * through[2], np.float32(0)
    for patch in range(len(heights)):
        heights[patch] = a * means[0, patch] + b * means[1, patch] + c * means[2, patch] - offset
        total += heights[patch]
    sign, below = np.float32(1 if total >= 0 else -1), 0
    plane[0], plane[1], plane[2], plane[3] = sign * a, sign * b, sign * c, sign * offset
    for patch in range(len(heights)):
        heights[patch] *= sign
        on[patch] = abs(heights[patch]) < tolerance
        below += heights[patch] < -2 * tolerance
    return below / len(heights)


@kernel
def _overhang(
    plane: Floats, means: Floats, heights: Floats, tolerance: np.float32
) -> tuple[Mask, float, float]:
    """The patches on `plane` outside the footprint, their share, and that of sides they reach."""
    size = len(heights)
    # North is taken from the cloud itself, so that the outcome does not depend on pose.
    north = np.empty(3, np.float32)
    for axis in range(3):
        north[axis] = means[axis, 1] - means[axis, 0] - (heights[1] - heights[0]) * plane[axis]
    length = np.sqrt(north[0] ** 2 + north[1] ** 2 + north[2] ** 2) + 1e-20
    outside, reach = np.zeros(size, np.bool_), np.empty(size, np.float32)
    sides = 0
    for step in range(COMPASS):
        angle = 2 * np.pi * step / COMPASS
        for patch in range(size):
            reach[patch] = 0
        for p in range(3):
            q, r = (p + 1) % 3, (p + 2) % 3
            east = plane[q] * north[r] - plane[r] * north[q]
            heading = np.float32((np.cos(angle) * north[p] + np.sin(angle) * east) / length)
            for patch in range(size):
                reach[patch] += heading * means[p, patch]
        edge = -np.inf
        for patch in range(size):
            if heights[patch] >= tolerance:
                edge = max(edge, reach[patch])
        reached = False
        for patch in range(size):
            beyond = (reach[patch] > edge + tolerance) & (abs(heights[patch]) < tolerance)
            outside[patch] |= beyond
            reached |= beyond
        sides += reached
    standing = overhanging = 0
    for patch in range(size):
        standing += heights[patch] >= 2 * tolerance
        overhanging += outside[patch]
    return outside, (overhanging / size if standing > size // 16 else 0.0), sides / COMPASS
