"""Writes a long query's results to a table, and resumes where an interrupted run stopped.

Until the table is complete, its rows are also kept in `<table>.partial`: a line that describes the
run, then a line for each input. A line is reused only while the run and the input are unchanged.
"""

import json
import logging
import os
import re
import sys
import zlib
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO

import numpy as np

from anchorbank.io.items import Item
from anchorbank.io.outputs import overwrite_error
from anchorbank.io.result_tables import RESULTS
from anchorbank.runtime.files import write_errors

Record = dict[str, Any]
"""A result, as `Result.to_json` gives it."""
Search = Callable[[Iterable[Item]], Iterator[list[Record]]]
"""Gives each item's records: one or, for a scene, any number."""

_OPENING = re.compile(rb'[0-9a-f]{0,8}|[0-9a-f]{8} "?')
"""A journal's first ten bytes, or as many as were written."""


def search_to_table(
    search: Search, items: Iterable[Item], path: Path, run: str, *, force: bool = False
) -> Generator[Record, None, None]:
    """Yields each row of the table as it is written. `run` must differ if the results would."""
    RESULTS.output.check(path, force=force)
    partial = path.with_name(f"{path.name}.partial")
    answered = failed = finished = False
    with write_errors(path):
        journal, resumable = _open_journal(partial)
    try:
        # The journal's inode names the draft, so that a resumed run clears the killed run's draft,
        # and never that of a run which is still going.
        tag = f"{os.fstat(journal.fileno()).st_ino:x}"
        with RESULTS.writing(path, force=force, tag=tag) as write:
            for record in _records(search, iter(items), journal, run, path):
                answered |= "error" not in record
                failed |= "error" in record
                write(record)
                yield record
        finished = answered or not failed
    finally:
        with journal:
            empty = not os.fstat(journal.fileno()).st_size
        if resumable and (finished or empty):
            with suppress(OSError):
                partial.unlink()


def _open_journal(partial: Path) -> tuple[BinaryIO, bool]:
    """`partial`, locked, and True; or a temporary file and False if another run holds it."""
    with ExitStack() as stack:
        journal = stack.enter_context(partial.open("a+b", buffering=0))
        if not _lock(journal):
            return TemporaryFile("a+b", buffering=0, dir=partial.parent), False
        journal.seek(0)
        if not _OPENING.fullmatch(journal.read(10)):
            raise overwrite_error(partial, "a file that is not an unfinished table")
        stack.pop_all()
    return journal, True


def _lock(file: BinaryIO) -> bool:
    """False if another run holds `file`. The lock lasts until it is closed or the process ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(0)
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:  # Any other failure is a file system that has no locks.
        return not isinstance(error, BlockingIOError | PermissionError)
    return True


def _records(
    search: Search, items: Iterator[Item], journal: BinaryIO, run: str, table: Path
) -> Iterator[Record]:
    """The journal's records for as long as they hold, then new ones, which are added to it."""
    header = _line(run)
    kept, reused = 0, 0
    with open(journal.fileno(), "rb", closefd=False) as earlier:
        earlier.seek(0)
        if earlier.readline() == header:
            for item in items:
                records = _saved_records(earlier.readline(), item)
                if records is None:
                    items = chain([item], items)
                    break
                yield from records
                kept, reused = earlier.tell(), reused + 1
    if reused:
        logging.getLogger("anchorbank").info("resuming after %s finished inputs", f"{reused:,}")

    # Another run's rows are cut off only at the first answer, so a mistyped path loses nothing.
    unsaved, begun = [] if kept else [header], False
    for stamp, records in _search_by_item(search, items):
        unsaved.append(_line([stamp, records]))
        if begun or not any("error" in record for record in records):
            with write_errors(table):
                if not begun:
                    journal.truncate(kept)
                    journal.seek(kept)
                journal.write(b"".join(unsaved))
            unsaved, begun = [], True
        yield from records


def _search_by_item(search: Search, items: Iterable[Item]) -> Iterator[tuple[str, list[Record]]]:
    """Each item's stamp, taken before it was read, and its records."""
    stamps: deque[str] = deque()

    def stamped() -> Iterator[Item]:
        for item in items:
            stamps.append(_stamp(item))
            yield item

    return ((stamps.popleft(), records) for records in search(stamped()))


def _stamp(item: Item) -> str:
    """Text that changes whenever the item does. No file is read for it."""
    version: object = None
    with suppress(OSError):
        if isinstance(item.content, Path):
            status = item.content.stat()
            version = status.st_size, status.st_mtime_ns, status.st_ctime_ns
        elif isinstance(item.content, np.ndarray):
            version = zlib.crc32(item.content.tobytes())
    return f"{item.source} {version}"


def _line(value: object) -> bytes:
    """`value` as JSON after its checksum, by which a half-written line is noticed."""
    text = json.dumps(value).encode()
    return b"%08x %s\n" % (zlib.crc32(text), text)


def _saved_records(line: bytes, item: Item) -> list[Record] | None:
    """The records in a journal's line, or None if it is damaged or `item` has changed since."""
    text = line[9:-1]
    if line != b"%08x %s\n" % (zlib.crc32(text), text):
        return None
    stamp, records = json.loads(text)
    return records if stamp == _stamp(item) else None
