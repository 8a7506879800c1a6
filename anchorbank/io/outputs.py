"""Keeps results from taking the place of an input, a bank or an export."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from anchorbank.errors import UsageError, WriteError
from anchorbank.runtime.files import replacing, write_errors

LABELLED_SCENE = b"ply\nformat binary_little_endian 1.0\ncomment labelled by anchorbank\n"
"""How the one result that is also a file of shapes begins."""


@contextmanager
def writing_result(path: Path, tag: str | None = None) -> Iterator[Path]:
    """As `replacing`, for a table, picture or page at a name that the user chose."""
    check_result(path)
    with replacing(path, tag) as draft:
        yield draft
        check_result(path)  # Hours may have passed.


def check_result(path: Path, inputs: Iterable[Path | None] = ()) -> None:
    """Refuses a `path` that is one of `inputs`, or that holds a bank or shapes.

    Its content decides, which covers a folder's files and any link to them or spelling of them.
    """
    with write_errors(path):
        if any(_same_file(path, other) for other in inputs if other):
            raise overwrite_error(path, "an input")
        if content := kept_content(path):
            raise overwrite_error(path, content)


def overwrite_error(path: Path, content: str) -> UsageError:
    return UsageError(f"{path}: writing there would overwrite {content}; choose another name")


def kept_content(path: Path) -> str | None:
    """What `path` holds, in words, if it is something that results must not replace."""
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return None
    if not path.is_file():
        raise WriteError(f"{path}: cannot be written: it is a folder or a device")

    from anchorbank.io.inputs import may_hold_shapes
    from anchorbank.store.database import is_bank

    if is_bank(path):
        return "a bank"
    with path.open("rb") as file:
        if file.read(len(LABELLED_SCENE)) == LABELLED_SCENE:
            return None
    # Readers go by the suffix, and a link's may differ from its target's.
    return "a file of shapes" if any(map(may_hold_shapes, {path, path.resolve()})) else None


def _same_file(path: Path, other: Path) -> bool:
    try:
        return path.samefile(other)
    except OSError:  # One of them is yet to be made.
        return os.path.realpath(path) == os.path.realpath(other)
