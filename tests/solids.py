"""Three kinds of shape that any encoder can tell apart."""

import numpy as np

RADII = {"ball": (1, 0.9, 0.8), "rod": (1, 0.12, 0.1), "plate": (1, 0.7, 0.05)}


def solid(kind, seed, count=1100):
    """Points on an ellipsoid whose proportions vary a little with the seed."""
    rng = np.random.default_rng([seed, list(RADII).index(kind)])
    points = rng.standard_normal((count, 3))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    return points * RADII[kind] * rng.uniform(0.95, 1.05, 3)


def write_dataset(path, each=3, first_seed=100):
    return write_labelled(path, [(kind, kind) for kind in RADII for _ in range(each)], first_seed)


def write_labelled(path, shapes, first_seed=100):
    """An .npz with a solid for each (kind, label)."""
    points = [solid(kind, first_seed + row) for row, (kind, _) in enumerate(shapes)]
    np.savez(path, points=points, label=[label for _, label in shapes])
    return path
