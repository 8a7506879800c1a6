"""3DS: the objects that are not hidden."""

import struct
from collections.abc import Iterator

from anchorbank.errors import ReadError
from anchorbank.io import assimp
from anchorbank.io.limits import check_complete
from anchorbank.io.native import Job
from anchorbank.io.shape import Shape

_HEADER = struct.Struct("<HI")
"""A chunk's kind, and its length with this header."""
_MAIN, _EDITOR, _OBJECT, _HIDDEN, _UNKNOWN = 0x4D4D, 0x3D3D, 0x4000, 0x4010, 0xFFFE


def read(job: Job) -> Shape:
    content = job.content()
    kind, length = _HEADER.unpack_from(content)
    if kind != _MAIN:
        raise ReadError("is not a 3DS file")
    check_complete(len(content), length, "bytes")
    shown = bytearray(content)
    for editor in _chunks(content, _EDITOR, _HEADER.size, length):
        for start, end in _chunks(content, _OBJECT, *editor):
            after_name = content.index(b"\0", start) + 1
            if any(_chunks(content, _HIDDEN, after_name, end)):
                struct.pack_into("<H", shown, start - _HEADER.size, _UNKNOWN)
    return job.convert_shown(assimp.convert, content, bytes(shown))


def _chunks(content: bytes, wanted: int, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Where the body of each chunk of that kind starts and ends."""
    while start + _HEADER.size <= end:
        kind, length = _HEADER.unpack_from(content, start)
        if kind == wanted:
            yield start + _HEADER.size, min(start + length, end)
        start += max(length, _HEADER.size)
