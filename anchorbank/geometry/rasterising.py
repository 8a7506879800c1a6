"""Turns a shape into triangles or surfels, and finds each pixel's depth, normal and colour."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from anchorbank.errors import ShapeError
from anchorbank.geometry.appearance import Appearance
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.downsampling import downsample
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
    appearance: Appearance | None = None


class Surfels(NamedTuple):
    """Discs that are just large enough to close the gaps between a cloud's points."""

    points: Points
    normals: Floats
    """(N, 3) shorter where the neighbours lie in no one plane, as on a wire or a thin wall."""
    radii: Floats
    appearance: Appearance | None = None


Surface = Triangles | Surfels


def surface_of(cloud: Cloud) -> Surface:
    if cloud.mesh:
        return _triangles(cloud.mesh)._replace(appearance=cloud.shown_appearance)
    with suppress(ShapeError):  # Too few points to be a shape can still be drawn.
        cloud = downsample(cloud, MOST_SURFELS)
    cloud = cloud[np.arange(len(cloud)) < MOST_SURFELS]
    return surfels_of(cloud.points)._replace(appearance=cloud.shown_appearance)


def in_full(cleaned: Cloud, read: Cloud, mesh: Mesh | None) -> Cloud:
    """A downsampled, `cleaned` cloud with what a picture needs of the one that was `read`.

    That is its `mesh`, or else as many as can be drawn of the points that cleaning would keep.
    """
    if mesh or len(read) <= len(cleaned):
        return replace(cleaned, mesh=mesh)
    from scipy.spatial import KDTree

    dense = downsample(read, MOST_SURFELS)
    reach = 0.75 * cleaned.patches.spacing * cleaned.scale
    gaps, _ = KDTree(cleaned.coordinates).query(dense.coordinates, distance_upper_bound=reach)
    return dense[kept] if np.count_nonzero(kept := gaps < reach) > len(cleaned) else cleaned


def rotated_in_full(cloud: Cloud, rotation: Floats) -> Cloud:
    """`Cloud.rotated`, with its mesh too."""
    mesh = cloud.mesh and cloud.mesh._replace(vertices=cloud.mesh.vertices @ rotation.T)
    return replace(cloud.rotated(rotation), mesh=mesh)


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


def surfels_of(points: Points) -> Surfels:
    """One for each of the (N, 3) points, which are centred and scaled to a radius of 1."""
    from scipy.spatial import KDTree

    from anchorbank.geometry.normals import pca_normals  # It loads SciPy too.

    points = _normalised(points)
    gaps, rows = KDTree(points).query(points, range(1, min(_NEIGHBOURS, len(points)) + 1))
    normals, spreads = pca_normals(points, rows)
    # An outlier's neighbours are far away, and must not make a large surfel of it.
    radii = 0.53 * np.minimum(gaps[:, -1], 1.5 * np.median(gaps[:, -1]))
    flatness = (1 - spreads[:, 0] / spreads[:, 1].clip(1e-30)).clip(0, 1) ** 2
    return Surfels(points, normals * flatness[:, None], radii.clip(0, 0.07).astype(np.float32))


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


DISTANCE = 4.0
"""From the camera to the shape's centre, in radii."""
FILL = 0.9
"""The share of the picture's side that the shape spans."""
_THINNEST = 0.4
"""A surfel seen edge-on keeps this much of its width, or wires and outlines would break up."""
_FACING = 0.2
"""Tilts a surfel whose normal is in doubt towards the camera."""


class Raster(NamedTuple):
    depths: Floats
    """(S, S) in pixels, or infinity for the background."""
    normals: Floats
    """(S, S, 3) along the camera's axes, towards it, and of any length."""
    colours: Floats | None
    """(S, S, 3) unlit, if the surface has an appearance."""


def rasterise(surface: Surface, camera: Floats, size: int) -> Raster:
    rotation = camera.T.astype(np.float32)
    # Depth is divided too, which keeps planes flat, so that it can be interpolated in the picture.
    seen = surface.points @ rotation
    nearness = DISTANCE / (DISTANCE + seen[:, 2])
    seen *= nearness[:, None]
    low, high = (np.array([each(seen[:, 0]), each(seen[:, 1]), 0]) for each in (np.min, np.max))
    margin = 0.0 if isinstance(surface, Triangles) else float(surface.radii.max())
    zoom = FILL * size / max(float((high - low).max()) + margin, 1e-6)
    seen = ((seen - (low + high) / 2) * zoom + (size / 2, size / 2, 0)).astype(np.float32)

    depths, appearance = np.full((size, size), np.inf, np.float32), surface.appearance
    normals, colours = np.zeros((2, size, size, 3), np.float32)
    directions = (surface.normals.reshape(-1, 3) @ rotation).reshape(surface.normals.shape)
    if isinstance(surface, Triangles):
        owners, weights = np.zeros((size, size), np.int32), np.zeros_like(normals)
        _fill_triangles(seen, surface.faces, directions, depths, normals, owners, weights)
        if appearance:
            faces = owners[covered := np.isfinite(depths)]
            shares = weights[covered] * nearness[surface.faces[faces]]  # Undoes the perspective.
            shares /= shares.sum(axis=1, keepdims=True)
            colours[covered] = appearance.within(faces, shares).colours()
    else:
        radii = np.maximum(surface.radii * nearness * zoom, 1.5).astype(np.float32)
        tints = appearance.colours() if appearance else np.empty((0, 3), np.float32)
        sums = np.zeros((size, size, 3), np.float32)
        _fill_surfels(seen, directions, radii, tints, depths, normals, colours, sums)
        np.divide(sums[..., 1], sums[..., 0], out=depths, where=sums[..., 0] > 0)
        np.divide(colours, sums[..., 2:], out=colours, where=sums[..., 2:] > 0)
    return Raster(depths, normals, colours if appearance else None)


@kernel
def _fill_triangles(
    seen: Points,
    faces: Integers,
    corner_normals: Floats,
    depths: Floats,
    normals: Floats,
    owners: Integers,
    weights: Floats,
) -> None:
    """`owners` (S, S) and `weights` (S, S, 3) get each pixel's face and barycentric weights."""
    last, step = len(depths) - 1, corner_normals.shape[1] // 3
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        x, y = np.float64(seen[a, 0]), np.float64(seen[a, 1])
        bx, by, cx, cy = seen[b, 0] - x, seen[b, 1] - y, seen[c, 0] - x, seen[c, 1] - y
        area = bx * cy - by * cx
        if abs(area) < 1e-12:
            continue
        left, right = int(x + min(0.0, bx, cx) + 0.5), int(x + max(0.0, bx, cx) - 0.5)
        top, bottom = int(y + min(0.0, by, cy) + 0.5), int(y + max(0.0, by, cy) - 0.5)
        for row in range(max(top, 0), min(bottom, last) + 1):
            for column in range(max(left, 0), min(right, last) + 1):
                dx, dy = column + 0.5 - x, row + 0.5 - y
                to_b, to_c = (dx * cy - dy * cx) / area, (dy * bx - dx * by) / area
                to_a = 1 - to_b - to_c
                if min(to_a, to_b, to_c) < -1e-7:
                    continue
                depth = to_a * seen[a, 2] + to_b * seen[b, 2] + to_c * seen[c, 2]
                if depth < depths[row, column]:
                    depths[row, column], owners[row, column] = depth, face
                    weights[row, column, 0], weights[row, column, 1] = to_a, to_b
                    weights[row, column, 2] = to_c
                    # Whichever way a face is wound, the side that shows is its front.
                    for axis in range(3):
                        normals[row, column, axis] = -np.sign(area) * (
                            to_a * corner_normals[face, 0, axis]
                            + to_b * corner_normals[face, step, axis]
                            + to_c * corner_normals[face, 2 * step, axis]
                        )


@kernel
def _fill_surfels(
    seen: Points,
    directions: Floats,
    radii: Floats,
    tints: Floats,
    depths: Floats,
    normals: Floats,
    colours: Floats,
    sums: Floats,
) -> None:
    """A first pass finds the nearest surfels, and a second blends those that lie about as near.

    `sums` (S, S, 3) gathers their weights, their weighted depths, and the weights of any (N, 3)
    `tints`. Those fall off faster, which keeps print legible.
    """
    last = len(depths) - 1
    for blending in range(2):
        for surfel in range(len(seen)):
            x, y, z, radius = seen[surfel, 0], seen[surfel, 1], seen[surfel, 2], radii[surfel]
            side = -1.0 if directions[surfel, 2] > 0 else 1.0
            facing = side / max(abs(directions[surfel, 2]), _THINNEST)
            across, down = directions[surfel, 0] * facing, directions[surfel, 1] * facing
            for row in range(max(int(y - radius), 0), min(int(y + radius), last) + 1):
                for column in range(max(int(x - radius), 0), min(int(x + radius), last) + 1):
                    dx, dy = column + 0.5 - x, row + 0.5 - y
                    dz = across * dx + down * dy
                    weight = 1 - (dx * dx + dy * dy + dz * dz) / (radius * radius)
                    if weight <= 0:
                        continue
                    if not blending:
                        depths[row, column] = min(depths[row, column], z + dz)
                    elif z + dz < depths[row, column] + 2 * radius:
                        sums[row, column, 0] += weight
                        sums[row, column, 1] += weight * (z + dz)
                        normals[row, column, 2] -= _FACING * weight
                        for axis in range(3):
                            normals[row, column, axis] += side * weight * directions[surfel, axis]
                        if len(tints):
                            sharp = weight**4
                            sums[row, column, 2] += sharp
                            for axis in range(3):
                                colours[row, column, axis] += sharp * tints[surfel, axis]
