"""A glTF file's JSON, and the arrays that it describes. Images are never read."""

import base64
import json
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from anchorbank.errors import ReadError
from anchorbank.io.failures import reading
from anchorbank.io.limits import check_bytes, check_complete, check_count
from anchorbank.io.stored import Stored

Json = dict[str, Any]

_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_DRACO = "KHR_draco_mesh_compression"
_UNREADABLE = {"EXT_meshopt_compression", "KHR_meshopt_compression"}


class Document:
    def __init__(self, path: Path, file: Stored) -> None:
        content = path.read_bytes()
        self._file = file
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
        if any("compression_spz" in name for name in self.tree.get("extensionsRequired", [])):
            raise ReadError("splats compressed as SPZ cannot be read; export them plain or as PLY")

    def primitive(self, primitive: Json, names: list[str]) -> tuple[list[NDArray[Any]], Any]:
        """The primitive's attributes of these `names`, and its indices or None."""
        accessors = [primitive["attributes"][name] for name in names]
        if not (compressed := primitive.get("extensions", {}).get(_DRACO)):
            listed = "indices" in primitive
            indices = self.array(primitive["indices"], cost=1 / 3).ravel() if listed else None
            # Other attributes are as long as the first, so each counts for little.
            return [self.array(accessors[0]), *(self.array(a, 0.1) for a in accessors[1:])], indices

        import DracoPy

        self._count(self.tree["accessors"][accessors[0]]["count"])
        decoded = DracoPy.decode(bytes(self._view(compressed["bufferView"])))
        arrays = [decoded.points]
        for name, accessor in zip(names[1:], accessors[1:], strict=True):
            if name in compressed["attributes"]:
                values = decoded.get_attribute_by_unique_id(compressed["attributes"][name])["data"]
                arrays.append(_normalised(values, self.tree["accessors"][accessor]))
            else:
                arrays.append(self.array(accessor))
        return arrays, np.ravel(getattr(decoded, "faces", np.empty(0, np.int32)))

    def _count(self, rows: int) -> None:
        # Many primitives can name the same bytes, so the limit is on their sum.
        self._rows_read = check_count(self._rows_read + check_count(rows), "vertices and faces")

    def array(self, index: int, cost: float = 1) -> NDArray[Any]:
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
        return _normalised(values, accessor)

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
            self._buffers[uri] = memoryview(_fetch(uri, self._file))
            check_bytes(sum(map(len, self._buffers.values())))
        return self._buffers[uri][view.get("byteOffset", 0) :][: view["byteLength"]]


def _normalised(values: NDArray[Any], accessor: Json) -> NDArray[Any]:
    if accessor.get("normalized") and values.dtype.kind != "f":
        return np.asarray(np.maximum(values / np.iinfo(values.dtype).max, -1))
    return values


def _fetch(uri: str, model: Stored) -> bytes:
    """An embedded buffer, or a file in or below the model's own folder."""
    if uri.startswith("data:"):
        return base64.b64decode(uri.partition(",")[2])
    buffer = model.neighbour(unquote(uri), model)
    try:
        with reading(unquote(uri)), buffer.unpacked() as path:
            return path.read_bytes()
    except ReadError as error:
        raise ReadError(f"cannot read its data, {error}") from error
