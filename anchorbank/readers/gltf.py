"""glTF 2 and GLB: the default scene's triangles, or else its points, with node transforms."""

import base64
import json
import struct
from collections.abc import Hashable
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import numpy as np
from numpy.typing import NDArray

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.readers.assembly import NO_FACES, Node, Part, assemble, pose_matrix
from anchorbank.readers.failures import file_size, reading
from anchorbank.readers.limits import check_bytes, check_complete, check_count
from anchorbank.readers.shape import Shape

Json = dict[str, Any]

_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4}
_POINTS, _TRIANGLES, _STRIP, _FAN = 0, 4, 5, 6
_DRACO = "KHR_draco_mesh_compression"
_INSTANCING = "EXT_mesh_gpu_instancing"
_UNREADABLE = {"EXT_meshopt_compression", "KHR_meshopt_compression"}


def read(path: Path) -> Shape:
    model = _Model(path)
    described = model.tree.get("nodes", [])
    nodes: dict[Hashable, Node] = {
        ("mesh", index): Node(model.parts(mesh), [])
        for index, mesh in enumerate(model.tree.get("meshes", []))
    }
    for index, node in enumerate(described):
        children = [(child, _matrix(described[child])) for child in node.get("children", [])]
        if "mesh" in node:
            children += [(("mesh", node["mesh"]), matrix) for matrix in model.instances(node)]
        nodes[index] = Node([], children)

    if scenes := model.tree.get("scenes"):
        roots = scenes[model.tree.get("scene", 0)].get("nodes", [])
        top = [(root, _matrix(described[root])) for root in roots]
    else:
        inner = {child for node in nodes.values() for child, _ in node.children}
        roots = [key for key in nodes if key not in inner]
        top = [(key, _matrix(described[key] if isinstance(key, int) else {})) for key in roots]
    return assemble({**nodes, "scene": Node([], top)}, "scene")


def _matrix(node: Json) -> Floats:
    if "matrix" in node:
        return np.array(node["matrix"], np.float64).reshape(4, 4).T
    pose = pose_matrix(node.get("translation", (0, 0, 0)), node.get("rotation", (0, 0, 0, 1)))
    return pose * np.array([*node.get("scale", (1, 1, 1)), 1], np.float64)


class _Model:
    """A file's JSON, and the arrays that it describes. Images are never read."""

    def __init__(self, path: Path) -> None:
        content = path.read_bytes()
        self._folder = path.parent
        self._buffers: dict[str | None, memoryview] = {}
        self._rows_read = 0
        if content.startswith(b"glTF"):
            _, size, length = struct.unpack_from("<III", content, 4)
            check_complete(len(content), size, "bytes")
            self._buffers[None] = memoryview(content)[28 + length :]
            content = content[20 : 20 + length].rstrip(b"\0")
        self.tree: Json = json.loads(content)
        if not str(self.tree["asset"]["version"]).startswith("2"):
            raise ReadError("only glTF 2 can be read")
        if _UNREADABLE.intersection(self.tree.get("extensionsRequired", [])):
            raise ReadError("meshopt compression cannot be read; export it plain or with Draco")

    def parts(self, mesh: Json) -> list[Part]:
        return [
            self._part(primitive)
            for primitive in mesh["primitives"]
            if primitive.get("mode", _TRIANGLES) in (_POINTS, _TRIANGLES, _STRIP, _FAN)
            and "POSITION" in primitive["attributes"]
        ]

    def instances(self, node: Json) -> list[Floats]:
        """Where the node's mesh stands in it: once, unless the node lists copies."""
        listed = node.get("extensions", {}).get(_INSTANCING, {}).get("attributes", {})
        names = [name for name in ("TRANSLATION", "ROTATION", "SCALE") if name in listed]
        arrays = [self._array(listed[name], cost=100) for name in names]
        keys = [name.lower() for name in names]
        copies = [dict(zip(keys, row, strict=True)) for row in zip(*arrays, strict=True)]
        return [_matrix(copy) for copy in copies] or [np.eye(4)]

    def _part(self, primitive: Json) -> Part:
        if compressed := primitive.get("extensions", {}).get(_DRACO):
            import DracoPy

            self._count(self.tree["accessors"][primitive["attributes"]["POSITION"]]["count"])
            decoded = DracoPy.decode(bytes(self._view(compressed["bufferView"])))
            return Part(decoded.points, getattr(decoded, "faces", NO_FACES))
        vertices = self._array(primitive["attributes"]["POSITION"])
        mode = primitive.get("mode", _TRIANGLES)
        if "indices" in primitive:
            corners = self._array(primitive["indices"], cost=1 / 3).ravel()
        else:
            corners = np.arange(len(vertices))
        return Part(vertices, _triangles(corners, mode))

    def _count(self, rows: int) -> None:
        # Many primitives can name the same bytes, so the limit is on their sum.
        self._rows_read = check_count(self._rows_read + check_count(rows), "vertices and faces")

    def _array(self, index: int, cost: float = 1) -> NDArray[Any]:
        accessor = self.tree["accessors"][index]
        count, width = accessor["count"], _WIDTHS[accessor["type"]]
        self._count(int(count * cost))
        kind = np.dtype(_TYPES[accessor["componentType"]])
        if "bufferView" in accessor:
            values = self._values(accessor, count, width, kind)
        elif accessor.get("sparse", {}).get("count") == count:
            values = np.zeros((count, width), kind)
        else:
            raise ReadError("a mesh claims more vertices than the file stores")
        if sparse := accessor.get("sparse"):
            row_kind = np.dtype(_TYPES[sparse["indices"]["componentType"]])
            rows = self._values(sparse["indices"], sparse["count"], 1, row_kind).ravel()
            values = values.copy()
            values[rows] = self._values(sparse["values"], sparse["count"], width, kind)
        if accessor.get("normalized") and kind.kind != "f":
            values = np.maximum(values / np.iinfo(kind).max, -1)
        return values

    def _values(self, where: Json, count: int, width: int, kind: np.dtype[Any]) -> NDArray[Any]:
        view = self._view(where["bufferView"])[where.get("byteOffset", 0) :]
        row = width * kind.itemsize
        stride = max(self.tree["bufferViews"][where["bufferView"]].get("byteStride", 0), row)
        check_complete((len(view) - row) // stride + 1, count, "rows of a mesh")
        return np.ndarray((count, width), kind, view, strides=(stride, kind.itemsize))

    def _view(self, index: int) -> memoryview:
        view = self.tree["bufferViews"][index]
        uri = self.tree["buffers"][view["buffer"]].get("uri")
        if uri not in self._buffers:
            self._buffers[uri] = memoryview(_fetch(uri, self._folder))
            check_bytes(sum(map(len, self._buffers.values())))
        return self._buffers[uri][view.get("byteOffset", 0) :][: view["byteLength"]]


def _fetch(uri: str, folder: Path) -> bytes:
    """An embedded buffer, or a file in or below the model's own folder."""
    if uri.startswith("data:"):
        return base64.b64decode(uri.partition(",")[2])
    relative = Path(unquote(uri).replace("\\", "/"))
    if (
        urlsplit(uri).scheme
        or relative.anchor
        or not (folder / relative).resolve().is_relative_to(folder.resolve())
    ):
        raise ReadError(f"its data lies outside its folder, and is not opened: {uri[:100]}")
    try:
        with reading(relative):
            check_bytes(file_size(folder / relative))
            return (folder / relative).read_bytes()
    except ReadError as error:
        raise ReadError(f"cannot read its data, {error}") from error


def _triangles(corners: Integers, mode: int) -> Integers:
    if mode == _POINTS or len(corners) < 3:
        return NO_FACES
    if mode == _TRIANGLES:
        return corners[: len(corners) // 3 * 3].reshape(-1, 3)
    firsts = corners[:-2] if mode == _STRIP else np.full(len(corners) - 2, corners[0])
    return np.stack([firsts, corners[1:-1], corners[2:]], axis=1)
