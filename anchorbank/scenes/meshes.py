"""A scene that is a mesh is split as points, and its vertices then follow their faces."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Integers
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.surface import sample_surface
from anchorbank.scenes.support import Survey

SAMPLES = (2**17, 2**21)
"""The fewest and the most."""
SPACING = 0.03
"""Metres between samples, where the units say that the fewest would lie further apart."""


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
        return SampledMesh(read.mesh, replace(read, points=points, rows=None), faces)

    def vertex_segments(self, segments: Integers) -> Integers:
        """(V,) of the points' (N,) `segments`. A vertex between an object and the floor is its."""
        vertices, corners, _ = self.mesh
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
