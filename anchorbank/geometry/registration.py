"""Finds a model's 6-DoF pose in a scan by multi-start ICP.

The scan is the source and the model the target, since all of a scan lies on its model and not the
reverse. Both are first normalised: centred, in their own frames, and of root-mean-square radius 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

import numpy as np
from scipy.ndimage import minimum_filter

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.covariances import UNPACK
from anchorbank.geometry.downsampling import WORKING_POINTS
from anchorbank.geometry.icp import Motion, SurfelGrid, icp
from anchorbank.geometry.patches import PATCHES, farthest_points
from anchorbank.geometry.simulated_scans import Sensor, visible
from anchorbank.geometry.transforms import (
    looking_along,
    moved,
    rotation_of,
    scale_of,
    similarities,
    spins,
    spread_directions,
)
from anchorbank.runtime.compiled import kernel

VIEWS, ROLLS = 60, 12
"""The starts: directions from which the model may have been seen, and rolls about each."""
SENSOR = Sensor(distance=8.0, shadow=1.2, steepest=3.0, noise=0.0)
PROBES = 512
FINEST, COARSEST = 0.03, 0.06
"""The bounds of a scan's tolerance. The upper one keeps a cloud of noise from fitting anything."""
FAR = 10.0
"""How far off a sensor is taken to be when its place is unknown."""
MOST_PIXELS = 128
NEAREST = 0.3
"""No point is taken to be nearer the sensor than this share of the scan's distance."""

CAMERAS = np.array([looking_along(sight) for sight in spread_directions(VIEWS)])
_ROLLED = CAMERAS.mT[:, None] @ spins(2, ROLLS)


class PreparedModel(NamedTuple):
    normalising: Floats
    """(4, 4) from its cloud's coordinates."""
    surface: SurfelGrid
    view_centroids: Floats
    """(VIEWS, 3) of the part that is visible from each direction."""
    view_radii: Floats
    """(VIEWS,) the root-mean-square radius of each such part."""
    probes: Points
    """Points in farthest-point order, so that any first few cover the model evenly."""


class DepthImage(NamedTuple):
    """A centred scan as its sensor saw it, which shows where space is free."""

    camera: Floats
    """(3, 3) looks along its third row."""
    distance: float
    pixel: float
    """A pixel's width at the scan's centre."""
    depths: Floats
    """(W, W) the least in and around each pixel, from the scan's centre; infinite for none."""


class Scan(NamedTuple):
    normalising: Floats
    """(4, 4) from its cloud's coordinates."""
    points: Points
    patches: Points
    """Their means, which are less noisy. Any first few cover the scan evenly."""
    images: list[DepthImage]
    """One from its sensor or, if that is unknown, one from each end of its flattest axis."""
    tolerance: float
    """How far noise and sampling put its points from a surface that they lie on."""

    def sample(self, count: int) -> Points:
        """At most `count` points, from all over the scan."""
        if count <= PATCHES:
            return self.patches[:count]
        return self.points[:: ceil(len(self.points) / count)]


def model_of(cloud: Cloud) -> PreparedModel:
    """A downsampled cloud, prepared as a target."""
    normalising = _normalising(cloud)
    points = moved(cloud.points, normalising @ placing(cloud))
    grid = SurfelGrid.of(points)
    centres, _, spacing = grid.surfels
    views = [points[visible(centres, spacing, camera, SENSOR)] for camera in CAMERAS]
    centroids = np.array([view.mean(axis=0) for view in views])
    radii = np.sqrt([view.var(axis=0).sum() for view in views]).clip(0.1)
    probes, _ = farthest_points(points, min(PROBES, len(points)), start=0)
    return PreparedModel(normalising, grid, centroids, radii, points[probes])


def scan_of(cloud: Cloud) -> Scan:
    """A downsampled cloud, prepared as a source."""
    normalising, patches = _normalising(cloud), cloud.patches
    local = normalising @ placing(cloud)
    points, means = moved(cloud.points, local), moved(patches.means.T, local)
    zoom = float(scale_of(local))

    sensors = np.outer([FAR, -FAR], np.linalg.eigh(means.T @ means)[1][:, 0])
    if cloud.cues.viewpoint:
        given = moved(np.array([cloud.cues.viewpoint]), normalising)
        sensors = given if np.linalg.norm(given) > 1 else sensors  # No sensor is inside the scan.
    spacing = zoom * patches.spacing * (len(means) / len(points)) ** 0.5
    images = [_depth_image(points, sensor, spacing) for sensor in sensors]

    # A plane through a patch's few points takes up about half of their scatter.
    flattest = np.linalg.eigvalsh(patches.spreads.T[:64, UNPACK])[:, 0]
    noise = zoom * (2 * max(float(np.median(flattest)), 0)) ** 0.5
    return Scan(normalising, points, means, images, min(max(1.5 * noise, FINEST), COARSEST))


def placing(cloud: Cloud) -> Floats:
    """(4, 4) from a cloud's `points` to its `coordinates`."""
    return similarities(cloud.scale * np.eye(3), cloud.origin)


def _normalising(cloud: Cloud) -> Floats:
    linear = cloud.frame / float(cloud.patches.covariance.trace()) ** 0.5
    return similarities(linear, -linear @ cloud.patches.centroid) @ np.linalg.inv(placing(cloud))


def _depth_image(points: Points, sensor: Floats, spacing: float) -> DepthImage:
    """Centred points that lie about `spacing` apart, seen from the (3,) place of the `sensor`."""
    distance = float(np.linalg.norm(sensor))
    shuffle = np.roll(np.eye(3), 2 - np.abs(sensor).argmin(), axis=0)  # So that it is not vertical.
    camera = looking_along(shuffle @ -sensor) @ shuffle
    local = camera @ points.T
    across = local[:2] / np.maximum(1 + local[2] / distance, NEAREST)
    reach = np.abs(across).max()
    pixel = max(spacing, 2 * reach / MOST_PIXELS)
    half = int(reach / pixel) + 3  # The border stays empty.
    depths = np.full((2 * half, 2 * half), np.inf)
    np.minimum.at(depths, tuple((half + across / pixel).astype(int)), local[2])
    return DepthImage(camera, distance, pixel, minimum_filter(depths, 3))


class Stage(NamedTuple):
    """One round of ICP on all remaining poses, after which only the best go on."""

    points: int
    steps: int
    width: float
    """Of the Cauchy loss, in the scan's tolerance."""
    kept: int


SEARCH = (Stage(32, 3, 6, 96), Stage(64, 4, 2, 24), Stage(256, 4, 1, 2))
RESTART = (Stage(64, 4, 3, 16), Stage(256, 4, 1, 2))
FINAL = Stage(WORKING_POINTS // 2, 3, 1, 1)
POLISH = Stage(WORKING_POINTS, 6, 1, 1)
MOST_RESTARTS = 3
LEAST_PROGRESS = 0.01
"""The fall in cost that earns another restart."""

OCCLUDING_COST, OUTSIDE_COST = 2.0, 0.15
"""Of a model that lies wholly in the free space before the scan, or wholly outside its silhouette.
The second is low because an occluder has the same effect."""
PRIOR_WEIGHT = 0.5
"""What the rotation farthest from the prior adds to a cost of 1. It fades with the square of the
cost, so a close fit overrules the prior, and a model of only roughly the right shape follows it."""
SAME_POSE = 0.1
"""Poses that put the scan's points less than about this far apart count as one."""
USUAL_SCALE_RANGE = 1.5
"""A usual scale is tried if the fitted one is within this factor of it."""
USUAL_SCALE_BONUS = 0.02
"""The cost that a fitted scale must save to be preferred to a usual one."""


def _near_symmetries() -> Floats:
    """(M, 4, 4) spins, flips and slides along a model's axes, which often leave much in place."""
    moves, slides = [], (-0.6, -0.3, -0.1, 0.1, 0.3, 0.6)
    for axis, direction in enumerate(np.eye(3)):
        moves.append(similarities(spins(axis, 24)[1:]))
        moves.append(similarities(spins(axis, 12) @ spins((axis + 1) % 3, 2)[1]))
        moves += [similarities(np.eye(3)[None], step * direction) for step in slides]
    return np.concatenate(moves)


NEAR_SYMMETRIES = _near_symmetries()


class Registration(NamedTuple):
    pose: Floats
    """(4, 4) from the normalised scan to the normalised model."""
    cost: float
    """About the share of the scan that the pose fails to explain. It compares across models."""


@dataclass(frozen=True)
class MultiStartIcp:
    model: PreparedModel
    scan: Scan
    scale: float | None
    """None if it is to be fitted."""
    prior: Floats | None = None
    """(3, 3) a rotation that there is other reason to expect."""

    def winner(self, usual_scales: Sequence[float] = ()) -> Registration:
        """The best pose. A fitted scale yields to one of the `usual_scales` that fits as well."""
        best = self._with_restarts(self._run(SEARCH, self._starts())[0])
        for scale in usual_scales:
            if 1 / USUAL_SCALE_RANGE < (factor := scale / scale_of(best.pose)) < USUAL_SCALE_RANGE:
                rescaled = best.pose @ similarities(factor * np.eye(3))
                rigid = replace(self, scale=scale)._with_restarts(rescaled[None])
                if rigid.cost < best.cost + USUAL_SCALE_BONUS:
                    return rigid
        return best

    def _starts(self) -> Floats:
        """(P, 4, 4) that lay the scan on each view of the model, at each roll."""
        model, images = self.model, self.scan.images
        scales = self.scale or model.view_radii[:, None, None, None]
        starts = [
            similarities(scales * (_ROLLED @ image.camera), model.view_centroids[:, None])
            for image in images
        ]
        if len(images) > 1:  # With no known sensor, the scan may also show all of the model.
            starts.append(similarities((self.scale or 1) * _ROLLED))
        return np.concatenate(starts).reshape(-1, 4, 4)

    def _with_restarts(self, poses: Floats) -> Registration:
        """The best of the `poses`, or a better one that ICP finds from its near-symmetries.

        A mug fits almost as well with its handle anywhere, and ICP alone never rotates it that far.
        """
        best = self._best(poses, FINAL)
        priors = [] if self.prior is None else [similarities((self.scale or 1) * self.prior)]
        for _ in range(MOST_RESTARTS):
            others, _ = self._run(RESTART, np.array([*NEAR_SYMMETRIES @ best.pose, *priors]))
            before, best = best, self._best(np.concatenate([best.pose[None], others]), FINAL)
            if best.cost > before.cost - LEAST_PROGRESS:
                break
        return self._best(best.pose[None], POLISH)

    def _best(self, poses: Floats, stage: Stage) -> Registration:
        poses, costs = self._run([stage], poses)
        return Registration(poses[0], float(costs[0]))

    def _run(self, stages: Sequence[Stage], poses: Floats) -> tuple[Floats, Floats]:
        """The poses that are left after the `stages`, best first, and their costs."""
        motion: Motion = "similarity" if self.scale is None else "rigid"
        for stage in stages:
            source, width = self.scan.sample(stage.points), stage.width * self.scan.tolerance
            poses, residuals = icp(self.model.surface, source, poses, stage.steps, width, motion)
            costs = 1 - np.mean(1 / (1 + np.square(residuals / width)), axis=1, dtype=float)
            shortlist = costs.argsort()[: 3 * stage.kept // 2 + 16]
            poses, costs = poses[shortlist], costs[shortlist]
            costs += self._free_space_cost(poses, stage, width) + self._prior_cost(poses) * costs**2
            kept = distinct(poses, costs.argsort())[: stage.kept]
            poses, costs = poses[kept], costs[kept]
        return poses, costs

    def _free_space_cost(self, poses: Floats, stage: Stage, slack: float) -> Floats:
        """(P,) for lying where the sensor saw nothing, in the depth image that objects least."""
        probes, to_scan = self.model.probes[: 3 * stage.points // 2], np.linalg.inv(poses)[:, :3]
        counts = np.zeros((len(self.scan.images), len(poses), 2))
        for image, its_counts in zip(self.scan.images, counts, strict=True):
            _count_violations(probes, image.camera @ to_scan, *image[1:], slack, its_counts)
        return np.asarray((counts / len(probes) @ (OCCLUDING_COST, OUTSIDE_COST)).min(axis=0))

    def _prior_cost(self, poses: Floats) -> Floats | float:
        if self.prior is None:
            return 0.0
        traces = np.sum(rotation_of(poses) * self.prior, axis=(1, 2))
        return np.asarray(PRIOR_WEIGHT * (3 - traces) / 4)


def distinct(poses: Floats, order: Integers) -> Integers:
    """The `order`, without the poses that repeat an earlier one."""
    flat = poses[order, :3].reshape(-1, 12).astype(np.float32)
    products = flat @ flat.T
    squares = products.diagonal()
    same = squares[:, None] + squares - 2 * products < SAME_POSE**2
    return np.asarray(order[same.argmax(axis=1) == np.arange(len(order))])


@kernel
def _count_violations(
    points: Points,
    to_camera: Floats,
    distance: float,
    pixel: float,
    depths: Floats,
    slack: float,
    counts: Floats,
) -> None:
    """Fills in (P, 2) how many points would hide the scan, and lie outside its silhouette."""
    half, last = len(depths) // 2, len(depths) - 1
    for pose in range(len(to_camera)):
        m = to_camera[pose]
        for point in range(len(points)):
            a, b, c = points[point, 0], points[point, 1], points[point, 2]
            x = m[0, 0] * a + m[0, 1] * b + m[0, 2] * c + m[0, 3]
            y = m[1, 0] * a + m[1, 1] * b + m[1, 2] * c + m[1, 3]
            z = m[2, 0] * a + m[2, 1] * b + m[2, 2] * c + m[2, 3]
            zoom = 1 / (pixel * max(1 + z / distance, NEAREST))
            row = min(max(int(half + x * zoom), 0), last)
            depth = depths[row, min(max(int(half + y * zoom), 0), last)]
            seen = depth < np.inf
            counts[pose, 0] += min(max((depth - z) / slack, 0.0), 1.0) if seen else 0.0
            counts[pose, 1] += not seen
