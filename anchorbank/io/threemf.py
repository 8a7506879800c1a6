"""3MF: everything on the build plate, with components and transforms, that is printed."""

from array import array
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO
from urllib.parse import unquote

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.io.assembly import NO_FACES, Node, Part, assemble
from anchorbank.io.limits import check_bytes, parse_xml
from anchorbank.io.shape import METRES_IN_UNIT, Shape, check_faces
from anchorbank.io.stored import open_archive, written_name

_SLICER_SETTINGS = ("metadata/slic3r_pe_model.config", "metadata/model_settings.config")
"""The members in which PrusaSlicer, Bambu Studio and their forks list an object's volumes."""
_CURA_ROLES = {f"cura:{role}_mesh" for role in ("anti_overhang", "cutting", "infill", "support")}
_PRINTED = ("ModelPart", "normal_part", "0")

_BUILD = "build"
_NOT_THE_MODEL = ("other", "support", "solidsupport")


@dataclass
class _Modifiers:
    """An object's unprinted volumes: modifiers, negative volumes, enforcers and blockers."""

    triangles: list[slice] = field(default_factory=list)
    components: set[str] = field(default_factory=set)


@dataclass
class _Object:
    coordinates: "array[float]" = field(default_factory=lambda: array("d"))
    corners: "array[int]" = field(default_factory=lambda: array("i"))
    children: list[tuple[tuple[str, str], Floats]] = field(default_factory=list)
    hidden: bool = False

    def nodes(self, key: Hashable, modifiers: _Modifiers) -> dict[Hashable, Node]:
        """Its own node, and below that a hidden one for its unprinted volumes."""
        vertices = np.asarray(self.coordinates).reshape(-1, 3)
        faces = np.asarray(self.corners).reshape(-1, 3)
        if not modifiers.triangles and not modifiers.components:
            return {key: Node([Part(vertices, faces)], self.children, self.hidden)}
        check_faces(faces, len(vertices))
        body, rest = Part(vertices, faces), Part(vertices[:0], NO_FACES)
        if modifiers.triangles:
            printed = np.ones(len(faces), np.bool_)
            for volume in modifiers.triangles:
                printed[volume] = False
            body, rest = _part(vertices, faces[printed]), _part(vertices, faces[~printed])
        kept = [child for child in self.children if child[0][1] not in modifiers.components]
        others = [child for child in self.children if child[0][1] in modifiers.components]
        return {
            key: Node([body], [*kept, ((key, "modifiers"), np.eye(4))], self.hidden),
            (key, "modifiers"): Node([rest], others, hidden=True),
        }


def _part(vertices: Points, faces: Integers) -> Part:
    used, corners = np.unique(faces.ravel(), return_inverse=True)
    return Part(vertices[used], corners.reshape(-1, 3))


def read(path: Path) -> Shape:
    with open_archive(path) as archive:
        check_bytes(sum(member.file_size for member in archive.infolist()))
        members = {_member_key(written_name(each)): each for each in archive.infolist()}
        root = "3d/3dmodel.model"
        if "_rels/.rels" in members:
            with archive.open(members["_rels/.rels"]) as file:
                root = _root_member(file) or root
        modifiers: dict[Hashable, _Modifiers] = {}
        for settings in members.keys() & _SLICER_SETTINGS:
            with archive.open(members[settings]) as file:
                modifiers |= {(root, name): found for name, found in _read_modifiers(file).items()}

        # Slicers keep each object's mesh in a member of its own.
        nodes: dict[Hashable, Node] = {}
        units: dict[str, float | None] = {}
        waiting = {root}
        while waiting:
            if (member := waiting.pop()) not in members:
                raise ReadError(f"the archive lacks its model {member[:100]}")
            with archive.open(members[member]) as file:
                objects, units[member] = _read_objects(file, member)
            for name, each in objects.items():
                nodes |= each.nodes((member, name), modifiers.get((member, name), _Modifiers()))
            waiting |= {key[0] for each in objects.values() for key, _ in each.children} - set(
                units
            )
    return assemble(nodes, (root, _BUILD), hidden_as="not_printed").with_frame("z", units[root])


def _member_key(name: str) -> str:
    return unquote(name).lstrip("/").lower()


def _root_member(relationships: IO[bytes]) -> str | None:
    """The main model part that a package's `relationships` name, if they name one."""
    targets = []

    def on_element(_: str, attributes: dict[str, str]) -> None:
        if attributes.get("Type", "").endswith("/3dmodel"):
            targets.append(_member_key(attributes["Target"]))

    parse_xml(relationships, on_element)
    return targets[0] if targets else None


def _read_modifiers(settings: IO[bytes]) -> dict[str, _Modifiers]:
    """The unprinted volumes that a slicer's `settings` list, by the id of their object."""
    volumes: list[tuple[str, dict[str, str]]] = []
    owner = ""

    def on_element(name: str, values: dict[str, str]) -> None:
        nonlocal owner
        if name == "object":
            owner = values.get("id", "")
        elif name in ("volume", "part"):
            volumes.append((owner, values))
        elif volumes and values.get("key") in ("modifier", "volume_type"):
            volumes[-1][1]["subtype"] = values["value"]

    parse_xml(settings, on_element)
    modifiers: dict[str, _Modifiers] = defaultdict(_Modifiers)
    for owner, volume in volumes:
        if volume.get("subtype", _PRINTED[0]) in _PRINTED:
            continue
        if "firstid" in volume:
            modifiers[owner].triangles.append(
                slice(int(volume["firstid"]), int(volume["lastid"]) + 1)
            )
        else:
            modifiers[owner].components.add(volume["id"])
    return modifiers


def _read_objects(file: IO[bytes], member: str) -> tuple[dict[str, _Object], float | None]:
    """The objects of one model part by id, its build among them, and its metres in a unit."""
    objects = {_BUILD: _Object()}
    current = _Object()
    # Extensions have vertices too, such as the slices' flat ones. A mesh's own share its prefix.
    vertex = triangle = None
    in_role = False
    unit = "millimeter"

    def on_element(tag: str, values: dict[str, str]) -> None:
        nonlocal current, vertex, triangle, in_role, unit
        if tag == triangle:
            current.corners.extend((int(values["v1"]), int(values["v2"]), int(values["v3"])))
        elif tag == vertex:
            current.coordinates.extend((float(values["x"]), float(values["y"]), float(values["z"])))
        elif (name := tag.rpartition(":")[2]) in ("mesh", "displacementmesh"):
            vertex, triangle = (tag.removesuffix(name) + part for part in ("vertex", "triangle"))
        elif name == "slicestack":
            vertex = None
        elif name == "object":
            current = objects[values["id"]] = _Object(hidden=values.get("type") in _NOT_THE_MODEL)
        elif name in ("component", "item"):
            home = next((path for key, path in values.items() if key.endswith(":path")), member)
            parent = objects[_BUILD] if name == "item" else current
            parent.children.append(((_member_key(home), values["objectid"]), _matrix(values)))
        elif name == "model":
            unit = values.get("unit", unit)
        elif name == "metadata":
            in_role = values.get("name") in _CURA_ROLES

    def on_text(text: str) -> None:
        if in_role and text.strip() == "True":
            current.hidden = True

    parse_xml(file, on_element, on_text)
    return objects, METRES_IN_UNIT.get(unit)


def _matrix(attributes: dict[str, str]) -> Floats:
    matrix = np.eye(4)
    if numbers := attributes.get("transform", "").split():
        matrix[:3] = np.array(numbers, np.float64).reshape(4, 3).T
    return matrix
