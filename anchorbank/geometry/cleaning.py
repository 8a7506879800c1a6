"""Removes outliers and a leftover patch of floor from a downsampled cloud."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import FEWEST_POINTS, downsample
from anchorbank.geometry.patches import Patches
from anchorbank.geometry.planes import TOLERANCE, Planes, find_planes
from anchorbank.runtime.compiled import kernel

LINK, SPARSE_LINK = 1.9, 3.5
"""Patches this many spacings apart are connected, which keeps poles and antennas attached.

Where each patch is a lone point, chance leaves wider gaps between them.
"""
REACH_PER_SHARE = 40.0
"""A loose piece that holds 1 % of the points may lie 0.4 of the object's radius further off."""
LARGEST_STRAY = 0.15
"""A piece with a greater share of the points is part of the object wherever it is."""
LONE, CRAMMED = 4, 48
"""Points in a patch of strays, and in a patch of an object that has been left too few."""


def outlier_points(patches: Patches) -> Mask | None:
    """(N,) which points are strays, or None if there are none."""
    counts, total = patches.counts, len(patches.members)
    if counts @ counts > CRAMMED * total:
        lone = counts <= LONE
        if np.count_nonzero(lone) > len(lone) / 2:  # A haze of strays has used up the patches.
            return np.asarray(lone[patches.members])

    link = patches.spacing * (LINK + (SPARSE_LINK - LINK) * len(counts) / total)
    pieces = np.full(len(counts), -1, np.int32)
    _connect(patches.means, np.float32(link * link), np.ones_like(pieces), pieces)
    if not pieces.any():
        return None
    held = np.bincount(pieces, counts, minlength=len(counts))
    body = held[pieces] >= min(held.max() / 4, LARGEST_STRAY * total)
    if body.all():
        return None
    inner, gaps = patches.means.compress(body, axis=1), np.full(len(counts), np.inf, np.float32)
    _measure_gaps(patches.means, body, inner, pieces, gaps)
    radius = np.linalg.norm(inner - inner.mean(axis=1, keepdims=True)) / inner.shape[1] ** 0.5
    strays = (gaps > link + REACH_PER_SHARE * radius * (held - 1) / total)[pieces] & ~body
    return strays[patches.members] if strays.any() else None


@kernel
def _measure_gaps(means: Floats, body: Mask, inner: Floats, pieces: Integers, gaps: Floats) -> None:
    """How near each piece outside the `body` comes to that, whose means are `inner`."""
    for patch in range(len(pieces)):
        if body[patch]:
            continue
        x, y, z, least = means[0, patch], means[1, patch], means[2, patch], np.float32(np.inf)
        for other in range(inner.shape[1]):
            dx, dy, dz = inner[0, other] - x, inner[1, other] - y, inner[2, other] - z
            least = min(least, dx * dx + dy * dy + dz * dz)
        gaps[pieces[patch]] = min(gaps[pieces[patch]], np.sqrt(least))


@kernel
def _connect(means: Floats, limit: np.float32, waiting: Integers, pieces: Integers) -> None:
    """Gives each patch the first patch of the piece that it is connected to."""
    size, patch = len(pieces), 0
    for _ in range(size):
        piece = np.int32(pieces[patch] if pieces[patch] >= 0 else patch)
        pieces[patch], waiting[patch] = piece, 0
        # Written without branches, so that it vectorises. Patches already reached go first.
        following, unreached = np.int32(2 * size), False
        x, y, z = means[0, patch], means[1, patch], means[2, patch]
        for other in range(size):
            dx, dy, dz = means[0, other] - x, means[1, other] - y, means[2, other] - z
            reached = piece if dx * dx + dy * dy + dz * dz < limit else pieces[other]
            pieces[other] = reached
            unreached |= bool(reached < 0)
            turn = np.int32(other + (size if reached < 0 else 0))
            following = min(following, turn if waiting[other] else np.int32(2 * size))
        if not unreached and piece == 0:  # It is all one piece.
            break
        patch = int(following) % size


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


STRAY_PASSES = 4
"""Strays use up patches, so a cloud with many is seen more sharply at each pass."""


def clean(cloud: Cloud) -> Cloud:
    """Drops stray points and a leftover patch of floor.

    What remains is thinned afresh, so the outcome is that of a cloud that never had those points.
    """
    return without_floor(without_outliers(cloud))


def without_outliers(cloud: Cloud) -> Cloud:
    for _ in range(STRAY_PASSES):
        strays = outlier_points(cloud.patches)
        if strays is None or np.count_nonzero(~strays) < FEWEST_POINTS:
            break
        cloud = downsample(cloud[~strays])
    return cloud


def without_floor(cloud: Cloud) -> Cloud:
    floor = None if cloud.modelled else find_floor(cloud, supporting_planes(cloud))
    return cloud if floor is None else without_outliers(downsample(cloud[~floor]))
