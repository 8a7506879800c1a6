"""Works out one part's numbers and builds its shape."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.recipes import shapes
from anchorbank.recipes.expressions import Draw, Formula, Sizes
from anchorbank.recipes.meshes import Numbers, Path, Primitive, circle
from anchorbank.recipes.schema import Part
from anchorbank.recipes.transforms import IDENTITY, THINNEST, placement
from anchorbank.recipes.tubes import tube

# For each plane of an outline, where its two coordinates and its depth go.
_PLANES = {"xy": IDENTITY, "xz": IDENTITY[:, [0, 2, 1, 3]], "yz": IDENTITY[:, [1, 2, 0, 3]]}
_RING_SECTION = circle(10).T.tolist()


@dataclass(frozen=True)
class Values:
    """Gives formulas their values at one place in a recipe."""

    sizes: Sizes
    draw: Draw

    def number(self, formula: Formula | None, default: float = 0) -> float:
        return formula(self.sizes, self.draw) if formula else default

    def numbers(self, formulas: Sequence[Formula] | None, default: Numbers = ()) -> Numbers:
        return tuple([each(self.sizes, self.draw) for each in formulas]) if formulas else default

    def path(self, points: Sequence[Sequence[Formula]]) -> Path:
        return tuple([self.numbers(point) for point in points])

    def span(self, formulas: Sequence[Formula] | None) -> tuple[float, float]:
        """The middle and length of an extent written as a length or as [from, to]."""
        match self.numbers(formulas):
            case (start, end):
                return (start + end) / 2, max(abs(end - start), THINNEST)
            case lengths:
                return 0, max(abs(lengths[0]), THINNEST)


def build_shape(part: Part, values: Values) -> tuple[Primitive, Floats]:
    """The shape of a part that is not a group, and the (4, 4) matrix into the part's frame."""
    if part.tube:
        return _tube(part, values, values.path(part.tube))
    if part.ring:
        return _ring(part, values)
    if part.revolve:
        return _revolve(part, values, values.path(part.revolve), 1), IDENTITY
    if part.extrude:
        middle, depth = values.span(part.depth)
        slab = shapes.extrude(values.path(part.extrude), depth, smooth=part.smooth)
        matrix = _PLANES[part.plane] @ placement(at=(0, 0, middle))
        return _taper(slab, depth, part, values), matrix

    extents = part.box or part.ellipsoid or part.cylinder or []
    centre, size = zip(*map(values.span, extents), strict=True)
    if part.box:
        edge, corner = values.number(part.round), values.number(part.corner)
        block = shapes.box(size, edge, corner, tuple(part.without))
        return _taper(block, size[2], part, values), placement(at=centre)
    if part.ellipsoid:
        unit = shapes.ball(values.number(part.square))
    else:
        unit = _revolve(part, values, ((1, -1), (1, 1)), min(size[:2]) / 2)
    return _taper(unit, 2, part, values), placement(at=centre, scale=[side / 2 for side in size])


def _taper(shape: Primitive, height: float, part: Part, values: Values) -> Primitive:
    return shapes.tapered(shape, height, values.numbers(part.taper)) if part.taper else shape


def _revolve(part: Part, values: Values, profile: Path, unit: float) -> Primitive:
    square, wall = values.number(part.square), values.number(part.wall) / unit
    return shapes.revolve(
        profile, square, wall, smooth=part.smooth, sheet=part.open, loop=part.loop
    )


def _tube(part: Part, values: Values, path: Path) -> tuple[Primitive, Floats]:
    matrix = IDENTITY
    if part.flatten:
        # A round tube along a stretched path, squeezed back, has the same path and a flat section.
        x, y, z = (max(abs(factor), 1e-3) for factor in values.numbers(part.flatten))
        path = tuple([(point[0] / x, point[1] / y, point[2] / z) for point in path])
        matrix = placement(scale=(x, y, z))
    bend: Numbers = ()
    if angle := math.radians(values.number(part.bend)):
        bend = tuple([angle * reach * (2 * values.draw() - 1) for reach in [1] * 3 + [0.5] * 3])
    radii, square = values.numbers(part.radius), values.number(part.square) >= 0.5
    return tube(path, radii, bend, part.ends, smooth=part.smooth, square=square), matrix


def _ring(part: Part, values: Values) -> tuple[Primitive, Floats]:
    major, sweep = values.number(part.ring), values.number(part.sweep, 360)
    if abs(sweep) < 360:
        angles = np.radians(np.linspace(0, sweep, 3 + int(abs(sweep) / 20))).tolist()
        arc = tuple([(major * math.cos(angle), major * math.sin(angle), 0) for angle in angles])
        return _tube(part, values, arc)
    minor = values.numbers(part.radius)[0]
    section = tuple([(major + minor * x, minor * z) for x, z in _RING_SECTION])
    return shapes.revolve(section, 0, 0, smooth=False, sheet=False, loop=True), IDENTITY
