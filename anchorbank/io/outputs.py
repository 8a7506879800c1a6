"""The one rule for what an output may replace.

An empty file, or an earlier output of the same kind, is replaced. Any other file needs `force`.
An input, a bank or a file of shapes is never replaced.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from anchorbank.errors import UsageError, WriteError
from anchorbank.io.inputs import may_hold_shapes
from anchorbank.runtime.files import replacing, write_errors
from anchorbank.store.database import is_bank


@dataclass(frozen=True)
class Output:
    """A kind of file that a command writes, under a name that the user chose."""

    name: str
    """For messages, as in "an earlier picture"."""
    suffixes: Sequence[str]
    recognises: Callable[[Path], bool]
    """Whether an existing file, which is neither empty nor a bank, is an output of this kind."""

    def check(self, path: Path, *, force: bool, inputs: Iterable[Path | None] = ()) -> None:
        """Raises unless `path` may be written. Commands call it before they do any work.

        The file's content decides, which covers a folder's inputs and any link to one of them.
        """
        if path.suffix.lower() not in self.suffixes:
            raise UsageError(f"{path}: the name must end in {' or '.join(self.suffixes)}")
        with write_errors(path):
            if any(_same_file(path, other) for other in inputs if other):
                raise overwrite_error(path, "an input")
            if path.exists() and not path.is_file():
                raise WriteError(f"{path}: cannot be written: it is a folder or a device")
            if path.exists() and path.stat().st_size:
                self._check_content(path, force=force)
            if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
                raise WriteError(f"{path}: cannot be written: its folder is missing or read-only")

    @contextmanager
    def writing(
        self, path: Path, *, force: bool, inputs: Sequence[Path] = (), tag: str | None = None
    ) -> Iterator[Path]:
        """A draft that takes the place of `path` if the block succeeds; see `replacing`."""
        self.check(path, force=force, inputs=inputs)
        with replacing(path, tag) as draft:
            yield draft
            self.check(path, force=force, inputs=inputs)  # Another file may have arrived meanwhile.

    def write(self, path: Path, content: bytes, *, force: bool) -> None:
        with self.writing(path, force=force) as draft, write_errors(path):
            draft.write_bytes(content)

    def _check_content(self, path: Path, *, force: bool) -> None:
        # Banks come first: opening and closing one would drop this process's locks on it.
        if is_bank(path):
            raise overwrite_error(path, "a bank")
        if self.recognises(path):
            return
        # Readers go by the suffix, and a link's may differ from its target's.
        if any(map(may_hold_shapes, {path, path.resolve()})):
            raise overwrite_error(path, f"a file of shapes, not an earlier {self.name}")
        if not force:
            raise UsageError(
                f"{path}: writing there would overwrite a file that is not recognised as an "
                f"earlier {self.name}; choose another name, or give --force"
            )


def overwrite_error(path: Path, content: str) -> UsageError:
    return UsageError(f"{path}: writing there would overwrite {content}; choose another name")


def first_bytes(path: Path) -> bytes:
    """The start of a file, where most formats keep their metadata."""
    with path.open("rb") as file:
        return file.read(1024)


def _same_file(path: Path, other: Path) -> bool:
    try:
        return path.samefile(other)
    except OSError:  # One of them is yet to be made.
        return os.path.realpath(path) == os.path.realpath(other)
