"""The arrays of an HDF5 file as columns, read a block at a time and never from another file."""

import math
import mmap
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import h5py

from anchorbank.errors import ReadError
from anchorbank.io.limits import check_bytes, check_expansion

_BLOCK_BYTES = 2**22
_HEAP = re.compile(rb"GCOL\x01...(.{8})", re.DOTALL)
_HEAP_ENTRY = struct.Struct("<H6xQ")
_BUILT_IN_FILTERS = {
    h5py.h5z.FILTER_DEFLATE,
    h5py.h5z.FILTER_FLETCHER32,
    h5py.h5z.FILTER_LZF,
    h5py.h5z.FILTER_SCALEOFFSET,
    h5py.h5z.FILTER_SHUFFLE,
    h5py.h5z.FILTER_SZIP,
}


def column_names(path: Path) -> list[str]:
    with _open(path) as file:
        return list(file)


def length(path: Path, column: str) -> int:
    with _array(path, column) as array:
        return len(array)


def rows(path: Path, column: str) -> Iterator[Any]:
    with _array(path, column) as array:
        if array.dtype.hasobject:
            _check_heaps(path)
        row_bytes = max(math.prod(array.shape[1:]) * array.dtype.itemsize, 1)
        # Whole chunks, or each would be unpacked once for every block that it reaches into.
        chunk = array.chunks[0] if array.chunks else 1
        step = chunk * max(_BLOCK_BYTES // (chunk * row_bytes), 1)
        check_bytes(step * row_bytes)
        check_expansion(step * row_bytes, path.stat().st_size)
        for start in range(0, len(array), step):
            yield from array[start : start + step]


def _open(path: Path) -> Any:
    # Without locks, since network folders and read-only ones often have none.
    return h5py.File(path, "r", locking=False)


@contextmanager
def _array(path: Path, column: str) -> Iterator[Any]:
    with _open(path) as file:
        linked = not isinstance(file.get(column, getlink=True), h5py.HardLink)
        if linked or (array := file[column]).external or array.is_virtual:
            raise ReadError(f"`{column}` is a link or is kept in another file, and is not opened")
        settings = array.id.get_create_plist()
        filters = {settings.get_filter(index)[0] for index in range(settings.get_nfilters())}
        if filters - _BUILT_IN_FILTERS:
            raise ReadError(f"`{column}` needs a compression plug-in; save it with gzip")
        check_expansion(array.nbytes, path.stat().st_size)
        yield array


def _check_heaps(path: Path) -> None:
    """libhdf5 loops for ever on a wrong size in the heaps that hold variable-length strings."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content:
        heaps = [
            (heap.start(), int.from_bytes(heap[1], "little")) for heap in _HEAP.finditer(content)
        ]
        for start, size in heaps:
            at, end = start + _HEAP_ENTRY.size, min(start + size, len(content))
            while at + _HEAP_ENTRY.size <= end:
                in_use, length = _HEAP_ENTRY.unpack_from(content, at)
                step = _HEAP_ENTRY.size + (length + 7) // 8 * 8 if in_use else length
                if not _HEAP_ENTRY.size <= step <= end - at:
                    raise ReadError("its strings are damaged")
                at += step
