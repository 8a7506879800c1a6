"""Writes a long query's results to a table, and resumes where an interrupted run stopped.

Until the table is complete, its rows are also kept in `<table>.partial`: a line that describes the
run, then a line for each input. A line is reused only while the run and the input are unchanged.
"""

import json
import logging
import zlib
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pyarrow as pa

from anchorbank.datasets import Item
from anchorbank.outputs import discard_drafts, write_errors
from anchorbank.results import Result
from anchorbank.tables import TableWriter

Record = dict[str, Any]
"""A result, as `Result.to_json` gives it."""
Search = Callable[[Iterable[Item]], Iterator[Result]]

_MATCH = {"category": pa.string(), "score": pa.float64(), "anchor": pa.int64()}
SCHEMA = pa.schema(
    {
        "source": pa.string(),
        "segment": pa.int64(),
        "label": pa.string(),
        "score": pa.float64(),
        "matches": pa.list_(pa.struct(_MATCH)),
        "neighbours": pa.list_(pa.struct(_MATCH | {"source": pa.string()})),
        "rotation": pa.list_(pa.list_(pa.float64())),
        "centre": pa.list_(pa.float64()),
        "extent": pa.list_(pa.float64()),
        "error": pa.string(),
    }
)


def search_to_table(
    search: Search, items: Iterable[Item], path: Path, run: str
) -> Generator[Record, None, None]:
    """Every row of the table, as it is written. `run` must differ whenever the results would."""
    table, journal_path = TableWriter(path, SCHEMA), path.with_name(f"{path.name}.partial")
    with write_errors(path):
        discard_drafts(path)
        journal = journal_path.open("a+b", buffering=0)
    with journal, journal_path.open("rb") as earlier, table:
        for record in _records(search, iter(items), earlier, journal, run):
            table.write(record)
            yield record
    journal_path.unlink(missing_ok=True)


def _records(
    search: Search, items: Iterator[Item], earlier: BinaryIO, journal: BinaryIO, run: str
) -> Iterator[Record]:
    header = _line(run)
    kept, reused = 0, 0
    if earlier.readline() == header:
        kept = earlier.tell()
        for item in items:
            records = _saved_records(earlier.readline(), item)
            if records is None:
                items = chain([item], items)
                break
            yield from records
            kept, reused = earlier.tell(), reused + 1
    if reused:
        logging.getLogger("anchorbank").info("resuming after %s finished inputs", f"{reused:,}")

    def append(line: bytes) -> None:
        with write_errors(Path(journal.name)):
            journal.write(line)

    journal.truncate(kept)
    if not kept:
        append(header)
    for stamp, records in _search_by_item(search, items):
        append(_line([stamp, records]))
        yield from records


def _search_by_item(search: Search, items: Iterable[Item]) -> Iterator[tuple[str, list[Record]]]:
    """Each item's stamp from before it was read, and its records: several, for a scene."""
    stamps: deque[str] = deque()

    def stamped() -> Iterator[Item]:
        for item in items:
            stamps.append(_stamp(item))
            yield item

    records: list[Record] = []
    for result in search(stamped()):
        if records and not result.segment:
            yield stamps.popleft(), records
            records = []
        records.append(result.to_json())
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
