"""Wavefront OBJ: the `v` and `f` lines. Materials and other files that it names stay unopened."""

import re
from pathlib import Path

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.readers.polygons import triangulate
from anchorbank.readers.scanner import JOINED
from anchorbank.readers.shape import Shape
from anchorbank.readers.text import Text, read_utf8

# A backslash continues a line, unless it only ends a folder's name in a comment.
_WRAPPED_VERTEX = re.compile(rb"^v[ \t](?:[^\\\r\n#]*\\\r?\n)+", re.M)
_UNWRAP = bytes.maketrans(b"\\\r\n", bytes([ord(" "), ord(" "), JOINED]))


def read(path: Path) -> Shape:
    content = read_utf8(path)
    if b"\\" in content:
        content = _WRAPPED_VERTEX.sub(lambda match: match[0].translate(_UNWRAP), content)
    text = Text(content)
    lines = text.lines()
    vertex_lines, face_lines = text.after(b"v", lines), text.after(b"f", lines)
    vertices = text.numbers(vertex_lines)
    if not len(face_lines):
        if len(text.after(b"surf", lines)):
            raise ReadError("holds NURBS surfaces, which are not read; export it as a mesh")
        return Shape.of(vertices)

    corners, sizes = text.indices(face_lines)
    # Exporters write loose edges as faces of two corners, but a last one means a cut file.
    whole = sizes > 0
    whole[-1] = sizes[-1] >= 3 or path.stat().st_size == len(text.content)
    text.require(face_lines, whole, "is not a whole face")
    if (backwards := corners < 0).any():
        defined = np.repeat(np.searchsorted(vertex_lines, face_lines), sizes)
        corners = np.where(backwards, corners + defined + 1, corners)
    return Shape.of(vertices, triangulate(vertices, corners - 1, sizes))
