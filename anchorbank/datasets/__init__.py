"""Turns what users point at (files, folders, data sets, arrays) into a stream of shapes."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

from numpy.typing import ArrayLike

from anchorbank.datasets import npz
from anchorbank.datasets.items import Dataset, Item, Split
from anchorbank.readers import FORMATS
from anchorbank.readers.failures import reading

__all__ = ["Dataset", "Input", "Item", "expand", "open_dataset"]

Input = str | PathLike[str] | ArrayLike | Item


def expand(inputs: Iterable[Input]) -> Iterator[Item]:
    for position, given in enumerate(inputs):
        if isinstance(given, Item):
            yield given
        elif not isinstance(given, str | PathLike):
            yield Item.from_points(given, f"array {position}")
        elif (path := Path(given)).is_dir():
            yield from map(Item.from_file, _files(path))
        elif path.suffix == ".npz":
            yield from open_dataset(path, None, "test")
        else:
            yield Item.from_file(path)


def open_dataset(path: str | PathLike[str], split: str | None, default_split: str) -> Dataset:
    path = Path(path)
    with reading(path):
        if not path.is_dir():
            return npz.open_file(path, Split(split, default_split))
        used = Split(split, default_split).among({p.name for p in path.glob("*/*/") if p.is_dir()})
        items = [
            Item.from_file(file, folder.name)
            for folder in sorted(path.iterdir())
            for file in _files(folder / (used or ""))
        ]
        return Dataset([str(item.label) for item in items], used, lambda: iter(items))


def _files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.suffix.lower() in FORMATS)
