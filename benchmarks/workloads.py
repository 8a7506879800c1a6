"""Banks and queries drawn from the built-in recipes."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from anchorbank import Bank
from anchorbank.generators.recipe import built_in
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.transforms import random_rotation
from anchorbank.recipes import library, sample

FRESH_SEED = 10**6
"""Beyond the seed of any anchor."""


def category_names(count: int) -> list[str]:
    """Spread over the whole library."""
    names = library.names()
    return names[:: max(1, len(names) // count)][:count]


def recipe_bank(path: Path, names: Sequence[str], n: int | None = None) -> Path:
    with Bank(path) as bank:
        for name in names:
            bank.add(name, n, generators="recipe")
    return path


def fresh_shapes(names: Sequence[str], count: int) -> Iterator[tuple[str, Points]]:
    """Named clouds of 2,048 points that no bank holds, each in a random pose."""
    rng = np.random.default_rng(0)
    for number, name in enumerate(islice(cycle(names), count)):
        points = sample(built_in(name), FRESH_SEED + number, 2048)
        yield name, (points @ random_rotation(rng).T).astype(np.float32)


def write_dataset(path: Path, shapes: Sequence[tuple[str, Points]], count: int) -> Path:
    """An .npz of `count` clouds: `shapes` over and over, turned anew each time."""
    rng = np.random.default_rng(1)
    labels, clouds = zip(*islice(cycle(shapes), count), strict=True)
    rotated = [cloud @ random_rotation(rng).astype(np.float32) for cloud in clouds]
    np.savez(path, points=np.array(rotated), label=np.array(labels))
    return path


def write_ply(path: Path, points: Points) -> Path:
    import trimesh

    trimesh.PointCloud(points).export(path)
    return path
