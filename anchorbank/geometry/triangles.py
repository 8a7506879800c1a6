"""Exact distances to a mesh's triangles, and whether one mesh lies on another everywhere."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import ROWS_IN_CACHE, Floats, Integers, Points
from anchorbank.geometry.icp import Rows, Surfels
from anchorbank.geometry.transforms import moved
from anchorbank.runtime.compiled import kernel

REACH = 0.2
"""ICP ignores points that are farther than this from the mesh, whose radius is about 1."""
PRECISION = 0.125
"""A distance may be missed if it exceeds the tolerance by less than this share."""


class TriangleTree(NamedTuple):
    """A bounding volume hierarchy, which is also a `Target` for ICP."""

    corners: Floats
    """(L, 3, 3) float32 triangles, one for each leaf. Some are repeated, so that L is 2ⁿ."""
    boxes: Floats
    """(2L, 2, 3) lowest and highest corners. The root is 1, and N holds 2N and 2N + 1."""

    @staticmethod
    def of(corners: Floats) -> "TriangleTree":
        """From (F, 3, 3) triangles."""
        leaves = 1 << (len(corners) - 1).bit_length()
        padded = np.arange(leaves) * len(corners) // leaves
        centres = (corners[:, 0] + corners[:, 1] + corners[:, 2]).take(padded, axis=0)
        order = padded[KDTree(centres, 2, compact_nodes=False).indices]
        corners = np.ascontiguousarray(corners.take(order, axis=0), np.float32)
        boxes = np.empty((2 * leaves, 2, 3), np.float32)
        _fill_boxes(corners, boxes)
        return TriangleTree(corners, boxes)

    def correspondences(self, source: Points, poses: Floats) -> tuple[Surfels, Rows]:
        """A tiny surfel at the closest point to each of the `source`, in each pose."""
        points = moved(source, poses).reshape(-1, 1, 3)
        faces, closest = self._nearest(points, REACH, enough=0.0)
        a, b, c = self.corners[faces].swapaxes(0, 1)
        normals = np.cross(b - a, c - a)
        normals /= np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-30)
        normals[faces < 0] = 0
        rows = np.arange(len(points), dtype=np.uint16).reshape(len(poses), -1)
        return Surfels(closest.astype(np.float32), normals, 1e-5), rows

    def covers(self, triangles: Floats, tolerance: float) -> bool:
        """Whether every point of (F, 3, 3) `triangles` is within `tolerance` of the mesh.

        The distance to one face is convex, so a triangle is near a face if its corners are. One
        that no single face is near is halved, until its parts are or a point is found too far off.
        """
        pending = [triangles]
        while pending:
            pieces = pending.pop()
            if len(pieces) > ROWS_IN_CACHE:
                pending += np.array_split(pieces, 2)
                continue
            loose = (1 + PRECISION) * tolerance
            pieces = pieces[self._nearest(pieces, loose, enough=loose)[0] < 0]
            if len(pieces):
                centres = pieces.mean(axis=1, keepdims=True)
                if (self._nearest(centres, tolerance, enough=tolerance)[0] < 0).any():
                    return False
                pending.append(_halved(pieces))
        return True

    def _nearest(self, queries: Floats, limit: float, enough: float) -> tuple[Integers, Points]:
        """For each of (N, K, 3) sets of points, the face that its farthest point is nearest.

        That is -1 if none is within the `limit`, and the first found if any is within `enough`.
        Also gives (N, 3) the face's closest point to the set's last; without a face, that itself.
        """
        queries = np.ascontiguousarray(queries, float)
        faces, closest = np.full(len(queries), -1), queries[:, -1].copy()
        _search(*self, queries, limit, enough, faces, closest)
        return faces, closest


def _halved(triangles: Floats) -> Floats:
    """(2F, 3, 3) from (F, 3, 3) triangles, each cut at the middle of its longest edge."""
    lengths = np.square(triangles - triangles[:, [1, 2, 0]]).sum(axis=2)
    order = (lengths.argmax(axis=1) + np.arange(3)[:, None]) % 3
    a, b, c = triangles[np.arange(len(triangles)), order]
    return np.stack([a, (a + b) / 2, c, (a + b) / 2, b, c], axis=1).reshape(-1, 3, 3)


@kernel
def _fill_boxes(corners: Floats, boxes: Floats) -> None:
    for node in range(len(boxes) - 1, 0, -1):
        face = node - len(corners)
        for axis in range(3):
            if face >= 0:
                a, b, c = corners[face, 0, axis], corners[face, 1, axis], corners[face, 2, axis]
                boxes[node, 0, axis], boxes[node, 1, axis] = min(a, b, c), max(a, b, c)
            else:
                boxes[node, 0, axis] = min(boxes[2 * node, 0, axis], boxes[2 * node + 1, 0, axis])
                boxes[node, 1, axis] = max(boxes[2 * node, 1, axis], boxes[2 * node + 1, 1, axis])


@kernel
def _search(
    corners: Floats,
    boxes: Floats,
    queries: Floats,
    limit: float,
    enough: float,
    faces: Integers,
    closest: Points,
) -> None:
    """Walks the tree depth first for each query, past boxes that are too far from any point."""
    leaves = len(boxes) // 2
    for query in range(len(queries)):
        points = queries[query]
        x0, y0, z0 = x1, y1, z1 = points[0, 0], points[0, 1], points[0, 2]
        for point in range(1, len(points)):
            x, y, z = points[point, 0], points[point, 1], points[point, 2]
            x0, y0, z0 = min(x0, x), min(y0, y), min(z0, z)
            x1, y1, z1 = max(x1, x), max(y1, y), max(z1, z)
        least, node = limit, 1
        while node and (least > enough or faces[query] < 0):
            below = max(boxes[node, 0, 0] - x0, boxes[node, 0, 1] - y0, boxes[node, 0, 2] - z0)
            above = max(x1 - boxes[node, 1, 0], y1 - boxes[node, 1, 1], z1 - boxes[node, 1, 2])
            if max(below, above) < least:
                if node < leaves:
                    node *= 2
                    continue
                face = node - leaves
                farthest = u = v = w = 0.0
                for point in range(len(points)):
                    x, y, z = points[point, 0], points[point, 1], points[point, 2]
                    u, v, w = _offset_to_triangle(corners, face, x, y, z)
                    farthest = max(farthest, u * u + v * v + w * w)
                    if farthest >= least * least:
                        break
                if farthest < least * least:
                    least, faces[query] = np.sqrt(farthest), face
                    for axis in range(3):
                        closest[query, axis] = points[-1, axis] + (u, v, w)[axis]
            while node % 2:  # Up to the first ancestor with a sibling still to visit.
                node //= 2
            node += node > 0


@kernel
def _offset_to_triangle(
    corners: Floats, face: int, x: float, y: float, z: float
) -> tuple[float, float, float]:
    """From a point to the closest point of a face, which may have no area."""
    ax, ay, az = corners[face, 0, 0] - x, corners[face, 0, 1] - y, corners[face, 0, 2] - z
    bx, by, bz = corners[face, 1, 0] - x, corners[face, 1, 1] - y, corners[face, 1, 2] - z
    cx, cy, cz = corners[face, 2, 0] - x, corners[face, 2, 1] - y, corners[face, 2, 2] - z
    nx = (by - ay) * (cz - az) - (bz - az) * (cy - ay)
    ny = (bz - az) * (cx - ax) - (bx - ax) * (cz - az)
    nz = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
    # The closest point lies on an edge that the point is outside of or, with none, on the plane.
    inside, least, offset = True, np.inf, (ax, ay, az)
    for _ in range(3):
        ex, ey, ez = bx - ax, by - ay, bz - az
        if (ay * ez - az * ey) * nx + (az * ex - ax * ez) * ny + (ax * ey - ay * ex) * nz <= 1e-20:
            along = -(ax * ex + ay * ey + az * ez) / (ex * ex + ey * ey + ez * ez + 1e-30)
            along = min(max(along, 0.0), 1.0)
            u, v, w = ax + along * ex, ay + along * ey, az + along * ez
            inside = False
            if u * u + v * v + w * w < least:
                least, offset = u * u + v * v + w * w, (u, v, w)
        ax, ay, az, bx, by, bz, cx, cy, cz = bx, by, bz, cx, cy, cz, ax, ay, az
    if inside:
        height = (ax * nx + ay * ny + az * nz) / (nx * nx + ny * ny + nz * nz)
        return height * nx, height * ny, height * nz
    return offset
