"""Guesses which way up an object usually stands, from how its surface is spread."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cloud import Cloud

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
