"""Works out one part's numbers and builds its shape."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.transforms import Vector
from anchorbank.recipes import shapes
from anchorbank.recipes.centrelines import Bend
from anchorbank.recipes.expressions import Draw, Formula, Sizes
from anchorbank.recipes.meshes import Numbers, Polyline, Primitive, circle
from anchorbank.recipes.schema import Part, PartKind
from anchorbank.recipes.transforms import IDENTITY, THINNEST, placement
from anchorbank.recipes.tubes import tube

# For each plane of an outline, where its two coordinates and its depth go.
_PLANES = {"xy": IDENTITY, "xz": IDENTITY[:, [0, 2, 1, 3]], "yz": IDENTITY[:, [1, 2, 0, 3]]}
_RING_SECTION = circle(10).T.tolist()
_UNIT_CYLINDER = ((1, -1), (1, 1))

_Built = tuple[Primitive, Floats]


@dataclass(frozen=True)
class Values:
    """Gives formulas their values at one place in a recipe."""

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


def build_shape(part: Part, values: Values) -> _Built:
    """The shape of a part that is not a group, and the (4, 4) matrix into the part's frame.

    Each range takes the next draw, so the order in which a builder reads values fixes its shapes.
    """
    return _BUILDERS[part.kind](part, values)


def _box(part: Part, values: Values) -> _Built:
    centre, size = values.extents(part.box)
    edge, corner = values.number(part.round), values.number(part.corner)
    block = shapes.box(size, edge, corner, tuple(part.without))
    return _tapered(block, size[2], part, values), placement(at=centre)


def _ellipsoid(part: Part, values: Values) -> _Built:
    centre, size = values.extents(part.ellipsoid)
    return _fitted(shapes.ball(values.number(part.square)), centre, size, part, values)


def _cylinder(part: Part, values: Values) -> _Built:
    centre, size = values.extents(part.cylinder)
    unit = _spun(_UNIT_CYLINDER, part, values, scale=min(size[:2]) / 2)
    return _fitted(unit, centre, size, part, values)


def _tube(part: Part, values: Values) -> _Built:
    return _swept(values.polyline(part.tube), part, values)


def _revolve(part: Part, values: Values) -> _Built:
    return _spun(values.polyline(part.revolve), part, values), IDENTITY


def _extrude(part: Part, values: Values) -> _Built:
    middle, depth = values.span(part.depth)
    slab = shapes.extrude(values.polyline(part.extrude), depth, smooth=part.smooth)
    return _tapered(slab, depth, part, values), _PLANES[part.plane] @ placement(at=(0, 0, middle))


def _ring(part: Part, values: Values) -> _Built:
    major, sweep = values.number(part.ring), values.number(part.sweep, 360)
    if abs(sweep) < 360:
        angles = np.radians(np.linspace(0, sweep, 3 + int(abs(sweep) / 20))).tolist()
        arc = tuple([(major * math.cos(angle), major * math.sin(angle), 0) for angle in angles])
        return _swept(arc, part, values)
    minor = values.numbers(part.radius)[0]
    section = tuple([(major + minor * x, minor * z) for x, z in _RING_SECTION])
    return shapes.revolve(section, 0, 0, smooth=False, sheet=False, loop=True), IDENTITY


_BUILDERS: dict[PartKind, Callable[[Part, Values], _Built]] = {
    "box": _box,
    "ellipsoid": _ellipsoid,
    "cylinder": _cylinder,
    "tube": _tube,
    "revolve": _revolve,
    "extrude": _extrude,
    "ring": _ring,
}


def _fitted(unit: Primitive, centre: Numbers, size: Numbers, part: Part, values: Values) -> _Built:
    """A shape that spans -1 to 1, stretched to fill a box."""
    return _tapered(unit, 2, part, values), placement(at=centre, scale=[side / 2 for side in size])


def _tapered(shape: Primitive, height: float, part: Part, values: Values) -> Primitive:
    return shapes.tapered(shape, height, values.numbers(part.taper)) if part.taper else shape


def _spun(profile: Polyline, part: Part, values: Values, scale: float = 1) -> Primitive:
    """`profile` spun round Z, with a wall that has its thickness once enlarged by `scale`."""
    square, wall = values.number(part.square), values.number(part.wall) / scale
    return shapes.revolve(
        profile, square, wall, smooth=part.smooth, sheet=part.open, loop=part.loop
    )


def _swept(path: Polyline, part: Part, values: Values) -> _Built:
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
