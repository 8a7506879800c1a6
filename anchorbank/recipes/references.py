"""Checks that every size and defined part that a recipe mentions exists where it is used."""

from collections.abc import Iterator

from anchorbank.recipes.expressions import Formula
from anchorbank.recipes.faults import LocatedError, Location
from anchorbank.recipes.schema import Blueprint, Part
from anchorbank.recipes.validation import did_you_mean

MAX_DEPTH = 20
MAX_WRITTEN_PARTS = 10_000
COPY_NAMES = frozenset({"i", "f"})


def check_references(blueprint: Blueprint) -> None:
    """Raise LocatedError at the first reference that leads nowhere."""
    visited = 0

    def check_parts(parts: list[Part], known: frozenset[str], where: Location, depth: int) -> None:
        nonlocal visited
        if depth > MAX_DEPTH:
            raise LocatedError(where, f"parts nest over {MAX_DEPTH} deep, or one uses itself")
        for index, part in enumerate(parts):
            if (visited := visited + 1) > MAX_WRITTEN_PARTS:
                raise LocatedError(where, f"`use` expands to over {MAX_WRITTEN_PARTS:,} parts")
            here = (*where, index)
            inner = _check_part(part, known, here)
            if part.use is not None and part.use not in blueprint.define:
                hint = did_you_mean(part.use, blueprint.define)
                raise LocatedError((*here, "use"), f"{part.use!r} is not under `define`{hint}")
            written_at = ("define", part.use) if part.use else (*here, part.kind)
            check_parts(blueprint.members(part), inner, written_at, depth + 1)

    for variant in blueprint.resolved_variants:
        where = (*variant.location, "parts")
        if not blueprint.parts and not variant.own_parts:
            raise LocatedError(where, "there are no parts")
        known = frozenset(variant.sizes)
        for size, formula in variant.sizes.items():
            _check_formula(formula, known, variant.locate_size(size))
        check_parts(blueprint.parts, known, ("parts",), 1)
        check_parts(variant.own_parts, known, where, 1)


def _check_part(part: Part, known: frozenset[str], where: Location) -> frozenset[str]:
    """The sizes known inside `part`. Its counts are worked out before its own sizes."""
    inner = known | COPY_NAMES if part.repeat or part.around else known
    for size, formula in part.sizes.items():
        _check_formula(formula, inner, (*where, "sizes", size))
        inner |= {size}
    for key in sorted(part.model_fields_set):
        visible = known if key in ("repeat", "around", "arc") else inner
        for formula in _formulas(getattr(part, key)):
            _check_formula(formula, visible, (*where, key))
    return inner


def _check_formula(formula: Formula, known: frozenset[str], where: Location) -> None:
    if unknown := min(formula.names - known, default=None):
        hint = did_you_mean(unknown, sorted(known))
        raise LocatedError(where, f"no size named {unknown!r} is set here{hint}")


def _formulas(value: object) -> Iterator[Formula]:
    if isinstance(value, Formula):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _formulas(item)
