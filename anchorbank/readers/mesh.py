"""Spreads points evenly over a mesh, whatever its pose and the order of its faces."""

import numpy as np

from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.compiled import kernel

_GOLDEN = (5**0.5 - 1) / 2
_CELL_BITS = 12
_ROW_BITS = 63 - 3 * _CELL_BITS
_TIE = 1e-5


def sample_surface(vertices: Points, faces: Integers, count: int, seed: int) -> Points:
    """(count, 3) float64 points on the (F, 3) triangles, each in proportion to its area.

    The faces are lined up along a space-filling curve in a frame that turns with the mesh, and
    sampled at equal steps of area. A face that is listed twice counts once.
    """
    vertices = np.ascontiguousarray(vertices, dtype=np.float64)
    faces = np.ascontiguousarray(faces, dtype=np.int32)
    centres, areas = _measure(vertices, faces)
    if not 0 < areas.sum() < np.inf:
        raise ShapeError("the mesh's faces have no measurable area")
    frame = _frame(centres)
    order = np.sort(_curve_keys(centres, frame)) & (2**_ROW_BITS - 1)
    ends = _running_area(centres, areas, order)

    rng = np.random.default_rng(seed)
    steps = rng.permutation(count)
    along = (steps + rng.uniform(0.1, 0.9)) * (ends[-1] / count)
    places = np.searchsorted(ends, along)
    chosen = order[places]
    corners = vertices[faces[chosen]]
    # A direction that no ordinary edge is square to puts each face's corners in order.
    rank = np.argsort(corners @ (np.array([1, _GOLDEN, np.pi / 11]) @ frame), axis=1)
    a, b, c = corners[np.arange(count), rank.T]
    depth = np.sqrt(((ends[places] - along) / areas[chosen]).clip(0, 1))[:, None]
    across = ((steps * _GOLDEN + rng.random()) % 1)[:, None]
    points: Points = a + depth * (b - a + across * (c - b))
    return points


@kernel
def _measure(vertices: Points, faces: Integers) -> tuple[Floats, Floats]:
    """The faces' centres about their mean, as (3, F), and twice their areas."""
    centres, areas = np.empty((3, len(faces))), np.empty(len(faces))
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        squared = 0.0
        for axis, i, j in ((0, 1, 2), (1, 2, 0), (2, 0, 1)):
            normal = (vertices[b, i] - vertices[a, i]) * (vertices[c, j] - vertices[a, j])
            normal -= (vertices[b, j] - vertices[a, j]) * (vertices[c, i] - vertices[a, i])
            squared += normal * normal
            centres[axis, face] = (vertices[a, axis] + vertices[b, axis] + vertices[c, axis]) / 3
        areas[face] = np.sqrt(squared)
    for axis in range(3):
        mean = centres[axis].sum() / len(faces)
        for face in range(len(faces)):
            centres[axis, face] -= mean
    return centres, areas


def _frame(centres: Floats) -> Floats:
    """Three axes as rows, each towards the centre farthest from the axes before it.

    They are scaled so that the centres fit the unit ball.
    """
    frame = np.zeros((3, 3))
    reach = np.einsum("ij,ij->j", centres, centres)
    radius = np.sqrt(reach.max())
    for axis in frame:
        farthest = reach.max()
        if farthest <= (10 * _TIE * radius) ** 2:
            break  # The centres lie in a plane, on a line or at one point.
        # Of a symmetric mesh's equals take the first, not the one that rounding favours.
        centre = centres[:, np.argmax(reach >= farthest * (1 - _TIE))]
        direction = centre - frame.T @ (frame @ centre)
        axis[:] = direction / np.linalg.norm(direction)
        reach -= np.einsum("i,ij->j", axis, centres) ** 2
    scaled: Floats = frame / (radius or 1)
    return scaled


@kernel
def _curve_keys(centres: Floats, frame: Floats) -> Integers:
    """Each face's place on a Z-order curve in the high bits, and its row in the low ones."""
    keys = np.arange(centres.shape[1])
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
    return keys


@kernel
def _running_area(centres: Floats, areas: Floats, order: Integers) -> Floats:
    """The total area up to each face of `order`, where a face's double comes right after it."""
    ends = np.empty(len(order))
    total = 0.0
    for place in range(len(order)):
        face, before = order[place], order[place - 1]
        gap = abs(areas[face] - areas[before])
        for axis in range(3):
            gap += (centres[axis, face] - centres[axis, before]) ** 2
        if place == 0 or gap > 1e-9 * areas[face]:
            total += areas[face]
        ends[place] = total
    return ends
