"""Wavefront OBJ: the `v` and `f` lines. Materials and other files that it names stay unopened."""

import re
from pathlib import Path

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.io.polygons import triangulate
from anchorbank.io.shape import Shape
from anchorbank.io.text import AFTER_KEYWORD, JOINED, Text, read_utf8

# A backslash continues a line, unless it only ends a folder's name in a comment.
_WRAPPED = re.compile(rb"^[ \t]*[vf][ \t](?:[^\\\r\n#]*\\[ \t]*\r?\n)+", re.M | re.I)
_UNWRAP = bytes.maketrans(b"\\\r\n", b"  " + JOINED)


def read(path: Path) -> Shape:
    content = read_utf8(path)
    if b"\\" in content:
        content = _WRAPPED.sub(lambda match: match[0].translate(_UNWRAP), content)
    text = Text(content)
    vertex_lines, face_lines = text.opening_with(b"v"), text.opening_with(b"f")
    vertices = text.numbers(vertex_lines, AFTER_KEYWORD)
    if not len(face_lines):
        if len(text.opening_with(b"surf")):
            raise ReadError("holds NURBS surfaces, which are not read; export it as a mesh")
        return Shape.of(vertices)

    corners, sizes = text.polygons(face_lines, 0, counted=False)
    # Exporters write loose edges as faces of two corners, but a last one means a cut file.
    whole = sizes > 0
    whole[-1] = sizes[-1] >= 3 or text.ends_line
    text.require(face_lines, whole, "is not a whole face")
    if (backwards := corners < 0).any():
        defined = np.repeat(np.searchsorted(vertex_lines, face_lines), sizes)
        corners = np.where(backwards, corners + defined + 1, corners)
    return Shape.of(vertices, triangulate(vertices, corners - 1, sizes))
