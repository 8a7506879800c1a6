"""Checks that every size and defined part that a recipe mentions exists where it is used."""

from collections.abc import Iterator

from anchorbank.recipes.expressions import Formula
from anchorbank.recipes.schema import Blueprint, Part, Variant

MAX_DEPTH = 20
MAX_WRITTEN_PARTS = 10_000
COPY_NAMES = frozenset({"i", "f"})


def check_references(blueprint: Blueprint) -> None:
    """Raise ValueError, naming the place, at the first reference that leads nowhere."""
    visited = 0

    def check_parts(parts: list[Part], known: frozenset[str], place: str, depth: int) -> None:
        nonlocal visited
        if depth > MAX_DEPTH:
            raise ValueError(f"{place}: parts nest over {MAX_DEPTH} deep, or one uses itself")
        for index, part in enumerate(parts):
            if (visited := visited + 1) > MAX_WRITTEN_PARTS:
                raise ValueError(f"{place}: `use` expands to over {MAX_WRITTEN_PARTS:,} parts")
            here = f"{place}[{index}]"
            inner = _check_part(part, known, here)
            if part.use is None:
                children = part.parts or part.one_of or []
                check_parts(children, inner, f"{here}.{part.kind}", depth + 1)
            elif part.use in blueprint.define:
                check_parts(blueprint.define[part.use], inner, f"define.{part.use}", depth + 1)
            else:
                raise ValueError(f"{here}.use: {part.use!r} is not under `define`")

    variants = blueprint.variants or {"": Variant()}
    for (name, variant), sizes in zip(variants.items(), blueprint.variant_sizes, strict=True):
        place = f"variants.{name}." if name else ""
        if not blueprint.parts and not variant.parts:
            raise ValueError(f"{place}parts: there are no parts")
        known = _check_sizes(sizes, frozenset(), f"{place}sizes")
        check_parts(blueprint.parts, known, "parts", 1)
        check_parts(variant.parts, known, f"{place}parts", 1)


def _check_part(part: Part, known: frozenset[str], place: str) -> frozenset[str]:
    """The sizes known inside `part`. Its counts are worked out before its own sizes."""
    inner = known | COPY_NAMES if part.repeat or part.around else known
    inner = _check_sizes(part.sizes, inner, f"{place}.sizes")
    for key in sorted(part.model_fields_set):
        visible = known if key in ("repeat", "around", "arc") else inner
        for formula in _formulas(getattr(part, key)):
            _check_formula(formula, visible, f"{place}.{key}")
    return inner


def _check_sizes(sizes: dict[str, Formula], known: frozenset[str], place: str) -> frozenset[str]:
    seen = set(known)
    for name, formula in sizes.items():
        _check_formula(formula, seen, f"{place}.{name}")
        seen.add(name)
    return frozenset(seen)


def _check_formula(formula: Formula, known: set[str] | frozenset[str], place: str) -> None:
    if unknown := formula.names - known:
        raise ValueError(f"{place}: no size named {min(unknown)!r} is set here")


def _formulas(value: object) -> Iterator[Formula]:
    if isinstance(value, Formula):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _formulas(item)
