"""A few numbers for each shape, which neither pose, scale nor handedness changes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cloud import MESH_SAMPLES, Cloud, Mesh
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.surface import sample_surface

THINNEST = 0.01
"""A lesser spread, in radii, is a sheet's."""
_QUANTILES = np.linspace(0.1, 0.9, 9)
_EPSILON = 0.002
"""Keeps rounding from mattering to the thickness of a sheet."""


class Sample(NamedTuple):
    cloud: Cloud
    """Downsampled, but not cleaned."""
    detail: int
    """How many faces or points the whole shape has."""
    normals: NDArray[np.int8]
    """(N, 3) of a mesh's faces; empty for a cloud, as its `moments` are."""
    moments: Floats

    @staticmethod
    def of(cloud: Cloud, mesh: Mesh | None, points: int) -> "Sample":
        """From a downsampled `cloud`, and its `mesh` or else the number of `points` that it had."""
        if mesh:
            return Sample(cloud, len(mesh.faces), _normals(mesh), moments(mesh))
        return Sample(cloud, points, np.empty((0, 3), np.int8), np.empty(0))


def proportions(points: Points) -> Floats:
    """(12,) its spreads and how far out its points lie, which are nearly equal for copies."""
    local, spreads, _ = principal(points)
    radii = np.quantile(np.linalg.norm(local, axis=1), _QUANTILES)
    return np.concatenate([0.5 * np.log(spreads + THINNEST), radii / 2]).astype(np.float32)


def moments(mesh: Mesh) -> Floats:
    """(3,) the logarithms of its two lesser spreads and of the root of its area, in radii.

    They are exact, and so tell apart shapes that differ too little for samples to show.
    """
    _, area, covariance = surface_moments(mesh)
    variances = np.linalg.eigvalsh(covariance).clip(0)
    lengths = np.sqrt(np.r_[variances[:2], area] / variances.sum())
    return np.asarray(np.log(lengths + _EPSILON))


def surface_moments(mesh: Mesh) -> tuple[Floats, float, Floats]:
    """The faces' (3, F, 3) corners about the surface's centroid, its area and its covariance.

    The mesh is first scaled to a size of about 1, so that none of them overflows.
    """
    corners = mesh.vertices.take(mesh.faces.T, axis=0).astype(np.float64, copy=False)
    corners -= corners[0, 0].copy()
    corners /= np.abs(corners).max()
    areas = np.linalg.norm(np.cross(corners[1] - corners[0], corners[2] - corners[0]), axis=1) / 2
    shares = areas / areas.sum()
    corners -= shares @ corners.mean(axis=0)
    covariance = sum((each.T * shares) @ each for each in (*corners, corners.sum(axis=0))) / 12
    return corners, float(areas.sum()), np.asarray(covariance)


def principal(points: Points) -> tuple[Points, Floats, Floats]:
    """The normalised points, their (3,) spreads, longest first, and those (3, 3) axes as rows."""
    centred = points - points.mean(axis=0, dtype=np.float64)
    variances, axes = np.linalg.eigh(centred.T @ centred / len(points))
    variances, axes = variances[::-1].clip(0), axes.T[::-1]
    return centred @ axes.T / variances.sum() ** 0.5, np.sqrt(variances / variances.sum()), axes


def _normals(mesh: Mesh) -> NDArray[np.int8]:
    """(N, 3) of length 127, at each of the mesh's downsampled points, which are drawn again."""
    points, faces = sample_surface(mesh.vertices, mesh.faces, MESH_SAMPLES, seed=0)
    corners = mesh.vertices[mesh.faces[faces[downsample(Cloud(points)).rows]].T].astype(np.float64)
    normals = np.cross(corners[1] - corners[0], corners[2] - corners[0])
    lengths = np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-300)
    return np.asarray(np.rint(127 * normals / lengths), np.int8)
