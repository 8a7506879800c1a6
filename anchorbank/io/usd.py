"""USD: what the stage shows in its first frame, with instances placed."""

from collections.abc import Hashable, Iterator
from typing import Any

import numpy as np
from pxr import Sdf, Usd, UsdGeom

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Floats
from anchorbank.io.assembly import Node, assemble
from anchorbank.io.limits import MAX_PARTS, check_count
from anchorbank.io.native import Job, NoSurfacesError
from anchorbank.io.shape import Shape
from anchorbank.io.usd_geometry import parts_of
from anchorbank.io.usd_layers import StageLayers

_PRESENT = Usd.PrimIsActive & Usd.PrimHasDefiningSpecifier
"""Unlike the default, it lets in the prototypes that an `over` or a `class` keeps out of sight."""


def read(job: Job) -> Shape:
    layers = StageLayers(job)
    stage = layers.stage
    timed = stage.HasAuthoredTimeCodeRange()
    time = Usd.TimeCode(stage.GetStartTimeCode()) if timed else Usd.TimeCode.EarliestTime()
    transforms = UsdGeom.XformCache(time)

    found = {}
    waiting = [stage.GetPseudoRoot()]
    while waiting:
        prim = waiting.pop()
        if (key := prim.GetPath()) not in found:
            children = list(_children(prim, transforms))
            found[key] = prim, [(child.GetPath(), matrix) for child, matrix in children]
            waiting += [child for child, _ in children]
            check_count(len(found), "placed parts", MAX_PARTS)

    purposes = {key: _stated(prim, "purpose", time) for key, (prim, _) in found.items()}
    # A proxy stands in for a finer model, if the stage has one.
    unshown = {"guide", "proxy"} if "render" in purposes.values() else {"guide"}
    nodes: dict[Hashable, Node] = {}
    for key, (prim, inner) in found.items():
        hidden = purposes[key] in unshown or _stated(prim, "visibility", time) == "invisible"
        nodes[key] = Node(parts_of(prim, time), inner, hidden)
    if not any(node.parts for node in nodes.values()):
        raise NoSurfacesError
    return assemble(nodes, Sdf.Path.absoluteRootPath, hidden_as="hidden")


def _stated(prim: Any, name: str, time: Any) -> Any:
    return prim.GetAttribute(name).Get(time) if prim.IsA(UsdGeom.Imageable) else None


def _children(prim: Any, transforms: Any) -> Iterator[tuple[Any, Floats]]:
    """Each prim that stands in this one, with the matrix that places it."""
    if prim.IsA(UsdGeom.PointInstancer):
        yield from _copies(UsdGeom.PointInstancer(prim), transforms.GetTime())
        return
    if prim.IsInstance():
        yield prim.GetPrototype(), np.eye(4)
    for child in prim.GetFilteredChildren(_PRESENT):
        if child.GetSpecifier() != Sdf.SpecifierClass:
            matrix, ignores_parents = transforms.GetLocalTransformation(child)
            if ignores_parents:
                matrix *= transforms.GetLocalToWorldTransform(prim).GetInverse()
            yield child, np.array(matrix).T


def _copies(instancer: Any, time: Any) -> Iterator[tuple[Any, Floats]]:
    chosen = instancer.GetProtoIndicesAttr().Get(time) or []
    check_count(len(chosen), "placed parts", MAX_PARTS)
    stage = instancer.GetPrim().GetStage()
    prototypes = list(map(stage.GetPrimAtPath, instancer.GetPrototypesRel().GetTargets()))
    matrices = instancer.ComputeInstanceTransformsAtTime(
        time, time, instancer.IncludeProtoXform, instancer.IgnoreMask
    )
    if len(matrices) != len(chosen) or not all(prototypes):
        raise ReadError(f"the copies at {instancer.GetPath()} lack their places or their model")
    shown = instancer.ComputeMaskAtTime(time) or [True] * len(chosen)
    for index, matrix, is_shown in zip(chosen, np.array(matrices), shown, strict=True):
        if is_shown:
            yield prototypes[index], matrix.T
