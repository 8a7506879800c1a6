"""Faults of real scans, applied to upright clouds of radius 1 whose points are in random order."""

import numpy as np

from anchorbank.geometry.arrays import Points
from anchorbank.geometry.transforms import random_rotation


def far_outliers(points: Points, position: int) -> Points:
    """1 % more points, 2 to 10 radii away."""
    rng = np.random.default_rng(position)
    directions = rng.standard_normal((len(points) // 100, 3))
    lengths = rng.uniform(2, 10, len(directions)) / np.linalg.norm(directions, axis=1)
    return np.concatenate([points, directions * lengths[:, None]])


def uneven_density(points: Points, position: int) -> Points:
    """Nine in ten points of one half dropped."""
    rng = np.random.default_rng(position)
    near = points @ random_rotation(rng)[0] > 0
    return np.asarray(points[near | (rng.random(len(points)) < 0.1)])


def floor_patch(points: Points, position: int) -> Points:
    """A fifth of the points on a floor 0.1 to 0.5 radii wider all round, with 1 % noise."""
    rng = np.random.default_rng(position)
    low, high, margin = points.min(axis=0), points.max(axis=0), rng.uniform(0.1, 0.5)
    floor = rng.uniform(low - margin, high + margin, (len(points) // 4, 3))
    floor[:, 2] = rng.normal(low[2], 0.01, len(floor))
    return np.concatenate([points, floor])


def sparse(points: Points, position: int) -> Points:
    return points[:128]


def quarter_cut(points: Points, position: int) -> Points:
    """The quarter of the points that lies furthest in a random direction, dropped."""
    along = points @ random_rotation(np.random.default_rng(position))[0]
    return np.asarray(points[along < np.quantile(along, 0.75)])


def moved(points: Points, position: int) -> Points:
    """No fault at all: shuffled, shifted and scaled."""
    rng = np.random.default_rng(position)
    return np.asarray((rng.permutation(points) + rng.normal(0, 10, 3)) * 10 ** rng.uniform(-3, 3))


def as_sparse_as_modelnet40(points: Points, position: int) -> Points:
    """So that the number of points cannot give away which data set a shape is from."""
    return points[:1024]


FAULTS = (far_outliers, uneven_density, floor_patch, sparse, quarter_cut)
