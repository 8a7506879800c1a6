"""A few numbers for each shape, which neither pose, scale nor handedness changes."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cloud import Mesh

THINNEST = 0.01
"""A lesser spread, in radii, is a sheet's."""
_QUANTILES = np.linspace(0.1, 0.9, 9)
_HAIR = 0.002
"""Keeps rounding from mattering to the thickness of a sheet."""


def proportions(points: Points) -> Floats:
    """(12,) its spreads and how far out its points lie, which are nearly equal for copies."""
    local, spreads, _ = principal(points)
    radii = np.quantile(np.linalg.norm(local, axis=1), _QUANTILES)
    return np.concatenate([0.5 * np.log(spreads + THINNEST), radii / 2]).astype(np.float32)


def moments(mesh: Mesh) -> Floats:
    """(3,) the logarithms of its two lesser spreads and of the root of its area, in radii.

    They are exact, and so tell apart shapes that differ too little for samples to show.
    """
    corners = mesh.vertices[mesh.faces.T].astype(np.float64)
    corners -= corners[0, 0].copy()
    corners /= np.abs(corners).max()
    areas = np.linalg.norm(np.cross(corners[1] - corners[0], corners[2] - corners[0]), axis=1) / 2
    shares = areas / areas.sum()
    corners -= shares @ corners.mean(axis=0)
    scatter = sum((each.T * shares) @ each for each in (*corners, corners.sum(axis=0))) / 12
    variances = np.linalg.eigvalsh(scatter).clip(0)
    lengths = np.sqrt(np.r_[variances[:2], areas.sum()] / variances.sum())
    return np.asarray(np.log(lengths + _HAIR))


def principal(points: Points) -> tuple[Points, Floats, Floats]:
    """The normalised points, their (3,) spreads, longest first, and those (3, 3) axes as rows."""
    centred = points - points.mean(axis=0, dtype=np.float64)
    variances, axes = np.linalg.eigh(centred.T @ centred / len(points))
    variances, axes = variances[::-1].clip(0), axes.T[::-1]
    return centred @ axes.T / variances.sum() ** 0.5, np.sqrt(variances / variances.sum()), axes
