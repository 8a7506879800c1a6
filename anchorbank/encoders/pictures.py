"""Embeds a shape for comparison with texts: turns it upright, renders it, and runs SigLIP."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from anchorbank.geometry.appearance import Appearance
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.rasterising import MOST_SURFELS, Surface, rasterise, surface_of
from anchorbank.geometry.rendering import AZIMUTH, Picture, axes_of, camera, draw, upright_rotation
from anchorbank.geometry.transforms import Vector, looking_along

if TYPE_CHECKING:
    from anchorbank.encoders.siglip import Siglip

FOLDER = Path(str(files("anchorbank.data"))) / "words"
UPRIGHTS = np.array(
    [
        np.roll(np.eye(3), 2 - axis, axis=0) * [[1], [way], [way]]
        for axis in range(3)
        for way in (1, -1)
    ]
)
"""(6, 3, 3) the upright rotations to choose from: each brings one side of a frame to the top."""
GREY = (0.85, 0.85, 0.85)
MOST_PICTURES = 2
ENOUGH_PROBABILITY = 0.5
"""A second upright rotation is rendered if the first is less likely. A third gains little."""
POSE_LOGIT = 3.0
"""Added to the upright rotation that an anchor's pose suggests, if that match is certain."""
AXIS_LOGIT = 2.5
"""Added to an upright rotation whose up is the file's own Y or Z, as it is in most files."""
STEEP_ELEVATION = 50.0
"""Degrees. The camera's elevation for a flat thing, which shows too little from the usual one."""
SENSED_SHADING, SENSED_MARGIN = 0.25, 1 / 7
"""A scan's colours are already lit and its normals are noisy, and enlarging it shows its grain."""
CROP_MARGIN = 0.06
"""As a share of its longer side, since depth is missing along an object's outline."""
_PREVIEW_SIZE = 64
_LEVELS, _RINGS = 8, 4


class ImageEmbedding(NamedTuple):
    """A shape's `shape_vector`, the `sparsity` of what was drawn, and whether it `is_coloured`."""

    vector: Floats
    sparsity: float
    coloured: bool = False


def shape_vector(model: "Siglip", cloud: Cloud, whole: Cloud, hint: Floats | None = None) -> Floats:
    """(D,) the weighted mean image embedding of `whole`, of which `cloud` is a downsampled copy.

    Unless its up is known, it is rendered in the likeliest upright rotations, given any `hint`.
    A photograph of it, if there is one, is shown instead.
    """
    if whole.appearance and whole.appearance.photographed:
        return model.picture_vector(cropped(whole.appearance, model.size))
    surface, up, viewpoint = surface_of(whole), whole.cues.up, whole.cues.viewpoint
    sight = None if viewpoint is None else cloud.box.centre - viewpoint
    if surface.appearance and sight is not None and sight.any():
        return model.picture_vector(as_sensed(surface, sight, up, model.size))
    frame = axes_of(cloud, whole.mesh)
    vector = np.zeros(model.dimensions, np.float32)
    hypotheses = upright_hypotheses(cloud, frame, None if up is None else np.array(up), hint)
    for upright, weight in hypotheses:
        picture = draw(surface, best_camera(surface, upright, sight), model.size, GREY)
        vector += weight * model.picture_vector(picture)
    return vector


def as_sensed(surface: Surface, sight: Floats, up: Vector | None, size: int) -> Picture:
    """A coloured scan along its sensor's line of `sight`, from where it shows no gaps.

    Without an `up`, the file is taken to be in a camera's frame if that looks along Z.
    """
    ahead = sight / np.linalg.norm(sight)
    usual = (0, -1, 0) if ahead[2] > 0.7 else (0, 1, 0) if ahead[2] < -0.95 else (0, 0, 1)
    upright = upright_rotation(up or usual)
    view = looking_along(upright @ ahead + (0, 1e-6, 0)) @ upright
    margin = round(SENSED_MARGIN * size)
    picture = draw(surface, view, size - 2 * margin, shading=SENSED_SHADING)
    return np.pad(picture, ((margin, margin), (margin, margin), (0, 0)))


def cropped(appearance: Appearance, size: int) -> Picture:
    """(size, size, 4) the box of a photograph that shows the points, on a transparent square."""
    from PIL import Image, ImageOps

    photograph = Image.fromarray(appearance.textures[0])
    pixels = np.abs(appearance.paint["uv"] - (0, 1)) * photograph.size
    low, high = pixels.min(axis=0), pixels.max(axis=0)
    margin = 1 + CROP_MARGIN * (high - low).max()
    corners = np.clip([low - margin, high + margin], 0, photograph.size)
    box = photograph.crop(tuple(corners.round().ravel().tolist())).convert("RGBA")
    return np.asarray(ImageOps.pad(box, (size, size), Image.Resampling.BICUBIC))


def sparsity(whole: Cloud) -> float:
    """How coarse its picture is: log(MOST_SURFELS / points), or 0 if the picture has no gaps."""
    if whole.mesh or (whole.appearance and whole.appearance.photographed):
        return 0.0
    return max(float(np.log(MOST_SURFELS / len(whole))), 0.0)


def is_coloured(whole: Cloud) -> bool:
    """Whether its picture is in its own colours, rather than grey."""
    return whole.shown_appearance is not None


def upright_hypotheses(
    cloud: Cloud, frame: Floats, up: Floats | None, hint: Floats | None
) -> list[tuple[Floats, float]]:
    """(3, 3) upright rotations for a downsampled cloud, with weights that add up to 1.

    Each lines up with the cloud's `frame`. A known `up` gives just one. A `hint` is a guess at up,
    whose length, at most 1, says how far to trust it.
    """
    sides = UPRIGHTS @ frame
    if up is not None:
        nearest = sides[np.argmax(sides[:, 2] @ up)]
        return [(upright_rotation(nearest @ up) @ nearest, 1.0)]
    hinted = 0 if hint is None else POSE_LOGIT * (sides[:, 2] @ hint).clip(0)
    logits = upright_logits(cloud, frame) + hinted
    logits += AXIS_LOGIT * (sides[:, 2, 1:].max(axis=1) > 0.998)
    probabilities = np.exp(logits - np.logaddexp.reduce(logits))
    order = np.argsort(-probabilities)[:MOST_PICTURES]
    order = order[probabilities[order].cumsum() - probabilities[order] < ENOUGH_PROBABILITY]
    weights = np.sqrt(probabilities[order])
    return list(zip(sides[order], (weights / weights.sum()).tolist(), strict=True))


def upright_logits(cloud: Cloud, frame: Floats) -> Floats:
    """(6,) logits that each of `UPRIGHTS @ frame` stands a downsampled cloud as is usual."""
    hidden, output = _network()
    return np.asarray(np.tanh(features(cloud, frame) @ hidden) @ output)


def features(cloud: Cloud, frame: Floats) -> Floats:
    """(6, F) the upright network's input for each of `UPRIGHTS`, whichever way the object faces."""
    local = cloud.points @ frame.T
    low, high = local.min(axis=0), local.max(axis=0)
    sides = np.maximum(high - low, 0.01 * (high - low).max())
    boxed = ((2 * local - low - high) / sides).clip(-0.999, 0.999)
    return np.array([_describe(boxed @ each.T, np.abs(each @ sides)) for each in UPRIGHTS])


def _describe(boxed: Floats, sides: Floats) -> Floats:
    """(F,) proportions, symmetry, height profile and contact areas of a shape with Z up.

    `boxed` is its (N, 3) points scaled to [-1, 1]³, and `sides` its box before that.
    """
    if sides[0] < sides[1]:
        boxed, sides = boxed[:, [1, 0, 2]], sides[[1, 0, 2]]
    cells = ((boxed + 1) * _LEVELS / 2).astype(int)
    grid = _root_shares(np.ravel_multi_index(tuple(cells.T), (_LEVELS,) * 3), _LEVELS**3)
    grid = grid.reshape((_LEVELS,) * 3)
    mirrors = [
        *(np.flip(grid, axis) for axis in range(3)),
        grid.swapaxes(0, 1),
        np.flip(grid, (0, 1)),
    ]
    symmetry = [np.sum(grid * mirror) ** 4 for mirror in mirrors]
    rings = (np.abs(boxed[:, :2]).max(axis=1) * _RINGS).astype(int)
    profile = _root_shares(cells[:, 2] * _RINGS + rings, _LEVELS * _RINGS)
    spans = [(grid.sum(axis=axis) > 0).mean(axis=0) for axis in (0, 1)]
    ends = [boxed[way * boxed[:, 2] >= (way * boxed[:, 2]).max() - 0.04, :2] for way in (-1, 1)]
    contacts = [(*np.ptp(end, axis=0) / 2, (len(end) / len(boxed)) ** 0.5) for end in ends]
    proportions = np.log(sides[1:] / sides[0]) / 2
    return np.concatenate([[1], proportions, symmetry, 4 * profile, *spans, *contacts])


def _root_shares(cells: Integers, count: int) -> Floats:
    """(count,) the square root of each cell's share of the points."""
    return np.sqrt(np.bincount(cells, minlength=count) / len(cells))


@cache
def _network() -> tuple[Floats, Floats]:
    with np.load(FOLDER / "uprights.npz") as weights:
        return weights["hidden"], weights["output"]


def best_camera(surface: Surface, upright: Floats, sight: Floats | None) -> Floats:
    """(3, 3) the camera nearest a sensor's line of `sight`, or else the one with most to see."""
    azimuths = AZIMUTH + np.arange(0, 360, 90 if sight is None else 30)
    cameras = [camera(upright, azimuth) for azimuth in azimuths]
    if sight is None:
        previews = (_preview(surface, each) for each in cameras)
        best = np.argmax([area**0.5 * lines for area, lines in previews])
    else:
        best = np.argmax([each[2] @ sight for each in cameras])
    level, steep = cameras[best], camera(upright, azimuths[best], STEEP_ELEVATION)
    return steep if _preview(surface, level)[0] < 0.6 * _preview(surface, steep)[0] else level


def _preview(surface: Surface, view: Floats) -> tuple[float, float]:
    """The area that shows, and the length of its outlines and edges, in the shape's own units."""
    depths, normals, _ = rasterise(surface._replace(appearance=None), view, _PREVIEW_SIZE)
    span = max(np.ptp(surface.points @ axis) for axis in view[:2].astype(np.float32))
    covered = np.isfinite(depths)
    depths = np.where(covered, depths, 2 * _PREVIEW_SIZE)
    normals /= np.linalg.norm(normals, axis=2, keepdims=True).clip(1e-9)
    lines = 0.0
    for axis in (0, 1):
        bends = np.linalg.norm(np.diff(normals, axis=axis), axis=2)
        lines += np.minimum(bends + (np.abs(np.diff(depths, axis=axis)) > 4), 1).sum()
    return float(covered.sum() * span**2), float(lines * span)
