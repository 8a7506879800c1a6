"""One shape to work on, and a labelled collection of them."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from anchorbank.geometry.arrays import Points
from anchorbank.readers import FileError, Shape, read_points
from anchorbank.readers.npy import coordinates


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
        return cls(source_name(path), label, path)

    @classmethod
    def failed(cls, error: FileError) -> "Item":
        return cls(source_name(error.path), None, error)

    def load(self) -> Points:
        """The finite (N, 3) points. Raises `ReadError` or `ShapeError`."""
        if isinstance(self.content, FileError):
            raise self.content
        if isinstance(self.content, Path):
            return read_points(self.content)
        if isinstance(self.content, np.ndarray):
            return Shape.of(coordinates(self.content)).vertices
        return Shape.of(self.content).vertices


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


def source_name(path: str | os.PathLike[str]) -> str:
    """A path as text that can be stored, even if its bytes are not UTF-8."""
    return os.fsencode(path).decode(errors="backslashreplace")
