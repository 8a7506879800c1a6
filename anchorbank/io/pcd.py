"""The Point Cloud Library's PCD files: ascii, binary and binary_compressed."""

import re
import struct
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from anchorbank.errors import ReadError
from anchorbank.geometry.appearance import Paint, painted
from anchorbank.geometry.cues import Cues, as_vector
from anchorbank.io.limits import (
    check_complete,
    check_count,
    check_expansion,
    read_records,
)
from anchorbank.io.shape import Shape, find_axes, join_axes
from anchorbank.io.text import Columns, Text, read_utf8

_DATA = re.compile(rb"[\r\n][ \t]*DATA[ \t]+(\w+)[ \t]*(?:\r\n|\r|\n|\Z)", re.I)
_MAX_HEADER_BYTES = 2**20


def read(path: Path, colours: bool = False) -> Shape:
    content = read_utf8(path)
    if not (data := _DATA.search(content, 0, _MAX_HEADER_BYTES)):
        raise ReadError("is not a PCD file, or ends inside its header: there is no DATA line")
    lines = content[: data.start()].decode(errors="replace").lower().splitlines()
    header = {words[0]: words[1:] for words in map(str.split, lines) if words[1:]}
    if not (count := _point_count(header)):
        raise ReadError("there are no points")
    shape = _read_points(content, data, header, count, colours)
    # Unorganised clouds keep the default viewpoint even when they are fused or moved.
    organised = int(header.get("height", "1")[0]) > 1
    place = np.array(header.get("viewpoint", ["0"] * 3)[:3], float)
    is_usable = organised and place.shape == (3,) and np.isfinite(place).all()
    return replace(shape, cues=Cues(viewpoint=as_vector(place))) if is_usable else shape


def _read_points(
    content: bytes, data: re.Match[bytes], header: dict[str, list[str]], count: int, colours: bool
) -> Shape:
    # Early versions say COLUMNS, and leave out what is the same for every field.
    names = header.get("fields") or header.get("columns", [])
    packed = [at for at, name in enumerate(names) if colours and name in ("rgb", "rgba")]
    wanted = find_axes(names) + packed[:1]
    repeats = [check_count(int(n), "values", 2**20) for n in header.get("count", "1" * len(names))]
    encoding = data[1].lower().decode()
    if encoding == "ascii":
        text = Text(content)
        rows = text.take(text.lines(content[: data.end()]), count, len(names), "points")
        values = text.numbers(rows, Columns([sum(repeats[:field]) for field in wanted]))
        return Shape.of(values[:, :3], paint=_paint(_from_text(values[:, 3])) if packed else None)

    kinds, sizes = header.get("type", "f" * len(names)), header.get("size", "4" * len(names))
    if not len(names) == len(kinds) == len(sizes) == len(repeats) or set(kinds) - set("fiu"):
        raise ReadError("the header's FIELDS, SIZE, TYPE and COUNT do not agree")
    types = [np.dtype(f"<{kind}{int(size)}") for kind, size in zip(kinds, sizes, strict=True)]
    offsets = [0, *accumulate(t.itemsize * n for t, n in zip(types, repeats, strict=True))]
    if encoding == "binary":
        layout: Any = {
            "names": [names[field] for field in wanted],
            "formats": [types[field] for field in wanted],
            "offsets": [offsets[field] for field in wanted],
            "itemsize": offsets[-1],
        }
        records = read_records(content, data.end(), np.dtype(layout), count, "points")
        columns = [records[name] for name in layout["names"]]
    elif encoding == "binary_compressed":
        # Here each field's values stand together.
        fields = _decompress(content, data.end(), count * offsets[-1])
        columns = [np.frombuffer(fields, types[i], count, count * offsets[i]) for i in wanted]
    else:
        raise ReadError(f"DATA is {encoding}, not ascii, binary or binary_compressed")
    return Shape.of(join_axes(columns[:3]), paint=_paint(columns[3]) if packed else None)


def _paint(packed: NDArray[Any]) -> Paint:
    """From (N,) values of any 4-byte type, whose bytes are blue, green, red and alpha."""
    channels = np.ascontiguousarray(packed).view(np.uint8).reshape(len(packed), 4)
    return painted(len(packed), channels[:, 2::-1] / np.float32(255))


def _from_text(packed: NDArray[Any]) -> NDArray[Any]:
    """Whatever its TYPE, a packed colour is written as a whole number, or by old PCL as a float."""
    return packed.astype("<f4") if (packed % 1 > 0).any() else packed.astype(np.int64).astype("<u4")


def _point_count(header: dict[str, list[str]]) -> int:
    if "points" in header:
        return check_count(int(header["points"][0]))
    if "width" not in header:
        raise ReadError("the header gives neither POINTS nor WIDTH")
    return check_count(int(header["width"][0]) * int(header.get("height", "1")[0]))


def _decompress(content: bytes, start: int, expected: int) -> bytes:
    """The `expected` bytes of LZF data that follow their two sizes at `start`."""
    import lzf

    check_complete(len(content) - start, 8, "bytes of sizes")
    packed, unpacked = struct.unpack_from("<II", content, start)
    check_complete(len(content) - start - 8, packed, "compressed bytes")
    check_expansion(unpacked, packed)
    if unpacked != expected:
        raise ReadError(f"the header promises {expected} bytes, but the data holds {unpacked}")
    fields: bytes | None = lzf.decompress(content[start + 8 : start + 8 + packed], unpacked)
    if fields is None or len(fields) != unpacked:
        raise ReadError("the compressed data is damaged")
    return fields
