"""Takes a thinned cloud, and leaves only the object."""

import numpy as np

from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.floor import find_floor, supporting_planes
from anchorbank.geometry.strays import stray_points
from anchorbank.geometry.thinning import FEWEST_POINTS, thin

STRAY_PASSES = 4
"""Strays use up patches, so a cloud with many is seen more sharply at each pass."""


def clean(cloud: Cloud) -> Cloud:
    """Drops stray points and a leftover patch of floor.

    What remains is thinned afresh, so the outcome is that of a cloud that never had those points.
    """
    return without_floor(without_strays(cloud))


def without_strays(cloud: Cloud) -> Cloud:
    for _ in range(STRAY_PASSES):
        strays = stray_points(cloud.patches)
        if strays is None or np.count_nonzero(~strays) < FEWEST_POINTS:
            break
        cloud = thin(cloud[~strays])
    return cloud


def without_floor(cloud: Cloud) -> Cloud:
    floor = None if cloud.modelled else find_floor(cloud, supporting_planes(cloud))
    return cloud if floor is None else without_strays(thin(cloud[~floor]))
