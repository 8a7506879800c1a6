"""Where a file is kept: on disk or in archives, and plain or compressed."""

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path, PurePosixPath
from posixpath import dirname, join
from tempfile import TemporaryDirectory
from typing import IO
from urllib.parse import urlsplit

from anchorbank.errors import ReadError
from anchorbank.io import limits
from anchorbank.io.archives import archive_at, member_name
from anchorbank.io.failures import file_size
from anchorbank.io.suffixes import COMPRESSIONS

_AFTER_ARCHIVE = re.compile(r"(?<=\.zip)#", re.I)
_BLOCK = 2**20


@dataclass(frozen=True, slots=True)
class Stored:
    path: Path
    members: tuple[str, ...] = ()
    """A name in the archive at `path`, then one in that member if it is an archive, and so on."""

    @staticmethod
    def named(source: str | os.PathLike[str]) -> "Stored":
        """From a path, or from `parts.zip#bolt.stl` unless a file has that very name."""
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
        """In lower case, and `.ply` for `scan.ply.gz` too."""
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
        return limits.allowance(self.path.stat().st_size)

    @contextmanager
    def unpacked(self, scratch: Path | None = None) -> Iterator[Path]:
        """The file itself, or a temporary copy of its content in `scratch`."""
        if self.is_plain:
            limits.check_bytes(file_size(self.path))
            yield self.path
            return
        with self._open() as content, self._blank_copy(scratch) as copy:
            allowed = self.allowance()
            with copy.open("wb") as file:
                _copy(content, file, allowed if self.compression else limits.MAX_FILE_BYTES)
            file_size(copy)
            with limits.sharing(allowed):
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
        """Its name is fixed, so no name in an archive decides where anything is written."""
        with temporary_folder(scratch) as folder:
            yield folder / f"model{self.suffix}"

    @contextmanager
    def _open(self) -> Iterator[IO[bytes]]:
        limits.check_bytes(file_size(self.path))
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
    """Neither gzip nor bzip2 states a size that can be trusted, so the bytes are counted."""
    while block := content.read(_BLOCK):
        file.write(block)
        limits.check_unpacked(file.tell(), allowed, at_least=True)
        limits.check_bytes(file.tell())
