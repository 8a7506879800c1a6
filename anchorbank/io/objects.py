"""The shapes that programs hold in memory: NumPy's, torch's, Open3D's and trimesh's.

None of those libraries is imported: an object is known by the modules of its classes.
"""

from typing import Any

import numpy as np

from anchorbank.errors import ShapeError
from anchorbank.io.depth import Camera, is_picture
from anchorbank.io.npy import array_shape
from anchorbank.io.shape import Shape

_LIBRARIES = {"torch", "open3d", "trimesh"}


def is_one_shape(given: object) -> bool:
    """Whether it is a cloud, a mesh or a picture, rather than a collection of them."""
    if isinstance(given, np.ndarray):
        return given.ndim == 2 or is_picture(given)
    if (library := _library(given)) == "torch":
        return is_one_shape(_array(given))
    return library is not None


def portable(given: Any) -> Any:
    """An object of those libraries as an array or a `Shape`, which any worker can take."""
    match _library(given):
        case "torch":
            return _array(given)
        case "open3d":
            return _from_open3d(given.to_legacy() if hasattr(given, "to_legacy") else given)
        case "trimesh":
            placed = given.to_geometry() if hasattr(given, "graph") else given
            return _mesh(placed, "faces")
    return given


def shape_of(content: Any, camera: Camera | None) -> Shape:
    """Of what `portable` gives."""
    if isinstance(content, Shape):
        return content
    return array_shape(content, camera) if isinstance(content, np.ndarray) else Shape.of(content)


def _library(given: object) -> str | None:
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
