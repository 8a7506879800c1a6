"""A shape's sample as small discs, and how other points lie on them.

The kernels here call others, which costs time to compile once. In return, one call does enough
work without Python's lock for threads to gain.
"""

from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.library.proportions import THINNEST, principal
from anchorbank.registration.icp import take_steps
from anchorbank.registration.neighbours import Neighbours, fill_nearest
from anchorbank.registration.normals import normals_and_radius
from anchorbank.runtime.compiled import kernel
from anchorbank.store.shapes import Sample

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
