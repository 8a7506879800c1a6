"""The columns of NPZ, HDF5 and Parquet files, read a block of rows at a time.

Each format's library is imported when such a file is first met.
"""

import math
import mmap
import re
import struct
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.io.limits import check_bytes, check_expansion
from anchorbank.io.npy import member_names, open_member

_BLOCK_BYTES = 2**22
_BATCH_ROWS = 64
_HEAP = re.compile(rb"GCOL\x01...(.{8})", re.DOTALL)
_HEAP_ENTRY = struct.Struct("<H6xQ")
_BUILT_IN_FILTERS = ("DEFLATE", "FLETCHER32", "LZF", "SCALEOFFSET", "SHUFFLE", "SZIP")


class ColumnFile(ABC):
    """A file of named columns, which is open only while a method runs."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @abstractmethod
    def names(self) -> list[str]: ...

    @abstractmethod
    def length(self, column: str) -> int: ...

    @abstractmethod
    def rows(self, column: str) -> Iterator[Any]: ...


class NpzFile(ColumnFile):
    def names(self) -> list[str]:
        return member_names(self.path)

    def length(self, column: str) -> int:
        with open_member(self.path, column) as array:
            return array.shape[0] if array.shape else 0

    def rows(self, column: str) -> Iterator[Any]:
        with open_member(self.path, column) as array:
            yield from array.rows()


class Hdf5File(ColumnFile):
    def names(self) -> list[str]:
        with self._open() as file:
            return list(file)

    def length(self, column: str) -> int:
        with self._array(column) as array:
            return len(array)

    def rows(self, column: str) -> Iterator[Any]:
        with self._array(column) as array:
            if array.dtype.hasobject:
                _check_heaps(self.path)
            row_bytes = max(math.prod(array.shape[1:]) * array.dtype.itemsize, 1)
            # Whole chunks, or each would be unpacked once for every block that it reaches into.
            chunk = array.chunks[0] if array.chunks else 1
            step = chunk * max(_BLOCK_BYTES // (chunk * row_bytes), 1)
            check_bytes(step * row_bytes)
            check_expansion(step * row_bytes, self.path.stat().st_size)
            for start in range(0, len(array), step):
                yield from array[start : start + step]

    def _open(self) -> Any:
        import h5py

        # Without locks, since network folders and read-only ones often have none.
        return h5py.File(self.path, "r", locking=False)

    @contextmanager
    def _array(self, column: str) -> Iterator[Any]:
        """The h5py dataset of `column`, if reading it opens no other file and loads no plug-in."""
        import h5py

        with self._open() as file:
            linked = not isinstance(file.get(column, getlink=True), h5py.HardLink)
            if linked or (array := file[column]).external or array.is_virtual:
                raise ReadError(
                    f"`{column}` is a link or is kept in another file, and is not opened"
                )
            settings = array.id.get_create_plist()
            filters = {settings.get_filter(index)[0] for index in range(settings.get_nfilters())}
            if filters - {getattr(h5py.h5z, f"FILTER_{name}") for name in _BUILT_IN_FILTERS}:
                raise ReadError(f"`{column}` needs a compression plug-in; save it with gzip")
            check_expansion(array.nbytes, self.path.stat().st_size)
            yield array


def _check_heaps(path: Path) -> None:
    """Refuse a wrong size in the heaps of variable-length strings, on which libhdf5 would hang."""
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


class ParquetFile(ColumnFile):
    def names(self) -> list[str]:
        with self._open() as table:
            return list(table.schema_arrow.names)

    def length(self, column: str) -> int:
        with self._open() as table:
            return int(table.metadata.num_rows)

    def rows(self, column: str) -> Iterator[Any]:
        with self._open() as table:
            groups = map(table.metadata.row_group, range(table.num_row_groups))
            chunks = [group.column(i) for group in groups for i in range(group.num_columns)]
            unpacked = sum(max(c.total_uncompressed_size, 4 * c.num_values) for c in chunks)
            check_expansion(unpacked, self.path.stat().st_size)
            for batch in table.iter_batches(_BATCH_ROWS, columns=[column], use_threads=False):
                values = batch.column(0)
                yield from map(_cloud, values) if _is_list(values) else values.to_pylist()

    @contextmanager
    def _open(self) -> Iterator[Any]:
        import pyarrow.parquet as pq

        with self.path.open("rb") as file:
            yield pq.ParquetFile(file, buffer_size=2**20, pre_buffer=False)


def _is_list(values: Any) -> bool:
    import pyarrow as pa

    return isinstance(values, pa.ListArray | pa.LargeListArray | pa.FixedSizeListArray)


def _cloud(cell: Any) -> Any:
    """A Parquet list of points, or a flat list of x, y, z, x, y, z, as an array of rows."""
    import pyarrow as pa

    values = cell.values
    if values is None or not len(values):
        return np.empty((0, 3))
    if isinstance(values, pa.StructArray):
        return np.stack([values.field(axis).to_numpy(zero_copy_only=False) for axis in "xyz"], 1)
    if not _is_list(values):
        flat = values.to_numpy(zero_copy_only=False)
        return flat if len(flat) % 3 else flat.reshape(-1, 3)
    flat = values.flatten().to_numpy(zero_copy_only=False)
    if not isinstance(values, pa.FixedSizeListArray) and np.ptp(np.diff(values.offsets)):
        return flat
    return flat.reshape(len(values), -1)
