"""A shape made ready to draw from any side: centred, of radius 1, and with normals."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.thinning import thin
from anchorbank.runtime.compiled import kernel

MOST_SURFELS = 16_384
MOST_SMOOTHED = 50_000
"""Beyond this many faces, each is too small in a picture for its facet to show."""
CREASE = 0.8
"""Faces whose normals have a smaller cosine meet in an edge; the others, in a curve."""
_NEIGHBOURS = 16
_WIDEST_FAN = 64


class Triangles(NamedTuple):
    points: Points
    faces: Integers
    normals: Floats
    """(F, 3, 3) at each corner, or (F, 1, 3) of each flat face. They may point either way."""


class Surfels(NamedTuple):
    """Discs that are just large enough to close the gaps between a cloud's points."""

    points: Points
    normals: Floats
    """(N, 3) shorter where the neighbours lie in no one plane, as on a wire or a thin wall."""
    radii: Floats


Surface = Triangles | Surfels


def surface_of(cloud: Cloud) -> Surface:
    if cloud.mesh:
        return _triangles(cloud.mesh)
    with suppress(ShapeError):  # Too few points to be a shape can still be drawn.
        cloud = thin(cloud, MOST_SURFELS)
    return _surfels(cloud.points[:MOST_SURFELS])


def in_full(cleaned: Cloud, read: Cloud, mesh: Mesh | None) -> Cloud:
    """A thinned and `cleaned` cloud with what a picture needs of the one that was `read`.

    That is its `mesh`, or else as many as can be drawn of the points that cleaning would keep.
    """
    if mesh or len(read) <= len(cleaned):
        return replace(cleaned, mesh=mesh)
    from scipy.spatial import KDTree

    dense = thin(read, MOST_SURFELS)
    reach = 0.75 * cleaned.patches.spacing * cleaned.scale
    gaps, _ = KDTree(cleaned.coordinates).query(dense.coordinates, distance_upper_bound=reach)
    return dense[kept] if np.count_nonzero(kept := gaps < reach) > len(cleaned) else cleaned


def turned_in_full(cloud: Cloud, rotation: Floats) -> Cloud:
    """`Cloud.turned`, with its mesh too."""
    mesh = cloud.mesh and cloud.mesh._replace(vertices=cloud.mesh.vertices @ rotation.T)
    return replace(cloud.turned(rotation), mesh=mesh)


def _triangles(mesh: Mesh) -> Triangles:
    used = np.zeros(len(mesh.vertices), bool)
    used[mesh.faces] = True
    points, faces = _normalised(mesh.vertices[used]), (np.cumsum(used) - 1)[mesh.faces]
    first, second, third = points[faces.T]
    normals = np.cross(second - first, third - first)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-30)
    if len(faces) > MOST_SMOOTHED:
        return Triangles(points, faces, normals[:, None])
    # Files repeat a vertex for each face, or along seams, so corners meet by their coordinates.
    _, places = np.unique((points + np.float32(0)).view("V12"), return_inverse=True)
    corners = places.ravel()[faces].ravel()
    smooth = np.zeros((len(faces), 3, 3), np.float32)
    _smooth(normals, corners, corners.argsort(kind="stable"), smooth)
    return Triangles(points, faces, smooth)


def _surfels(points: Points) -> Surfels:
    from scipy.spatial import KDTree

    points = _normalised(points)
    gaps, rows = KDTree(points).query(points, range(1, min(_NEIGHBOURS, len(points)) + 1))
    offsets = points[rows] - points[rows].mean(axis=1, keepdims=True)
    spreads, axes = np.linalg.eigh(offsets.mT @ offsets)
    # A stray point's neighbours are far away, and must not make a large disc of it.
    radii = 0.53 * np.minimum(gaps[:, -1], 1.5 * np.median(gaps[:, -1]))
    flatness = (1 - spreads[:, 0] / spreads[:, 1].clip(1e-30)).clip(0, 1) ** 2
    return Surfels(
        points, axes[:, :, 0] * flatness[:, None], radii.clip(0, 0.07).astype(np.float32)
    )


def _normalised(points: Points) -> Points:
    centred = points - (points.min(axis=0) / 2 + points.max(axis=0) / 2).astype(np.float64)
    centred /= np.abs(centred).max() or 1
    return np.ascontiguousarray(centred / (np.linalg.norm(centred, axis=1).max() or 1), np.float32)


@kernel
def _smooth(normals: Floats, corners: Integers, order: Integers, smooth: Floats) -> None:
    """Sums, for each corner, the normals of the faces that curve into its own there."""
    start = 0
    for place in range(len(order)):
        if corners[order[place]] != corners[order[start]]:
            start = place
        face, corner = order[place] // 3, order[place] % 3
        for beside in range(max(start, place - _WIDEST_FAN), min(place + _WIDEST_FAN, len(order))):
            if corners[order[beside]] != corners[order[place]]:
                break
            other, cosine = order[beside] // 3, 0.0
            for axis in range(3):
                cosine += normals[face, axis] * normals[other, axis]
            if abs(cosine) > CREASE:
                for axis in range(3):
                    smooth[face, corner, axis] += cosine * normals[other, axis]
