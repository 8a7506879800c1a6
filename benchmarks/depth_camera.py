"""Depth pictures of a mesh in random poses, and the test of a pose found in one."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import open3d as o3d

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cloud import Mesh
from anchorbank.geometry.transforms import moved, random_rotation, similarities

FOCAL_LENGTH = 525
DISTANCE = 0.7
NOISE = 0.001
TOLERANCE = 0.02
"""Of the mean distance between the posed model and the true surface, in the box's diagonal."""

_Scene: Any = o3d.t.geometry.RaycastingScene  # Its stubs do not know that it takes arrays.


class View(NamedTuple):
    points: Points
    """In metres, with the camera at the origin."""
    pose: Floats
    """(4, 4) from the mesh's coordinates."""


class Part:
    """A mesh in metres."""

    def __init__(self, mesh: Mesh) -> None:
        self.mesh, self.samples = mesh, mesh.sample(2000).points
        low, high = mesh.vertices.min(axis=0), mesh.vertices.max(axis=0)
        self._centre, self.diagonal = (low + high) / 2, float(np.linalg.norm(high - low))
        self._scene = _Scene(nthreads=1)
        self._scene.add_triangles(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32))

    def views(self, count: int, rng: np.random.Generator) -> Iterator[View]:
        """Every second one loses a quarter to a straight-edged occluder."""
        half = int(0.55 * FOCAL_LENGTH * self.diagonal / DISTANCE)
        pixels = np.indices((2 * half, 2 * half)).reshape(2, -1).T - half
        rays = np.c_[pixels / FOCAL_LENGTH, np.ones(len(pixels))]
        for number in range(count):
            pose = self._random_pose(rng)
            eye = np.broadcast_to(-pose[:3, 3] @ pose[:3, :3], rays.shape)
            cast = np.c_[eye, rays @ pose[:3, :3]].astype(np.float32)
            depths = self._scene.cast_rays(cast, nthreads=1)["t_hit"].numpy()
            seen = np.flatnonzero(np.isfinite(depths))
            if number % 2:
                along = pixels[seen] @ rng.standard_normal(2)
                seen = seen[along <= np.quantile(along, 0.75)]
            yield View(rays[seen] * rng.normal(depths[seen], NOISE)[:, None], pose)

    def wholes(self, count: int, rng: np.random.Generator) -> Iterator[View]:
        """Clouds of every side, as noisy as the views."""
        surface = self.mesh.sample(50_000).points
        for _ in range(count):
            pose, points = self._random_pose(rng), rng.normal(rng.choice(surface, 5000), NOISE)
            yield View(moved(points, pose), pose)

    def error(self, view: View, transform: Floats) -> float:
        """The posed model's mean distance from the true surface, in the box's diagonal."""
        back = np.linalg.solve(view.pose, transform)
        posed = moved(self.samples, back).astype(np.float32)
        return float(self._scene.compute_distance(posed, nthreads=1).numpy().mean() / self.diagonal)

    def _random_pose(self, rng: np.random.Generator) -> Floats:
        turn = random_rotation(rng)
        return similarities(turn, (0, 0, DISTANCE) - turn @ self._centre)
