"""One shape to work on, from a file or from memory, and a labelled collection of them."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from anchorbank.errors import AnchorbankError, ShapeError
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import NO_CUES, Cues
from anchorbank.io.depth import Camera, ColourImage, is_organised, refuse_images
from anchorbank.io.failures import FileError
from anchorbank.io.npy import array_shape
from anchorbank.io.reading import read_cloud
from anchorbank.io.shape import Shape
from anchorbank.io.stored import Stored
from anchorbank.provenance import SUPPLIED, Provenance

Content = Path | ArrayLike | Shape | Cloud | AnchorbankError

_LIBRARIES = {"torch", "open3d", "trimesh"}
"""Those whose objects are taken. None is imported: an object is known by its classes' modules."""


@dataclass(frozen=True, eq=False)
class Item:
    """A shape that is read only when asked for, so that workers share the reading."""

    source: str
    """A path, `parts.zip#bolt.stl`, or `file.npz#name` for a shape of a data-set file."""
    label: str | None
    content: Content | Callable[[], Content] = field(repr=False)
    made: Provenance | None = None
    """How a generated shape or another bank's anchor came about."""
    digest: str | None = None
    """The stored digest of another bank's anchor, whose cloud is kept exactly as it is."""
    members: tuple[str, ...] = ()
    """Where the shape is within `content`, if that is the path of an archive."""
    rgb: ColourImage | None = field(default=None, repr=False)
    """The colour picture that came with a depth image."""

    @classmethod
    def from_points(cls, points: ArrayLike, source: str, label: str | None = None) -> "Item":
        """The item of an array, or of a cloud or mesh of torch, Open3D or trimesh."""
        try:
            return cls(source, label, _portable(points))
        except AnchorbankError as error:
            return cls(source, label, error)

    @classmethod
    def from_file(cls, file: Path | Stored, label: str | None = None) -> "Item":
        file = file if isinstance(file, Stored) else Stored(file)
        return cls(source_name(file.source), label, file.path, members=file.members)

    @classmethod
    def failed(cls, error: FileError) -> "Item":
        return cls(source_name(error.path), None, error)

    @property
    def provenance(self) -> Provenance:
        return self.made or Provenance(SUPPLIED, source=self.source)

    def read(
        self, cues: Cues = NO_CUES, camera: Camera | None = None, *, colours: bool = False
    ) -> Cloud:
        """Its cloud, with `cues` overriding the file's own. Raises `ReadError` or `ShapeError`."""
        if camera and self.rgb is not None:
            camera = camera.with_rgb(self.rgb)
        cloud = self._cloud(camera, colours)
        return cloud if cues == NO_CUES else replace(cloud, cues=cues.over(cloud.cues))

    def _cloud(self, camera: Camera | None, colours: bool) -> Cloud:
        content = self.content() if callable(self.content) else self.content
        if isinstance(content, AnchorbankError):
            raise content
        if isinstance(content, Cloud):
            return content
        if isinstance(content, Shape):
            refuse_images(camera)
        if isinstance(content, Path):
            return read_cloud(Stored(content, self.members), camera, colours=colours)
        if isinstance(content, np.ndarray):
            return array_shape(content, camera).cloud()
        return (content if isinstance(content, Shape) else Shape.of(content)).cloud()


@dataclass(frozen=True, eq=False)
class Dataset:
    """Shapes that are streamed each time they are iterated over."""

    labels: Sequence[str]
    """The label of each shape, in order."""
    split: str | None
    stream: Callable[[], Iterator[Item]]

    def __len__(self) -> int:
        return len(self.labels)

    def __iter__(self) -> Iterator[Item]:
        return self.stream()


def source_name(path: str | os.PathLike[str]) -> str:
    """A path as text that can be stored, even if its bytes are not UTF-8."""
    return os.fsencode(path).decode(errors="backslashreplace")


def is_one_shape(given: object) -> bool:
    """Whether an object in memory is one cloud, mesh or depth image, and not a collection."""
    if isinstance(given, np.ndarray):
        return given.ndim == 2 or is_organised(given)
    if (library := _library(given)) == "torch":
        return is_one_shape(_array(given))
    return library is not None


def _portable(given: Any) -> Any:
    """An object of torch, Open3D or trimesh as an array or a `Shape`, which any worker can take."""
    match _library(given):
        case "torch":
            return _array(given)
        case "open3d":
            return _from_open3d(given.to_legacy() if hasattr(given, "to_legacy") else given)
        case "trimesh":
            placed = given.to_geometry() if hasattr(given, "graph") else given
            return _mesh(placed, "faces")
    return given


def _library(given: object) -> str | None:
    """Which of `_LIBRARIES` an object comes from, if any."""
    homes = {kind.__module__.partition(".")[0] for kind in type(given).__mro__}
    return min(homes & _LIBRARIES, default=None) if not isinstance(given, np.ndarray) else None


def _array(tensor: Any) -> Any:
    is_half = tensor.is_floating_point() and tensor.dtype.itemsize == 2  # NumPy has no bfloat16.
    return (tensor.float() if is_half else tensor).numpy(force=True)


def _from_open3d(given: Any) -> Any:
    if hasattr(given, "points"):
        return np.asarray(given.points)
    if hasattr(given, "numpy"):
        return given.cpu().numpy()
    return np.asarray(given) if type(given).__name__ == "Image" else _mesh(given, "triangles")


def _mesh(given: Any, faces: str) -> Shape:
    if not hasattr(given, "vertices"):
        raise ShapeError(f"expected a point cloud or a mesh, got a {type(given).__name__}")
    return Shape.of(np.asarray(given.vertices), np.asarray(getattr(given, faces, ()), np.int64))
