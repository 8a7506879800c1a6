"""Unfolds a recipe's variants, options, groups and copies into the placed shapes of one seed."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from anchorbank.geometry.arrays import Floats
from anchorbank.recipes.draws import Draws, subkey, take_turn
from anchorbank.recipes.expressions import Formula, Sizes
from anchorbank.recipes.faults import SamplingError
from anchorbank.recipes.meshes import Primitive
from anchorbank.recipes.parts import Values, build_shape
from anchorbank.recipes.schema import Blueprint, Part
from anchorbank.recipes.transforms import IDENTITY, placement, reflections

MAX_SHAPES = 1_000
MAX_VERTICES = 500_000
MAX_COPIES = 5_000  # Groups and absent parts take time too.


@dataclass(frozen=True, slots=True)
class Placed:
    """A shape in the object's frame."""

    shape: Primitive
    matrix: Floats  # (4, 4)
    cuts: int | None  # For a cut-out, how many of the shapes just before it are cut.


@dataclass(frozen=True, slots=True)
class _Scope:
    sizes: Sizes
    key: int
    visit: int

    def branch(self, name: int | str) -> "_Scope":
        return _Scope(self.sizes, subkey(self.key, name), self.visit)

    def values(self) -> Values:
        return Values(self.sizes, Draws(self.key, self.visit))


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
    def __init__(self, blueprint: Blueprint) -> None:
        self.placed: list[Placed] = []
        self._members = blueprint.members
        self._copies = 0
        self._vertices = 0

    def add_parts(
        self, parts: list[Part], scope: _Scope, frame: Floats, first: int, cut: int | None = None
    ) -> None:
        """Add a list of parts whose cut-outs reach back to shape `first`.

        Inside a group that is itself a cut-out, `cut` is the first shape that it reaches.
        """
        for index, part in enumerate(parts):
            reach = first if part.cut and cut is None else cut
            for inner, values, matrix in self._copies_of(part, scope.branch(index)):
                self._add_copy(part, inner, values, frame @ matrix, first, reach)

    def _add_copy(
        self, part: Part, scope: _Scope, values: Values, frame: Floats, first: int, cut: int | None
    ) -> None:
        match part.kind:
            case "one_of":
                options = self._members(part)
                choice = int(values.draw() * len(options))
                self.add_parts([options[choice]], scope.branch(choice), frame, first, cut)
            case "parts" | "use":
                self.add_parts(self._members(part), scope, frame, len(self.placed), cut)
            case _:
                shape, matrix = build_shape(part, values)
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

    def _copies_of(self, part: Part, scope: _Scope) -> Iterator[tuple[_Scope, Values, Floats]]:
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
                    matrix = _swing(part.axis, arc, spoke, spokes) @ matrix
                for flip in side:
                    # Mirrored copies must draw alike, so each starts from the same point.
                    own = Values(inner.sizes, Draws(subkey(inner.key, -2), inner.visit))
                    yield inner, own, flip @ matrix


def _with_sizes(scope: _Scope, formulas: dict[str, Formula]) -> _Scope:
    sizes = dict(scope.sizes)
    for name, formula in formulas.items():
        sizes[name] = formula(sizes, Draws(subkey(scope.key, name), scope.visit))
    return _Scope(sizes, scope.key, scope.visit)


def _position(part: Part, values: Values, row: int, fraction: float) -> Floats:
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


def _swing(axis: str, arc: float, spoke: int, spokes: int) -> Floats:
    """A full circle is shared evenly; a shorter arc has a copy at each end."""
    angle = arc * spoke / (spokes if abs(arc) >= 360 else max(spokes - 1, 1))
    return placement(turn=[angle * (name == axis) for name in "xyz"])
