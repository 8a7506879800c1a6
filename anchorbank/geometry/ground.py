"""Takes a mesh off the ground that came with it: a shadow plane, or a scan's patch of floor.

Unlike a blade, a base or a table's top, the ground is a sheet with one side and an open rim."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Integers, Mask, Points
from anchorbank.geometry.cleaning import (
    find_floor,
    supporting_planes,
    without_floor,
    without_outliers,
)
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.downsampling import distinct_count, downsample, remote_share
from anchorbank.geometry.planes import TOLERANCE, Slab, fit_slab

WIDE_SHARE = 0.6
"""A plane with this share of the surface may leave too few samples on the object to judge by."""
WIDE_MARGIN = 1.5
"""Such a plane is the ground if it is this many times as wide as what stands on it."""


class Ground(NamedTuple):
    slab: Slab
    faces: Mask


def without_ground(cloud: Cloud) -> Cloud:
    """The downsampled cloud. A mesh that has a ground is first sampled again without it."""
    return off_the_ground(cloud)[0]


def off_the_ground(cloud: Cloud) -> tuple[Cloud, Mesh | None]:
    """`without_ground`, and what is left of the mesh."""
    sample, mesh = downsample(cloud), cloud.mesh
    if mesh and (ground := find_ground(mesh, sample)):
        rest = mesh.without(ground.faces)
        with suppress(ShapeError):  # It has no area.
            return downsample(rest.sample(cues=cloud.cues)), rest
    return sample, mesh


def find_ground(mesh: Mesh, samples: Cloud) -> Ground | None:
    """The mesh's ground, if it has one, given its downsampled `samples`."""
    planes, patches = supporting_planes(samples), samples.patches
    on, margin = find_floor(samples, planes), 1.0
    if on is None:
        level = np.abs(planes.heights) < TOLERANCE * patches.spacing
        if not len(wide := level[level.mean(axis=1) > WIDE_SHARE]):
            return None
        on, margin = wide[0][patches.members], WIDE_MARGIN
    step = patches.spacing * samples.scale
    slab = fit_slab(samples.coordinates, on, thinnest=0.01 * step, thickest=step)
    # A shield's dome is a sheet too, but is not flat.
    faces = _ground_faces(mesh, slab, margin) if slab.thickness < step / 2 else None
    return None if faces is None else Ground(slab, faces)


def _ground_faces(mesh: Mesh, slab: Slab, margin: float) -> Mask | None:
    """(F,) the faces in `slab`, if they are an open sheet that the others stand on."""
    local = slab.local(mesh.vertices)
    # Corners are rougher than the samples between them, from which the thickness came.
    ground = np.asarray((np.abs(local[:, 0]) <= 2 * slab.thickness)[mesh.faces].all(axis=1))
    if ground.all() or not ground.any():
        return None
    sheet, rest = local[mesh.faces[ground].ravel()], local[mesh.faces[~ground].ravel()]
    sheet_sides, (height, *footprint) = np.ptp(sheet, axis=0)[1:], np.ptp(rest, axis=0)
    through = min(rest[:, 0].max(), -rest[:, 0].min())
    stands = through < 0.1 * height + slab.thickness and height > 0.05 * min(footprint)
    if not stands or (sheet_sides < margin * np.array(footprint)).any():
        return None
    return ground if _rim_length(mesh, ground) > sheet_sides.sum() else None


def _rim_length(mesh: Mesh, chosen: Mask) -> float:
    """The length of the `chosen` faces' edges that no other face shares."""
    places, welded = np.unique(mesh.vertices + 0.0, axis=0, return_inverse=True)
    faces = np.sort(welded.ravel()[mesh.faces], axis=1)
    edges, uses = np.unique(_edges(np.unique(faces, axis=0), places), return_counts=True)
    rim = np.intersect1d(edges[uses == 1], _edges(faces[chosen], places))
    first, second = np.divmod(rim, len(places))
    return float(np.linalg.norm(places[first] - places[second], axis=1).sum())


def _edges(faces: Integers, vertices: Points) -> Integers:
    """One number for each edge of faces whose corners are sorted."""
    return np.asarray(faces[:, [0, 0, 1]].astype(np.int64) * len(vertices) + faces[:, [1, 2, 2]])


def count_dropped(cloud: Cloud) -> dict[str, int]:
    """How many points cleaning drops, by reason. In a large cloud these are estimates."""
    distinct, sample = distinct_count(cloud.points), downsample(cloud)
    if cloud.mesh and (ground := find_ground(cloud.mesh, sample)):
        on_ground = abs(ground.slab.local(cloud.points)[:, 0]) <= ground.slab.thickness
        return {"repeated": len(cloud) - distinct, "stray": 0, "floor": int(on_ground.sum())}
    near = without_outliers(sample)
    kept = distinct * (1 - remote_share(cloud.points)) * len(near) / len(sample)
    return {
        "repeated": len(cloud) - distinct,
        "stray": round(distinct - kept),
        "floor": round(kept * (1 - len(without_floor(near)) / len(near))),
    }
