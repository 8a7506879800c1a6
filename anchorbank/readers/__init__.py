"""Reads a cloud or a mesh from a file, by its suffix."""

from importlib import import_module
from os import PathLike
from pathlib import Path

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.cloud import Cloud
from anchorbank.readers import depth, npy
from anchorbank.readers.failures import FileError, NotPointsError, file_size, reading
from anchorbank.readers.limits import check_bytes
from anchorbank.readers.shape import Shape

__all__ = ["FORMATS", "FileError", "Shape", "is_something_else", "read", "read_cloud"]

FORMATS = {
    ".ply": "ply",
    ".obj": "obj",
    ".off": "off",
    ".stl": "stl",
    ".glb": "gltf",
    ".gltf": "gltf",
    ".3mf": "threemf",
    ".pcd": "pcd",
    ".las": "las",
    ".laz": "las",
    ".e57": "e57",
    ".bin": "lidar",
    ".ptx": "table",
    ".npy": "npy",
    ".npz": "npy",
    **dict.fromkeys((".xyz", ".xyzn", ".xyzrgb", ".pts", ".asc", ".txt", ".csv", ".tsv"), "table"),
}
"""The module that reads each suffix. It is imported when such a file is first met."""
_SHARED_SUFFIXES = (".txt", ".csv", ".tsv", ".asc", ".ptx", ".bin")
"""Other files end in these too, so their modules can `glance` at one."""


def read(path: str | PathLike[str], camera: depth.Camera | None = None) -> Shape:
    """The file's finite vertices in its own units, and its faces if it has any."""
    file = Path(path)
    with reading(path), np.errstate(all="ignore"):
        size = file_size(file)
        suffix = file.suffix.lower()
        if suffix == ".png":
            return depth.read_png(file, camera)
        if suffix not in FORMATS:
            raise ReadError(f"is not a file of one shape; those end in {' '.join(FORMATS)}")
        check_bytes(size)
        if FORMATS[suffix] == "npy":
            return npy.read(file, camera)
        shape: Shape = import_module(f"anchorbank.readers.{FORMATS[suffix]}").read(file)
        return shape


def is_something_else(path: Path) -> bool:
    """Whether a glance shows that the file was never meant to hold points."""
    suffix = path.suffix.lower()
    if suffix == ".png":
        return not depth.is_depth_png(path)
    if suffix not in _SHARED_SUFFIXES or not path.is_file():
        return False
    try:
        with reading(path), np.errstate(all="ignore"):
            import_module(f"anchorbank.readers.{FORMATS[suffix]}").glance(path)
    except FileError as error:
        return isinstance(error.__cause__, NotPointsError)
    return False


def read_cloud(path: str | PathLike[str], camera: depth.Camera | None = None) -> Cloud:
    """A cloud's finite points, or an even sample of a mesh's surface, in the file's units."""
    with reading(path), np.errstate(all="ignore"):
        return read(path, camera).cloud()
