"""Reads the formats of the `formats` extra, whose parsers run in a helper process."""

from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from anchorbank.errors import ReadError
from anchorbank.io import limits
from anchorbank.io.failures import FileError, reading
from anchorbank.io.shape import Shape
from anchorbank.io.stored import Stored, temporary_folder
from anchorbank.io.suffixes import EXTRA_FORMATS, imported
from anchorbank.io.textures import Textures
from anchorbank.runtime import extras, isolation


class NoSurfacesError(ReadError):
    def __init__(self, *, or_damaged: bool = False) -> None:
        super().__init__("is damaged, or " * or_damaged + "holds no surfaces")


@dataclass(frozen=True)
class Job:
    """A file for a reader in the helper process."""

    path: Path
    """The file's content, unpacked."""
    file: Stored
    scratch: Path
    """A folder that is removed afterwards, even if the parser crashes."""
    textures: Textures | None
    """Given if colours are wanted."""

    def content(self) -> bytes:
        return self.path.read_bytes().removeprefix(BOM_UTF8)

    def convert_shown(
        self, convert: Callable[["Job", bytes], Shape], whole: bytes, shown: bytes
    ) -> Shape:
        """The shape of `shown`, the content less its hidden parts, or of `whole` if none is left.

        Converting both counts the hidden vertices, for a library that knows nothing of visibility.
        """
        everything = convert(self, whole)
        if shown != whole:
            with suppress(NoSurfacesError):  # A model that is hidden throughout is read whole.
                shape = convert(self, shown)
                stored = len(everything.vertices) + everything.dropped.get("hidden", 0)
                if hidden := stored - len(shape.vertices):
                    return replace(shape, dropped=shape.dropped | {"hidden": hidden})
        return everything


def read(path: Path, file: Stored, textures: Textures | None) -> Shape:
    """The shape in `path`, which has the content of `file`, read within its parser's budget."""
    extras.require("formats", f"reading {file.suffix} files")
    with temporary_folder() as scratch:
        job = Job(path.absolute(), Stored(file.path.absolute(), file.members), scratch, textures)
        work = partial(_read_here, job, limits.most_points())
        return isolation.call(work, budget(path.stat().st_size))


def budget(size: int) -> isolation.Budget:
    """The time and memory that a parser may take for a file of `size` bytes."""
    return isolation.Budget(
        limits.PARSER_SECONDS + limits.PARSER_SECONDS_A_MB * size / 2**20,
        limits.PARSER_MEMORY + limits.PARSER_EXPANSION * size,
    )


def _read_here(job: Job, most_points: int) -> Shape:
    """Read the job in the helper, raising only errors that unpickle without the parser."""
    try:
        with reading(job.path), limits.at_most(most_points), np.errstate(all="ignore"):
            shape: Shape = imported(EXTRA_FORMATS[job.file.suffix])(job)
            return job.textures.given_to(shape) if job.textures else shape
    except FileError as error:
        if isinstance(error.__cause__, MemoryError) or "bad_alloc" in error.cause:
            raise MemoryError from None
        raise ReadError(error.cause) from None
