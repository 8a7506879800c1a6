"""Negatives: clouds that are no object at all, and must get no label."""

import numpy as np

from anchorbank import recipes
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.transforms import random_rotation
from anchorbank.recipes import library
from training import damage
from training.damage import log_uniform

FURNISHINGS = (
    "bench",
    "bin",
    "bookshelf",
    "box",
    "plant",
    "radiator",
    "refrigerator",
    "stool",
    "stove",
)


def draw_negative(rng: np.random.Generator) -> Points:
    """(N, 3) noise, a handful of points, a wall or a room, in metres and in any pose."""
    kinds = (_noise, _handful, _wall, _room)
    return kinds[rng.choice(len(kinds), p=(0.35, 0.1, 0.25, 0.3))](rng) @ random_rotation(rng)


def _noise(rng: np.random.Generator) -> Points:
    shape = (int(log_uniform(30, 5000, rng)), 3)
    normal = rng.standard_normal(shape)
    in_ball = (
        normal / np.linalg.norm(normal, axis=1)[:, None] * rng.random((shape[0], 1)) ** (1 / 3)
    )
    points = (normal, rng.uniform(-1, 1, shape), in_ball, rng.standard_t(4, shape))[rng.integers(4)]
    return np.asarray(points * np.exp(rng.normal(0, rng.choice([0, 0.5]), 3)))


def _handful(rng: np.random.Generator) -> Points:
    points = _furnishing(rng) if rng.random() < 0.5 else _noise(rng)
    return points[: rng.integers(4, 24)]


def _wall(rng: np.random.Generator) -> Points:
    """One bare plane, or two that meet."""
    count, (width, height, depth) = int(log_uniform(200, 5000, rng)), rng.uniform(1, 4, 3)
    points = rng.random((count, 3)) * (width, 0, height)
    if rng.random() < 0.25:
        side = rng.random((int(count * depth / width), 3)) * (0, depth, height)
        points = rng.permutation(np.concatenate([points, side]))
    return _scanned(points, rng)


def _room(rng: np.random.Generator) -> Points:
    sides, count = rng.uniform((2.5, 2.5, 2.2), (9, 7, 3)), 3000
    points, axes = rng.random((count, 3)), rng.choice(3, count, p=(1 / sides) / (1 / sides).sum())
    far = rng.integers(2, size=count)
    points[np.arange(count), axes] = far
    # Scans often lack the ceiling, the top of the walls, or a wall.
    missing = rng.random((3, 2)) < [[0.15, 0.15], [0.15, 0.15], [0, 0.65]]
    points = points[~missing[axes, far]] * sides
    for _ in range(rng.integers(0, 12)):
        thing = _furnishing(rng)
        thing = thing[
            : int(120 * np.ptp(thing, axis=0).max() ** 2) + 10, rng.choice([[0, 1, 2], [1, 0, 2]])
        ]
        place = rng.choice([0, 1, rng.random()], 3) * (sides - np.ptp(thing, axis=0)) * (1, 1, 0)
        points = np.concatenate([points, thing - thing.min(axis=0) + place])
    if missing[2, 1]:
        points = points[points[:, 2] < rng.uniform(1.2, 3)]
    return _scanned(rng.permutation(points), rng)


def _furnishing(rng: np.random.Generator) -> Points:
    recipe = library.find(FURNISHINGS[rng.integers(len(FURNISHINGS))])
    assert recipe is not None
    return recipes.sample(recipe, int(rng.integers(2**30)), 512)


def _scanned(points: Points, rng: np.random.Generator) -> Points:
    if rng.random() < 0.5:
        middle, radius = points.mean(axis=0), np.ptp(points, axis=0).max() / 2
        blotched = damage.with_holes((points - middle) / radius, rng.uniform(0.05, 0.5), rng)
        points = blotched * radius
    return points + rng.normal(0, rng.choice([0, 0.003, 0.01, 0.02]), points.shape)
