"""Simulates what is seen of a standing object by someone who walks or drives past it."""

from dataclasses import dataclass, replace

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import as_vector
from anchorbank.geometry.depth_sensor import Sensor, in_sight
from anchorbank.geometry.rotations import looking_along, towards
from anchorbank.geometry.vectors import Vector, cross, unit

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
    """The fused pictures of a thinned cloud. Their viewpoint is the middle of the walk."""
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
