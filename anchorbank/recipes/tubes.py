"""Tubes: a round or square section swept along a path."""

import math
from functools import lru_cache
from itertools import pairwise

import numpy as np

from anchorbank.geometry.arrays import Floats, Mask
from anchorbank.recipes.meshes import TINY, Numbers, Path, Primitive, circle, ring_faces, spline

Vector = list[float]
# A ring's centre, the way it faces, the mean direction of the path there, and its radius.
_Station = tuple[Vector, Vector, Vector, float]

_ROUND = circle(12)
_INSCRIBED = math.cos(math.pi / 12)
_SQUARE = np.array([[1.0, -1, -1, 1], [1, 1, -1, -1]])
# The rings that close an end: how far past it they lie, and how wide they are, in radii.
_CAPS = {"open": [], "flat": [(0.0, 0.0)], "round": [(0.5, 0.87), (0.87, 0.5), (1.0, 0.0)]}
_SHARP_COSINE = math.cos(math.radians(40))


@lru_cache(maxsize=64)
def tube(
    path: Path, radii: Numbers, bend: Numbers, ends: str, *, smooth: bool, square: bool
) -> Primitive:
    """A tube through `path`. `bend` is empty, or two rotation vectors: a curl and a wave."""
    knots: Floats = np.empty((len(path), 4))
    knots[:, :3] = path
    if len(radii) == len(path):
        knots[:, 3] = radii
    else:
        knots = _spread(knots[:, :3], radii)
    if smooth or bend:
        steps = max(3, 8 // (len(knots) - 1))
        knots = (spline(len(knots), steps) if smooth else _divide(len(knots), steps)) @ knots
    if bend:
        knots[:, :3] = _bent(knots[:, :3], bend)
    rings, segments = _sweep(_stations(knots.tolist(), ends))
    section = _SQUARE if square else _ROUND
    centre, across, up = np.array(rings).T.reshape(3, 3, -1, 1)
    vertices = (centre + across * section[0] + up * section[1]).reshape(3, -1)
    faces = ring_faces(len(rings), section.shape[1])
    if ends == "open":
        return Primitive(vertices, faces, None)
    table = np.array(segments, np.float32).T
    frames = table[:9].reshape(3, 3, -1).transpose(0, 2, 1).reshape(-1, 3)
    offsets = table[9:12].reshape(-1, 1)
    first, last, length, radius, growth = table[12:, :, None]

    def contains(points: Floats) -> Mask:
        along, x, y = (frames @ points - offsets).reshape(3, len(segments), -1)
        within = np.minimum(np.maximum(along, 0), length)
        sideways = np.maximum(x * x, y * y) if square else (x * x + y * y) / _INSCRIBED**2
        near = sideways + (along - within) ** 2 < (radius + growth * within) ** 2
        inside = near & (along > first) & (along < last)
        hit: Mask = np.logical_or.reduce(inside, axis=0)
        return hit

    return Primitive(vertices, faces, contains)


def _spread(path: Floats, radii: Numbers) -> Floats:
    """(K, 4) points and radii, with the radii spaced evenly along the length of the path."""
    travelled = np.zeros(len(path))
    np.cumsum(np.sqrt(np.square(path[1:] - path[:-1]).sum(axis=1)), out=travelled[1:])
    marks = np.arange(len(radii)) * (travelled[-1] / max(len(radii) - 1, 1))
    if len(radii) > len(path):
        stations = np.union1d(travelled, marks[1:-1])
        path = np.stack([np.interp(stations, travelled, axis) for axis in path.T], axis=1)
        travelled = stations
    return np.concatenate([path, np.interp(travelled, marks, radii)[:, None]], axis=1)


@lru_cache(maxsize=64)
def _divide(count: int, steps: int) -> Floats:
    """The matrix that divides each straight span between `count` points into `steps`."""
    positions = np.arange((count - 1) * steps + 1) / steps
    return np.asarray(np.maximum(1 - np.abs(positions[:, None] - np.arange(count)), 0))


def _bent(path: Floats, bend: Numbers) -> Floats:
    """The (K, 3) path with each step turned further than the last. Start and length are kept."""
    points = path.tolist()
    bent = points[:1]
    for index, (start, end) in enumerate(pairwise(points)):
        curl = (index + 0.5) / (len(points) - 1)
        wave = math.sin(curl * 2 * math.pi)
        rotation = [curl * bend[axis] + wave * bend[axis + 3] for axis in range(3)]
        angle = math.hypot(*rotation) + TINY
        pivot, step = _scaled(rotation, 1 / angle), _plus(end, start, -1)
        point = _plus(bent[-1], step, math.cos(angle))
        point = _plus(point, _cross(pivot, step), math.sin(angle))
        bent.append(_plus(point, pivot, _dot(pivot, step) * (1 - math.cos(angle))))
    return np.array(bent)


def _stations(knots: list[Vector], ends: str) -> list[_Station]:
    """Where the rings go, for (x, y, z, radius) knots. A sharp corner gets a fan of three."""
    knots = [knots[0], *(b for a, b in pairwise(knots) if math.dist(a[:3], b[:3]) > 1e-7)]
    if len(knots) < 2:
        knots.append([*_plus(knots[0], [0, 0, 1e-6], 1), knots[0][3]])
    tangents = [_unit(_plus(b, a, -1)) for a, b in pairwise(knots)]
    head, tail = knots[0], knots[-1]
    stations = [
        (_plus(head, tangents[0], -past * head[3]), tangents[0], tangents[0], wide * head[3])
        for past, wide in reversed(_CAPS[ends])
    ]
    for knot, before, after in zip(
        knots, [tangents[0], *tangents], [*tangents, tangents[-1]], strict=True
    ):
        middle = _unit(_plus(before, after, 1))
        sharp = _dot(before, after) < _SHARP_COSINE
        for tangent in (before, middle, after) if sharp else (middle,):
            stations.append((knot, tangent, middle, max(knot[3], 0)))
    stations += [
        (_plus(tail, tangents[-1], past * tail[3]), tangents[-1], tangents[-1], wide * tail[3])
        for past, wide in _CAPS[ends]
    ]
    return stations


def _sweep(stations: list[_Station]) -> tuple[list[Vector], list[Vector]]:
    """Carry a frame along the stations. At this size lists are quicker than arrays.

    Returns rings (centre and two radius vectors) for the mesh, and segments (three axes, their
    offsets, the stretch covered, length, radius and its growth) for the inside test.
    """
    across = [1.0, 0, 0] if abs(stations[0][1][0]) < 0.8 else [0, 1.0, 0]
    rings, segments = [], []
    previous = None
    for centre, tangent, joint, radius in stations:
        across = _unit(_plus(across, tangent, -_dot(across, tangent)))
        up = _cross(tangent, across)
        rings.append([*centre[:3], *_scaled(across, radius), *_scaled(up, radius)])
        if previous and (length := math.dist(previous[0][:3], centre[:3])) > 0:
            start, start_joint, start_radius = previous
            along = _scaled(_plus(centre, start, -1), 1 / length)
            x = _unit(_plus(across, along, -_dot(across, along)))
            y = _cross(along, x)
            # Reach past a joint just far enough to fill the wedge on the outside of the bend.
            first = -start_radius * math.dist(start_joint, along)
            last = length + radius * math.dist(joint, along)
            offsets = [_dot(along, start), _dot(x, start), _dot(y, start)]
            growth = (radius - start_radius) / length
            segments.append([*along, *x, *y, *offsets, first, last, length, start_radius, growth])
        previous = centre, joint, radius
    return rings, segments


def _plus(a: Vector, b: Vector, factor: float) -> Vector:
    return [a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor]


def _scaled(a: Vector, factor: float) -> Vector:
    return [a[0] * factor, a[1] * factor, a[2] * factor]


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]


def _unit(a: Vector) -> Vector:
    length = math.hypot(*a)
    return _scaled(a, 1 / length) if length > TINY else [0.48, 0.6, 0.64]
