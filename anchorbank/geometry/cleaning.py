"""Takes a cloud as it was read, and leaves only the object."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from anchorbank.geometry.arrays import Floats, Mask, Points, as_points
from anchorbank.geometry.floor import find_floor
from anchorbank.geometry.patches import Patches, cover
from anchorbank.geometry.strays import stray_points
from anchorbank.geometry.thinning import FEWEST_POINTS, condense, distinct_count

STRAY_PASSES = 4
"""Strays use up patches, so a cloud with many is seen more sharply at each pass."""


@dataclass(frozen=True)
class Cleaned:
    """`points * scale + origin` are points of the input."""

    points: Points
    patches: Patches
    origin: Floats
    scale: float
    alternative: "Cleaned | None" = None
    """The other reading of a plane that may be the floor or part of the object."""
    strays: float = 0.0
    """The share of distinct points dropped as strays."""
    floor: float = 0.0
    """The share of distinct points dropped as floor."""


def clean(array: ArrayLike) -> Cleaned:
    """Drop repeats, stray points and a leftover patch of floor."""
    whole = without_strays(array)
    floor = find_floor(whole.points, whole.patches)
    if floor is None:
        return whole
    return replace(_drop_strays(_without(whole, floor)), floor=float(floor.mean()))


def without_strays(array: ArrayLike) -> Cleaned:
    cloud = condense(array)
    patches = cover(cloud.points)
    return _drop_strays(
        Cleaned(cloud.points, patches, cloud.origin, cloud.scale, strays=cloud.strays)
    )


def count_dropped(array: ArrayLike) -> dict[str, int]:
    """How many points cleaning drops, and why; estimated from a sample in a large cloud."""
    points = as_points(array)
    cleaned, kept = clean(points), distinct_count(points)
    return {
        "repeated": len(points) - kept,
        "stray": round(cleaned.strays * kept),
        "floor": round(cleaned.floor * kept),
    }


def _drop_strays(cloud: Cleaned) -> Cleaned:
    for _ in range(STRAY_PASSES):
        strays = stray_points(cloud.patches)
        if strays is None or np.count_nonzero(~strays) < FEWEST_POINTS:
            break
        share = cloud.strays + (1 - cloud.strays) * float(strays.mean())
        cloud = replace(_without(cloud, strays), strays=share)
    return cloud


def _without(cloud: Cleaned, dropped: Mask) -> Cleaned:
    """Condensed afresh, so that the outcome is that of a cloud that never had those points."""
    rest = condense(cloud.points[~dropped])
    origin = cloud.origin + cloud.scale * rest.origin
    scale = cloud.scale * rest.scale
    return replace(
        cloud, points=rest.points, patches=cover(rest.points), origin=origin, scale=scale
    )
