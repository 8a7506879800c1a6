"""One shape to work on, and a labelled collection of them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from numpy.typing import ArrayLike

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Points, as_points
from anchorbank.readers import FileError, Shape, read_points
from anchorbank.readers.limits import check_count


@dataclass(frozen=True, eq=False)
class Item:
    """A shape that is read only when asked for, so that workers share the reading."""

    source: str
    """A path, or `file.npz#name` for a shape of a data-set file."""
    label: str | None
    content: Path | ArrayLike | FileError = field(repr=False)

    @classmethod
    def from_points(cls, points: ArrayLike, source: str, label: str | None = None) -> "Item":
        return cls(source, label, points)

    @classmethod
    def from_file(cls, path: Path, label: str | None = None) -> "Item":
        return cls(str(path), label, path)

    @classmethod
    def failed(cls, error: FileError) -> "Item":
        return cls(str(error.path), None, error)

    def load(self) -> Points:
        """The finite (N, 3) points. Raises `ReadError` or `ShapeError`."""
        if isinstance(self.content, FileError):
            raise self.content
        if isinstance(self.content, Path):
            return read_points(self.content)
        points = as_points(self.content)
        check_count(len(points))
        return Shape(points).checked().vertices


@dataclass(frozen=True, eq=False)
class Dataset:
    """Shapes that are streamed each time they are iterated over."""

    labels: Sequence[str]
    """One for each shape."""
    split: str | None
    stream: Callable[[], Iterator[Item]]

    def __len__(self) -> int:
        return len(self.labels)

    def __iter__(self) -> Iterator[Item]:
        return self.stream()


@dataclass(frozen=True)
class Split:
    """The split that the user named, and the one to use if they named none."""

    named: str | None = None
    default: str | None = None

    def among(self, available: Collection[str]) -> str | None:
        """The one to use of a data set's own splits, or None for all its shapes."""
        wanted = self.named or self.default
        if wanted is None or not available:
            return None
        for split in available:
            if split.lower() == wanted.lower():
                return split
        choices = ", ".join(sorted(available))
        raise ReadError(f"has no {wanted} split; choose one with --split: {choices}")
