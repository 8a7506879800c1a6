"""Simulates what a depth sensor sees of a cloud from one side."""

from dataclasses import dataclass

import numpy as np

from anchorbank.geometry.arrays import Floats, Mask, Points
from anchorbank.geometry.cleaning import Cleaned, without_strays
from anchorbank.geometry.compiled import kernel
from anchorbank.geometry.rotations import random_rotation

FEWEST_SEEN = 16
_SHADOW_PIXELS = 3
_MOST_PIXELS = 256


@dataclass(frozen=True)
class Sensor:
    distance: float
    """From the object's centre, in object radii."""
    shadow: float
    """How far around itself a point hides others, in point spacings."""
    steepest: float
    """The tangent of the steepest angle at which a surface still returns points."""
    noise: float
    """The standard deviation of depth, in object radii."""


EVALUATION_SENSOR = Sensor(distance=2.5, shadow=1.3, steepest=4.0, noise=0.008)
"""Closer and more grazing than any sensor that training or anchors use."""


def single_view(points: Points, rng: np.random.Generator) -> Points:
    """What `EVALUATION_SENSOR` sees from a random direction, in the input's units."""
    cloud = without_strays(points)
    seen = scan(cloud, random_rotation(rng), EVALUATION_SENSOR, rng)
    return np.asarray(seen * cloud.scale + cloud.origin)


def scan(cloud: Cleaned, camera: Floats, sensor: Sensor, rng: np.random.Generator) -> Points:
    """The visible `cloud.points`, for a `camera` (3, 3) that looks along its third row."""
    centred = (cloud.points - cloud.patches.means.mean(axis=1)) @ camera.T.astype(np.float32)
    radius = float(np.sqrt(np.einsum("ij,ij->i", centred, centred).max()))
    shadow = sensor.shadow * cloud.patches.spacing / np.sqrt(cloud.patches.counts.mean())
    visible = _visible(centred, radius, sensor.distance * radius, float(shadow), sensor.steepest)
    seen = cloud.points[visible] if np.count_nonzero(visible) >= FEWEST_SEEN else cloud.points
    if not sensor.noise:
        return seen
    errors = rng.normal(0, sensor.noise * radius, (len(seen), 1))
    return np.asarray(seen + errors * camera[2], np.float32)


@kernel
def _visible(points: Points, radius: float, distance: float, shadow: float, slope: float) -> Mask:
    """Each point draws a cone into a depth image, and is seen if no other cone is in front."""
    pixel = max(shadow / _SHADOW_PIXELS, 2 * radius / _MOST_PIXELS)
    half = int(radius * distance / np.sqrt(distance**2 - radius**2) / pixel) + _SHADOW_PIXELS + 2
    width = 2 * _SHADOW_PIXELS + 1
    cone = np.empty((width, width), np.float32)
    for down in range(width):
        for across in range(width):
            away = np.hypot(down - _SHADOW_PIXELS, across - _SHADOW_PIXELS)
            cone[down, across] = slope * pixel * away if away < _SHADOW_PIXELS + 0.5 else np.inf
    depths = np.empty((2 * half, 2 * half), np.float32)
    depths.fill(np.inf)
    pixels = np.empty((len(points), 2), np.int32)
    for row in range(len(points)):
        depth = points[row, 2]
        for axis in range(2):
            pixels[row, axis] = half + points[row, axis] * distance / (distance + depth) / pixel
        top, left = pixels[row, 0] - _SHADOW_PIXELS, pixels[row, 1] - _SHADOW_PIXELS
        for down in range(width):
            for across in range(width):
                drawn = depths[top + down, left + across]
                depths[top + down, left + across] = min(drawn, depth + cone[down, across])
    visible = np.empty(len(points), np.bool_)
    for row in range(len(points)):
        visible[row] = points[row, 2] <= depths[pixels[row, 0], pixels[row, 1]] + pixel
    return visible
