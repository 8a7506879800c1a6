"""Writes a long query's results to a table, and resumes where an interrupted run stopped.

Until the table is complete, its rows are also kept in `<table>.partial`: a line that describes the
run, then a line for each input. A line is reused only while the run and the input are unchanged.
The journal is locked, and a run that finds it so works with a nameless one of its own.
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
import pyarrow as pa

from anchorbank.io.items import Item
from anchorbank.io.outputs import overwrite_error
from anchorbank.io.result_tables import TableWriter, check_table
from anchorbank.runtime.files import write_errors

Record = dict[str, Any]
"""A result, as `Result.to_json` gives it."""
Search = Callable[[Iterable[Item]], Iterator[Record]]

_OPENING = re.compile(rb'[0-9a-f]{0,8}|[0-9a-f]{8} "?')
"""A journal's first ten bytes, or as many as were written."""
_MATCH = {"category": pa.string(), "score": pa.float64(), "anchor": pa.int64()}
SCHEMA = pa.schema(
    {
        "source": pa.string(),
        "segment": pa.int64(),
        "label": pa.string(),
        "score": pa.float64(),
        "matches": pa.list_(pa.struct(_MATCH | {"likeness": pa.float64()})),
        "neighbours": pa.list_(pa.struct(_MATCH | {"source": pa.string()})),
        "rotation": pa.list_(pa.list_(pa.float64())),
        "centre": pa.list_(pa.float64()),
        "extent": pa.list_(pa.float64()),
        "error": pa.string(),
        "size": pa.list_(pa.float64()),
        "elevation": pa.float64(),
        "up": pa.list_(pa.float64()),
        "transform": pa.list_(pa.list_(pa.float64())),
        "fit": pa.float64(),
        "indices": pa.list_(pa.int64()),
    }
)


def search_to_table(
    search: Search, items: Iterable[Item], path: Path, run: str
) -> Generator[Record, None, None]:
    """Every row of the table, as it is written. `run` must differ whenever the results would."""
    check_table(path)
    partial = path.with_name(f"{path.name}.partial")
    answered = spent = False
    with write_errors(path):
        journal, resumable = _claim(partial)
    try:
        # No two open journals share an inode, and a resumed run has the killed one's.
        with TableWriter(path, SCHEMA, tag=f"{os.fstat(journal.fileno()).st_ino:x}") as table:
            for record in _records(search, iter(items), journal, run, path):
                answered |= "error" not in record
                table.write(record)
                yield record
        spent = answered
    finally:
        with journal:
            spent |= not os.fstat(journal.fileno()).st_size
        if resumable and spent:
            with suppress(OSError):
                partial.unlink()


def _claim(partial: Path) -> tuple[BinaryIO, bool]:
    """The journal to use, and whether it is `partial`, which a later run can resume from."""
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

    # Another run's unfinished rows give way only to an answer, and not to a mistyped path.
    unsaved, begun = [] if kept else [header], False
    for stamp, records in _search_by_item(search, items):
        unsaved.append(_line([stamp, records]))
        if begun or "error" not in records[0]:
            with write_errors(table):
                if not begun:
                    journal.truncate(kept)
                    journal.seek(kept)
                journal.write(b"".join(unsaved))
            unsaved, begun = [], True
        yield from records


def _search_by_item(search: Search, items: Iterable[Item]) -> Iterator[tuple[str, list[Record]]]:
    """Each item's stamp from before it was read, and its records: several, for a scene."""
    stamps: deque[str] = deque()

    def stamped() -> Iterator[Item]:
        for item in items:
            stamps.append(_stamp(item))
            yield item

    records: list[Record] = []
    for record in search(stamped()):
        if records and not record.get("segment"):
            yield stamps.popleft(), records
            records = []
        records.append(record)
    if records:
        yield stamps.popleft(), records


def _stamp(item: Item) -> str:
    """Changes when the item does, without reading a file."""
    version: object = None
    with suppress(OSError):
        if isinstance(item.content, Path):
            status = item.content.stat()
            version = status.st_size, status.st_mtime_ns, status.st_ctime_ns
        elif isinstance(item.content, np.ndarray):
            version = zlib.crc32(item.content.tobytes())
    return f"{item.source} {version}"


def _line(value: object) -> bytes:
    text = json.dumps(value).encode()
    return b"%08x %s\n" % (zlib.crc32(text), text)


def _saved_records(line: bytes, item: Item) -> list[Record] | None:
    """None if the line is torn, or is not about `item` as it is now."""
    text = line[9:-1]
    if line != b"%08x %s\n" % (zlib.crc32(text), text):
        return None
    stamp, records = json.loads(text)
    return records if stamp == _stamp(item) else None
