"""Finds the planes that a scene stands on: the ground, a floor, a table top that is seen close up.

RANSAC proposes planes in a sample of the points, and a small network judges each.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.geometry.cues import Cues
from anchorbank.geometry.normals import pca_normals
from anchorbank.geometry.planes import Slab, fit_slab
from anchorbank.geometry.transforms import Vector, shortest_rotations
from anchorbank.runtime.networks import Forward, onnx_forward

FOLDER = Path(str(files("anchorbank.data"))) / "scenes"

SEEDS, VOTERS = 256, 1024
NEIGHBOURS = 12
NEAR_SHARE = 0.4
"""The share of a sensor's points that are near it, and get the finest voxels."""
LEAST_CORRELATION = 0.6
"""Between spacing and range, from which a scene is taken to be scanned from one place."""
MOST_PLANES = 7
SMALLEST_SHARE = 0.025
LEAST_LOGIT = 1.0
"""From which a plane is a support, where the input may also be one object with a flat side."""
LARGEST_OBJECT = 6.0
"""Metres. A longer input is taken for a scene."""
SMALLEST_TRAINED = 0.6
"""Metres. The network has seen no smaller input, so it judges one by its shape alone."""
LEVEL, PARALLEL = 0.85, 0.98
"""The least cosines between a support's normal and the user's up, and between two supports'."""

_RINGS = (-0.25, -0.12, -0.05, -0.015, 0.015, 0.08)
"""How far outside a plane's outline a point lies, and how far above it, in the plane's widths."""
_LAYERS = (-0.15, -0.03, 0, 0.02, 0.05, 0.1, 0.2, 0.35, 0.6)
_SHARES_OF_HEIGHT = (0, 0.15, 0.3, 0.5, 0.7, 0.92)
SUPPORT_FEATURES = (len(_RINGS) + 1) * (len(_LAYERS) + len(_SHARES_OF_HEIGHT) + 4) + 25
_COMPASS = np.array([wave(np.arange(24) * np.pi / 12) for wave in (np.cos, np.sin)], "f4").T


@cache
def network(name: str) -> Forward:
    return onnx_forward(FOLDER / f"{name}.onnx")


class Falloff(NamedTuple):
    """A sensor's spacing and noise grow with range. So do voxels and tolerances, beyond `near`."""

    centre: Floats
    near: float

    def scales(self, points: Points) -> Floats:
        """(N,) factors of 1 or more."""
        x, y, z = (points[:, axis] - points.dtype.type(self.centre[axis]) for axis in range(3))
        return np.asarray(np.maximum(np.sqrt(x * x + y * y + z * z) / self.near, 1), np.float32)


UNIFORM = Falloff(np.zeros(3), np.inf)


@dataclass(frozen=True)
class Survey:
    """A few thousand of a scene's points, drawn at random, and what they say of its density."""

    rows: Integers
    points: Points
    seeds: Points
    normals: Floats
    """(S, 3) the centres and normals of the neighbourhoods of the first few."""
    noise: float
    """How far the flattest of those lie from their planes, at a scale of 1."""
    falloff: Falloff
    scales: Floats
    """(N,) the falloff at each point."""
    area: float
    """Of all the scene's surfaces, each shrunk by its scale."""

    @staticmethod
    def of(points: Points, viewpoint: Vector | None = None) -> "Survey":
        count = min(len(points), max(3072, len(points) // 200))
        rows = np.random.default_rng(0).choice(len(points), count, replace=False)
        drawn = points[rows].astype(np.float64)
        # Remote points would set the scale of everything.
        radii = np.linalg.norm(drawn - np.median(drawn[:512], axis=0), axis=1)
        kept = radii <= 5 * np.quantile(radii, 0.97)
        rows, drawn = rows[kept], drawn[kept]
        seeds = drawn[: max(SEEDS, len(drawn) // 30)]
        distances, nearest = KDTree(drawn, balanced_tree=False).query(seeds, NEIGHBOURS)
        falloff = _falloff(seeds, distances[:, -1], viewpoint)
        scales = falloff.scales(drawn)
        radius = np.median(distances[:, -1] / scales[: len(seeds)])
        area = len(drawn) * np.pi * radius**2 / (NEIGHBOURS - 1)
        length = float(np.ptp(drawn, axis=0).max()) or 1.0  # Keeps squares within single precision.
        normals, variances = pca_normals((drawn - drawn[0]) / length, nearest)
        noise = length * float(np.quantile(np.sqrt(variances[:, 0]) / scales[: len(seeds)], 0.08))
        centres = drawn[nearest].mean(axis=1)
        return Survey(rows, drawn, centres, normals, noise, falloff, scales, float(area))

    @property
    def length(self) -> float:
        return float(np.ptp(self.points, axis=0).max())

    @property
    def has_surface(self) -> bool:
        """False if the points heap up in spots too small for single precision."""
        return bool(self.area**0.5 > max(1e-5 * self.length, 1e-15))

    def inliers(self, slab: Slab) -> Mask:
        heights = (self.points - slab.centre) @ slab.axes[0]
        return np.asarray(abs(heights) <= slab.thickness * self.scales)


def _falloff(points: Points, spacings: Floats, viewpoint: Vector | None) -> Falloff:
    """From the viewpoint; or else from the origin or the middle, if the spacing grows with it."""
    for centre in [np.array(viewpoint)] if viewpoint else [np.zeros(3), np.median(points, axis=0)]:
        ranges = np.linalg.norm(points - centre, axis=1)
        with np.errstate(all="ignore"):  # Repeated points have no spacing, and give NaN.
            correlation = np.corrcoef(np.log(ranges + np.median(spacings)), np.log(spacings))[0, 1]
        near = float(np.quantile(ranges, NEAR_SHARE))
        if near > 0 and (viewpoint or correlation > LEAST_CORRELATION):
            return Falloff(centre, near)
    return UNIFORM


def find_supports(cues: Cues, survey: Survey) -> list[Slab]:
    """The highest support and, under a table top, the floor, with their normals pointing up.

    A sensor's frame or a large input always gets one. Other inputs may be loose objects.
    """
    metres = survey.length * (cues.units or 0)
    is_scene = bool(cues.viewpoint) or metres > LARGEST_OBJECT
    cues = replace(cues, units=None) if metres < SMALLEST_TRAINED else cues
    if not (slabs := candidates(cues, survey)):
        return [backdrop(cues, survey)] if is_scene else []
    features = np.array([describe_support(slab, cues, survey) for slab in slabs])
    logits = network("supports")(features)[0][:, 0]
    if not is_scene and logits.max() < LEAST_LOGIT:
        return []
    likely = [slabs[each] for each in np.argsort(-logits)[: max(np.count_nonzero(logits > 0), 1)]]
    return top_and_bottom(likely, survey)


def top_and_bottom(slabs: list[Slab], survey: Survey) -> list[Slab]:
    """Of the slabs that are parallel to the first. Pieces of one uneven ground count once."""
    first, up = slabs[0], slabs[0].axes[0]
    step = 0.12 * survey.falloff.near
    rises = {
        float((slab.centre - first.centre) @ up): slab
        for slab in slabs
        if slab.axes[0] @ up > PARALLEL
    }
    distinct = [rise for rise in rises if rise == 0 or abs(rise) > step]
    return [rises[rise] for rise in sorted({max(distinct), min(distinct)}, reverse=True)]


def backdrop(cues: Cues, survey: Survey) -> Slab:
    """A stand-in for a support that is out of sight: a plane just behind all the points."""
    middle = survey.points.mean(axis=0)
    up = np.array(cues.up or np.subtract(cues.viewpoint or middle, middle))
    if not up.any():
        up = np.linalg.eigh(np.cov(survey.points.T))[1][:, 0]
    up = up / np.linalg.norm(up)
    side = np.copysign(1, up[0])
    axes = side * shortest_rotations(np.array([side, 0, 0]), up).T
    depth = np.quantile((survey.points - middle) @ up, 0.002) - survey.area**0.5 / 50
    return Slab(middle + depth * up, axes, 0.0)


def candidates(cues: Cues, survey: Survey) -> list[Slab]:
    """The large planes with something above them. Without cues, above is where most points are."""
    found = []
    for slab, on in _planes(survey, None if cues.up is None else np.array(cues.up)):
        heights = (survey.points - slab.centre) @ slab.axes[0] / survey.scales
        towards = cues.up or (None if cues.viewpoint is None else cues.viewpoint - slab.centre)
        side = np.sign(np.sign(heights[~on]).sum() if towards is None else slab.axes[0] @ towards)
        # A sensor may well see an empty table. Elsewhere, that is the top of one object.
        if side and (
            cues.viewpoint or np.count_nonzero(side * heights > 1.5 * slab.thickness) >= 4
        ):
            found.append(slab._replace(axes=slab.axes * [[side], [side], [1]]))
    return found


def describe_support(slab: Slab, cues: Cues, survey: Survey) -> Floats:
    """(SUPPORT_FEATURES,) how the points lie over the plane, and how much of it they leave bare."""
    local, scales = slab.local(survey.points[:2048]), survey.scales[:2048]
    heights, places = local[:, 0], local[:, 1:]
    on, above = abs(heights) <= slab.thickness * scales, heights > slab.thickness * scales
    reach = _COMPASS @ places.T.astype(np.float32)
    # Where the plane cuts a far wall, it has a few inliers that are no part of its outline.
    ordered = np.sort(reach[:, on])
    least, outline = ordered[:, (skipped := ordered.shape[1] // 50)], ordered[:, -1 - skipped]
    spans = outline - least + 1e-9 * survey.area**0.5
    width, top = spans.mean(), max(heights.max(), slab.thickness)
    rings = np.digitize((reach - outline[:, None]).max(axis=0) / width, _RINGS)
    layers = np.where(on, 0, 1 + np.digitize(heights / width, _LAYERS))
    shares = np.where(on, 0, 1 + np.digitize(heights / top, _SHARES_OF_HEIGHT))
    columns = len(_RINGS) + 1
    histograms = [
        np.bincount(rows * columns + rings, minlength=(len(edges) + 2) * columns)
        for rows, edges in ((layers, _LAYERS), (shares, _SHARES_OF_HEIGHT))
    ]

    squares = (places / width * 12 + 64).clip(0, 127).astype(int) @ (1, 128)
    lowest = np.full(squares.max() + 1, np.inf)
    np.minimum.at(lowest, squares[above], heights[above])
    covered = [lowest[squares[on]] < top * share for share in (0.15, 0.5, 1)]
    seen = np.count_nonzero(np.bincount(squares[on])) / 100
    beneath = np.isfinite(lowest).sum() / 100 + 0.01
    shape = top / width, spans.min() / spans.max(), slab.thickness / width
    sizes = np.log([*shape, on.mean(), seen, beneath]) / 2
    known = (cues.units is not None, cues.up is not None, cues.viewpoint is not None)
    metres = np.log(np.multiply((width, top), cues.units)).clip(-3, 3) if cues.units else (0, 0)
    # Rolling ground leaves the plane, but stays near it and nearly parallel to it.
    is_parallel, rises = abs(survey.normals @ slab.axes[0]) > 0.93, slab.local(survey.seeds)[:, 0]
    rolling = [2 * np.mean(is_parallel & (abs(rises) < s * width)) for s in (0.01, 0.03, 0.08, 9)]
    view = _describe_view(slab, cues, survey)
    parts = (sizes, np.mean(covered, axis=1), known, metres, rolling, view)
    return np.hstack([*(2 * np.sqrt(each / len(on)) for each in histograms), *parts]).astype("f4")


def _describe_view(slab: Slab, cues: Cues, survey: Survey) -> Floats:
    """(7,) how steeply and from how far the sensor sees the plane, and where in its view."""
    if not cues.viewpoint:
        return np.zeros(7)
    rays, on = survey.points - cues.viewpoint, survey.inliers(slab)
    ranges = np.linalg.norm(rays, axis=1) + 1e-9 * survey.length
    rays /= ranges[:, None]
    ahead, distance = rays.mean(axis=0), np.median(ranges[on])
    height = abs((cues.viewpoint - slab.centre) @ slab.axes[0]) + 0.01 * distance
    metres = np.log(np.multiply((distance, height), cues.units)) if cues.units else (0, 0)
    angles = height / distance, ahead @ slab.axes[0], np.linalg.norm(ahead)
    off_centre = np.linalg.norm(rays[on].mean(axis=0) - ahead)
    farther = np.log(distance / np.median(ranges))
    return np.asarray(np.clip([*angles, off_centre, farther, *metres], -3, 3) * 1.5)


def is_bare_plane(survey: Survey) -> bool:
    return any(on.mean() > 0.995 for _, on in _planes(survey, None))


def _planes(survey: Survey, up: Floats | None) -> Iterator[tuple[Slab, Mask]]:
    """The largest planes in turn, each with its inliers in the survey. Given `up`, level ones."""
    points, scales, centres, normals = survey.points, survey.scales, survey.seeds, survey.normals
    near = points[scales <= np.median(scales)]
    thinnest = np.sqrt(abs(np.linalg.eigvalsh(np.cov(near.T))[0]))
    tolerance = max(5 * survey.noise, 0.06 * thinnest, 1e-4 * survey.area**0.5)
    if up is not None:
        level = abs(normals @ up) > LEVEL
        # A seed's own normal is rough, and the user's may be a few degrees off: try both.
        centres = np.tile(centres[level], (2, 1))
        normals = np.vstack([normals[level], np.broadcast_to(up, normals.shape)[level]])

    voters, middle = points[:VOTERS], points.mean(axis=0)
    levels = np.sum((centres - middle) * normals, axis=1)[:, None]
    gaps = abs(normals @ (voters - middle).T - levels) / (tolerance * scales[:VOTERS])
    # Points beside a plane count against it: a slice through walls has as many beside as in it.
    votes = (gaps < 1) * np.float32(1.5) - (gaps < 3) * np.float32(0.5)
    free = np.ones(len(voters), np.float32)
    for _ in range(MOST_PLANES if len(normals) else 0):
        counts = votes @ free
        if counts[best := counts.argmax()] < max(SMALLEST_SHARE * len(voters), NEIGHBOURS):
            return
        on = abs((points - centres[best]) @ normals[best]) < tolerance * scales
        slab = fit_slab(points, on, tolerance / 20, 1.5 * tolerance, scales)
        on = survey.inliers(slab)
        if on[:VOTERS].any() and (up is None or abs(slab.axes[0] @ up) > LEVEL):
            yield slab, on
        free *= (gaps[best] > 2) & ~on[:VOTERS]
