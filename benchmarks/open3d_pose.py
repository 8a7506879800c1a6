"""Open3D's usual way to pose a model: FPFH features, RANSAC, then point-to-plane ICP."""

from typing import Any

import numpy as np
import open3d as o3d

from anchorbank.geometry.arrays import Floats, Points
from benchmarks.depth_camera import Part

registration: Any = o3d.pipelines.registration  # Its stubs leave out defaults.

VOXELS = 40
"""Along the diagonal of the part's box. Coarser ones save time, but pose well under 90 %."""


class Open3DPose:
    """The model's samples, true normals and features are worked out beforehand."""

    def __init__(self, part: Part) -> None:
        o3d.utility.random.seed(0)
        o3d.utility.set_verbosity_level(o3d.utility.VerbosityLevel.Error)
        self._voxel = part.diagonal / VOXELS
        mesh = o3d.geometry.TriangleMesh(
            o3d.utility.Vector3dVector(part.mesh.vertices.astype(float)),
            o3d.utility.Vector3iVector(part.mesh.faces.astype(np.int32)),
        )
        dense = mesh.sample_points_uniformly(50_000, use_triangle_normal=True)
        self._model = dense.voxel_down_sample(self._voxel)
        # Normals that are estimated as a scan's are give features more like a scan's.
        self._features = self._describe(self._with_normals(self._model))

    def __call__(self, view: Points) -> Floats:
        """(4, 4) from the model to a view whose camera is at the origin."""
        scan = o3d.geometry.PointCloud(o3d.utility.Vector3dVector(view))
        scan = self._with_normals(scan.voxel_down_sample(self._voxel))
        scan.orient_normals_towards_camera_location()
        reach = 1.5 * self._voxel
        coarse = registration.registration_ransac_based_on_feature_matching(
            scan,
            self._model,
            self._describe(scan),
            self._features,
            mutual_filter=True,
            max_correspondence_distance=reach,
            checkers=[
                registration.CorrespondenceCheckerBasedOnEdgeLength(0.9),
                registration.CorrespondenceCheckerBasedOnDistance(reach),
            ],
            criteria=registration.RANSACConvergenceCriteria(100_000, 0.999),
        )
        to_plane = registration.TransformationEstimationPointToPlane()
        fine = registration.registration_icp(
            scan, self._model, reach, coarse.transformation, to_plane
        )
        return np.linalg.inv(fine.transformation)

    def _with_normals(self, cloud: Any) -> Any:
        cloud.estimate_normals(o3d.geometry.KDTreeSearchParamHybrid(2 * self._voxel, 30))
        return cloud

    def _describe(self, cloud: Any) -> Any:
        neighbourhood = o3d.geometry.KDTreeSearchParamHybrid(5 * self._voxel, 100)
        return registration.compute_fpfh_feature(cloud, neighbourhood)
