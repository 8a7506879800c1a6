"""Figures: sheets of shapes, a query beside its matches, whole scenes, and accuracy curves."""

import math
import re
import textwrap
from collections.abc import Mapping, Sequence
from io import SEEK_END
from itertools import combinations, product
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter
from numpy.typing import ArrayLike

from anchorbank.bank import Bank, searcher_of
from anchorbank.errors import WriteError
from anchorbank.geometry.arrays import Floats, Integers, Points, as_points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import without_infinite
from anchorbank.geometry.rasterising import rotated_in_full
from anchorbank.geometry.rendering import portrait, standing, upright_rotation
from anchorbank.geometry.surface import sample_surface
from anchorbank.geometry.transforms import looking_along
from anchorbank.io.labelled_scene import colours, labelled_points
from anchorbank.io.outputs import Output, first_bytes
from anchorbank.results import Located, Result
from anchorbank.runtime.files import write_errors
from anchorbank.store import anchors

_MARK = "Drawn by anchorbank"
_MARKING: dict[str, dict[str, Any]] = {
    ".png": {"metadata": {"Software": _MARK}},
    ".jpg": {"pil_kwargs": {"comment": _MARK}},
    ".jpeg": {"pil_kwargs": {"comment": _MARK}},
    ".pdf": {"metadata": {"Creator": _MARK}},
    ".svg": {"metadata": {"Creator": _MARK}},
}
"""For each format, the options of `savefig` that put the mark in the file's metadata."""


def _is_marked(path: Path) -> bool:
    if path.suffix.lower() != ".pdf":
        return _MARK.encode() in first_bytes(path)
    # A paper that includes one of these figures holds the mark too. A figure has it just before
    # its cross-reference table, whose offset is the last number in the file.
    with path.open("rb") as file:
        file.seek(max(file.seek(0, SEEK_END) - 32, 0))
        if not (table := re.search(rb"startxref\n(\d+)\n%%EOF\n$", file.read())):
            return False
        file.seek(max(int(table[1]) - 256, 0))
        return f"/Creator ({_MARK})".encode() in file.read(256)


PICTURE = Output("picture from anchorbank", tuple(_MARKING), _is_marked)


def save_figure(figure: Figure, path: Path, *, force: bool = False) -> None:
    """Writes `figure` in the format that the suffix of `path` names."""
    suffix = path.suffix.lower()
    with PICTURE.writing(path, force=force) as draft, write_errors(path):
        figure.savefig(draft, dpi=figure.dpi, format=suffix[1:], **_MARKING[suffix])


_CELL = 240  # pixels
_CAPTION = 40
_DPI = 100


def save_sheet(
    clouds: Sequence[ArrayLike | Cloud],
    captions: Sequence[str],
    path: str | Path,
    *,
    force: bool = False,
) -> None:
    """Draws clouds or (N, 3) points in rows, each above its caption."""
    path = Path(path)
    if not len(clouds):
        raise WriteError(f"{path}: there is nothing to draw")
    columns = min(len(clouds), max(7, math.ceil(math.sqrt(len(clouds)))))
    rows = math.ceil(len(clouds) / columns)
    width, height = columns * _CELL, rows * (_CELL + _CAPTION)
    figure = Figure(figsize=(width / _DPI, height / _DPI), dpi=_DPI)
    for index, (cloud, caption) in enumerate(zip(clouds, captions, strict=True)):
        row, column = divmod(index, columns)
        left, bottom = column * _CELL, height - row * (_CELL + _CAPTION) - _CELL
        drawn = cloud if isinstance(cloud, Cloud) else Cloud(as_points(cloud))
        figure.figimage(portrait(drawn, _CELL - 24), left + 12, bottom + 6)
        text = textwrap.fill(_printable(caption), 30, max_lines=2, placeholder="…")
        x, y = (left + _CELL / 2) / width, bottom / height
        figure.text(x, y, text, ha="center", va="top", size=9, parse_math=False, usetex=False)
    save_figure(figure, path, force=force)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


MOST_MATCHES = 6
MOST_NEIGHBOURS = 48


def save_match(bank: Bank, result: Result, path: str | Path, *, force: bool = False) -> None:
    """Draws the object of a query with `keep_points`, then its neighbours or else its matches."""
    assert result.whole is not None
    captions = _captions(result)
    pose = "as given" if result.rotation is None else "rotated to match"
    save_sheet(
        [
            as_matched(bank, result.whole, result),
            *(upright_anchor(bank, each) for each in captions),
        ],
        [f"query, {pose}: {result.label or 'unknown'}", *captions.values()],
        path,
        force=force,
    )


def _captions(result: Result) -> dict[int, str]:
    """The caption of each anchor to draw, by the anchor's id."""
    if result.neighbours:
        return {
            near.anchor: f"{near.score:.2f} {near.category} (anchor {near.anchor}) "
            + Path(near.source or "").name
            for near in result.neighbours[:MOST_NEIGHBOURS]
        }
    return {
        match.anchor: f"{match.score:.2f} {match.category} (anchor {match.anchor})"
        for match in result.matches[:MOST_MATCHES]
        if match.anchor is not None
    }


def upright_anchor(bank: Bank, anchor: int) -> Cloud:
    """An anchor to draw, with its up if that was given or its file's format has one."""
    cloud = anchors.cloud(searcher_of(bank).store, anchor)
    return standing(cloud, cloud.frame)


def as_matched(bank: Bank, whole: Cloud, result: Result) -> Cloud:
    """The queried object, facing as its best anchor does. Its own up, if known, stays up."""
    if result.rotation is None or (best := result.matches[0].anchor) is None:
        return whole
    up = upright_anchor(bank, best).cues.up
    return rotated_in_full(whole, upright_rotation(up or (0, 0, 1)) @ result.rotation)


MOST_POINTS = 120_000
TILT = np.radians(52)
"""How steeply the picture looks down."""
_INCHES, _SCENE_DPI = 12, 110
_CORNERS = np.array(list(product((0, 1), repeat=3)))
_EDGES = [
    pair
    for pair in combinations(range(8), 2)
    if np.diff(_CORNERS[[*pair]], axis=0).any(0).sum() == 1
]


def save_scene(
    scene: Cloud, results: Sequence[Result], path: str | Path, *, force: bool = False
) -> None:
    """Draws `scene` from above, with a box round the kept points of each of its `results`."""
    points, segments = _drawn_points(scene, results)
    middle = np.median(points, axis=0)
    upright = (
        levelling(points[segments >= 0], results[0].up) if results else levelling(points, None)
    )
    points = (points - middle) @ upright.T
    eye = None if scene.cues.viewpoint is None else upright @ (scene.cues.viewpoint - middle)
    ahead = np.array([-0.45, 0.9]) if eye is None else 1e-9 - eye[:2]
    camera = looking_along([*ahead, -np.tan(TILT) * np.linalg.norm(ahead)])
    seen = points @ camera.T

    low, high = np.quantile(seen[:, :2], [0.0005, 0.9995], axis=0)
    width, height = (high - low) / (high - low).max() * _INCHES + 0.8
    figure = Figure(figsize=(width, height), dpi=_SCENE_DPI)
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
        cleaned = (np.asarray(result.points) - middle) @ upright.T
        _draw_box(axes, upright_box(cleaned) @ camera[:2].T, result, palette[number])
    save_figure(figure, Path(path), force=force)


def _drawn_points(scene: Cloud, results: Sequence[Result]) -> tuple[Points, Integers]:
    """A sample of the scene, as (N, 3) points and the (N,) index of their results, or -1."""
    points, segments = labelled_points(scene if scene.mesh else without_infinite(scene), results)
    if scene.mesh:
        samples, faces = sample_surface(points, scene.mesh.faces, MOST_POINTS, seed=0)
        return samples, segments[scene.mesh.faces[faces]].min(axis=1)
    rows = np.random.default_rng(0).choice(
        len(points), min(len(points), MOST_POINTS), replace=False
    )
    return points[rows].astype(float), segments[rows]


def levelling(points: Points, up: Floats | None) -> Floats:
    """The (3, 3) rotation that takes `up`, or else the points' shortest axis, to Z."""
    spread = np.cov(points.T)
    if up is None:
        up = np.linalg.eigh(spread)[1][:, 0]
        up = up * np.sign(up[abs(up).argmax()])
    level = np.eye(3) - np.outer(up, up)
    along = np.linalg.eigh(level @ spread @ level - np.outer(up, up))[1][:, 2]
    return np.array([along, np.cross(up, along), up])


def upright_box(points: Points) -> Points:
    """(8, 3) corners of the upright box that has the smallest footprint."""
    rotations = [
        np.array([[np.cos(angle), np.sin(angle), 0], [-np.sin(angle), np.cos(angle), 0], [0, 0, 1]])
        for angle in np.radians(np.arange(0, 90, 2))
    ]
    sample = points[:2000].T
    rotation = min(rotations, key=lambda each: np.ptp(each[:2] @ sample, axis=1).prod())
    local = points @ rotation.T
    return np.asarray((local.min(axis=0) + _CORNERS * np.ptp(local, axis=0)) @ rotation)


def _draw_box(axes: Axes, corners: Floats, result: Result, colour: Floats) -> None:
    """Draws a box from its (8, 2) `corners`. An object without a label gets a fainter one."""
    ink, named = tuple(colour * 0.62), result.label is not None
    lines = LineCollection(list(corners[_EDGES]), colors=[ink], linewidths=1.3 if named else 0.5)
    axes.add_collection(lines, autolim=False)
    x, y = corners[1::2].mean(axis=0)
    axes.text(
        x,
        y,
        _printable(f"{result.segment} {result.label or '?'}"),
        color="white" if named else ink,
        size=12 if named else 7,
        ha="center",
        parse_math=False,
        bbox={"facecolor": ink if named else "white", "lw": 0, "pad": 1.5, "alpha": 0.9},
        zorder=4 + named,
    )


def save_located(
    bank: Bank, frame: Cloud, found: Sequence[Located], path: str | Path, *, force: bool = False
) -> None:
    """Draws a `frame` as its sensor saw it, with the outline of each part that was `found`."""
    from anchorbank.geometry.parts import render
    from anchorbank.geometry.range_image import range_images
    from anchorbank.search.locate import part_of, searchable

    frame = searchable(frame)
    rows = np.arange(len(frame)) if frame.rows is None else frame.rows
    on_parts = np.isin(
        rows, np.concatenate([[], *(each.members.rows() for each in found if each.members)])
    )
    image = max(range_images(frame), key=lambda each: np.count_nonzero(each.point_pixels[on_parts]))
    sides, measured = (image.grid.height, image.grid.width), np.flatnonzero(image.ranges)
    shades = np.full(len(image.ranges), np.nan)
    shades[measured] = image.normals(measured, 0.0) @ (-0.35, -0.55, -0.75)
    height, width = np.divide(sides, max(sides)) * _INCHES + 0.8
    figure = Figure(figsize=(width, height), dpi=_SCENE_DPI)
    axes = figure.add_axes((0, 0, 1, 1))
    axes.set_axis_off()
    axes.imshow(shades.reshape(sides), cmap="gray", vmin=-0.6, vmax=1.25, interpolation="bilinear")
    for each, colour in zip(found, colours(len(found)) / 255, strict=False):
        assert each.anchor is not None and each.transform is not None
        part = part_of(anchors.cloud(searcher_of(bank).store, each.anchor))
        pose = image.to_sensor @ each.transform @ np.linalg.inv(part.normalising)
        rendering, covered = render(image, part, pose), np.zeros(sides)
        covered.flat[rendering.pixels[np.isfinite(rendering.ranges)]] = 1
        axes.contour(covered, [0.5], colors=[colour], linewidths=2)
        y, x = np.argwhere(covered).mean(axis=0)
        box = {"facecolor": 0.62 * colour, "lw": 0, "pad": 1.5, "alpha": 0.9}
        text = _printable(f"{each.label} {each.score:.2f}")
        axes.text(x, y, text, color="white", ha="center", parse_math=False, bbox=box, zorder=4)
    save_figure(figure, Path(path), force=force)


Curve = Sequence[tuple[int, float, float]]
"""The number of anchors, the accuracy, and the margin to shade on either side of it."""

_MOST_ON_A_LINEAR_AXIS = 16


def draw_curves(curves: Mapping[str, Curve]) -> Figure:
    """Accuracy against the number of anchors. Several curves get a legend."""
    figure = Figure(figsize=(6.4, 3.6), dpi=150, layout="constrained")
    axes = figure.add_subplot(xlabel="Anchors per category", ylabel="Overall accuracy")
    lines = []
    for curve in curves.values():
        counts, values, margins = np.transpose(curve)
        lines += axes.plot(counts, values, marker="o", markersize=4, clip_on=False)
        band = np.clip([values - margins, values + margins], 0, 1)
        axes.fill_between(counts, *band, color=lines[-1].get_color(), alpha=0.15, linewidth=0)
    ticks = sorted({count for curve in curves.values() for count, _, _ in curve})
    if ticks[-1] > _MOST_ON_A_LINEAR_AXIS:
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
        ticks = spaced_counts(ticks[-1])
    axes.set_xticks(ticks, list(map(str, ticks)))
    axes.set_ylim(max(axes.get_ylim()[0], 0), min(axes.get_ylim()[1], 1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", alpha=0.3)
    if len(curves) > 1:
        for text in axes.legend(lines, curves, frameon=False, fontsize=9).get_texts():
            text.set_parse_math(False)
    return figure


def spaced_counts(largest: int) -> list[int]:
    """Anchor counts from 1 to `largest`, about evenly spaced on a log axis, with the paper's 7."""
    steps = [1, 2, 4, 7, *(2**power for power in range(4, largest.bit_length()))]
    return [*(count for count in steps if count == 1 < largest or count * 1.4 < largest), largest]
