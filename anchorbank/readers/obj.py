"""Wavefront OBJ: the `v` and `f` lines. Materials and other files that it names stay unopened."""

from pathlib import Path

import numpy as np

from anchorbank.readers.polygons import triangulate
from anchorbank.readers.shape import Shape
from anchorbank.readers.text import Text, read_utf8


def read(path: Path) -> Shape:
    text = Text(read_utf8(path))
    lines = text.lines()
    vertex_lines, face_lines = text.after(b"v", lines), text.after(b"f", lines)
    vertices = text.numbers(vertex_lines)
    if not len(face_lines):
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
