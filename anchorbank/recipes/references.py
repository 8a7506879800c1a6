"""Checks that every size and defined part that a recipe mentions exists where it is used."""

from collections.abc import Iterator

from anchorbank.recipes.document import Place, PlacedError
from anchorbank.recipes.expressions import Formula
from anchorbank.recipes.schema import Blueprint, Part, Variant
from anchorbank.recipes.validation import did_you_mean

MAX_DEPTH = 20
MAX_WRITTEN_PARTS = 10_000
COPY_NAMES = frozenset({"i", "f"})


def check_references(blueprint: Blueprint) -> None:
    """Raise PlacedError at the first reference that leads nowhere."""
    visited = 0

    def check_parts(parts: list[Part], known: frozenset[str], place: Place, depth: int) -> None:
        nonlocal visited
        if depth > MAX_DEPTH:
            raise PlacedError(place, f"parts nest over {MAX_DEPTH} deep, or one uses itself")
        for index, part in enumerate(parts):
            if (visited := visited + 1) > MAX_WRITTEN_PARTS:
                raise PlacedError(place, f"`use` expands to over {MAX_WRITTEN_PARTS:,} parts")
            here = (*place, index)
            inner = _check_part(part, known, here)
            if part.use is None:
                children = part.parts or part.one_of or []
                check_parts(children, inner, (*here, part.kind), depth + 1)
            elif part.use in blueprint.define:
                check_parts(blueprint.define[part.use], inner, ("define", part.use), depth + 1)
            else:
                hint = did_you_mean(part.use, blueprint.define)
                raise PlacedError((*here, "use"), f"{part.use!r} is not under `define`{hint}")

    variants = blueprint.variants or {"": Variant()}
    for (name, variant), sizes in zip(variants.items(), blueprint.variant_sizes, strict=True):
        place = ("variants", name, "parts") if name else ("parts",)
        if not blueprint.parts and not variant.parts:
            raise PlacedError(place, "there are no parts")
        known = frozenset(sizes)
        for size, formula in sizes.items():
            _check_formula(formula, known, blueprint.place_of_size(size, name))
        check_parts(blueprint.parts, known, ("parts",), 1)
        check_parts(variant.parts, known, place, 1)


def _check_part(part: Part, known: frozenset[str], place: Place) -> frozenset[str]:
    """The sizes known inside `part`. Its counts are worked out before its own sizes."""
    inner = known | COPY_NAMES if part.repeat or part.around else known
    for size, formula in part.sizes.items():
        _check_formula(formula, inner, (*place, "sizes", size))
        inner |= {size}
    for key in sorted(part.model_fields_set):
        visible = known if key in ("repeat", "around", "arc") else inner
        for formula in _formulas(getattr(part, key)):
            _check_formula(formula, visible, (*place, key))
    return inner


def _check_formula(formula: Formula, known: frozenset[str], place: Place) -> None:
    if unknown := min(formula.names - known, default=None):
        hint = did_you_mean(unknown, sorted(known))
        raise PlacedError(place, f"no size named {unknown!r} is set here{hint}")


def _formulas(value: object) -> Iterator[Formula]:
    if isinstance(value, Formula):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _formulas(item)
