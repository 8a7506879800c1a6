"""Where a file is kept: on disk or in ZIP archives, and plain or compressed.

Nothing is unpacked beyond the limits, nor under a name that an archive gives.
"""

import io
import os
import re
import shutil
import stat
import sys
import unicodedata
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from pathlib import Path, PurePosixPath
from posixpath import dirname, join, normpath
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any, cast
from urllib.parse import urlsplit
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from anchorbank.errors import ReadError
from anchorbank.io.failures import file_size
from anchorbank.io.limits import (
    MAX_FILE_BYTES,
    allowance,
    check_bytes,
    check_count,
    check_unpacked,
    current_allowance,
    sharing,
)
from anchorbank.io.suffixes import COMPRESSIONS

_UTF8_FLAG, _UNIX_SYSTEMS = 0x800, (3, 19)
MAX_DEPTH = 3
"""The most archives within each other, the outermost included."""

_AFTER_ARCHIVE = re.compile(r"(?<=\.zip)#", re.I)
_BLOCK = 2**20


@dataclass(frozen=True, slots=True)
class Stored:
    path: Path
    members: tuple[str, ...] = ()
    """A name in the archive at `path`, then one in that member if it is an archive, and so on."""

    @staticmethod
    def named(source: str | os.PathLike[str]) -> "Stored":
        """The file at a path, or the member `parts.zip#bolt.stl` unless a file has that name."""
        text = os.fspath(source)
        for mark in _AFTER_ARCHIVE.finditer(text):
            if os.path.isfile(archive := text[: mark.start()]) and not os.path.lexists(text):  # noqa: PTH113 - Path.is_file raises for some names
                members = _AFTER_ARCHIVE.split(text[mark.end() :])
                return Stored(Path(archive), tuple(map(member_name, members)))
        return Stored(Path(source))

    @property
    def source(self) -> str | Path:
        return "#".join([str(self.path), *self.members]) if self.members else self.path

    @property
    def compression(self) -> str:
        """`.gz`, `.bz2` or nothing."""
        return last if (last := self._name.suffix.lower()) in COMPRESSIONS else ""

    @property
    def suffix(self) -> str:
        """The format's suffix in lower case, which is `.ply` for `scan.ply.gz` too."""
        last = self._name.suffix.lower()
        return PurePosixPath(self._name.stem).suffix.lower() if last in COMPRESSIONS else last

    @property
    def is_plain(self) -> bool:
        return not self.members and not self.compression

    @property
    def _name(self) -> Path | PurePosixPath:
        return PurePosixPath(self.members[-1]) if self.members else self.path

    def member(self, name: str) -> "Stored":
        return Stored(self.path, (*self.members, name))

    def neighbour(self, reference: str, model: "Stored") -> "Stored":
        """The file that this one refers to, which must be in or below the folder of `model`."""
        relative = Path(reference.replace("\\", "/"))
        if not urlsplit(reference).scheme and not relative.anchor:
            if self.members:
                name = member_name(join(dirname(self.members[-1]), reference))
                folder = PurePosixPath(model.members[-1]).parent
                if PurePosixPath(name).is_relative_to(folder) and not name.startswith("../"):
                    return Stored(self.path, (*self.members[:-1], name))
            else:
                path = self.path.parent / relative
                if path.resolve().is_relative_to(model.path.parent.resolve()):
                    return Stored(path)
        raise ReadError(f"its data lies outside its folder, and is not opened: {reference[:100]}")

    def allowance(self) -> int:
        """How many bytes it may come to, through all its layers of packing."""
        if self.members:
            return archive_at(self.path, self.members[:-1]).allowance(self.members[-1])
        return allowance(self.path.stat().st_size)

    @contextmanager
    def unpacked(self, scratch: Path | None = None) -> Iterator[Path]:
        """The file itself, or a temporary copy of its content in `scratch`."""
        if self.is_plain:
            check_bytes(file_size(self.path))
            yield self.path
            return
        with self._open() as content, self._blank_copy(scratch) as copy:
            allowed = self.allowance()
            with copy.open("wb") as file:
                _copy(content, file, allowed if self.compression else MAX_FILE_BYTES)
            file_size(copy)
            with sharing(allowed):
                yield copy

    @contextmanager
    def opening(self, size: int) -> Iterator[Path]:
        """The file itself, or a temporary copy of its first `size` bytes."""
        if self.is_plain and self.path.is_file():
            yield self.path
            return
        with self._open() as content, self._blank_copy() as copy:
            copy.write_bytes(content.read(size))
            yield copy

    @contextmanager
    def _blank_copy(self, scratch: Path | None = None) -> Iterator[Path]:
        """A temporary path with this file's suffix, and none of the rest of its name."""
        with temporary_folder(scratch) as folder:
            yield folder / f"model{self.suffix}"

    @contextmanager
    def _open(self) -> Iterator[IO[bytes]]:
        check_bytes(file_size(self.path))
        with ExitStack() as stack:
            if self.members:
                archive = archive_at(self.path, self.members[:-1])
                file = stack.enter_context(archive.open(self.members[-1]))
            else:
                file = stack.enter_context(self.path.open("rb"))
            if self.compression:
                file = stack.enter_context(import_module(COMPRESSIONS[self.compression]).open(file))
            yield file


@contextmanager
def temporary_folder(within: Path | None = None) -> Iterator[Path]:
    with TemporaryDirectory(prefix="anchorbank-", dir=within, ignore_cleanup_errors=True) as name:
        yield Path(name)


def _copy(content: IO[bytes], file: IO[bytes], allowed: int) -> None:
    """Copy at most `allowed` bytes. Neither gzip nor bzip2 states a size that can be trusted."""
    while block := content.read(_BLOCK):
        file.write(block)
        check_unpacked(file.tell(), allowed, at_least=True)
        check_bytes(file.tell())


def open_archive(path: Path) -> ZipFile:
    """A format's own ZIP container, such as a 3MF or an NPZ, if it is within the limits."""
    return _checked(ZipFile(path), current_allowance(path.stat().st_size))


def _checked(archive: ZipFile, allowed: int) -> ZipFile:
    try:
        members = archive.infolist()
        check_unpacked(sum(member.file_size for member in members), allowed)
        # zipfile unpacks the other methods without a bound, whatever size a member states.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise ReadError("is compressed by a method other than deflate")
    except ReadError:
        archive.close()
        raise
    return archive


class Archive:
    """The files in a zip archive, without its links. Threads may share it."""

    def __init__(self, file: IO[bytes], allowed: int) -> None:
        weakref.finalize(self, file.close)
        self._zip, self._allowed = _checked(ZipFile(file), allowed), allowed
        self._members = {
            member_name(written_name(member)): member
            for member in self._zip.infolist()
            if not member.filename.endswith("/") and not stat.S_ISLNK(member.external_attr >> 16)
        }
        self._packed = sum(member.compress_size for member in self._members.values())

    def names(self) -> list[str]:
        return list(self._members)

    def open(self, name: str) -> IO[bytes]:
        if name not in self._members:
            raise ReadError("no such file in the archive")
        if self._members[name].flag_bits & 1:
            raise ReadError("is encrypted; unpack the archive with its password")
        check_bytes(self._members[name].file_size)
        return self._zip.open(self._members[name])

    def allowance(self, name: str) -> int:
        """The member's share of what the archive may unpack to, so that layers do not multiply."""
        by_size = self._allowed * self._members[name].compress_size // max(self._packed, 1)
        return max(by_size, self._allowed // len(self._members))


def written_name(member: ZipInfo) -> str:
    """A member's name. macOS and Info-ZIP on Unix write UTF-8 without the flag that says so."""
    if member.flag_bits & _UTF8_FLAG or member.create_system not in _UNIX_SYSTEMS:
        return member.filename
    # Other bytes are spelled as in a URL, since a backslash would part folders.
    name = member.orig_filename.replace("\\", "/").encode("cp437")
    return name.decode(errors="backslashreplace").replace("\\x", "%")


def member_name(written: str) -> str:
    """One spelling of a path in an archive. macOS writes an accent apart from its letter."""
    return normpath(unicodedata.normalize("NFC", written).replace("\\", "/"))


def archive_at(path: Path, members: tuple[str, ...] = ()) -> Archive:
    """The archive at `path`, or the one that `members` lead to within it."""
    check_count(len(members) + 1, "archives within each other", MAX_DEPTH)
    file_size(path)
    status = path.stat()
    return _archive(path.absolute(), members, (status.st_size, status.st_ctime_ns, status.st_mtime))


@lru_cache(maxsize=8)
def _archive(path: Path, members: tuple[str, ...], version: object) -> Archive:
    """A cached archive, since reading its directory for each member would take quadratic time."""
    if not members:
        return Archive(cast(IO[bytes], _Unheld(path)), allowance(path.stat().st_size))
    outer = _archive(path, members[:-1], version)
    copy = TemporaryFile()  # noqa: SIM115 - The archive closes it.
    try:
        with outer.open(members[-1]) as packed:
            shutil.copyfileobj(packed, copy)
        return Archive(copy, outer.allowance(members[-1]))
    except BaseException:
        copy.close()
        raise


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_archive.cache_clear)  # Copies would share their positions.


class _Unheld(io.RawIOBase):
    """A file that is open only during a read, so that a kept archive can be moved or deleted."""

    def __init__(self, path: Path) -> None:
        self._path, self._size, self._position = path, path.stat().st_size, 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = max((0, self._position, self._size)[whence] + offset, 0)
        return self._position

    def readinto(self, buffer: Any) -> int:
        with self._path.open("rb") as file:
            file.seek(self._position)
            count = file.readinto(buffer)
        self._position += count
        return count
