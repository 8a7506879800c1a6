"""Finds a model's 6-DoF pose in a scan by multi-start ICP."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.covariances import UNPACK
from anchorbank.geometry.downsampling import WORKING_POINTS
from anchorbank.geometry.free_space import DepthImage, depth_image, trespass
from anchorbank.geometry.icp import Surfels, descend, surfels_of
from anchorbank.geometry.patches import PATCHES, farthest_points
from anchorbank.geometry.simulated_scans import Sensor, visible
from anchorbank.geometry.transforms import (
    looking_along,
    moved,
    rotation_of,
    scale_of,
    similarities,
    spread_directions,
)

SIDES = 60
ROLLS = 12
SENSOR = Sensor(distance=8.0, shadow=1.2, steepest=3.0, noise=0.0)


class Aspects(NamedTuple):
    """What can be seen of a model from each of `SIDES` directions."""

    centroids: Floats
    """(SIDES, 3)"""
    radii: Floats
    """(SIDES,) root mean square, about those."""


def spins(axis: Floats, count: int) -> Floats:
    """(count, 3, 3) rotations in equal steps round a unit vector, starting from none."""
    angles = np.arange(count) * 2 * np.pi / count
    return np.asarray(Rotation.from_rotvec(np.outer(angles, axis)).as_matrix())


def _near_symmetries() -> Floats:
    axes, moves = np.eye(3), []
    for axis, other in zip(axes, np.roll(axes, 1, axis=0), strict=True):
        moves.append(similarities(spins(axis, 24)[1:]))
        moves.append(similarities(spins(axis, 12) @ spins(other, 2)[1]))
        moves += [
            similarities(axes[None], step * axis) for step in (-0.6, -0.3, -0.1, 0.1, 0.3, 0.6)
        ]
    return np.concatenate(moves)


_CAMERAS = np.array([looking_along(sight) for sight in spread_directions(SIDES)])
_ROLLED = _CAMERAS.mT[:, None] @ spins(np.eye(3)[2], ROLLS)
NEAR_SYMMETRIES = _near_symmetries()
"""(M, 4, 4) spins, flips and slides along a model's axes, which often leave much of it in place."""


def aspects_of(points: Points, spacing: float) -> Aspects:
    """Of centred points about `spacing` apart."""
    centred = points.astype(np.float32)
    seen = [points[visible(centred, spacing, camera, SENSOR)] for camera in _CAMERAS]
    radii = np.sqrt([each.var(axis=0).sum() for each in seen])
    return Aspects(np.array([each.mean(axis=0) for each in seen]), radii.clip(0.1))


def as_a_view(aspects: Aspects, camera: Floats, scale: float | None) -> Floats:
    """(P, 4, 4) that lay a scan, taken by a (3, 3) `camera`, on each side of the model."""
    sizes = scale or aspects.radii[:, None, None, None]
    return similarities(sizes * (_ROLLED @ camera), aspects.centroids[:, None]).reshape(-1, 4, 4)


def as_a_whole(scale: float | None) -> Floats:
    """(P, 4, 4) that turn a scan every way about the model's centre."""
    return similarities((scale or 1) * _ROLLED.reshape(-1, 3, 3))


PROBES = 512
FINEST, COARSEST = 0.03, 0.06
"""The bounds of a scan's tolerance. The upper one keeps a cloud of noise from fitting anything."""
FAR = 10.0
"""Where a sensor is taken to be, when its place is unknown."""


class PreparedModel(NamedTuple):
    normalising: Floats
    """(4, 4) from its cloud's coordinates."""
    surface: Surfels
    aspects: Aspects
    probes: Points
    """Spread evenly over it, as are any first few."""


class Scan(NamedTuple):
    normalising: Floats
    points: Points
    patches: Points
    """Their means, which are less noisy. Any first few cover the scan evenly."""
    images: list[DepthImage]
    """From its sensor or, failing that, from both sides of its flattest axis."""
    tolerance: float
    """How far noise and sampling put its points from a surface that they lie on."""

    def sample(self, count: int) -> Points:
        """At most `count` places, from all over it."""
        if count <= PATCHES:
            return self.patches[:count]
        return self.points[:: ceil(len(self.points) / count)]


def model_of(cloud: Cloud) -> PreparedModel:
    """Of a thinned cloud."""
    normalising = _normalising(cloud)
    points = moved(cloud.points, normalising @ placing(cloud))
    surface = surfels_of(points)
    probes, _ = farthest_points(points, min(PROBES, len(points)), start=0)
    return PreparedModel(normalising, surface, aspects_of(points, surface.radius), points[probes])


def scan_of(cloud: Cloud) -> Scan:
    """Of a thinned cloud."""
    normalising, patches = _normalising(cloud), cloud.patches
    local = normalising @ placing(cloud)
    points, means = moved(cloud.points, local), moved(patches.means.T, local)
    zoom = float(scale_of(local))

    sensors = np.outer([FAR, -FAR], np.linalg.eigh(means.T @ means)[1][:, 0])
    if cloud.cues.viewpoint:
        given = moved(np.array([cloud.cues.viewpoint]), normalising)
        sensors = given if np.linalg.norm(given) > 1 else sensors  # Not from inside it.
    spacing = zoom * patches.spacing * (len(means) / len(points)) ** 0.5
    images = [depth_image(points, sensor, spacing) for sensor in sensors]

    # A plane through a patch's few points takes up about half of their scatter.
    flattest = np.linalg.eigvalsh(patches.spreads.T[:64, UNPACK])[:, 0]
    noise = zoom * (2 * max(float(np.median(flattest)), 0)) ** 0.5
    return Scan(normalising, points, means, images, min(max(1.5 * noise, FINEST), COARSEST))


def placing(cloud: Cloud) -> Floats:
    """(4, 4) from its points to its coordinates."""
    return similarities(cloud.scale * np.eye(3), cloud.origin)


def _normalising(cloud: Cloud) -> Floats:
    linear = cloud.frame / float(cloud.patches.covariance.trace()) ** 0.5
    return similarities(linear, -linear @ cloud.patches.centroid) @ np.linalg.inv(placing(cloud))


class Heat(NamedTuple):
    points: int
    steps: int
    width: float
    """The distance at which a point is half an outlier, in the scan's tolerance."""
    survivors: int


OPENING = (Heat(32, 3, 6, 96), Heat(64, 4, 2, 24), Heat(256, 4, 1, 2))
RETURN = (Heat(64, 4, 3, 16), Heat(256, 4, 1, 2))
FINAL = Heat(WORKING_POINTS // 2, 3, 1, 1)
POLISH = Heat(WORKING_POINTS, 6, 1, 1)
CHALLENGES = 3
"""The most times that a winner meets its near-symmetries."""
PROGRESS = 0.01
"""The fall in cost that earns another."""

HIDING, OUTSIDE = 2.0, 0.15
"""The cost of a model that is wholly before the scan, or wholly beyond its outline. The second is
low because an occluder has the same effect."""
TRUST = 0.5
"""How much contradicting the hunch adds to a cost of 1. It fades with the square of the cost, so a
close fit overrules the hunch, and a model that is only roughly the scan's shape keeps to it."""
SAME = 0.1
"""Poses that move the scan's points less than about this far apart count as one."""
NEARLY = 1.5
"""A usual scale is tried if the fitted one is within this factor of it."""
PARSIMONY = 0.02
"""The cost that a fitted scale must save to be preferred to a usual one."""


class Registration(NamedTuple):
    pose: Floats
    """(4, 4)"""
    cost: float
    """About the share of the scan that the pose fails to explain. Other models' can be compared."""


@dataclass(frozen=True)
class MultiStartIcp:
    model: PreparedModel
    scan: Scan
    scale: float | None
    """None if it is to be fitted."""
    hunch: Floats | None = None
    """(3, 3) a rotation that there is other reason to expect."""

    def winner(self, usual_scales: Sequence[float] = ()) -> Registration:
        """A scale that is to be fitted is one of the `usual_scales`, if that fits about as well."""
        best = self._challenged(self._run(OPENING, self._starts())[0])
        for scale in usual_scales:
            if 1 / NEARLY < (factor := scale / scale_of(best.pose)) < NEARLY:
                rescaled = best.pose @ similarities(factor * np.eye(3))
                rigid = replace(self, scale=scale)._challenged(rescaled[None])
                if rigid.cost < best.cost + PARSIMONY:
                    return rigid
        return best

    def _starts(self) -> Floats:
        images = self.scan.images
        starts = [as_a_view(self.model.aspects, image.camera, self.scale) for image in images]
        return np.concatenate([*starts, as_a_whole(self.scale)] if len(images) > 1 else starts)

    def _challenged(self, leaders: Floats) -> Registration:
        """A mug fits almost as well with its handle anywhere, and no ICP turns it that far."""
        best = self._final(leaders)
        hunches = [] if self.hunch is None else [similarities((self.scale or 1) * self.hunch)]
        for _ in range(CHALLENGES):
            challengers = np.array([*NEAR_SYMMETRIES @ best.pose, *hunches])
            finalists, _ = self._run(RETURN, challengers)
            before, best = best, self._final(np.concatenate([best.pose[None], finalists]))
            if best.cost > before.cost - PROGRESS:
                break
        return self._final(best.pose[None], POLISH)

    def _final(self, finalists: Floats, heat: Heat = FINAL) -> Registration:
        poses, costs = self._run([heat], finalists)
        return Registration(poses[0], float(costs[0]))

    def _run(self, heats: Sequence[Heat], poses: Floats) -> tuple[Floats, Floats]:
        """The poses that survive, best first, and their costs."""
        scan, rigid = self.scan, self.scale is not None
        for heat in heats:
            points, width = scan.sample(heat.points), heat.width * scan.tolerance
            poses, gaps = descend(self.model.surface, points, poses, heat.steps, width, rigid)
            costs = 1 - np.mean(1 / (1 + np.square(gaps / width)), axis=1, dtype=float)
            hopeful = costs.argsort()[: 3 * heat.survivors // 2 + 16]
            poses, costs = poses[hopeful], costs[hopeful]
            costs += self._free_space(poses, heat, width) + self._surprise(poses) * costs**2
            survivors = _distinct(poses, costs.argsort())[: heat.survivors]
            poses, costs = poses[survivors], costs[survivors]
        return poses, costs

    def _free_space(self, poses: Floats, heat: Heat, width: float) -> Floats:
        probes, placings = self.model.probes[: 3 * heat.points // 2], np.linalg.inv(poses)
        shares = np.array([trespass(each, probes, placings, width) for each in self.scan.images])
        return np.asarray((shares @ (HIDING, OUTSIDE)).min(axis=0))

    def _surprise(self, poses: Floats) -> Floats | float:
        if self.hunch is None:
            return 0.0
        return np.asarray(TRUST * (3 - np.sum(rotation_of(poses) * self.hunch, axis=(1, 2))) / 4)


def _distinct(poses: Floats, order: Integers) -> Integers:
    """The `order`, without the poses that repeat an earlier one."""
    flat = poses[order, :3].reshape(-1, 12).astype(np.float32)
    products = flat @ flat.T
    squares = products.diagonal()
    same = squares[:, None] + squares - 2 * products < SAME**2
    return np.asarray(order[same.argmax(axis=1) == np.arange(len(order))])
