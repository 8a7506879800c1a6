"""What a library returns."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anchorbank.results import Failure


@dataclass(frozen=True)
class Indexed:
    """What became of the files. Each shape in an archive or a data set counts as one."""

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

    def to_json(self) -> dict[str, Any]:
        """The object that `find --json` prints."""
        return {key: value for key, value in vars(self).items() if key != "path"}


@dataclass(frozen=True)
class Duplicates:
    """Files of the same shape, the most detailed first."""

    files: tuple[Found, ...]

    @property
    def sources(self) -> list[str]:
        return [file.source for file in self.files]

    def to_json(self) -> dict[str, Any]:
        """The object that `duplicates --json` prints."""
        return {"sources": self.sources}
