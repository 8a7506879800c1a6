"""Finds a patch of floor left under an object: a plane that supports it and overhangs it.

The cloud alone decides, so what an object is made of never depends on the bank.
"""

import numpy as np

from anchorbank.geometry.arrays import Floats, Mask
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.planes import TOLERANCE, Planes, find_planes
from anchorbank.runtime.compiled import kernel

SEEDS = 32
COMPASS = 12
"""Directions in which the plane's outline is compared with the object's."""
LEAST_OVERHANG = 0.04
"""The share of patches that must lie beyond the object's footprint."""


def supporting_planes(cloud: Cloud) -> Planes:
    return find_planes(cloud.patches, SEEDS, most_behind=0.02)


def find_floor(cloud: Cloud, planes: Planes) -> Mask | None:
    """(N,) which points of a thinned cloud are floor, if one of its supporting `planes` is."""
    patches = cloud.patches
    if len(patches.counts) < 2 * SEEDS or not len(planes.normals):
        return None
    tolerance = TOLERANCE * patches.spacing
    overhangs, sides = np.zeros(planes.heights.shape, bool), np.zeros(len(planes.normals))
    _find_overhangs(patches.means, *planes, np.float32(tolerance), overhangs, sides)
    widest = overhangs.sum(axis=1).argmax()
    overhang, levels, surround = overhangs[widest], planes.heights[widest], sides[widest] / COMPASS
    share = np.count_nonzero(overhang) / len(overhang)
    if (
        surround < 0.8
        or share * surround < LEAST_OVERHANG
        or np.mean(levels > 2 * tolerance) < 0.06
    ):
        return None

    # Only the overhang is sure to be floor, so it alone gives the level and the noise.
    sure = cloud.points[overhang[patches.members]]
    normal = np.linalg.eigh(np.cov(sure.T))[1][:, 0]
    heights = (cloud.points - sure.mean(axis=0)) @ normal * np.sign(normal @ planes.normals[widest])
    noise = 1.5 * np.median(np.abs(heights[overhang[patches.members]]))
    floor = heights < 3.5 * noise + 0.05 * patches.spacing
    held = np.count_nonzero(floor) / len(cloud)

    # A table's top overhangs too, but it has two sides: it is thick, and as dense as the rest.
    density = len(sure) / share * np.mean(levels > tolerance) / max((1 - held) * len(cloud), 1)
    sparse = density < 0.6 and held < 0.9
    sheet = noise < 0.11 * patches.spacing and surround == 1 and share > 0.1 and held < 0.7
    return floor if sparse or sheet else None


@kernel
def _find_overhangs(
    means: Floats,
    normals: Floats,
    heights: Floats,
    tolerance: np.float32,
    overhangs: Mask,
    sides: Floats,
) -> None:
    """Marks each plane's patches outside the footprint, and counts the `sides` that they reach."""
    for plane in range(len(normals)):
        a, b, c = normals[plane, 0], normals[plane, 1], normals[plane, 2]
        # North is taken from the cloud itself, so that the outcome does not depend on pose.
        rise = heights[plane, 1] - heights[plane, 0]
        x = means[0, 1] - means[0, 0] - rise * a
        y = means[1, 1] - means[1, 0] - rise * b
        z = means[2, 1] - means[2, 0] - rise * c
        length = np.sqrt(x * x + y * y + z * z) + 1e-20
        for step in range(COMPASS):
            angle = 2 * np.pi * step / COMPASS
            north, east = np.cos(angle) / length, np.sin(angle) / length
            u = np.float32(north * x + east * (b * z - c * y))
            v = np.float32(north * y + east * (c * x - a * z))
            w = np.float32(north * z + east * (a * y - b * x))
            edge, reached = np.float32(-np.inf), False
            for patch in range(means.shape[1]):
                reach = u * means[0, patch] + v * means[1, patch] + w * means[2, patch]
                edge = reach if (heights[plane, patch] >= tolerance) & (reach > edge) else edge
            for patch in range(means.shape[1]):
                reach = u * means[0, patch] + v * means[1, patch] + w * means[2, patch]
                beyond = (reach > edge + tolerance) & (abs(heights[plane, patch]) < tolerance)
                overhangs[plane, patch] |= beyond
                reached |= beyond
            sides[plane] += reached
