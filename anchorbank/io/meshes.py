"""The plain mesh formats: OBJ, OFF and STL."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.appearance import UNPAINTED, WHITE, Appearance, Paint, painted, point_paint
from anchorbank.geometry.arrays import Integers, Points
from anchorbank.io.limits import MAX_MTL_BYTES, MAX_MTL_FILES, check_count, read_records
from anchorbank.io.polygons import triangle_corners, triangulate
from anchorbank.io.shape import Shape
from anchorbank.io.stored import Stored
from anchorbank.io.text import AFTER_KEYWORD, JOINED, Columns, Text, read_utf8
from anchorbank.io.textures import Textures

# A backslash continues a line, unless it only ends a folder's name in a comment.
_WRAPPED = re.compile(rb"^[ \t]*[vf][ \t](?:[^\\\r\n#]*\\[ \t]*\r?\n)+", re.M | re.I)
_UNWRAP = bytes.maketrans(b"\\\r\n", b"  " + JOINED)
_MAP_OPTIONS = re.compile(r"(?:-(?:imfchan|type)\s+\S+\s+|-\w+\s+(?:(?:on|off|[-+.\d]+)\s+)+)*")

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


def read_obj(path: Path, file: Stored, textures: Textures | None) -> Shape:
    """The mesh of an OBJ's `v` and `f` lines. Only with `textures` are other files opened."""
    content = read_utf8(path)
    if b"\\" in content:
        content = _WRAPPED.sub(lambda match: match[0].translate(_UNWRAP), content)
    text = Text(content)
    vertex_lines, face_lines = text.opening_with(b"v"), text.opening_with(b"f")
    vertices = text.numbers(vertex_lines, AFTER_KEYWORD)
    if not len(face_lines) and len(text.opening_with(b"surf")):
        raise ReadError("holds NURBS surfaces, which are not read; export it as a mesh")
    faces, paint = None, _vertex_paint(text, vertex_lines) if textures else None
    if len(face_lines):
        corners, sizes = _obj_corners(text, vertex_lines, face_lines)
        faces = triangulate(vertices, corners, sizes)
        if textures:
            of_corners = _material_paint(text, face_lines, sizes, file, textures)
            if paint is not None and not Appearance(paint).is_plain:
                bare = of_corners["texture"] == 0
                of_corners[bare] = paint[corners[bare]]
            paint = of_corners[triangle_corners(vertices, corners, sizes)]
    return Shape.of(vertices, faces, paint=paint).with_frame("y", stated=False)


def _obj_corners(
    text: Text, listed: Integers, face_lines: Integers, of_texture: bool = False
) -> tuple[Integers, Integers]:
    """The faces' corners, as rows among the `listed` lines of `v` or `vt`, and their sizes.

    A negative corner counts back from the last of those above its own line.
    """
    corners, sizes = text.polygons(face_lines, 0, counted=False, after_slash=of_texture)
    # Exporters write loose edges as faces of two corners, but a last one means a cut file.
    whole = sizes > 0
    whole[-1] = sizes[-1] >= 3 or text.ends_line
    text.require(face_lines, whole, "is not a whole face")
    if (backwards := corners < 0).any():
        defined = np.repeat(np.searchsorted(listed, face_lines), sizes)
        corners = np.where(backwards, corners + defined + 1, corners)
    return corners - 1, sizes


def _vertex_paint(text: Text, vertex_lines: Integers) -> Paint | None:
    """(N,) if a colour follows each vertex, as MeshLab writes it."""
    if len(text.line(vertex_lines[0]).split()) < 7:
        return None
    return point_paint(text.numbers(vertex_lines, Columns((4, 5, 6))))


def _material_paint(
    text: Text, face_lines: Integers, sizes: Integers, file: Stored, textures: Textures
) -> Paint:
    """For each of the faces' corners, by the last `usemtl` above it."""
    materials: dict[str, _Material] = {}
    lists = (_argument(text.line(line)) for line in text.opening_with(b"mtllib"))
    # A line may give several names, or one that has spaces.
    names = dict.fromkeys(name for each in lists for name in (each, *each.split()))
    for name in islice(names, MAX_MTL_FILES):
        materials |= _read_mtl(*textures.find(name, file, file, MAX_MTL_BYTES))

    switches = text.opening_with(b"usemtl")
    used = painted(1 + len(switches), UNPAINTED)
    for row, line in enumerate(switches, 1):
        if material := materials.get(_argument(text.line(line))):
            library, colour, image = material
            texture = textures.named(image, library, file) if image else 0
            # Beside a texture, exporters write any colour, even black.
            used[row] = painted(1, WHITE if texture else colour, texture)[0]
    paint = used[switches.searchsorted(face_lines)].repeat(sizes)
    if used["texture"].any() and len(listed := text.opening_with(b"vt")):
        rows, _ = _obj_corners(text, listed, face_lines, of_texture=True)
        paint["uv"] = painted(len(listed), 0, uv=text.numbers(listed, Columns((1, 2))))["uv"][rows]
    return paint


class _Material(NamedTuple):
    library: Stored
    colour: Sequence[float] = UNPAINTED
    image: str = ""


def _read_mtl(library: Stored, content: bytes) -> dict[str, _Material]:
    """By name, each material's diffuse colour and the path of its diffuse texture."""
    materials, name = {"": _Material(library)}, ""
    for line in content.decode("utf-8-sig", errors="replace").splitlines():
        match line.lower().split():
            case ["newmtl", *_]:
                materials[name := _argument(line)] = _Material(library)
            case ["kd", red, green, blue, *_] if red not in ("spectral", "xyz"):
                colour = [float(each.replace(",", ".")) for each in (red, green, blue)]
                materials[name] = materials[name]._replace(colour=colour)
            case ["map_kd", *_]:
                image = _MAP_OPTIONS.sub("", _argument(line), count=1).strip('"')
                materials[name] = materials[name]._replace(image=image)
    return materials


def _argument(line: str) -> str:
    """What follows a line's keyword. Names and paths may have spaces."""
    return "".join(line.split(maxsplit=1)[1:]).strip()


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
