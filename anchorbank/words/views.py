"""Chooses the pictures that show an object best."""

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.cloud import Cloud
from anchorbank.rendering import Surface, camera, stance
from anchorbank.rendering.cameras import AZIMUTH
from anchorbank.rendering.raster import rasterise
from anchorbank.words.uprights import STANCES, upright_odds

MOST_PICTURES = 2
ENOUGH = 0.5
"""A second way up is tried if the first is less likely than this. A third gains little."""
POSE_ODDS = 3.0
"""The log-odds that a bank's pose adds to its way up, if the bank is certain of the match."""
AXIS_ODDS = 2.5
"""For a way up that is the file's own Y or Z, as it is in most that are not askew."""
STEEP = 50.0
"""The elevation for a flat thing, which shows too little of itself from the usual one."""
_GLIMPSE = 64


def likely_stances(
    cloud: Cloud, frame: Floats, up: Floats | None, hint: Floats | None
) -> list[tuple[Floats, float]]:
    """Rotations that may stand a thinned cloud up, with weights that add up to 1.

    They keep to its `frame`. `up` is certain.
    The length of a `hint`, up to 1, says how far to trust it.
    """
    sides = STANCES @ frame
    if up is not None:
        nearest = sides[np.argmax(sides[:, 2] @ up)]
        return [(stance(nearest @ up) @ nearest, 1.0)]
    odds = upright_odds(cloud, frame) + (
        0 if hint is None else POSE_ODDS * (sides[:, 2] @ hint).clip(0)
    )
    odds += AXIS_ODDS * (sides[:, 2, 1:].max(axis=1) > 0.998)
    chances = np.exp(odds - np.logaddexp.reduce(odds))
    order = np.argsort(-chances)[:MOST_PICTURES]
    order = order[chances[order].cumsum() - chances[order] < ENOUGH]
    weights = np.sqrt(chances[order])
    return list(zip(sides[order], (weights / weights.sum()).tolist(), strict=True))


def best_camera(surface: Surface, stood: Floats, sight: Floats | None) -> Floats:
    """From the side that a sensor saw, looking along `sight`, or else the one with most to see."""
    azimuths = AZIMUTH + np.arange(0, 360, 90 if sight is None else 30)
    cameras = [camera(stood, azimuth) for azimuth in azimuths]
    if sight is None:
        best = np.argmax(
            [area**0.5 * lines for area, lines in (_glimpse(surface, c) for c in cameras)]
        )
    else:
        best = np.argmax([each[2] @ sight for each in cameras])
    level, steep = cameras[best], camera(stood, azimuths[best], STEEP)
    return steep if _glimpse(surface, level)[0] < 0.6 * _glimpse(surface, steep)[0] else level


def _glimpse(surface: Surface, view: Floats) -> tuple[float, float]:
    """The area that shows, and the length of its outlines and edges, in the shape's own units."""
    depths, normals = rasterise(surface, view, _GLIMPSE)
    span = max(np.ptp(surface.points @ axis) for axis in view[:2].astype(np.float32))
    covered = np.isfinite(depths)
    depths = np.where(covered, depths, 2 * _GLIMPSE)
    normals /= np.linalg.norm(normals, axis=2, keepdims=True).clip(1e-9)
    lines = 0.0
    for axis in (0, 1):
        bends = np.linalg.norm(np.diff(normals, axis=axis), axis=2)
        lines += np.minimum(bends + (np.abs(np.diff(depths, axis=axis)) > 4), 1).sum()
    return float(covered.sum() * span**2), float(lines * span)
