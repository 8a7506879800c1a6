"""A sheet of point clouds with captions."""

import math
import textwrap
from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from anchorbank.errors import UsageError, WriteError
from anchorbank.geometry.arrays import as_points
from anchorbank.geometry.cloud import Cloud
from anchorbank.outputs.destinations import writing_result
from anchorbank.rendering import portrait
from anchorbank.runtime.files import write_errors

_CELL = 240  # pixels
_CAPTION = 40
_DPI = 100
_SUFFIXES = (".png", ".jpg", ".jpeg", ".pdf", ".svg")


def save_sheet(
    clouds: Sequence[ArrayLike | Cloud], captions: Sequence[str], path: str | Path
) -> None:
    """Draw clouds or (N, 3) points in rows, in the image format that the suffix of `path` names."""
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
        text = textwrap.fill(plain_caption(caption), 30, max_lines=2, placeholder="…")
        x, y = (left + _CELL / 2) / width, bottom / height
        figure.text(x, y, text, ha="center", va="top", size=9, parse_math=False, usetex=False)
    save_figure(figure, path)


def plain_caption(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def save_figure(figure: Figure, path: Path) -> None:
    if path.suffix.lower() not in _SUFFIXES:
        raise UsageError(f"{path}: a picture's name must end in one of {', '.join(_SUFFIXES)}")
    with writing_result(path) as draft, write_errors(path):
        figure.savefig(draft, dpi=figure.dpi, format=path.suffix[1:].lower())
