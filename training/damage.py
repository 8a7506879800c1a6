"""Augmentations that make a recipe's shape look like a user's model or scan.

Shapes are upright, centred and of radius 1, and their points are in random order.
"""

import numpy as np

from anchorbank.geometry.arrays import Floats, Mask, Points
from anchorbank.geometry.transforms import random_rotation

FEWEST_LEFT = 24


def reshape(points: Points, rng: np.random.Generator) -> Points:
    """Another maker's version of a shape, with other proportions."""
    points = points * np.exp(rng.normal(0, 0.09, 3))
    if rng.random() < 0.5:  # Its parts take other shares of its height and depth.
        waves = np.sin(points * rng.uniform(2, 5, 3) + rng.uniform(0, 2 * np.pi, 3) * (0, 1, 1))
        points = points + waves * rng.uniform(-0.07, 0.07, 3)
    return warp(points, rng.uniform(0.005, 0.03), rng) if rng.random() < 0.15 else points


def as_modelled(points: Points, rng: np.random.Generator) -> Points:
    """A whole shape, with the quirks of a modelling program or a thorough scan."""
    points = points[: rng.choice([1024, 2048, 2048])]
    if rng.random() < 0.3:
        points = _add_inner_walls(points, rng)
    if rng.random() < 0.2:  # Its underside was never scanned, or went with the floor.
        points = keep(points, points[:, 2] > points[:, 2].min() + rng.uniform(0.01, 0.05))
    if rng.random() < 0.1:
        points = add_clutter(points, rng)
    return _voxel_shell(points, rng) if rng.random() < 0.15 else points


def degrade(points: Points, rng: np.random.Generator) -> Points:
    """A poor capture from all round."""
    fault = rng.choice(["cut", "sparse", "holes", "uneven"], p=[0.3, 0.3, 0.1, 0.3])
    if fault == "cut":
        along = points @ _direction(rng)
        points = keep(points, along < np.quantile(along, rng.uniform(0.62, 0.9)))
    elif fault == "holes":
        points = with_holes(points, rng.uniform(0.1, 0.3), rng)
    elif fault == "uneven":
        far_side = points @ _direction(rng) > rng.uniform(-0.2, 0.2)
        points = keep(points, rng.random(len(points)) > far_side * rng.uniform(0.8, 0.96))
    else:
        points = points[: int(log_uniform(48, 400, rng))]
    return roughen(points, rng)


def lived_in(points: Points, rng: np.random.Generator) -> Points:
    """A scan from a crowded place: much is hidden, faces are lumpy, and things lie about."""
    middle = points.mean(axis=0)
    radius = np.linalg.norm(points - middle, axis=1).max()
    points = rng.permutation(points - middle) / radius
    for _ in range(rng.choice(3, p=(0.25, 0.5, 0.25))):
        points = _behind_a_neighbour(points, rng)
    if rng.random() < 0.6:
        points = warp(points, rng.uniform(0.003, 0.022), rng, rng.uniform(2, 7))
    for _ in range(rng.choice(3, p=(0.55, 0.3, 0.15))):
        points = add_clutter(points, rng)
    return np.asarray(points * radius + middle)


def roughen(points: Points, rng: np.random.Generator) -> Points:
    """The cloud, sometimes with outliers or Gaussian noise."""
    if rng.random() < 0.1:  # Cleaning leaves the outliers that lie close to the surface.
        points = np.concatenate([points, rng.uniform(-1, 1, (len(points) // 100, 3))])
    if rng.random() < 0.4:
        points = points + rng.normal(0, rng.uniform(0, 0.018), points.shape)
    return points


def warp(points: Points, amount: float, rng: np.random.Generator, frequency: float = 2) -> Points:
    """The cloud displaced by smooth waves, which bend limbs and make flat faces lumpy."""
    return np.asarray(points + _waves(points, frequency, rng) @ rng.normal(0, amount, (6, 3)))


def with_holes(points: Points, share: float, rng: np.random.Generator) -> Points:
    """The cloud less `share` of its points, in blotches, as dark or shiny surfaces leave."""
    blotches = _waves(points, rng.uniform(1.5, 4), rng).sum(axis=1)
    return keep(points, blotches > np.quantile(blotches, share))


def add_clutter(points: Points, rng: np.random.Generator) -> Points:
    """The cloud with a small thing that stands on it or leans against it."""
    reach = points @ rng.normal((0, 0, 1), 0.5) + rng.normal(0, 0.2, len(points))
    halves = rng.uniform(0.04, 0.2, 3)
    lump = rng.normal(size=(int(len(points) * halves.sum() ** 2 / 2), 3))
    lump /= np.linalg.norm(lump, rng.choice([2, 8]), axis=1, keepdims=True)
    lump[:, 2] += 0.8
    return mixed(points, points[reach.argmax()] + lump * halves, rng)


def mixed(points: Points, others: Points, rng: np.random.Generator) -> Points:
    both = np.concatenate([points, others])
    return both[rng.permutation(len(both))]


def keep(points: Points, kept: Mask) -> Points:
    """The `kept` points, or all of them if too few would be left."""
    return points[kept] if np.count_nonzero(kept) >= FEWEST_LEFT else points


def log_uniform(low: float, high: float, rng: np.random.Generator) -> float:
    return float(low * (high / low) ** rng.random())


def _behind_a_neighbour(points: Points, rng: np.random.Generator) -> Points:
    """The cloud less an occluded end, edge or corner, which is more often low than high."""
    rotation = np.eye(3) + rng.normal(0, 0.1, (3, 3))
    along = (points @ rotation * np.where(rng.random(3) < (0.5, 0.6, 0.3), 1, -1))[
        :, rng.permutation(3)
    ]
    axes = rng.integers(1, 4)
    limits = np.quantile(along[:, :axes], 1 - rng.uniform(0.1, 0.4) ** (1 / axes), axis=0)
    return keep(points, np.asarray((along[:, :axes] <= limits).any(axis=1)))


def _waves(points: Points, frequency: float, rng: np.random.Generator) -> Floats:
    phases = points @ rng.normal(0, frequency, (3, 6)) + rng.uniform(0, 2 * np.pi, 6)
    return np.asarray(np.sin(phases, dtype=np.float32))


def _add_inner_walls(points: Points, rng: np.random.Generator) -> Points:
    """CAD models keep faces that no scan sees: fill some cross-sections with chords."""
    walls = [points[:0]]
    for _ in range(rng.integers(1, 4)):
        axis = rng.choice([0, 1, 2, 2])
        level = rng.choice(points[:, axis])
        rim = points[np.abs(points[:, axis] - level) < 0.04]
        others = [other for other in range(3) if other != axis]
        ends = rim[rng.integers(len(rim), size=(2, max(len(points) // 6, 1)))]
        in_line = np.abs(ends[0] - ends[1])[:, others].min(axis=1) < 0.08
        # Only where the rim is closed all round, as a cabinet's is and a set of legs' is not.
        if len(rim) > 0.03 * len(points) and in_line.mean() < 0.45:
            walls.append(ends[0] + (ends[1] - ends[0]) * rng.random((ends.shape[1], 1)))
    return mixed(points, np.concatenate(walls), rng)


def _voxel_shell(points: Points, rng: np.random.Generator) -> Points:
    size = rng.uniform(0.012, 0.04)
    return np.asarray(np.round(points / size + rng.uniform(-0.7, 0.7, points.shape)) * size)


def _direction(rng: np.random.Generator) -> Floats:
    return np.asarray(random_rotation(rng)[0])
