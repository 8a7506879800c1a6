"""An object's own axes, and the box it fills along them."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cleaning import Cleaned, without_strays
from anchorbank.geometry.compiled import kernel
from anchorbank.geometry.patches import neighbourhoods
from anchorbank.geometry.tensors import diagonalise, normal_tensors, principal_axes, rotated

VOTERS = 128
ELONGATION_WEIGHT = 0.4
"""How much the principal axes count against the normals. They decide for rounded shapes."""


def bounding_box(points: Points) -> tuple[Floats, Floats]:
    """The centre (3,) and extent (3,), longest first, of a cloud without its strays."""
    cloud = without_strays(points)
    return box_in_frame(cloud, find_frame(cloud))


def find_frame(cloud: Cleaned) -> Floats:
    """(3, 3) right-handed axes, as rows, that best line up with the object's faces and length.

    Principal axes alone spin freely when two are nearly equal, and tilt when a part is missing.
    Flat faces do neither.
    """
    return _frame(cloud.patches.means, cloud.patches.spreads, cloud.patches.spacing)


def box_in_frame(cloud: Cleaned, frame: Floats) -> tuple[Floats, Floats]:
    """The centre (3,) and extent (3,), longest first, in the input's units."""
    centre, extent = _box(cloud.points, frame, cloud.origin, cloud.scale)
    extent[::-1].sort()
    return centre, extent


@kernel
def _frame(means: Floats, spreads: Floats, spacing: float) -> Floats:
    weights = np.empty(means.shape[1], np.float32)
    for patch in range(len(weights)):
        weights[patch] = 1
    _, frame, variances = principal_axes(means, spreads, weights)
    voters = min(VOTERS, len(weights))
    local = neighbourhoods(means, spreads, weights, voters, 1.6 * spacing)
    normals = rotated(normal_tensors(local[4:]), frame)
    tensors = np.empty((6, voters + 1), np.float32)
    trace = variances[0, 0] + variances[1, 0] + variances[2, 0]
    for entry in range(6):
        for voter in range(voters):
            tensors[entry, voter] = normals[entry, voter]
        tensors[entry, voters] = ELONGATION_WEIGHT * np.sqrt(voters) * variances[entry, 0] / trace
    diagonalise(tensors, frame)
    for first, second in ((0, 1), (1, 2), (0, 1)):
        if tensors[first, voters] < tensors[second, voters]:
            longer = tensors[second, voters]
            tensors[second, voters], tensors[first, voters] = tensors[first, voters], longer
            for axis in range(3):
                frame[first, axis], frame[second, axis] = frame[second, axis], -frame[first, axis]
    return frame


@kernel
def _box(points: Points, frame: Floats, origin: Floats, scale: float) -> tuple[Floats, Floats]:
    centre, extent = origin.copy(), np.empty(3)
    for axis in range(3):
        a, b, c = frame[axis, 0], frame[axis, 1], frame[axis, 2]
        low, high = np.inf, -np.inf
        for row in range(len(points)):
            along = a * points[row, 0] + b * points[row, 1] + c * points[row, 2]
            low, high = min(low, along), max(high, along)
        extent[axis] = scale * (high - low)
        for other in range(3):
            centre[other] += scale * frame[axis, other] * (low + high) / 2
    return centre, extent
