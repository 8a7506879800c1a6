"""Brings what stands on a scene's support to one density, and finds its normals."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.tensors import UNPACK, normal_tensors
from anchorbank.runtime.compiled import kernel
from anchorbank.runtime.devices import core_count
from anchorbank.scenes.grouped import group_means

NEIGHBOURS = 10
CELLS_IN_HEIGHT, CELLS_ACROSS = 58, 140
"""A cell is a small part of the scene's height, and of the side of a square of its area."""
COARSEST = 0.055
"""Metres."""
MOST_CELLS = 1_000_000


@dataclass(frozen=True)
class Cells:
    """M cubes of side 1, with Z up and the support at 0."""

    means: Points
    members: Integers
    """(N,) each point's cell."""
    neighbours: Integers
    """(M, NEIGHBOURS) nearest first, from the cell itself."""
    gaps: Floats
    """(M, NEIGHBOURS) the distances to them."""
    normals: Floats
    """(M, 3) of either sign."""
    roughness: Floats
    """(M,) how far the neighbours lie from a plane."""

    @staticmethod
    def of(points: Points) -> "Cells":
        """Of points in those units, of which at least `NEIGHBOURS` lie in different cells."""
        means, members = voxel_means(points)
        tree = KDTree(means, balanced_tree=False, compact_nodes=False)
        gaps, neighbours = tree.query(means, range(1, NEIGHBOURS + 1), workers=core_count())
        neighbours = np.where(np.isfinite(gaps), neighbours, neighbours[:, :1])
        covariances = np.zeros((6, len(means)), np.float32)
        _add_covariances(means, neighbours, covariances)
        normals, roughness = flattest(covariances)
        return Cells(means, members, neighbours, gaps.clip(max=99), normals, roughness)


def cell_size(area: float, count: int, height: float, units: float | None) -> float:
    """For `count` points: about 5 cm in a room and 5 mm on a table, if they lie that close."""
    side = area**0.5
    size = min(max(height, side / 12) / CELLS_IN_HEIGHT, side / CELLS_ACROSS)
    return max(min(size, COARSEST / (units or 1e-99)), side / min(count, MOST_CELLS) ** 0.5)


def voxel_means(points: Points) -> tuple[Points, Integers]:
    """The mean of the points in each unit cube that has any, and each point's cube."""
    x, y, z = (np.floor(axis).clip(-(2**20), 2**20 - 1).astype(np.int64) for axis in points.T)
    _, members = np.unique((x << 42) + (y << 21) + z, return_inverse=True)
    return group_means(members, points), members


def flattest(covariances: Floats) -> tuple[Floats, Floats]:
    """The (M, 3) axis along which each of (6, M) packed covariances is least, and its root."""
    # A little of every direction keeps a line's or a point's normal finite.
    padded = covariances + np.array([2e-3, 2e-3, 1e-3, 0, 0, 0], np.float32)[:, None]
    tensors = normal_tensors(padded)[UNPACK]
    normals = tensors[tensors[range(3), range(3)].argmax(axis=0), :, np.arange(tensors.shape[2])]
    for _ in range(2):
        normals = np.einsum("ijm,mj->mi", tensors, normals)
        normals /= np.sqrt(np.einsum("mi,mi->m", normals, normals))[:, None]
    least = np.einsum("mi,mi->m", np.einsum("ijm,mj->mi", covariances[UNPACK], normals), normals)
    return normals, np.sqrt(abs(least))


@kernel
def _add_covariances(means: Points, neighbours: Integers, covariances: Floats) -> None:
    for cell in range(len(means)):
        x = y = z = xx = yy = zz = xy = yz = zx = np.float32(0)
        for other in neighbours[cell]:
            dx, dy = means[other, 0] - means[cell, 0], means[other, 1] - means[cell, 1]
            dz = means[other, 2] - means[cell, 2]
            x, y, z = x + dx, y + dy, z + dz
            xx, yy, zz = xx + dx * dx, yy + dy * dy, zz + dz * dz
            xy, yz, zx = xy + dx * dy, yz + dy * dz, zx + dz * dx
        sums, products = (x, y, z), (xx, yy, zz, xy, yz, zx)
        for entry in range(6):
            first, second = sums[entry % 3], sums[(entry + entry // 3) % 3]
            covariances[entry, cell] = (products[entry] - first * second / NEIGHBOURS) / NEIGHBOURS
