"""E57, through libE57Format: every scan, moved by its pose."""

import io
import struct
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.appearance import UNPAINTED, Paint, painted, point_paint
from anchorbank.geometry.arrays import Floats, Mask, Points
from anchorbank.io.assembly import pose_matrix
from anchorbank.io.limits import check_complete, check_count, check_expansion, parse_xml
from anchorbank.io.shape import Shape

_HEADER = struct.Struct("<8s8xQQQQ")
_PAGE, _PAGE_DATA = 1024, 1020  # Each page ends in a checksum.
_BLOCK = 2**16
_CARTESIAN = ("cartesianX", "cartesianY", "cartesianZ", "cartesianInvalidState")
_SPHERICAL = ("sphericalRange", "sphericalAzimuth", "sphericalElevation", "sphericalInvalidState")
_CHANNELS = ("colorRed", "colorGreen", "colorBlue")


def read(path: Path, colours: bool = False) -> Shape:
    try:
        import pye57
    except ModuleNotFoundError as error:
        raise ReadError(
            "reading E57 needs pye57, which has no wheel for some machines: install Xerces-C "
            "and run pip install pye57, or convert the scan to LAZ or PLY"
        ) from error

    _check_xml(path)
    with pye57.E57(str(path)) as file:
        scans = [file.get_header(index) for index in range(file.scan_count)]
        count = check_count(sum(check_count(scan.point_count) for scan in scans))
        check_expansion(12 * count, path.stat().st_size)
        points, invalid = np.empty((count, 3)), np.empty(count, np.bool_)
        done, paint = 0, []
        for scan in scans:
            pose = _pose(scan.node)
            paint += [_paint(file, scan)] if colours and scan.point_count else []
            for block, states in _blocks(file, scan) if scan.point_count else ():
                points[done : done + len(block)] = block @ pose[:3, :3].T + pose[:3, 3]
                invalid[done : done + len(block)] = states
                done += len(block)
    check_complete(done, count)
    joined = np.concatenate(paint) if paint else None
    return Shape.of(points, deleted={"invalid": invalid}, paint=joined).with_frame(None, 1.0)


def _check_xml(path: Path) -> None:
    """Refuse XML with entities or a schema address, which libE57Format's parser would follow."""

    def on_element(_: str, attributes: dict[str, str]) -> None:
        if any(name.lower().endswith("schemalocation") for name in attributes):
            raise ReadError("its XML names a schema outside the file")

    size = path.stat().st_size
    with path.open("rb") as file:
        signature, claimed, start, length, _ = _HEADER.unpack(file.read(_HEADER.size))
        if signature != b"ASTM-E57":
            raise ReadError("is not an E57 file")
        check_complete(size, max(claimed, start + length), "bytes")
        skipped = start % _PAGE
        file.seek(start - skipped)
        pages = [file.read(_PAGE)[:_PAGE_DATA] for _ in range((skipped + length) // _PAGE_DATA + 1)]
    parse_xml(io.BytesIO(b"".join(pages)[skipped : skipped + length]), on_element)


def _pose(scan: Any) -> Floats:
    """The (4, 4) matrix from a scan's own frame to the file's."""

    def numbers(part: str, names: str) -> list[float]:
        if not scan.isDefined("pose") or not scan["pose"].isDefined(part):
            return [0.0] * len(names)
        return [scan["pose"][part][name].value() for name in names]

    return pose_matrix(numbers("translation", "xyz"), numbers("rotation", "xyzw"))


def _paint(file: Any, scan: Any) -> Paint:
    """For each of a scan's points. pye57's own buffers would take only colours of one byte."""
    from pye57 import libe57

    if not set(_CHANNELS) <= set(scan.point_fields):
        return painted(scan.point_count, UNPAINTED)
    stored = np.zeros((3, scan.point_count), np.float32)
    buffers = libe57.VectorSourceDestBuffer()
    for name, row in zip(_CHANNELS, stored, strict=True):
        buffers.append(libe57.SourceDestBuffer(file.image_file, name, row, len(row), True, True))
    with closing(scan.points.reader(buffers)) as reader:
        reader.read()
    return point_paint(stored.T)


def _blocks(file: Any, scan: Any) -> Iterator[tuple[Points, Mask]]:
    """Blocks of the scan's points in its own frame, each with a mask of the invalid ones."""
    names = _CARTESIAN if _CARTESIAN[0] in scan.point_fields else _SPHERICAL
    if not set(names[:3]) <= set(scan.point_fields):
        raise ReadError("a scan has neither Cartesian nor spherical coordinates")
    fields, buffers = file.make_buffers([n for n in names if n in scan.point_fields], _BLOCK)
    reader = scan.points.reader(buffers)
    try:
        while count := reader.read():
            a, b, c = (fields[name][:count] for name in names[:3])
            if names is _SPHERICAL:
                a, b, c = a * np.cos(c) * np.cos(b), a * np.cos(c) * np.sin(b), a * np.sin(c)
            states = fields[names[3]][:count] if names[3] in fields else np.zeros(count)
            yield np.stack([a, b, c], axis=1), states != 0
    finally:
        reader.close()
