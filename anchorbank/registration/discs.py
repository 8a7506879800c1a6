"""A sampled surface as small flat discs, with a grid that gives the disc nearest any place."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import distance_transform_edt

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.registration.normals import normals_and_radius
from anchorbank.runtime.compiled import kernel

CELLS = 2**18
MARGIN = 0.1
"""Of the grid around the surface, in its longest side."""
SIDEWAYS = 0.25
"""What a squared distance along a disc counts for, so that a thin wall's near side is chosen."""


class Discs(NamedTuple):
    centres: Points
    normals: Floats
    """(N, 3) unit vectors, of either sign."""
    radius: float
    nearest: NDArray[np.uint16]
    """(X, Y, Z) the disc nearest each cell."""
    corner: Floats
    """(3,) where the grid starts."""
    cell: float


def discs_of(points: Points) -> Discs:
    """A disc at each of a thinned cloud's points, just wide enough to close the gaps."""
    points = points.astype(np.float32)
    normals, radius = normals_and_radius(points)

    margin = MARGIN * np.ptp(points, axis=0).max()
    corner, sides = points.min(axis=0) - margin, np.ptp(points, axis=0) + 2 * margin
    cell = float(sides.prod() / CELLS) ** (1 / 3)
    nearest = np.zeros(np.ceil(sides / cell).astype(int), np.uint16)
    least = np.full(nearest.shape, np.inf, np.float32)
    reach = int(np.clip(2 * radius / cell, 2, 6))
    _claim_cells((points - corner) / cell - 0.5, normals, reach, least, nearest)
    claimed = distance_transform_edt(np.isinf(least), return_distances=False, return_indices=True)
    return Discs(
        points, normals, radius, np.ascontiguousarray(nearest[tuple(claimed)]), corner, cell
    )


@kernel
def _claim_cells(
    centres: Points, normals: Floats, reach: int, least: Floats, nearest: NDArray[np.uint16]
) -> None:
    """Gives each cell within `reach` of any disc to the nearest. Lengths are in cells."""
    for disc in range(len(centres)):
        x, y, z = centres[disc, 0], centres[disc, 1], centres[disc, 2]
        i0, j0, k0 = int(x + 0.5) - reach, int(y + 0.5) - reach, int(z + 0.5) - reach
        for i in range(max(i0, 0), min(i0 + 2 * reach + 1, least.shape[0])):
            for j in range(max(j0, 0), min(j0 + 2 * reach + 1, least.shape[1])):
                for k in range(max(k0, 0), min(k0 + 2 * reach + 1, least.shape[2])):
                    dx, dy, dz = i - x, j - y, k - z
                    height = dx * normals[disc, 0] + dy * normals[disc, 1] + dz * normals[disc, 2]
                    square = dx * dx + dy * dy + dz * dz
                    gap = SIDEWAYS * square + (1 - SIDEWAYS) * height * height
                    if square <= reach * reach and gap < least[i, j, k]:
                        least[i, j, k], nearest[i, j, k] = gap, disc
