"""USD: what the stage shows in its first frame, with instances placed."""

import shutil
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from operator import length_hint
from typing import Any

import numpy as np
from pxr import Sdf, Tf, Usd, UsdGeom, UsdShade

from anchorbank.errors import ReadError
from anchorbank.geometry.appearance import UNPAINTED, WHITE, Paint, painted, srgb
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.io.assembly import NO_FACES, Node, Part, assemble
from anchorbank.io.failures import FileError, reading
from anchorbank.io.limits import MAX_PARTS, check_count, check_parser_copies, check_placed_rows
from anchorbank.io.native import Job, NoSurfacesError, budget
from anchorbank.io.polygons import triangle_corners, triangulate
from anchorbank.io.shape import Shape
from anchorbank.io.stored import Stored, archive_at
from anchorbank.runtime import isolation

_PRESENT = Usd.PrimIsActive & Usd.PrimHasDefiningSpecifier
"""Which prims are visited. Unlike the default, it has prototypes below an `over` or a `class`."""

_SIDES = 32
_QUARTER = np.linspace(0, np.pi / 2, _SIDES // 4 + 1)
_DOME = np.column_stack([np.cos(_QUARTER), np.sin(_QUARTER)])
"""Radii and heights, from a unit sphere's equator to its pole."""
_CORNER = np.sqrt(0.5)
"""How far a unit square's corners are from its centre."""

_SUFFIXES = (".usd", ".usda", ".usdc", ".usdz")
_ARCS = {"references", "payload", "inheritPaths", "specializes"}
_TOPOLOGY = ("faceVertexCounts", "faceVertexIndices", "holeIndices")
_MATERIALS = (".mtlx", ".mdl")


def read(job: Job) -> Shape:
    layers = _StageLayers(job)
    stage = layers.stage
    timed = stage.HasAuthoredTimeCodeRange()
    time = Usd.TimeCode(stage.GetStartTimeCode()) if timed else Usd.TimeCode.EarliestTime()
    transforms = UsdGeom.XformCache(time)

    # A prototype inherits each instance's purpose, so a prim's key holds what it inherits.
    found = {}
    waiting = [(stage.GetPseudoRoot(), "default")]
    while waiting:
        prim, inherited = waiting.pop()
        if (key := (prim.GetPath(), inherited)) not in found:
            own = _authored(prim, "purpose", time)
            purpose = "default" if own == "render" else own or inherited
            children = list(_children(prim, transforms))
            inner = [((child.GetPath(), purpose), matrix) for child, matrix in children]
            found[key] = prim, own, purpose, inner
            waiting += [(child, purpose) for child, _ in children]
            check_count(len(found), "placed parts", MAX_PARTS)

    # A proxy stands in for a finer model, if the stage has one.
    has_render = any(own == "render" for _, own, _, _ in found.values())
    unshown = {"guide", "proxy"} if has_render else {"guide"}
    nodes: dict[Hashable, Node] = {}
    for key, (prim, _, purpose, inner) in found.items():
        parts = _parts_of(prim, time, layers if job.textures else None)
        if purpose in unshown:
            parts = [replace(part, hidden=True) for part in parts]
        nodes[key] = Node(parts, inner, _authored(prim, "visibility", time) == "invisible")
    if not any(node.parts for node in nodes.values()):
        raise NoSurfacesError
    shape = assemble(nodes, (Sdf.Path.absoluteRootPath, "default"))
    up = "z" if UsdGeom.GetStageUpAxis(stage) == "Z" else "y"
    return shape.with_frame(up, UsdGeom.GetStageMetersPerUnit(stage))


def _authored(prim: Any, name: str, time: Any) -> Any:
    """The value that the file itself gives to an attribute of a drawable prim, or None."""
    if prim.IsA(UsdGeom.Imageable) and (attribute := prim.GetAttribute(name)).HasAuthoredValue():
        return attribute.Get(time)
    return None


def _children(prim: Any, transforms: Any) -> Iterator[tuple[Any, Floats]]:
    """Each prim that stands in `prim`, with the (4, 4) matrix that places it."""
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
    """The prototype and the (4, 4) matrix of each copy that a point instancer shows."""
    if time.IsEarliestTime():  # Velocities would carry the copies back to the start of all time.
        moving = instancer.GetPositionsAttr(), instancer.GetOrientationsAttr()
        time = min((t for each in moving for t in each.GetTimeSamples()), default=time)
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


def _parts_of(prim: Any, time: Any, layers: "_StageLayers | None") -> list[Part]:
    """The triangles or points of one prim, and their paint if its `layers` are given."""
    parts = _geometry(prim, time)
    if not (layers and parts):
        return parts
    (part,) = parts
    if prim.IsA(UsdGeom.Mesh) and len(part.faces):
        return [replace(part, paint=_mesh_paint(prim, time, part, layers))]
    rows = np.arange(len(part.vertices))
    return [replace(part, paint=_paint(prim, prim, time, {"vertex": rows}, layers))]


def _mesh_paint(prim: Any, time: Any, part: Part, layers: "_StageLayers") -> Paint:
    """(F, 3) by the mesh's own material, or by those of its subsets."""
    sizes, corners, holes = (
        np.array(prim.GetAttribute(name).Get(time) or (), np.int64) for name in _TOPOLOGY
    )
    places, faces = triangle_corners(part.vertices, corners, sizes), np.arange(len(sizes))
    owners = faces.repeat(sizes)[places]
    solid = ~np.isin(owners[:, 0], holes)
    rows = {
        "faceVarying": places[solid],
        "vertex": corners[places[solid]],
        "uniform": owners[solid],
    }
    paint = _paint(prim, prim, time, rows, layers)
    for subset in UsdShade.MaterialBindingAPI(prim).GetMaterialBindSubsets():
        own = np.isin(rows["uniform"][:, 0], np.array(subset.GetIndicesAttr().Get(time)))
        paint[own] = _paint(prim, subset.GetPrim(), time, {k: rows[k][own] for k in rows}, layers)
    return paint


def _paint(
    prim: Any, bound: Any, time: Any, rows: dict[str, Integers], layers: "_StageLayers"
) -> Paint:
    """By the UsdPreviewSurface of `bound`, which is `prim` or a subset, or else by display colour.

    For each kind of interpolation, `rows` say which of a primvar's values to take.
    """

    def primvar(name: str) -> Floats | None:
        found = UsdGeom.PrimvarsAPI(prim).FindPrimvarWithInheritance(name)
        if not found or not (values := found.ComputeFlattened(time)):
            return None
        kind = found.GetInterpolation().replace("varying", "vertex")
        return np.asarray(np.array(values)[rows.get(kind, 0)])

    size, (material, _) = (
        rows["vertex"].shape,
        UsdShade.MaterialBindingAPI(bound).ComputeBoundMaterial(),
    )
    diffuse = _source(material and material.ComputeSurfaceSource()[0], "diffuseColor")
    if diffuse and UsdShade.Input.IsInput(diffuse):
        return painted(size, srgb(np.array(diffuse.Get(time))))
    if diffuse and (image := _source(sampler := UsdShade.Shader(diffuse.GetPrim()), "file")):
        reader = _source(sampler, "st")
        name = _source(reader and UsdShade.Shader(reader.GetPrim()), "varname")
        uv = primvar(name.Get(time) if name else "st")
        if uv is not None and (texture := layers.texture(image)):
            return painted(size, WHITE, texture, uv)
    shown = primvar("displayColor")
    return painted(size, UNPAINTED if shown is None else srgb(shown))


def _source(shader: Any, name: str) -> Any:
    """The attribute that gives a shader's input its value, or else something false."""
    wanted = shader and shader.GetInput(name)
    return wanted and next(iter(wanted.GetValueProducingAttributes()), None)


def _geometry(prim: Any, time: Any) -> list[Part]:
    """A mesh, a cloud, or a solid given by its sizes."""

    def value(name: str, default: Any = ()) -> Any:
        found = prim.GetAttribute(name).Get(time) if prim.HasAttribute(name) else None
        return default if found is None else found

    kind = prim.GetTypeName().removesuffix("_1")
    if kind in ("Mesh", "Points"):
        vertices = np.array(value("points"), np.float64).reshape(-1, 3)
        sizes, corners, holes = (np.array(value(name), np.int64) for name in _TOPOLOGY)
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


class _StageLayers:
    """Opens a stage without letting the library look for any file itself.

    Each layer is loaded into memory, and each path in it is checked and replaced by that copy's
    name. The layers live only as long as this object, which must outlive the use of its `stage`.
    """

    def __init__(self, job: Job) -> None:
        self._scratch, self._textures = job.scratch, job.textures
        self._homes: dict[Any, tuple[Stored, Stored]] = {}
        self._loaded: dict[Stored, Any] = {}
        self._size = 0
        self._has_arcs = False
        root = self._layer(job.file, job.file)
        if self._has_arcs:
            _Expansion().check(root)
        self.stage = Usd.Stage.Open(root)

    def texture(self, attribute: Any) -> int:
        """The number of the texture that it names. `Get` would have the library look for that."""
        spec = next(each for each in attribute.GetPropertyStack() if each.HasDefaultValue())
        assert self._textures
        return self._textures.named(spec.default.path, *self._homes[spec.layer])

    def _layer(self, file: Stored, model: Stored) -> Any:
        """The layer in `file`, which may use others in or below the folder of `model`."""
        if file.suffix == ".usdz":
            file = model = self._root_of_package(file)
        # Links could give one file endlessly many names.
        key = file if file.members else Stored(file.path.resolve())
        if key not in self._loaded:
            layer = self._loaded[key] = self._load(file)
            self._homes[layer] = file, model
            for reference in filter(None, layer.GetCompositionAssetDependencies()):
                name = self._use(reference, file, model)
                # A call replaces either a sublayer, or else every reference and payload.
                for _ in range(1 + list(layer.subLayerPaths).count(reference)):
                    layer.UpdateCompositionAssetDependency(reference, name)
        return self._loaded[key]

    def _use(self, reference: str, user: Stored, model: Stored) -> str:
        """The name of the loaded layer to put in place of `reference`, or "" to remove it."""
        if reference.lower().endswith(_MATERIALS):
            return ""
        file = user.neighbour(reference, model)
        try:
            with reading(reference[:100]):
                if file.suffix not in _SUFFIXES:
                    raise ReadError("is not a USD file")
                return str(self._layer(file, model).identifier)
        except FileError as error:
            raise ReadError(f"cannot read its data, {error}") from error

    def _load(self, file: Stored) -> Any:
        # The library reads meaning into some paths, such as `a.usdz[b.usd]`.
        copy = self._scratch / f"{len(self._loaded)}.usd"
        with file.unpacked(self._scratch) as path:
            shutil.copyfile(path, copy)
        self._size += copy.stat().st_size
        isolation.allow(budget(self._size))
        with suppress(Tf.ErrorException):  # Its text is about the library's own source.
            if layer := Sdf.Layer.OpenAsAnonymous(str(copy)):
                for spec in _prim_specs(layer):
                    spec.ClearInfo("clips")  # They name further files, with an animation's frames.
                    self._has_arcs = self._has_arcs or not _ARCS.isdisjoint(spec.ListInfoKeys())
                return layer
        raise ReadError("damaged, or not in the format of its suffix")

    def _root_of_package(self, package: Stored) -> Stored:
        if package.compression:
            raise ReadError(f"a package is not read from {package.compression}; unpack it first")
        names = archive_at(package.path, package.members).names()
        if not names or (root := package.member(names[0])).suffix not in _SUFFIXES:
            raise ReadError("the package does not begin with a USD file")
        return root


def _prim_specs(layer: Any) -> Iterator[Any]:
    """Every prim that a layer describes, those of its variants included."""
    waiting = list(layer.rootPrims)
    while waiting:
        yield (spec := waiting.pop())
        waiting += spec.nameChildren
        for choices in spec.variantSets:
            waiting += [variant.primSpec for variant in choices.variants]


class _Expansion:
    """Counts the prims and points that composing a stage would make, from its layers alone.

    A few nested references multiply to billions, and the library would make them all.
    """

    def __init__(self) -> None:
        self._sizes: dict[tuple[Any, Any], Floats] = {}
        self._stacks: dict[Any, list[Any]] = {}
        self._prototypes: set[tuple[Any, Any]] = set()
        self._stored = np.zeros(2)

    def check(self, root: Any) -> None:
        placed = self._size(root, Sdf.Path.absoluteRootPath)
        placed = placed + sum(self._sizes[target] for target in self._prototypes)
        check_parser_copies(int(placed[0]), int(self._stored[0]))
        check_placed_rows(int(placed[1]), int(self._stored[1]))

    def _size(self, root: Any, path: Any) -> Floats:
        """The prims and points at and below `path`, in the layer `root` and its sublayers."""
        if (root, path) not in self._sizes:
            self._sizes[root, path] = np.zeros(2)  # The library ignores an arc that closes a cycle.
            specs = filter(None, (layer.GetPrimAtPath(path) for layer in self._stack(root)))
            self._sizes[root, path] = sum((self._spec_size(root, s) for s in specs), np.zeros(2))
        return self._sizes[root, path]

    def _spec_size(self, root: Any, spec: Any) -> Floats:
        points = spec.attributes.get("points")
        size = np.array([1.0, length_hint(points.default) if points else 0])
        self._stored += size
        for target in _arcs(root, spec):
            below = self._size(*target)
            if spec.instanceable:  # All the instances share one copy.
                self._prototypes.add(target)
            else:
                size += below
        for child in spec.nameChildren:
            size += self._spec_size(root, child)
        for choices in spec.variantSets:
            sizes = [self._spec_size(root, variant.primSpec) for variant in choices.variants]
            size += np.max([np.zeros(2), *sizes], axis=0)
        return size

    def _stack(self, root: Any) -> list[Any]:
        """The layer `root`, and its sublayers to any depth."""
        if root not in self._stacks:
            stack = self._stacks[root] = [root]
            for layer in stack:
                stack += set(map(Sdf.Layer.Find, layer.subLayerPaths)) - {None, *stack}
        return self._stacks[root]


def _arcs(root: Any, spec: Any) -> Iterator[tuple[Any, Any]]:
    """The layer and path of each prim that `spec` refers to, inherits from or specialises."""
    for kind in _ARCS.intersection(spec.ListInfoKeys()):
        for arc in spec.GetInfo(kind).GetAppliedItems():
            if isinstance(arc, Sdf.Path):
                yield root, arc
            elif layer := Sdf.Layer.Find(arc.assetPath) if arc.assetPath else root:
                yield layer, arc.primPath or layer.GetDefaultPrimAsPath()
