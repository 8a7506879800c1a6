"""Text tables of points: XYZ, PTS, ASC, TXT, CSV, and Leica's PTX."""

import re
from pathlib import Path

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Integers, Mask
from anchorbank.io.limits import check_complete, check_count
from anchorbank.io.shape import Shape
from anchorbank.io.table_layout import find_layout
from anchorbank.io.text import Text, read_utf8

_PTX_HEADER_LINES = 10
_PTX_NUMBER = rb"[-+.,\deE]++"
_PTX_HEADER = re.compile(
    rb"\s*+(?:\d++[ \t]*+[\r\n]\s*+){2}"
    + b"".join(
        rb"(?:%b[ \t]++){%d}%b[ \t]*+[\r\n]\s*+" % (_PTX_NUMBER, width - 1, _PTX_NUMBER)
        for width in (3, 3, 3, 3, 4, 4, 4, 4)
    )
)

_GLANCE_BYTES = 2**15
_SUMMARY = re.compile(r"\W*(?:(?:grand )?totals?|sum|mean|average)\b", re.I)
_BRACKETED_ROW = re.compile(
    rb"^[ \t]*(?!\([^ ,;\t)]*(?:,\d[\d.]*)?\))[(\[{]+ *[+\-.\d].{0,999}\d\.? *[)\]}]", re.M
)
"""A point in brackets. One number in round ones, such as `(2.5)`, is a spreadsheet's negative."""
_NO_BRACKETS = bytes.maketrans(b"()[]{}", b" " * 6)
_OPENS_NUMBER = re.compile(r'"?[+\-.\d]')
_RASTER = re.compile(
    rb"\s*(?:n(?:cols|rows)\s+\d+\s+n(?:cols|rows)\s|DSAA\s|north:.*\s+south:)", re.I
)
"""How Esri, Surfer and GRASS open a grid."""
_GROUP_MARK = rb"(?:[ '\xa0]|\xc2\xa0|\xe2\x80[\x89\x99\xaf])"
_GROUPED_CELL = re.compile(
    rb'(?<![^\r\n;\t|"]) ?-?[1-9]\d{0,2}(?:%b\d{3}|(?:%b\d{3})+[.,]\d+) ?(?![^\r\n;\t|"])'
    % (_GROUP_MARK, _GROUP_MARK)
)
"""A cell with grouped thousands, such as `2 205,26`. But `100 200 300` is three numbers."""
_CELLS = re.compile(rb'[;\t|"][^\r\n]*?[;\t|"]')


def read(path: Path) -> Shape:
    """The points of a table. Where its header gives units, they come in the unit of x."""
    text = _open(path)
    if _PTX_HEADER.match(text.content):
        return _read_ptx(text)
    lines = text.lines()
    layout = find_layout(text, lines)
    titles, rows = lines[: layout.first_row], lines[layout.first_row :]
    rows = _without_summary(text, rows)
    points, valid = text.try_numbers(rows, layout.columns)
    claimed = _stated_count(text, titles, rows, valid)
    if not valid.all():
        points = points.compress(valid, axis=0)
    check_complete(len(points), check_count(claimed))
    x, y, z = layout.units
    if not (x and y and z):
        return Shape.of(points)
    if not x == y == z:
        points *= (1, y / x, z / x)
    return Shape.of(points).with_frame(None, x)


def glance(path: Path) -> None:
    """Raise `NotPointsError` if the start of the file is no table of points."""
    text = _open(path, _GLANCE_BYTES)
    if not _PTX_HEADER.match(text.content):
        find_layout(text, text.lines())


def _open(path: Path, size: int = -1) -> Text:
    """The first `size` bytes as text, without brackets around points or grouped thousands."""
    content = read_utf8(path, size)
    if _RASTER.match(content):
        raise ReadError("is a height raster, not a table of points; export it as x, y and z")
    if not content.isascii():
        content = content.replace("−".encode(), b"-")
    # Grasshopper and Python print each point in brackets.
    if len(_BRACKETED_ROW.findall(content, 0, _GLANCE_BYTES)) > 3:
        content = content.translate(_NO_BRACKETS)
    ends = (content[:_GLANCE_BYTES], content[-_GLANCE_BYTES:])
    if any(map(_has_grouped_cells, ends)):
        content = _GROUPED_CELL.sub(lambda cell: re.sub(_GROUP_MARK, b"", cell[0]), content)
    return Text(content, quoted=True)


def _has_grouped_cells(content: bytes) -> bool:
    if not any(mark in content for mark in b';\t|"') or not re.search(_GROUP_MARK, content):
        return False
    return any(_CELLS.search(line) and _GROUPED_CELL.search(line) for line in content.splitlines())


def _without_summary(text: Text, rows: Integers) -> Integers:
    """The `rows` above a spreadsheet's closing totals, which would pass for a point."""
    closing = range(max(len(rows) - 4, 1), len(rows))
    return rows[: next((row for row in closing if _SUMMARY.match(text.line(rows[row]))), None)]


def _stated_count(text: Text, titles: Integers, rows: Integers, valid: Mask) -> int:
    """The sum of the file's count lines. Raises for any other row that is not a point.

    Files joined end to end repeat their header or count, and a report may close with a few words.
    """
    headers = [text.line(title).strip() for title in titles]
    counted = bool(headers) and headers[-1].isdecimal()
    claimed = int(headers[-1]) if counted else 0
    last_point = len(valid) - 1 - valid[::-1].argmax()
    for row in np.flatnonzero(~valid):
        line = text.line(rows[row]).strip()
        if counted and line.isdecimal():
            claimed += int(line)
        elif line not in headers and not (row > last_point and not _OPENS_NUMBER.match(line)):
            raise text.error(rows[row], "does not give x, y and z as numbers")
    return claimed


def _read_ptx(text: Text) -> Shape:
    """The scans of a PTX file, each of which opens with the size of its grid and its pose."""
    lines, scans, missed = text.lines(), [], []
    while len(lines):
        check_complete(len(lines), _PTX_HEADER_LINES, "lines of a scan's header")
        columns, rows = (check_count(int(text.line(line))) for line in lines[:2])
        pose = text.numbers(lines[6:_PTX_HEADER_LINES])
        points = text.numbers(text.take(lines[_PTX_HEADER_LINES:], columns * rows, 3, "points"))
        scans.append(points @ pose[:3] + pose[3])
        missed.append(~points.any(axis=1))  # A beam that did not return.
        lines = lines[_PTX_HEADER_LINES + len(points) :]
    return Shape.of(np.concatenate(scans), deleted={"invalid": np.concatenate(missed)})
