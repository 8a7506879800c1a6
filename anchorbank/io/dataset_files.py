"""Labelled data sets: files with a column of clouds, class folders and published layouts."""

import logging
import re
import sys
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, compress, repeat
from pathlib import Path
from typing import Any

import numpy as np

from anchorbank.errors import ReadError, UsageError
from anchorbank.io.columns import ColumnFile, Hdf5File, NpzFile, ParquetFile
from anchorbank.io.failures import FileError, file_size, reading
from anchorbank.io.folders import entries, is_folder
from anchorbank.io.items import Dataset, Item, source_name
from anchorbank.io.limits import check_count
from anchorbank.io.npy import POINTS, coordinates, open_member
from anchorbank.io.sifting import walk
from anchorbank.io.stored import Stored
from anchorbank.io.suffixes import FORMATS
from anchorbank.io.text import read_utf8
from anchorbank.names import canonical

_SPELLINGS = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("test", "testing"), "test"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    "dev": "dev",
}

TABLE_FORMATS: dict[str, type[ColumnFile]] = {
    ".npz": NpzFile,
    ".h5": Hdf5File,
    ".hdf5": Hdf5File,
    ".parquet": ParquetFile,
}
_LABELS = ("label", "labels", "category")
_NAMES = ("name", "names")
_CLASS_NAMES = ("classes", "class_names")

_MODELNET40 = """
    airplane bathtub bed bench bookshelf bottle bowl car chair cone cup curtain desk door dresser
    flower_pot glass_box guitar keyboard lamp laptop mantel monitor night_stand person piano plant
    radio range_hood sink sofa stairs stool table tent toilet tv_stand vase wardrobe xbox"""
_SCANOBJECTNN = (
    "bag bin box cabinet chair desk display door shelf table bed pillow sink sofa toilet"
)


log = logging.getLogger("anchorbank")


def split_name(word: str) -> str:
    """The usual name of a split, such as `train` for `Training`."""
    return _SPELLINGS.get(word.lower(), word.lower())


@dataclass(frozen=True)
class SplitChoice:
    """The split that the user named, and the one to use if they named none."""

    named: str | None
    default: str

    def is_split(self, word: str) -> bool:
        return word.lower() in _SPELLINGS or word.lower() == (self.named or "").lower()

    def in_file_name(self, stem: str) -> str | None:
        """The split that a file's name gives, such as `test` for `ply_data_test0`, or None."""
        words = filter(self.is_split, re.findall(r"[a-z]+", stem.lower()))
        return next(map(split_name, words), None)

    def among(self, available: Collection[str]) -> str | None:
        """The split to use, or None for all of a data set that has none."""
        wanted = split_name(self.named or self.default)
        if wanted in available:
            return wanted
        if available:
            choices = ", ".join(sorted(available))[:100]
            raise ReadError(f"has no {wanted} split; choose one with --split: {choices}")
        if self.named:
            raise ReadError(f"has no {wanted} split, nor any other; leave out --split")
        return None


class NoPointsColumnError(FileError):
    """The file is a table of something else."""


class Table:
    """A data-set file: a column of clouds, with any columns of labels, names and splits."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = TABLE_FORMATS[path.suffix.lower()](path)
        with reading(path):
            file_size(path)
            self._columns = self._file.names()
            if not (points := self._find(POINTS)):
                listed = ", ".join(self._columns)[:100]
                raise NoPointsColumnError(path, f"has no `points` or `data`, only: {listed}")
            self._points = points
            self._count = check_count(self._file.length(points), "rows")

    def holds_one_cloud(self) -> bool:
        """Whether the rows are points, not clouds."""
        if self.path.suffix.lower() != ".npz":
            return False
        with reading(self.path), open_member(self.path, self._points) as array:
            return len(array.shape) < 3

    def labels(self) -> list[str] | None:
        """Each row's label, with numbers turned into class names; None without such a column."""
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
        """An item for each row, streamed from the file."""
        file = source_name(self.path)
        with reading(self.path):
            column = self._find(_NAMES)
            names = self._texts(column) if column else repeat("")
            clouds = self._file.rows(self._points)
            for row, (cloud, name) in enumerate(zip(clouds, names, strict=False)):
                source = f"{file}#{name or row}"
                label = (labels[row] or None) if labels else None
                try:
                    yield Item(source, label, coordinates(np.asarray(cloud)))
                except ReadError as error:
                    yield Item(source, label, FileError(source, str(error)))

    def _find(self, choices: Sequence[str]) -> str | None:
        """The first of `choices` that names a column, as the file spells it."""
        spelled = {column.lower(): column for column in self._columns}
        return next((spelled[choice] for choice in choices if choice in spelled), None)

    def _texts(self, column: str) -> Iterator[str]:
        if (length := self._file.length(column)) != self._count:
            raise ReadError(f"has {self._count} shapes, but {length} of `{column}`")
        return map(_text, self._file.rows(column))

    def _classes(self) -> Sequence[str] | None:
        if column := self._find(_CLASS_NAMES):
            return list(map(_text, self._file.rows(column)))
        return _published_classes(self.path, self._columns)


def open_table(path: Path, wanted: SplitChoice) -> Dataset:
    """The chosen split of one data-set file."""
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


def open_shards(files: Sequence[Path], wanted: SplitChoice) -> Dataset:
    """The chosen split of files such as those of `modelnet40_ply_hdf5_2048`, by their names."""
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


def open_class_folders(root: Path, wanted: SplitChoice) -> Dataset:
    """The chosen split of a folder laid out as `class`, `class/split` or `split/class`."""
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
        classes = {label for _, label, _ in homes}
        classes.update(folder.name for folder in top if not wanted.is_split(folder.name))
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
    """A label or name as text, however it was stored: ModelNet's are (N, 1) numbers."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.item()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bytes):
        return value.decode(errors="replace").strip()
    return "" if value is None else str(value).strip()


def _published_classes(path: Path, columns: Collection[str]) -> Sequence[str] | None:
    """The class names for a file's numbered labels, from a list beside it or from its release."""
    if "objectdataset" in path.name:
        return _SCANOBJECTNN.split()
    if (listed := path.with_name("shape_names.txt")).exists():
        return _read_list(listed)
    # ShapeNet's parts release names its files in the same way, and has `pid`.
    if path.name.startswith("ply_data_") and "pid" not in columns:
        log.info("%s: no shape_names.txt beside it; taking its labels as ModelNet40's", path)
        return _MODELNET40.split()
    return None


def open_resampled(folder: Path, wanted: SplitChoice) -> Dataset | None:
    """The chosen split of ModelNet's resampled text release, or None for any other folder."""
    lists = {
        file.stem: file
        for split in ("train", "test")
        for file in sorted(folder.glob(f"modelnet[14]0_{split}.txt"))
    }
    if not lists:
        return None
    # Plain `test` is ModelNet40's where both releases' lists are there.
    lists |= {name.partition("_")[2]: file for name, file in lists.items()}
    split = wanted.among(lists)
    names = _read_list(lists[str(split)])
    if outside := next((name for name in names if set(name) & set("/\\:") or name[0] == "."), None):
        raise ReadError(
            f"{lists[str(split)].name} names a file outside the data set: {outside[:100]}"
        )
    labels = [name.rpartition("_")[0] for name in names]
    files = [folder / label / f"{name}.txt" for label, name in zip(labels, names, strict=True)]
    return Dataset(labels, split, lambda: map(Item.from_file, files, labels))


def _read_list(path: Path) -> list[str]:
    with reading(path):
        file_size(path)
        return list(filter(None, map(str.strip, read_utf8(path).decode().splitlines())))


def few_shots(dataset: Dataset, shots: int, seed: int) -> Dataset:
    """A data set of `shots` random shapes of each class. More shots keep the earlier picks."""
    if shots < 1 or seed < 0:
        raise UsageError(f"shots must be at least 1 and the seed at least 0, not {shots}, {seed}")
    rows = defaultdict[str, list[int]](list)
    for row, label in enumerate(dataset.labels):
        rows[canonical(label)].append(row)
    chosen = np.zeros(len(dataset), bool)
    for key, candidates in rows.items():
        rng = np.random.default_rng([seed, zlib.crc32(key.encode(errors="backslashreplace"))])
        chosen[rng.permutation(candidates)[:shots]] = True
    labels = list(compress(dataset.labels, chosen))
    return Dataset(labels, dataset.split, lambda: compress(dataset, chosen))
