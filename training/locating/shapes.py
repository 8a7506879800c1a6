"""The parts that frames are composed of: recipes' shapes, packets, tins and machined blocks."""

from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from anchorbank import recipes
from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cloud import MESH_SAMPLES, Cloud
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.icp import Surfels
from anchorbank.geometry.normals import pca_normals
from anchorbank.geometry.parts import Part
from anchorbank.geometry.transforms import moved
from anchorbank.recipes import library
from benchmarks.machined import machined

SHAPES = 600
DENSE = 16_000
FIRST_SEED = 800_000_000
"""Far from the seeds of anchors, and of the other networks' training."""
PLAIN = ("cuboid", "cuboid", "cylinder", "tin_can", "bottle", "jar", "bowl", "cup", "mug", "pebble")
"""Common things with little to tell them apart, which are the hardest to verify."""


class Shape(NamedTuple):
    part: Part
    """As a bank would hold it."""
    surface: Surfels
    """Dense, and normalised as the part is."""
    tree: KDTree


@cache
def shape(number: int) -> Shape:
    rng = np.random.default_rng([FIRST_SEED, number])
    while True:
        stored, dense = _block(rng) if rng.random() < 0.15 else _from_recipe(rng)
        spreads = np.linalg.eigvalsh(np.cov(stored.T)).clip(0) ** 0.5
        if spreads[1] > 0.12 * spreads[2] and spreads[0] > 0.03 * spreads[2]:  # No wire or sheet.
            break
    part = Part.of(downsample(Cloud(stored, modelled=True)), 1.0)
    points = moved(dense, part.normalising).astype(np.float32)
    tree = KDTree(points)
    gaps, neighbours = tree.query(points, 9)
    radius = 0.8 * float(np.median(gaps[:, -1]))
    return Shape(part, Surfels(points, pca_normals(points, neighbours)[0], radius), tree)


def _from_recipe(rng: np.random.Generator) -> tuple[Points, Points]:
    recipe = library.find(str(rng.choice(PLAIN if rng.random() < 0.35 else library.names())))
    assert recipe is not None
    stretch: Floats = np.exp(rng.normal(0, 0.15, 2))[[0, 0, 1]]
    points = recipes.sample(recipe, FIRST_SEED + int(rng.integers(10**6)), DENSE) * stretch
    return points[:MESH_SAMPLES], points


def _block(rng: np.random.Generator) -> tuple[Points, Points]:
    """A plate or a box, with bosses on it and pockets in it."""
    sides = rng.integers((60, 30, 4), (120, 90, rng.choice([12, 60])))

    def feature(lowest: int, highest: int) -> tuple[int, int, int, int, int, int]:
        size = rng.integers(5, sides[:2] + 1)
        x, y = (rng.choice([0, room, rng.integers(room + 1)]) for room in sides[:2] - size)
        return x, x + size[0], y, y + size[1], lowest, highest

    bosses = [feature(0, sides[2] + rng.integers(5, 50)) for _ in range(rng.integers(4))]
    pockets = [feature(rng.integers(2, sides[2]), 200) for _ in range(rng.integers(2))]
    mesh = machined([(0, sides[0], 0, sides[1], 0, sides[2]), *bosses], pockets)
    return mesh.sample().points, mesh.sample(DENSE).points
