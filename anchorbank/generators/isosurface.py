"""Even samples of the surface on which a field changes sign. No mesh is built on the way."""

import numpy as np

from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Points

MAX_FILL = 0.98
"""A field that is inside almost everywhere shows only the cube it was sampled in."""


def sample_isosurface(field: Floats, count: int, seed: int) -> Points:
    """Up to (count, 3) points, spread by area, on the zero level of a (G, G, G) field.

    The field spans [-1, 1] on each axis and is positive inside the shape.
    """
    if not np.isfinite(field).all():
        raise ShapeError("the shape is not finite")
    if (field > 0).mean() > MAX_FILL:
        raise ShapeError("the shape fills the whole volume")
    # The border closes a shape that touches the side of the volume.
    closed = np.pad(field, 1, constant_values=-1)
    crossings = np.concatenate([_crossings(closed, axis) for axis in range(3)])
    if len(crossings) < 2 * len(field):  # Fewer than the thinnest rod of half the width has.
        raise ShapeError("the shape is empty")

    areas = _areas(closed, crossings)
    chosen = np.random.default_rng(seed).choice(
        len(crossings), min(count, len(crossings)), replace=False, p=areas / areas.sum()
    )
    points: Points = (crossings[chosen] - 1) * (2 / (len(field) - 1)) - 1
    return points.astype(np.float32)


def _crossings(field: Floats, axis: int) -> Points:
    """(N, 3) grid coordinates at which the field is zero on the edges along `axis`."""
    starts = np.argwhere(np.diff(field > 0, axis=axis))
    step = np.eye(3, dtype=int)[axis]
    before, after = field[*starts.T], field[*(starts + step).T]
    crossings: Points = starts + (before / (before - after))[:, None] * step
    return crossings


def _areas(field: Floats, crossings: Points) -> Floats:
    """(N,) the surface that each crossing stands for.

    A unit of area with normal n cuts |nx| + |ny| + |nz| edges, so slanted faces have more.
    """
    nodes = np.rint(crossings).astype(int).clip(1, len(field) - 2)
    steps = np.eye(3, dtype=int)
    slopes = [field[*(nodes + step).T] - field[*(nodes - step).T] for step in steps]
    gradients = np.abs(slopes, dtype=np.float64) + 1e-12
    areas: Floats = np.linalg.norm(gradients, axis=0) / gradients.sum(axis=0)
    return areas
