"""Simulates what a depth sensor sees of a cloud, from one side or while passing it."""

from dataclasses import dataclass, replace

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask, Points, radius_of
from anchorbank.geometry.cleaning import without_outliers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import as_vector
from anchorbank.geometry.transforms import (
    Vector,
    cross,
    looking_along,
    random_rotation,
    towards,
    unit,
)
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
    """What `EVALUATION_SENSOR` sees of a downsampled cloud from a random direction."""
    return scan(without_outliers(cloud), random_rotation(rng), EVALUATION_SENSOR, rng)


def scan(cloud: Cloud, camera: Floats, sensor: Sensor, rng: np.random.Generator) -> Cloud:
    """The part of a downsampled cloud that a `camera` (3, 3) sees, looking along its third row."""
    shown = in_sight(cloud, camera, sensor)
    seen = cloud[shown] if np.count_nonzero(shown) >= FEWEST_SEEN else cloud
    centre, radius, points = cloud.patches.centroid, cloud.radius, seen.points
    if sensor.noise:
        errors = rng.normal(0, sensor.noise * radius, (len(seen), 1))
        points = np.asarray(points + errors * camera[2], np.float32)
    place = cloud.origin + cloud.scale * (centre - sensor.distance * radius * camera[2])
    return replace(seen, points=points, cues=replace(cloud.cues, viewpoint=as_vector(place)))


def in_sight(cloud: Cloud, camera: Floats, sensor: Sensor) -> Mask:
    """Which points of a downsampled cloud the `camera` sees."""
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


Range = tuple[float, float]

_EYE_HEIGHT = (1.0, 1.8)
"""Metres above the object's foot."""
_LOST_IN_FLOOR = (0.02, 0.06)
"""As a share of the object's height."""
_FEWEST_CLEAR = 64
"""Nothing is cut off if it would leave fewer points, since a scrap resembles anything."""


@dataclass(frozen=True)
class Walk:
    """A way to pass an object. Each scan draws its own values from the ranges."""

    stops: tuple[float, ...]
    """Where pictures are taken, in radians round from the middle of the walk."""
    veer: float
    """How far the middle may lie from the object's front, in radians."""
    gap: float
    """Metres from the object."""
    ceiling: Range
    """Metres above its foot, beyond which nothing is scanned."""
    built_in: Range = (0.0, 0.0)
    """The share of its depth, from the back, that walls and neighbours hide."""


def walk_past(
    cloud: Cloud, up: Vector, walk: Walk, sensor: Sensor, rng: np.random.Generator
) -> Cloud:
    """The fused pictures of a downsampled cloud. Their viewpoint is the middle of the walk."""
    axes = _standing_axes(up)
    _, back, height = axes.astype(np.float32) @ cloud.points.T
    foot, rear = height.min(), back.max()
    tallness, depth, metre = height.max() - foot, rear - back.min(), _metre(cloud)
    rise = rng.uniform(*_EYE_HEIGHT) * metre - tallness / 2
    reach = walk.gap * metre + depth / 2
    bearings = rng.uniform(-walk.veer, walk.veer) + np.array([0, *walk.stops]) - np.pi / 2
    middle, *stops = towards(bearings, np.arctan2(rise, reach))

    seen = np.any([in_sight(cloud, looking_along(-stop) @ axes, sensor) for stop in stops], axis=0)
    clear = (
        (height > foot + rng.uniform(*_LOST_IN_FLOOR) * tallness)
        & (height < foot + rng.uniform(*walk.ceiling) * metre)
        & (back <= rear - rng.uniform(*walk.built_in) * depth)
    )
    if np.count_nonzero(seen & clear) >= _FEWEST_CLEAR:
        seen &= clear
    place = cloud.patches.centroid + np.hypot(rise, reach) * middle @ axes
    cues = replace(cloud.cues, viewpoint=as_vector(cloud.origin + cloud.scale * place))
    return replace(cloud[seen], cues=cues)


def _metre(cloud: Cloud) -> float:
    """In the units of its points. A thing of unknown size is taken to be a metre long."""
    length = 1 / cloud.cues.units if cloud.cues.units else cloud.box.sides.max()
    return float(length / cloud.scale)


def _standing_axes(up: Vector) -> Floats:
    """(3, 3) rows: right, back and `up`. Recipes face -Y, and models with Y up face +Z."""
    back = unit(cross(up, (1, 0, 0) if abs(up[0]) < 0.9 else (0, 1, 0)))
    return np.array([cross(back, up), back, up])
