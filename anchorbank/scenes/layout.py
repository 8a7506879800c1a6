"""Stands a scene upright, takes its supports away, and groups what is left into supervoxels."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.planes import Slab
from anchorbank.geometry.transforms import shortest_rotations
from anchorbank.scenes.ground import Ground, Plan, Sample
from anchorbank.scenes.supervoxels import NEIGHBOURS, Supervoxels, Voxels
from anchorbank.scenes.support import UNIFORM, Falloff, Survey

VOXELS_IN_HEIGHT, VOXELS_ACROSS = 58, 140
"""A voxel is a small part of the scene's height, and of the side of a square of its area."""
COARSEST = 0.055
"""Metres, in a scene of even density."""
MOST_VOXELS = 1_000_000
FINEST_ANGLE = 0.0065
"""Radians that a voxel spans, as a sensor sees it."""
NEAR_SPACINGS, FAR_SPACINGS = 2.0, 1.25
"""The least that a voxel spans of the spacing of a sensor's points, near to it and far from it."""
GROUND_SAMPLES = 0.4
"""For each voxel's area of the scene."""
CLEARANCE = 1.0
"""Voxels. What is lower than this cannot be told from the support."""
LEVELLED = 0.9997
"""The cosine within which a support's plane must agree with the whole of its ground."""


@dataclass(frozen=True)
class Layout:
    """Lengths are in the finest voxels, with Z up and the highest support at 0."""

    rows: Integers
    """(N,) the scene's points that are clear of the supports."""
    voxels: Voxels
    supervoxels: Supervoxels
    plan: Plan
    seen_ground: Floats
    """(2, S) some places on the plan where a support was seen."""
    floor: float
    """The height of the lowest support."""
    up: Floats
    """(3,) in the scene's own coordinates."""
    viewpoint: Points | None
    metres: float | None
    """The side of the finest voxels, if the units are known."""
    elevations: Floats
    """Of all the scene's points above their support, in the scene's own units."""
    skirt: tuple[Integers, Points]
    """The rows and places of the points that are above a support's noise, but not clear of it."""

    @staticmethod
    def of(scene: Cloud, survey: Survey, supports: Sequence[Slab]) -> "Layout | None":
        """None if next to nothing stands on the `supports`, of which the highest comes first."""
        size, falloff = _voxel_size(scene, survey, supports[0])
        wanted = min(round(GROUND_SAMPLES * survey.area / size**2), len(scene))
        drawn = np.random.default_rng(0).choice(len(scene), wanted, replace=False, shuffle=False)
        frame, plan, grounds = _fit_grounds(scene.points[drawn], survey, supports, size, falloff)
        scales = falloff.scales(scene.points)
        local = frame.local(scene.points)
        places = plan.places(local[0], local[1])

        heights, clear, skirt, on = _compare(grounds, places, local[2], scales)
        if len(rows := np.flatnonzero(clear)) < 2 * NEIGHBOURS:
            return None
        local[2] = heights[0]
        elevations = heights[0] if len(heights) == 1 else np.where(heights[0] > 0, *heights)
        floor = float(np.median((heights[0] - heights[-1])[survey.rows]))
        voxels = Voxels.of(local.take(rows, axis=1).T, scales[rows])
        cues, low = scene.cues, np.flatnonzero(skirt)
        return Layout(
            rows,
            voxels,
            Supervoxels.of(voxels),
            plan,
            places[:, drawn[on[drawn]]],
            floor,
            frame.axes[2] * size,
            cues.viewpoint and frame.local(np.array([cues.viewpoint]))[:, 0],
            cues.units and cues.units * size,
            elevations * size,
            (low, local.take(low, axis=1).T),
        )

    def supervoxels_of_points(self) -> Integers:
        """Of all the scene's points, or -1. A point of a skirt goes with the voxel above it."""
        voxels, (rows, places), of_voxels = self.voxels, self.skirt, self.supervoxels.members
        of_points = np.full(len(self.elevations), -1)
        of_points[self.rows] = of_voxels[voxels.members]
        heights = np.minimum(abs(voxels.means[:, 2]), abs(voxels.means[:, 2] - self.floor))
        lowest = np.flatnonzero(heights < (CLEARANCE + 1.5) * voxels.scales)
        if len(lowest):
            squash = (1, 1, 0.1)  # Near on the plan, and on the same support.
            tree = KDTree(voxels.means[lowest] * squash, balanced_tree=False)
            distances, nearest = tree.query(
                places * squash, distance_upper_bound=voxels.scales[lowest].max()
            )
            above = lowest[nearest % len(lowest)]
            of_points[rows] = np.where(distances < voxels.scales[above], of_voxels[above], -1)
        return of_points


def _voxel_size(scene: Cloud, survey: Survey, support: Slab) -> tuple[float, Falloff]:
    """The side of the finest voxels, and how they grow with range.

    It is about 5 mm on a table, 5 cm in a room and 10 cm in a street, if the points lie that close.
    """
    side, (centre, near) = survey.area**0.5, survey.falloff
    spacing, size = side / len(scene) ** 0.5, side / VOXELS_ACROSS
    if survey.falloff is not UNIFORM:
        angle = max(FINEST_ANGLE, FAR_SPACINGS * spacing / near)
        size = max(min(size, max(angle * near, NEAR_SPACINGS * spacing)), spacing)
        return size, Falloff(centre, max(size / angle, near))
    heights = support.local(survey.points)[:, 0]
    standing = heights[heights > support.thickness]
    height = np.quantile(standing, 0.98) if len(standing) else 0
    size = min(size, max(height, side / 12) / VOXELS_IN_HEIGHT)
    if scene.cues.units:
        size = min(size, COARSEST / scene.cues.units)
    return float(max(size, spacing, side / MOST_VOXELS**0.5)), UNIFORM


@dataclass(frozen=True)
class _Frame:
    """From the scene's coordinates to the layout's."""

    origin: Floats
    axes: Floats
    """(3, 3) rows, each as long as one over a voxel's size."""

    def local(self, points: Points) -> Floats:
        """(3, N) in voxels."""
        offsets = (points - self.origin.astype(points.dtype)).astype(np.float32, copy=False)
        return np.asarray(self.axes.astype(np.float32) @ offsets.T)


def _fit_grounds(
    points: Points, survey: Survey, supports: Sequence[Slab], size: float, falloff: Falloff
) -> tuple[_Frame, Plan, list[Ground]]:
    """A frame that is level with the first support, and each one's height field, from a sample."""
    scales = falloff.scales(points)
    seeds = [abs(slab.local(points)[:, 0]) <= slab.thickness * scales for slab in supports]
    frame = _Frame(supports[0].centre, supports[0].axes[::-1] / size)
    for is_last in (False, True):
        centre = np.zeros(2) if falloff is UNIFORM else frame.local(falloff.centre[None])[:2, 0]
        plan = Plan.around(frame.local(survey.points).T, centre, falloff.near / size)
        local = frame.local(points)
        sample = Sample(plan.places(local[0], local[1]), local[2], scales)
        grounds = [
            Ground.grown(plan, sample, own, slab.thickness / size)
            for slab, own in zip(supports, seeds, strict=True)
        ]
        # On rolling ground, the plane may lie along one slope.
        *_, on = _compare(grounds[:1], *sample)
        if is_last or np.count_nonzero(on) < NEIGHBOURS:
            break
        normal = np.linalg.eigh(np.cov(local[:, on]))[1][:, 0]
        if not 0.9 < abs(normal[2]) < LEVELLED:
            break
        tilt = shortest_rotations(normal * np.sign(normal[2]), np.array([0.0, 0.0, 1.0]))
        frame = _Frame(frame.origin, tilt @ frame.axes)
    *tops, floor = grounds
    return frame, plan, [*(top.largest_patch() for top in tops), floor]


def _compare(
    grounds: Sequence[Ground], places: Floats, z: Floats, scales: Floats
) -> tuple[list[Floats], Mask, Mask, Mask]:
    """The points' heights above each ground; and which are clear of all, in a skirt, or on one."""
    heights, clear = [], np.ones(len(z), bool)
    skirt, on = np.zeros((2, len(z)), bool)
    for ground in grounds:
        above, covered = ground.under(places, z)
        heights.append(above)
        rises, thickness = above / scales, max(ground.noise, CLEARANCE)
        low = covered & (rises <= thickness)
        clear &= ~low
        skirt |= low & (rises > ground.noise + 0.01)
        on |= low & (rises >= -thickness)
    return heights, clear, skirt, on
