"""Tells shapes from other files, and finds the models in an archive."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from importlib import import_module
from posixpath import dirname

import numpy as np

from anchorbank.io.archives import archive_at
from anchorbank.io.depth import is_depth_png
from anchorbank.io.failures import FileError, NotPointsError, reading
from anchorbank.io.folders import is_clutter
from anchorbank.io.stored import Stored
from anchorbank.io.suffixes import ARCHIVE, FORMATS, SHARED_SUFFIXES

_GLANCE_BYTES = 2**16
_PREFERENCE = {suffix: place for place, suffix in enumerate(FORMATS)}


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
            import_module(f"anchorbank.io.{FORMATS[suffix]}").glance(path)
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
        best = min((file.suffix for file in found), key=_preference, default=None)
        models |= {file for file in found if file.suffix == best} | set(filter(is_archive, group))
        others += [] if found else [file for file in group if not is_archive(file)]
    return [file for file in files if file in models], others


def _files(archive: Stored) -> Iterator[Stored]:
    """In order of name, those of inner archives included."""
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
    """The same for `FBX/Chair.fbx`, `chair_obj.obj` and `STL files/chair.stl`."""
    formats = {file.suffix[1:], FORMATS.get(file.suffix), file.compression[1:], "files", "zip"}
    words = re.findall(r"[^\W_]+", "/".join(file.members).lower())
    return tuple(word for word in words if word not in formats)


def _preference(suffix: str) -> int:
    return _PREFERENCE.get(suffix, len(_PREFERENCE))
