"""NumPy's `.npy` and `.npz`, read through their headers so that nothing is ever unpickled."""

import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.lib import format as npy_format
from numpy.typing import NDArray

from anchorbank.errors import ReadError, ShapeError
from anchorbank.io.depth import (
    NEEDS_INTRINSICS,
    Camera,
    from_organised,
    is_organised,
    refuse_images,
)
from anchorbank.io.limits import check_bytes, check_complete, check_count
from anchorbank.io.shape import Shape, find_axes, join_axes
from anchorbank.io.stored import open_archive

POINTS = ("points", "data", "xyz", "vertices", "arr_0")
"""The names under which a file of several arrays may keep its coordinates."""
_BLOCK_BYTES = 2**20
_MOST_COLUMNS = 16
_PARSING = threading.Lock()
"""Headers are Python literals, and early Python 3.11 can fail if two threads parse at once."""


@dataclass(frozen=True)
class StoredArray:
    """An array whose header has been read, and whose values come next in `file`."""

    file: IO[bytes]
    size: int
    shape: tuple[int, ...]
    fortran_order: bool
    dtype: np.dtype[Any]

    @classmethod
    def open(cls, file: IO[bytes], size: int) -> "StoredArray":
        with _PARSING:
            if npy_format.read_magic(file) == (1, 0):
                return cls(file, size, *npy_format.read_array_header_1_0(file))
            return cls(file, size, *npy_format.read_array_header_2_0(file))

    def whole(self) -> NDArray[Any]:
        self._check()
        return self._read(self.shape)

    def rows(self) -> Iterator[Any]:
        """Each entry along the first axis, with only a block of them in memory at a time."""
        if self.fortran_order:
            yield from self.whole()
            return
        self._check()
        count, *row = self.shape
        step = 1 + _BLOCK_BYTES // max(math.prod(row) * self.dtype.itemsize, 1)
        for start in range(0, count, step):
            yield from self._read((min(step, count - start), *row))

    def _check(self) -> None:
        if self.dtype.hasobject:
            raise ReadError("holds pickled Python objects, which could run code; save plain arrays")
        for length in self.shape:
            check_count(length, "rows")
        needed = math.prod(self.shape) * self.dtype.itemsize
        check_complete(self.size - self.file.tell(), needed, "bytes")

    def _read(self, shape: tuple[int, ...]) -> NDArray[Any]:
        size = math.prod(shape) * self.dtype.itemsize
        check_bytes(size)
        values = np.empty(size, np.uint8)
        check_complete(self.file.readinto(values), size, "bytes")  # type: ignore[attr-defined]
        return values.view(self.dtype).reshape(shape, order="F" if self.fortran_order else "C")


@contextmanager
def open_member(path: Path, name: str) -> Iterator[StoredArray]:
    """The array `name` of an `.npz` file."""
    with open_archive(path) as archive, archive.open(f"{name}.npy") as file:
        yield StoredArray.open(file, archive.getinfo(f"{name}.npy").file_size)


def member_names(path: Path) -> list[str]:
    with open_archive(path) as archive:
        return [name.removesuffix(".npy") for name in archive.namelist() if name.endswith(".npy")]


def coordinates(array: NDArray[Any]) -> NDArray[Any]:
    """The (N, 3) x, y and z of named fields, of (N, 3 or more) rows or of (3, N) columns."""
    if names := array.dtype.names:
        return join_axes([array[names[axis]].ravel() for axis in find_axes(names)])
    if array.ndim == 2 and len(array) in (3, 4, 6) and array.shape[1] > _MOST_COLUMNS:
        array = array.T
    if not array.size:
        raise ShapeError("there are no points")
    if array.ndim != 2 or not 3 <= array.shape[1] <= _MOST_COLUMNS:
        hint = f"; {NEEDS_INTRINSICS}" if _is_image(array) else ""
        raise ShapeError(f"expected an (N, 3) array of points, got shape {array.shape}{hint}")
    return array[..., :3]


def array_shape(array: NDArray[Any], camera: Camera | None = None) -> Shape:
    """The shape of rows of points, an organised cloud or, given its `camera`, a depth image."""
    if camera and _is_image(array):
        return camera.unproject(array.reshape(array.shape[:2]))
    refuse_images(camera)
    if array.ndim == 3 and array.shape[2] == 3:
        return from_organised(array)
    return Shape.of(coordinates(array))


def read(path: Path, camera: Camera | None = None) -> Shape:
    if path.suffix.lower() == ".npy":
        with path.open("rb") as file:
            return _one_cloud(StoredArray.open(file, path.stat().st_size), camera)
    names = member_names(path)
    for name in POINTS:
        if name in names:
            with open_member(path, name) as array:
                return _one_cloud(array, camera)
    raise ReadError(f"has no array named `points`, only: {', '.join(names)[:100]}")


def _one_cloud(stored: StoredArray, camera: Camera | None) -> Shape:
    array = stored.whole()
    if array.ndim == 3 and len(array) == 1:
        array = array[0]
    if array.ndim == 3 and not (is_organised(array) or _is_image(array)):
        raise ReadError(
            f"an array of shape {array.shape} is not (N, 3), nor an organised cloud; "
            "many clouds, as `points` in an .npz file, are for query, import and eval"
        )
    return array_shape(array, camera)


def _is_image(array: NDArray[Any]) -> bool:
    """Whether it is (H, W) or (H, W, 1), and too large either way to be rows of points."""
    flat = array.ndim >= 2 and array.shape[2:] in ((), (1,))
    return flat and not array.dtype.names and min(array.shape[:2]) > _MOST_COLUMNS
