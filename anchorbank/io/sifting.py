"""Picks the shapes out of folders and archives, and reports the models that are passed over."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from posixpath import dirname

import numpy as np

from anchorbank.io.depth import is_depth_png
from anchorbank.io.failures import FileError, NotPointsError, reading
from anchorbank.io.folders import is_clutter, scan_folder
from anchorbank.io.stored import Stored, archive_at
from anchorbank.io.suffixes import ARCHIVE, EXTRA_FORMATS, FORMATS, SHARED_SUFFIXES, imported
from anchorbank.runtime import extras

log = logging.getLogger("anchorbank")

_GLANCE_BYTES = 2**16
_FORMAT_NAMES = {
    ".glb": "gltf",
    ".dae": "collada",
    ".stp": "step",
    ".laz": "las",
    ".npz": "npy",
    **dict.fromkeys((".usda", ".usdc", ".usdz"), "usd"),
}
"""What a download's folder may call a format, besides its suffix."""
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


def is_archive(file: Stored) -> bool:
    return file.suffix == ARCHIVE and not file.compression


def is_something_else(file: Stored) -> bool:
    """Whether a glance shows that the file was never meant to hold points."""
    suffix = file.suffix
    if suffix not in (*SHARED_SUFFIXES, ".png"):
        return False
    try:
        with (
            reading(file.source),
            np.errstate(all="ignore"),
            file.opening(_GLANCE_BYTES) as path,
        ):
            if suffix == ".png":
                return not is_depth_png(path)
            imported(SHARED_SUFFIXES[suffix])(path)
    except FileError as error:
        return suffix == ".png" or isinstance(error.__cause__, NotPointsError)
    return False


def models_in(
    archive: Stored, wanted: Callable[[Stored], bool]
) -> tuple[list[Stored], list[Stored]]:
    """The `wanted` files, one format for each model, and the files that belong to none of them.

    An inner archive that cannot be opened counts as a model, whose reading then says why.
    """
    files = list(_files(archive))
    versions = defaultdict(list)
    for file in files:
        versions[_model_name(file)].append(file)
    models, others = set(), []
    for group in versions.values():
        found = [file for file in group if wanted(file) and not is_something_else(file)]
        suffixes = {file.suffix for file in found}
        best = next((suffix for suffix in (*FORMATS, ".png") if suffix in suffixes), None)
        models |= {file for file in found if file.suffix == best} | set(filter(is_archive, group))
        others += [] if found else [file for file in group if not is_archive(file)]
    return [file for file in files if file in models], others


def _files(archive: Stored) -> Iterator[Stored]:
    """The files of an archive and of its inner archives in order of name, less clutter."""
    with reading(archive.source):
        names = archive_at(archive.path, archive.members).names()
    with_gltf = {dirname(name) for name in names if name.lower().endswith(".gltf")}
    for name in sorted(names, key=lambda name: name.split("/")):
        file = archive.member(name)
        is_buffer = file.suffix == ".bin" and dirname(name) in with_gltf
        if is_buffer or any(map(is_clutter, name.split("/"))):
            continue
        try:
            yield from _files(file) if is_archive(file) else [file]
        except FileError:
            yield file


def _model_name(file: Stored) -> tuple[str, ...]:
    """A key that `FBX/Chair.fbx`, `chair_obj.obj` and `STL files/chair.stl` all share."""
    formats = {
        file.suffix[1:],
        _FORMAT_NAMES.get(file.suffix),
        file.compression[1:],
        "files",
        "zip",
    }
    words = re.findall(r"[^\W_]+", "/".join(file.members).lower())
    return tuple(word for word in words if word not in formats)


class Sieve:
    """Picks the files of these `suffixes` that may be shapes, and counts the others."""

    def __init__(self, suffixes: Collection[str], *, named: bool = False) -> None:
        """In a `named` archive, a file that lacks its extra is kept, for its error to say so."""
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
        """Warn of the models below `place` that were passed over, with the remedy for each kind."""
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
