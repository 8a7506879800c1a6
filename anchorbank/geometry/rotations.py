"""Random rotations, and the symmetries of a cube."""

from itertools import permutations, product

import numpy as np

from anchorbank.geometry.arrays import Floats


def random_rotation(rng: np.random.Generator) -> Floats:
    """A (3, 3) rotation drawn uniformly, from a random unit quaternion."""
    quaternion = rng.standard_normal(4)
    w, x, y, z = quaternion / np.linalg.norm(quaternion)
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.asarray(np.eye(3) + 2 * w * cross + 2 * cross @ cross)


def _cube_symmetries() -> Floats:
    matrices = [
        np.diag(signs) @ np.eye(3)[list(order)]
        for order in permutations(range(3))
        for signs in product((1, -1), repeat=3)
    ]
    return np.array(sorted(matrices, key=lambda matrix: np.linalg.det(matrix) < 0))


CUBE_SYMMETRIES = _cube_symmetries()
"""(48, 3, 3) axis orders and flips: the identity, 23 more rotations, then 24 reflections."""
