"""A scene that is a mesh is split as points, and its vertices then follow their faces."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Integers, connected
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.surface import sample_surface
from anchorbank.scenes.layout import Layout
from anchorbank.scenes.support import Survey

SAMPLES = (2**17, 2**21)
"""The fewest and the most."""
SPACING = 0.03
"""Metres between samples, where the units say that the fewest would lie further apart."""
FLOOR_SHARE = 0.25
"""A piece with more of the support's points than this is no solid with an underside."""


@dataclass(frozen=True)
class SampledMesh:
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
        """(F,) the connected piece of the mesh that each facet lies on, or -1.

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
        of_facets = np.empty(len(layout.facets.counts), int)
        of_facets[layout.facets.members[layout.cells.members]] = of_points[layout.rows]
        return np.where(is_floor[of_facets], -1, of_facets)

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
