"""A whole scene, with a labelled box round each object."""

from collections.abc import Sequence
from itertools import combinations, product
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.rotations import looking_along
from anchorbank.geometry.surface import sample_surface
from anchorbank.geometry.thinning import without_infinite
from anchorbank.outputs.labelled_scene import colours, labelled_points
from anchorbank.pictures.sheet import plain_caption, save_figure
from anchorbank.results import Result

MOST_POINTS = 120_000
TILT = np.radians(52)
"""How steeply the picture looks down."""
_INCHES, _DPI = 12, 110
_CORNERS = np.array(list(product((0, 1), repeat=3)))
_EDGES = [
    pair
    for pair in combinations(range(8), 2)
    if np.diff(_CORNERS[[*pair]], axis=0).any(0).sum() == 1
]


def save_scene(scene: Cloud, results: Sequence[Result], path: str | Path) -> None:
    """For the `results` of `scene`. What is no object is drawn behind them, in grey."""
    points, segments = _drawn_points(scene, results)
    middle = np.median(points, axis=0)
    upright = _upright(points[segments >= 0], results[0].up)
    points = (points - middle) @ upright.T
    eye = None if scene.cues.viewpoint is None else upright @ (scene.cues.viewpoint - middle)
    ahead = np.array([-0.45, 0.9]) if eye is None else 1e-9 - eye[:2]
    camera = looking_along([*ahead, -np.tan(TILT) * np.linalg.norm(ahead)])
    seen = points @ camera.T

    low, high = np.quantile(seen[:, :2], [0.0005, 0.9995], axis=0)
    width, height = (high - low) / (high - low).max() * _INCHES + 0.8
    figure = Figure(figsize=(width, height), dpi=_DPI)
    axes = figure.add_axes((0, 0, 1, 1), aspect="equal")
    margin = 0.4 / _INCHES * (high - low).max()
    axes.set(xlim=(low[0] - margin, high[0] + margin), ylim=(high[1] + margin, low[1] - margin))
    axes.set_axis_off()

    palette, order = colours(len(results)) / 255, np.lexsort((-seen[:, 2], segments >= 0))
    rise = np.argsort(np.argsort(points[:, 2])) / len(points)
    shades = palette[segments] * (0.7 + 0.3 * rise[:, None]) + 0.22 * (segments < 0)[:, None]
    area = min(3000 * width * height / len(points), 16)
    axes.scatter(
        seen[order, 0], seen[order, 1], area, shades[order].clip(0, 1), lw=0, rasterized=True
    )
    for number, result in enumerate(results):
        if len(own := points[segments == number]):
            _draw_box(axes, _upright_box(own) @ camera[:2].T, result, palette[number])
    save_figure(figure, Path(path))


def _drawn_points(scene: Cloud, results: Sequence[Result]) -> tuple[Points, Integers]:
    points, segments = labelled_points(scene if scene.mesh else without_infinite(scene), results)
    if scene.mesh:
        samples, faces = sample_surface(points, scene.mesh.faces, MOST_POINTS, seed=0)
        return samples, segments[scene.mesh.faces[faces]].min(axis=1)
    rows = np.random.default_rng(0).choice(
        len(points), min(len(points), MOST_POINTS), replace=False
    )
    return points[rows].astype(float), segments[rows]


def _upright(points: Points, up: Floats | None) -> Floats:
    """(3, 3) rows, of which the last is `up`, or else the scene's shortest axis."""
    spread = np.cov(points.T)
    if up is None:
        up = np.linalg.eigh(spread)[1][:, 0]
        up = up * np.sign(up[abs(up).argmax()])
    level = np.eye(3) - np.outer(up, up)
    along = np.linalg.eigh(level @ spread @ level - np.outer(up, up))[1][:, 2]
    return np.array([along, np.cross(up, along), up])


def _upright_box(points: Points) -> Points:
    """(8, 3) corners of the standing box that has the smallest footprint."""
    turns = [
        np.array([[np.cos(angle), np.sin(angle), 0], [-np.sin(angle), np.cos(angle), 0], [0, 0, 1]])
        for angle in np.radians(np.arange(0, 90, 2))
    ]
    sample = points[:2000].T
    turn = min(turns, key=lambda each: np.ptp(each[:2] @ sample, axis=1).prod())
    local = points @ turn.T
    return np.asarray((local.min(axis=0) + _CORNERS * np.ptp(local, axis=0)) @ turn)


def _draw_box(axes: Axes, corners: Floats, result: Result, colour: Floats) -> None:
    """Objects without a label get a fainter box, and only their number."""
    ink, named = tuple(colour * 0.62), result.label is not None
    lines = LineCollection(list(corners[_EDGES]), colors=[ink], linewidths=1.3 if named else 0.5)
    axes.add_collection(lines, autolim=False)
    x, y = corners[1::2].mean(axis=0)
    axes.text(
        x,
        y,
        plain_caption(f"{result.segment} {result.label or '?'}"),
        color="white" if named else ink,
        size=12 if named else 7,
        ha="center",
        parse_math=False,
        bbox={"facecolor": ink if named else "white", "lw": 0, "pad": 1.5, "alpha": 0.9},
        zorder=4 + named,
    )
