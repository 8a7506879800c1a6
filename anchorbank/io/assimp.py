"""FBX, COLLADA (DAE) and 3DS, through assimp.

Its binding refuses a scene with lines, and tells nothing of visibility, skins or units. So each
format's reader first edits the bytes that assimp is given.
"""

import re
import struct
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from pathlib import PureWindowsPath
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import assimp_py
import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.appearance import UNPAINTED, WHITE, Appearance, Paint, painted
from anchorbank.geometry.arrays import Points
from anchorbank.io.assembly import Node, Part, assemble, checked_order, level_of_detail
from anchorbank.io.limits import check_complete, parse_xml
from anchorbank.io.native import Job, NoSurfacesError
from anchorbank.io.polygons import triangulate_with_holes
from anchorbank.io.shape import Shape
from anchorbank.io.stored import Stored
from anchorbank.io.textures import Textures

_FBX_BINARY = b"Kaydara FBX Binary"
_FBX_OLDEST, _FBX_WIDE_OFFSETS = 7100, 7500
_TEXT_VERSION = re.compile(rb"FBXVersion:\s*(\d+)")
# In binary FBX each value follows a letter for its type, and each string its length too.
_BINARY_LINE = re.compile(rb"(\x01GeometryS\x04\0\0\0)Line")
_TEXT_LINE = re.compile(rb'("Geometry::[^"]*",\s*")Line')
_BINARY_MODEL = re.compile(rb"\x05ModelL(.{8})S.{4}([^\0]*)(?:\0\x01ModelS.{4}(LodGroup))?", re.S)
_TEXT_MODEL = re.compile(rb'Model:\s*(-?\d+),\s*"Model::([^"]*)(?:",\s*"(LodGroup))?[^}]*')
_BINARY_LINK = re.compile(rb"\x01CS\x02\0\0\0OOL(.{8})L(.{8})", re.S)
_TEXT_LINK = re.compile(rb'C:\s*"OO",\s*(-?\d+),\s*(-?\d+)')
_SWITCHED_OFF = re.compile(
    rb"\0\0\0(?:Visibility|Show)(?:S.\0\0\0[\w+]*){3}(?:D\0{8}|I\0{4})"
    rb'|"(?:Visibility|Show)"(?:,\s*"[\w+]*"){3},\s*0(?:\.0*)?\s',
    re.S,
)
_EMBEDDED = re.compile(
    rb"\x10RelativeFilenameS.\0\0\0([^\0]{1,255}).{0,24}?\x07ContentR(.{4})", re.S
)
_COLLISION_HULLS = ("UCX_", "UBX_", "UCP_", "USP_")
"""How game engines' names for invisible collision meshes begin."""

_INSTANCES = ("instance_node", "instance_geometry", "instance_controller", "instance_visual_scene")
_UNWANTED = {"lines", "linestrips", "library_animations", "library_animation_clips"}
_IDENTITY = [str(value) for value in np.eye(4).ravel()]

_CHUNK_HEADER = struct.Struct("<HI")
"""A 3DS chunk's kind, and its length with this header."""
_MAIN, _EDITOR, _OBJECT, _HIDDEN, _UNKNOWN = 0x4D4D, 0x3D3D, 0x4000, 0x4010, 0xFFFE


def _convert(job: Job, content: bytes) -> Shape:
    """The mesh that assimp makes of `content`, in the file's own units and axes."""
    copy = job.scratch / f"model{job.file.suffix}"
    copy.write_bytes(content)
    try:
        scene = assimp_py.import_file(str(copy), assimp_py.Process_Triangulate)
    except RuntimeError as error:
        if "bad_alloc" in str(error):
            raise MemoryError from error
        # The message is no use: for a scene without meshes it is that of an earlier file.
        raise NoSurfacesError(or_damaged=True) from error
    except ValueError as error:
        raise ReadError("has a face of fewer than three corners; export it triangulated") from error

    nodes: dict[Hashable, Node] = {}
    for index, mesh in enumerate(scene.meshes):
        vertices, faces = (np.reshape(each, (-1, 3)) for each in (mesh.vertices, mesh.indices))
        paint = _paint(job, content, mesh, scene.materials[mesh.material_index])
        nodes["mesh", index] = Node([Part(vertices, faces, paint=paint)], [])
    waiting, placed = [scene.root_node], 0
    while waiting:
        node = waiting.pop()
        waiting += node.children
        placed += len(node.mesh_indices)
        children = [(id(child), np.array(child.transformation)) for child in node.children]
        meshes = [(("mesh", index), np.eye(4)) for index in node.mesh_indices]
        # assimp gives each of an FBX node's pivots a node, and names those after it.
        nodes[id(node)] = Node([], [*children, *meshes], name=node.name.partition("_$Assimp")[0])
    if not placed:
        raise NoSurfacesError
    # The root's own matrix is left out: it only changes the file's units and axes to assimp's.
    return assemble(nodes, id(scene.root_node))


def _paint(job: Job, content: bytes, mesh: Any, material: dict[str, Any]) -> Paint | None:
    """For each vertex: its texture, or else its own colour, or else its material's."""
    if not (textures := job.textures):
        return None
    count = mesh.num_vertices
    for name in material["TEXTURES"].get(assimp_py.TextureType_DIFFUSE, [])[:1]:
        fetch = partial(_texture_bytes, textures, name, content, job.file)
        if mesh.texcoords and (texture := textures.number(name, fetch)):
            return painted(count, WHITE, texture, np.reshape(mesh.texcoords[0], (count, -1))[:, :2])
    if mesh.colors:
        own = painted(count, np.reshape(mesh.colors[0], (count, -1))[:, :3])
        if not Appearance(own).is_plain:
            return own
    return painted(count, material.get("COLOR_DIFFUSE", UNPAINTED)[:3])


def _texture_bytes(textures: Textures, name: str, content: bytes, file: Stored) -> bytes:
    """Those that a binary FBX embeds, which the binding does not pass on, or else its file's."""
    for embedded in _EMBEDDED.finditer(content):
        size = int.from_bytes(embedded[2], "little")
        if size and PureWindowsPath(name).name.encode() in embedded[1]:
            return content[embedded.end() : embedded.end() + size]
    return textures.find(name, file, file)[1]


def read_fbx(job: Job) -> Shape:
    content = job.content()
    if (version := _fbx_version(content)) < _FBX_OLDEST:
        raise ReadError(f"is FBX {version / 1000:.1f}; export it as FBX 2011 (7.1) or later")
    # assimp skips objects of a class that it does not know, with all that hangs on them.
    lines = _BINARY_LINE if content.startswith(_FBX_BINARY) else _TEXT_LINE
    whole = lines.sub(rb"\1Skip", content)
    shown = bytearray(whole)
    for model in _hidden_models(whole, version):
        shown[model.start : model.start + len(b"Model")] = b"Ghost"
    shape = job.convert_shown(_convert, whole, bytes(shown))

    axis, sign, centimetres = (
        _fbx_setting(content, name) for name in (b"UpAxis", b"UpAxisSign", b"UnitScaleFactor")
    )
    units = centimetres and centimetres / 100
    if axis not in (0, 1, 2):
        return shape.with_frame("y", units, stated=False)
    return shape.with_frame(("-" if sign == -1 else "") + "xyz"[int(axis)], units)


def _fbx_version(content: bytes) -> int:
    if content.startswith(_FBX_BINARY):
        return int(struct.unpack_from("<I", content, 23)[0])
    if stated := _TEXT_VERSION.search(content):
        return int(stated[1])
    raise ReadError("is not an FBX file")


def _fbx_setting(content: bytes, name: bytes) -> float | None:
    """The number that the file's global settings give for `name`, if they give one."""
    start = content.find(b"GlobalSettings")
    settings = content[start : start + 2**13]
    if found := re.search(rb'"%b"(?:,\s*"[\w+]*"){3},\s*(-?[\d.]+(?:e[-+]?\d+)?)' % name, settings):
        return float(found[1])
    if found := re.search(rb"\0%b(?:S.\0\0\0[\w+]*){3}([ID])(.{8})" % name, settings, re.S):
        return float(struct.unpack_from("<i" if found[1] == b"I" else "<d", found[2])[0])
    return None


class _Model(NamedTuple):
    """A node of an FBX scene."""

    start: int
    """Where the word `Model` stands in the file."""
    name: str
    is_lod_group: bool
    hidden: bool


def _hidden_models(content: bytes, version: int) -> list[_Model]:
    """Those switched off, collision hulls, and all but the finest level of each LOD group."""
    binary = content.startswith(_FBX_BINARY)
    # A binary record's name follows three numbers, of which the first is where the record ends.
    header = struct.Struct("<3Q" if version >= _FBX_WIDE_OFFSETS else "<3I")
    models = {}
    for found in (_BINARY_MODEL if binary else _TEXT_MODEL).finditer(content):
        start, end = found.span()
        if binary:
            end = min(header.unpack_from(content, start - header.size)[0], len(content))
            start += 1
        name = found[2].decode(errors="replace")
        off = name.startswith(_COLLISION_HULLS) or _SWITCHED_OFF.search(content, start, end)
        models[found[1]] = _Model(start, name, bool(found[3]), bool(off))

    hidden = {model for model in models.values() if model.hidden}
    if groups := {key for key, model in models.items() if model.is_lod_group}:
        levels = defaultdict(list)
        for child, parent in (_BINARY_LINK if binary else _TEXT_LINK).findall(content):
            if parent in groups and child in models:
                levels[parent].append(models[child])
        # Maya switches off every level but the one that its camera last saw.
        for group in levels.values():
            hidden.update(group)
            hidden.discard(min(group, key=lambda model: level_of_detail(model.name)[1]))
    return list(hidden)


def read_collada(job: Job) -> Shape:
    builder = ElementTree.TreeBuilder()
    with job.path.open("rb") as file:
        parse_xml(file, builder.start, builder.data, builder.end)
    root = builder.close()
    _check_instances(root)
    hidden = {each for node in filter(_is_hidden, root.iter("node")) for each in node.iter()}
    _remove(root, lambda element: element.tag in _UNWANTED)
    _place_skins(root)
    for mesh in root.iter("mesh"):
        for polygons in mesh.findall("polygons[ph]"):
            _cut_out_holes(mesh, polygons)
    whole = shown = ElementTree.tostring(root, "utf-8")
    if hidden:
        _remove(root, lambda element: element in hidden and element.tag in _INSTANCES)
        shown = ElementTree.tostring(root, "utf-8")

    # The specification's defaults are Y and the metre.
    up = {"X_UP": "x", "Z_UP": "z"}.get(root.findtext("asset/up_axis", "").strip().upper(), "y")
    metres = next((unit.get("meter") for unit in root.findall("asset/unit")), None) or "1"
    shape = job.convert_shown(_convert, whole, shown)
    return shape.with_frame(up, float(metres.replace(",", ".")))


def _remove(root: Element, unwanted: Callable[[Element], bool]) -> None:
    for element in root.iter():
        element[:] = [child for child in element if not unwanted(child)]


def _is_hidden(node: Element) -> bool:
    """Whether a node has the `visibility` of 0 that Maya and 3ds Max add to the format."""
    stated = node.findtext("extra/technique/visibility", "").strip()
    return stated == "false" or (stated != "" and not stated.strip("0."))


def _check_instances(root: Element) -> None:
    """Refuse parts in other files, which assimp would leave out, and too many copies."""
    for element in root.iter():
        if element.tag in _INSTANCES and not (url := element.get("url", "")).startswith("#"):
            raise ReadError(f"a part of it lies in another file, which is not opened: {url[:100]}")
    scenes, described = list(root.iter("visual_scene")), list(root.iter("node"))
    by_url = {f"#{node.get(key)}": node for key in ("name", "id") for node in [*scenes, *described]}
    anywhere = np.eye(4)
    nodes: dict[Hashable, Node] = {root: Node([], [(scene, anywhere) for scene in scenes])}
    for node in [*scenes, *described]:
        copies = [by_url.get(copy.get("url", "")) for copy in node.findall("instance_node")]
        nodes[node] = Node([], [(child, anywhere) for child in [*node.findall("node"), *copies]])
    checked_order(nodes, root)


def _place_skins(root: Element) -> None:
    """Give each skinned mesh a node with its bind shape matrix, which assimp would ignore.

    That matrix leads to the scene's frame, and exporters often repeat it in the mesh's own node.
    So the new node hangs on the scene. Where no skin has such a matrix, the nodes place the meshes.
    """
    binds = {
        f"#{controller.get('id')}": skin.findtext("bind_shape_matrix", "").split() or _IDENTITY
        for controller in root.iter("controller")
        for skin in controller.findall("skin")
    }
    if all(np.array_equal(*np.array([bind, _IDENTITY], float)) for bind in binds.values()):
        return
    _remove(root, lambda element: element.tag == "bind_shape_matrix")
    scenes = {node: scene for scene in root.iter("visual_scene") for node in scene.iter("node")}
    for node in list(root.iter("node")):
        for instance in node.findall("instance_controller"):
            if bind := binds.get(instance.get("url", "")):
                node.remove(instance)
                placed = SubElement(scenes.get(node, node), "node", id=f"skin {node.get('id')}")
                SubElement(placed, "matrix").text = " ".join(bind)
                placed.append(instance)


def _cut_out_holes(mesh: Element, polygons: Element) -> None:
    """Replace each polygon that has holes, which assimp refuses, by its triangles."""
    offsets = {
        each.get("semantic"): int(each.get("offset", 0)) for each in polygons.findall("input")
    }
    width = 1 + max(int(each.get("offset", 0)) for each in polygons.findall("input"))
    vertices = _positions(mesh)
    for holed in polygons.findall("ph"):
        rings = [np.array((ring.text or "").split(), int).reshape(-1, width) for ring in holed]
        corners = np.concatenate(rings)
        positions = vertices[corners[:, offsets["VERTEX"]]]
        for triangle in triangulate_with_holes(positions, list(map(len, rings))):
            SubElement(polygons, "p").text = " ".join(map(str, corners[triangle].ravel()))
    polygons[:] = [child for child in polygons if child.tag in ("input", "p")]
    polygons.set("count", str(len(polygons.findall("p"))))


def _positions(mesh: Element) -> Points:
    """The (N, 3) vertices of a COLLADA mesh."""
    [wanted] = mesh.findall("vertices/input[@semantic='POSITION']")
    [source] = [s for s in mesh.findall("source") if f"#{s.get('id')}" == wanted.get("source")]
    [accessor] = source.findall("technique_common/accessor")
    values = np.array(source.findtext("float_array", "").split(), float)
    start, stride = int(accessor.get("offset", 0)), int(accessor.get("stride", 3))
    return values[start:].reshape(-1, stride)[:, :3]


def read_3ds(job: Job) -> Shape:
    content = job.content()
    kind, length = _CHUNK_HEADER.unpack_from(content)
    if kind != _MAIN:
        raise ReadError("is not a 3DS file")
    check_complete(len(content), length, "bytes")
    shown = bytearray(content)
    for editor in _chunks(content, _EDITOR, _CHUNK_HEADER.size, length):
        for start, end in _chunks(content, _OBJECT, *editor):
            after_name = content.index(b"\0", start) + 1
            if any(_chunks(content, _HIDDEN, after_name, end)):
                struct.pack_into("<H", shown, start - _CHUNK_HEADER.size, _UNKNOWN)
    return job.convert_shown(_convert, content, bytes(shown)).with_frame("z", stated=False)


def _chunks(content: bytes, wanted: int, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Where the body of each 3DS chunk of the `wanted` kind starts and ends."""
    while start + _CHUNK_HEADER.size <= end:
        kind, length = _CHUNK_HEADER.unpack_from(content, start)
        if kind == wanted:
            yield start + _CHUNK_HEADER.size, min(start + length, end)
        start += max(length, _CHUNK_HEADER.size)
