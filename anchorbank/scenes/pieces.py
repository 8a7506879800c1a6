"""A scene's connected pieces: those of a mesh, and those of points that stand on no support."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Integers, Points, connected
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.surface import sample_surface
from anchorbank.scenes.layout import Layout
from anchorbank.scenes.supervoxels import extremes, voxel_means
from anchorbank.scenes.support import Survey

SAMPLES = (2**17, 2**21)
"""The fewest and the most."""
SPACING = 0.03
"""Metres between samples, where the units say that the fewest would lie further apart."""
FLOOR_SHARE = 0.25
"""A piece with more of the support's points than this is no solid with an underside."""


@dataclass(frozen=True)
class SampledMesh:
    """A mesh is split as points, and its vertices then follow their faces."""

    mesh: Mesh
    cloud: Cloud
    faces: Integers
    """(N,) the face that each point lies on."""

    @staticmethod
    def of(read: Cloud) -> "SampledMesh":
        assert read.mesh is not None
        area = Survey.of(read.points).area * (read.cues.units or 0) ** 2
        count = int(np.clip(area / SPACING**2, *SAMPLES))
        points, faces = sample_surface(read.mesh.vertices, read.mesh.faces, count, seed=0)
        appearance = read.mesh.appearance_at(points, faces)
        cloud = replace(read, points=points, rows=None, appearance=appearance)
        return SampledMesh(read.mesh, cloud, faces)

    def solids(self, layout: Layout) -> Integers:
        """(F,) the connected piece of the mesh that each supervoxel lies on, or -1.

        A modeller's piece is one object or a part of one. A scan's takes in the floor, and is none.
        """
        vertices, corners = self.mesh[:2]
        rows = np.ascontiguousarray(vertices + 0.0).view(f"V{3 * vertices.itemsize}").ravel()
        welded = np.unique(rows, return_inverse=True)[1][corners]
        pieces = connected(welded[:, :2].ravel(), welded[:, 1:].ravel(), len(vertices))
        of_points = pieces[welded[self.faces, 0]]
        standing = np.bincount(of_points[layout.rows], minlength=len(vertices))
        on_floor = np.bincount(of_points, minlength=len(vertices)) - standing
        is_floor = on_floor > FLOOR_SHARE * on_floor.sum()
        of_supervoxels = np.empty(len(layout.supervoxels.counts), int)
        of_supervoxels[layout.supervoxels.members[layout.voxels.members]] = of_points[layout.rows]
        return np.where(is_floor[of_supervoxels], -1, of_supervoxels)

    def vertex_segments(self, segments: Integers) -> Integers:
        """(V,) of the points' (N,) `segments`. A vertex between an object and the floor is its."""
        vertices, corners = self.mesh[:2]
        of_faces, count = np.full(len(corners), -1), len(corners)
        np.maximum.at(of_faces, self.faces, segments)
        samples = np.bincount(self.faces, minlength=count)
        of_faces[2 * np.bincount(self.faces, segments >= 0, count) < samples] = -1
        if len(missed := np.flatnonzero(samples == 0)):
            tree = KDTree(self.cloud.points, balanced_tree=False)
            of_faces[missed] = segments[tree.query(vertices[corners[missed]].mean(axis=1))[1]]
        of_vertices = np.full(len(vertices), -1)
        np.maximum.at(of_vertices, corners.ravel(), of_faces.repeat(3))
        return of_vertices


VOXELS_ACROSS = 250
"""The most, in the side of a square of the scene's area."""
NEIGHBOURS = 24
MODELLED_LINK, SCANNED_LINK = 2.5, 5.0
"""Voxels this close are connected. A scan has gaps where one part hid another."""
MINOR = 0.15
"""A piece with under this share of another's area, and close to it, is a part of it."""
SMALLEST = 20
"""Voxels."""


def loose_pieces(scene: Cloud, survey: Survey) -> Integers:
    """(N,) each point's connected piece, or -1 for outliers, in a scene without a support."""
    size = survey.area**0.5 / min(len(scene) ** 0.5, VOXELS_ACROSS)
    axes = np.linalg.eigh(np.cov(survey.points.T))[1]
    means, _, members = voxel_means((scene.points - survey.points[0]) @ axes / size)
    gaps, others = KDTree(means).query(means, range(1, min(NEIGHBOURS, len(means)) + 1))
    # Where the points are sparser, so are the gaps wider.
    sparsity = (gaps[:, -1] / np.median(gaps[:, -1])).clip(1, 3)
    reach = sparsity * (MODELLED_LINK if scene.modelled else SCANNED_LINK)
    linked = gaps < np.minimum(reach[:, None], reach[others])
    pieces = _with_their_parts(means, connected(np.nonzero(linked)[0], others[linked], len(means)))
    areas = np.bincount(pieces)
    return np.where(areas[pieces] >= min(SMALLEST, areas.max()), pieces, -1)[members]


def _with_their_parts(means: Points, pieces: Integers) -> Integers:
    """A piece joins one that is nearer its middle than it is itself, as a shade does its lamp."""
    areas, owners = np.bincount(pieces), np.arange(pieces.max() + 1)
    lows, highs = (extremes(kind, pieces, means) for kind in (np.minimum, np.maximum))
    middles, sides = (lows + highs) / 2, highs - lows
    hollows = extremes(np.minimum, pieces, np.linalg.norm(means - middles[pieces], axis=1))
    for piece in np.argsort(areas)[np.sort(areas) >= SMALLEST]:
        margin = 0.1 * sides[piece].max()
        within = (abs(middles - middles[piece]) < sides[piece] / 2 + margin).all(axis=1)
        if len(others := np.flatnonzero(within & (owners != owners[piece]))):
            gaps, _ = KDTree(means[pieces == piece]).query(middles[others])
            # A chair is near the middle of the table that it is under, but not at it.
            larger = sides[others].max(axis=1) > 1.3 * sides[piece].max()
            minor = areas[others] < MINOR * areas[piece]
            parts = others[
                gaps < np.maximum(hollows[others] / np.where(larger, 6, 1), margin * minor)
            ]
            owners[np.isin(owners, owners[parts])] = owners[piece]
    return np.asarray(owners[pieces])
