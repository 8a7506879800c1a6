"""Removes outliers and a leftover patch of floor from a downsampled cloud."""

from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.geometry.cloud import Cloud, Mesh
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
LARGEST_OUTLIER = 0.15
"""A piece with a greater share of the points is part of the object wherever it is."""
LONE, CRAMMED = 4, 48
"""Points in a patch of outliers, and in a patch of an object that has been left too few."""


def outlier_points(patches: Patches) -> Mask | None:
    """(N,) which points are outliers, or None if there are none."""
    counts, total = patches.counts, len(patches.members)
    if counts @ counts > CRAMMED * total:
        lone = counts <= LONE
        if np.count_nonzero(lone) > len(lone) / 2:  # A haze of outliers has used up the patches.
            return np.asarray(lone[patches.members])

    link = patches.spacing * (LINK + (SPARSE_LINK - LINK) * len(counts) / total)
    pieces = np.full(len(counts), -1, np.int32)
    _connect(patches.means, np.float32(link * link), np.ones_like(pieces), pieces)
    if not pieces.any():
        return None
    held = np.bincount(pieces, counts, minlength=len(counts))
    body = held[pieces] >= min(held.max() / 4, LARGEST_OUTLIER * total)
    if body.all():
        return None
    inner, gaps = patches.means.compress(body, axis=1), np.full(len(counts), np.inf, np.float32)
    _measure_gaps(patches.means, body, inner, pieces, gaps)
    radius = np.linalg.norm(inner - inner.mean(axis=1, keepdims=True)) / inner.shape[1] ** 0.5
    outliers = (gaps > link + REACH_PER_SHARE * radius * (held - 1) / total)[pieces] & ~body
    return outliers[patches.members] if outliers.any() else None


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
            rank = np.int32(other + (size if reached < 0 else 0))
            following = min(following, rank if waiting[other] else np.int32(2 * size))
        if not unreached and piece == 0:  # It is all one piece.
            break
        patch = int(following) % size


SEEDS = 32
COMPASS = 12
"""Directions in which the plane's outline is compared with the object's."""
LEAST_OVERHANG = 0.04
"""The share of patches that must lie beyond the object's footprint."""


def supporting_planes(cloud: Cloud) -> Planes:
    """The planes that have nearly all of a downsampled cloud on one side."""
    return find_planes(cloud.patches, SEEDS, most_behind=0.02)


def find_floor(cloud: Cloud, planes: Planes) -> Mask | None:
    """(N,) which points of a downsampled cloud are floor, if one of its supporting `planes` is."""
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


OUTLIER_PASSES = 4
"""Outliers use up patches, so a cloud with many is seen more sharply at each pass."""


def clean(cloud: Cloud) -> Cloud:
    """Drops outliers and a leftover patch of floor.

    What remains is downsampled again, so the outcome is as if those points had never been there.
    """
    return without_floor(without_outliers(cloud))


def without_outliers(cloud: Cloud) -> Cloud:
    for _ in range(OUTLIER_PASSES):
        outliers = outlier_points(cloud.patches)
        if outliers is None or np.count_nonzero(~outliers) < FEWEST_POINTS:
            break
        cloud = downsample(cloud[~outliers])
    return cloud


def without_floor(cloud: Cloud) -> Cloud:
    floor = None if cloud.modelled else find_floor(cloud, supporting_planes(cloud))
    return cloud if floor is None else without_outliers(downsample(cloud[~floor]))


BOX_MARGIN = 2
"""How far beyond the sample's box a point of the object may lie, in patch spacings."""


class Runs(NamedTuple):
    """Run-length encoded rows, so that all of a large file's take no memory."""

    starts: Integers
    lengths: Integers

    @staticmethod
    def of(rows: Integers) -> "Runs":
        """From distinct, ascending `rows`."""
        breaks = np.ones(len(rows) + 1, bool)
        breaks[1:-1] = rows[1:] != rows[:-1] + 1
        edges = np.flatnonzero(breaks).astype(np.int32)
        return Runs(rows[edges[:-1]].astype(np.int32), edges[1:] - edges[:-1])

    def rows(self) -> Integers:
        skipped = self.starts - (self.lengths.cumsum() - self.lengths)
        return np.asarray(np.arange(self.lengths.sum()) + skipped.repeat(self.lengths))


def members(read: Cloud | Mesh, sample: Cloud, kept: Cloud) -> Runs:
    """Which rows of a shape as `read` are the object, when cleaning `kept` part of its `sample`."""
    if isinstance(read, Mesh):
        used = np.flatnonzero(np.bincount(read.faces.ravel()))
        points, rows = read.vertices[used], used if read.rows is None else read.rows[used]
    else:
        points, rows = read.coordinates, np.arange(len(read)) if read.rows is None else read.rows
    if len(kept) < len(sample):
        rows = rows[_nearer_to_kept(points, sample, kept)]
    elif isinstance(read, Cloud) and len(read) > len(sample):  # Samples leave out remote points.
        rows = rows[_in_box(points, kept)]
    return Runs.of(rows)


def _nearer_to_kept(points: Points, sample: Cloud, kept: Cloud) -> Mask:
    from scipy.spatial import KDTree

    inside = _in_box(points, kept)
    tree = KDTree(sample.coordinates)
    is_kept = np.zeros(len(sample), bool)
    is_kept[tree.query(kept.coordinates)[1]] = True
    inside[inside] = is_kept[tree.query(points[inside])[1]]
    return inside


def _in_box(points: Points, kept: Cloud) -> Mask:
    halves = kept.box.sides / 2 + BOX_MARGIN * kept.patches.spacing * kept.scale
    inside = np.ones(len(points), bool)
    _mark_outside(points, kept.box.centre, kept.frame / halves[:, None], inside)
    return inside


@kernel
def _mark_outside(points: Points, centre: Floats, axes: Floats, inside: Mask) -> None:
    for row in range(len(points)):
        x, y, z = points[row, 0] - centre[0], points[row, 1] - centre[1], points[row, 2] - centre[2]
        for axis in range(3):
            inside[row] &= abs(axes[axis, 0] * x + axes[axis, 1] * y + axes[axis, 2] * z) <= 1
