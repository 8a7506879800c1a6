"""Zip archives, opened only once it is known how large they will be."""

import io
import os
import shutil
import stat
import sys
import tempfile
import weakref
from functools import lru_cache
from pathlib import Path
from posixpath import normpath
from typing import IO, Any, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from anchorbank.errors import ReadError
from anchorbank.io.failures import file_size
from anchorbank.io.limits import allowance, check_bytes, check_count, check_unpacked, own_allowance

MAX_DEPTH = 3
"""Of archives within archives, the outermost included."""


def open_archive(path: Path) -> ZipFile:
    return _checked(ZipFile(path), own_allowance(path.stat().st_size))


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
            member_name(member.filename): member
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


def member_name(written: str) -> str:
    return normpath(written.replace("\\", "/"))


def archive_at(path: Path, members: tuple[str, ...] = ()) -> Archive:
    """The archive at `path`, or the one that `members` lead to within it."""
    check_count(len(members) + 1, "archives within each other", MAX_DEPTH)
    file_size(path)
    status = path.stat()
    return _archive(path.absolute(), members, (status.st_size, status.st_ctime_ns, status.st_mtime))


@lru_cache(maxsize=8)
def _archive(path: Path, members: tuple[str, ...], version: object) -> Archive:
    """Kept, since reading its directory again for each member would take quadratic time."""
    if not members:
        return Archive(cast(IO[bytes], _Unheld(path)), allowance(path.stat().st_size))
    outer = _archive(path, members[:-1], version)
    copy = tempfile.TemporaryFile()  # noqa: SIM115 - The archive closes it.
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
