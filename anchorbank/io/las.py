"""LAS and LAZ, through laspy.

laspy and lazrs trust the counts in a file, and hang or abort the process on a wrong one, so
those are checked first.
"""

import struct
from pathlib import Path
from typing import IO, Any

import laspy
import lazrs
import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.appearance import point_paint
from anchorbank.io.limits import check_complete, check_count
from anchorbank.io.shape import Shape

_OPENING = struct.Struct("<4s92xII")
_RECORD_HEADER_BYTES = 54
_BLOCK_BYTES = 2**25
_COORDINATES = laspy.DecompressionSelection.base().decompress_z().decompress_flags()
_CHANNELS = ("red", "green", "blue")
_ITEM_BYTES = {6: 20, 7: 8, 8: 6, 9: 29, 10: 30, 11: 6, 12: 8, 13: 29}
"""The size of each type of item in a LAZ point. Extra bytes have any size."""
_ITEM_LAYERS = {10: 9, 11: 1, 12: 2, 13: 1}
"""How many separately compressed layers each LAS 1.4 item has."""


def read(path: Path, colours: bool = False) -> Shape:
    size = path.stat().st_size
    with path.open("rb") as file:
        header = _read_header(file, size)
        if not (count := check_count(header.point_count)):
            raise ReadError("there are no points")
        backend = laspy.LazBackend.LazrsParallel
        if not header.are_points_compressed:
            check_complete((size - header.offset_to_point_data) // header.point_format.size, count)
        elif not _has_small_chunks(file, header, size):
            backend = laspy.LazBackend.Lazrs
        file.seek(0)
        channels = _CHANNELS if colours and "red" in header.point_format.dimension_names else ()
        wanted = _COORDINATES.decompress_rgb() if channels else _COORDINATES
        reader = laspy.open(
            file, laz_backend=backend, read_evlrs=False, decompression_selection=wanted
        )
        points, withheld = np.empty((count, 3)), np.empty(count, np.bool_)
        stored, done = np.empty((count, len(channels)), np.uint16), 0
        for block in reader.chunk_iterator(_BLOCK_BYTES // header.point_format.size):
            rows = points[done : done + len(block)]
            for axis, name in enumerate("XYZ"):
                rows[:, axis] = block[name] * header.scales[axis] + header.offsets[axis]
            for column, name in zip(stored.T, channels, strict=True):
                column[done : done + len(block)] = block[name]
            withheld[done : done + len(block)] = block["withheld"]
            done += len(block)
    check_complete(done, count)
    paint = point_paint(stored) if channels else None
    return Shape.of(points, deleted={"withheld": withheld}, paint=paint).with_frame("z")


def _read_header(file: IO[bytes], size: int) -> Any:
    signature, data_start, records = _OPENING.unpack(file.read(_OPENING.size))
    if signature != b"LASF":
        raise ReadError("is not a LAS or LAZ file")
    if not records * _RECORD_HEADER_BYTES <= data_start <= size:
        raise ReadError("file ends inside its header")
    file.seek(0)
    return laspy.LasHeader.read_from(file)


def _has_small_chunks(file: IO[bytes], header: Any, size: int) -> bool:
    """Check a LAZ file's table of chunks, and say whether they can be unpacked side by side."""
    description = header.vlrs.get("LasZipVlr")[0].record_data
    items = [struct.unpack_from("<HH", description, at) for at in range(34, len(description), 6)]
    compression = lazrs.LazVlr(description)
    if compression.item_size() != header.point_format.size or any(
        _ITEM_BYTES.get(kind, length) != length for kind, length in items
    ):
        raise ReadError("its compressed points are not of the size that its header gives")
    if description[0] == 1:
        return False  # The oldest files have no chunks.

    table = _number_at(file, header.offset_to_point_data, "<q")
    if table == -1:  # A writer that cannot go back puts the table's place at the end.
        table = _number_at(file, size - 8, "<q")
    check_complete(size, table + 8, "bytes")
    if table < 0 or _number_at(file, table + 4, "<I") > size // header.point_format.size:
        raise ReadError("its table of chunks is damaged")
    file.seek(header.offset_to_point_data)
    chunks = lazrs.read_chunk_table(file, compression)
    check_complete(size, sum(length for _, length in chunks), "bytes")
    check_complete(sum(points for points, _ in chunks), header.point_count)
    if layers := sum(_ITEM_LAYERS.get(kind, length) for kind, length in items if kind >= 10):
        # A chunk opens with one plain point, its count and the size of each layer.
        start = header.offset_to_point_data + 8
        for _, length in chunks:
            file.seek(start + header.point_format.size + 4)
            if length and np.frombuffer(file.read(4 * layers), "<u4").sum() > length:
                raise ReadError("a chunk of its compressed points is damaged")
            start += length
    return all(points * header.point_format.size <= _BLOCK_BYTES for points, _ in chunks)


def _number_at(file: IO[bytes], place: int, layout: str) -> int:
    file.seek(place)
    return int(struct.unpack(layout, file.read(struct.calcsize(layout)))[0])
