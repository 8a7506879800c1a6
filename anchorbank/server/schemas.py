"""What requests may ask and what answers hold, for validation and the OpenAPI description."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from anchorbank.search import Selection

MOST_LISTED = 1000
MOST_ANCHORS = 100


class Parameters(BaseModel):
    model_config = ConfigDict(extra="forbid", str_max_length=1000, allow_inf_nan=False)


class UploadParameters(Parameters):
    name: str | None = Field(
        None,
        description="The file's name, whose suffix gives its format. It is never opened. Without "
        "it, the body is X, Y and Z as little-endian 32-bit floats, or as JSON.",
    )


class CueParameters(UploadParameters):
    units: str | None = Field(None, description="m, cm, mm, in or ft, if size is to count.")
    up: str | None = Field(None, description="x, y, z, -z and so on, or X,Y,Z.")


class QueryParameters(CueParameters):
    """The options of `anchorbank query`."""

    top: int = Field(3, ge=1, le=MOST_LISTED)
    neighbours: int = Field(0, ge=0, le=MOST_LISTED)
    threshold: float | None = None
    segment: bool = Field(False, description="Answer with an array, of each object in the scene.")
    indices: bool = False
    refine: bool = False
    words: bool | None = None
    viewpoint: str | None = Field(None, description="X,Y,Z")
    intrinsics: str | None = Field(
        None, description="FX,FY,CX,CY. A camera file is a part of the body."
    )
    depth_scale: float | None = None
    generator: str | None = None
    prompt: str | None = None
    first: int | None = None
    picture: bool = Field(False, description="Add a picture of the object, as a data URL.")

    def options(self) -> dict[str, Any]:
        """The keyword arguments of `Bank.query_many`."""
        plain = self.model_dump(exclude={"name", "generator", "prompt", "first", "picture"})
        selection = Selection(self.generator, self.prompt, self.first)
        if self.intrinsics is not None:  # As a list, so that it cannot be taken for a path.
            plain["intrinsics"] = self.intrinsics.split(",")
        return plain | {"selection": selection, "keep_points": self.picture}


class LocateParameters(UploadParameters):
    """The options of `anchorbank locate`."""

    part: list[str] = Field([], max_length=MOST_LISTED, description="Seek only these categories.")
    count: int | None = Field(None, ge=1, description="At most so many of each part.")
    threshold: float = 0.5
    indices: bool = False
    units: str | None = Field(None, description="m, cm, mm, in or ft.")
    viewpoint: str | None = Field(None, description="X,Y,Z")
    intrinsics: str | None = Field(
        None, description="FX,FY,CX,CY. A camera file is a part of the body."
    )
    depth_scale: float | None = None

    def options(self) -> dict[str, Any]:
        """The keyword arguments of `Bank.locate`."""
        plain = self.model_dump(exclude={"name", "part", "indices"})
        if self.intrinsics is not None:  # As a list, so that it cannot be taken for a path.
            plain["intrinsics"] = self.intrinsics.split(",")
        return plain | {"parts": self.part}


class AddParameters(CueParameters):
    """With a body, that example is added; without one, anchors are generated."""

    n: int | None = Field(None, ge=1, le=MOST_ANCHORS)
    generator: Literal["auto", "recipe", "words"] = "auto"
    seed: int = Field(0, ge=0)


class PageParameters(Parameters):
    top: int = Field(100, ge=1, le=MOST_LISTED)
    skip: int = Field(0, ge=0, lt=2**31)


class FindParameters(PageParameters):
    top: int = Field(20, ge=1, le=MOST_LISTED)
    text: str | None = Field(None, description="What to look for, in words.")
    label: str | None = None


class FindByIdParameters(FindParameters):
    like: int | None = Field(None, description="The id of an indexed file.")


class SearchParameters(Parameters):
    text: str | None = Field(None, min_length=1)
    label: str | None = None
    like: int | None = None


class FindByUploadParameters(FindParameters, UploadParameters):
    pass


class Error(BaseModel):
    error: str


class Match(BaseModel):
    category: str
    score: float
    anchor: int | None
    likeness: float


class Answer(BaseModel):
    """What `anchorbank query --json` prints. Options add further fields."""

    model_config = ConfigDict(extra="allow")
    source: str
    label: str | None
    score: float
    matches: list[Match]
    rotation: list[list[float]] | None
    centre: list[float]
    extent: list[float]
    size: list[float]
    axes: list[list[float]]


class Instance(BaseModel):
    """What `anchorbank locate --json` prints."""

    source: str
    label: str
    anchor: int
    score: float
    transform: list[list[float]]
    position: list[float]
    quaternion: list[float]
    visible: float
    ambiguous: bool
    indices: list[int] | None = None


class Category(BaseModel):
    category: str
    anchors: int


class Addition(Category):
    added: int
    notices: list[str] = Field(description="What the bank made of the name.")


class LabelCount(BaseModel):
    label: str
    files: int


class Labelled(BaseModel):
    label: str | None
    tagged: bool


class File(Labelled):
    source: str
    score: float | None
    id: int
    bytes: int
    modified: str = Field(json_schema_extra={"format": "date-time"})
    points: int | None
    faces: int | None
    extent: list[float] | None


class Group(BaseModel):
    sources: list[str]
    files: list[File]
    colours_differ: bool | None
