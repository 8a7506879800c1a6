"""Simulated scans: by a depth camera, of a room, and by a spinning LiDAR.

Each kind is drawn once for a group of shapes, and scans them all from about the same side. It gives
a `clean` scan, like an anchor's view, and a `rough` one, like a user's.
"""

from dataclasses import dataclass

import numpy as np

from anchorbank.geometry.arrays import Floats, Mask, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import WORKING_POINTS, downsample
from anchorbank.geometry.simulated_scans import Sensor, visible
from anchorbank.geometry.transforms import looking_along, random_rotation, towards
from anchorbank.runtime.compiled import kernel
from training import damage
from training.damage import keep, log_uniform

HAND_HELD = 0.45
"""Metres. Longer things are met in scans of rooms and streets."""
FRONT = -np.pi / 2
"""The bearing that recipes face."""


@dataclass(frozen=True)
class Subject:
    """An upright, centred shape of radius 1, with its points in random order."""

    points: Points
    area: float
    metre: float
    """The length of a metre, in the units of `points`."""

    @staticmethod
    def of(points: Points) -> tuple["Subject", float]:
        """The subject for a recipe's (N, 3) points, and their radius in metres."""
        centred = points - points.mean(axis=0)
        radius = float(np.linalg.norm(centred, axis=1).max())
        cloud = downsample(Cloud(centred[:1024] / radius))
        area = len(cloud.patches.counts) * (cloud.patches.spacing * cloud.scale) ** 2
        metre = 1 / max(radius, 0.25)  # Smaller things would be lost in a room scan.
        return Subject(centred / radius, area, metre), radius

    def seen(self, count: int, directions: Floats, rng: np.random.Generator) -> Points:
        """Those of the first `count` points that show from any of the (D, 3) `directions`."""
        points = self.points[:count].astype(np.float32)
        sensor = Sensor(
            distance=log_uniform(3, 10, rng),
            shadow=rng.uniform(0.9, 1.25),
            steepest=rng.uniform(1.8, 3.6),
            noise=0,
        )
        spacing = (self.area / len(points)) ** 0.5
        shown = [visible(points, spacing, looking_along(-each), sensor) for each in directions]
        return keep(points, np.any(shown, axis=0))


class DepthCamera:
    """One picture from any side."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._direction = random_rotation(rng)[0]
        if rng.random() < 0.3:  # Most things are seen from above.
            self._direction[2] = abs(self._direction[2])

    def clean(self, subject: Subject, rng: np.random.Generator) -> Points:
        return subject.seen(WORKING_POINTS, self._nearby(rng)[None], rng)

    def rough(self, subject: Subject, rng: np.random.Generator) -> Points:
        direction = self._nearby(rng)
        points = subject.seen(rng.choice([1024, 2048, 2048, 4096]), direction[None], rng)
        if rng.random() < 0.25:  # Its foot went with the table.
            points = keep(points, points[:, 2] > subject.points[:, 2].min() + rng.uniform(0, 0.2))
        if rng.random() < 0.25:
            points = damage.with_holes(points, rng.uniform(0.03, 0.25), rng)
        if rng.random() < 0.25:  # Stereo matching errs alike over neighbouring pixels.
            ripples = damage.warp(points, rng.uniform(0.003, 0.015), rng, frequency=7) - points
            points = points + ripples[:, :1] * direction
        points = points + rng.normal(0, rng.uniform(0, 0.016), (len(points), 1)) * direction
        if rng.random() < 0.12:
            points = points[: int(log_uniform(48, 400, rng))]
        return damage.roughen(points, rng) if rng.random() < 0.5 else points

    def _nearby(self, rng: np.random.Generator) -> Floats:
        direction = self._direction + rng.normal(0, 0.22, 3)
        return np.asarray(direction / np.linalg.norm(direction))


class RoomScanner:
    """Pictures from a walk past the object, fused. Walls and neighbours hide the rest."""

    def __init__(self, rng: np.random.Generator) -> None:
        facing = rng.random() < 0.7
        self._bearing = FRONT + (rng.normal(0, 0.6) if facing else rng.uniform(-np.pi, np.pi))
        self._sweep = rng.choice([0.15, 0.6, 1.2, 2.2], p=[0.2, 0.3, 0.3, 0.2])
        self._eye = rng.uniform(1.2, 1.7) if rng.random() < 0.8 else rng.uniform(0, 0.9)
        """Metres above the object's foot, which may be on a table or a wall."""
        self._ceiling = rng.uniform(1.5, 2.6)
        self._hidden_foot = rng.uniform(0.1, 0.5) * (rng.random() < 0.25)
        self._hidden_back = rng.uniform(0.1, 0.8) * (facing and rng.random() < 0.25)

    def clean(self, subject: Subject, rng: np.random.Generator) -> Points:
        return self._walk(subject, WORKING_POINTS, 2 + (self._sweep > 1), rng)

    def rough(self, subject: Subject, rng: np.random.Generator) -> Points:
        points = self._walk(subject, 3072, 3 + (self._sweep > 1), rng)
        centimetre = min(subject.metre, 3) / 100
        floor = subject.points[:, 2].min()
        points = keep(points, points[:, 2] > floor + rng.uniform(0, 8) * centimetre)
        if rng.random() < 0.3:  # The walk ended, or something stood in the way.
            along = points @ (rng.normal(size=3) * (1, 0.5, 0.5))
            points = keep(points, along < np.quantile(along, rng.uniform(0.6, 0.95)))
        if rng.random() < 0.6:
            points = damage.with_holes(points, rng.uniform(0.03, 0.3), rng)
        if rng.random() < 0.25:
            points = damage.add_clutter(points, rng)
        if rng.random() < 0.25:
            points = _add_wall_or_floor(points, subject, rng)
        points = _fused(points[: int(log_uniform(140, 2000, rng))], centimetre, rng)
        points = damage.warp(points, rng.uniform(0.1, 0.7) * centimetre, rng, rng.uniform(2, 6))
        return points + rng.normal(0, rng.uniform(0.1, 0.7) * centimetre, points.shape)

    def _walk(self, subject: Subject, count: int, stops: int, rng: np.random.Generator) -> Points:
        low, high = _bounds(subject.points)
        bearings = self._bearing + self._sweep * np.linspace(-1, 1, stops)
        rises = (low[2] + self._eye * subject.metre) / (0.5 + 0.9 * subject.metre)
        elevations = np.arctan(rises) + rng.normal(0, 0.15, stops)
        directions = towards(bearings + rng.normal(0, 0.2, stops), elevations)
        points = subject.seen(count, directions, rng)
        foot, back = np.array([self._hidden_foot, self._hidden_back]) * rng.uniform(0.7, 1.2, 2)
        in_sight = (
            (points[:, 2] > low[2] + (0.02 + foot) * (high[2] - low[2]))
            & (points[:, 1] <= high[1] - back * (high[1] - low[1]))
            & (points[:, 2] < max(low[2] + self._ceiling * subject.metre, 0))
        )
        return keep(points, in_sight)


class Lidar:
    """One turn of a sensor on a car: rows of points, up to the top of its field of view."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._bearing = rng.uniform(-np.pi, np.pi)
        self._elevation = rng.uniform(-0.03, 0.2)
        self._ceiling = log_uniform(2.2, 4.5, rng) if rng.random() < 0.75 else 100

    def clean(self, subject: Subject, rng: np.random.Generator) -> Points:
        return self._look(subject, WORKING_POINTS, rng)[0]

    def rough(self, subject: Subject, rng: np.random.Generator) -> Points:
        points, direction = self._look(subject, len(subject.points), rng)
        centimetre = min(subject.metre, 1.2) / 100
        floor = subject.points[:, 2].min()
        points = keep(points, points[:, 2] > floor + rng.uniform(0, 25) * centimetre)
        middle, size = points.mean(axis=0), np.ptp(points, axis=0).max() / 2
        if rng.random() < 0.6:
            blotched = damage.with_holes((points - middle) / size, rng.uniform(0.05, 0.4), rng)
            points = blotched * size + middle
        camera = looking_along(-direction)
        seen = points @ camera.T
        if rng.random() < 0.15:
            seen = keep(seen, seen[:, 0] < np.quantile(seen[:, 0], rng.uniform(0.5, 0.9)))
        seen = _on_beams(seen, log_uniform(45, 900, rng), rng)
        seen += rng.normal(0, rng.uniform(1, 3.5) * centimetre, seen.shape) * (0.3, 0.15, 1)
        return np.asarray(seen @ camera)

    def _look(
        self, subject: Subject, count: int, rng: np.random.Generator
    ) -> tuple[Points, Floats]:
        directions = towards(self._bearing + rng.normal(0, 0.2, 1), self._elevation)
        points = subject.seen(count, directions, rng)
        top = subject.points[:, 2].min() + self._ceiling * rng.uniform(0.9, 1.1) * subject.metre
        return keep(points, points[:, 2] < top), directions[0]


Scanner = DepthCamera | RoomScanner | Lidar


def any_scanner(odds: tuple[float, float, float], rng: np.random.Generator) -> Scanner:
    """A depth camera, a room scanner or a LiDAR, with these `odds`."""
    kinds: tuple[type[Scanner], ...] = (DepthCamera, RoomScanner, Lidar)
    return kinds[rng.choice(3, p=odds)](rng)


def likely_scanner(extent: Floats, rng: np.random.Generator) -> Scanner:
    """The kind of scan that a thing of this `extent`, in metres, is likely to be met in."""
    if extent.max() < HAND_HELD:
        return any_scanner((0.7, 0.27, 0.03), rng)
    if extent.max() > 2.8:
        return any_scanner((0.2, 0.1, 0.7), rng)
    return any_scanner((0.2, 0.45, 0.35) if extent[2] > 1.3 else (0.35, 0.57, 0.08), rng)


def _bounds(points: Points) -> tuple[Floats, Floats]:
    columns = np.ascontiguousarray(points.T)
    return columns.min(axis=1), columns.max(axis=1)


def _on_beams(seen: Points, count: float, rng: np.random.Generator) -> Points:
    """About `count` of the points, in a camera's frame, moved onto a grid of beams."""
    width, height = np.ptp(seen[:, 0]) + 1e-3, np.ptp(seen[:, 1]) + 1e-3
    row_gap = log_uniform(1, 4, rng)
    steps = np.sqrt(0.6 * width * height / count / row_gap) * np.array([1, row_gap])
    places = (seen[:, :2] + rng.random(2)) / steps
    beams = np.rint(places)
    hit = np.unique(beams @ (1, 1e5), return_index=True)[1]
    if len(hit) < damage.FEWEST_LEFT:
        return seen[: int(count)]
    return np.asarray(seen[hit] + np.pad((beams - places)[hit] * steps, ((0, 0), (0, 1))))


def _add_wall_or_floor(points: Points, subject: Subject, rng: np.random.Generator) -> Points:
    """The cloud with a rim of the wall or floor that it touches, as a rough cut-out leaves."""
    axis, side = ((0, 0), (0, 1), (1, 1), (1, 1), (2, 0))[rng.integers(5)]
    level = _bounds(subject.points)[side][axis]
    gaps = np.abs(points[:, axis] - level)
    touching = points[gaps < gaps.min() + 0.15]
    rim = touching[rng.integers(len(touching), size=int(len(points) * rng.uniform(0.03, 0.15)))]
    rim = rim + rng.normal(0, 0.08, 3) + rng.uniform(-0.12, 0.12, rim.shape)
    rim[:, axis] = level
    return damage.mixed(points, rim, rng)


def _fused(points: Points, centimetre: float, rng: np.random.Generator) -> Points:
    """The cloud as voxel fusion would leave it, with rounded edges and no thin parts."""
    columns = np.ascontiguousarray(points.T, np.float32)
    means, masses = _local_means(columns, max(rng.uniform(5, 12) * centimetre, 0.12))
    blurred = points + rng.uniform(0, 0.7) * (means - points)
    thick: Mask = masses > rng.uniform(0, 0.55) * masses.mean()
    return keep(blurred, thick)


@kernel
def _local_means(columns: Floats, reach: float) -> tuple[Points, Floats]:
    """Each of (3, N) points' mean neighbour within `reach`, and how many it has."""
    count = columns.shape[1]
    means, masses = np.empty((count, 3), np.float32), np.empty(count, np.float32)
    inverse, zero = np.float32(reach**-2), np.float32(0)
    for point in range(count):
        mass, x, y, z = np.float32(0.3), zero, zero, zero
        for other in range(min(count, 768)):
            dx = columns[0, other] - columns[0, point]
            dy = columns[1, other] - columns[1, point]
            dz = columns[2, other] - columns[2, point]
            weight = max(np.float32(1) - (dx * dx + dy * dy + dz * dz) * inverse, zero)
            mass, x, y, z = mass + weight, x + weight * dx, y + weight * dy, z + weight * dz
        masses[point] = mass
        for axis, total in enumerate((x, y, z)):
            means[point, axis] = columns[axis, point] + total / mass
    return means, masses
