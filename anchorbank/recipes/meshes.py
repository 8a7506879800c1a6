"""What the shapes have in common: a triangle mesh, an inside test, and curves to build them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Mask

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
    """The (M, count) matrix that turns points into a Catmull-Rom curve of `steps` per span."""
    points = np.eye(count)
    if closed:
        padded = np.vstack([points[-1], points, points[:2]])
    else:
        padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
    basis = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    weights = np.vander(np.arange(steps) / steps, 4, increasing=True) @ basis
    spans = [weights @ padded[start : start + 4] for start in range(len(padded) - 3)]
    return np.vstack(spans if closed else [*spans, points[-1]])


def facet_norm(quarter: Floats) -> Callable[[Floats], Floats]:
    """The length of (2, N) points, in the measure whose unit circle is a convex polygon.

    `quarter` holds the polygon's (2, K) corners from the X axis round to the Y axis.
    """
    (x0, y0), (x1, y1) = quarter[:, :-1], quarter[:, 1:]
    normals = (np.array([y1 - y0, x0 - x1]) / (x0 * y1 - x1 * y0)).T.astype(np.float32)
    return lambda points: np.maximum.reduce(normals @ np.abs(points), axis=0)


def polygon_test(outline: Floats) -> Callable[[Floats, Floats], Mask]:
    """An even-odd test of (N,) x and y coordinates against a (K, 2) outline."""
    edges = np.concatenate([outline, np.concatenate([outline[1:], outline[:1]])], axis=1)
    x0, y0, x1, y1 = edges[edges[:, 1] != edges[:, 3]].T[:, :, None].astype(np.float32)
    slope = (x1 - x0) / np.where(y1 == y0, 1, y1 - y0)

    def inside(x: Floats, y: Floats) -> Mask:
        crossings = ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * slope)
        odd: Mask = np.logical_xor.reduce(crossings, axis=0)
        return odd

    return inside
