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


def write_balls(path, *labels):
    return write_labelled(path, [("ball", label) for label in labels], first_seed=0)


def write_labelled(path, shapes, first_seed=100):
    """An .npz with a solid for each (kind, label)."""
    points = [solid(kind, first_seed + row) for row, (kind, _) in enumerate(shapes)]
    np.savez(path, points=points, label=[label for _, label in shapes])
    return path


def ball_and_rod_on_a_floor():
    rng = np.random.default_rng(0)
    floor = rng.uniform(-4, 4, (20_000, 3)) * [1, 1, 0.001]
    upright_rod = solid("rod", 60, 2000)[:, ::-1]
    ball = solid("ball", 60, 4000) + np.array([-2, 0, 0.85])
    return np.vstack([floor, ball, upright_rod + np.array([2, 0, 1.05])])
