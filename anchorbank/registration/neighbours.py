"""The nearest points of a thinned cloud, exactly, and several times sooner than a k-d tree."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.farthest_points import INDEX_BITS, MOST_POINTS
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
            raise ValueError(f"{len(points):,} points must be thinned to {MOST_POINTS:,} first")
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
