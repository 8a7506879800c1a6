"""Cuts polygons into triangles that cover them, concave ones and those with holes included."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec, TypeVar

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.io.limits import check_count
from anchorbank.io.shape import check_faces
from anchorbank.runtime.compiled import kernel

R = TypeVar("R")

P = ParamSpec("P")

_PATIENCE = 0.3
"""The seconds of work after which a `HotLoop` is compiled, which takes several times as long."""

_MOST_CLIPPED = 2048
"""Clipping ears takes quadratic time, so a polygon of more corners is cut as a fan."""
_SECONDS_A_PAIR = 2e-6
"""What `_cut` takes for each pair of a polygon's corners, uncompiled."""


class HotLoop(Generic[P, R]):
    """A loop that NumPy cannot express. It runs as Python until it is worth compiling."""

    def __init__(self, function: Callable[P, R]) -> None:
        self._plain, self._compiled = function, kernel(function)
        self._seconds = 0.0

    def for_work(self, seconds: float) -> Callable[P, R]:
        """The version to call, for work that would take Python about so long."""
        self._seconds += seconds
        return self._plain if self._seconds < _PATIENCE else self._compiled


def _called_by_hot_loop(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a function to run as Python when its caller does, and to be compiled with it."""
    register_jitable(function)
    return function


def triangulate(vertices: Points, corners: Integers, sizes: Integers, laps: int = 16) -> Integers:
    """(F, 3) triangles for polygons whose `corners` stand end to end, `sizes` of them each.

    What is left of a polygon after so many `laps` in search of ears is cut as a fan.
    """
    if (sizes == 3).all():
        return corners.reshape(-1, 3)
    check_faces(corners, len(vertices))
    sizes = sizes.astype(np.int64)
    triangles = np.empty((np.maximum(sizes - 2, 0).sum(), 3), np.int32)
    cut = _cut.for_work(_SECONDS_A_PAIR * float(sizes @ sizes))
    cut(vertices.astype(np.float64), corners.astype(np.int32), sizes, laps, triangles)
    return triangles


def triangle_corners(vertices: Points, corners: Integers, sizes: Integers) -> Integers:
    """(F, 3) the place among `corners` of each corner of the triangles that `triangulate` gives."""
    return triangulate(vertices[corners], np.arange(len(corners)), sizes)


def triangulate_with_holes(corners: Points, sizes: list[int]) -> Integers:
    """(F, 3) rows of `corners`, which are an outline's and then its holes', `sizes` of them each.

    A cut from each hole to the outline makes them one polygon, which runs along the cut twice.
    """
    check_count(len(corners) + 2 * len(sizes), "corners of a polygon with holes", _MOST_CLIPPED)
    outline, *holes = np.split(np.arange(len(corners)), np.cumsum(sizes)[:-1])
    centred = corners - corners[0]
    normal = np.cross(centred[outline], np.roll(centred[outline], -1, axis=0)).sum(axis=0)
    along = abs(normal).argmax()
    # In the plane, as complex numbers, mirrored if need be to make the outline anticlockwise.
    flat = centred[:, along - 2] + 1j * np.sign(normal[along]) * centred[:, along - 1]
    # On a grid of 24 bits, every test of which side a corner lies on is exact.
    flat = np.round(flat * 2**24 / abs(flat).max())
    # From right to left, so that no cut crosses a hole that is still to come.
    for hole in sorted((h for h in holes if len(h) > 2), key=lambda h: -flat[h].real.max()):
        if _cross(flat[hole], np.roll(flat[hole], -1)).sum() > 0:
            hole = hole[::-1]
        hole = np.roll(hole, -flat[hole].real.argmax())
        end = _nearest_in_sight(flat[outline] - flat[hole[0]])
        outline = np.concatenate([outline[: end + 1], hole, hole[:1], outline[end:]])
    plane = np.column_stack([flat.real, flat.imag, np.zeros(len(flat))])
    return triangulate(plane, outline, np.array([len(outline)]), laps=len(outline))


def _nearest_in_sight(ring: NDArray[Any]) -> int:
    """The nearest corner of the complex `ring` that the origin sees on its right."""
    before, after = np.roll(ring, 1), np.roll(ring, -1)
    left_of_edge = _cross(ring, after) > 0
    # A corner at an earlier cut is listed twice, and only one of the two opens towards the origin.
    convex = _cross(ring - before, after - ring) > 0
    sides = left_of_edge, np.roll(left_of_edge, 1)
    facing = np.where(convex, np.logical_and(*sides), np.logical_or(*sides))
    candidates = np.flatnonzero(facing & (ring.real > 0))
    for place in candidates[abs(ring[candidates]).argsort()]:
        end = ring[place]
        straddles = _cross(end, ring) * _cross(end, after) <= 0
        parts = _cross(ring, after) * _cross(ring - end, after - end) < 0
        if not (straddles & parts).any():
            return int(place)
    raise ReadError("a polygon's hole lies outside it")


def _cross(a: Any, b: Any) -> Any:
    """The cross products of plane vectors that are given as complex numbers."""
    return a.real * b.imag - a.imag * b.real


@HotLoop
def _cut(
    vertices: Points, corners: Integers, sizes: Integers, laps: int, triangles: Integers
) -> None:
    """Fill `triangles` by clipping ears, using up `corners`. No dependency does this."""
    flat = np.empty((_MOST_CLIPPED, 2))
    start = done = 0
    for size in sizes:
        ring = corners[start : start + size]
        start += size
        concave = 3 < size <= _MOST_CLIPPED and _flatten(vertices, ring, flat)
        tip, tries = 1, laps * size if concave else 0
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


@_called_by_hot_loop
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
        concave |= _orientation(flat, (place - 1) % size, place, (place + 1) % size) < 0
    return concave


@_called_by_hot_loop
def _is_ear(flat: Floats, size: int, tip: int) -> bool:
    """Whether the corner `tip` is convex, and its triangle holds no other corner."""
    before, after = (tip - 1) % size, (tip + 1) % size
    if _orientation(flat, before, tip, after) < 0:
        return False
    for other in range(size):
        if (
            _orientation(flat, before, tip, other) > 0
            and _orientation(flat, tip, after, other) > 0
            and _orientation(flat, after, before, other) >= 0
        ):
            return False
    return True


@_called_by_hot_loop
def _orientation(flat: Floats, a: int, b: int, c: int) -> float:
    """1 if corners a, b and c run anticlockwise, -1 if clockwise, and 0 if they are in line."""
    left = (flat[b, 0] - flat[a, 0]) * (flat[c, 1] - flat[a, 1])
    right = (flat[b, 1] - flat[a, 1]) * (flat[c, 0] - flat[a, 0])
    return 1.0 if left > right else -1.0 if left < right else 0.0
