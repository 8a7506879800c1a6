"""Nearest neighbours and surface normals."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.covariances import UNPACK, normal_tensors
from anchorbank.geometry.patches import INDEX_BITS, MOST_POINTS
from anchorbank.runtime.compiled import kernel

LEAF = 32
"""Points in a box. It is also the most neighbours that can be asked for."""
_BOXES = MOST_POINTS // LEAF
_FAR = 1e15


class Neighbours(NamedTuple):
    """Only the leaves of a k-d tree. Measuring all of their boxes at once beats descending it."""

    points: Floats
    """(3, MOST_POINTS) leaf by leaf, and padded with remote ones."""
    rows: Integers
    bounds: Floats
    """(2, 3, boxes) their lowest and highest corners."""

    @staticmethod
    def of(points: Points) -> "Neighbours":
        if len(points) > MOST_POINTS:
            raise ValueError(f"{len(points):,} points must be downsampled to {MOST_POINTS:,} first")
        order = KDTree(points, LEAF).indices
        padded = np.full((3, MOST_POINTS), _FAR, np.float32)
        padded[:, : len(points)] = points[order].T
        leaves = padded.reshape(3, _BOXES, LEAF)
        bounds = np.stack([leaves.min(axis=2), leaves.max(axis=2)])
        return Neighbours(padded, np.resize(order, MOST_POINTS), bounds)

    def nearest(self, queries: Points, count: int) -> Integers:
        """(N, count) rows, the nearest first. The cloud must have that many."""
        found = np.empty((len(queries), count), np.intp)
        fill_nearest(self, np.ascontiguousarray(queries, np.float32), found)
        return found


@kernel
def fill_nearest(neighbours: Neighbours, queries: Points, found: Integers) -> None:
    """Searches the nearest few boxes, and then any that is nearer than the last point found.

    Nothing is sorted. A key is a squared distance with `INDEX_BITS`. Unsigned differences wrap
    round, so the least `key - floor` is that of the least key from `floor` up, which vectorises.
    """
    key, zero, most = np.uint32, np.float32(0), np.uint32(2**32 - 1)
    (points, rows, bounds), wanted = neighbours, found.shape[1]
    boxes, keys = np.empty(_BOXES, np.uint32), np.empty(MOST_POINTS, np.uint32)
    for query in range(len(queries)):
        x, y, z = queries[query, 0], queries[query, 1], queries[query, 2]
        for box in range(_BOXES):
            dx = max(bounds[0, 0, box] - x, zero) + max(x - bounds[1, 0, box], zero)
            dy = max(bounds[0, 1, box] - y, zero) + max(y - bounds[1, 1, box], zero)
            dz = max(bounds[0, 2, box] - z, zero) + max(z - bounds[1, 2, box], zero)
            bits = np.float32(dx * dx + dy * dy + dz * dz).view(np.uint32)
            boxes[box] = bits & ~INDEX_BITS | box

        opened, unopened, farthest = key(0), key(0), most
        for room in (LEAF * (1 + wanted // 3), MOST_POINTS):
            searched = opened
            while opened < room:
                step = most
                for box in range(_BOXES):
                    step = min(step, key(boxes[box] - unopened))
                nearest = key(unopened + step)
                if nearest > farthest:
                    break
                start = key((nearest & INDEX_BITS) * LEAF)
                for place in range(LEAF):
                    row = key(start + place)
                    dx, dy, dz = points[0, row] - x, points[1, row] - y, points[2, row] - z
                    bits = np.float32(dx * dx + dy * dy + dz * dz).view(np.uint32)
                    keys[key(opened + place)] = bits & ~INDEX_BITS | row
                opened, unopened = key(opened + LEAF), key(nearest + 1)
            if opened == searched:
                break
            floor = key(0)
            for rank in range(wanted):
                step = most
                for place in range(opened):
                    step = min(step, key(keys[place] - floor))
                farthest = key(floor + step)
                found[query, rank], floor = rows[farthest & INDEX_BITS], key(farthest + 1)


def pca_normals(points: Points, neighbours: Integers) -> tuple[Floats, Floats]:
    """The planes that best fit each of (M, K) sets of rows of `points`.

    Gives their (M, 3) unit normals, of either sign, and each set's (M, 3) principal variances,
    least first. Rows from N up are skipped, which is how a `KDTree` marks missing neighbours.
    """
    normals, variances = np.empty((2, len(neighbours), 3), np.float32)
    points = np.ascontiguousarray(points, np.float32)
    _fit_planes(points, np.ascontiguousarray(neighbours, np.intp), normals, variances)
    return normals, variances


@kernel
def _fit_planes(points: Points, neighbours: Integers, normals: Floats, variances: Floats) -> None:
    """Solves each 3 × 3 eigenproblem in closed form, which is many times as fast as LAPACK."""
    for row in range(len(neighbours)):
        first = min(neighbours[row, 0], len(points) - 1)
        count = x = y = z = xx = yy = zz = xy = yz = zx = np.float64(0)
        for other in neighbours[row]:
            if other < len(points):
                dx = np.float64(points[other, 0]) - points[first, 0]
                dy = np.float64(points[other, 1]) - points[first, 1]
                dz = np.float64(points[other, 2]) - points[first, 2]
                count, x, y, z = count + 1, x + dx, y + dy, z + dz
                xx, yy, zz = xx + dx * dx, yy + dy * dy, zz + dz * dz
                xy, yz, zx = xy + dx * dy, yz + dy * dz, zx + dz * dx
        share = 1 / max(count, 1.0)
        x, y, z = x * share, y * share, z * share
        xx, yy, zz = xx * share - x * x, yy * share - y * y, zz * share - z * z
        xy, yz, zx = xy * share - x * y, yz * share - y * z, zx * share - z * x

        mean = (xx + yy + zz) / 3
        a, b, c = xx - mean, yy - mean, zz - mean
        spread = np.sqrt((a * a + b * b + c * c + 2 * (xy * xy + yz * yz + zx * zx)) / 6)
        determinant = a * (b * c - yz * yz) - xy * (xy * c - yz * zx) + zx * (xy * yz - b * zx)
        angle = np.arccos(min(max(determinant / (2 * spread**3 + 1e-300), -1.0), 1.0)) / 3
        most = mean + 2 * spread * np.cos(angle)
        least = mean + 2 * spread * np.cos(angle + 2 * np.pi / 3)
        for rank in range(3):
            variances[row, rank] = max((least, 3 * mean - least - most, most)[rank], 0.0)

        # The normal is the longest column of the adjugate of the covariance less that eigenvalue.
        shift = least - 1e-6 * most  # Keeps a column from vanishing if the points lie on a line.
        a, b, c = xx - shift, yy - shift, zz - shift
        ab, bc, ca = yz * zx - xy * c, zx * xy - yz * a, xy * yz - zx * b
        columns = (b * c - yz * yz, ab, ca), (ab, c * a - zx * zx, bc), (ca, bc, a * b - xy * xy)
        normal, longest = (0.0, 0.0, 1.0), 0.0
        for u, v, w in columns:
            length = np.sqrt(u * u + v * v + w * w)
            if length > longest:
                normal, longest = (u / length, v / length, w / length), length
        for axis in range(3):
            normals[row, axis] = normal[axis]


NEIGHBOURS = 12
SPANNING = 8
"""The nearest of them, of which each pair spans a plane to try."""
FLATNESS = 0.25
"""How far off a surfel's plane a neighbour may lie and be of the same face, in surfel radii."""


def normals_and_radius(points: Points) -> tuple[Floats, float]:
    """(N, 3) unit normals of either sign that keep edges sharp, for a downsampled cloud.

    Also gives the radius of surfels that just close the gaps between its points.
    """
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
