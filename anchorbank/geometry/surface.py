"""Spreads points evenly over a mesh, whatever its pose and the order of its faces."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Integers, Points, as_points
from anchorbank.runtime.compiled import kernel

_GOLDEN = (5**0.5 - 1) / 2
_CELL_BITS = 12
_ROW_BITS = 63 - 3 * _CELL_BITS
_TIE = 1e-5


class Run(NamedTuple):
    """Triangles lined up, to be walked through by area."""

    vertices: Points
    faces: Integers
    areas: Floats
    """(F,) in any one unit; zero for a face to pass over."""
    order: Integers
    total: float
    slant: Floats
    """A direction along which each face's corners are put in order."""


class Pattern(NamedTuple):
    """N points in the unit square."""

    along: Floats
    """Ascending; it runs through the faces' area."""
    across: Floats
    rows: Integers
    """Where each goes in the result."""


def sample_surface(
    vertices: Points, faces: Integers, count: int, seed: int
) -> tuple[Points, Integers]:
    """(count, 3) float64 points spread by area over (F, 3) triangles, and the face of each.

    The faces are lined up along a space-filling curve in a frame that turns with the mesh, and
    sampled at equal steps of area. A face that is listed twice counts once.

    Banks know a mesh by the digest of its samples, so not one bit of them may change.
    """
    vertices = np.require(as_points(vertices), requirements="W")
    faces = np.require(faces, np.int32, ["C", "W"])
    centres, areas = np.empty((3, len(faces))), np.empty(len(faces))
    _measure(vertices, faces, centres, areas)
    if not 0 < areas.sum() < np.inf:
        raise ShapeError("the mesh's faces have no measurable area")
    frame = _frame(centres)
    if not frame[2].any():  # Flat or few centres leave an axis open, which the corners may fix.
        corners = vertices[faces.ravel()].astype(np.float64)
        frame = _frame(np.ascontiguousarray((corners - corners.mean(axis=0)).T))
    order = np.arange(len(faces))
    _add_curve_keys(centres, frame, order)
    order.sort()
    order &= 2**_ROW_BITS - 1
    total = _drop_doubles(centres, areas, order)
    # A direction that no ordinary edge is square to tells each face's corners apart.
    slant = np.array([1, _GOLDEN, np.pi / 11]) @ frame
    return lay_points(Run(vertices, faces, areas, order, total, slant), _lattice(count, seed))


def lay_points(run: Run, pattern: Pattern) -> tuple[Points, Integers]:
    """(N, 3) float64 points, one for each of the pattern's, and the face of each."""
    points, owners = np.empty((len(pattern.rows), 3)), np.empty(len(pattern.rows), np.int64)
    _place(*run, *pattern, points, owners)
    return points, owners


@lru_cache(maxsize=1)
def _lattice(count: int, seed: int) -> Pattern:
    """A Fibonacci lattice in the unit square, and a shuffled row for each of its points."""
    rng = np.random.default_rng(seed)
    steps = np.arange(count)
    along = (steps + rng.uniform(0.1, 0.9)) / count
    return Pattern(along, (steps * _GOLDEN + rng.random()) % 1, rng.permutation(count))


@kernel
def _measure(vertices: Points, faces: Integers, centres: Floats, areas: Floats) -> None:
    """Fills in the faces' centres about their mean, as (3, F), and twice their areas."""
    for face in range(len(faces)):
        a, b, c = np.uint32(faces[face, 0]), np.uint32(faces[face, 1]), np.uint32(faces[face, 2])
        x, y, z = np.float64(vertices[a, 0]), np.float64(vertices[a, 1]), np.float64(vertices[a, 2])
        ux, uy, uz = vertices[b, 0] - x, vertices[b, 1] - y, vertices[b, 2] - z
        vx, vy, vz = vertices[c, 0] - x, vertices[c, 1] - y, vertices[c, 2] - z
        nx, ny, nz = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
        areas[face] = np.sqrt(nx * nx + ny * ny + nz * nz)
        centres[0, face] = x + (ux + vx) / 3
        centres[1, face] = y + (uy + vy) / 3
        centres[2, face] = z + (uz + vz) / 3
    for axis in range(3):
        total = 0.0
        for face in range(len(faces)):
            total += centres[axis, face]
        for face in range(len(faces)):
            centres[axis, face] -= total / len(faces)


def _frame(centres: Floats) -> Floats:
    """Three axes as rows, each towards the centre farthest from the axes before it.

    They are scaled so that the centres fit the unit ball.
    """
    frame, reach = np.zeros((3, 3)), np.empty(centres.shape[1])
    radius = 0.0
    for axis in frame:
        _measure_reach(centres, frame, reach)
        # Of a symmetric mesh's equals take the first, not the one that rounding favours.
        centre = centres[:, np.argmax(reach >= reach.max() * (1 - _TIE))]
        direction = centre - frame.T @ (frame @ centre)
        length = math.hypot(*direction)
        radius = radius or length
        if length <= 10 * _TIE * radius:
            break  # The centres lie in a plane, on a line or at one point.
        axis[:] = direction / length
    return frame / (radius or 1)


@kernel
def _measure_reach(centres: Floats, frame: Floats, reach: Floats) -> None:
    """Each centre's squared distance from the span of the first two axes, which may be zero."""
    ax, ay, az = frame[0, 0], frame[0, 1], frame[0, 2]
    bx, by, bz = frame[1, 0], frame[1, 1], frame[1, 2]
    for face in range(len(reach)):
        x, y, z = centres[0, face], centres[1, face], centres[2, face]
        a, b = ax * x + ay * y + az * z, bx * x + by * y + bz * z
        reach[face] = x * x + y * y + z * z - a * a - b * b


@kernel
def _add_curve_keys(centres: Floats, frame: Floats, keys: Integers) -> None:
    """Puts each face's place on a Z-order curve in the bits above its row."""
    for axis in range(3):
        x, y, z = frame[axis, 0], frame[axis, 1], frame[axis, 2]
        for face in range(len(keys)):
            height = x * centres[0, face] + y * centres[1, face] + z * centres[2, face]
            # The odd offset keeps planes of symmetry off the cells' walls.
            cell = int((height + 1.0137) * 0.487 * 2**_CELL_BITS) & (2**_CELL_BITS - 1)
            cell = (cell | cell << 16) & 0xFF0000FF
            cell = (cell | cell << 8) & 0xF00F00F00F
            cell = (cell | cell << 4) & 0xC30C30C30C3
            cell = (cell | cell << 2) & 0x249249249249
            keys[face] |= cell << (_ROW_BITS + axis)


@kernel
def _drop_doubles(centres: Floats, areas: Floats, order: Integers) -> float:
    """Zero the area of each face that repeats the one before it in `order`; give the total."""
    total, area, before = 0.0, np.inf, order[0]
    for face in order:
        gap = abs(areas[face] - area)
        area = areas[face]
        if gap <= 1e-9 * area:
            for axis in range(3):
                gap += (centres[axis, face] - centres[axis, before]) ** 2
            if gap <= 1e-9 * area:
                areas[face] = 0
        total += areas[face]
        before = face
    return total


@kernel
def _place(
    vertices: Points,
    faces: Integers,
    areas: Floats,
    order: Integers,
    total: float,
    slant: Floats,
    along: Floats,
    across: Floats,
    rows: Integers,
    points: Points,
    owners: Integers,
) -> None:
    place, end = 0, areas[order[0]]
    for step in range(len(rows)):
        while end < along[step] * total and place + 1 < len(order):
            place += 1
            end += areas[order[place]]
        face = order[place]
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        for _ in range(2):
            a, b = _in_order(vertices, slant, a, b)
            b, c = _in_order(vertices, slant, b, c)
        depth = np.sqrt(min(max((end - along[step] * total) / areas[face], 0.0), 1.0))
        for axis in range(3):
            base = np.float64(vertices[b, axis])
            base += across[step] * (vertices[c, axis] - base)
            points[rows[step], axis] = vertices[a, axis] + depth * (base - vertices[a, axis])
        owners[rows[step]] = face  # Stored any earlier, it changes how the compiler rounds.


@kernel
def _in_order(vertices: Points, slant: Floats, a: int, b: int) -> tuple[int, int]:
    rise = 0.0
    for axis in range(3):
        rise += slant[axis] * (np.float64(vertices[b, axis]) - vertices[a, axis])
    return (a, b) if rise >= 0 else (b, a)
