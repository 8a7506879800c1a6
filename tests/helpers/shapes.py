"""Recipe shapes that no bank holds, and plain surfaces."""

import numpy as np

from anchorbank.recipes import library, sample


def fresh(name, seed=0, count=2048):
    """Upright, centred, of radius 1, in float64."""
    points = sample(library.find(name), 500_000 + seed, count).astype(float)
    points -= points.mean(axis=0)
    return points / np.linalg.norm(points, axis=1).max()


def box(sides, count=2048, seed=0):
    """Points on the faces of a centred box."""
    rng, sides = np.random.default_rng(seed), np.array(sides, float)
    points = rng.uniform(-0.5, 0.5, (count, 3))
    faces = rng.choice(3, count, p=(1 / sides) / (1 / sides).sum())
    points[np.arange(count), faces] = rng.choice([-0.5, 0.5], count)
    return points * sides


def sphere(count, radius, seed=0):
    directions = np.random.default_rng(seed).normal(size=(count, 3))
    return radius * directions / np.linalg.norm(directions, axis=1, keepdims=True)
