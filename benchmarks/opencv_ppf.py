"""OpenCV's point-pair voting with ICP, given every advantage that its users would give it."""

from typing import Any

import cv2
import numpy as np
import open3d as o3d
import trimesh
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cloud import Mesh
from anchorbank.geometry.parts import WIDE
from anchorbank.geometry.range_image import RangeImage
from anchorbank.geometry.transforms import moved

FARTHEST = 1300
"""In millimetres. The frames are cropped to their tables."""
REFINED = 12
"""Poses for each instance that go through ICP, which costs little beside the voting."""


class OpenCVLocator:
    """A part in mm, trained beforehand on true normals with a `step` in diameters."""

    def __init__(self, mesh: Mesh, diameter: float, step: float) -> None:
        cv2.setNumThreads(1)
        solid = trimesh.Trimesh(mesh.vertices / 1000, mesh.faces)
        points, faces = trimesh.sample.sample_surface(solid, 8000, seed=0)[:2]
        self._model = np.c_[points, solid.face_normals[faces]].astype(np.float32)
        self._diameter, self._step = diameter / 1000, step
        self._detector = cv2.ppf_match_3d_PPF3DDetector(step, 0.05)
        self._detector.trainModel(self._model)

    def prepare(self, points: Points) -> Floats:
        """(N, 6) a frame less the planes that `locate` ignores too, downsampled, with normals."""
        image = RangeImage.of(points, np.zeros(3), 0.001)
        narrow = image.plane_widths[image.point_pixels] < WIDE * self._diameter
        kept = points[narrow & (points[:, 2] < FARTHEST)] / 1000
        cloud: Any = o3d.geometry.PointCloud(o3d.utility.Vector3dVector(kept.astype(float)))
        cloud = cloud.voxel_down_sample(0.02 * self._diameter)
        cloud.estimate_normals(o3d.geometry.KDTreeSearchParamKNN(20))
        cloud.orient_normals_towards_camera_location()
        return np.asarray(np.c_[cloud.points, cloud.normals], np.float32)

    def __call__(self, scene: Floats, count: int) -> list[Floats]:
        """The `count` (4, 4) poses that explain most of a prepared scene, each its own points."""
        # Its own sampling is relative to the scene's box, so it is given the part's step in those.
        relative = self._step * self._diameter / float(np.ptp(scene[:, :3], axis=0).mean())
        voted = self._detector.match(scene, 1 / 5, relative)[: REFINED * count]
        icp = cv2.ppf_match_3d_ICP(30, 0.005, 2.5, 3)
        poses = [np.array(each.pose) for each in voted]
        poses += [
            each.pose for each in icp.registerModelToScene(self._model[:1000], scene, voted)[1]
        ]
        tree, claims = KDTree(scene[:, :3]), []
        for pose in poses:
            placed = np.nan_to_num(moved(self._model[:2000, :3], pose))
            gaps, rows = tree.query(placed, distance_upper_bound=0.02 * self._diameter)
            claims.append(set(rows[np.isfinite(gaps)].tolist()))
        chosen, millimetres = [], np.diag([1000, 1000, 1000, 1.0])
        for _ in range(min(count, len(poses))):
            best = int(np.argmax([len(each) for each in claims]))
            chosen.append(millimetres @ poses[best] @ np.linalg.inv(millimetres))
            claims = [each - claims[best] for each in claims]
        return chosen
