"""3MF: everything on the build plate, with components and their transforms."""

from array import array
from collections.abc import Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO
from urllib.parse import unquote

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Floats
from anchorbank.readers import markup
from anchorbank.readers.archives import open_archive
from anchorbank.readers.assembly import Node, Part, assemble
from anchorbank.readers.limits import check_bytes
from anchorbank.readers.shape import Shape

_BUILD = "build"


@dataclass
class _Object:
    coordinates: "array[float]" = field(default_factory=lambda: array("d"))
    corners: "array[int]" = field(default_factory=lambda: array("i"))
    children: list[tuple[tuple[str, str], Floats]] = field(default_factory=list)

    def node(self) -> Node:
        vertices, faces = np.asarray(self.coordinates), np.asarray(self.corners)
        return Node([Part(vertices.reshape(-1, 3), faces.reshape(-1, 3))], self.children)


def read(path: Path) -> Shape:
    with open_archive(path) as archive:
        check_bytes(sum(member.file_size for member in archive.infolist()))
        members = {_member_key(name): name for name in archive.namelist()}
        root = "3d/3dmodel.model"
        if "_rels/.rels" in members:
            with archive.open(members["_rels/.rels"]) as file:
                root = _root_member(file) or root

        # Slicers keep each object's mesh in a member of its own.
        nodes: dict[Hashable, Node] = {}
        waiting, seen = {root}, set()
        while waiting:
            seen.add(member := waiting.pop())
            if member not in members:
                raise ReadError(f"the archive lacks its model {member[:100]}")
            with archive.open(members[member]) as file:
                objects = _read_objects(file, member)
            nodes.update({(member, name): each.node() for name, each in objects.items()})
            waiting |= {key[0] for each in objects.values() for key, _ in each.children} - seen
    return assemble(nodes, (root, _BUILD))


def _member_key(name: str) -> str:
    return unquote(name).lstrip("/").lower()


def _root_member(relationships: IO[bytes]) -> str | None:
    targets = []

    def on_element(_: str, attributes: dict[str, str]) -> None:
        if attributes.get("Type", "").endswith("/3dmodel"):
            targets.append(_member_key(attributes["Target"]))

    markup.parse(relationships, on_element)
    return targets[0] if targets else None


def _read_objects(file: IO[bytes], member: str) -> dict[str, _Object]:
    objects = {_BUILD: _Object()}
    current = _Object()

    def on_element(name: str, values: dict[str, str]) -> None:
        nonlocal current
        name = name.rpartition(":")[2]
        if name == "triangle":
            current.corners.extend((int(values["v1"]), int(values["v2"]), int(values["v3"])))
        elif name == "vertex":
            current.coordinates.extend((float(values["x"]), float(values["y"]), float(values["z"])))
        elif name == "object":
            current = objects[values["id"]] = _Object()
        elif name in ("component", "item"):
            home = next((path for key, path in values.items() if key.endswith(":path")), member)
            parent = objects[_BUILD] if name == "item" else current
            parent.children.append(((_member_key(home), values["objectid"]), _matrix(values)))

    markup.parse(file, on_element)
    return objects


def _matrix(attributes: dict[str, str]) -> Floats:
    matrix = np.eye(4)
    if numbers := attributes.get("transform", "").split():
        matrix[:3] = np.array(numbers, np.float64).reshape(4, 3).T
    return matrix
