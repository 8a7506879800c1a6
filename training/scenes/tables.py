"""Composes things on a table: apart, side by side, stacked and heaped."""

import numpy as np

from anchorbank.geometry.arrays import Points
from anchorbank.geometry.transforms import quaternion_rotation
from training.damage import log_uniform
from training.scenes.stage import Stage, of_length, sides, spin, standing, xyz

SPACING = 0.003
COMMON = ("can", "bottle", "jar", "mug", "cup", "bowl", "bowl", "book")
HIGHEST = 0.45


def compose_table(rng: np.random.Generator) -> Stage:
    """Around the origin, to be seen from -Y."""
    count = round(log_uniform(1, 24, rng))
    spread = 0.03 * count**0.5 * log_uniform(1, 3, rng)
    stage = Stage((-0.6, -0.6, 0), (0.6, 0.6, HIGHEST + 0.4), SPACING, rng)
    width, near, far = rng.uniform((0.4, 0.3, 0.3), (0.65, 0.45, 0.6))
    top = stage.sheet((-width, -near, 0), (2 * width, 0, 0), (0, near + far, 0))
    stage.put(top, structure=True, solid=False)
    if rng.random() < 0.15:
        wall = stage.sheet((-0.7, far, 0), (1.4, 0, 0), (0, 0, 0.6))
        stage.put(wall, structure=True)

    tops: list[Points] = []
    stacking, packaged, aligned = rng.uniform(0, 0.6), rng.uniform(0, 0.9), rng.random() < 0.3
    for _ in range(count):
        heading = rng.integers(2) * np.pi / 2 + rng.normal(0, 0.1 if aligned else 2)
        points = standing(_thing(stage, packaged) @ spin(heading))
        place = rng.normal(0, spread, 2).clip(-0.25, 0.25)
        if tops and rng.random() < stacking:
            place = tops[rng.integers(len(tops))].mean(axis=0)[:2] + rng.normal(0, 0.015, 2)
            placed = stage.drop(points + xyz(*place, 0), HIGHEST)
        else:
            placed = _beside(stage, points + xyz(*place, 0), count > 9)
        if placed is not None and placed[:, 2].max() < HIGHEST:
            stage.put(placed)
            tops.append(placed)
    return stage


def _thing(stage: Stage, packaged: float) -> Points:
    """Standing or lying. A share of things are plain packets and tins."""
    rng = stage.rng
    if rng.random() < packaged:
        points = _packet(stage) if rng.random() < 0.65 else _tin(stage)
    else:
        names = COMMON if rng.random() < 0.5 else of_length(0.06, 0.35)
        points = stage.draw(str(rng.choice(names)))
    length = sides(points).max()
    points = points * np.float32(min(1, 0.33 / length))
    lies = rng.random() < 0.25
    return points @ quaternion_rotation((1, lies, 0, 0)).astype(np.float32)


def _packet(stage: Stage) -> Points:
    rng = stage.rng
    edges = np.diag(rng.permutation(rng.uniform((0.02, 0.05, 0.08), (0.09, 0.19, 0.3))))
    faces = [
        stage.sheet(far * edges[axis], edges[axis - 1], edges[axis - 2])
        for axis in range(3)
        for far in (0, 1)
    ]
    return rng.permutation(np.concatenate(faces))


def _tin(stage: Stage) -> Points:
    rng = stage.rng
    radius, height = log_uniform(0.022, 0.08, rng), log_uniform(0.04, 0.26, rng)
    around, _, up = stage.sheet((0, 0, 0), (2 * np.pi * radius, 0, 0), (0, 0, height)).T
    side = np.stack([radius * np.cos(around / radius), radius * np.sin(around / radius), up], 1)
    lid = stage.sheet((-radius, -radius, 0), (2 * radius, 0, 0), (0, 2 * radius, 0))
    lid = lid[np.linalg.norm(lid, axis=1) < radius]
    return rng.permutation(np.concatenate([side, lid, lid + xyz(0, 0, height)]))


def _beside(stage: Stage, points: Points, heaped: bool) -> Points | None:
    """Where it is if there is room; or else pushed up against the others, or leaning on them."""
    rng = stage.rng
    if stage.fits(points) and rng.random() < 0.6:
        return points
    if rng.random() < (0.4 if heaped else 0.08):
        middle = points.mean(axis=0) * (1, 1, 0)
        tilted = standing(points @ quaternion_rotation((1, *rng.normal(0, 0.2, 2), 0)))
        return stage.drop(tilted + middle.astype(np.float32), HIGHEST)
    inwards = spin(rng.uniform(0, 7))[0]
    return stage.slide(points - 0.25 * inwards, inwards, rng.uniform(0.25, 0.35))
