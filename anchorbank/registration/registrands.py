"""A model and a scan, made ready to be registered.

Each is centred, turned to its own frame and brought to a root-mean-square radius of 1.
"""

from math import ceil
from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.farthest_points import farthest_points
from anchorbank.geometry.patches import PATCHES
from anchorbank.geometry.tensors import UNPACK
from anchorbank.registration.discs import Discs, discs_of
from anchorbank.registration.free_space import DepthImage, depth_image
from anchorbank.registration.similarities import moved, scale_of, similarities
from anchorbank.registration.starts import Aspects, aspects_of

PROBES = 512
FINEST, COARSEST = 0.03, 0.06
"""The bounds of a scan's tolerance. The upper one keeps a cloud of noise from fitting anything."""
FAR = 10.0
"""Where a sensor is taken to be, when its place is unknown."""


class PreparedModel(NamedTuple):
    normalising: Floats
    """(4, 4) from its cloud's coordinates."""
    surface: Discs
    aspects: Aspects
    probes: Points
    """Spread evenly over it, as are any first few."""


class Scan(NamedTuple):
    normalising: Floats
    points: Points
    patches: Points
    """Their means, which are less noisy. Any first few cover the scan evenly."""
    images: list[DepthImage]
    """From its sensor or, failing that, from both sides of its flattest axis."""
    tolerance: float
    """How far noise and sampling put its points from a surface that they lie on."""

    def sample(self, count: int) -> Points:
        """At most `count` places, from all over it."""
        if count <= PATCHES:
            return self.patches[:count]
        return self.points[:: ceil(len(self.points) / count)]


def model_of(cloud: Cloud) -> PreparedModel:
    """Of a thinned cloud."""
    normalising = _normalising(cloud)
    points = moved(cloud.points, normalising @ placing(cloud))
    surface = discs_of(points)
    probes, _ = farthest_points(points, min(PROBES, len(points)), start=0)
    return PreparedModel(normalising, surface, aspects_of(points, surface.radius), points[probes])


def scan_of(cloud: Cloud) -> Scan:
    """Of a thinned cloud."""
    normalising, patches = _normalising(cloud), cloud.patches
    local = normalising @ placing(cloud)
    points, means = moved(cloud.points, local), moved(patches.means.T, local)
    zoom = float(scale_of(local))

    sensors = np.outer([FAR, -FAR], np.linalg.eigh(means.T @ means)[1][:, 0])
    if cloud.cues.viewpoint:
        given = moved(np.array([cloud.cues.viewpoint]), normalising)
        sensors = given if np.linalg.norm(given) > 1 else sensors  # Not from inside it.
    spacing = zoom * patches.spacing * (len(means) / len(points)) ** 0.5
    images = [depth_image(points, sensor, spacing) for sensor in sensors]

    # A plane through a patch's few points takes up about half of their scatter.
    flattest = np.linalg.eigvalsh(patches.spreads.T[:64, UNPACK])[:, 0]
    noise = zoom * (2 * max(float(np.median(flattest)), 0)) ** 0.5
    return Scan(normalising, points, means, images, min(max(1.5 * noise, FINEST), COARSEST))


def placing(cloud: Cloud) -> Floats:
    """(4, 4) from its points to its coordinates."""
    return similarities(cloud.scale * np.eye(3), cloud.origin)


def _normalising(cloud: Cloud) -> Floats:
    linear = cloud.frame / float(cloud.patches.covariance.trace()) ** 0.5
    return similarities(linear, -linear @ cloud.patches.centroid) @ np.linalg.inv(placing(cloud))
