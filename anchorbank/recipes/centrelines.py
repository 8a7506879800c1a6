"""The line along the middle of a tube: given radii, smoothed and bent."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.transforms import Vector, advanced, cross, difference, dot, scaled
from anchorbank.recipes.meshes import TINY, Numbers, Polyline, spline

_SAME_POINT = 1e-7
_SHORTEST = 1e-6


class Bend(NamedTuple):
    """Two rotation vectors in radians, by shares of which each step of a line is turned."""

    curl: Vector
    """Its share grows from 0 at the start to 1 at the end."""
    wave: Vector
    """Its share is one period of a sine."""


class Knot(NamedTuple):
    centre: Vector
    radius: float


def centreline(path: Polyline, radii: Numbers, bend: Bend | None, *, smooth: bool) -> list[Knot]:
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
    knots = [Knot((x, y, z), radius) for x, y, z, radius in rows.tolist()]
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


def _bent(knots: list[Knot], bend: Bend) -> list[Knot]:
    """The line with each step turned by Rodrigues' formula. Its start and length are kept."""
    bent = knots[:1]
    for index, (start, end) in enumerate(pairwise(knots)):
        share = (index + 0.5) / (len(knots) - 1)
        rotation = advanced(scaled(bend.curl, share), bend.wave, math.sin(share * 2 * math.pi))
        angle = math.hypot(*rotation) + TINY
        axis, step = scaled(rotation, 1 / angle), difference(end.centre, start.centre)
        centre = advanced(bent[-1].centre, step, math.cos(angle))
        centre = advanced(centre, cross(axis, step), math.sin(angle))
        centre = advanced(centre, axis, dot(axis, step) * (1 - math.cos(angle)))
        bent.append(Knot(centre, end.radius))
    return bent


def _distinct(knots: list[Knot]) -> list[Knot]:
    """`knots` without repeats. A single point becomes a very short upright line."""
    first = knots[0]
    rest = [b for a, b in pairwise(knots) if math.dist(a.centre, b.centre) > _SAME_POINT]
    return [first, *(rest or [Knot(advanced(first.centre, (0, 0, _SHORTEST)), first.radius)])]
