"""Finds what a scene stands on: its floor, or a table's top that is seen close up."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Mask, Points
from anchorbank.geometry.cues import Cues
from anchorbank.geometry.planes import Slab, fit_slab
from anchorbank.runtime.networks import Forward, onnx_forward

FOLDER = Path(str(files("anchorbank.data"))) / "scenes"


@cache
def network(name: str) -> Forward:
    return onnx_forward(FOLDER / f"{name}.onnx")


SEEDS, VOTERS = 160, 1024
NEIGHBOURS = 12
MOST_PLANES = 7
SMALLEST_SHARE = 0.025
LEAST_ODDS, LEAST_ODDS_IN_A_FRAME = 1.0, -3.0
"""The log-odds from which a plane is the support. One frame is seldom of an object alone."""
LEVEL = 0.85
"""The cosine within which a plane is square to the up that the user gave."""

_RINGS = (-0.25, -0.12, -0.05, -0.015, 0.015, 0.08)
"""How far outside a plane's outline a point lies, and how far above it, in the plane's widths."""
_LAYERS = (-0.15, -0.03, 0, 0.02, 0.05, 0.1, 0.2, 0.35, 0.6)
_SHARES_OF_HEIGHT = (0, 0.15, 0.3, 0.5, 0.7, 0.92)
SUPPORT_FEATURES = (len(_RINGS) + 1) * (len(_LAYERS) + len(_SHARES_OF_HEIGHT) + 4) + 14
_COMPASS = np.array([wave(np.arange(24) * np.pi / 12) for wave in (np.cos, np.sin)])


@dataclass(frozen=True)
class Survey:
    """A few thousand points, drawn at random from a scene's."""

    points: Points
    seeds: Points
    """(S, NEIGHBOURS, 3) the neighbourhoods of the first few."""
    area: float
    """Of all the scene's surfaces."""

    @staticmethod
    def of(points: Points) -> "Survey":
        count = min(len(points), max(3072, len(points) // 200))
        drawn = points[np.random.default_rng(0).choice(len(points), count, replace=False)]
        # Remote points would set the scale of everything.
        drawn = drawn.astype(np.float64)
        radii = np.linalg.norm(drawn - np.median(drawn[:512], axis=0), axis=1)
        drawn = drawn[radii <= 5 * np.quantile(radii, 0.97)]
        seeds = drawn[: max(SEEDS, len(drawn) // 30)]
        gaps, near = KDTree(drawn, balanced_tree=False).query(seeds, NEIGHBOURS)
        area = len(drawn) * np.pi * np.median(gaps[:, -1]) ** 2 / (NEIGHBOURS - 1)
        return Survey(drawn, drawn[near], float(area))

    @property
    def has_surface(self) -> bool:
        """Not so if its points heap up in spots too small for single precision."""
        return bool(self.area**0.5 > max(1e-5 * np.ptp(self.points, axis=0).max(), 1e-15))


def find_support(cues: Cues, survey: Survey) -> Slab | None:
    """With its normal pointing up. A lone object's flat side is none, nor is a room's wall."""
    slabs = candidates(cues, survey)
    if not slabs:
        return None
    (logits,) = network("supports")(np.array([describe_support(s, cues, survey) for s in slabs]))
    least = LEAST_ODDS_IN_A_FRAME if cues.viewpoint else LEAST_ODDS
    return slabs[logits.argmax()] if logits.max() > least else None


def candidates(cues: Cues, survey: Survey) -> list[Slab]:
    """The large planes with something above them. Without cues, above is where most points are."""
    found = []
    for slab, on in _planes(survey, None if cues.up is None else np.array(cues.up)):
        heights = (survey.points - slab.centre) @ slab.axes[0]
        towards = cues.up or (None if cues.viewpoint is None else cues.viewpoint - slab.centre)
        side = np.sign(np.sign(heights[~on]).sum() if towards is None else slab.axes[0] @ towards)
        if np.count_nonzero(side * heights > 1.5 * slab.thickness) >= 4:
            found.append(slab._replace(axes=slab.axes * [[side], [side], [1]]))
    return found


def describe_support(slab: Slab, cues: Cues, survey: Survey) -> Floats:
    """(SUPPORT_FEATURES,) how the points lie over the plane, and how much of it they leave bare."""
    local = slab.local(survey.points[:2048])
    heights, places = local[:, 0], local[:, 1:]
    on, above = abs(heights) <= slab.thickness, heights > slab.thickness
    reach = places @ _COMPASS
    outline = reach[on].max(axis=0)
    spans = outline - reach[on].min(axis=0) + 1e-9 * survey.area**0.5
    width, top = spans.mean(), max(heights.max(), slab.thickness)
    rings = np.digitize((reach - outline).max(axis=1) / width, _RINGS)
    layers = np.where(on, 0, 1 + np.digitize(heights / width, _LAYERS))
    shares = np.where(on, 0, 1 + np.digitize(heights / top, _SHARES_OF_HEIGHT))
    columns = len(_RINGS) + 1
    tables = [
        np.bincount(rows * columns + rings, minlength=(len(edges) + 2) * columns)
        for rows, edges in ((layers, _LAYERS), (shares, _SHARES_OF_HEIGHT))
    ]

    squares = np.floor(places / width * 12) @ (1, 1e4)
    covered = [np.isin(squares[on], squares[above & (heights < top * s)]) for s in (0.15, 0.5, 1)]
    seen, beneath = len(np.unique(squares[on])) / 100, len(np.unique(squares[above])) / 100 + 0.01
    sizes = (
        top / width,
        spans.min() / spans.max(),
        slab.thickness / width,
        on.mean(),
        seen,
        beneath,
    )
    known = (cues.units is not None, cues.up is not None, cues.viewpoint is not None)
    metres = np.log(np.multiply((width, top), cues.units)).clip(-3, 3) if cues.units else (0, 0)
    parts = (np.log(sizes) / 2, np.mean(covered, axis=1), known, metres)
    return np.hstack([*(2 * np.sqrt(each / len(on)) for each in tables), *parts]).astype("f4")


def is_bare_plane(survey: Survey) -> bool:
    return any(on.mean() > 0.995 for _, on in _planes(survey, None))


def _planes(survey: Survey, up: Floats | None) -> Iterator[tuple[Slab, Mask]]:
    """The largest planes in turn, each with the survey's points on it. Given `up`, level ones."""
    points, centres = survey.points, survey.seeds.mean(axis=1)
    offsets = survey.seeds - centres[:, None]
    spreads, axes = np.linalg.eigh(offsets.mT @ offsets / NEIGHBOURS)
    noise = np.sqrt(np.quantile(spreads[:, 0].clip(0), 0.08))
    thinnest = np.sqrt(abs(np.linalg.eigvalsh(np.cov(points.T))[0]))
    tolerance = max(5 * noise, 0.06 * thinnest, 1e-4 * survey.area**0.5)
    normals = axes[:, :, 0]
    if up is not None:
        level = abs(normals @ up) > LEVEL
        # A seed's own normal is rough, and the user's may be a few degrees off: try both.
        centres = np.tile(centres[level], (2, 1))
        normals = np.vstack([normals[level], np.broadcast_to(up, normals.shape)[level]])

    voters, middle = points[:VOTERS], points.mean(axis=0)
    levels = np.sum((centres - middle) * normals, axis=1)[:, None]
    gaps = abs(normals @ (voters - middle).T - levels) / tolerance
    # Points beside a plane count against it: a slice through walls has as many beside as in it.
    votes = (1.5 * (gaps < 1) - 0.5 * (gaps < 3)).astype(np.float32)
    free = np.ones(len(voters), np.float32)
    for _ in range(MOST_PLANES if len(normals) else 0):
        counts = votes @ free
        if counts[best := counts.argmax()] < max(SMALLEST_SHARE * len(voters), NEIGHBOURS):
            return
        on = abs((points - centres[best]) @ normals[best]) < tolerance
        slab = fit_slab(points, on, tolerance / 20, 1.5 * tolerance)
        on = abs((points - slab.centre) @ slab.axes[0]) <= slab.thickness
        if up is None or abs(slab.axes[0] @ up) > LEVEL:
            yield slab, on
        if on.mean() > 0.6:
            return
        free *= (gaps[best] > 2) & ~on[:VOTERS]
