"""STL meshes, binary and text."""

import re
from pathlib import Path

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Points
from anchorbank.io.limits import check_count, read_records
from anchorbank.io.shape import Shape
from anchorbank.io.text import AFTER_KEYWORD, Text, read_utf8

_HEADER_BYTES = 84
_FACET = np.dtype([("normal", "V12"), ("corners", "V36"), ("attribute", "V2")])
# Binary files open with "solid" too, so that word alone proves nothing.
_TEXT = re.compile(rb"facet\s+normal|outer\s+loop|end\s?solid", re.I)
_END = re.compile(r"end\s?solid", re.I)
_CLOSING_LINES = 100


def read(path: Path) -> Shape:
    content = path.read_bytes()
    claimed = int.from_bytes(content[_HEADER_BYTES - 4 : _HEADER_BYTES], "little")
    exact = len(content) == _HEADER_BYTES + claimed * _FACET.itemsize
    if not exact and _TEXT.search(read_utf8(path, 4096)):
        del content
        corners = _text_corners(Text(read_utf8(path)))
    else:
        corners = _binary_corners(content, claimed)
    return Shape.of(corners, np.arange(len(corners), dtype=np.int32).reshape(-1, 3))


def _binary_corners(content: bytes, claimed: int) -> Points:
    if len(content) < _HEADER_BYTES:
        raise ReadError("file ends inside its header")
    # A program that streams its output cannot go back to write the count.
    count = check_count(claimed or (len(content) - _HEADER_BYTES) // _FACET.itemsize, "triangles")
    facets = read_records(content, _HEADER_BYTES, _FACET, count, "triangles")
    return facets["corners"].copy().view("<f4").reshape(-1, 3)


def _text_corners(text: Text) -> Points:
    corners = text.opening_with(b"vertex")
    closing = text.lines()
    closing = closing[closing > corners[-1]] if len(corners) else closing
    if not any(_END.search(text.line(line)) for line in closing[:_CLOSING_LINES]):
        raise ReadError(f"file ends after {len(corners) // 3} triangles, without `endsolid`")
    if len(corners) % 3:
        raise ReadError("a facet does not have three vertices")
    return text.numbers(corners, AFTER_KEYWORD)
