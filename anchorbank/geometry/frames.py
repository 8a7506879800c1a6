"""Finds an object's own axes, from its flat faces and its length."""

from math import sqrt

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.covariances import diagonalise, normal_tensors, rotate_rows, rotated
from anchorbank.geometry.patches import PATCHES, Patches, neighbourhoods
from anchorbank.geometry.transforms import cross
from anchorbank.runtime.compiled import kernel

VOTERS = 128
ELONGATION_WEIGHT = 0.4
"""How much the principal axes count against the normals. They decide for rounded shapes."""
SLAB = 0.08
"""Patches this close along an axis, in object radii, are taken to lie in one plane."""
SHARPENING_STEPS = 6


def find_frame(patches: Patches) -> Floats:
    """(3, 3) right-handed axes, as rows, that best line up with the object's faces and length.

    Principal axes alone spin freely when two are nearly equal, and tilt when a part is missing.
    Flat faces do neither.
    """
    # The order of the axes decides the order of Jacobi rotations, so it must not depend on pose.
    variances, axes = np.linalg.eigh(patches.covariance.astype(np.float64))
    variances, frame = variances[::-1], axes.T[::-1].copy()

    voters, total = min(VOTERS, len(patches.counts)), max(float(variances.sum()), 1e-30)
    # Where each patch is a lone point, a normal needs more of them.
    reach = patches.spacing * (1.6 if len(patches.members) > 2 * PATCHES else 2.2)
    local = neighbourhoods(patches.means, patches.spreads, voters, reach)
    tensors = np.zeros((6, voters + 1), np.float32)
    tensors[:, :-1] = rotated(normal_tensors(local[4:]), frame)
    tensors[:3, -1] = ELONGATION_WEIGHT * sqrt(voters) / total * variances
    diagonalise(tensors, frame)

    lengths = tensors[:3, -1].tolist()
    x, y, _ = (frame[axis].tolist() for axis in sorted(range(3), key=lambda axis: -lengths[axis]))
    frame = np.array([x, y, cross(x, y)])
    _sharpen(frame, patches.means, SLAB * sqrt(total), np.empty_like(patches.means))
    return frame


@kernel
def _sharpen(frame: Floats, means: Floats, slab: float, local: Floats) -> None:
    """Rotate `frame` until pairs of patches that are nearly level along an axis are quite level.

    Distant pairs fix a plane far better than normals do, above all in a sparse cloud.
    """
    size, one, zero = means.shape[1], np.float32(1), np.float32(0)
    firsts = min(size, PATCHES * 64 // size)
    for step in range(SHARPENING_STEPS):
        for axis in range(3):
            a, b, c = frame[axis, 0], frame[axis, 1], frame[axis, 2]
            for patch in range(size):
                local[axis, patch] = a * means[0, patch] + b * means[1, patch] + c * means[2, patch]
        inverse = np.float32((slab * max(1.0, 2.5 - 0.4 * step)) ** -2)
        twist_x = twist_y = twist_z = pairs_x = pairs_y = pairs_z = zero
        stiff_x = stiff_y = stiff_z = np.float32(1e-3 * slab**2)
        for first in range(firsts):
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
                pairs_x, pairs_y, pairs_z = pairs_x + level_x, pairs_y + level_y, pairs_z + level_z
        angles = twist_x / stiff_x, twist_y / stiff_y, twist_z / stiff_z
        pairs = pairs_x, pairs_y, pairs_z
        for axis in range(3):
            p, q = (axis + 1) % 3, (axis + 2) % 3
            # Gauss-Newton steps fall short as far as the weights move with the frame. In a flat
            # object nearly all pairs stay level, and a longer step would diverge.
            stretch = firsts * size / float(max(pairs[p], pairs[q]))
            rotate_rows(frame, p, q, (stretch if stretch < 3 else 3.0) * float(angles[axis]))
