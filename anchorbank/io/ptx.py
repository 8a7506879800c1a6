"""Leica's PTX: scans that each open with the size of their grid and their pose."""

import re

import numpy as np

from anchorbank.io.limits import check_complete, check_count
from anchorbank.io.shape import Shape
from anchorbank.io.text import Text

_HEADER_LINES = 10
_NUMBER = rb"[-+.,\deE]++"
OPENING = re.compile(
    rb"\s*+(?:\d++[ \t]*+[\r\n]\s*+){2}"
    + b"".join(
        rb"(?:%b[ \t]++){%d}%b[ \t]*+[\r\n]\s*+" % (_NUMBER, width - 1, _NUMBER)
        for width in (3, 3, 3, 3, 4, 4, 4, 4)
    )
)


def read_scans(text: Text) -> Shape:
    lines, scans, missed = text.lines(), [], []
    while len(lines):
        check_complete(len(lines), _HEADER_LINES, "lines of a scan's header")
        columns, rows = (check_count(int(text.line(line))) for line in lines[:2])
        pose = text.numbers(lines[6:_HEADER_LINES])
        points = text.numbers(text.take(lines[_HEADER_LINES:], columns * rows, 3, "points"))
        scans.append(points @ pose[:3] + pose[3])
        missed.append(~points.any(axis=1))  # A beam that did not return.
        lines = lines[_HEADER_LINES + len(points) :]
    return Shape.of(np.concatenate(scans), deleted={"invalid": np.concatenate(missed)})
