"""The normals of a thinned cloud, sharp at its edges."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.tensors import UNPACK, normal_tensors
from anchorbank.registration.neighbours import Neighbours
from anchorbank.runtime.compiled import kernel

NEIGHBOURS = 12
SPANNING = 8
"""The nearest of them, of which each pair spans a plane to try."""
FLATNESS = 0.25
"""How far off a disc's plane a neighbour may lie and still be of the same face, in disc radii."""


def normals_and_radius(points: Points) -> tuple[Floats, float]:
    """(N, 3) unit vectors of either sign, and the radius of discs that just close the gaps."""
    across = np.array(points.T, np.float32, order="C")
    rows = Neighbours.of(points).nearest(points, min(NEIGHBOURS + 1, len(points)))[:, 1:]
    offsets = across.take(rows.T, axis=1) - across[:, None]
    radius = 0.6 * float(np.median(np.linalg.norm(offsets[:, :6][:, -1], axis=0)))
    return np.ascontiguousarray(_normals(offsets, FLATNESS * radius).T, np.float32), radius


def _normals(offsets: Floats, tolerance: float) -> Floats:
    """(3, N), from the (3, K, N) offsets of each point's neighbours.

    A plane fitted to them all would round off every edge, and join a thin wall's two sides. So it
    is fitted to those near the best plane through the point and two of them.
    """
    offsets, count = offsets / np.float32(tolerance + 1e-20), offsets.shape[2]
    # Where no pair spans a plane, so short a normal lets every neighbour count.
    planes = np.full((3, count), 1e-4, np.float32)
    _choose_planes(offsets, np.zeros((5, count), np.float32), planes)
    heights = np.einsum("in,ikn->kn", planes, offsets)
    weighted = offsets * np.exp(-np.square(heights).clip(max=20))
    scatter = np.einsum("ikn,jkn->ijn", weighted, offsets)
    inverse = normal_tensors(scatter[[0, 1, 2, 0, 1, 2], [0, 1, 2, 1, 2, 0]])[UNPACK]
    normals = planes.astype(float)
    for _ in range(6):  # Inverse iteration, which keeps the plane if the neighbours lie on a line.
        normals = np.einsum("ijn,jn->in", inverse, normals) + 1e-5 * normals
    return np.asarray(normals / np.linalg.norm(normals, axis=0))


@kernel
def _choose_planes(offsets: Floats, work: Floats, planes: Floats) -> None:
    """Fills in each point's plane that most neighbours lie near. Lengths are in tolerances."""
    x, y, z = offsets[0], offsets[1], offsets[2]
    tried, support, most = work[:3], work[3], work[4]
    (neighbours, count), zero, one = x.shape, np.float32(0), np.float32(1)
    for a in range(min(SPANNING, neighbours)):
        for b in range(a + 1, min(SPANNING, neighbours)):
            for axis in range(3):
                u, v = offsets[(axis + 1) % 3], offsets[(axis + 2) % 3]
                for point in range(count):
                    tried[axis, point] = u[a, point] * v[b, point] - v[a, point] * u[b, point]
            support[:] = zero
            for other in range(neighbours):
                for point in range(count):
                    nx, ny, nz = tried[0, point], tried[1, point], tried[2, point]
                    height = nx * x[other, point] + ny * y[other, point] + nz * z[other, point]
                    square = nx * nx + ny * ny + nz * nz
                    # Nearly exp(-height²) for a unit normal. That itself would not vectorise.
                    near = max(one - height * height / (np.float32(32) * square), np.float32(0.5))
                    for _ in range(5):
                        near *= near
                    support[point] += near if square > one else zero
            for point in range(count):
                if support[point] > most[point]:
                    most[point] = support[point]
                    length = np.sqrt(
                        tried[0, point] ** 2 + tried[1, point] ** 2 + tried[2, point] ** 2
                    )
                    for axis in range(3):
                        planes[axis, point] = tried[axis, point] / length
