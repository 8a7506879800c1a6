"""OFF meshes, with or without colours, normals and texture coordinates."""

import re
from pathlib import Path

from anchorbank.errors import ReadError
from anchorbank.io.limits import check_count
from anchorbank.io.polygons import triangulate
from anchorbank.io.shape import Shape
from anchorbank.io.text import Text, read_utf8

# The keyword is optional, and in much of ModelNet the counts follow it without a break.
_HEADER = re.compile(r"\s*(?:(?:ST)?C?N?C?OFF)?\s*(?:(\d+)\s+(\d+)(?:\s+\d+)?)?\s*(?:#.*)?", re.I)


def read(path: Path) -> Shape:
    text = Text(read_utf8(path))
    lines = text.lines()
    for position, line in enumerate(lines[:2]):
        header = _HEADER.fullmatch(" ".join(text.line(line).split()))
        if not header:
            raise text.error(line, "is not the header of a three-dimensional text OFF file")
        if header[1]:
            vertex_count = check_count(int(header[1]), "vertices")
            face_count = check_count(int(header[2]), "faces")
            lines = lines[position + 1 :]
            break
    else:
        raise ReadError("the OFF header gives no counts")

    vertices = text.numbers(text.take(lines, vertex_count, 3, "vertices"))
    if not face_count:
        return Shape.of(vertices)
    faces = text.take(lines[vertex_count:], face_count, 1, "faces")
    return Shape.of(vertices, triangulate(vertices, *text.polygons(faces, 0, counted=True)))
