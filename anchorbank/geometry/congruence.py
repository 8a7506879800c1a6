"""Whether two shapes are one surface, rotated, mirrored or scaled.

Their stored samples are compared first. Those are too sparse to show a hole's size, so meshes
with about as many faces must then also agree everywhere.
"""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cloud import Mesh, derived
from anchorbank.geometry.icp import Rows, Surfels, icp
from anchorbank.geometry.normals import Neighbours, fill_nearest, normals_and_radius
from anchorbank.geometry.proportions import THINNEST, Sample, principal, surface_moments
from anchorbank.geometry.transforms import SYMMETRIES, rotation_of, similarities, spins
from anchorbank.geometry.triangles import TriangleTree
from anchorbank.runtime.compiled import kernel

SAME_MOMENTS, HALVED_MOMENTS = 0.002, 0.055
"""How far the `moments` of copies may differ, and what halving the faces of one adds to that."""
DECIMATED = 0.65
"""A mesh with less than this share of another's faces may be a decimated copy of it."""
EXACT = 0.0012
"""The mean distance between copies, in radii, beyond what sampling explains."""
ROUGH, ROUGHEST = 0.004, 0.016
"""The same for a cloud or a decimated copy. The fewer faces are left, the more each has moved."""
FARTHEST = 0.003
"""No point of a mesh lies farther from its copy than this share of their length."""


class Summary(NamedTuple):
    """The part of a `Sample` that is small enough to hold for a whole library."""

    detail: int
    moments: Floats
    """Empty for a cloud."""

    def is_peer_of(self, other: "Summary") -> bool:
        """Whether both are meshes, with about as many faces."""
        fewer, more = sorted([self.detail, other.detail])
        return bool(len(self.moments) and len(other.moments)) and fewer >= DECIMATED * more

    def difference(self, other: "Summary") -> float:
        """The greatest between their moments; 0 if either has none."""
        known = len(self.moments) and len(other.moments)
        return float(np.abs(self.moments - other.moments).max()) if known else 0.0

    def tolerance(self, other: "Summary") -> float | None:
        """The mean distance that their samples may have as copies; None if they cannot be any."""
        if not (len(self.moments) and len(other.moments)):
            return ROUGH
        fewer, more = sorted([self.detail, other.detail])
        halving = min(2 * (1 - fewer / more), 1)
        if self.difference(other) > SAME_MOMENTS + HALVED_MOMENTS * halving**2:
            return None
        return EXACT if self.is_peer_of(other) else min(ROUGH + 1 / fewer, ROUGHEST)


CANDIDATES = 6
"""A point is measured against this many surfels, so that near an edge it finds its own face."""
STRETCH = 0.75
"""A thin axis is magnified by its thinness to this power, so that a rod's cross-section counts."""
NOISE_MARGIN = 1.4
"""How many times its estimate the distance that sampling explains may be."""
MISALIGNMENT = 0.02
"""The mean distance that ICP can be expected to close."""
DAMPING = 2e-5
"""Lower than for scans, since little constrains the spin of a rod or a disc."""
ROUND = 0.85
"""A shape whose spreads are this nearly equal, as a die's are, has no reliable principal axes."""


class SampledShape:
    """A sample, centred, along its principal axes, and of root-mean-square radius 1."""

    def __init__(self, sample: Sample) -> None:
        self._cloud, self._normals = sample.cloud, sample.normals
        self.points, self.spreads, self.axes = principal(sample.cloud.points)

    @property
    def frame(self) -> Floats:
        return np.asarray(self._cloud.frame @ self.axes.T)

    @derived
    def surface(self) -> "_SampledSurface":
        normals = self._normals if len(self._normals) else normals_and_radius(self._cloud.points)[0]
        stretch = (self.spreads[0] / self.spreads.clip(THINNEST)) ** STRETCH
        return _SampledSurface(self.points, normals @ self.axes.T, stretch)


class _SampledSurface:
    """A `Target` that is quicker to build than a grid. It measures with thin axes stretched."""

    def __init__(self, points: Points, normals: Floats, stretch: Floats) -> None:
        self._stretch, centres, probes = stretch[:, None], points * stretch, _probes(points, 512)
        self._neighbours = Neighbours.of(centres)
        last = self._neighbours.nearest(probes * stretch, min(CANDIDATES + 1, len(points)))[:, -1]
        radius = float(np.median(np.linalg.norm(centres[last] - probes * stretch, axis=1)))
        self._surfels = _surfels(points, normals, radius)
        self._stretched = _surfels(centres, normals / stretch, radius)
        self.noise = float(self._match(probes, np.eye(4)[None], CANDIDATES, skipped=1)[1][0])
        """The mean distance from its own points to the surfels of the others."""

    def mean_distances(self, source: Points, poses: Floats, limit: float) -> Floats:
        """(P,) from the `source` in each of (P, 4, 4) `poses`. They are exact below `limit`."""
        return self._match(source, poses, CANDIDATES, limit=limit)[1]

    def correspondences(self, source: Points, poses: Floats) -> tuple[Surfels, Rows]:
        # A point that may choose among several surfels is always near one, and would hardly pull.
        return self._surfels, self._match(source, poses, 1)[0]

    def _match(
        self, source: Points, poses: Floats, count: int, skipped: int = 0, limit: float = np.inf
    ) -> tuple[Rows, Floats]:
        rows, means = np.empty((len(poses), len(source)), np.uint16), np.zeros(len(poses))
        count = min(skipped + count, len(self._surfels.centres))
        work = np.empty((8, 3), np.float32), np.empty((8, count), np.intp)
        source, poses = np.ascontiguousarray(source, float), self._stretch * poses[:, :3]
        _match(self._neighbours, self._stretched, source, poses, limit, skipped, *work, rows, means)
        return rows, means


def _surfels(centres: Points, normals: Floats, radius: float) -> Surfels:
    units = normals / np.sqrt(np.einsum("ni,ni->n", normals, normals)).clip(1e-9)[:, None]
    return Surfels(centres.astype(np.float32, "C"), units.astype(np.float32, "C"), radius)


@kernel
def _match(
    neighbours: Neighbours,
    surfels: Surfels,
    points: Points,
    poses: Floats,
    limit: float,
    skipped: int,
    placed: Points,
    near: Integers,
    rows: Rows,
    means: Floats,
) -> None:
    """Fills in each point's closest surfel among those `near` it, and each pose's mean distance.

    A pose is dropped once its mean passes the `limit`. So a few points are `placed` at a time,
    from the last, which are the outermost and soonest show a pose to be wrong.
    """
    centres, normals, radius = surfels
    for pose in range(len(poses)):
        m, end = poses[pose], len(points)
        while end > 0 and means[pose] < limit:
            count = min(end, len(placed))
            end -= count
            for place in range(count):
                x, y, z = points[end + place, 0], points[end + place, 1], points[end + place, 2]
                for axis in range(3):
                    placed[place, axis] = (
                        m[axis, 0] * x + m[axis, 1] * y + m[axis, 2] * z + m[axis, 3]
                    )
            fill_nearest(neighbours, placed[:count], near)
            for place in range(count):
                least, best = np.inf, near[place, 0]
                for rank in range(skipped, near.shape[1]):
                    surfel, height, square = near[place, rank], 0.0, 0.0
                    for axis in range(3):
                        offset = placed[place, axis] - centres[surfel, axis]
                        height += offset * normals[surfel, axis]
                        square += offset * offset
                    beyond = max(np.sqrt(max(square - height * height, 0.0)) - radius, 0.0)
                    distance = height * height + beyond * beyond
                    if distance < least:
                        least, best = distance, surfel
                rows[pose, end + place] = best
                means[pose] += np.sqrt(least) / len(points)


def match_samples(target: SampledShape, source: SampledShape, tolerance: float) -> Floats | None:
    """If each lies on the other, the (3, 3) rotation or reflection between their files' axes."""
    rotation = _by_equal_rows(target.points, source.points)
    if rotation is None:
        rotation = _by_search(target, source, tolerance)
    return None if rotation is None else target.axes.T @ rotation @ source.axes


def _by_equal_rows(target: Points, source: Points) -> Floats | None:
    """(3, 3) the flips of axes that make the points equal, row for row.

    That settles most copies, since sampling follows a mesh through any pose.
    """
    if len(target) != len(source):
        return None
    signs = np.where(np.einsum("ni,ni->i", target, source) < 0, -1, 1)
    # Rows are ordered by radius, so rounding swaps a few.
    return np.diag(signs) if np.mean(np.abs(target - source * signs) < EXACT) > 0.95 else None


def _by_search(target: SampledShape, source: SampledShape, tolerance: float) -> Floats | None:
    """(3, 3) of the first pose, of those that ICP finds, in which each lies on the other."""
    probes = _probes(source.points, 200)
    for start in _best_starts(target, source, target.surface.noise + 2 * tolerance + MISALIGNMENT):
        pose, width = start[None], MISALIGNMENT
        for _ in range(3):  # The loss narrows as the fit improves.
            pose, residuals = icp(target.surface, probes, pose, 2, width, "similarity", DAMPING)
            width = 2 * float(residuals.mean())
        back = np.linalg.inv(pose)
        if _lies_on(target, source, pose, tolerance) and _lies_on(source, target, back, tolerance):
            return rotation_of(pose[0])
    return None


def _best_starts(target: SampledShape, source: SampledShape, limit: float) -> Iterator[Floats]:
    """Up to two (4, 4) poses of each set whose mean distance is under `limit`.

    They are chosen by a few points and then by more.
    """
    for rotations in chain(
        [target.frame.T @ SYMMETRIES @ source.frame], _spins(target, source, 24)
    ):
        poses = similarities(_plausible(target, source, rotations))
        for count, kept, most in ((16, 8, 1.5 * limit), (96, 2, limit)):
            if len(poses):
                means = target.surface.mean_distances(_probes(source.points, count), poses, most)
                poses = poses[means.argsort()[: min(kept, np.sum(means < most))]]
        yield from poses


def _lies_on(target: SampledShape, source: SampledShape, pose: Floats, tolerance: float) -> bool:
    limit = tolerance + NOISE_MARGIN * target.surface.noise
    return bool(target.surface.mean_distances(_probes(source.points, 512), pose, limit)[0] < limit)


ATTEMPTS = 8
"""The most poses in which two meshes are compared."""
SAME_ROTATION = 0.05
"""ICP takes starts that differ by less than this, in every entry, to the same pose."""
SAME_VERTEX = 0.03
"""The cap on a vertex's distance from the other mesh's, since some have no counterpart there."""


class ExactShape:
    """A mesh, normalised as a `SampledShape` is, but by the exact moments of its surface."""

    def __init__(self, mesh: Mesh) -> None:
        corners, _, covariance = surface_moments(mesh)
        variances, axes = np.linalg.eigh(covariance)
        variances, self.axes = variances[::-1].clip(0), axes.T[::-1]
        self.spreads = np.sqrt(variances / variances.sum())
        corners = corners @ (self.axes.T / variances.sum() ** 0.5)
        self.tree = TriangleTree.of(corners.swapaxes(0, 1))
        self.points = self.tree.corners.reshape(-1, 3)
        low, high = self.tree.boxes[1]
        self.length = float((high - low).max())

    def covers(self, other: "ExactShape", rotation: Floats, tolerance: float) -> bool:
        """Whether all of the `other`, under a (3, 3) `rotation`, is within `tolerance` of it."""
        corners = other.points @ rotation.T.astype(np.float32)
        return self.tree.covers(corners.reshape(-1, 3, 3), tolerance)


def meshes_agree(target: ExactShape, source: ExactShape, rotation: Floats) -> bool:
    """Whether they are within `FARTHEST` of each other everywhere, in some pose.

    The (3, 3) `rotation` that fits their samples is tried first. If their outline is symmetric,
    it may still put the holes in the wrong places, so a few others are tried too.
    """
    tolerance = FARTHEST * min(target.length, source.length)
    for start in islice(
        _mesh_starts(target, source, target.axes @ rotation @ source.axes.T), ATTEMPTS
    ):
        pose = _refined(target, source, start, tolerance)
        if target.covers(source, pose, tolerance) and source.covers(target, pose.T, tolerance):
            return True
    return False


def _mesh_starts(target: ExactShape, source: ExactShape, first: Floats) -> Iterator[Floats]:
    """(3, 3) rotations: the `first`, and then each time the best for what the earlier misplaced.

    Those are the source's vertices that were left farthest from any of the target's.
    """
    yield (rotation := first)
    starts = _plausible(target, source, np.concatenate([*_spins(target, source, 360)]))
    costs, vertices = np.zeros(len(starts)), KDTree(target.points, balanced_tree=False)

    def gaps(points: Points) -> Floats:
        found, _ = vertices.query(points, distance_upper_bound=SAME_VERTEX)
        return np.asarray(found.clip(max=SAME_VERTEX))

    while len(untried := np.flatnonzero(abs(starts - rotation).max(axis=(1, 2)) > SAME_ROTATION)):
        left = gaps(source.points @ rotation.T)
        costs += gaps(_probes(source.points[left >= left.max() / 2], 24) @ starts.mT).mean(axis=1)
        best = untried[costs[untried].argsort()[: len(untried) // 2 + 16]]
        starts, costs = starts[best], costs[best]
        yield (rotation := starts[0])


def _refined(target: ExactShape, source: ExactShape, rotation: Floats, tolerance: float) -> Floats:
    """The (3, 3) `rotation` after ICP. Exact moments already fix the centre and the scale."""
    # Chosen by face and not by area, so that small holes count.
    triangles = _probes(source.tree.corners, 64)
    probes = np.concatenate([triangles[:, 0], triangles.mean(axis=1)])
    pose = similarities(rotation[None])
    for _ in range(8):
        pose, residuals = icp(target.tree, probes, pose, 1, tolerance, "rotation", DAMPING)
        if residuals.max() < tolerance / 10:
            break
    return pose[0, :3, :3]


_Shape = SampledShape | ExactShape


def _spins(target: _Shape, source: _Shape, steps: int) -> Iterator[Floats]:
    """Sets of (T, 3, 3) starts for shapes whose principal axes may be interchangeable.

    They are spins and flips about the shortest and the longest axis and, for round shapes, about
    the line to the farthest point.
    """
    about_last = (spins(2, steps)[:, None] @ SYMMETRIES[:4]).reshape(-1, 3, 3)
    yield np.concatenate([about_last, about_last[:, ::-1, ::-1]])
    if target.spreads[2] > ROUND * target.spreads[0]:
        yield _axes_to_tip(target.points).T @ about_last @ _axes_to_tip(source.points)


def _axes_to_tip(points: Points) -> Floats:
    """(3, 3) axes as rows, the last of them along the line to the farthest point."""
    farthest = points[np.square(points).sum(axis=1).argmax()]
    return np.asarray(np.linalg.svd(farthest[None])[2][::-1])


def _plausible(target: _Shape, source: _Shape, rotations: Floats) -> Floats:
    """Those of (T, 3, 3) `rotations` that give the source about the target's spreads."""
    spreads = np.sqrt(np.square(rotations) @ np.square(source.spreads))
    misfits = np.abs(np.log((spreads + 0.05) / (target.spreads + 0.05))).max(axis=1)
    return np.asarray(rotations[misfits < 0.2])


def _probes(rows: Floats, count: int) -> Floats:
    """About `count` of the `rows`, at equal steps."""
    return rows[:: max(len(rows) // count, 1)]
