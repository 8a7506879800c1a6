"""3D vectors, rotations and similarity transforms."""

from collections.abc import Sequence
from itertools import permutations, product
from math import hypot, nan

import numpy as np
from numpy.typing import ArrayLike

from anchorbank.geometry.arrays import Floats, Points

Vector = tuple[float, float, float]

SYMMETRIES = np.array(
    [
        np.diag(signs) @ np.eye(3)[list(order)]
        for order in permutations(range(3))
        for signs in product((1.0, -1.0), repeat=3)
    ]
)
"""(48, 3, 3) a cube's symmetries: each order of the axes, under each of their eight flips."""


def dot(first: Vector, second: Vector) -> float:
    (a, b, c), (x, y, z) = first, second
    return a * x + b * y + c * z


def cross(first: Sequence[float], second: Sequence[float]) -> Vector:
    (a, b, c), (x, y, z) = first, second
    return b * z - c * y, c * x - a * z, a * y - b * x


def unit(vector: Sequence[float]) -> Vector:
    x, y, z = vector
    length = hypot(x, y, z) or nan
    return x / length, y / length, z / length


def scaled(vector: Vector, factor: float) -> Vector:
    x, y, z = vector
    return x * factor, y * factor, z * factor


def difference(first: Vector, second: Vector) -> Vector:
    (a, b, c), (x, y, z) = first, second
    return a - x, b - y, c - z


def advanced(start: Vector, step: Vector, times: float = 1) -> Vector:
    (a, b, c), (x, y, z) = start, step
    return a + x * times, b + y * times, c + z * times


def random_rotation(rng: np.random.Generator) -> Floats:
    """A (3, 3) rotation drawn uniformly, from a random unit quaternion."""
    return quaternion_rotation(rng.standard_normal(4))


def quaternion_rotation(quaternion: ArrayLike) -> Floats:
    """The (3, 3) rotation of a quaternion (w, x, y, z) of any length. Zero is no rotation."""
    w, x, y, z = np.divide(quaternion, np.linalg.norm(quaternion) or 1)
    skew = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.asarray(np.eye(3) + 2 * w * skew + 2 * skew @ skew)


def spins(axis: int, count: int) -> Floats:
    """(count, 3, 3) rotations in equal steps about X, Y or Z, starting from the identity."""
    angles, p, q = np.arange(count) * 2 * np.pi / count, (axis + 1) % 3, (axis + 2) % 3
    rotations = np.tile(np.eye(3), (count, 1, 1))
    rotations[:, p, p] = rotations[:, q, q] = np.cos(angles)
    rotations[:, q, p], rotations[:, p, q] = np.sin(angles), -np.sin(angles)
    return rotations


def shortest_rotations(starts: Floats, ends: Floats) -> Floats:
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


def similarities(linear: Floats, shifts: Floats | float = 0.0) -> Floats:
    """(..., 4, 4) from (..., 3, 3) and (..., 3)."""
    matrices = np.zeros((*linear.shape[:-2], 4, 4))
    matrices[..., :3, :3], matrices[..., :3, 3], matrices[..., 3, 3] = linear, shifts, 1
    return matrices


def scale_of(matrices: Floats) -> Floats:
    return np.asarray(np.linalg.norm(matrices[..., 0, :3], axis=-1))


def rotation_of(matrices: Floats) -> Floats:
    return np.asarray(matrices[..., :3, :3] / scale_of(matrices)[..., None, None])


def moved(points: Points, matrices: Floats) -> Points:
    """(..., N, 3) the (N, 3) `points` under each of (..., 4, 4) `matrices`."""
    return np.asarray(points @ matrices[..., :3, :3].mT + matrices[..., None, :3, 3])
