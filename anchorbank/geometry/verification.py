"""Judges a pose by comparing the part, as it would look, with the range image.

A right pose explains the pixels that it covers, unless something in front hides them; it never lies
in free space; and the measured surface ends where the part does. A small network weighs that
evidence. `training/locating` fits it.
"""

from functools import cache
from importlib.resources import as_file, files
from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.parts import WIDE, Part, Rendering, render
from anchorbank.geometry.range_image import RangeImage
from anchorbank.geometry.transforms import moved
from anchorbank.runtime.compiled import kernel

SIDE = 56
"""The most pixels across a rendering that is judged."""
MODEL_ERROR = 0.16
"""How far a part may lie from its model, in grains, whatever the sensor's noise."""
INLIER = 2.5
"""In tolerances, as are all residuals."""

_RESIDUALS = np.array([-12, -5, -INLIER, -1.2, -0.5, 0.5, 1.2, INLIER, 5, 12])
_BENDS = np.array([-8, -3, -1.2, 1.2, 3, 8])
_SUPPORT = np.array([0, 0, 0, 0, 0, 0.5, 0.9, 1, 0.9, 0.5, -0.3, -0.7, -1])
_ZONES, _KINDS = 3, len(_RESIDUALS) + 3
_BORDERS, _EDGES = 5, len(_BENDS) + 3
_MEASURES = 15
FEATURES = _ZONES * _KINDS + _BORDERS * _EDGES + _MEASURES


class Evidence(NamedTuple):
    features: Floats
    """(FEATURES,)"""
    inliers: Integers
    """The pixels that the part explains."""
    visible: float
    """The share of its near side that is measured, and that nothing hides."""
    support: float
    """How many pixels it explains, less those that contradict it. It compares poses of one part."""


class Candidate(NamedTuple):
    part: Part
    pose: Floats
    """(4, 4) from the normalised part to the sensor's coordinates."""
    evidence: Evidence
    odds: Floats
    """(2,) the log-odds that the pose is right, and that it is exact."""


def verify(image: RangeImage, part: Part, poses: Floats) -> list[Candidate]:
    """The evidence and the odds for each of (P, 4, 4) `poses`."""
    found = [examine(image, part, pose) for pose in poses]
    odds = judge(np.array([each.features for each in found]))
    return [Candidate(part, *each) for each in zip(poses, found, odds, strict=True)]


def explained(image: RangeImage, part: Part, pose: Floats) -> Integers:
    """All the pixels that lie on the part in a (4, 4) `pose`."""
    rendering = render(image, part, pose)
    on = abs(_residuals(image, rendering)) < INLIER * _tolerance(image, part, pose)
    return np.asarray(rendering.pixels[on])


def _tolerance(image: RangeImage, part: Part, pose: Floats) -> float:
    """In metres, how far the part's measured points typically lie from it."""
    square = float(pose[:3, 3] @ pose[:3, 3])
    blur = 0.5 * image.grid.pitch * square**0.5
    return float(
        np.linalg.norm([MODEL_ERROR * part.grain * part.diameter, image.noise * square, blur])
    )


def _residuals(image: RangeImage, rendering: Rendering) -> Floats:
    """(S, S) how far behind the part's surface the measured one lies; -inf beside the part."""
    along_sight = image.ranges[rendering.pixels] - rendering.ranges
    return np.asarray(along_sight * rendering.facing.clip(0.4, 1))


def examine(image: RangeImage, part: Part, pose: Floats) -> Evidence:
    """The evidence for and against the part being in a (4, 4) `pose`."""
    rendering, unit = render(image, part, pose, SIDE), _tolerance(image, part, pose)
    pixels, gaps = rendering.pixels, _residuals(image, rendering) / np.float32(unit)
    measured = image.ranges[pixels] / np.float32(unit)
    wide, inlying = image.plane_widths[pixels] > WIDE * part.diameter, abs(gaps) < INLIER
    covered, edges = np.zeros((_ZONES, _KINDS)), np.zeros((_BORDERS, _EDGES))
    roughness = _count(gaps, measured, rendering.facing, wide, inlying, covered, edges)

    area, normals = covered.sum() + 1, part.surfels.normals[rendering.surfels[inlying]]
    # The less the inliers' normals vary, the more things they could belong to.
    variety = np.linalg.eigvalsh(normals.T @ normals / (len(normals) + 1))[:2].clip(0)
    distance = float(np.linalg.norm(pose[:3, 3]))
    sizes = np.array([unit, image.grid.pitch * distance, image.noise * distance**2 + 1e-4])
    counts = area, len(normals) + 1, edges[0].sum() + 1
    measures = (
        *variety**0.5,
        *np.log(sizes / part.diameter) / 2,
        *np.log(counts) / 2,
        roughness,
        20 * part.grain,
    )
    shares = covered / area, edges / (edges[:3].sum() + 1), len(normals) / area
    features = np.hstack(
        [
            *(np.sqrt(each).ravel() for each in shares),
            measures,
            _clearances(image, part, pose, pixels),
        ]
    )
    support = float(covered.sum(axis=0) @ _SUPPORT) * rendering.stride**2
    shown = (measured > 0) & (gaps > -INLIER)
    visible = int(shown.sum()) / max(int(np.isfinite(gaps).sum()), 1)
    return Evidence(features.astype(np.float32), pixels[inlying], visible, support)


def _clearances(image: RangeImage, part: Part, pose: Floats, pixels: Integers) -> Floats:
    """(4,) how far the part sinks into a wide plane, or else floats above the nearest.

    The first two are of any such plane, and the others of those that show among the `pixels`.
    """
    planes = image.planes[image.planes[:, 4] > WIDE * part.diameter]
    heights = moved(part.surfels.centres[:128], pose) @ planes[:, :3].T + planes[:, 3]
    lowest = np.where(heights.max(axis=0) > 0, heights.min(axis=0) / part.diameter, 1)
    beside = (planes[:, 4, None] == image.plane_widths[pixels[::4, ::4].ravel()]).any(axis=1)
    least = np.array([lowest.min(initial=1), lowest[beside].min(initial=1)])
    return np.asarray(np.outer(least, (-3, 3)).clip(0, 1).ravel() ** 0.5)


Layers = list[tuple[Floats, Floats]]
"""The weights and biases of a perceptron."""


def judge(features: Floats, layers: Layers | None = None) -> Floats:
    """(P, 2) the `odds` of poses with (P, FEATURES) `features`, by default as shipped."""
    *hidden, (weights, biases) = layers or _shipped_layers()
    for its_weights, its_biases in hidden:
        features = np.maximum(features @ its_weights + its_biases, 0)
    return np.asarray(features @ weights + biases)


@cache
def _shipped_layers() -> Layers:
    with as_file(files("anchorbank.data") / "verifier.npz") as path, np.load(path) as saved:
        arrays = list(saved.values())
    return list(zip(arrays[::2], arrays[1::2], strict=True))


@kernel
def _count(
    gaps: Floats,
    measured: Floats,
    facing: Floats,
    wide: Mask,
    inlying: Mask,
    covered: Floats,
    edges: Floats,
) -> float:
    """Fills in two histograms, and gives the mean change of residual between inliers.

    `covered` counts the part's pixels by zone (inner, rim or grazing) and by residual. `edges`
    counts what lies just past the inliers: whether the part is absent there, hidden or in free
    space, and how the measured surface bends. Its last two rows look twice as far.
    """
    change, pairs = 0.0, 1
    for row in range(6, len(gaps) - 6):
        for column in range(6, len(gaps) - 6):
            gap, here = gaps[row, column], measured[row, column]
            if gap == -np.inf:
                continue
            zone = 0
            for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                zone |= gaps[row + 2 * down, column + 2 * across] == -np.inf
                if not inlying[row, column]:
                    continue
                if inlying[row + down, column + across]:
                    change, pairs = change + abs(gaps[row + down, column + across] - gap), pairs + 1
                    continue
                inner = measured[row - 2 * down, column - 2 * across]
                slope = (here - inner) / 2 if inlying[row - 2 * down, column - 2 * across] else 0.0
                for steps in (2, 5):
                    there = row + steps * down, column + steps * across
                    if inlying[there]:
                        continue
                    border = 0 if gaps[there] == -np.inf else 1 if gaps[there] < 0 else 2
                    bend, edge = (measured[there] - here - steps * slope) / steps**0.5, 2
                    for limit in _BENDS:
                        edge += bend > limit
                    edge = 0 if measured[there] == 0 else 1 if wide[there] else edge
                    edges[border if steps == 2 else 3 + (border > 0), edge] += 1
            kind = 2
            for limit in _RESIDUALS:
                kind += gap > limit
            kind = 0 if here == 0 else 1 if wide[row, column] and inlying[row, column] else kind
            covered[2 if facing[row, column] < 0.4 else zone, kind] += 1
    return change / pairs
