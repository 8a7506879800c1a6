"""Unfolds a recipe's variants, options, groups and copies into the placed shapes of one seed."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.transforms import Vector
from anchorbank.recipes import shapes
from anchorbank.recipes.document import SamplingError
from anchorbank.recipes.draws import Draws, subkey, take_turn
from anchorbank.recipes.expressions import Draw, Formula, Sizes
from anchorbank.recipes.schema import Blueprint, Part
from anchorbank.recipes.shapes import Numbers, Polyline, Primitive, circle
from anchorbank.recipes.tubes import Bend, tube

MAX_SHAPES = 1_000
MAX_VERTICES = 500_000
MAX_COPIES = 5_000  # Groups and absent parts take time too.


# For each plane of an outline, where its two coordinates and its depth go.
IDENTITY: Floats = np.eye(4)
_PLANES = {"xy": IDENTITY, "xz": IDENTITY[:, [0, 2, 1, 3]], "yz": IDENTITY[:, [1, 2, 0, 3]]}
_RING_SECTION = circle(10).T.tolist()
_UNIT_CYLINDER = ((1, -1), (1, 1))
THINNEST = 1e-5  # Stands in for a length or scale of zero, which could not be inverted.


@dataclass(frozen=True, slots=True)
class Placed:
    """A shape in the object's frame."""

    shape: Primitive
    matrix: Floats  # (4, 4)
    cuts: int | None  # For a cut-out, how many of the shapes just before it are cut.


@dataclass(frozen=True)
class _Values:
    """Evaluates formulas with the sizes and the draws of one place in a recipe."""

    sizes: Sizes
    draw: Draw

    def number(self, formula: Formula | None, default: float = 0) -> float:
        return formula(self.sizes, self.draw) if formula else default

    def numbers(self, formulas: Sequence[Formula] | None, default: Numbers = ()) -> Numbers:
        return tuple([each(self.sizes, self.draw) for each in formulas]) if formulas else default

    def polyline(self, points: Sequence[Sequence[Formula]] | None) -> Polyline:
        return tuple([self.numbers(point) for point in points or ()])

    def span(self, formulas: Sequence[Formula] | None) -> tuple[float, float]:
        """The middle and length of an extent written as a length or as [from, to]."""
        match self.numbers(formulas):
            case (start, end):
                return (start + end) / 2, max(abs(end - start), THINNEST)
            case lengths:
                return 0, max(abs(lengths[0]), THINNEST)

    def extents(self, spans: Sequence[Sequence[Formula]] | None) -> tuple[Numbers, Numbers]:
        """The centre and size of a box that is written as three spans."""
        centre, size = zip(*map(self.span, spans or ()), strict=True)
        return centre, size


@dataclass(frozen=True, slots=True)
class _Scope:
    """One place in a recipe: the sizes in force, and the arguments of its `Draws`."""

    sizes: Sizes
    key: int
    visit: int

    def branch(self, name: int | str) -> "_Scope":
        return _Scope(self.sizes, subkey(self.key, name), self.visit)

    def values(self) -> _Values:
        return _Values(self.sizes, Draws(self.key, self.visit))


def assemble(blueprint: Blueprint, seed: int) -> list[Placed]:
    """The shapes that make up the object at `seed`. Raises SamplingError past a limit."""
    variants = blueprint.resolved_variants
    index, visit = take_turn([variant.weight for variant in variants], seed)
    variant, key = variants[index], subkey(0, blueprint.name)
    own_key = subkey(key, index)
    sizes: dict[str, float] = {}
    for name, formula in variant.sizes.items():
        own = name in variant.own_sizes
        draws = Draws(subkey(own_key if own else key, name), visit if own else seed)
        sizes[name] = formula(sizes, draws)
    assembly = _Assembly(blueprint)
    # Shared and variant parts form one list, so that a variant's cut-outs reach shared parts.
    assembly.add_parts(blueprint.parts, _Scope(sizes, subkey(key, "parts"), seed), IDENTITY, 0)
    assembly.add_parts(variant.own_parts, _Scope(sizes, own_key, visit), IDENTITY, 0)
    return assembly.placed


class _Assembly:
    """Collects the placed shapes, and counts them against the limits."""

    def __init__(self, blueprint: Blueprint) -> None:
        self.placed: list[Placed] = []
        self._members = blueprint.members
        self._copies = 0
        self._vertices = 0

    def add_parts(
        self, parts: list[Part], scope: _Scope, frame: Floats, first: int, cut: int | None = None
    ) -> None:
        """Adds a list of parts whose cut-outs reach back to shape `first`.

        Inside a group that is itself a cut-out, `cut` is the first shape that it reaches.
        """
        for index, part in enumerate(parts):
            reach = first if part.cut and cut is None else cut
            for inner, values, matrix in self._copies_of(part, scope.branch(index)):
                self._add_copy(part, inner, values, frame @ matrix, first, reach)

    def _add_copy(
        self, part: Part, scope: _Scope, values: _Values, frame: Floats, first: int, cut: int | None
    ) -> None:
        match part.kind:
            case "one_of":
                options = self._members(part)
                choice = int(values.draw() * len(options))
                self.add_parts([options[choice]], scope.branch(choice), frame, first, cut)
            case "parts" | "use":
                self.add_parts(self._members(part), scope, frame, len(self.placed), cut)
            case _:
                shape, matrix = _primitive(part, values)
                self._add_shape(shape, frame @ matrix, cut)

    def _add_shape(self, shape: Primitive, matrix: Floats, cut: int | None) -> None:
        self._vertices += shape.vertices.shape[1]
        if len(self.placed) >= MAX_SHAPES or self._vertices > MAX_VERTICES:
            raise SamplingError(
                f"too many parts after repeats; the limits are {MAX_SHAPES:,} shapes "
                f"and {MAX_VERTICES:,} vertices"
            )
        self.placed.append(Placed(shape, matrix, None if cut is None else len(self.placed) - cut))

    def _count_copies(self, count: int) -> None:
        self._copies += max(count, 1)
        if self._copies > MAX_COPIES:
            raise SamplingError(
                f"too many parts after repeats; the limit is {MAX_COPIES:,} copies, "
                "counting groups and absent parts"
            )

    def _copies_of(self, part: Part, scope: _Scope) -> Iterator[tuple[_Scope, _Values, Floats]]:
        """Each copy of `part` that is present, with the matrix into its parent's frame."""
        rows = spokes = 1
        arc = 360.0
        if part.repeat or part.around:
            counts = scope.branch("counts").values()
            rows, spokes = (max(round(counts.number(n, 1)), 0) for n in (part.repeat, part.around))
            arc = counts.number(part.arc, arc)
        flips = reflections(part.mirror or "")
        self._count_copies(rows * spokes * len(flips))
        if not (rows and spokes):
            return  # `product` would first list the other range, however long.
        # Copies that draw the same numbers are worked out once and only mirrored.
        sides = [[flip] for flip in flips] if part.vary else [flips]
        for copy, (side, spoke, row) in enumerate(product(sides, range(spokes), range(rows))):
            inner = scope.branch(copy) if part.vary else scope
            index, count = (row, rows) if part.repeat else (spoke, spokes)
            fraction = index / (count - 1) if count > 1 else 0.5
            if part.repeat or part.around:
                inner = _Scope({**inner.sizes, "i": index, "f": fraction}, inner.key, inner.visit)
            if part.sizes:
                inner = _with_sizes(inner, part.sizes)
            values = inner.values()
            if values.number(part.when, 1) and (
                not part.chance or values.draw() < values.number(part.chance)
            ):
                matrix = _position(part, values, row, fraction)
                if part.around:
                    matrix = _rotation_around(part.axis, arc, spoke, spokes) @ matrix
                for flip in side:
                    # Mirrored copies must draw alike, so each starts from the same point.
                    own = _Values(inner.sizes, Draws(subkey(inner.key, -2), inner.visit))
                    yield inner, own, flip @ matrix


def _with_sizes(scope: _Scope, formulas: dict[str, Formula]) -> _Scope:
    sizes = dict(scope.sizes)
    for name, formula in formulas.items():
        sizes[name] = formula(sizes, Draws(subkey(scope.key, name), scope.visit))
    return _Scope(sizes, scope.key, scope.visit)


def _position(part: Part, values: _Values, row: int, fraction: float) -> Floats:
    """The (4, 4) matrix of the copy in `row`, which is that `fraction` of the way along."""
    if not (part.at or part.turn or part.scale or part.repeat):
        return IDENTITY
    at = values.numbers(part.at, (0, 0, 0))
    if part.step:
        at = tuple([a + row * b for a, b in zip(at, values.numbers(part.step), strict=True)])
    elif part.to:
        ends = zip(at, values.numbers(part.to), strict=True)
        at = tuple([a + fraction * (b - a) for a, b in ends])
    scale = values.numbers(part.scale, (1,))
    turn = values.numbers(part.turn, (0, 0, 0))
    return placement(at, turn, scale * 3 if len(scale) == 1 else scale)


def _rotation_around(axis: str, arc: float, spoke: int, spokes: int) -> Floats:
    """The (4, 4) rotation of one copy of an `around`."""
    # A full circle is shared evenly; a shorter arc has a copy at each end.
    angle = arc * spoke / (spokes if abs(arc) >= 360 else max(spokes - 1, 1))
    return placement(turn=[angle * (name == axis) for name in "xyz"])


def _primitive(part: Part, values: _Values) -> tuple[Primitive, Floats]:
    """The shape of a part that is not a group, and the (4, 4) matrix into the part's frame.

    Each range takes the next draw, so reading values in another order would change every shape.
    """
    match part.kind:
        case "box":
            centre, size = values.extents(part.box)
            edge, corner = values.number(part.round), values.number(part.corner)
            block = shapes.box(size, edge, corner, tuple(part.without))
            return _tapered(block, size[2], part, values), placement(at=centre)
        case "ellipsoid" | "cylinder":
            centre, size = values.extents(part.ellipsoid or part.cylinder)
            if part.ellipsoid:
                unit = shapes.ball(values.number(part.square))
            else:
                unit = _revolved(_UNIT_CYLINDER, part, values, scale=min(size[:2]) / 2)
            stretch = placement(at=centre, scale=[side / 2 for side in size])
            return _tapered(unit, 2, part, values), stretch
        case "revolve":
            return _revolved(values.polyline(part.revolve), part, values), IDENTITY
        case "extrude":
            middle, depth = values.span(part.depth)
            slab = shapes.extrude(values.polyline(part.extrude), depth, smooth=part.smooth)
            matrix = _PLANES[part.plane] @ placement(at=(0, 0, middle))
            return _tapered(slab, depth, part, values), matrix
        case "ring":
            return _ring(part, values)
        case _:
            return _swept(values.polyline(part.tube), part, values)


def _ring(part: Part, values: _Values) -> tuple[Primitive, Floats]:
    """A torus, or a tube along an arc of one."""
    major, sweep = values.number(part.ring), values.number(part.sweep, 360)
    if abs(sweep) < 360:
        angles = np.radians(np.linspace(0, sweep, 3 + int(abs(sweep) / 20))).tolist()
        arc = tuple([(major * math.cos(angle), major * math.sin(angle), 0) for angle in angles])
        return _swept(arc, part, values)
    minor = values.numbers(part.radius)[0]
    section = tuple([(major + minor * x, minor * z) for x, z in _RING_SECTION])
    return shapes.revolve(section, 0, 0, smooth=False, sheet=False, loop=True), IDENTITY


def _tapered(shape: Primitive, height: float, part: Part, values: _Values) -> Primitive:
    return shapes.tapered(shape, height, values.numbers(part.taper)) if part.taper else shape


def _revolved(profile: Polyline, part: Part, values: _Values, scale: float = 1) -> Primitive:
    """`profile` revolved round Z. Its wall gets its true thickness once enlarged by `scale`."""
    square, wall = values.number(part.square), values.number(part.wall) / scale
    return shapes.revolve(
        profile, square, wall, smooth=part.smooth, sheet=part.open, loop=part.loop
    )


def _swept(path: Polyline, part: Part, values: _Values) -> tuple[Primitive, Floats]:
    """A tube along `path`, and the (4, 4) matrix that flattens it."""
    matrix = IDENTITY
    if part.flatten:
        # A round tube along a stretched path, squeezed back, has the same path and a flat section.
        x, y, z = (max(abs(factor), 1e-3) for factor in values.numbers(part.flatten))
        path = tuple([(point[0] / x, point[1] / y, point[2] / z) for point in path])
        matrix = placement(scale=(x, y, z))
    bend = None
    if angle := math.radians(values.number(part.bend)):
        bend = Bend(curl=_within(angle, values.draw), wave=_within(angle / 2, values.draw))
    radii, square = values.numbers(part.radius), values.number(part.square) >= 0.5
    return tube(path, radii, bend, part.ends, smooth=part.smooth, square=square), matrix


def _within(limit: float, draw: Draw) -> Vector:
    """Three numbers between -`limit` and `limit`."""
    x, y, z = (limit * (2 * draw() - 1) for _ in range(3))
    return x, y, z


def placement(
    at: Sequence[float] = (0, 0, 0),
    turn: Sequence[float] = (0, 0, 0),
    scale: Sequence[float] = (1, 1, 1),
) -> Floats:
    """The matrix that scales, rotates by `turn` degrees about X, Y and then Z, and translates."""
    x, y, z = [factor if abs(factor) > THINNEST else THINNEST for factor in scale]
    a, b, c = map(math.radians, turn)
    sa, sb, sc = math.sin(a), math.sin(b), math.sin(c)
    ca, cb, cc = math.cos(a), math.cos(b), math.cos(c)
    return np.array(
        [
            [x * cb * cc, y * (sa * sb * cc - ca * sc), z * (ca * sb * cc + sa * sc), at[0]],
            [x * cb * sc, y * (sa * sb * sc + ca * cc), z * (ca * sb * sc - sa * cc), at[1]],
            [-x * sb, y * sa * cb, z * ca * cb, at[2]],
            [0.0, 0.0, 0.0, 1.0],
        ]
    )


@cache
def reflections(axes: str) -> list[Floats]:
    """A matrix for each way to flip the named axes, starting with the identity."""
    signs = product(*[(1, -1) if axis in axes else (1,) for axis in "xyz"])
    return [placement(scale=flips) for flips in signs]
