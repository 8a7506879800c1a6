"""Reads a cloud or a mesh from a file, by its suffix."""

from importlib import import_module
from os import PathLike

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.cloud import Cloud
from anchorbank.io import depth, npy
from anchorbank.io.contents import is_archive, models_in
from anchorbank.io.failures import FileError, file_size, reading
from anchorbank.io.shape import Shape
from anchorbank.io.stored import Stored
from anchorbank.io.suffixes import ARCHIVE, COMPRESSIONS, EXTRA_FORMATS, FORMATS

__all__ = ["FORMATS", "FileError", "Shape", "Stored", "read", "read_cloud"]

Source = str | PathLike[str] | Stored
"""A path, which may go on to name a member of an archive: `parts.zip#bolt.stl`."""


def read(source: Source, camera: depth.Camera | None = None) -> Shape:
    """The file's finite vertices in its own units, and its faces if it has any."""
    with reading(_name(source)), np.errstate(all="ignore"):
        file = source if isinstance(source, Stored) else Stored.named(source)
        if is_archive(file):
            return read(_only_model(file), camera)
        if file.suffix not in FORMATS and file.suffix != ".png":
            file_size(file.path)
            suffixes = " ".join([*FORMATS, ARCHIVE])
            packed = " or ".join(COMPRESSIONS)
            raise ReadError(f"is not a file of one shape; those end in {suffixes}, or add {packed}")
        with file.unpacked() as path:
            if file.suffix == ".png":
                return depth.read_png(path, camera)
            if file.suffix in EXTRA_FORMATS:
                from anchorbank.io import native

                return native.read(path, file)
            if (name := FORMATS[file.suffix]) == "npy":
                return npy.read(path, camera)
            module = import_module(f"anchorbank.io.{name}")
            shape: Shape = module.read(path, file) if name == "gltf" else module.read(path)
            return shape


def read_cloud(source: Source, camera: depth.Camera | None = None) -> Cloud:
    """A cloud's finite points, or an even sample of a mesh's surface, in the file's units."""
    with reading(_name(source)), np.errstate(all="ignore"):
        return read(source, camera).cloud()


def _name(source: Source) -> str | PathLike[str]:
    return source.source if isinstance(source, Stored) else source


def _only_model(archive: Stored) -> Stored:
    models, _ = models_in(archive, lambda file: file.suffix in FORMATS)
    if not models:
        raise ReadError("the archive holds no shape files")
    if len(models) > 1:
        raise ReadError(f"holds {len(models):,} shapes; name one, such as {models[0].source}")
    return models[0]
