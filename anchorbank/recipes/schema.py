"""What a recipe may say. docs/recipes.md explains each key."""

from __future__ import annotations

import keyword
from functools import cached_property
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
from pydantic_core import core_schema

from anchorbank.recipes.expressions import Formula, formula

MAX_PATH_POINTS = 64

# Each kind of part, with the keys that only it takes.
KINDS = {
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


def _repeated(times: int) -> BeforeValidator:
    """Lets one value stand for a list of `times`."""
    return BeforeValidator(lambda value: value if isinstance(value, list) else [value] * times)


def _list_of(shortest: int, longest: int) -> Any:
    return Field(min_length=shortest, max_length=longest)


Number = Annotated[
    Formula,
    GetPydanticSchema(lambda *_: core_schema.no_info_plain_validator_function(_to_formula)),
    WithJsonSchema({"type": ["number", "string"]}),
]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Sizes = dict[Annotated[str, AfterValidator(_size_name)], Number]
Vector = Annotated[list[Number], _list_of(3, 3)]
Pair = Annotated[list[Number], _list_of(2, 2)]
OneOrTwo = Annotated[list[Number], _list_of(1, 2), _repeated(1)]
Extents = Annotated[list[OneOrTwo], _list_of(3, 3)]
Side = Literal["left", "right", "front", "back", "bottom", "top"]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Part(_Strict):
    """One shape, group (`parts`), choice (`one_of`) or defined part (`use`), and where it goes."""

    box: Extents | None = None
    ellipsoid: Extents | None = None
    cylinder: Extents | None = None
    tube: Annotated[list[Vector], _list_of(2, MAX_PATH_POINTS)] | None = None
    revolve: Annotated[list[Pair], _list_of(2, MAX_PATH_POINTS)] | None = None
    extrude: Annotated[list[Pair], _list_of(3, MAX_PATH_POINTS)] | None = None
    ring: Number | None = None
    parts: list[Part] | None = None
    one_of: Annotated[list[Part], Field(min_length=1)] | None = None
    use: Text | None = None

    round: Number | None = None
    corner: Number | None = None
    taper: OneOrTwo | None = None
    without: list[Side] = []
    square: Number | None = None
    open: bool = False
    wall: Number | None = None
    loop: bool = False
    smooth: bool = False
    radius: Annotated[list[Number], _list_of(1, MAX_PATH_POINTS), _repeated(1)] | None = None
    bend: Number | None = None
    flatten: Vector | None = None
    ends: Literal["flat", "round", "open"] = "flat"
    depth: OneOrTwo | None = None
    plane: Literal["xy", "xz", "yz"] = "xy"
    sweep: Number | None = None

    sizes: Sizes = {}
    chance: Number | None = None
    when: Number | None = None
    cut: bool = False
    scale: Annotated[list[Number], _list_of(1, 3), _repeated(1)] | None = None
    turn: Vector | None = None
    at: Vector | None = None
    repeat: Number | None = None
    step: Vector | None = None
    to: Vector | None = None
    around: Number | None = None
    arc: Number | None = None
    axis: Literal["x", "y", "z"] = "z"
    mirror: Literal["x", "y", "z", "xy", "xz", "yz", "xyz"] | None = None
    vary: bool = False

    @cached_property
    def kind(self) -> str:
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
    sizes: Sizes = {}
    parts: list[Part] = []


class Blueprint(_Strict):
    """A category of object, Z up and facing -Y. A number may be a formula, a..b or a|b."""

    name: Text
    aliases: list[Text] = []
    description: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] = ""
    sizes: Sizes = {}
    define: dict[Text, list[Part]] = {}
    parts: list[Part] = []
    variants: Annotated[dict[Text, Variant], Field(max_length=64)] = {}
