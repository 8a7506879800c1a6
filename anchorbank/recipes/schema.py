"""What a recipe may say, and the check of a document against it. See docs/recipes.md."""

from __future__ import annotations

import keyword
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    StringConstraints,
    ValidationError,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import ErrorDetails, core_schema

from anchorbank.recipes.document import LocatedError, Location
from anchorbank.recipes.expressions import COMMA_HINT, Formula, is_cut_short, parse_formula

MAX_PATH_POINTS = 64
MAX_DEPTH = 20
MAX_WRITTEN_PARTS = 10_000
COPY_NAMES = frozenset({"i", "f"})
"""The sizes that `repeat` and `around` set for each copy."""

PartKind = Literal[
    "box", "ellipsoid", "cylinder", "tube", "revolve", "extrude", "ring", "parts", "one_of", "use"
]
# Each kind of part, with the keys that only it takes.
KINDS: dict[PartKind, set[str]] = {
    "box": {"round", "corner", "taper", "without"},
    "ellipsoid": {"taper", "square"},
    "cylinder": {"taper", "square", "open", "wall"},
    "tube": {"radius", "smooth", "bend", "flatten", "ends", "square"},
    "revolve": {"smooth", "open", "wall", "loop", "square"},
    "extrude": {"depth", "plane", "smooth", "taper"},
    "ring": {"radius", "sweep"},
    "parts": set(),
    "one_of": set(),
    "use": set(),
}
_SHAPE_KEYS = set[str]().union(*KINDS.values())
_NEEDS = {"tube": "radius", "ring": "radius", "extrude": "depth"}
_GOES_WITH = {"step": "repeat", "to": "repeat", "arc": "around", "axis": "around"}


def _to_formula(value: object) -> Formula:
    if not isinstance(value, str):
        raise ValueError("expected one number or formula here; a range is written 1..2")
    return parse_formula(value)


def _size_name(name: str) -> str:
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name):
        raise ValueError(f"{name!r} cannot name a size: use a plain word such as seat_height")
    return name


def _list_of(shortest: int, longest: int) -> Any:
    return Field(min_length=shortest, max_length=longest)


Number = Annotated[
    Formula,
    GetPydanticSchema(lambda *_: core_schema.no_info_plain_validator_function(_to_formula)),
    WithJsonSchema({"type": ["number", "string"]}),
]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
NamedNumbers = dict[Annotated[str, AfterValidator(_size_name)], Number]
Triple = Annotated[list[Number], _list_of(3, 3)]
Pair = Annotated[list[Number], _list_of(2, 2)]
OneOrMore = Annotated[
    list[Number],
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
    WithJsonSchema({"type": ["number", "string", "array"]}),
]
OneOrTwo = Annotated[OneOrMore, _list_of(1, 2)]
Factors = Annotated[OneOrMore, _list_of(1, 3)]
Radii = Annotated[OneOrMore, _list_of(1, MAX_PATH_POINTS)]
Route = Annotated[list[Triple], _list_of(2, MAX_PATH_POINTS)]
Profile = Annotated[list[Pair], _list_of(2, MAX_PATH_POINTS)]
Outline = Annotated[list[Pair], _list_of(3, MAX_PATH_POINTS)]
Axes = Literal["x", "y", "z", "xy", "xz", "yz", "xyz"]
Extents = Annotated[list[OneOrTwo], _list_of(3, 3)]
Side = Literal["left", "right", "front", "back", "bottom", "top"]
"""In order: the low and the high end of X, of Y and of Z."""
Ends = Literal["flat", "round", "open"]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Part(_Strict):
    """One shape, group (`parts`), choice (`one_of`) or defined part (`use`), and where it goes."""

    box: Extents | None = Field(None, description="Extents: centred lengths, or [from, to]")
    ellipsoid: Extents | None = Field(None, description="Extents, as for box")
    cylinder: Extents | None = Field(None, description="Extents, as for box; its axis is Z")
    tube: Route | None = Field(None, description="[x, y, z] points along it; needs radius")
    revolve: Profile | None = Field(None, description="[radius, z] points, spun round Z")
    extrude: Outline | None = Field(None, description="An outline in `plane`; needs depth")
    ring: Number | None = Field(None, description="Radius of a torus round Z; needs radius too")
    parts: list[Part] | None = Field(None, description="A group with its own frame")
    one_of: list[Part] | None = Field(None, min_length=1, description="One of these parts is drawn")
    use: Text | None = Field(None, description="The group of that name under define")

    round: Number | None = Field(None, description="box: radius of all edges")
    corner: Number | None = Field(None, description="box: radius of the upright edges")
    taper: OneOrTwo | None = Field(None, description="Scale of the top against the bottom")
    without: list[Side] = Field([], description="box: thin walls without these faces")
    square: Number | None = Field(None, description="Section: 0 is round, 1 square")
    open: bool = Field(False, description="revolve, cylinder: a thin sheet")
    wall: Number | None = Field(None, description="revolve, cylinder: hollow, and this thick")
    loop: bool = Field(False, description="revolve: the profile is a closed outline")
    smooth: bool = Field(False, description="Draws a curve through the points")
    radius: Radii | None = Field(None, description="tube, ring: one, or several along the length")
    bend: Number | None = Field(None, description="tube: random bending, in degrees")
    flatten: Triple | None = Field(None, description="tube: scales its section but not its path")
    ends: Ends = "flat"
    depth: OneOrTwo | None = Field(None, description="extrude: its extent across the plane")
    plane: Literal["xy", "xz", "yz"] = "xy"
    sweep: Number | None = Field(None, description="ring: degrees of arc, from +X towards +Y")

    sizes: NamedNumbers = Field(
        {}, max_length=32, description="Sizes for this part and those inside it"
    )
    chance: Number | None = Field(None, description="How often the part is present, 0 to 1")
    when: Number | None = Field(None, description="The part is present unless this is 0")
    cut: bool = Field(False, description="Carves it out of earlier parts in its list")
    scale: Factors | None = Field(None, description="One factor or three; applied first")
    turn: Triple | None = Field(None, description="Degrees round X, then Y, then Z")
    at: Triple | None = Field(None, description="Where its origin goes, after turning")
    repeat: Number | None = Field(None, description="Copies in a row; inside, i counts from 0")
    step: Triple | None = Field(None, description="repeat: from one copy to the next")
    to: Triple | None = Field(None, description="repeat: where the last copy goes")
    around: Number | None = Field(None, description="Copies round the parent's `axis`")
    arc: Number | None = Field(None, description="around: degrees from first copy to last")
    axis: Literal["x", "y", "z"] = "z"
    mirror: Axes | None = Field(None, description="Adds images with these axes flipped")
    vary: bool = Field(False, description="Draws the ranges afresh for each copy")

    @cached_property
    def kind(self) -> PartKind:
        """The key that says what this part is."""
        return next(kind for kind in KINDS if getattr(self, kind) is not None)

    @model_validator(mode="after")
    def _keys_belong_together(self) -> Self:
        given = self.model_fields_set
        if len(kinds := [kind for kind in KINDS if kind in given]) != 1:
            found = f", not {' and '.join(kinds)}" if kinds else ""
            raise ValueError(f"a part needs exactly one of {', '.join(KINDS)}{found}")
        if foreign := sorted(given & _SHAPE_KEYS - KINDS[self.kind]):
            raise ValueError(f"`{foreign[0]}` does not apply to `{self.kind}`")
        for key, needed in (_NEEDS | _GOES_WITH).items():
            if key in given and needed not in given:
                raise ValueError(f"`{key}` needs `{needed}`")
        if self.step and self.to:
            raise ValueError("give `step` or `to`, not both")
        if self.scale and len(self.scale) == 2:
            raise ValueError("`scale` takes one number or three")
        return self


class Variant(_Strict):
    """One kind of the object. Its sizes and parts add to, or override, the shared ones."""

    weight: Annotated[int, Field(ge=1, le=20)] = 1
    sizes: Annotated[NamedNumbers, Field(max_length=128)] = {}
    parts: list[Part] = []


@dataclass(frozen=True)
class ResolvedVariant:
    """A variant with the sizes that it inherits. A recipe without variants is its own only one."""

    location: Location
    shared_sizes: dict[str, Formula]
    own_sizes: dict[str, Formula] = field(default_factory=dict)
    own_parts: list[Part] = field(default_factory=list)
    weight: int = 1

    @cached_property
    def sizes(self) -> dict[str, Formula]:
        """Its own and the shared sizes, each after those that it uses."""
        sizes = self.shared_sizes | self.own_sizes
        try:
            order = list(TopologicalSorter({n: s.names for n, s in sizes.items()}).static_order())
        except CycleError as error:
            circle = error.args[1][::-1]
            cause = f"{' needs '.join(circle)}, in a circle"
            raise LocatedError(self.locate_size(circle[0]), cause) from error
        return {name: sizes[name] for name in order if name in sizes}

    def locate_size(self, name: str) -> Location:
        return (*self.location, "sizes", name) if name in self.own_sizes else ("sizes", name)


class Blueprint(_Strict):
    """A category of object: Z up, front towards -Y, in metres and degrees.

    Any number may be a formula in a string: size names, + - * / ( ), sin, cos, min, max,
    a range such as "0.4..0.6" or "w*(0.5..0.8)", or a choice such as "3|4|5".
    Parts may overlap; only the outer surface counts.
    """

    name: Text
    aliases: list[Text] = Field([], description="True synonyms of the name")
    parent: Text | None = Field(None, description="The category that this one is a kind of")
    keywords: list[Text] = Field([], description="Related words, by which it is searched for")
    description: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] = ""
    sizes: NamedNumbers = Field(
        {}, max_length=128, description="Named numbers, drawn once per shape"
    )
    define: dict[Text, list[Part]] = Field({}, description="Named groups of parts, for use")
    parts: list[Part] = Field([], description="The parts that every variant has")
    variants: dict[Text, Variant] = Field({}, max_length=64, description="Kinds, commonest first")

    @cached_property
    def resolved_variants(self) -> list[ResolvedVariant]:
        """What a seed chooses among. There is always at least one."""
        if not self.variants:
            return [ResolvedVariant(location=(), shared_sizes=self.sizes)]
        return [
            ResolvedVariant(("variants", name), self.sizes, own.sizes, own.parts, own.weight)
            for name, own in self.variants.items()
        ]

    def members(self, part: Part) -> list[Part]:
        """The parts of a group, written out or defined, or the options of a choice."""
        return self.define[part.use] if part.use else part.parts or part.one_of or []


class CompactJsonSchema(GenerateJsonSchema):
    """Leaves out titles, defaults and nulls, which only lengthen a language model's prompt."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])


def validate(document: dict[str, Any]) -> Blueprint:
    """The checked document. Raises LocatedError for one fault, since others often follow it."""
    try:
        blueprint = Blueprint.model_validate(document)
    except ValidationError as error:
        # A misspelt key is reported as unknown, rather than as the missing key that was meant.
        fault = min(error.errors(), key=lambda each: each["type"] == "missing")
        location = tuple(step for step in fault["loc"] if step != "[key]")
        raise LocatedError(location, _cause(fault)) from error
    _check_references(blueprint)
    return blueprint


def _did_you_mean(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown `word`; empty if no choice is spelt like it."""
    return "".join(f"; did you mean {close!r}?" for close in get_close_matches(word, choices, 1))


def _cause(fault: ErrorDetails) -> str:
    if fault["type"] == "extra_forbidden":
        *holder, key = fault["loc"]
        model = Blueprint if not holder else Part if isinstance(holder[-1], int) else Variant
        return "unknown key" + _did_you_mean(str(key), model.model_fields)
    if fault["type"] == "too_long" and any(map(is_cut_short, fault["input"])):
        return f"too many numbers: {COMMA_HINT}"
    if fault["type"] == "model_type":
        return "expected keys and values, as in {key: value}"
    return fault["msg"].removeprefix("Value error, ").replace(" after validation", "")


def _check_references(blueprint: Blueprint) -> None:
    """Raises LocatedError at the first size or defined part that is unknown where it is used."""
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
                hint = _did_you_mean(part.use, blueprint.define)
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
    """Checks the formulas of `part`, and returns the sizes that are known inside it."""
    inner = known | COPY_NAMES if part.repeat or part.around else known
    for size, formula in part.sizes.items():
        _check_formula(formula, inner, (*where, "sizes", size))
        inner |= {size}
    for key in sorted(part.model_fields_set):
        # Counts are evaluated before the part's own sizes.
        visible = known if key in ("repeat", "around", "arc") else inner
        for formula in _formulas(getattr(part, key)):
            _check_formula(formula, visible, (*where, key))
    return inner


def _check_formula(formula: Formula, known: frozenset[str], where: Location) -> None:
    if unknown := min(formula.names - known, default=None):
        hint = _did_you_mean(unknown, sorted(known))
        raise LocatedError(where, f"no size named {unknown!r} is set here{hint}")


def _formulas(value: object) -> Iterator[Formula]:
    if isinstance(value, Formula):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _formulas(item)
