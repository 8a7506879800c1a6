"""What queries and the library of files return."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from anchorbank.errors import AnchorbankError, ReadError, ShapeError
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cleaning import Runs
from anchorbank.geometry.cloud import Cloud


@dataclass(frozen=True)
class Failure:
    """An input that could not be used, and why."""

    source: str
    error: str
    unreadable: bool = False
    """Whether the fault lies in the file, rather than in the points it holds."""

    @staticmethod
    def of(source: str, error: AnchorbankError) -> "Failure":
        cause = getattr(error, "cause", str(error))
        return Failure(source, cause, isinstance(error, ReadError))

    def exception(self) -> AnchorbankError:
        return (ReadError if self.unreadable else ShapeError)(f"{self.source}: {self.error}")


@dataclass(frozen=True)
class Match:
    """A category that the query may be of."""

    category: str
    score: float
    """The probability that it is the right one; with the paper's encoders, the likeness."""
    anchor: int | None
    """The id of its closest anchor; None for a category that is only a name."""
    likeness: float
    """To that anchor, from 0 to 1 for the same shape; 0 without one."""


@dataclass(frozen=True)
class Neighbour:
    """An anchor, and its similarity to the query from 0 to 1."""

    anchor: int
    category: str
    score: float
    source: str | None
    """The file it was read from; None for a generated anchor."""


@dataclass(frozen=True, eq=False)
class Result:
    """The answer for one shape. If the input failed, only `source` and `failure` are set."""

    source: str
    label: str | None = None
    """The best category or, failing that, its parent; None if neither is likely enough."""
    score: float | None = None
    """The label's score or, without one, the best category's."""
    matches: tuple[Match, ...] = ()
    """Each category once, best first."""
    neighbours: tuple[Neighbour, ...] = ()
    rotation: Floats | None = None
    """(3, 3): `rotation @ p` rotates the query's points to the best anchor's orientation."""
    centre: Floats | None = None
    """(3,) in the input's units."""
    extent: Floats | None = None
    """(3,) in the input's units, longest first."""
    segment: int | None = None
    """Which object of a segmented scene this is, from 0 for the largest."""
    digest: str | None = field(default=None, repr=False)
    """Identifies the input by its content; an anchor made from it has the same digest."""
    failure: Failure | None = None
    points: Points | None = field(default=None, repr=False)
    """With `keep_points`: the object's cleaned points, in the input's coordinates."""
    size: Floats | None = None
    """(3,) the box's sides along the rows of `axes`."""
    elevation: float | None = None
    """In a scene, the height of the object's foot above the floor or table."""
    up: Floats | None = None
    """(3,) in a scene, the direction that was given or that its floor or table faces."""
    transform: Floats | None = None
    """With `refine`: (4, 4) from the best anchor's own coordinates to the input's."""
    fit: float | None = None
    """With `refine`: the share of the object that lies on that anchor."""
    members: Runs | None = field(default=None, repr=False)
    whole: Cloud | None = field(default=None, repr=False)
    """With `keep_points`: the object to draw, with its mesh and its up where those are known."""
    axes: Floats | None = None
    """(3, 3) rows: `rotation` if there is a label, or else the object's own, with any up last."""

    @property
    def indices(self) -> Integers | None:
        """The object's rows in the input, ascending: a mesh's vertices, or an image's pixels."""
        return self.members.rows() if self.members else None

    @property
    def error(self) -> str | None:
        return self.failure.error if self.failure else None

    def to_json(self, *, indices: bool = False) -> dict[str, Any]:
        """The object that `query --json` prints."""
        if self.failure:
            return {"source": self.source, "error": self.error}
        record: dict[str, Any] = {"source": self.source}
        if self.segment is not None:
            record["segment"] = self.segment
        record |= {"label": self.label, "score": self.score}
        record["matches"] = [vars(match).copy() for match in self.matches]
        if self.neighbours:
            record["neighbours"] = [vars(neighbour).copy() for neighbour in self.neighbours]
        pose = {key: getattr(self, key) for key in ("rotation", "centre", "extent", "size", "axes")}
        record |= {key: None if part is None else part.tolist() for key, part in pose.items()}
        if self.segment is not None:
            record |= {
                "elevation": self.elevation,
                "up": None if self.up is None else self.up.tolist(),
            }
        if self.transform is not None:
            record |= {"transform": self.transform.tolist(), "fit": self.fit}
        if indices and self.members:
            record["indices"] = self.members.rows().tolist()
        return record


@dataclass(frozen=True, eq=False)
class Located:
    """One instance of a part in a frame. A bad frame has only `source` and `failure`."""

    source: str
    label: str | None = None
    """The part's category."""
    anchor: int | None = None
    """The id of the example that it is an instance of."""
    score: float | None = None
    """The probability that this pose of this part is right, up to the part's symmetries."""
    transform: Floats | None = None
    """(4, 4) from the part's file to the frame, each in its own units."""
    position: Floats | None = None
    """(3,) the origin of the part's file in the frame, in metres."""
    quaternion: Floats | None = None
    """(4,) its rotation, as X, Y, Z and W."""
    visible: float | None = None
    """The share of the part's near side that the sensor sees."""
    ambiguous: bool | None = None
    """Whether a clearly different pose fits about as well."""
    members: Runs | None = field(default=None, repr=False)
    failure: Failure | None = None

    @property
    def indices(self) -> Integers | None:
        """Its rows in the input, ascending: a cloud's points, or an image's pixels."""
        return self.members.rows() if self.members else None

    @property
    def error(self) -> str | None:
        return self.failure.error if self.failure else None

    def to_json(self, *, indices: bool = False) -> dict[str, Any]:
        """The object that `locate --json` prints."""
        if self.failure:
            return {"source": self.source, "error": self.error}
        record = {key: getattr(self, key) for key in ("source", "label", "anchor", "score")}
        record |= {
            key: getattr(self, key).tolist() for key in ("transform", "position", "quaternion")
        }
        record |= {"visible": self.visible, "ambiguous": self.ambiguous}
        if indices and self.members:
            record["indices"] = self.members.rows().tolist()
        return record


@dataclass(frozen=True)
class Indexed:
    """What `index` found. Each shape in an archive or a data set counts as one."""

    added: int = 0
    changed: int = 0
    moved: int = 0
    removed: int = 0
    unchanged: int = 0
    away: int = 0
    """Kept, though they are out of reach, as on a drive that is unplugged."""
    failures: tuple[Failure, ...] = ()


@dataclass(frozen=True)
class Found:
    """A file of the library, which was on disk a moment ago."""

    source: str
    """Its absolute path as text, or `parts.zip#bolt.stl`."""
    score: float | None
    """From 0 to 1, how well it suits the search; None in a plain listing."""
    label: str | None
    tagged: bool
    """Whether the user set the label."""
    id: int
    path: Path
    """The file or its archive, to be opened even if its name is not UTF-8."""
    bytes: int
    """Of the file at `path`. This and the rest are as they were when it was indexed."""
    modified: datetime
    points: int | None
    """How many it has, or a mesh's vertices. None until a file of an older bank is read again."""
    faces: int | None
    """How many triangles it has; 0 for a point cloud."""
    extent: Sequence[float] | None = field(hash=False)
    """Its lengths along X, Y and Z, in its own units."""

    def to_json(self) -> dict[str, Any]:
        """The object that `find --json` prints."""
        record = {key: value for key, value in vars(self).items() if key != "path"}
        return record | {"modified": self.modified.isoformat(timespec="seconds")}


@dataclass(frozen=True)
class Duplicates:
    """Files of the same shape: meshes before point clouds, and the most detailed first."""

    files: tuple[Found, ...]
    colours_differ: bool | None = None
    """None if that is not known, since some were indexed without words."""

    @property
    def sources(self) -> list[str]:
        return [file.source for file in self.files]

    def to_json(self) -> dict[str, Any]:
        """The object that `duplicates --json` prints."""
        files = [file.to_json() for file in self.files]
        return {"sources": self.sources, "files": files, "colours_differ": self.colours_differ}


@dataclass(frozen=True)
class WaitingTag:
    """A tag whose file is missing, and has not been recognised anywhere else."""

    source: str
    """Where the file was last seen."""
    label: str
