"""Writing a file so that it is either complete or untouched."""

import glob
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from anchorbank.errors import WriteError


@contextmanager
def write_errors(path: Path) -> Iterator[None]:
    """Turns an OSError into a WriteError that names `path`."""
    try:
        yield
    except OSError as error:
        raise WriteError(f"{path}: cannot be written: {error.strerror or error}") from error


@contextmanager
def replacing(path: Path, tag: str | None = None) -> Iterator[Path]:
    """An empty draft to write, which takes the place of `path` if the block succeeds.

    The draft's name holds `tag`, or else a random one. A fixed tag, which suits a sole writer,
    overwrites the draft that a killed run left.
    """
    draft = path.parent / f".{path.name}.{tag or uuid.uuid4().hex[:8]}.draft"
    try:
        with write_errors(path):
            draft.unlink(missing_ok=True)
            draft.touch(exist_ok=False)
        yield draft
        with write_errors(path):
            draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def discard_drafts(path: Path) -> None:
    """Deletes what killed processes left of their attempts to write `path`."""
    for draft in path.parent.glob(f".{glob.escape(path.name)}.????????.draft"):
        draft.unlink(missing_ok=True)
