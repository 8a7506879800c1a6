"""(4, 4) matrices that turn, scale and shift, and stacks of them."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Points


def similarities(linear: Floats, shifts: Floats | float = 0.0) -> Floats:
    """(..., 4, 4) from (..., 3, 3) and (..., 3)."""
    matrices = np.zeros((*linear.shape[:-2], 4, 4))
    matrices[..., :3, :3], matrices[..., :3, 3], matrices[..., 3, 3] = linear, shifts, 1
    return matrices


def scale_of(matrices: Floats) -> Floats:
    return np.asarray(np.linalg.norm(matrices[..., 0, :3], axis=-1))


def rotation_of(matrices: Floats) -> Floats:
    return np.asarray(matrices[..., :3, :3] / scale_of(matrices)[..., None, None])


def moved(points: Points, matrix: Floats) -> Points:
    return np.asarray(points @ matrix[:3, :3].T + matrix[:3, 3])
