"""What is on disk now. Paths are plain text here, since `Path` would take longer than `stat`."""

import os
import stat
import struct
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from anchorbank.errors import BankError
from anchorbank.io.dataset_files import TABLE_FORMATS
from anchorbank.io.failures import FileError
from anchorbank.io.folders import is_clutter, scan_folder
from anchorbank.io.suffixes import ARCHIVE, COMPRESSIONS, FORMATS
from anchorbank.runtime import extras
from anchorbank.store.files import Entry, File

_SUFFIXES = (*FORMATS, *TABLE_FORMATS, *COMPRESSIONS, ARCHIVE)
_CONTENT = struct.Struct("<qd")
_STAMP = struct.Struct("<qdd")
"""Size, and the times of the last write and of the last change of any kind. Copying can keep the
first two. The inode is left out, since a FAT drive numbers its files anew at each mount."""
_EPOCH = datetime.fromtimestamp(0, UTC)


@dataclass
class Survey:
    """How the files at or below a root differ from their stamps."""

    changed: list[File] = field(default_factory=list)
    """Those that are new, too."""
    unseen: list[str] = field(default_factory=list)
    others: list[str] = field(default_factory=list)
    """Files whose suffixes are not those of shapes."""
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


def survey(root: str, stamps: dict[str, bytes]) -> Survey:
    """Compares the files at or below `root` with their `stamps`, by path."""
    found, unseen = Survey(), dict(stamps)
    has_formats = extras.installed("formats")

    def compare(path: str, name: str, stat: Callable[[], os.stat_result]) -> None:
        try:
            status = stat()
        except OSError as error:
            found.errors.append(FileError(path, str(error.strerror).lower()))
            return
        stamp = _stamp(status)
        if name.endswith(ARCHIVE):  # It may hold models that are read only with the extra.
            stamp += b"+" * has_formats
        elif name.endswith(".gltf"):
            found.with_gltf.add(os.path.dirname(path))
            with suppress(OSError):
                stamp += _content_stamp(os.stat(f"{os.path.splitext(path)[0]}.bin"))
        if unseen.pop(path, None) != stamp:
            found.changed.append(File(path, stamp, status.st_dev % 2**63, status.st_ino % 2**63))

    if not os.path.isdir(root):
        compare(root, root.lower(), partial(os.stat, root))
    else:
        for entry in scan_folder(root):
            if isinstance(entry, FileError):
                found.errors.append(entry)
            elif (name := entry.name.lower()).endswith(_SUFFIXES):
                compare(entry.path, name, entry.stat)
            else:
                found.others.append(entry.path)
    found.unseen = list(unseen)
    return found


def is_in_bin(path: str) -> bool:
    """Whether `path` leads through a recycle bin or a store of snapshots that is not hidden."""
    return any(is_clutter(name) and not name.startswith(".") for name in path.split(os.sep))


def stamps_beside(path: str, names: Iterable[str]) -> dict[str, str]:
    """By name, the stamps of files in or below the folder of `path`; empty for a missing one."""
    stamps = dict.fromkeys(names, "")
    for name in stamps:
        with suppress(OSError, ValueError):
            stamps[name] = _stamp(os.stat(os.path.join(os.path.dirname(path), name))).hex()
    return stamps


def _stamp(status: os.stat_result) -> bytes:
    return _STAMP.pack(status.st_size, status.st_mtime, status.st_ctime)


def _content_stamp(status: os.stat_result) -> bytes:
    return _CONTENT.pack(status.st_size, status.st_mtime)


def size_and_time(entry: Entry) -> tuple[int, datetime]:
    """The bytes of its file and the time of the last write, as they were when it was indexed."""
    with suppress(struct.error, OverflowError, ValueError):  # A file may claim any year.
        size, seconds = _CONTENT.unpack_from(entry.stamp)
        return size, _EPOCH + timedelta(seconds=seconds)
    return int.from_bytes(entry.stamp[:8], "little"), _EPOCH


def is_deleted(path: str, device: int, root: str) -> bool:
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


def exists(path: str) -> bool:
    return os.access(path, os.F_OK)


def is_present(entry: Entry, *, unchanged: bool = False) -> bool:
    """Whether its file is on disk. An archive must be unchanged, or it may have lost the part."""
    try:
        status = os.stat(entry.path)
    except OSError:
        return False
    if (unchanged or entry.part) and not entry.stamp.startswith(_content_stamp(status)):
        return False
    return stat.S_ISREG(status.st_mode)


def open_unchanged(entry: Entry, with_inodes: Callable[[Collection[int]], list[File]]) -> BinaryIO:
    """The very file that was indexed. It is checked once open, so that no swap can come between."""
    with suppress(OSError), ExitStack() as closing:
        # Without O_NONBLOCK, a pipe in its place would wait for a writer.
        flags = os.O_RDONLY | getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_BINARY", 0)
        file = closing.enter_context(os.fdopen(os.open(entry.path, flags), "rb"))
        status = os.fstat(file.fileno())
        if len(entry.stamp) >= _STAMP.size:
            same = entry.stamp.startswith(_stamp(status))
        else:  # Anyone can set the time of the last write, which is all that such a stamp has.
            paths = (each.path for each in with_inodes([status.st_ino % 2**63]))
            same = entry.stamp == _content_stamp(status) and entry.path in paths
        if same and stat.S_ISREG(status.st_mode):
            closing.pop_all()
            return file
    raise BankError("the file has changed or gone since it was indexed; index its folder again")


def _is_bare(folder: str) -> bool:
    """Whether it is empty, missing or closed."""
    with suppress(OSError), os.scandir(folder) as listing:
        return next(listing, None) is None
    return True


def _device(folder: str) -> int:
    return os.stat(folder).st_dev % 2**63
