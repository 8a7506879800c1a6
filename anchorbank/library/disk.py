"""What is on disk now. Paths are plain text here, since `Path` would take longer than `stat`."""

import os
import stat
import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from anchorbank.io.dataset_files import TABLE_FORMATS
from anchorbank.io.failures import FileError, reading
from anchorbank.io.folders import entries
from anchorbank.io.suffixes import ARCHIVE, COMPRESSIONS, FORMATS
from anchorbank.runtime import extras
from anchorbank.store.files import File, Location

_SUFFIXES = (*FORMATS, *TABLE_FORMATS, *COMPRESSIONS, ARCHIVE)
_CONTENT = struct.Struct("<qd")
_STAMP = struct.Struct("<qdd")
"""Size, and the times of the last write and of the last change of any kind. Copying can keep the
first two. The inode is left out, since a FAT drive numbers its files anew at each mount."""


@dataclass
class Changes:
    """How the files at or below a root differ from their stamps."""

    changed: list[File] = field(default_factory=list)
    unseen: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    """Of other suffixes."""
    with_gltf: set[str] = field(default_factory=set)
    """Folders, whose .bin files are buffers."""
    errors: list[FileError] = field(default_factory=list)


def root_of(path: str | PathLike[str]) -> str:
    """One name for a folder, however it is reached. A file's own link is kept, for its suffix."""
    folder, name = os.path.split(path)
    if os.path.isfile(path):
        return os.path.join(os.path.realpath(folder), name)
    return os.path.realpath(path)


def spellings(path: str | PathLike[str]) -> Iterator[str]:
    """The names that a file may be indexed under: links are resolved only as far as the root."""
    whole = Path(os.path.abspath(path))
    for root in reversed(whole.parents):
        yield os.path.join(os.path.realpath(root), whole.relative_to(root))
    yield os.path.realpath(path)


def survey(root: str, stamps: dict[str, bytes]) -> Changes:
    """Follows links, and passes over hidden files, as `query` does."""
    found, unseen, waiting, seen = Changes(), dict(stamps), [root], set[str]()
    # An archive may hold models that are read only once the extra is installed.
    extra = b"+" * extras.installed("formats")

    def note(path: str, status: os.stat_result, more: bytes = b"") -> None:
        stamp = _STAMP.pack(status.st_size, status.st_mtime, status.st_ctime) + more
        if unseen.pop(path, None) != stamp:
            found.changed.append(File(path, stamp, status.st_dev % 2**63, status.st_ino % 2**63))

    while waiting:
        folder = waiting.pop()
        try:
            with reading(folder):
                if folder is root and not stat.S_ISDIR((status := os.stat(root)).st_mode):
                    note(root, status, _more(root, root.lower(), extra, found))
                    break
            if (real := os.path.realpath(folder)) in seen:
                continue
            seen.add(real)
            listed = entries(Path(folder))
        except FileError as error:
            found.errors.append(error)
            continue
        inner = []
        for entry in listed:
            try:
                if entry.is_dir():
                    inner.append(entry.path)
                elif not (name := entry.name.lower()).endswith(_SUFFIXES):
                    found.others.append(entry.path)
                elif name.endswith((".gltf", ARCHIVE)):
                    note(entry.path, entry.stat(), _more(entry.path, name, extra, found))
                else:
                    note(entry.path, entry.stat())
            except OSError as error:
                found.errors.append(FileError(entry.path, str(error.strerror).lower()))
        waiting += reversed(inner)
    found.unseen = list(unseen)
    return found


def _more(path: str, name: str, extra: bytes, found: Changes) -> bytes:
    """What else a file's shapes depend on."""
    if not name.endswith(".gltf"):
        return extra if name.endswith(ARCHIVE) else b""
    found.with_gltf.add(os.path.dirname(path))
    with suppress(OSError):
        return _stamp(os.stat(f"{os.path.splitext(path)[0]}.bin"))
    return b""


def _stamp(status: os.stat_result) -> bytes:
    return _CONTENT.pack(status.st_size, status.st_mtime)


def unfinished(file: File) -> File:
    """With a stamp that shows whether it is present, but has it read again."""
    return file._replace(stamp=file.stamp[: _CONTENT.size])


def is_deleted(path: str, device: int | None, root: str) -> bool:
    """Whether a file is seen to be gone, rather than out of reach."""
    if os.path.isdir(path):
        return True
    while True:
        try:
            os.lstat(path)
            return False  # It is there, or is a link to something that is not.
        except (FileNotFoundError, NotADirectoryError):
            folder = os.path.dirname(path)
        except OSError:
            return False
        if path == root or folder == path:
            # A named file is deleted if its folder is there; a named folder may be a drive.
            return path == root and not _is_bare(folder) and root.lower().endswith(_SUFFIXES)
        if os.path.isfile(folder):
            return True
        if os.path.isdir(folder):
            # An empty folder may be where a drive is mounted.
            return not _is_bare(folder) or (folder != root and _device(folder) == device)
        path = folder


def is_away(path: str) -> bool:
    """Whether a missing file's whole folder is missing too, so that it may come back."""
    return _is_bare(os.path.dirname(path))


def is_present(place: Location, *, unchanged: bool = False) -> bool:
    """An archive must be `unchanged` in any case, or it may no longer hold the part."""
    try:
        status = os.stat(place.path)
    except OSError:
        return False
    if (unchanged or place.part) and not place.stamp.startswith(_stamp(status)):
        return False
    return stat.S_ISREG(status.st_mode)


def _is_bare(folder: str) -> bool:
    """Whether it is empty, missing or closed."""
    with suppress(OSError), os.scandir(folder) as listing:
        return next(listing, None) is None
    return True


def _device(folder: str) -> int:
    return os.stat(folder).st_dev % 2**63
