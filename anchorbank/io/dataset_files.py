"""Data-set files: a column of clouds, with columns of labels, names and splits beside it."""

import logging
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import chain, compress, repeat
from pathlib import Path
from typing import Any, Protocol, cast

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.io.failures import FileError, file_size, reading
from anchorbank.io.folders import entries, is_folder
from anchorbank.io.items import Dataset, Item, source_name
from anchorbank.io.limits import check_count
from anchorbank.io.npy import POINTS, coordinates, open_member
from anchorbank.io.published import class_names
from anchorbank.io.sifting import walk
from anchorbank.io.splits import Wanted, split_name
from anchorbank.io.stored import Stored
from anchorbank.io.suffixes import FORMATS

log = logging.getLogger("anchorbank")

TABLE_FORMATS = {".npz": "npz", ".h5": "hdf5", ".hdf5": "hdf5", ".parquet": "parquet"}
_LABELS = ("label", "labels", "category")
_NAMES = ("name", "names")
_CLASS_NAMES = ("classes", "class_names")


class Format(Protocol):
    """What each module in `TABLE_FORMATS` provides."""

    def column_names(self, path: Path) -> list[str]: ...
    def length(self, path: Path, column: str) -> int: ...
    def rows(self, path: Path, column: str) -> Iterator[Any]: ...


class NoPointsColumnError(FileError):
    """The file is a table of something else."""


class Table:
    """One data-set file. It is opened afresh for each pass, and never held in memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        module = import_module(f"anchorbank.io.{TABLE_FORMATS[path.suffix.lower()]}")
        self._format = cast(Format, module)
        with reading(path):
            file_size(path)
            self._columns = self._format.column_names(path)
            if not (points := self._find(POINTS)):
                listed = ", ".join(self._columns)[:100]
                raise NoPointsColumnError(path, f"has no `points` or `data`, only: {listed}")
            self._points = points
            self._count = check_count(self._format.length(path, points), "rows")

    def holds_one_cloud(self) -> bool:
        """Whether the rows are points, not clouds."""
        if self.path.suffix.lower() != ".npz":
            return False
        with reading(self.path), open_member(self.path, self._points) as array:
            return len(array.shape) < 3

    def labels(self) -> list[str] | None:
        if not (column := self._find(_LABELS)):
            return None
        with reading(self.path):
            labels = [sys.intern(label) for label in self._texts(column)]
            distinct = set(labels) - {""}
            if not all(label.isdecimal() for label in distinct) or not (names := self._classes()):
                return labels
            if (largest := max(map(int, distinct), default=0)) >= len(names):
                raise ReadError(f"has the label {largest}, but only {len(names)} class names")
            return [label and names[int(label)] for label in labels]

    def splits(self) -> list[str] | None:
        if not (column := self._find(("split",))):
            return None
        with reading(self.path):
            return [sys.intern(split_name(split)) for split in self._texts(column)]

    def items(self, labels: Sequence[str] | None) -> Iterator[Item]:
        file = source_name(self.path)
        with reading(self.path):
            column = self._find(_NAMES)
            names = self._texts(column) if column else repeat("")
            clouds = self._format.rows(self.path, self._points)
            for row, (cloud, name) in enumerate(zip(clouds, names, strict=False)):
                source = f"{file}#{name or row}"
                label = (labels[row] or None) if labels else None
                try:
                    yield Item(source, label, coordinates(np.asarray(cloud)))
                except ReadError as error:
                    yield Item(source, label, FileError(source, str(error)))

    def _find(self, choices: Sequence[str]) -> str | None:
        spelled = {column.lower(): column for column in self._columns}
        return next((spelled[choice] for choice in choices if choice in spelled), None)

    def _texts(self, column: str) -> Iterator[str]:
        if (length := self._format.length(self.path, column)) != self._count:
            raise ReadError(f"has {self._count} shapes, but {length} of `{column}`")
        return map(_text, self._format.rows(self.path, column))

    def _classes(self) -> Sequence[str] | None:
        if column := self._find(_CLASS_NAMES):
            return list(map(_text, self._format.rows(self.path, column)))
        return class_names(self.path, self._columns)


def open_table(path: Path, wanted: Wanted) -> Dataset:
    table = Table(path)
    if table.holds_one_cloud():
        raise FileError(path, "is not a data set: `points` must have the shape (N, P, 3)")
    if (labels := table.labels()) is None:
        raise FileError(path, "has no `label` for its shapes")
    if "" in labels:
        raise FileError(path, f"row {labels.index('')} has no label")
    if (splits := table.splits()) is None:
        # A file that is named outright is used whole, whichever split it is.
        own = wanted.in_file_name(path.stem)
        split = wanted.among([own] if own else []) if wanted.named else own
        return Dataset(labels, split, lambda: table.items(labels))
    split = wanted.among(set(splits))
    chosen = [each == split for each in splits]
    return Dataset(
        list(compress(labels, chosen)), split, lambda: compress(table.items(labels), chosen)
    )


def open_shards(files: Sequence[Path], wanted: Wanted) -> Dataset:
    """The files of a folder such as `modelnet40_ply_hdf5_2048`, whose names give their split."""
    splits = {file: wanted.in_file_name(file.stem) for file in files}
    split = wanted.among(set(filter(None, splits.values()))) if any(splits.values()) else None
    files = [file for file in files if splits[file] == split]

    # Shards differ only in their numbers. ScanObjectNN keeps perturbed copies beside the plain one.
    series = {file: "".join(filter(str.isalpha, file.stem)) for file in files}
    plain = min(series.values(), key=len)
    if not all(name.startswith(plain) for name in series.values()):
        raise ReadError(f"holds several data sets; name one: {', '.join(f.name for f in files)}")
    shards = [file for file in files if series[file] == plain]
    if shards != files:
        log.info("using %s; name another of the folder's files to use that one", shards[0])
    parts = [open_table(file, wanted) for file in shards]
    labels = [label for part in parts for label in part.labels]
    return Dataset(labels, parts[0].split, lambda: chain.from_iterable(parts))


def open_class_folders(root: Path, wanted: Wanted) -> Dataset:
    """`class/...`, `class/split/...` or `split/class/...`."""
    top = _subfolders(root)
    # "train" may also be a class, whose files then lie directly in it.
    if top and all(wanted.is_split(folder.name) and _subfolders(folder) for folder in top):
        homes = [(split_name(s.name), c.name, c) for s in top for c in _subfolders(s)]
    else:
        inner = [(c, s) for c in top for s in _subfolders(c) if wanted.is_split(s.name)]
        homes = [(split_name(s.name), c.name, s) for c, s in inner]
    split = wanted.among({split for split, _, _ in homes})
    if split is None:
        chosen = [(folder.name, folder) for folder in top]
    else:
        chosen = [(label, home) for each, label, home in homes if each == split]
        classes = {label for _, label, _ in homes} | {
            f.name for f in top if not wanted.is_split(f.name)
        }
        if lacking := classes - {label for label, _ in chosen}:
            log.info("left out, having no %s folder: %s", split, ", ".join(sorted(lacking)))

    labels, files = [], []
    for name, home in chosen:
        label = source_name(name)
        for found in walk(home, FORMATS):
            if isinstance(found, FileError):
                raise found
            labels.append(label)
            files.append((str(found.path), found.members))

    def stream() -> Iterator[Item]:
        for (path, members), label in zip(files, labels, strict=True):
            yield Item.from_file(Stored(Path(path), members), label)

    return Dataset(labels, split, stream)


def _subfolders(folder: Path) -> list[Path]:
    return [Path(entry) for entry in entries(folder) if is_folder(entry)]


def _text(value: Any) -> str:
    """A label or name, however it was stored: ModelNet's are (N, 1) numbers."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.item()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bytes):
        return value.decode(errors="replace").strip()
    return "" if value is None else str(value).strip()
