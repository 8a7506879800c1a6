"""Simulates what a depth sensor sees of a cloud from one side."""

from dataclasses import dataclass, replace

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask, Points, radius_of
from anchorbank.geometry.cleaning import without_strays
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import as_vector
from anchorbank.geometry.rotations import random_rotation
from anchorbank.runtime.compiled import kernel

FEWEST_SEEN = 16
_SHADOW_PIXELS = 3
_MOST_PIXELS = 256
_SQUARE = np.indices((2 * _SHADOW_PIXELS + 1,) * 2).reshape(2, -1) - _SHADOW_PIXELS
_DISC = _SQUARE[:, np.hypot(*_SQUARE) < _SHADOW_PIXELS + 0.5]
_FROM_MIDDLE = np.hypot(*_DISC)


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


def single_view(cloud: Cloud, rng: np.random.Generator) -> Cloud:
    """What `EVALUATION_SENSOR` sees of a thinned cloud from a random direction."""
    return scan(without_strays(cloud), random_rotation(rng), EVALUATION_SENSOR, rng)


def scan(cloud: Cloud, camera: Floats, sensor: Sensor, rng: np.random.Generator) -> Cloud:
    """The part of a thinned cloud that a `camera` (3, 3) sees, looking along its third row."""
    shown = in_sight(cloud, camera, sensor)
    seen = cloud[shown] if np.count_nonzero(shown) >= FEWEST_SEEN else cloud
    centre, radius, points = cloud.patches.centroid, cloud.radius, seen.points
    if sensor.noise:
        errors = rng.normal(0, sensor.noise * radius, (len(seen), 1))
        points = np.asarray(points + errors * camera[2], np.float32)
    place = cloud.origin + cloud.scale * (centre - sensor.distance * radius * camera[2])
    return replace(seen, points=points, cues=replace(cloud.cues, viewpoint=as_vector(place)))


def in_sight(cloud: Cloud, camera: Floats, sensor: Sensor) -> Mask:
    """Which points of a thinned cloud the `camera` sees."""
    patches = cloud.patches
    spacing = patches.spacing / (len(cloud) / len(patches.counts)) ** 0.5
    return visible(cloud.centred, spacing, camera, sensor, cloud.radius)


def visible(
    centred: Points, spacing: float, camera: Floats, sensor: Sensor, radius: float | None = None
) -> Mask:
    """Each point draws a cone into a depth image, and is seen if no other cone is in front."""
    radius, shadow = radius or radius_of(centred), sensor.shadow * spacing
    distance = sensor.distance * radius
    pixel = max(shadow / _SHADOW_PIXELS, 2 * radius / _MOST_PIXELS)
    half = int(radius * distance / np.sqrt(distance**2 - radius**2) / pixel) + _SHADOW_PIXELS + 2
    x, y, depths = camera.astype(np.float32) @ centred.T
    zoom = distance / pixel / (distance + depths)
    pixels = (half + x * zoom).astype(np.int64) * (2 * half) + (half + y * zoom).astype(np.int64)
    image = np.full(4 * half * half, np.inf, np.float32)
    cone = (sensor.steepest * pixel * _FROM_MIDDLE).astype(np.float32)
    fronts = np.empty_like(depths)
    _find_fronts(pixels, depths, _DISC[0] * (2 * half) + _DISC[1], cone, image, fronts)
    return np.asarray(depths <= fronts + pixel)


@kernel
def _find_fronts(
    pixels: Integers, depths: Floats, offsets: Integers, cone: Floats, image: Floats, fronts: Floats
) -> None:
    """The depth of the foremost cone at each point's pixel. Only their tips need be drawn."""
    for row in range(len(pixels)):
        image[pixels[row]] = min(image[pixels[row]], depths[row])
    for row in range(len(pixels)):
        front = np.float32(np.inf)
        for step in range(len(offsets)):
            front = min(front, image[np.uint64(pixels[row] + offsets[step])] + cone[step])
        fronts[row] = front
