"""Turns what users point at (files, folders, data sets, arrays) into a stream of shapes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from os import PathLike
from os.path import isdir
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike

from anchorbank.errors import ReadError
from anchorbank.io.dataset_files import (
    TABLE_FORMATS,
    NoPointsColumnError,
    SplitChoice,
    Table,
    open_class_folders,
    open_resampled,
    open_shards,
    open_table,
)
from anchorbank.io.depth import ColourImage
from anchorbank.io.failures import FileError, file_size, reading
from anchorbank.io.folders import entries
from anchorbank.io.items import Dataset, Item, is_one_shape
from anchorbank.io.sifting import is_archive, is_something_else, named_shapes, walk
from anchorbank.io.stored import Stored
from anchorbank.io.suffixes import FORMATS

Input = str | PathLike[str] | ArrayLike | Item | tuple[Any, ColourImage]
"""The pair is a depth image and its colour picture."""
Inputs = Iterable[Input] | Input

_LAYOUTS = f"a folder with a folder for each class, or a file ending in {' '.join(TABLE_FORMATS)}"


def expand(inputs: Inputs, *, depth_images: bool = False) -> Iterator[Item]:
    """Each shape that `inputs` hold, in order. What cannot be read is an item that raises.

    A folder's 16-bit pictures count only as `depth_images`, since most are models' textures.
    """
    return chain.from_iterable(expand_each(inputs, depth_images=depth_images))


def expand_each(inputs: Inputs, *, depth_images: bool = False) -> Iterator[Iterator[Item]]:
    """As `expand`, with the shapes of each input apart."""
    alone = isinstance(inputs, str | PathLike | Item) or is_one_shape(inputs)
    for position, given in enumerate(cast(Iterable[Input], [inputs] if alone else inputs)):
        yield _input_items(given, position, depth_images)


def open_dataset(path: str | PathLike[str], split: str | None, default_split: str) -> Dataset:
    """The labelled shapes of `split`, or of `default_split` if the data set has splits."""
    path, wanted = Path(path), SplitChoice(split, default_split)
    with reading(path):
        if path.is_dir():
            dataset = _open_folder(path, wanted)
        elif file_size(path) and path.suffix.lower() in TABLE_FORMATS:
            dataset = open_table(path, wanted)
        else:
            raise ReadError(f"is not a data set, which is {_LAYOUTS}")
        if not len(dataset):
            raise ReadError(f"holds no labelled shapes; a data set is {_LAYOUTS}")
        return dataset


def may_hold_shapes(path: Path) -> bool:
    """Whether a folder's reader would take this file for shapes, even damaged ones."""
    if is_archive(file := Stored(path)):
        return True
    if path.suffix.lower() not in TABLE_FORMATS:
        return file.suffix in {*FORMATS, ".png"} and not is_something_else(file)
    try:
        Table(path)
    except FileError as error:
        return not isinstance(error, NoPointsColumnError)
    return True


def _open_folder(folder: Path, wanted: SplitChoice) -> Dataset:
    if (resampled := open_resampled(folder, wanted)) is not None:
        return resampled
    files = [Path(entry.path) for entry in entries(folder)]
    tables = [file for file in files if file.suffix.lower() in TABLE_FORMATS]
    # Class folders come first, since an export or a table of results may lie beside them.
    if tables and not any(any(walk(inner, FORMATS)) for inner in filter(isdir, files)):
        return open_shards(list(filter(may_hold_shapes, tables)) or tables, wanted)
    return open_class_folders(folder, wanted)


def _input_items(given: Input, position: int, depth_images: bool) -> Iterator[Item]:
    if isinstance(given, Item):
        yield given
    elif isinstance(given, tuple) and len(given) == 2:  # No shape has only two points.
        depths, rgb = given
        # A copy, since a camera may reuse its buffer.
        rgb = rgb if isinstance(rgb, str | PathLike) else np.array(rgb)
        yield from (replace(item, rgb=rgb) for item in _input_items(depths, position, True))
    elif not isinstance(given, str | PathLike):
        yield Item.from_points(given, f"array {position}")
    elif isdir(given):  # noqa: PTH112 - Path.is_dir raises for some names
        yield from _folder_items(Path(given), depth_images)
    else:
        for file in named_shapes(given, depth_images=depth_images):
            yield from _file_items(file)


def _folder_items(folder: Path, depth_images: bool) -> Iterator[Item]:
    """The shapes below `folder`, or one failed item if there are none."""
    empty = True
    for found in walk(folder, {*FORMATS, *TABLE_FORMATS, *[".png"] * depth_images}):
        for item in [Item.failed(found)] if isinstance(found, FileError) else _file_items(found):
            if not isinstance(item.content, NoPointsColumnError):
                empty = False
                yield item
    if empty:
        yield Item.failed(FileError(folder, "the folder holds no shape files"))


def _file_items(file: Stored) -> Iterator[Item]:
    """The one shape of a file, or each row of a data-set file."""
    try:
        is_table = file.path.suffix.lower() in TABLE_FORMATS
        if not is_table or (table := Table(file.path)).holds_one_cloud():
            yield Item.from_file(file)
        else:
            yield from table.items(table.labels())
    except FileError as error:
        yield Item.failed(error)
