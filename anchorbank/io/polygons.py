"""Cuts polygons into triangles that cover them, concave ones included."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.io.hot_loops import HotLoop, called_by_hot_loop
from anchorbank.io.shape import check_faces

_MOST_CLIPPED = 2048
"""Clipping ears takes quadratic time, so a polygon of more corners is cut as a fan."""
_SECONDS_A_PAIR = 2e-6
"""Of a polygon's corners, in Python."""


def triangulate(vertices: Points, corners: Integers, sizes: Integers) -> Integers:
    """(F, 3) triangles for polygons whose `corners` stand end to end, `sizes` of them each."""
    if (sizes == 3).all():
        return corners.reshape(-1, 3)
    check_faces(corners, len(vertices))
    sizes = sizes.astype(np.int64)
    triangles = np.empty((np.maximum(sizes - 2, 0).sum(), 3), np.int32)
    cut = _cut.for_work(_SECONDS_A_PAIR * float(sizes @ sizes))
    cut(vertices.astype(np.float64), corners.astype(np.int32), sizes, triangles)
    return triangles


@HotLoop
def _cut(vertices: Points, corners: Integers, sizes: Integers, triangles: Integers) -> None:
    """Fill `triangles` by clipping ears, using up `corners`. No dependency does this."""
    flat = np.empty((_MOST_CLIPPED, 2))
    start = done = 0
    for size in sizes:
        ring = corners[start : start + size]
        start += size
        concave = 3 < size <= _MOST_CLIPPED and _flatten(vertices, ring, flat)
        tip, tries = 1, 16 * size if concave else 0
        while size > 3 and tries > 0:
            tries -= 1
            tip %= size
            if _is_ear(flat, size, tip):
                for corner in range(3):
                    triangles[done, corner] = ring[(tip + corner - 1) % size]
                done += 1
                size -= 1
                for place in range(tip, size):
                    ring[place] = ring[place + 1]
                    flat[place, 0], flat[place, 1] = flat[place + 1, 0], flat[place + 1, 1]
            else:
                tip += 1
        for place in range(1, size - 1):
            triangles[done, 0] = ring[0]
            triangles[done, 1], triangles[done, 2] = ring[place], ring[place + 1]
            done += 1


@called_by_hot_loop
def _flatten(vertices: Points, ring: Integers, flat: Floats) -> bool:
    """Lay the polygon in `flat`, anticlockwise, and say whether it is concave."""
    size = len(ring)
    largest, across, up = 0.0, 0, 1
    for i, j in ((0, 1), (1, 2), (2, 0)):
        area = 0.0
        for place in range(size):
            a, b = ring[place - 1], ring[place]
            width = vertices[a, i] - vertices[b, i]
            area += width * (vertices[a, j] + vertices[b, j] - 2 * vertices[ring[0], j])
        if abs(area) > largest:
            largest = abs(area)
            across, up = (i, j) if area > 0 else (j, i)
    for place in range(size):
        flat[place, 0], flat[place, 1] = vertices[ring[place], across], vertices[ring[place], up]
    concave = False
    for place in range(size):
        concave |= _turn(flat, (place - 1) % size, place, (place + 1) % size) < 0
    return concave


@called_by_hot_loop
def _is_ear(flat: Floats, size: int, tip: int) -> bool:
    before, after = (tip - 1) % size, (tip + 1) % size
    if _turn(flat, before, tip, after) < 0:
        return False
    for other in range(size):
        if (
            _turn(flat, before, tip, other) > 0
            and _turn(flat, tip, after, other) > 0
            and _turn(flat, after, before, other) >= 0
        ):
            return False
    return True


@called_by_hot_loop
def _turn(flat: Floats, a: int, b: int, c: int) -> float:
    """Positive if a, b, c run anticlockwise. Compared, not subtracted, so a line gives just 0."""
    left = (flat[b, 0] - flat[a, 0]) * (flat[c, 1] - flat[a, 1])
    right = (flat[b, 1] - flat[a, 1]) * (flat[c, 0] - flat[a, 0])
    return 1.0 if left > right else -1.0 if left < right else 0.0
