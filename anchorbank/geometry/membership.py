"""Which rows of an input are the object, when only a sample of them was cleaned."""

from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.runtime.compiled import kernel

MARGIN = 2
"""How far beyond the sample's box a point of the object may lie, in the spacing of its patches."""


class Runs(NamedTuple):
    """Rows as runs of consecutive ones, so that all of a large file's take no memory."""

    starts: Integers
    lengths: Integers

    @staticmethod
    def of(rows: Integers) -> "Runs":
        """Of distinct, ascending `rows`."""
        breaks = np.ones(len(rows) + 1, bool)
        breaks[1:-1] = rows[1:] != rows[:-1] + 1
        edges = np.flatnonzero(breaks).astype(np.int32)
        return Runs(rows[edges[:-1]].astype(np.int32), edges[1:] - edges[:-1])

    def rows(self) -> Integers:
        skipped = self.starts - (self.lengths.cumsum() - self.lengths)
        return np.asarray(np.arange(self.lengths.sum()) + skipped.repeat(self.lengths))


def members(read: Cloud | Mesh, sample: Cloud, kept: Cloud) -> Runs:
    """The rows of a shape as `read` that go with what cleaning `kept` of its thinned `sample`."""
    if isinstance(read, Mesh):
        used = np.flatnonzero(np.bincount(read.faces.ravel()))
        points, rows = read.vertices[used], used if read.rows is None else read.rows[used]
    else:
        points, rows = read.coordinates, np.arange(len(read)) if read.rows is None else read.rows
    if len(kept) < len(sample):
        rows = rows[_nearer_to_kept(points, sample, kept)]
    elif isinstance(read, Cloud) and len(read) > len(sample):  # Thinning leaves out remote points.
        rows = rows[_in_box(points, kept)]
    return Runs.of(rows)


def _nearer_to_kept(points: Points, sample: Cloud, kept: Cloud) -> Mask:
    from scipy.spatial import KDTree

    inside = _in_box(points, kept)
    tree = KDTree(sample.coordinates)
    is_kept = np.zeros(len(sample), bool)
    is_kept[tree.query(kept.coordinates)[1]] = True
    inside[inside] = is_kept[tree.query(points[inside])[1]]
    return inside


def _in_box(points: Points, kept: Cloud) -> Mask:
    halves = kept.box.sides / 2 + MARGIN * kept.patches.spacing * kept.scale
    inside = np.ones(len(points), bool)
    _mark_outside(points, kept.box.centre, kept.frame / halves[:, None], inside)
    return inside


@kernel
def _mark_outside(points: Points, centre: Floats, axes: Floats, inside: Mask) -> None:
    for row in range(len(points)):
        x, y, z = points[row, 0] - centre[0], points[row, 1] - centre[1], points[row, 2] - centre[2]
        for axis in range(3):
            inside[row] &= abs(axes[axis, 0] * x + axes[axis, 1] * y + axes[axis, 2] * z) <= 1
