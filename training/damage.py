"""What happens to a shape between the drawing board and a user's file."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Mask, Points
from anchorbank.geometry.cleaning import without_strays
from anchorbank.geometry.rotations import random_rotation
from anchorbank.geometry.depth_sensor import Sensor, scan

FEWEST_LEFT = 24


def restyle(points: Points, rng: np.random.Generator) -> Points:
    """Another maker's version of a shape: still whole and upright, centred, with radius 1."""
    points = _unit(points * np.exp(rng.normal(0, 0.08, 3)))
    if rng.random() < 0.15:
        points = _warp(points, rng)
    if rng.random() < 0.25:
        points = _add_inner_walls(points, rng)
    if rng.random() < 0.2:  # Its underside was never scanned, or went with the floor.
        points = _keep(points, points[:, 2] > points[:, 2].min() + rng.uniform(0.01, 0.05))
    if rng.random() < 0.15:
        points = _voxel_shell(points, rng)
    return points[: rng.choice([1024, 2048, 2048])] if rng.random() < 0.7 else points


def degrade(points: Points, rng: np.random.Generator) -> Points:
    """A poor capture of a shape of radius 1."""
    fault = rng.choice(["cut", "sparse", "holes", "uneven"], p=[0.3, 0.25, 0.1, 0.35])
    if fault == "cut":
        along = points @ _direction(rng)
        points = _keep(points, along < np.quantile(along, rng.uniform(0.62, 0.9)))
    elif fault == "holes":
        for centre in rng.choice(points, rng.integers(1, 5)):
            points = _keep(points, np.linalg.norm(points - centre, axis=1) > rng.uniform(0.1, 0.35))
    elif fault == "uneven":
        far_side = points @ _direction(rng) > rng.uniform(-0.2, 0.2)
        points = _keep(points, rng.random(len(points)) > far_side * rng.uniform(0.8, 0.96))
    return _roughen(points, rng, sparse=fault == "sparse")


def rough_view(points: Points, camera: Floats, rng: np.random.Generator) -> Points:
    """A poor capture from one side."""
    points = view(points, camera, rng)
    if rng.random() < 0.2:
        points = _scan_lines(points, rng)
    return _roughen(points, rng, sparse=rng.random() < 0.15)


def _roughen(points: Points, rng: np.random.Generator, *, sparse: bool) -> Points:
    if sparse:
        points = rng.permutation(points)[: int(np.exp(rng.uniform(np.log(48), np.log(400))))]
    if rng.random() < 0.1:  # Cleaning leaves the strays that lie close to the surface.
        points = np.concatenate([points, rng.uniform(-1, 1, (len(points) // 100, 3))])
    if rng.random() < 0.4:
        points = points + rng.normal(0, rng.uniform(0, 0.018), points.shape)
    return points


def view(points: Points, camera: Floats, rng: np.random.Generator) -> Points:
    """A clean scan from near where `camera` stands."""
    nearby = np.linalg.qr(np.eye(3) + rng.normal(0, 0.3, (3, 3)))[0]
    camera = (nearby * np.sign(nearby.diagonal())) @ camera
    cloud = without_strays(points)
    sensor = Sensor(
        distance=rng.uniform(3, 10),
        shadow=rng.uniform(0.9, 1.25),
        steepest=rng.uniform(1.8, 3.6),
        noise=rng.uniform(0, 0.006),
    )
    return np.asarray(scan(cloud, camera, sensor, rng) * cloud.scale + cloud.origin)


def _warp(points: Points, rng: np.random.Generator) -> Points:
    """Smooth waves that bend limbs and make flat faces as lumpy as a generated mesh's."""
    waves = np.sin(points @ rng.normal(0, 2, (3, 6)) + rng.uniform(0, 2 * np.pi, 6))
    return np.asarray(points + waves @ rng.normal(0, rng.uniform(0.005, 0.03), (6, 3)))


def _add_inner_walls(points: Points, rng: np.random.Generator) -> Points:
    """CAD models keep faces that no scan sees: fill some cross-sections with chords."""
    walls = []
    for _ in range(rng.integers(1, 4)):
        axis = rng.choice([0, 1, 2, 2])
        level = rng.choice(points[:, axis])
        rim = points[np.abs(points[:, axis] - level) < 0.04]
        others = [other for other in range(3) if other != axis]
        ends = rim[rng.integers(len(rim), size=(2, 12 * len(rim)))]
        in_line = np.abs(ends[0] - ends[1])[:, others].min(axis=1) < 0.08
        # Only where the rim is closed all round, as a cabinet's is and a set of legs' is not.
        if len(rim) > 0.03 * len(points) and np.count_nonzero(in_line) < 0.45 * len(in_line):
            wall = ends[0] + (ends[1] - ends[0]) * rng.random((ends.shape[1], 1))
            walls.append(wall[: len(points) // 6])
    return rng.permutation(np.concatenate([points, *walls]))


def _voxel_shell(points: Points, rng: np.random.Generator) -> Points:
    size = rng.uniform(0.012, 0.04)
    return np.asarray(np.round(points / size + rng.uniform(-0.7, 0.7, points.shape)) * size)


def _scan_lines(points: Points, rng: np.random.Generator) -> Points:
    """The level stripes that a spinning LiDAR leaves."""
    gap = np.ptp(points[:, 2]) / rng.uniform(5, 20) + 1e-6
    return _keep(points, points[:, 2] % gap < 0.3 * gap)


def _keep(points: Points, kept: Mask) -> Points:
    return points[kept] if np.count_nonzero(kept) >= FEWEST_LEFT else points


def _direction(rng: np.random.Generator) -> Floats:
    return np.asarray(random_rotation(rng)[0])


def _unit(points: Points) -> Points:
    centred = points - points.mean(axis=0)
    return np.asarray(centred / np.linalg.norm(centred, axis=1).max())
