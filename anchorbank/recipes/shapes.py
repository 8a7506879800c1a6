"""Boxes, surfaces of revolution and extruded outlines: each a mesh with an inside test.

Builders take plain tuples and are cached, so the copies of a repeated part share one mesh.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Mask
from anchorbank.recipes.schema import Side

Indices = NDArray[np.intp]
Numbers = tuple[float, ...]
Polyline = tuple[Numbers, ...]

TINY = 1e-9


@dataclass(frozen=True)
class Primitive:
    """A surface in its own frame. Coordinates run down the first axis, which NumPy does fastest.

    `contains` must not reach past the facets, or two like shapes would bury each other.
    """

    vertices: Floats  # (3, V)
    faces: Indices  # (3, F)
    contains: Callable[[Floats], Mask] | None  # (3, N) -> (N,); None for a sheet with no inside


@lru_cache(maxsize=512)
def ring_faces(rings: int, sides: int) -> Indices:
    """The (3, F) triangles that join consecutive rings of `sides` vertices."""
    here = np.arange(rings * sides).reshape(rings, sides)
    beside = np.roll(here, -1, axis=1)
    lower = np.stack([here[:-1], beside[:-1], beside[1:]])
    upper = np.stack([here[:-1], beside[1:], here[1:]])
    return np.stack([lower, upper], axis=-1).reshape(3, -1)


def circle(sides: int) -> Floats:
    """(2, sides) points on the unit circle."""
    angles = np.arange(sides) * (2 * np.pi / sides)
    return np.stack([np.cos(angles), np.sin(angles)])


@lru_cache(maxsize=256)
def spline(count: int, steps: int, *, closed: bool = False) -> Floats:
    """The (M, count) matrix that maps points to a Catmull-Rom curve of `steps` per span."""
    points = np.eye(count)
    if closed:
        padded = np.vstack([points[-1], points, points[:2]])
    else:
        padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    basis = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    weights = np.vander(np.arange(steps) / steps, 4, increasing=True) @ basis
    spans = [weights @ padded[start : start + 4] for start in range(len(padded) - 3)]
    return np.vstack(spans if closed else [*spans, points[-1]])


def _polygon_norm(quarter: Floats) -> Callable[[Floats], Floats]:
    """The norm of (2, N) points whose unit circle is a given convex, symmetric polygon.

    `quarter` holds the polygon's (2, K) corners from the X axis round to the Y axis.
    """
    (x0, y0), (x1, y1) = quarter[:, :-1], quarter[:, 1:]
    normals = (np.array([y1 - y0, x0 - x1]) / (x0 * y1 - x1 * y0)).T.astype(np.float32)
    return lambda points: np.maximum.reduce(normals @ np.abs(points), axis=0)


def _polygon_test(outline: Floats) -> Callable[[Floats, Floats], Mask]:
    """An even-odd test of (N,) x and y coordinates against a (K, 2) outline."""
    edges = np.concatenate([outline, np.concatenate([outline[1:], outline[:1]])], axis=1)
    x0, y0, x1, y1 = edges[edges[:, 1] != edges[:, 3]].T[:, :, None].astype(np.float32)
    slope = (x1 - x0) / np.where(y1 == y0, 1, y1 - y0)

    def inside(x: Floats, y: Floats) -> Mask:
        crossings = ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * slope)
        odd: Mask = np.logical_xor.reduce(crossings, axis=0)
        return odd

    return inside


def _box_template(steps: int) -> tuple[Floats, Floats, Floats, tuple[int, int]]:
    """A rounded box with `steps` vertices to a quarter circle, for any size and radii.

    Gives the (3, V) signs of each vertex's corner, its horizontal and its full outward direction,
    and the (rings, sides) that the vertices form.
    """
    quarter = np.linspace(0, np.pi / 2, steps)
    around = np.concatenate([quarter + side * np.pi / 2 for side in range(4)])
    up = np.concatenate([[-np.pi / 2], quarter - np.pi / 2, quarter, [np.pi / 2]])
    around, up = np.meshgrid(around, up)
    corner = np.empty((3, *up.shape))
    corner[:2] = np.repeat([[1, -1, -1, 1], [1, 1, -1, -1]], steps, axis=1)[:, None]
    corner[2] = np.repeat([-1, 1], steps + 1)[:, None]
    sideways = np.stack([np.cos(around), np.sin(around), 0 * up])
    outward = np.stack([np.cos(around) * np.cos(up), np.sin(around) * np.cos(up), np.sin(up)])
    corner[:2, [0, -1]] = sideways[:2, [0, -1]] = 0  # The end rings close the bottom and the top.
    return corner.reshape(3, -1), sideways.reshape(3, -1), outward.reshape(3, -1), up.shape


_SHARP, _ROUNDED = _box_template(1), _box_template(4)
_EDGE_NORM = _polygon_norm(circle(12)[:, :4])


@lru_cache(maxsize=64)
def box(size: Numbers, edge: float, corner: float, without: tuple[Side, ...]) -> Primitive:
    """A centred box with all edges rounded by `edge` and the upright ones by `corner`."""
    x, y, z = (side / 2 for side in size)
    edge = max(0, min(edge, x, y, z))
    corner = max(edge, min(corner, x, y))
    signs, sideways, outward, grid = _ROUNDED if corner else _SHARP
    core = np.array([[x - corner], [y - corner], [z - edge]], np.float32)
    vertices = signs * core
    if corner:
        vertices += sideways * (corner - edge) + outward * edge
    faces = ring_faces(*grid)
    for side in without:
        axis, positive = divmod(get_args(Side).index(side), 2)
        reach = vertices[axis] if positive else -vertices[axis]
        faces = faces[:, (reach[faces] < reach.max() * (1 - 1e-6)).any(axis=0)]

    def contains(points: Floats) -> Mask:
        beyond = np.abs(points) - core
        if not corner:
            return np.asarray(beyond.max(axis=0) < 0)
        beyond = np.maximum(beyond, 0)
        beyond[1] = np.maximum(_EDGE_NORM(beyond[:2]) - (corner - edge), 0)
        return _EDGE_NORM(beyond[1:]) <= edge

    return Primitive(vertices, faces, None if without else contains)


@lru_cache(maxsize=64)
def ball(square: float) -> Primitive:
    """The unit ball, which swells towards a cube as `square` goes from 0 to 1."""
    section = _section(square, 16)
    meridian = np.concatenate([section[:, 12:], section[:, :5]], axis=1)
    norm = _polygon_norm(section[:, :5])
    return Primitive(
        _spin(meridian.T, section),
        ring_faces(meridian.shape[1], section.shape[1]),
        lambda points: norm(np.array([norm(points[:2]), points[2]])) < 1,
    )


@lru_cache(maxsize=64)
def revolve(
    profile: Polyline, square: float, wall: float, *, smooth: bool, sheet: bool, loop: bool
) -> Primitive:
    """The (radius, z) `profile` revolved round Z: solid unless it is a sheet, wall or loop."""
    line: Floats = np.array(profile, float)
    if smooth:
        line = spline(len(line), 3, closed=loop) @ line
    if wall:
        line = np.concatenate([line, _inset(line, wall)[::-1]])
    if wall or loop:
        line = np.concatenate([line, line[:1]])
    elif not sheet:
        line = np.concatenate([[[0, line[0, 1]]], line, [[0, line[-1, 1]]]])
    line[:, 0] = np.maximum(line[:, 0], 0)
    section = _section(square, 24)
    vertices, faces = _spin(line, section), ring_faces(len(line), section.shape[1])
    if sheet and not wall:
        return Primitive(vertices, faces, None)
    inside, radius = _polygon_test(line), _polygon_norm(section[:, :7])
    return Primitive(vertices, faces, lambda points: inside(radius(points[:2]), points[2]))


@lru_cache(maxsize=64)
def extrude(outline: Polyline, depth: float, *, smooth: bool) -> Primitive:
    """The (x, y) `outline` given a thickness of `depth`, centred on z = 0."""
    line: Floats = np.array(outline)
    if smooth:
        line = spline(len(line), 3, closed=True) @ line
    cap = _trapezoids(line)
    flat = np.concatenate([line, line, cap, cap]).T
    heights = np.repeat([-depth / 2, depth / 2] * 2, [len(line)] * 2 + [len(cap)] * 2)
    first = 2 * len(line) + np.arange(0, 2 * len(cap), 4)
    faces = [
        ring_faces(2, len(line)),
        np.add.outer([0, 1, 3], first),
        np.add.outer([0, 3, 2], first),
    ]
    inside = _polygon_test(line)
    return Primitive(
        np.concatenate([flat, [heights]]),
        np.concatenate(faces, axis=1),
        lambda points: inside(points[0], points[1]) & (np.abs(points[2]) < depth / 2),
    )


def tapered(shape: Primitive, height: float, top: Numbers) -> Primitive:
    """A centred `shape` of that height whose top is scaled by `top` in x and y."""
    change = np.array([[max(top[0], 1e-3) - 1], [max(top[-1], 1e-3) - 1], [0]], np.float32)

    def widths(points: Floats) -> Floats:
        return np.asarray(np.maximum(1 + change * (points[2] / height + 0.5), 1e-4))

    inside = shape.contains
    return Primitive(
        shape.vertices * widths(shape.vertices),
        shape.faces,
        (lambda points: inside(points / widths(points))) if inside else None,
    )


@lru_cache(maxsize=64)
def _section(square: float, sides: int) -> Floats:
    """(2, sides) points on a superellipse: a circle at 0, nearly a square at 1."""
    power = 2 / (1 - 0.9 * min(max(square, 0), 1))
    points = circle(sides)
    return np.asarray(points / np.linalg.norm(points, power, axis=0))


def _spin(profile: Floats, section: Floats) -> Floats:
    """(3, K S) vertices: the (2, S) `section` at each radius and height of a (K, 2) `profile`."""
    vertices = np.empty((3, len(profile), section.shape[1]))
    vertices[:2] = section[:, None] * profile[:, :1]
    vertices[2] = profile[:, 1:]
    return vertices.reshape(3, -1)


def _inset(line: Floats, distance: float) -> Floats:
    """The (K, 2) `line` moved to its left, which is inwards for a profile drawn upwards."""
    along = np.diff(line, axis=0)
    along /= np.maximum(np.hypot(*along.T), TINY)[:, None]
    mean = (np.concatenate([along[:1], along]) + np.concatenate([along, along[-1:]])) / 2
    mitre = mean / np.maximum(np.square(mean).sum(axis=1, keepdims=True), 0.25)
    return np.asarray(line + mitre[:, ::-1] * [-distance, distance])


def _trapezoids(outline: Floats) -> Floats:
    """The inside of a (K, 2) outline as level strips, four corners each: (4 T, 2)."""
    x0, y0 = outline.T
    x1, y1 = np.concatenate([outline[1:], outline[:1]]).T
    levels = np.sort(y0)
    middles = (levels[:-1] + levels[1:])[:, None] / 2
    strip, edge = np.nonzero((y0 > middles) != (y1 > middles))
    y = np.stack([levels[strip], levels[strip + 1]])
    x = x0[edge] + (y - y0[edge]) * ((x1 - x0)[edge] / (y1 - y0)[edge])
    # Within a strip, edges taken from left to right enter and leave the shape by turns.
    return np.stack([x, y]).T[np.lexsort((x.sum(axis=0), strip))].reshape(-1, 2)
