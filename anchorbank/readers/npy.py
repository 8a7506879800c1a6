"""NumPy arrays, read through their headers so that nothing is ever unpickled."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.lib import format as npy_format
from numpy.typing import NDArray

from anchorbank.errors import ReadError
from anchorbank.readers.limits import check_bytes, check_complete, check_count
from anchorbank.readers.shape import Shape


@dataclass(frozen=True)
class Header:
    shape: tuple[int, ...]
    fortran_order: bool
    dtype: np.dtype[Any]

    @property
    def bytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


def read_header(file: IO[bytes], size: int) -> Header:
    """The header of an array that takes `size` bytes with it, leaving `file` at the data."""
    if npy_format.read_magic(file) == (1, 0):
        header = Header(*npy_format.read_array_header_1_0(file))
    else:
        header = Header(*npy_format.read_array_header_2_0(file))
    if header.dtype.hasobject:
        raise ReadError("holds pickled Python objects, which could run code; save plain arrays")
    for length in header.shape:
        check_count(length, "rows")
    check_complete(size - file.tell(), header.bytes, "bytes")
    return header


def read_array(file: IO[bytes], header: Header) -> NDArray[Any]:
    check_bytes(header.bytes)
    values = np.frombuffer(file.read(header.bytes), header.dtype)
    return values.reshape(header.shape, order="F" if header.fortran_order else "C")


def coordinates(array: NDArray[Any]) -> NDArray[Any]:
    """The (N, 3) x, y and z of named fields, (N, 3+) rows, (3+, N) columns or an (H, W, 3+) map."""
    if array.dtype.names:
        fields = {name.lower(): name for name in array.dtype.names}
        if not {"x", "y", "z"} <= fields.keys():
            raise ReadError(f"has no fields x, y and z, only {', '.join(fields)}")
        return np.stack([array[fields[axis]].ravel() for axis in "xyz"], axis=1)
    if array.ndim == 2 and len(array) in (3, 4, 6) and array.shape[1] > 16:
        array = array.T
    if array.ndim not in (2, 3) or not 3 <= array.shape[-1] <= 16:
        raise ReadError(f"expected an (N, 3) array of points, got shape {array.shape}")
    return array[..., :3].reshape(-1, 3)


def read(path: Path) -> Shape:
    with path.open("rb") as file:
        header = read_header(file, path.stat().st_size)
        if len(header.shape) == 3 and header.shape[0] > 1:
            raise ReadError(
                f"an array of shape {header.shape} may be one depth image or many clouds; "
                "reshape it to (N, 3), or save it as `points` in an .npz data set"
            )
        return Shape(coordinates(read_array(file, header)))
