"""PLY clouds, meshes and Gaussian splats, as text or in either byte order."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from anchorbank.errors import ReadError
from anchorbank.geometry.appearance import Paint, painted, point_paint
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.io import splats
from anchorbank.io.limits import check_complete, check_count, read_records
from anchorbank.io.polygons import HotLoop, triangulate
from anchorbank.io.shape import Shape, find_axes, join_axes
from anchorbank.io.text import Columns, Text, read_utf8

_ORDERS = {"ascii": "=", "binary_little_endian": "<", "binary_big_endian": ">"}
_C_TYPES = {
    "char": "int8",
    "uchar": "uint8",
    "short": "int16",
    "ushort": "uint16",
    "int": "int32",
    "uint": "uint32",
    "long": "int64",
    "ulong": "uint64",
    "half": "float16",
    "float": "float32",
    "double": "float64",
}
_PLURALS = {"vertex": "vertices", "face": "faces"}
_START = re.compile(rb"\s*ply[ \t]*(\r\n|\r|\n)", re.I)
_END = re.compile(rb"[\r\n][ \t]*end_header[ \t]*(?=[\r\n]|\Z)", re.I)
_MAX_HEADER_BYTES = 2**22

_BLOCK_BYTES = 2**19
_SECONDS_A_PROPERTY = 3e-6
"""What `_walk` takes for one property of one row, uncompiled."""
_CORNERS = ("vertex_indices", "vertex_index")
_SURFACES = ("face", "tristrips")

_BOUNDS = [f"{end}_{axis}" for end in ("min", "max") for axis in "xyzrgb"]
_PACKED = ["packed_position", "packed_color"]
_HARMONICS = ("f_dc_0", "f_dc_1", "f_dc_2")
_COLOURS = (
    _HARMONICS,
    ("red", "green", "blue"),
    ("diffuse_red", "diffuse_green", "diffuse_blue"),
    ("r", "g", "b"),
)

Contents = tuple[dict[str, NDArray[Any]], tuple[Integers, Integers] | None]
"""The wanted columns by name, and the faces' corners and sizes."""


@dataclass(frozen=True)
class Property:
    name: str
    type: np.dtype[Any]
    length_type: np.dtype[Any] | None
    """For a list, the type of the length that stands before its values."""


@dataclass(frozen=True)
class Element:
    name: str
    count: int
    properties: list[Property]
    colours: bool
    """Whether its colours are wanted."""

    @property
    def things(self) -> str:
        """What an error calls its rows."""
        return _PLURALS.get(self.name, f"rows of {self.name}")

    @property
    def has_lists(self) -> bool:
        return any(each.length_type is not None for each in self.properties)


@dataclass(frozen=True)
class Header:
    binary: bool
    elements: list[Element]
    size: int


def _read_header(content: bytes, colours: bool) -> Header:
    if not (start := _START.match(content)):
        raise ReadError("is not a PLY file: it does not open with `ply`")
    if not (end := _END.search(content, 0, _MAX_HEADER_BYTES)):
        raise ReadError("file ends inside its header")
    order = "="
    elements: list[Element] = []
    for line in content[: end.start()].lower().splitlines():
        try:
            match line.decode(errors="replace").split():
                case ["format", name, *_]:
                    order = _ORDERS[name]
                case ["element", name, count, *_]:
                    elements.append(Element(name, int(count), [], colours))
                    check_count(int(count), elements[-1].things)
                case ["property", "list", length, kind, name, *_]:
                    types = _number_type(kind, order), _number_type(length, order)
                    elements[-1].properties.append(Property(name, *types))
                case ["property", kind, *name_words]:
                    name = " ".join(name_words)
                    elements[-1].properties.append(Property(name, _number_type(kind, order), None))
        except (LookupError, ValueError) as error:
            raise ReadError(f"cannot understand the header line {line[:60]!r}") from error
    # Binary data may itself begin with a line feed, so the first line decides how lines end.
    two_bytes = start[1] != b"\r" and content.startswith(b"\r\n", end.end())
    return Header(order != "=", elements, min(end.end() + 1 + two_bytes, len(content)))


def _number_type(name: str, order: str) -> np.dtype[Any]:
    name = _C_TYPES.get(name, name)
    if name not in _C_TYPES.values():
        raise ValueError(name)
    return np.dtype(order + np.dtype(name).char)


def read(path: Path, colours: bool = False) -> Shape:
    content = read_utf8(path, _MAX_HEADER_BYTES)
    header = _read_header(content, colours)
    elements = _filled(header)
    if not (vertex := next((each for each in elements if each.name == "vertex"), None)):
        raise ReadError("there are no points")
    if header.binary and len(elements) == 1 and not vertex.has_lists and "x" in _wanted(vertex):
        return _cloud(vertex, *_stream_cloud(path, header.size, vertex))
    if path.stat().st_size > _MAX_HEADER_BYTES:
        content = read_utf8(path)
    columns, polygons = (_read_binary if header.binary else _read_text)(content, header)
    if _PACKED[0] in columns:
        centres, opacity = splats.unpack(columns)
        paint = painted(len(centres), splats.unpack_colours(columns)) if colours else None
        return Shape.of(centres, opacity=opacity, paint=paint)
    vertices = join_axes([columns[axis] for axis in "xyz"])
    if polygons:
        return Shape.of(vertices, triangulate(vertices, *polygons), paint=_paint(columns))
    return _cloud(vertex, vertices, columns)


def _cloud(vertex: Element, points: Points, columns: dict[str, NDArray[Any]]) -> Shape:
    if (opacity := columns.get("opacity")) is not None:
        opacity = splats.opacities(opacity, vertex.properties[_wanted(vertex)["opacity"]].type)
    return Shape.of(points, opacity=opacity, paint=_paint(columns))


def _paint(columns: dict[str, NDArray[Any]]) -> Paint | None:
    if not (names := _colour_names(columns)):
        return None
    stored = np.stack([columns[name] for name in names], axis=1)
    if names == _HARMONICS:
        return painted(len(stored), splats.colours(stored))
    return point_paint(stored)


def _colour_names(names: Iterable[str]) -> tuple[str, ...]:
    return next(filter(set(names).issuperset, _COLOURS), ())


def _stream_cloud(path: Path, start: int, vertex: Element) -> tuple[Points, dict[str, Floats]]:
    """A binary cloud's points and other wanted columns, read in blocks to skip the rest."""
    row = np.dtype([("", each.type) for each in vertex.properties])
    check_complete((path.stat().st_size - start) // row.itemsize, vertex.count, vertex.things)
    wanted = [f"f{place}" for place in _wanted(vertex).values()]
    points = np.empty((vertex.count, 3), np.result_type(np.float32, *(row[w] for w in wanted[:3])))
    others = {name: np.empty(vertex.count, np.float32) for name in [*_wanted(vertex)][3:]}
    columns = [*points.T, *others.values()]
    step = 1 + _BLOCK_BYTES // row.itemsize
    with path.open("rb") as file:
        file.seek(start)
        for first in range(0, vertex.count, step):
            count = min(step, vertex.count - first)
            block = np.frombuffer(file.read(count * row.itemsize), row, count)
            for column, field in zip(columns, wanted, strict=True):
                column[first : first + count] = block[field]
    return points, others


def _wanted(element: Element) -> dict[str, int]:
    """By name, the index of each property that gives a position, an opacity or a colour."""
    names = [each.name for each in element.properties]
    if element.name != "vertex":
        wanted = _BOUNDS if element.name == "chunk" else []
    elif set(_PACKED) <= set(names):
        wanted = _PACKED
    else:
        wanted = [*(names[axis] for axis in find_axes(names)), "opacity"]
        wanted += _colour_names(names) if element.colours else ()
    return {name: names.index(name) for name in wanted if name in names}


def _filled(header: Header) -> list[Element]:
    """The elements that have rows, as far as the last one that gives shape."""
    elements = [element for element in header.elements if element.count and element.properties]
    while elements and elements[-1].name not in ("vertex", *_SURFACES):
        elements.pop()
    return elements


def _corner_list(element: Element) -> int | None:
    """The index of the property that lists a face's corners: by name, or else its first list."""
    names = [each.name for each in element.properties]
    lists = [i for i, each in enumerate(element.properties) if each.length_type is not None]
    found = [names.index(name) for name in _CORNERS if name in names] + lists
    return found[0] if found and element.name in _SURFACES else None


def _polygons(element: Element, corners: Integers, sizes: Integers) -> tuple[Integers, Integers]:
    """The corners and sizes of faces, or of strips' triangles. A -1 ends a strip."""
    if element.name == "face":
        return corners, sizes
    ended = np.insert(corners.astype(np.int64), np.cumsum(sizes, dtype=np.int64), -1)
    triangles = np.stack([ended[:-2], ended[1:-1], ended[2:]], axis=1)
    triangles = triangles[(triangles != -1).all(axis=1)]
    return triangles.ravel(), np.full(len(triangles), 3)


def _read_text(content: bytes, header: Header) -> Contents:
    text = Text(content)
    lines = text.lines(content[: header.size])
    columns: dict[str, NDArray[Any]] = {}
    polygons = None
    for element in _filled(header):
        rows = text.take(lines, element.count, len(element.properties), element.things)
        lines = lines[element.count :]
        if wanted := _wanted(element):
            places = [_place(element, place, text, rows[0]) for place in wanted.values()]
            columns |= zip(wanted, text.numbers(rows, Columns(places)).T, strict=True)
        elif (corners := _corner_list(element)) is not None:
            place = _place(element, corners, text, rows[0])
            polygons = _polygons(element, *text.polygons(rows, place, counted=True))
    return columns, polygons


def _place(element: Element, wanted: int, text: Text, line: int) -> int:
    """How many fields stand before a property, going by the lengths of the lists on `line`."""
    place = 0
    for each in element.properties[:wanted]:
        place += 1 if each.length_type is None else 1 + int(text.line(line).split()[place])
    return place


def _read_binary(content: bytes, header: Header) -> Contents:
    at = header.size
    columns: dict[str, NDArray[Any]] = {}
    polygons = None
    for element in _filled(header):
        corners = _corner_list(element)
        rows = _equal_rows(content, at, element)
        if rows is None:
            # Photogrammetry lists the cameras that saw each point.
            for name, place in _wanted(element).items():
                columns[name] = _unequal_rows(content, at, element, place)[1][0]
            at, found = _unequal_rows(content, at, element, corners)
            polygons = polygons if corners is None else _polygons(element, *found)
            continue
        at += rows.nbytes
        columns |= {name: rows[f"values {place}"] for name, place in _wanted(element).items()}
        if corners is not None:
            found = _end_to_end(rows[f"values {corners}"]), rows[f"length {corners}"]
            polygons = _polygons(element, *found)
    return columns, polygons


def _end_to_end(lists: NDArray[Any]) -> Integers:
    """(F, K) values as (F × K,). NumPy copies a row far faster as one item than as K."""
    width = lists.shape[1] * lists.itemsize
    return lists.view(f"V{width}").copy().view(lists.dtype).ravel() if width else lists.ravel()


def _equal_rows(content: bytes, start: int, element: Element) -> NDArray[Any] | None:
    """The element as records, if each of its lists is as long in every row as in the first."""
    fields: list[tuple[Any, ...]] = []
    lengths = {}
    at = start
    for position, each in enumerate(element.properties):
        shape: tuple[int, ...] = ()
        if each.length_type is not None:
            if at + each.length_type.itemsize > len(content):
                return None
            length = int(np.frombuffer(content, each.length_type, 1, at)[0])
            fields.append((f"length {position}", each.length_type))
            lengths[f"length {position}"] = length
            at += each.length_type.itemsize
            shape = (length,)
        fields.append((f"values {position}", each.type, shape))
        at += each.type.itemsize * math.prod(shape)
    if lengths and start + (at - start) * element.count > len(content):
        return None
    rows = read_records(content, start, np.dtype(fields), element.count, element.things)
    return rows if all((rows[name] == length).all() for name, length in lengths.items()) else None


def _unequal_rows(
    content: bytes, start: int, element: Element, wanted: int | None
) -> tuple[int, tuple[Integers, Integers]]:
    """Where the element ends, and the values and lengths of its `wanted` property."""
    properties = element.properties
    layout = [
        (0 if p.length_type is None else p.length_type.itemsize, p.type.itemsize)
        for p in properties
    ]
    big_endian = any(
        p.length_type is not None and p.length_type.byteorder == ">" for p in properties
    )
    body = np.frombuffer(content, np.uint8, offset=start)
    size, places, lengths = _walk.for_work(element.count * len(layout) * _SECONDS_A_PROPERTY)(
        body, min(element.count, len(body)), np.array(layout), wanted or 0, big_endian
    )
    check_complete(len(places), element.count, element.things)
    kind = properties[wanted or 0].type
    spans = lengths * kind.itemsize
    taken = np.repeat(places - (np.cumsum(spans) - spans), spans) + np.arange(spans.sum())
    return start + size, (body[taken].view(kind), lengths)


@HotLoop
def _walk(
    body: NDArray[np.uint8], count: int, layout: Integers, wanted: int, big_endian: bool
) -> tuple[int, Integers, Integers]:
    """The size of the whole rows, and the place and length of property `wanted` in each.

    Each row starts where the last one ends, so NumPy cannot find them.
    `layout` gives each property's bytes for its length (0 if it is no list) and for one value.
    """
    places, lengths = np.empty(count, np.int64), np.empty(count, np.int64)
    at = 0
    for row in range(count):
        for position in range(len(layout)):
            width = layout[position, 0]
            length = 0 if width else 1
            for byte in range(width if at + width <= len(body) else 0):
                digit = body[at + (byte if big_endian else width - 1 - byte)]
                length = min(256 * length + int(digit), len(body))
            if position == wanted:
                places[row], lengths[row] = at + width, length
            at += width + length * layout[position, 1]
            if at > len(body):
                return at, places[:row], lengths[:row]
    return at, places, lengths
