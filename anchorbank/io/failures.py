"""How a failure to read becomes one line that names the file and the cause."""

import stat
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from anchorbank.errors import AnchorbankError, ReadError

NOT_LENGTHS = "latitude and longitude are not lengths; project them to x and y"
_LFS_POINTER = b"version https://git-lfs."
_LFS_POINTER_BYTES = 1024


class NotPointsError(ReadError):
    """The file is something else with the same suffix, such as a read-me or a program's data."""


class FileError(ReadError):
    """A `ReadError` that keeps the file and the cause apart."""

    def __init__(self, path: str | PathLike[str], cause: str) -> None:
        super().__init__(path, cause)
        self.path = path
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


@contextmanager
def reading(path: str | PathLike[str]) -> Iterator[None]:
    """Turn whatever goes wrong inside into a `FileError` about `path`."""
    try:
        yield
    except FileError:
        raise
    except AnchorbankError as error:
        raise FileError(path, str(error)) from error
    except MemoryError as error:
        raise FileError(path, "not enough memory to read it") from error
    except Exception as error:  # Format libraries raise every type there is on damaged bytes.
        if isinstance(error, OSError) and error.strerror:
            raise FileError(path, error.strerror.lower()) from error
        detail = str(error).strip().partition("\n")[0][:200] or type(error).__name__
        raise FileError(path, f"damaged, or not in the format of its suffix ({detail})") from error


def file_size(path: Path) -> int:
    """The size of a regular file that has content. Others are refused: a pipe would never open."""
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise ReadError("is a folder, not a file")
    if not stat.S_ISREG(status.st_mode):
        raise ReadError("is not a regular file")
    if not status.st_size:
        raise ReadError("the file is empty")
    if status.st_size < _LFS_POINTER_BYTES and path.read_bytes().startswith(_LFS_POINTER):
        raise ReadError("is only a Git LFS pointer; fetch the file with `git lfs pull`")
    return status.st_size
