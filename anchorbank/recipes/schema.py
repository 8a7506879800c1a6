"""What a recipe may say. docs/recipes.md explains each key."""

from __future__ import annotations

import keyword
from dataclasses import dataclass, field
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
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from anchorbank.recipes.expressions import Formula, formula
from anchorbank.recipes.faults import LocatedError, Location

MAX_PATH_POINTS = 64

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
    return formula(value)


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
