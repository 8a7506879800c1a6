"""What a scan shows to be empty: the space before its surface and, less surely, that around it."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import minimum_filter

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.transforms import looking_along
from anchorbank.runtime.compiled import kernel

MOST_PIXELS = 128
NEAREST = 0.3
"""No point is taken to be nearer the sensor than this share of the scan's distance."""


class DepthImage(NamedTuple):
    """Of a centred scan."""

    camera: Floats
    """(3, 3) looks along its third row."""
    distance: float
    pixel: float
    """Its width at the scan's centre."""
    depths: Floats
    """(W, W) the least in and around each pixel, from the scan's centre; infinite for none."""


def depth_image(points: Points, sensor: Floats, spacing: float) -> DepthImage:
    """Of centred points about `spacing` apart, from the (3,) place of the `sensor`."""
    distance = float(np.linalg.norm(sensor))
    shuffle = np.roll(np.eye(3), 2 - np.abs(sensor).argmin(), axis=0)  # So that it is not vertical.
    camera = looking_along(shuffle @ -sensor) @ shuffle
    local = camera @ points.T
    across = local[:2] / np.maximum(1 + local[2] / distance, NEAREST)
    reach = np.abs(across).max()
    pixel = max(spacing, 2 * reach / MOST_PIXELS)
    half = int(reach / pixel) + 3  # The border stays empty.
    depths = np.full((2 * half, 2 * half), np.inf)
    np.minimum.at(depths, tuple((half + across / pixel).astype(int)), local[2])
    return DepthImage(camera, distance, pixel, minimum_filter(depths, 3))


def trespass(image: DepthImage, points: Points, placings: Floats, slack: float) -> Floats:
    """(P, 2) the shares of `points` that would hide the scan, and that lie outside its outline.

    The (P, 4, 4) `placings` take them to the scan.
    """
    shares = np.zeros((len(placings), 2))
    _count(points, image.camera @ placings[:, :3], *image[1:], slack, shares)
    return shares / len(points)


@kernel
def _count(
    points: Points,
    placings: Floats,
    distance: float,
    pixel: float,
    depths: Floats,
    slack: float,
    counts: Floats,
) -> None:
    half, last = len(depths) // 2, len(depths) - 1
    for pose in range(len(placings)):
        m = placings[pose]
        for point in range(len(points)):
            a, b, c = points[point, 0], points[point, 1], points[point, 2]
            x = m[0, 0] * a + m[0, 1] * b + m[0, 2] * c + m[0, 3]
            y = m[1, 0] * a + m[1, 1] * b + m[1, 2] * c + m[1, 3]
            z = m[2, 0] * a + m[2, 1] * b + m[2, 2] * c + m[2, 3]
            zoom = 1 / (pixel * max(1 + z / distance, NEAREST))
            row = min(max(int(half + x * zoom), 0), last)
            depth = depths[row, min(max(int(half + y * zoom), 0), last)]
            seen = depth < np.inf
            counts[pose, 0] += min(max((depth - z) / slack, 0.0), 1.0) if seen else 0.0
            counts[pose, 1] += not seen
