"""Moves anchors between banks, and out to other programs."""

import json
import math
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from sqlalchemy import select

from anchorbank.errors import ReadError, UsageError, WriteError
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.thinning import FEWEST_POINTS, WORKING_POINTS
from anchorbank.intake import counted
from anchorbank.names import canonical
from anchorbank.outputs import kept_content, overwrite_error, replacing, write_errors
from anchorbank.progress import Progress
from anchorbank.provenance import Provenance
from anchorbank.readers.failures import file_size, reading
from anchorbank.store import Store, anchors, categories, schema
from anchorbank.store.anchors import PAGE, Anchor

Stored = tuple[Anchor, Points]

COLUMNS = pa.schema(
    {
        "anchor": pa.int64(),
        "label": pa.string(),
        "generator": pa.string(),
        "prompt": pa.string(),
        "seed": pa.int64(),
        "settings": pa.string(),
        "source": pa.string(),
        "digest": pa.string(),
        "size": pa.float64(),
        "points": pa.list_(pa.list_(pa.float32(), 3)),
    }
)
_MADE_BY = b"anchorbank.export"
"""The key under which an export notes its bank and the categories that were asked for."""
_DIGEST = re.compile(r"[0-9a-f]{32}")
_DEVICE_NAMES = re.compile(r"(con|prn|aux|nul|com\w|lpt\w)", re.IGNORECASE)


@dataclass(frozen=True)
class Source:
    """Anchors that are read as they are needed."""

    sizes: Mapping[str, int]
    """How many each category has."""
    anchors: Iterable[Stored]

    @property
    def count(self) -> int:
        return sum(self.sizes.values())


def from_store(store: Store, names: Sequence[str] = ()) -> Source:
    """The anchors of the named categories, or of all."""
    with store.reading() as connection:
        sizes = categories.sizes(connection)
        named = [categories.require(connection, name) for name in names]
    if not named:
        return Source(sizes, anchors.stream(store))
    streams = {c.name: anchors.stream(store, schema.anchors.c.category_id == c.id) for c in named}
    return Source({name: sizes[name] for name in streams}, chain.from_iterable(streams.values()))


@contextmanager
def open_source(path: str | PathLike[str]) -> Iterator[Source]:
    """The anchors of an exported file, or of another bank."""
    path = Path(path)
    with reading(path):
        file_size(path)
    if path.suffix.lower() != ".parquet":
        with closing(Store(path, create=False, read_only=True)) as other:
            yield from_store(other)
        return
    # Read through once first, so that a damaged file is refused before it has changed anything.
    yield Source(Counter(anchor.category for anchor, _ in _read_parquet(path)), _read_parquet(path))


def write_parquet(path: Path, store: Store, names: Sequence[str], progress: Progress) -> int:
    """Exports the named categories, or all, and returns the number of anchors."""
    if path.suffix.lower() != ".parquet":
        raise UsageError(f"{path}: anchors are exported to a file whose name ends in .parquet")
    source = from_store(store, names)
    made_by = json.dumps([store.state().uid, sorted(set(map(canonical, names)))]).encode()
    with write_errors(path):
        if (content := kept_content(path)) and not _is_superseded(path, store, made_by):
            raise overwrite_error(path, f"{content} that this export does not renew")
        if not source.count and path.exists():
            raise WriteError(f"{path}: left as it was, since there is no anchor to export")
    count, stored = 0, counted(source.anchors, source.count, progress)
    with (
        write_errors(path),
        replacing(path) as draft,
        draft.open("wb") as file,
        pq.ParquetWriter(file, COLUMNS, use_dictionary=False, write_page_checksum=True) as writer,
    ):
        while page := list(islice(stored, PAGE)):
            writer.write(_batch(page))
            count += len(page)
        writer.add_key_value_metadata({_MADE_BY: made_by})
    return count


def _is_superseded(path: Path, store: Store, made_by: bytes) -> bool:
    """Whether `path` is the same export made earlier, or one whose every shape is in the bank."""
    if path.samefile(store.path):  # Closing it again would drop this process's locks.
        return False
    try:
        with reading(path), path.open("rb") as file, pq.ParquetFile(file) as table:
            if (table.metadata.metadata or {}).get(_MADE_BY) == made_by:
                return True
            if table.schema_arrow.names != COLUMNS.names:
                return False
            exported = set(table.read(["digest"])["digest"].to_pylist())
    except ReadError:
        return False
    with store.reading() as connection:
        return not exported.difference(connection.scalars(select(schema.anchors.c.digest)))


def write_ply(folder: str | PathLike[str], stored: Iterable[Stored]) -> int:
    """Class folders of point clouds, each at its original size."""
    count = 0
    for anchor, points in stored:
        path = Path(folder, folder_name(anchor.category), f"anchor_{anchor.id:06}.ply")
        header = (
            f"ply\nformat binary_little_endian 1.0\nelement vertex {len(points)}\n"
            "property float x\nproperty float y\nproperty float z\nend_header\n"
        )
        content = header.encode() + (points * anchor.size).astype("<f4").tobytes()
        with write_errors(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                with replacing(path) as draft:
                    draft.write_bytes(content)
            # An anchor never changes, so any other content is not this bank's.
            elif path.stat().st_size != len(content) or path.read_bytes() != content:
                raise overwrite_error(path, "another shape")
        count += 1
    return count


def folder_name(category: str) -> str:
    """A plain name on every file system, and a different one for each category."""
    plain = re.sub(r"[^\w-]", "_", category.replace(" ", "_")).lstrip("-_")[:50]
    if canonical(plain) == canonical(category) and not _DEVICE_NAMES.fullmatch(plain):
        return plain
    return f"{plain}+{zlib.crc32(category.encode()):08x}"


def _batch(page: Sequence[Stored]) -> pa.RecordBatch:
    rows = [
        vars(anchor.provenance)
        | {"anchor": anchor.id, "label": anchor.category, "digest": anchor.digest}
        | {"size": anchor.size, "settings": json.dumps(dict(anchor.provenance.settings))}
        for anchor, _ in page
    ]
    clouds = [points for _, points in page]
    points = pa.ListArray.from_arrays(
        np.cumsum([0, *map(len, clouds)]),
        pa.FixedSizeListArray.from_arrays(np.concatenate(clouds).ravel(), 3),
    )
    described = ([row[name] for row in rows] for name in COLUMNS.names[:-1])
    return pa.record_batch([*described, points], schema=COLUMNS)


def _read_parquet(path: Path) -> Iterator[Stored]:
    # An open file, because pyarrow would follow a name that looks like a URL.
    with (
        reading(path),
        path.open("rb") as file,
        pq.ParquetFile(file, pre_buffer=False, page_checksum_verification=True) as table,
    ):
        if not set(COLUMNS.names) <= set(table.schema_arrow.names):
            raise ReadError("not a file from `anchorbank export`; for a data set, use `import`")
        for batch in table.iter_batches(PAGE, columns=COLUMNS.names):
            batch = batch.select(COLUMNS.names).cast(COLUMNS)
            rows = batch.drop_columns("points").to_pylist()
            for row, cloud in zip(rows, batch["points"], strict=True):
                points = cloud.values.flatten().to_numpy().reshape(-1, 3).copy()
                yield _checked(row, points)


def _checked(row: Mapping[str, Any], points: Points) -> Stored:
    settings = json.loads(row["settings"])
    described = row["generator"] and _DIGEST.fullmatch(row["digest"]) and isinstance(settings, dict)
    sized = 0 < row["size"] < math.inf and FEWEST_POINTS <= len(points) <= WORKING_POINTS
    if not (described and sized and np.isfinite(points).all()):
        raise ReadError(f"anchor {row['anchor']} is damaged")
    provenance = Provenance(row["generator"], row["prompt"], row["seed"], settings, row["source"])
    name = categories.checked_name(row["label"])
    return Anchor(row["anchor"], name, provenance, row["digest"], row["size"]), points
