"""Tubes: a round or square section swept along a centreline, which may be smoothed and bent."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Mask
from anchorbank.geometry.transforms import Vector, advanced, cross, difference, dot, scaled
from anchorbank.recipes.schema import Ends
from anchorbank.recipes.shapes import TINY, Numbers, Polyline, Primitive, circle, ring_faces, spline

_SAME_POINT = 1e-7
_SHORTEST = 1e-6
_SIDES = 12
_ROUND = circle(_SIDES)
_INSCRIBED = math.cos(math.pi / _SIDES)
_SQUARE = np.array([[1.0, -1, -1, 1], [1, 1, -1, -1]])
_SHARP_COSINE = math.cos(math.radians(40))

_CAPS: dict[Ends, list[tuple[float, float]]] = {
    "open": [],
    "flat": [(0.0, 0.0)],
    "round": [(0.5, 0.87), (0.87, 0.5), (1.0, 0.0)],
}
"""The rings that close an end: how far past it they lie, and how wide they are, in radii."""

_OBLIQUE = (0.48, 0.6, 0.64)
"""The direction given to a zero vector, as where a line doubles back. Any unit vector would do
that is not parallel to the line, and lines are mostly written along axes and diagonals."""


class Bend(NamedTuple):
    """Two rotation vectors in radians. Each step of a line is rotated by a share of each."""

    curl: Vector
    """Its share grows from 0 at the start to 1 at the end."""
    wave: Vector
    """Its share is one period of a sine."""


class _Knot(NamedTuple):
    centre: Vector
    radius: float


@dataclass(slots=True)
class _Ring:
    """One cross-section."""

    centre: Vector
    radius: float
    normal: Vector
    tangent: Vector
    """The line's mean direction here. It is the normal, except in the fan at a sharp corner."""


@dataclass(slots=True)
class _Segment:
    """The cone between two rings."""

    axes: tuple[Vector, Vector, Vector]
    """An orthonormal frame, whose first axis runs along the cone."""
    origin: Vector
    """The centre of its first ring, along those axes."""
    length: float
    reach: tuple[float, float]
    """The solid span of that axis. It runs just past each joint, to fill the wedge of a bend."""
    radius: float
    slope: float
    """The gain in radius for each unit of length."""


@lru_cache(maxsize=64)
def tube(
    path: Polyline, radii: Numbers, bend: Bend | None, ends: Ends, *, smooth: bool, square: bool
) -> Primitive:
    """A tube through `path`, with a radius for each point or radii spread along its length."""
    rings = list(_rings(_centreline(path, radii, bend, smooth=smooth), ends))
    spokes = list(_spokes(rings))
    section = _SQUARE if square else _ROUND
    return Primitive(
        _vertices(rings, spokes, section),
        ring_faces(len(rings), section.shape[1]),
        None if ends == "open" else _inside_test(list(_segments(rings, spokes)), square=square),
    )


def _centreline(path: Polyline, radii: Numbers, bend: Bend | None, *, smooth: bool) -> list[_Knot]:
    """Two or more knots along `path`, each apart from the one before."""
    rows: Floats = np.empty((len(path), 4))
    rows[:, :3] = path
    if len(radii) in (1, len(path)):
        rows[:, 3] = radii
    else:
        rows = _with_radii(rows[:, :3], radii)
    if smooth or bend:
        steps = max(3, 8 // (len(rows) - 1))
        rows = (spline(len(rows), steps) if smooth else _subdivision(len(rows), steps)) @ rows
    knots = [_Knot((x, y, z), radius) for x, y, z, radius in rows.tolist()]
    return _distinct(_bent(knots, bend) if bend else knots)


def _with_radii(path: Floats, radii: Numbers) -> Floats:
    """(K, 4) points and radii, with the radii spaced evenly along the length of the path."""
    travelled = np.zeros(len(path))
    np.cumsum(np.sqrt(np.square(path[1:] - path[:-1]).sum(axis=1)), out=travelled[1:])
    marks = np.arange(len(radii)) * (travelled[-1] / (len(radii) - 1))
    if len(radii) > len(path) and travelled[-1] > 0:
        stops = np.union1d(travelled, marks[1:-1])
        path = np.stack([np.interp(stops, travelled, axis) for axis in path.T], axis=1)
        travelled = stops
    return np.concatenate([path, np.interp(travelled, marks, radii)[:, None]], axis=1)


@lru_cache(maxsize=64)
def _subdivision(count: int, steps: int) -> Floats:
    """The matrix that divides each straight span between `count` points into `steps`."""
    positions = np.arange((count - 1) * steps + 1) / steps
    return np.asarray(np.maximum(1 - np.abs(positions[:, None] - np.arange(count)), 0))


def _bent(knots: list[_Knot], bend: Bend) -> list[_Knot]:
    """The line with each step rotated by Rodrigues' formula. Its start and length are kept."""
    bent = knots[:1]
    for index, (start, end) in enumerate(pairwise(knots)):
        share = (index + 0.5) / (len(knots) - 1)
        rotation = advanced(scaled(bend.curl, share), bend.wave, math.sin(share * 2 * math.pi))
        angle = math.hypot(*rotation) + TINY
        axis, step = scaled(rotation, 1 / angle), difference(end.centre, start.centre)
        centre = advanced(bent[-1].centre, step, math.cos(angle))
        centre = advanced(centre, cross(axis, step), math.sin(angle))
        centre = advanced(centre, axis, dot(axis, step) * (1 - math.cos(angle)))
        bent.append(_Knot(centre, end.radius))
    return bent


def _distinct(knots: list[_Knot]) -> list[_Knot]:
    """`knots` without repeats. A single point becomes a very short upright line."""
    first = knots[0]
    rest = [b for a, b in pairwise(knots) if math.dist(a.centre, b.centre) > _SAME_POINT]
    return [first, *(rest or [_Knot(advanced(first.centre, (0, 0, _SHORTEST)), first.radius)])]


def _rings(knots: list[_Knot], ends: Ends) -> Iterator[_Ring]:
    """The cross-sections: one at each knot, three at a sharp corner, and those of the end caps."""
    spans = [_direction(difference(b.centre, a.centre)) for a, b in pairwise(knots)]
    for past, width in reversed(_CAPS[ends]):
        yield _cap_ring(knots[0], spans[0], -past, width)
    for knot, (before, after) in zip(knots, pairwise([spans[0], *spans, spans[-1]]), strict=True):
        tangent = _direction(advanced(before, after))
        sharp = dot(before, after) < _SHARP_COSINE
        for normal in (before, tangent, after) if sharp else (tangent,):
            yield _Ring(knot.centre, max(knot.radius, 0), normal, tangent)
    for past, width in _CAPS[ends]:
        yield _cap_ring(knots[-1], spans[-1], past, width)


def _cap_ring(end: _Knot, tangent: Vector, past: float, width: float) -> _Ring:
    centre = advanced(end.centre, tangent, past * end.radius)
    return _Ring(centre, width * end.radius, tangent, tangent)


def _spokes(rings: list[_Ring]) -> Iterator[Vector]:
    """A unit vector in each ring's plane, carried from ring to ring so that nothing twists."""
    spoke = (1.0, 0.0, 0.0) if abs(rings[0].normal[0]) < 0.8 else (0.0, 1.0, 0.0)
    for ring in rings:
        spoke = _perpendicular(spoke, ring.normal)
        yield spoke


def _vertices(rings: list[_Ring], spokes: list[Vector], section: Floats) -> Floats:
    """The (3, V) vertices of the (2, K) `section`, laid in each ring."""
    frames = [
        ring.centre + scaled(spoke, ring.radius) + scaled(cross(ring.normal, spoke), ring.radius)
        for ring, spoke in zip(rings, spokes, strict=True)
    ]
    centre, across, up = np.array(frames).T.reshape(3, 3, -1, 1)
    vertices: Floats = centre + across * section[0] + up * section[1]
    return vertices.reshape(3, -1)


def _segments(rings: list[_Ring], spokes: list[Vector]) -> Iterator[_Segment]:
    for (start, end), spoke in zip(pairwise(rings), spokes[1:], strict=True):
        if (length := math.dist(start.centre, end.centre)) > 0:
            along = scaled(difference(end.centre, start.centre), 1 / length)
            across = _perpendicular(spoke, along)
            up = cross(along, across)
            origin = dot(along, start.centre), dot(across, start.centre), dot(up, start.centre)
            reach = (
                -start.radius * math.dist(start.tangent, along),
                length + end.radius * math.dist(end.tangent, along),
            )
            slope = (end.radius - start.radius) / length
            yield _Segment((along, across, up), origin, length, reach, start.radius, slope)


def _inside_test(segments: list[_Segment], *, square: bool) -> Callable[[Floats], Mask]:
    """A test of (3, N) points against all S segments at once."""
    axes = np.array([each.axes[k] for k in range(3) for each in segments], np.float32)  # (3 S, 3)
    origins = np.array([each.origin for each in segments], np.float32).T.reshape(-1, 1)
    measures = [(each.length, *each.reach, each.radius, each.slope) for each in segments]
    length, first, last, radius, slope = np.array(measures, np.float32).T[:, :, None]

    def contains(points: Floats) -> Mask:
        along, x, y = (axes @ points - origins).reshape(3, len(length), -1)
        within = np.minimum(np.maximum(along, 0), length)
        sideways = np.maximum(x * x, y * y) if square else (x * x + y * y) / _INSCRIBED**2
        near = sideways + (along - within) ** 2 < (radius + slope * within) ** 2
        inside: Mask = np.logical_or.reduce(near & (along > first) & (along < last), axis=0)
        return inside

    return contains


def _perpendicular(vector: Vector, normal: Vector) -> Vector:
    """The direction nearest to `vector` in the plane with that unit `normal`."""
    return _direction(advanced(vector, normal, -dot(vector, normal)))


def _direction(vector: Vector) -> Vector:
    length = math.hypot(*vector)
    return scaled(vector, 1 / length) if length > TINY else _OBLIQUE
