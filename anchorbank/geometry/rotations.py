"""Rotation matrices."""

import numpy as np
from numpy.typing import ArrayLike

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.vectors import cross, unit


def random_rotation(rng: np.random.Generator) -> Floats:
    """A (3, 3) rotation drawn uniformly, from a random unit quaternion."""
    return quaternion_rotation(rng.standard_normal(4))


def quaternion_rotation(quaternion: ArrayLike) -> Floats:
    """The (3, 3) rotation of a quaternion (w, x, y, z) of any length. Zero does not turn."""
    w, x, y, z = np.divide(quaternion, np.linalg.norm(quaternion) or 1)
    skew = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.asarray(np.eye(3) + 2 * w * skew + 2 * skew @ skew)


def shortest_turns(starts: Floats, ends: Floats) -> Floats:
    """(..., 3, 3) rotations that take (..., 3) unit vectors to others, which are not opposite."""
    sums, along = starts + ends, np.sum(starts * ends, axis=-1)[..., None, None]
    across = sums[..., :, None] * sums[..., None, :] / (1 + along)
    return np.asarray(np.eye(3) - across + 2 * ends[..., :, None] * starts[..., None, :])


def looking_along(direction: ArrayLike) -> Floats:
    """A (3, 3) rotation whose third row is `direction`, which must not be vertical."""
    ahead = unit(np.asarray(direction).tolist())
    right = unit(cross(ahead, (0, 0, 1)))
    return np.array([right, cross(ahead, right), ahead])


def towards(bearings: Floats, elevations: Floats | float) -> Floats:
    """(N, 3) unit vectors, from radians round Z, starting at X, and radians above the level."""
    level, rise = np.cos(elevations), np.sin(elevations) * np.ones_like(bearings)
    return np.stack([level * np.cos(bearings), level * np.sin(bearings), rise], axis=1)


def spread_directions(count: int) -> Floats:
    """(count, 3) unit vectors, on a Fibonacci spiral."""
    steps = np.arange(count)
    return towards(steps * np.pi * (3 - 5**0.5), np.arcsin((2 * steps + 1) / count - 1))
