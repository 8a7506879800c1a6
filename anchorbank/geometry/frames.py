"""An object's own axes, and the box it fills along them."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cleaning import Cleaned, without_strays
from anchorbank.geometry.compiled import kernel
from anchorbank.geometry.patches import PATCHES, neighbourhoods
from anchorbank.geometry.tensors import (
    diagonalise,
    normal_tensors,
    principal_axes,
    rotated,
    turn_rows,
)

VOTERS = 128
ELONGATION_WEIGHT = 0.4
"""How much the principal axes count against the normals. They decide for rounded shapes."""
SLAB = 0.08
"""Patches this close along an axis, in object radii, are taken to lie in one plane."""
SHARPENING_STEPS = 6


def bounding_box(points: Points) -> tuple[Floats, Floats]:
    """The centre (3,) and extent (3,), longest first, of a cloud without its strays."""
    cloud = without_strays(points)
    return box_in_frame(cloud, find_frame(cloud))


def find_frame(cloud: Cleaned) -> Floats:
    """(3, 3) right-handed axes, as rows, that best line up with the object's faces and length.

    Principal axes alone spin freely when two are nearly equal, and tilt when a part is missing.
    Flat faces do neither.
    """
    patches = cloud.patches
    # Where each patch is a lone point, a normal needs more of them.
    reach = patches.spacing * (1.6 if len(cloud.points) > 2 * PATCHES else 2.2)
    frame, radius = _frame_from_normals(patches.means, patches.spreads, reach)
    _sharpen(frame, patches.means, SLAB * radius)
    return frame


def box_in_frame(cloud: Cleaned, frame: Floats) -> tuple[Floats, Floats]:
    """The centre (3,) and extent (3,), longest first, in the input's units."""
    centre, extent = _box(cloud.points, frame, cloud.origin, cloud.scale)
    extent[::-1].sort()
    return centre, extent


@kernel
def _frame_from_normals(means: Floats, spreads: Floats, reach: float) -> tuple[Floats, float]:
    """The frame, longest axis first, and the cloud's root-mean-square radius."""
    weights = np.empty(means.shape[1], np.float32)
    for patch in range(len(weights)):
        weights[patch] = 1
    _, frame, variances = principal_axes(means, spreads, weights)
    # The order of the axes decides the order of Jacobi's turns, so it must not depend on pose.
    _longest_first(frame, variances.ravel())
    voters = min(VOTERS, len(weights))
    local = neighbourhoods(means, spreads, weights, voters, reach)
    normals = rotated(normal_tensors(local[4:]), frame)
    tensors = np.empty((6, voters + 1), np.float32)
    trace = variances[0, 0] + variances[1, 0] + variances[2, 0]
    for entry in range(6):
        for voter in range(voters):
            tensors[entry, voter] = normals[entry, voter]
        tensors[entry, voters] = ELONGATION_WEIGHT * np.sqrt(voters) * variances[entry, 0] / trace
    diagonalise(tensors, frame)
    _longest_first(frame, tensors[:, voters].copy())
    return frame, float(np.sqrt(trace))


@kernel
def _longest_first(frame: Floats, variances: Floats) -> None:
    """Sort both in place, keeping `frame` right-handed."""
    for first, second in ((0, 1), (1, 2), (0, 1)):
        if variances[first] < variances[second]:
            variances[first], variances[second] = variances[second], variances[first]
            turn_rows(frame, first, second, np.pi / 2)


@kernel
def _sharpen(frame: Floats, means: Floats, slab: float) -> None:
    """Turn `frame` until pairs of patches that are nearly level along an axis are quite level.

    Distant pairs fix a plane far better than normals do, above all in a sparse cloud.
    """
    size, one, zero = means.shape[1], np.float32(1), np.float32(0)
    local = np.empty((3, size), np.float32)
    for step in range(SHARPENING_STEPS):
        for axis in range(3):
            a, b, c = frame[axis, 0], frame[axis, 1], frame[axis, 2]
            for patch in range(size):
                local[axis, patch] = a * means[0, patch] + b * means[1, patch] + c * means[2, patch]
        inverse = np.float32((slab * max(1.0, 2.5 - 0.4 * step)) ** -2)
        twist_x = twist_y = twist_z = sum_x = sum_y = sum_z = zero
        stiff_x = stiff_y = stiff_z = np.float32(1e-3 * slab**2)
        level = np.zeros(3, np.float32)
        pairs = min(size, PATCHES * 64 // size)
        for first in range(pairs):
            for second in range(size):
                x = local[0, second] - local[0, first]
                y = local[1, second] - local[1, first]
                z = local[2, second] - local[2, first]
                level_x = max(one - x * x * inverse, zero)
                level_y = max(one - y * y * inverse, zero)
                level_z = max(one - z * z * inverse, zero)
                twist_x += (level_z - level_y) * y * z
                twist_y += (level_x - level_z) * z * x
                twist_z += (level_y - level_x) * x * y
                stiff_x += level_y * z * z + level_z * y * y
                stiff_y += level_z * x * x + level_x * z * z
                stiff_z += level_x * y * y + level_y * x * x
                sum_x, sum_y, sum_z = sum_x + level_x, sum_y + level_y, sum_z + level_z
        level[0], level[1], level[2] = sum_x, sum_y, sum_z
        for axis, angle in enumerate((twist_x / stiff_x, twist_y / stiff_y, twist_z / stiff_z)):
            p, q = (axis + 1) % 3, (axis + 2) % 3
            # Gauss-Newton steps fall short as far as the weights move with the frame. In a flat
            # object nearly all pairs stay level, and a longer step would diverge.
            flat = max(level[p], level[q]) / (pairs * size)
            turn_rows(frame, p, q, min(3.0, 1 / max(flat, 1e-3)) * float(angle))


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
