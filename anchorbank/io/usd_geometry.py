"""The triangles or points of one USD prim: a mesh, a cloud, or a solid given by its sizes."""

from typing import Any

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Floats
from anchorbank.io.assembly import NO_FACES, Part
from anchorbank.io.polygons import triangulate

_SIDES = 32
_QUARTER = np.linspace(0, np.pi / 2, _SIDES // 4 + 1)
_DOME = np.column_stack([np.cos(_QUARTER), np.sin(_QUARTER)])
"""Radii and heights, from a unit sphere's equator to its pole."""
_CORNER = np.sqrt(0.5)
"""How far a unit square's corners are from its centre."""


def parts_of(prim: Any, time: Any) -> list[Part]:
    def value(name: str, default: Any = ()) -> Any:
        found = prim.GetAttribute(name).Get(time) if prim.HasAttribute(name) else None
        return default if found is None else found

    kind = prim.GetTypeName().removesuffix("_1")
    if kind in ("Mesh", "Points"):
        vertices = np.array(value("points"), np.float64).reshape(-1, 3)
        sizes, corners, holes = (
            np.array(value(name), np.int64)
            for name in ("faceVertexCounts", "faceVertexIndices", "holeIndices")
        )
        if sizes.sum() != len(corners) or (sizes < 0).any():
            raise ReadError(f"the faces of {prim.GetPath()} do not match their corners")
        solid = ~np.isin(np.arange(len(sizes)), holes)
        faces = triangulate(vertices, corners[np.repeat(solid, sizes)], sizes[solid])
        return [Part(vertices, faces if len(faces) else NO_FACES)] if len(vertices) else []

    if kind == "Cube":
        outline = np.array([(0, -0.5), (_CORNER, -0.5), (_CORNER, 0.5), (0, 0.5)])
        return [_revolved(value("size") * outline, 4)]
    if kind == "Plane":
        square = _revolved(np.array([(0, 0), (_CORNER, 0)]), 4)
        part = Part(square.vertices * (value("width"), value("length"), 1), square.faces)
        order = {"X": [2, 1, 0], "Y": [0, 2, 1], "Z": [0, 1, 2]}[value("axis")]
        return [Part(part.vertices[:, order], part.faces)]
    if kind not in ("Sphere", "Capsule", "Cylinder", "Cone"):
        return []
    lower, upper = (value(f"radius{end}", value("radius")) for end in ("Bottom", "Top"))
    half = value("height", 0) / 2
    if kind in ("Sphere", "Capsule"):
        bowl = lower * _DOME[::-1] * (1, -1)
        outline = np.vstack([bowl - (0, half), upper * _DOME + (0, half)])
    else:
        outline = np.array(
            [(0, -half), (lower, -half), (upper * (kind != "Cone"), half), (0, half)]
        )
    part = _revolved(outline, _SIDES)
    return [Part(np.roll(part.vertices, "ZXY".index(value("axis", "Z")), axis=1), part.faces)]


def _revolved(outline: Floats, sides: int) -> Part:
    """The surface that (radius, height) rows sweep around Z. Four sides lie square to the axes."""
    angles = np.pi / 4 + 2 * np.pi * np.arange(sides) / sides
    radii, heights = outline.T[..., None]
    rings = np.broadcast_arrays(radii * np.cos(angles), radii * np.sin(angles), heights)
    here = np.arange(len(outline) * sides).reshape(-1, sides)
    beside = np.roll(here, -1, axis=1)
    corners = [here[:-1], beside[:-1], beside[1:], here[:-1], beside[1:], here[1:]]
    return Part(np.stack(rings, axis=-1).reshape(-1, 3), np.stack(corners, axis=-1).reshape(-1, 3))
