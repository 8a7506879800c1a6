"""Embeds a shape for comparison with texts: stands it upright, draws it, and runs SigLIP."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.rasterising import MOST_SURFELS, Surface, rasterise, surface_of
from anchorbank.geometry.rendering import AZIMUTH, axes_of, camera, draw, upright_rotation

FOLDER = Path(str(files("anchorbank.data"))) / "words"
STANCES = np.array(
    [
        np.roll(np.eye(3), 2 - axis, axis=0) * [[1], [way], [way]]
        for axis in range(3)
        for way in (1, -1)
    ]
)
"""(6, 3, 3) rotations that bring each side of a frame to the top."""
_LEVELS, _RINGS = 8, 4


def upright_odds(cloud: Cloud, frame: Floats) -> Floats:
    """(6,) log-odds that each of `STANCES @ frame` stands a thinned cloud as is usual."""
    hidden, output = _network()
    return np.asarray(np.tanh(features(cloud, frame) @ hidden) @ output)


def features(cloud: Cloud, frame: Floats) -> Floats:
    """(6, F), the same whichever way the object faces."""
    local = cloud.points @ frame.T
    low, high = local.min(axis=0), local.max(axis=0)
    sides = np.maximum(high - low, 0.01 * (high - low).max())
    boxed = ((2 * local - low - high) / sides).clip(-0.999, 0.999)
    return np.array([_describe(boxed @ each.T, np.abs(each @ sides)) for each in STANCES])


def _describe(boxed: Floats, sides: Floats) -> Floats:
    """Of points that fill the cube from -1 to 1, Z up."""
    if sides[0] < sides[1]:
        boxed, sides = boxed[:, [1, 0, 2]], sides[[1, 0, 2]]
    cells = ((boxed + 1) * _LEVELS / 2).astype(int)
    grid = _shares(np.ravel_multi_index(tuple(cells.T), (_LEVELS,) * 3), _LEVELS**3)
    grid = grid.reshape((_LEVELS,) * 3)
    twins = [
        *(np.flip(grid, axis) for axis in range(3)),
        grid.swapaxes(0, 1),
        np.flip(grid, (0, 1)),
    ]
    symmetry = [np.sum(grid * twin) ** 4 for twin in twins]
    rings = (np.abs(boxed[:, :2]).max(axis=1) * _RINGS).astype(int)
    profile = _shares(cells[:, 2] * _RINGS + rings, _LEVELS * _RINGS)
    spans = [(grid.sum(axis=axis) > 0).mean(axis=0) for axis in (0, 1)]
    ends = [boxed[way * boxed[:, 2] >= (way * boxed[:, 2]).max() - 0.04, :2] for way in (-1, 1)]
    contacts = [(*np.ptp(end, axis=0) / 2, (len(end) / len(boxed)) ** 0.5) for end in ends]
    proportions = np.log(sides[1:] / sides[0]) / 2
    return np.concatenate([[1], proportions, symmetry, 4 * profile, *spans, *contacts])


def _shares(cells: Integers, count: int) -> Floats:
    """The root of each cell's share of the points."""
    return np.sqrt(np.bincount(cells, minlength=count) / len(cells))


@cache
def _network() -> tuple[Floats, Floats]:
    with np.load(FOLDER / "uprights.npz") as weights:
        return weights["hidden"], weights["output"]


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


def upright_hypotheses(
    cloud: Cloud, frame: Floats, up: Floats | None, hint: Floats | None
) -> list[tuple[Floats, float]]:
    """Rotations that may stand a thinned cloud up, with weights that add up to 1.

    They keep to its `frame`. `up` is certain.
    The length of a `hint`, up to 1, says how far to trust it.
    """
    sides = STANCES @ frame
    if up is not None:
        nearest = sides[np.argmax(sides[:, 2] @ up)]
        return [(upright_rotation(nearest @ up) @ nearest, 1.0)]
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


if TYPE_CHECKING:
    from anchorbank.encoders.siglip import Siglip

GREY = (0.85, 0.85, 0.85)


def shape_vector(model: "Siglip", cloud: Cloud, whole: Cloud, hint: Floats | None = None) -> Floats:
    """(D,) the mean over pictures of `whole`, which is the thinned `cloud` in full.

    Unless its up is known it is stood up in several ways, guided by any `hint` of that.
    """
    surface, up, viewpoint = surface_of(whole), whole.cues.up, whole.cues.viewpoint
    sight = None if viewpoint is None else cloud.box.centre - viewpoint
    frame = axes_of(cloud, whole.mesh)
    vector = np.zeros(model.dimensions, np.float32)
    for stood, weight in upright_hypotheses(
        cloud, frame, None if up is None else np.array(up), hint
    ):
        picture = draw(surface, best_camera(surface, stood, sight), model.size, GREY)
        vector += weight * model.picture_vector(picture)
    return vector


def sparsity(whole: Cloud) -> float:
    """0 for a mesh or a cloud that is drawn as finely, and 1 more for each e times fewer points."""
    return 0.0 if whole.mesh else max(float(np.log(MOST_SURFELS / len(whole))), 0.0)
