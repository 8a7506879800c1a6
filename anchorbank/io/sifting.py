"""Picks the shapes out of files and archives, and counts the models that are passed over."""

import logging
import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache, cached_property
from os import PathLike
from pathlib import Path

from anchorbank.io.contents import is_archive, is_something_else, models_in
from anchorbank.io.failures import FileError
from anchorbank.io.folders import scan_folder
from anchorbank.io.stored import Stored
from anchorbank.io.suffixes import EXTRA_FORMATS, FORMATS
from anchorbank.runtime import extras

log = logging.getLogger("anchorbank")

_UNREAD = {
    f"they need the formats extra: {extras.install_hint('formats')}": re.compile(
        "|".join(map(re.escape, EXTRA_FORMATS))
    ),
    "convert them to STL, OBJ or PLY": re.compile(
        r"\.(?:iges|igs|sldprt|sldasm|ipt|iam|catpart|x_[tb]|jt|f3d|fcstd|scad|3dm|skp|dwg"
        r"|dxf|ifc|rvt|amf|blend|max|c4d|m[ab]|abc|wrl|x3d|vt[kpu]|drc)"
    ),
    "export them as PLY, LAZ or E57": re.compile(
        r"\.(?:bin|rc[ps]|fls|fws|zfs|rxp|rdbx|lgsx?|ptg|tzf|pod|zlas|pcap|bag|mcap|pnts"
        r"|k?splat|spz|sog)"
    ),
    "unpack them first": re.compile(r"\.(?:7z|rar|tar|tgz|xz|zst|zip|h5|hdf5|parquet)"),
}
"""The suffixes of models, scans and archives that are not read, by what the user can do."""


class Sieve:
    def __init__(self, suffixes: Collection[str], *, named: bool = False) -> None:
        """What the user has `named` is kept without its extra too, for its error to say so."""
        self._suffixes, self._named = suffixes, named
        self._unread: Counter[str] = Counter()
        self._holds_gltf = cache(_holds_gltf)

    def shapes(self, file: Stored, *, beside_gltf: bool = False) -> list[Stored]:
        """The file if it may be a shape, or the models in it if it is an archive."""
        if is_archive(file):
            try:
                models, others = models_in(file, self._wanted)
            except FileError:
                return [file]  # Reading it says what is wrong.
            self._unread.update(other.suffix for other in others)
            return models
        if self._wanted(file) and not is_something_else(file):
            return [file]
        if not (file.suffix == ".bin" and (beside_gltf or self._holds_gltf(file.path.parent))):
            self._unread[file.suffix] += 1
        return []

    def report(self, place: str | PathLike[str]) -> None:
        notes, unread = [], self._unread.most_common()
        for remedy, kind in _UNREAD.items():
            if counts := [f"{n:,} {end}" for end, n in unread if kind.fullmatch(end)]:
                notes.append(f"{', '.join(counts)}; {remedy}")
        if notes:
            log.warning("%s: passed over %s", place, ". Also ".join(notes))

    def _wanted(self, file: Stored) -> bool:
        if (suffix := file.suffix) not in self._suffixes:
            return False
        if suffix in EXTRA_FORMATS:
            return self._named or self._has_extra
        # Data-set files are read where they lie.
        return suffix in FORMATS or suffix == ".png" or file.is_plain

    @cached_property
    def _has_extra(self) -> bool:
        return extras.installed("formats")


def _holds_gltf(folder: Path) -> bool:
    """Whether the .bin files in `folder` are likely to be a glTF's buffers."""
    return any(folder.glob("*.[gG][lL][tT][fF]"))


def walk(folder: Path, suffixes: Collection[str]) -> Iterator[Stored | FileError]:
    """Each file below `folder` that may be a shape, or why a folder could not be listed."""
    sieve = Sieve(suffixes)
    for found in scan_folder(str(folder)):
        yield from [found] if isinstance(found, FileError) else sieve.shapes(Stored(Path(found)))
    sieve.report(folder)


def named_shapes(source: str | PathLike[str], *, depth_images: bool) -> list[Stored]:
    """The file that a user has named, whatever it holds, or the models in it."""
    if not is_archive(file := Stored.named(source)):
        return [file]
    sieve = Sieve({*FORMATS, *[".png"] * depth_images}, named=True)
    shapes = sieve.shapes(file)
    sieve.report(source)
    return shapes or [file]
