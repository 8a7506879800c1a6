"""Whether two samples come from one surface, rotated, mirrored or scaled."""

from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.icp import take_steps
from anchorbank.geometry.normals import Neighbours, fill_nearest, normals_and_radius
from anchorbank.geometry.proportions import THINNEST, Sample, principal
from anchorbank.geometry.registration import spins
from anchorbank.geometry.transforms import SYMMETRIES, similarities
from anchorbank.runtime.compiled import kernel

DISCS = 6
"""A point is measured against this many, so that near an edge it finds its own face."""
SETTLING_DISCS = (1, 1, 2, 2, DISCS, DISCS)
"""At each step of ICP. Free to choose among several from the start, a point would hardly pull."""
STRETCH = 0.75
"""A thin direction is magnified by its thinness to this power, so that a rod's section counts."""
DAMPING = 2e-5
"""A ball may spin and a plane slide at no cost."""
_RUN = 8

_Count = int | np.int64
"""Kernels pass the latter, since numba would compile again for each literal."""


class _Stretched(NamedTuple):
    """The discs, in the space in which gaps are measured."""

    stretch: Floats
    """(3,)"""
    centres: Points
    normals: Floats
    radius: float
    neighbours: Neighbours


class Skin:
    """Centred, along its principal axes, and of mean square radius 1."""

    def __init__(self, sample: Sample) -> None:
        cloud = sample.cloud
        self.points, self.spreads, axes = principal(cloud.points)
        self.frame = cloud.frame @ axes.T
        stretch = (self.spreads[0] / self.spreads.clip(THINNEST)) ** STRETCH
        given = sample.normals if len(sample.normals) else normals_and_radius(cloud.points)[0]
        normals = given @ axes.T / stretch
        normals /= np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-9)
        neighbours = Neighbours.of(centres := self.points * stretch)

        probes, count = self.probes(512), min(DISCS + 1, len(cloud))
        last = neighbours.nearest(probes * stretch, count)[:, -1]
        radius = np.median(np.linalg.norm(centres[last] - probes * stretch, axis=1))
        self._discs = _Stretched(stretch, centres, normals, float(radius), neighbours)
        gaps = np.empty((len(probes), 5))
        _measure(self._discs, probes, np.eye(4), 1, count, gaps)
        self.noise = float(gaps[:, 0].mean())
        """The mean gap from its own points to the discs of the others."""

    @property
    def tip(self) -> Floats:
        """(3, 3) axes as rows, the last of them towards its farthest point."""
        farthest = self.points[np.square(self.points).sum(axis=1).argmax()]
        return np.asarray(np.linalg.svd(farthest[None])[2][::-1])

    def probes(self, count: int) -> Points:
        return np.ascontiguousarray(self.points[:: max(len(self.points) // count, 1)])

    def mean_gaps(self, points: Points, poses: Floats, limit: float) -> Floats:
        """(P,) from the points to its discs, in each of (P, 4, 4) `poses`; exact below `limit`."""
        means = np.zeros(len(poses))
        _add_mean_gaps(self._discs, points, poses, limit, np.empty((_RUN, 5)), means)
        return means

    def settled(self, points: Points, pose: Floats) -> Floats:
        """The (4, 4) `pose` of the points after point-to-plane ICP with scale."""
        poses, gaps = pose[None].copy(), np.empty((len(points), 5))
        _settle(self._discs, points, poses, gaps, np.zeros((len(SETTLING_DISCS), 1, 8, 8)))
        return np.asarray(poses[0])


@kernel
def _measure(
    discs: _Stretched, points: Points, pose: Floats, skipped: _Count, count: _Count, gaps: Floats
) -> None:
    """Fills in each point's gap, its height above that disc, and the height's three slopes.

    The disc is the closest of the `count` whose centres are nearest, less the first `skipped`.
    """
    stretch, centres, normals, radius, neighbours = discs
    placed = np.empty((len(points), 3), np.float32)
    for point in range(len(points)):
        x, y, z = points[point, 0], points[point, 1], points[point, 2]
        for axis in range(3):
            along = pose[axis, 0] * x + pose[axis, 1] * y + pose[axis, 2] * z + pose[axis, 3]
            placed[point, axis] = stretch[axis] * along
    nearest = np.empty((len(points), min(count, len(centres))), np.intp)
    fill_nearest(neighbours, placed, nearest)
    for point in range(len(points)):
        least, best, its_height = np.inf, nearest[point, 0], 0.0
        for rank in range(skipped, nearest.shape[1]):
            disc, height, square = nearest[point, rank], 0.0, 0.0
            for axis in range(3):
                offset = placed[point, axis] - centres[disc, axis]
                height += offset * normals[disc, axis]
                square += offset * offset
            beyond = max(np.sqrt(max(square - height * height, 0.0)) - radius, 0.0)
            gap = height * height + beyond * beyond
            if gap < least:
                least, best, its_height = gap, disc, height
        gaps[point, 0], gaps[point, 1] = np.sqrt(least), its_height
        for axis in range(3):
            gaps[point, 2 + axis] = normals[best, axis] * stretch[axis]


@kernel
def _add_mean_gaps(
    discs: _Stretched, points: Points, poses: Floats, limit: float, gaps: Floats, means: Floats
) -> None:
    """A few points at a time, and the outermost first, which soonest show a pose to be wrong."""
    for pose in range(len(poses)):
        end = len(points)
        while end > 0 and means[pose] < limit:
            run = points[max(end - _RUN, 0) : end]
            _measure(discs, run, poses[pose], np.int64(0), np.int64(DISCS), gaps)
            for point in range(len(run)):
                means[pose] += gaps[point, 0] / len(points)
            end -= _RUN


@kernel
def _settle(
    discs: _Stretched, points: Points, poses: Floats, gaps: Floats, systems: Floats
) -> None:
    """Moves the one pose. Each step's system, which starts at zero, is as `take_steps` wants it."""
    pose, unknowns = poses[0], systems.shape[-1] - 1
    for step in range(len(systems)):
        _measure(discs, points, pose, np.int64(0), SETTLING_DISCS[step], gaps)
        width = 1e-6
        for point in range(len(points)):
            width += 2 * gaps[point, 0] / len(points)
        for point in range(len(points)):
            a, b, c = points[point, 0], points[point, 1], points[point, 2]
            x = pose[0, 0] * a + pose[0, 1] * b + pose[0, 2] * c
            y = pose[1, 0] * a + pose[1, 1] * b + pose[1, 2] * c
            z = pose[2, 0] * a + pose[2, 1] * b + pose[2, 2] * c
            u, v, w = gaps[point, 2], gaps[point, 3], gaps[point, 4]
            turn, growth = (y * w - z * v, z * u - x * w, x * v - y * u), x * u + y * v + z * w
            rates = (*turn, u, v, w, growth, -gaps[point, 1])
            weight = 1 / (gaps[point, 0] * gaps[point, 0] + width * width)
            for row in range(7):
                for column in range(8):
                    systems[step, 0, row, column] += weight * rates[row] * rates[column]
        take_steps(systems[step], unknowns, DAMPING, poses)


SAME_MOMENTS, HALVED_MOMENTS = 0.002, 0.055
"""How far the `moments` of copies may differ; and what halving the faces of one adds to that."""
EXACT, NOISE = 0.0012, 0.4
"""The mean gap between copies, in radii, beyond the gap that sampling explains; and the share by
which that may itself vary."""
SIMPLIFIED = 0.65
"""A mesh with less than this share of another's faces may be a simplified copy."""
ROUGH, ROUGHEST = 0.004, 0.016
"""The gap for such a copy. The fewer faces it has, the further each one has had to move."""
ASKEW = 0.02
"""The gap that ICP can be expected to close."""
ROUND = 0.85
"""A shape whose spreads are this nearly equal, as a die's are, has no principal axes."""

_SPINS_ABOUT_LAST = (spins(np.eye(3)[2], 24)[:, None] @ SYMMETRIES[:4]).reshape(-1, 3, 3)
_SPINS = np.concatenate([_SPINS_ABOUT_LAST, _SPINS_ABOUT_LAST[:, ::-1, ::-1]])
"""(T, 3, 3) about the shortest and the longest axis, where the other two may be equal."""


def tolerance_between(first: Sample, second: Sample) -> float | None:
    """The gap that they may have if they are copies; None if they cannot be."""
    if not (len(first.normals) and len(second.normals)):
        return ROUGH
    fewer, more = sorted([first.detail, second.detail])
    halving = min(2 * (1 - fewer / more), 1)
    if np.abs(first.moments - second.moments).max() > SAME_MOMENTS + HALVED_MOMENTS * halving**2:
        return None
    return min(ROUGH + 1 / fewer, ROUGHEST) if fewer < SIMPLIFIED * more else EXACT


def are_congruent(first: Skin, second: Skin, tolerance: float) -> bool:
    """From the turns between their frames, and then from spins about their axes or their tips."""
    hopeless = first.noise + 2 * tolerance + ASKEW
    starts = [first.frame.T @ SYMMETRIES @ second.frame, _SPINS]
    if first.spreads[2] > ROUND * first.spreads[0]:
        starts.append(first.tip.T @ _SPINS_ABOUT_LAST @ second.tip)
    poses = (pose for each in starts for pose in _likeliest(first, second, each, hopeless))
    settled = (first.settled(second.probes(200), pose) for pose in poses)
    return any(
        _bears(first, second, pose, tolerance)
        and _bears(second, first, np.linalg.inv(pose), tolerance)
        for pose in settled
    )


def _likeliest(first: Skin, second: Skin, turns: Floats, hopeless: float) -> Floats:
    """(P, 4, 4) the two best of (T, 3, 3) `turns` at most, by a few probes and then by more."""
    rotated = np.sqrt(np.square(turns) @ np.square(second.spreads))
    unlikeness = np.abs(np.log((rotated + 0.05) / (first.spreads + 0.05))).max(axis=1)
    poses = similarities(turns[unlikeness < 0.2])
    for count, kept, limit in ((16, 8, 1.5 * hopeless), (96, 2, hopeless)):
        if len(poses):
            means = first.mean_gaps(second.probes(count), poses, limit)
            poses = poses[means.argsort()[: min(kept, np.sum(means < limit))]]
    return poses


def _bears(skin: Skin, other: Skin, pose: Floats, tolerance: float) -> bool:
    """Whether the `other` lies on it."""
    limit = tolerance + (1 + NOISE) * skin.noise
    return bool(skin.mean_gaps(other.probes(512), pose[None], limit)[0] < limit)
