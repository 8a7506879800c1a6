"""glTF 2 and GLB: what the default scene shows, as triangles or else as points or splats."""

import base64
import json
import struct
from collections.abc import Hashable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from anchorbank.errors import ReadError
from anchorbank.geometry.appearance import WHITE, Paint, painted, srgb
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.io import splats
from anchorbank.io.assembly import NO_FACES, Node, Part, assemble, pose_matrix
from anchorbank.io.failures import reading
from anchorbank.io.limits import check_bytes, check_complete, check_count
from anchorbank.io.shape import Shape
from anchorbank.io.stored import Stored
from anchorbank.io.textures import Textures

Json = dict[str, Any]

_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_DRACO = "KHR_draco_mesh_compression"
_UNREADABLE = {"EXT_meshopt_compression", "KHR_meshopt_compression"}

_POINTS, _TRIANGLES, _STRIP, _FAN = 0, 4, 5, 6
_SPLATS = "KHR_gaussian_splatting"
_OPACITIES = (f"{_SPLATS}:OPACITY", "_OPACITY", "COLOR_0")
"""The attributes whose last value may be a splat's opacity. The last two are from drafts."""
_SPLAT_COLOUR = f"{_SPLATS}:SH_DEGREE_0_COEF_0"


class Document:
    """A glTF file's JSON, and the arrays that it describes. With `textures`, its colours too."""

    def __init__(self, path: Path, file: Stored, textures: Textures | None) -> None:
        content = path.read_bytes()
        self._file, self._textures = file, textures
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

    def paint(self, primitive: Json, count: int) -> Paint | None:
        """For each of a primitive's `count` vertices: its base colour and texture."""
        if not self._textures:
            return None
        material = self.tree["materials"][primitive["material"]] if "material" in primitive else {}
        glossy = _extension(material, "KHR_materials_pbrSpecularGlossiness")
        base = material.get("pbrMetallicRoughness", {})
        colours = np.array(glossy.get("diffuseFactor", base.get("baseColorFactor", WHITE))[:3])
        used = glossy.get("diffuseTexture", base.get("baseColorTexture", {}))
        moved = _extension(used, "KHR_texture_transform")
        coordinates = f"TEXCOORD_{moved.get('texCoord', used.get('texCoord', 0))}"
        wanted = "POSITION", "COLOR_0", _SPLAT_COLOUR, *[coordinates] * bool(used)
        names = [name for name in wanted if name in primitive["attributes"]]
        found = dict(zip(names, self.primitive(primitive, names)[0], strict=True))
        if _SPLAT_COLOUR in found:
            return painted(count, splats.colours(found[_SPLAT_COLOUR]))
        if (own := found.get("COLOR_0")) is not None:
            colours = colours * _normalised(own, {"normalized": True})[:, :3]
        if coordinates not in found:
            return painted(count, srgb(colours))
        u, v = (found[coordinates] * moved.get("scale", 1.0)).T
        uv = (u + 1j * v) / np.exp(1j * moved.get("rotation", 0)) + complex(
            *moved.get("offset", ())
        )
        texture = self._texture(self._textures, self.tree["textures"][used["index"]])
        return painted(count, srgb(colours), texture, np.column_stack([uv.real, 1 - uv.imag]))

    def _texture(self, textures: Textures, texture: Json) -> int:
        if (index := (_extension(texture, "EXT_texture_webp") or texture).get("source")) is None:
            return 0
        image = self.tree["images"][index]
        if "uri" not in image:
            return textures.number(index, lambda: bytes(self._view(image["bufferView"])))
        if image["uri"].startswith("data:"):
            return textures.number(index, lambda: _fetch(image["uri"], self._file))
        return textures.named(unquote(image["uri"]), self._file, self._file)

    def _count(self, rows: int) -> None:
        # Many primitives can name the same bytes, so the limit is on their sum.
        self._rows_read = check_count(self._rows_read + check_count(rows), "vertices and faces")

    def array(self, index: int, cost: float = 1) -> NDArray[Any]:
        """The (N, K) values of an accessor. A row counts as `cost` points towards the limit."""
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
    """The bytes of an embedded buffer, or of a file in or below the model's own folder."""
    if uri.startswith("data:"):
        return base64.b64decode(uri.partition(",")[2])
    buffer = model.neighbour(unquote(uri), model)
    try:
        with reading(unquote(uri)), buffer.unpacked() as path:
            return path.read_bytes()
    except ReadError as error:
        raise ReadError(f"cannot read its data, {error}") from error


def read(path: Path, file: Stored, textures: Textures | None = None) -> Shape:
    """The shape in `path`, which has the content of `file`. Its buffers lie beside `file`."""
    document = Document(path, file, textures)
    described, meshes = document.tree.get("nodes", []), document.tree.get("meshes", [])
    inner = {child for node in described for child in node.get("children", [])}
    roots = [index for index in range(len(described)) if index not in inner]
    worlds = _world_matrices(described, roots) if "skins" in document.tree else {}

    nodes: dict[Hashable, Node] = {}
    for index, node in enumerate(described):
        children = [(child, _matrix(described[child])) for child in node.get("children", [])]
        if "mesh" in node:
            mesh = node["mesh"], node.get("skin") if worlds else None
            if mesh not in nodes:
                joints = None if mesh[1] is None else _joint_matrices(document, mesh[1], worlds)
                nodes[mesh] = Node(_parts(document, meshes[mesh[0]], joints), [])
            # A skinned mesh follows its joints alone, so its node's transform is undone.
            undone = np.eye(4) if mesh[1] is None else np.linalg.pinv(worlds[index])
            children += [(mesh, matrix @ undone) for matrix in _instances(document, node)]
        visible = _extension(node, "KHR_node_visibility").get("visible", True)
        nodes[index] = Node([], children, hidden=not visible, name=node.get("name") or "")

    loose = []
    if scenes := document.tree.get("scenes"):
        roots = scenes[document.tree.get("scene", 0)].get("nodes", [])
    else:
        unused = set(range(len(meshes))) - {node.get("mesh") for node in described}
        loose = [part for mesh in sorted(unused) for part in _parts(document, meshes[mesh], None)]
    scene = Node(loose, [(root, _matrix(described[root])) for root in roots])
    return assemble({**nodes, "scene": scene}, "scene").with_frame("y", 1.0)


def _extension(owner: Json, name: str) -> Json:
    found: Json = owner.get("extensions", {}).get(name, {})
    return found


def _matrix(node: Json) -> Floats:
    if "matrix" in node:
        return np.array(node["matrix"], np.float64).reshape(4, 4).T
    pose = pose_matrix(node.get("translation", (0, 0, 0)), node.get("rotation", (0, 0, 0, 1)))
    return pose * np.array([*node.get("scale", (1, 1, 1)), 1], np.float64)


def _instances(document: Document, node: Json) -> list[Floats]:
    """The (4, 4) matrix of each copy of a node's mesh: one, unless the node lists more."""
    listed = _extension(node, "EXT_mesh_gpu_instancing").get("attributes", {})
    names = [name for name in ("TRANSLATION", "ROTATION", "SCALE") if name in listed]
    arrays = [document.array(listed[name], cost=100) for name in names]
    keys = [name.lower() for name in names]
    copies = [dict(zip(keys, row, strict=True)) for row in zip(*arrays, strict=True)]
    return [_matrix(copy) for copy in copies] or [np.eye(4)]


def _world_matrices(described: list[Json], roots: list[int]) -> dict[int, Floats]:
    """The (4, 4) matrix that places each node in the scene, by the node's index."""
    worlds: dict[int, Floats] = {}
    waiting: list[tuple[int, Floats]] = [(root, np.eye(4)) for root in roots]
    while waiting:
        index, above = waiting.pop()
        if index not in worlds:
            worlds[index] = above @ _matrix(described[index])
            waiting += [(child, worlds[index]) for child in described[index].get("children", [])]
    return worlds


def _joint_matrices(document: Document, index: int, worlds: dict[int, Floats]) -> Floats:
    """The (J, 4, 4) matrices by which a skin's joints move its vertices in the rest pose."""
    skin = document.tree["skins"][index]
    joints = np.array([worlds[joint] for joint in skin["joints"]])
    if "inverseBindMatrices" in skin:
        joints @= document.array(skin["inverseBindMatrices"]).reshape(-1, 4, 4)[: len(joints)].mT
    return joints


def _parts(document: Document, mesh: Json, joints: Floats | None) -> list[Part]:
    return [
        _part(document, primitive, joints)
        for primitive in mesh["primitives"]
        if primitive.get("mode", _TRIANGLES) in (_POINTS, _TRIANGLES, _STRIP, _FAN)
        and "POSITION" in primitive["attributes"]
    ]


def _part(document: Document, primitive: Json, joints: Floats | None) -> Part:
    names, mode = primitive["attributes"], primitive.get("mode", _TRIANGLES)
    if mode == _POINTS and (_SPLATS in primitive.get("extensions", {}) or _OPACITIES[0] in names):
        stored = [name for name in _OPACITIES if name in names][:1]
        (centres, *found), _ = document.primitive(primitive, ["POSITION", *stored])
        has_opacity = found and found[0].shape[1] != 3
        opacity = found[0][:, -1] if has_opacity else np.ones(len(centres))
        return Part(centres, NO_FACES, opacity, paint=document.paint(primitive, len(centres)))

    sets = [name[7:] for name in names if name.startswith("JOINTS_") and joints is not None]
    skinning = [f"{kind}_{number}" for kind in ("JOINTS", "WEIGHTS") for number in sets]
    (vertices, *skin), corners = document.primitive(primitive, ["POSITION", *skinning])
    if joints is not None and sets:
        vertices = _skinned(vertices, joints, *np.hsplit(np.hstack(skin), 2))
    faces = _triangles(np.arange(len(vertices)) if corners is None else corners, mode)
    return Part(vertices, faces, paint=document.paint(primitive, len(vertices)))


def _skinned(vertices: Points, joints: Floats, chosen: Floats, weights: Floats) -> Points:
    """(N, 3) vertices moved by their (N, K) `chosen` joints and `weights`, if they have any."""
    moved = np.zeros(vertices.shape)
    for joint, weight in zip(chosen.T.astype(int), weights.T, strict=True):
        matrices = joints[np.where(weight > 0, joint, 0), :3]
        placed = np.einsum("nij,nj->ni", matrices[..., :3], vertices) + matrices[..., 3]
        moved += weight[:, None] * placed
    totals = weights.sum(axis=1, keepdims=True)
    return np.where(totals > 0, moved / totals, vertices)


def _triangles(corners: Integers, mode: int) -> Integers:
    """The (F, 3) faces that a primitive's indices give as a list, a strip or a fan."""
    if mode == _POINTS or len(corners) < 3:
        return NO_FACES
    if mode == _TRIANGLES:
        return corners[: len(corners) // 3 * 3].reshape(-1, 3)
    firsts = corners[:-2] if mode == _STRIP else np.full(len(corners) - 2, corners[0])
    return np.stack([firsts, corners[1:-1], corners[2:]], axis=1)
