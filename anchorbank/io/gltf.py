"""glTF 2 and GLB: what the default scene shows, as triangles or else as points or splats."""

from collections.abc import Hashable
from pathlib import Path

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.io.assembly import NO_FACES, Node, Part, assemble, pose_matrix
from anchorbank.io.gltf_arrays import Document, Json
from anchorbank.io.shape import Shape
from anchorbank.io.stored import Stored

_POINTS, _TRIANGLES, _STRIP, _FAN = 0, 4, 5, 6
_SPLATS = "KHR_gaussian_splatting"
_OPACITIES = (f"{_SPLATS}:OPACITY", "_OPACITY", "COLOR_0")
"""Drafts of the extension kept opacity in the other two. In each it is the last value."""


def read(path: Path, file: Stored) -> Shape:
    """`path` has the content of `file`, beside which its buffers lie."""
    document = Document(path, file)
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
        nodes[index] = Node([], children, hidden=not visible)

    loose = []
    if scenes := document.tree.get("scenes"):
        roots = scenes[document.tree.get("scene", 0)].get("nodes", [])
    else:
        unused = set(range(len(meshes))) - {node.get("mesh") for node in described}
        loose = [part for mesh in sorted(unused) for part in _parts(document, meshes[mesh], None)]
    scene = Node(loose, [(root, _matrix(described[root])) for root in roots])
    return assemble({**nodes, "scene": scene}, "scene", hidden_as="hidden")


def _extension(owner: Json, name: str) -> Json:
    found: Json = owner.get("extensions", {}).get(name, {})
    return found


def _matrix(node: Json) -> Floats:
    if "matrix" in node:
        return np.array(node["matrix"], np.float64).reshape(4, 4).T
    pose = pose_matrix(node.get("translation", (0, 0, 0)), node.get("rotation", (0, 0, 0, 1)))
    return pose * np.array([*node.get("scale", (1, 1, 1)), 1], np.float64)


def _instances(document: Document, node: Json) -> list[Floats]:
    """Where the node's mesh stands in it: once, unless the node lists copies."""
    listed = _extension(node, "EXT_mesh_gpu_instancing").get("attributes", {})
    names = [name for name in ("TRANSLATION", "ROTATION", "SCALE") if name in listed]
    arrays = [document.array(listed[name], cost=100) for name in names]
    keys = [name.lower() for name in names]
    copies = [dict(zip(keys, row, strict=True)) for row in zip(*arrays, strict=True)]
    return [_matrix(copy) for copy in copies] or [np.eye(4)]


def _world_matrices(described: list[Json], roots: list[int]) -> dict[int, Floats]:
    worlds: dict[int, Floats] = {}
    waiting: list[tuple[int, Floats]] = [(root, np.eye(4)) for root in roots]
    while waiting:
        index, above = waiting.pop()
        if index not in worlds:
            worlds[index] = above @ _matrix(described[index])
            waiting += [(child, worlds[index]) for child in described[index].get("children", [])]
    return worlds


def _joint_matrices(document: Document, index: int, worlds: dict[int, Floats]) -> Floats:
    """(J, 4, 4): how each joint of a skin moves its vertices, with no animation playing."""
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
        return Part(centres, NO_FACES, found[0][:, -1] if has_opacity else np.ones(len(centres)))

    sets = [name[7:] for name in names if name.startswith("JOINTS_") and joints is not None]
    skinning = [f"{kind}_{number}" for kind in ("JOINTS", "WEIGHTS") for number in sets]
    (vertices, *skin), corners = document.primitive(primitive, ["POSITION", *skinning])
    if joints is not None and sets:
        vertices = _skinned(vertices, joints, *np.hsplit(np.hstack(skin), 2))
    return Part(
        vertices, _triangles(np.arange(len(vertices)) if corners is None else corners, mode)
    )


def _skinned(vertices: Points, joints: Floats, chosen: Floats, weights: Floats) -> Points:
    """Each vertex as its `chosen` joints move it, averaged by `weights`. Without any it stays."""
    moved = np.zeros(vertices.shape)
    for joint, weight in zip(chosen.T.astype(int), weights.T, strict=True):
        matrices = joints[np.where(weight > 0, joint, 0), :3]
        placed = np.einsum("nij,nj->ni", matrices[..., :3], vertices) + matrices[..., 3]
        moved += weight[:, None] * placed
    totals = weights.sum(axis=1, keepdims=True)
    return np.where(totals > 0, moved / totals, vertices)


def _triangles(corners: Integers, mode: int) -> Integers:
    if mode == _POINTS or len(corners) < 3:
        return NO_FACES
    if mode == _TRIANGLES:
        return corners[: len(corners) // 3 * 3].reshape(-1, 3)
    firsts = corners[:-2] if mode == _STRIP else np.full(len(corners) - 2, corners[0])
    return np.stack([firsts, corners[1:-1], corners[2:]], axis=1)
