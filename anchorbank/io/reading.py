"""Reads a cloud or a mesh from a file, by its suffix."""

from collections.abc import Callable
from contextlib import suppress
from os import PathLike
from pathlib import Path

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.cloud import Cloud
from anchorbank.io import depth, npy
from anchorbank.io.failures import NOT_LENGTHS, file_size, reading
from anchorbank.io.shape import Shape
from anchorbank.io.sifting import is_archive, models_in
from anchorbank.io.stored import Stored
from anchorbank.io.suffixes import ARCHIVE, COMPRESSIONS, EXTRA_FORMATS, FORMATS, imported
from anchorbank.io.textures import Textures

Source = str | PathLike[str] | Stored
"""A path, which may go on to name a member of an archive: `parts.zip#bolt.stl`."""
_WITH_POINT_COLOURS = (".ply", ".pcd", ".las", ".laz", ".e57")
_WITH_MATERIALS = (".obj", ".glb", ".gltf")
_NEEDLE = 2000
"""A cloud's height over its width. In degrees of 111 km, a site with a 2 % slope is past this."""


def read(source: Source, camera: depth.Camera | None = None, *, colours: bool = False) -> Shape:
    """The file's finite vertices in its own units, its faces, and if asked its appearance."""
    with reading(_name(source)), np.errstate(all="ignore"):
        file = source if isinstance(source, Stored) else Stored.named(source)
        if is_archive(file):
            return read(_only_model(file), camera, colours=colours)
        if file.suffix not in FORMATS and file.suffix != ".png":
            file_size(file.path)
            suffixes = " ".join([*FORMATS, ARCHIVE])
            packed = " or ".join(COMPRESSIONS)
            raise ReadError(f"is not a file of one shape; those end in {suffixes}, or add {packed}")
        with file.unpacked() as path:
            shape = _read_unpacked(
                path, file, camera and camera.for_image(str(file.source)), colours
            )
        _check_not_degrees(shape)
        return shape


def read_cloud(
    source: Source, camera: depth.Camera | None = None, *, colours: bool = False
) -> Cloud:
    """A cloud's finite points, or an even sample of a mesh's surface, in the file's units."""
    with reading(_name(source)), np.errstate(all="ignore"):
        return read(source, camera, colours=colours).cloud()


def _read_unpacked(path: Path, file: Stored, camera: depth.Camera | None, colours: bool) -> Shape:
    """The shape in `path`, which has the plain content of `file`."""
    if file.suffix == ".png":
        return depth.read_png(path, camera)
    if file.suffix in (".npy", ".npz"):
        return npy.read(path, camera)
    depth.refuse_images(camera)
    if colours and file.suffix in (*_WITH_POINT_COLOURS, *_WITH_MATERIALS, *EXTRA_FORMATS):
        with suppress(ReadError), reading(path):  # A fault in its colours costs only those.
            return _read_format(path, file, Textures())
    return _read_format(path, file, None)


def _read_format(path: Path, file: Stored, textures: Textures | None) -> Shape:
    """In colour, if there are `textures` to fill."""
    if file.suffix in EXTRA_FORMATS:
        from anchorbank.io import native

        return native.read(path, file, textures)
    reader: Callable[..., Shape] = imported(FORMATS[file.suffix])
    if file.suffix in _WITH_MATERIALS:
        shape = reader(path, file, textures)
        return textures.given_to(shape) if textures else shape
    return reader(path, colours=True) if textures else reader(path)


def _name(source: Source) -> str | PathLike[str]:
    return source.source if isinstance(source, Stored) else source


def _check_not_degrees(shape: Shape) -> None:
    """Refuse a cloud whose x and y can only be longitude and latitude, with z in metres.

    It is then a needle along z, far from the origin, whose x and y are within the range of angles.
    """
    (x, y, _), (last_x, _, _) = shape.vertices[0].tolist(), shape.vertices[-1].tolist()
    offset = max(abs(x), abs(y))
    # Two points rule out nearly every cloud.
    if shape.faces is None and not shape.file_units and 100 * abs(x - last_x) < offset <= 360:
        *widths, height = np.ptp(shape.vertices[:: 1 + len(shape.vertices) // 256], axis=0)
        if min(widths) > 0 and max(widths) < min(height / _NEEDLE, offset / 100):
            raise ReadError(f"x and y seem to be degrees: {NOT_LENGTHS}")


def _only_model(archive: Stored) -> Stored:
    models, _ = models_in(archive, lambda file: file.suffix in FORMATS)
    if not models:
        raise ReadError("the archive holds no shape files")
    if len(models) > 1:
        raise ReadError(f"holds {len(models):,} shapes; name one, such as {models[0].source}")
    return models[0]
