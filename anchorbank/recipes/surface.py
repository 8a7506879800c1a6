"""Samples the outer surface of a set of placed shapes evenly by area."""

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Mask
from anchorbank.geometry.surface import Pattern, Run, lay_points
from anchorbank.recipes.assembly import Placed
from anchorbank.recipes.document import SamplingError
from anchorbank.recipes.shapes import TINY, Indices

_OVERSAMPLING = 1.45  # Enough, for most objects, to make up for buried points in one pass.
_MOST_OVERLAP = 20_000  # Vertices of other shapes that the average point is tested against.
_BATCH = 16_384
_FARTHEST = 1e7
_INFLATION = 1e-4  # As a share of the longest shape.
_COARSE, _FINE = 1 / 20, 1 / 300  # The longest edge of a cut face, and of one at a cut's rim.
_PROBES = np.array([[1, 1, 1], *(1 + 97 * np.eye(3))]) / [[3], [100], [100], [100]]
_MOST_TRIANGLES = 100_000
_GOLDEN = (5**0.5 - 1) / 2


def sample_surface(
    placed: list[Placed], count: int, rng: np.random.Generator
) -> NDArray[np.float32]:
    """(count, 3) points in random order. Raises SamplingError if there is no surface."""
    if not placed:
        raise SamplingError("no part is present")
    union = _Union(placed)
    found, drawn, kept = [], 0, 0
    while kept < count:
        if drawn >= _BATCH and kept < drawn * union.least_visible:
            raise SamplingError("nearly all is cut away or buried, or a cut-out is far too large")
        oversampling = 1.1 * drawn / max(kept, 1) if drawn else _OVERSAMPLING
        batch = min(int((count - kept) * oversampling) + 32, _BATCH)
        points, owners = union.scatter(batch, rng)
        found.append(points.compress(union.visible(points, owners), axis=1))
        drawn, kept = drawn + batch, kept + found[-1].shape[1]
    chosen = np.concatenate(found, axis=1).take(rng.permutation(kept)[:count], axis=1)
    return np.ascontiguousarray(chosen.T, dtype=np.float32)


def surface_triangles(placed: list[Placed]) -> Floats:
    """(F, 3, 3) the corners of triangles that look like the object. Some may be buried in it."""
    return _Union(placed).triangles()


class _Union:
    """All the shapes as one triangle soup, with what is needed to tell inside from outside."""

    def __init__(self, placed: list[Placed]) -> None:
        self._placed = placed
        self._cutters = [(i, each.cuts) for i, each in enumerate(placed) if each.cuts is not None]
        sizes = np.array([each.shape.vertices.shape[1] for each in placed])
        self._sizes, starts = sizes, np.cumsum(sizes) - sizes
        linear, shift = _inflated(placed, starts)
        moved = [matrix @ each.shape.vertices for matrix, each in zip(linear, placed, strict=True)]
        world = np.concatenate(moved, axis=1) + np.repeat(shift[:, :, 0].T, sizes, axis=1)
        if not np.abs(world).max() < _FARTHEST:
            raise SamplingError(f"the object is over {_FARTHEST:,.0f} units across")
        vertices = world.astype(np.float32)
        self._low = np.minimum.reduceat(vertices, starts, axis=1)[:, :, None]
        self._high = np.maximum.reduceat(vertices, starts, axis=1)[:, :, None]
        self._to_local = _inverses(linear).astype(np.float32)
        self._origins = shift.astype(np.float32)

        face_counts = [each.shape.faces.shape[1] for each in placed]
        self._owners = np.repeat(np.arange(len(placed)), face_counts)
        faces = np.concatenate([each.shape.faces for each in placed], axis=1)
        faces += starts[self._owners]
        corners = vertices.take(faces, axis=1).astype(np.float64)  # (xyz, corner, F)
        (ax, bx), (ay, by), (az, bz) = corners[:, 1:] - corners[:, :1]
        areas = np.sqrt(
            (ay * bz - az * by) ** 2 + (az * bx - ax * bz) ** 2 + (ax * by - ay * bx) ** 2
        )
        areas[self._unused_faces(vertices, faces)] = 0
        if not len(order := np.flatnonzero(areas)):
            raise SamplingError("the parts have no area")
        rows = np.ascontiguousarray(world.T), np.ascontiguousarray(faces.T, np.int32)
        self._run = Run(*rows, areas, order, float(areas.sum()), np.zeros(3))
        # Sampling gives up below this visible share: the sooner, the more a point costs to test.
        self.least_visible = min(max(2e-6 * vertices.shape[1], 3e-4), 0.01)

    def _unused_faces(self, vertices: Floats, faces: Indices) -> Indices:
        """The faces of cut-outs that lie clear of everything they could cut."""
        unused = [np.empty(0, np.intp)]
        for index, cuts in self._cutters:
            own = np.arange(*np.searchsorted(self._owners, [index, index + 1]))
            corners, targets = vertices[:, faces[:, own]], slice(index - cuts, index)
            below = corners.max(axis=1) < self._low[:, targets].min(axis=1, initial=np.inf)
            above = corners.min(axis=1) > self._high[:, targets].max(axis=1, initial=-np.inf)
            unused.append(own[(below | above).any(axis=0)])
        return np.concatenate(unused)

    def scatter(self, count: int, rng: np.random.Generator) -> tuple[Floats, Indices]:
        """(3, count) points spread over every triangle, and the shape that each lies on."""
        steps = np.arange(count)
        pattern = Pattern((steps + rng.random()) / count, rng.random(count), steps)
        points, faces = lay_points(self._run, pattern)
        return np.ascontiguousarray(points.T, np.float32), self._owners[faces]

    def triangles(self) -> Floats:
        """Faces that cut or are cut are halved until each lies on the surface or off it."""
        vertices, faces, _, order = self._run[:4]
        corners, owners = vertices[faces[order]], self._owners[order]
        involved = np.zeros(len(self._placed), bool)
        for index, cuts in self._cutters:
            involved[index - cuts : index + 1] = True
        kept, size = [corners[~involved[owners]]], np.ptp(corners, axis=(0, 1)).max()
        corners, owners = corners[involved[owners]], owners[involved[owners]]
        while len(corners):
            probes = (_PROBES @ corners).reshape(-1, 3).T.astype(np.float32, order="C")
            seen = self.visible(probes, owners.repeat(len(_PROBES))).reshape(len(corners), -1)
            edges = np.linalg.norm(corners - np.roll(corners, -1, axis=1), axis=2) / size
            halved = edges.max(axis=1) > np.where(seen.any(1) == seen.all(1), _COARSE, _FINE)
            halved &= sum(map(len, kept)) + len(corners) < _MOST_TRIANGLES
            kept.append(corners[~halved & seen[:, 0]])
            longest_first = (edges[halved].argmax(axis=1)[:, None] + np.arange(3)) % 3
            a, b, c = corners[np.flatnonzero(halved), longest_first.T]
            corners = np.stack([a, (a + b) / 2, c, (a + b) / 2, b, c], axis=1).reshape(-1, 3, 3)
            owners = owners[halved].repeat(2)
        return np.concatenate(kept)

    def visible(self, points: Floats, owners: Indices) -> Mask:
        """Which points lie on the surface of the finished object."""
        inside = self._inside(points, owners)
        cutters = self._cutters
        bounds = np.searchsorted(owners, np.arange(len(self._placed) + 1))
        keep = np.ones(len(owners), bool)
        holes = inside[[index for index, _ in cutters]]
        inside[[index for index, _ in cutters]] = False
        for (index, cuts), hole in zip(cutters, holes, strict=True):
            inside[index - cuts : index] &= ~hole
            cut_points = slice(bounds[index - cuts], bounds[index])
            keep[cut_points] &= ~hole[cut_points]
        # A cut-out's own surface shows where it passes through what it cuts.
        for index, cuts in cutters:
            own = slice(bounds[index], bounds[index + 1])
            keep[own] &= inside[index - cuts : index, own].any(axis=0)
            inside[index - cuts : index, own] = False
        return np.logical_and(keep, ~inside.any(axis=0))

    def _inside(self, points: Floats, owners: Indices) -> Mask:
        """(shapes, N): whether each point is inside each shape other than its own."""
        inside = np.ones((len(self._placed), len(owners)), bool)
        for axis, low, high in zip(points, self._low, self._high, strict=True):
            inside &= axis > low
            inside &= axis < high
        inside[owners, np.arange(len(owners))] = False
        if self._sizes.sum() > _MOST_OVERLAP and self._sizes @ inside.mean(axis=1) > _MOST_OVERLAP:
            raise SamplingError("too many detailed parts overlap in one place")
        for index, (row, each) in enumerate(zip(inside, self._placed, strict=True)):
            if each.shape.contains is None:
                row[:] = False
            elif len(near := row.nonzero()[0]):
                local = self._to_local[index] @ (points.take(near, axis=1) - self._origins[index])
                row[near] = each.shape.contains(local)
        return inside


def _inverses(linear: Floats) -> Floats:
    try:
        return np.linalg.inv(linear)
    except np.linalg.LinAlgError as error:
        raise SamplingError("a part is scaled flat, by itself or the groups it is in") from error


def _inflated(placed: list[Placed], starts: Indices) -> tuple[Floats, Floats]:
    """The shapes' (S, 3, 3) matrices and (S, 3, 1) shifts, each inflated by its own tiny amount.

    Touching faces then bury each other, and of two faces in one plane only one is left.
    Cut-outs grow most, so that one flush with a face breaks through it.
    """
    matrices = np.array([each.matrix for each in placed])
    linear, shift = matrices[:, :3, :3], matrices[:, :3, 3:]
    local = np.concatenate([each.shape.vertices for each in placed], axis=1)
    low, high = (extreme.reduceat(local, starts, axis=1).T for extreme in (np.minimum, np.maximum))
    extents = (high - low) * np.sqrt(np.square(linear).sum(axis=1))
    ranks = np.arange(len(placed)) * _GOLDEN % 1 + [2 if each.cuts else 1 for each in placed]
    growth = ranks[:, None] * (_INFLATION * extents.max() / np.maximum(extents, TINY))
    change = linear * np.minimum(growth, 0.5)[:, None, :]
    # About the vertices' mean, since a wedge's box centre lies in its slope, which would not move.
    centres = np.add.reduceat(local, starts, axis=1) / np.diff(starts, append=local.shape[1])
    return linear + change, shift - change @ centres.T[:, :, None]
