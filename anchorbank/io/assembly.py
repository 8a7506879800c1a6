"""Flattens a tree of placed parts, as scene formats describe a model, into one shape."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from typing import TypeVar

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.appearance import UNPAINTED, Paint, painted
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.transforms import quaternion_rotation
from anchorbank.io.limits import (
    MAX_PARTS,
    check_count,
    check_placed_rows,
)
from anchorbank.io.shape import Shape, check_faces

Key = TypeVar("Key", bound=Hashable)

NO_FACES = np.empty((0, 3), np.int32)
_LEVEL = re.compile(r"(?:^|[ _.-])LOD_?(\d{1,2})(?![^\W_])", re.I)


@dataclass(frozen=True)
class Part:
    vertices: Points
    faces: Integers
    opacity: Floats | None = None
    """(N,) for Gaussian splats."""
    hidden: bool = False
    """Whether it is no part of the object. The nodes below its own are not affected."""
    paint: Paint | None = None
    """For each vertex, or for each face's corners."""


Placed = list[tuple[Part, Floats]]
"""Parts, each with the (K, 4, 4) matrices of its copies."""


@dataclass(frozen=True)
class Node:
    parts: Sequence[Part]
    children: Sequence[tuple[Hashable, Floats]]
    """Each child's key, and the (4, 4) matrix that places it in this node."""
    hidden: bool = False
    """Whether it is no part of the object, and nor is anything below it."""
    name: str = ""


def assemble(nodes: Mapping[Hashable, Node], root: Hashable, hidden_as: str = "hidden") -> Shape:
    """One shape of every part below `root`, once for each place where it stands.

    Hidden parts and coarser levels of detail are left out, and counted as dropped `hidden_as`,
    unless there is nothing else. Loose points are left out if there is a surface.
    """
    order = checked_order(nodes, root)
    placed = everything = _place(nodes, order, root)
    if left_out := {key for key, node in nodes.items() if node.hidden} | _coarser_levels(nodes):
        placed = _place({key: nodes[key] for key in nodes.keys() - left_out}, order, root)
    placed = [each for each in placed if not each[0].hidden] or everything
    hidden = _vertex_count(everything) - _vertex_count(placed)
    shape = _join([each for each in placed if len(each[0].faces)] or placed)
    return replace(shape, dropped=shape.dropped | {hidden_as: hidden}) if hidden else shape


def level_of_detail(name: str) -> tuple[str, int]:
    """A node's name without its level, and that level: ("seat", 2) for `Seat_LOD2`, or else 0."""
    found = _LEVEL.search(name)
    return _LEVEL.sub("", name).lower(), int(found[1]) if found else 0


def _coarser_levels(nodes: Mapping[Hashable, Node]) -> set[Hashable]:
    """The nodes that are named as a coarser version of a sibling which is shown."""
    levels = {
        key: level_of_detail(node.name)
        for key, node in nodes.items()
        if node.name and not node.hidden
    }
    coarser: set[Hashable] = set()
    for node in nodes.values() if any(level for _, level in levels.values()) else ():
        siblings = {key: levels[key] for key, _ in node.children if key in levels}
        finest = dict(sorted(siblings.values(), reverse=True))
        coarser |= {key for key, (name, level) in siblings.items() if level > finest[name]}
    return coarser


def checked_order(nodes: Mapping[Hashable, Node], root: Hashable) -> list[Hashable]:
    """The keys, children first. Refuses a tree that is cyclic, incomplete or too large."""
    order = children_first({key: [c for c, _ in node.children] for key, node in nodes.items()})
    if len(order) > len(nodes):
        raise ReadError("the model uses a part that it does not define")
    _check_size(nodes, order, root)
    return order


def _place(nodes: Mapping[Hashable, Node], order: list[Hashable], root: Hashable) -> Placed:
    """The parts of the `nodes` that `root` reaches, each with the matrices of its copies."""
    placements: dict[Hashable, list[Floats]] = {root: [np.eye(4)[None]]}
    placed = []
    for key in reversed(order):
        if key in placements and key in nodes:
            matrices = np.concatenate(placements.pop(key))
            for child, matrix in nodes[key].children:
                placements.setdefault(child, []).append(matrices @ matrix)
            placed += [(part, matrices) for part in nodes[key].parts if len(part.vertices)]
    return placed


def _vertex_count(placed: Placed) -> int:
    return sum(len(part.vertices) * len(matrices) for part, matrices in placed)


def _join(placed: Placed) -> Shape:
    """One shape of all the copies of the `placed` parts."""
    vertices, faces, count = [np.empty((0, 3))], [NO_FACES], 0
    for part, matrices in placed:
        check_faces(part.faces, len(part.vertices))
        copies = part.vertices @ matrices[:, :3, :3].mT + matrices[:, None, :3, 3]
        firsts = count + len(part.vertices) * np.arange(len(matrices), dtype=np.int32)
        vertices.append(copies.reshape(-1, 3))
        faces.append((part.faces.astype(np.int32) + firsts[:, None, None]).reshape(-1, 3))
        count += len(vertices[-1])
    if all(part.opacity is None for part, _ in placed):
        return Shape.of(np.concatenate(vertices), np.concatenate(faces), paint=_paint(placed))
    opacity = [
        np.tile(
            np.ones(len(part.vertices)) if part.opacity is None else part.opacity, len(matrices)
        )
        for part, matrices in placed
    ]
    return Shape.of(np.concatenate(vertices), opacity=np.concatenate(opacity), paint=_paint(placed))


def _paint(placed: Placed) -> Paint | None:
    """That of all the copies' faces or else of their points, if any part has some."""
    if all(part.paint is None for part, _ in placed):
        return None
    copies = []
    for part, matrices in placed:
        paint = painted(len(part.vertices), UNPAINTED) if part.paint is None else part.paint
        by_vertex = paint.ndim == 1 and len(part.faces)
        copies += [paint[part.faces] if by_vertex else paint] * len(matrices)
    return np.concatenate(copies)


def pose_matrix(translation: Sequence[float], quaternion: Sequence[float]) -> Floats:
    """The (4, 4) matrix that rotates by the quaternion (x, y, z, w) and then translates."""
    x, y, z, w = quaternion
    matrix = np.eye(4)
    matrix[:3, :3] = quaternion_rotation((w, x, y, z))
    matrix[:3, 3] = translation
    return matrix


def children_first(children: Mapping[Key, Sequence[Key]]) -> list[Key]:
    """Every key of a tree, each after its `children`. Refuses a tree that has a cycle."""
    try:
        return list(TopologicalSorter(children).static_order())
    except CycleError as error:
        raise ReadError("a part of the model contains itself") from error


def _check_size(nodes: Mapping[Hashable, Node], order: list[Hashable], root: Hashable) -> None:
    """Count the placed parts and rows before making any: nested copies multiply to billions."""
    totals: dict[Hashable, Integers] = {}
    for key in order:
        total = np.array([1, 0, 0])
        for part in nodes[key].parts:
            total += (1, len(part.vertices), len(part.faces))
        for child, _ in nodes[key].children:
            total += totals[child]
        check_count(int(total[0]), "placed parts", MAX_PARTS)
        totals[key] = total
    _, vertices, faces = totals[root].tolist()
    parts = [part for node in nodes.values() for part in node.parts]
    check_placed_rows(
        check_count(vertices, "vertices") + check_count(faces, "faces"),
        sum(len(part.vertices) + len(part.faces) for part in parts),
    )
