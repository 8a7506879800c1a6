"""The plain mesh formats: OBJ, OFF and STL."""

import re
from pathlib import Path

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Integers, Points
from anchorbank.io.limits import check_count, read_records
from anchorbank.io.polygons import triangulate
from anchorbank.io.shape import Shape
from anchorbank.io.text import AFTER_KEYWORD, JOINED, Text, read_utf8

# A backslash continues a line, unless it only ends a folder's name in a comment.
_WRAPPED = re.compile(rb"^[ \t]*[vf][ \t](?:[^\\\r\n#]*\\[ \t]*\r?\n)+", re.M | re.I)
_UNWRAP = bytes.maketrans(b"\\\r\n", b"  " + JOINED)

# The keyword is optional, and in much of ModelNet the counts follow it without a break.
_OFF_HEADER = re.compile(
    r"\s*(?:(?:ST)?C?N?C?OFF)?\s*(?:(\d+)\s+(\d+)(?:\s+\d+)?)?\s*(?:#.*)?", re.I
)

_STL_HEADER_BYTES = 84
_FACET = np.dtype([("normal", "V12"), ("corners", "V36"), ("attribute", "V2")])
# Binary files open with "solid" too, so that word alone proves nothing.
_STL_TEXT = re.compile(rb"facet\s+normal|outer\s+loop|end\s?solid", re.I)
_STL_END = re.compile(r"end\s?solid", re.I)
_CLOSING_LINES = 100


def read_obj(path: Path) -> Shape:
    """The mesh of an OBJ's `v` and `f` lines. Materials and other files stay unopened."""
    content = read_utf8(path)
    if b"\\" in content:
        content = _WRAPPED.sub(lambda match: match[0].translate(_UNWRAP), content)
    text = Text(content)
    vertex_lines, face_lines = text.opening_with(b"v"), text.opening_with(b"f")
    vertices = text.numbers(vertex_lines, AFTER_KEYWORD)
    if not len(face_lines) and len(text.opening_with(b"surf")):
        raise ReadError("holds NURBS surfaces, which are not read; export it as a mesh")
    faces = _obj_faces(text, vertices, vertex_lines, face_lines) if len(face_lines) else None
    return Shape.of(vertices, faces).with_frame("y", stated=False)


def _obj_faces(
    text: Text, vertices: Points, vertex_lines: Integers, face_lines: Integers
) -> Integers:
    """(F, 3) triangles. A negative corner counts back from the last vertex above its line."""
    corners, sizes = text.polygons(face_lines, 0, counted=False)
    # Exporters write loose edges as faces of two corners, but a last one means a cut file.
    whole = sizes > 0
    whole[-1] = sizes[-1] >= 3 or text.ends_line
    text.require(face_lines, whole, "is not a whole face")
    if (backwards := corners < 0).any():
        defined = np.repeat(np.searchsorted(vertex_lines, face_lines), sizes)
        corners = np.where(backwards, corners + defined + 1, corners)
    return triangulate(vertices, corners - 1, sizes)


def read_off(path: Path) -> Shape:
    """The mesh of an OFF file, with or without colours, normals and texture coordinates."""
    text = Text(read_utf8(path))
    lines = text.lines()
    for position, line in enumerate(lines[:2]):
        header = _OFF_HEADER.fullmatch(" ".join(text.line(line).split()))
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


def read_stl(path: Path) -> Shape:
    """The mesh of a binary or text STL, with three vertices for each triangle."""
    content = path.read_bytes()
    claimed = int.from_bytes(content[_STL_HEADER_BYTES - 4 : _STL_HEADER_BYTES], "little")
    exact = len(content) == _STL_HEADER_BYTES + claimed * _FACET.itemsize
    if not exact and _STL_TEXT.search(read_utf8(path, 4096)):
        del content
        corners = _text_corners(Text(read_utf8(path)))
    else:
        corners = _binary_corners(content, claimed)
    return Shape.of(corners, np.arange(len(corners), dtype=np.int32).reshape(-1, 3))


def _binary_corners(content: bytes, claimed: int) -> Points:
    if len(content) < _STL_HEADER_BYTES:
        raise ReadError("file ends inside its header")
    # A program that streams its output cannot go back to write the count.
    count = check_count(
        claimed or (len(content) - _STL_HEADER_BYTES) // _FACET.itemsize, "triangles"
    )
    facets = read_records(content, _STL_HEADER_BYTES, _FACET, count, "triangles")
    return facets["corners"].copy().view("<f4").reshape(-1, 3)


def _text_corners(text: Text) -> Points:
    corners = text.opening_with(b"vertex")
    closing = text.lines()
    closing = closing[closing > corners[-1]] if len(corners) else closing
    if not any(_STL_END.search(text.line(line)) for line in closing[:_CLOSING_LINES]):
        raise ReadError(f"file ends after {len(corners) // 3} triangles, without `endsolid`")
    if len(corners) % 3:
        raise ReadError("a facet does not have three vertices")
    return text.numbers(corners, AFTER_KEYWORD)
