"""Tubes: a round or square section swept along a centreline."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from anchorbank.geometry.arrays import Floats, Mask
from anchorbank.geometry.transforms import Vector, advanced, cross, difference, dot, scaled
from anchorbank.recipes.centrelines import Bend, Knot, centreline
from anchorbank.recipes.meshes import TINY, Numbers, Polyline, Primitive, circle, ring_faces
from anchorbank.recipes.schema import Ends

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
    """The first runs along it."""
    origin: Vector
    """The centre of its first ring, along those axes."""
    length: float
    reach: tuple[float, float]
    """From and to where it counts as solid: just past each joint, to fill the wedge of a bend."""
    radius: float
    slope: float
    """The gain in radius for each unit of length."""


@lru_cache(maxsize=64)
def tube(
    path: Polyline, radii: Numbers, bend: Bend | None, ends: Ends, *, smooth: bool, square: bool
) -> Primitive:
    """A tube through `path`, with a radius for each point or radii spread along its length."""
    rings = list(_rings(centreline(path, radii, bend, smooth=smooth), ends))
    spokes = list(_spokes(rings))
    section = _SQUARE if square else _ROUND
    return Primitive(
        _vertices(rings, spokes, section),
        ring_faces(len(rings), section.shape[1]),
        None if ends == "open" else _inside_test(list(_segments(rings, spokes)), square=square),
    )


def _rings(knots: list[Knot], ends: Ends) -> Iterator[_Ring]:
    """One at each knot, a fan of three at a sharp corner, and those that close the ends."""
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


def _cap_ring(end: Knot, tangent: Vector, past: float, width: float) -> _Ring:
    centre = advanced(end.centre, tangent, past * end.radius)
    return _Ring(centre, width * end.radius, tangent, tangent)


def _spokes(rings: list[_Ring]) -> Iterator[Vector]:
    """A unit vector in each ring's plane, carried from ring to ring so that nothing twists."""
    spoke = (1.0, 0.0, 0.0) if abs(rings[0].normal[0]) < 0.8 else (0.0, 1.0, 0.0)
    for ring in rings:
        spoke = _perpendicular(spoke, ring.normal)
        yield spoke


def _vertices(rings: list[_Ring], spokes: list[Vector], section: Floats) -> Floats:
    """(3, V): the (2, K) `section` laid in each ring."""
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
