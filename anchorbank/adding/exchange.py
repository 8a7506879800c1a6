"""Anchors on their way between banks: exported to Parquet or as point clouds, and merged."""

import json
import logging
import math
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice, starmap
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from anchorbank.adding.add import Added, add_items, stored_item
from anchorbank.adding.destination import Destination
from anchorbank.encoders import Encoder
from anchorbank.errors import ReadError, WriteError
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import NO_CUES, Cues, as_vector
from anchorbank.geometry.downsampling import FEWEST_POINTS, WORKING_POINTS
from anchorbank.io.failures import file_size, reading
from anchorbank.io.outputs import Output
from anchorbank.names import canonical
from anchorbank.provenance import Provenance
from anchorbank.runtime.executor import Executor
from anchorbank.runtime.files import write_errors
from anchorbank.runtime.tasks import Progress, counted
from anchorbank.store import Store, anchors, categories, files, words
from anchorbank.store.anchors import Anchor
from anchorbank.store.embeddings import own_vectors
from anchorbank.store.shapes import PAGE

Stored = tuple[Anchor, Cloud]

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
        "origin": pa.list_(pa.float64()),
        "units": pa.float64(),
        "up": pa.list_(pa.float64()),
        "modelled": pa.bool_(),
        "vector": pa.list_(pa.float32()),
    }
)
REQUIRED = COLUMNS.names[: COLUMNS.names.index("points") + 1]
"""The columns of the first release's exports."""
WORDED = b"anchorbank.words"
"""The key under which an export lists, as JSON, its categories that rely on words."""
_DIGEST = re.compile(r"[0-9a-f]{32}")
_MADE_BY = b"anchorbank.export"
"""The key under which an export notes its bank and the categories that were asked for."""
_DEVICE_NAMES = re.compile(r"(con|prn|aux|nul|com\w|lpt\w)", re.IGNORECASE)

log = logging.getLogger("anchorbank")


@dataclass(frozen=True)
class Export:
    """Anchors that are read as they are needed."""

    sizes: Mapping[str, int]
    """How many each category has."""
    anchors: Iterable[Stored]
    worded: Sequence[str] = ()
    """The categories that rely on words, with or without anchors."""

    @property
    def count(self) -> int:
        return sum(self.sizes.values())


def merge(
    destination: Destination, export: Export, executor: Executor, progress: Progress
) -> Added:
    """Adds the anchors that the bank lacks, and the categories that rely on words."""
    items = starmap(stored_item, export.anchors)
    added = add_items(destination, items, export.count, NO_CUES, executor, progress)
    if not export.worded:
        return added
    # Looked at again, since the new categories' aliases may take in a worded one's name.
    store, model = destination.store, destination.model
    targets = map(Destination(store, model, destination.labels).target, export.worded)
    return replace(added, worded=words.save_worded(store, model, [*targets]))


def from_store(store: Store, names: Sequence[str] = ()) -> Export:
    """The anchors of the named categories, or of all."""
    if files.count(store):
        log.info("%s: its library of files and tags is left out; `backup` copies it", store.path)
    named = [categories.require(store, name) for name in names]
    sizes, worded = categories.sizes(store), categories.worded(store)
    if not named:
        return Export(sizes, anchors.stream(store), worded)
    streams = {c.name: anchors.stream(store, c.id) for c in named}
    return Export(
        {name: sizes.get(name, 0) for name in streams},
        chain.from_iterable(streams.values()),
        [name for name in worded if name in streams],
    )


@contextmanager
def open_export(path: Path) -> Iterator[Export]:
    """The anchors of an exported file, or of another bank."""
    with reading(path):
        file_size(path)
    if path.suffix.lower() != ".parquet":
        with closing(Store(path, create=False, read_only=True)) as other:
            yield from_store(other)
        return
    # Read through once first, so that a damaged file is refused before it has changed anything.
    sizes = Counter(anchor.category for anchor, _ in _read_parquet(path))
    with reading(path), path.open("rb") as file, pq.ParquetFile(file) as table:
        worded = worded_in(table)
    yield Export(sizes, _read_parquet(path), worded)


def worded_in(table: pq.ParquetFile) -> list[str]:
    names = json.loads((table.metadata.metadata or {}).get(WORDED, "[]"))
    if not isinstance(names, list):
        raise ReadError("its list of names is damaged")
    return list(map(categories.checked_name, names))


def _read_parquet(path: Path) -> Iterator[Stored]:
    # An open file, because pyarrow would follow a name that looks like a URL.
    with (
        reading(path),
        path.open("rb") as file,
        pq.ParquetFile(file, pre_buffer=False, page_checksum_verification=True) as table,
    ):
        if not set(REQUIRED) <= set(table.schema_arrow.names):
            raise ReadError("not a file from `anchorbank export`; for a data set, use `import`")
        held = pa.schema(each for each in COLUMNS if each.name in table.schema_arrow.names)
        for batch in table.iter_batches(PAGE, columns=held.names):
            batch = batch.select(held.names).cast(held)
            rows = batch.drop_columns("points").to_pylist()
            for row, cloud in zip(rows, batch["points"], strict=True):
                points = cloud.values.flatten().to_numpy().reshape(-1, 3).copy()
                yield _checked(row, points)


def _checked(row: Mapping[str, Any], points: Points) -> Stored:
    settings = json.loads(row["settings"])
    described = row["generator"] and _DIGEST.fullmatch(row["digest"]) and isinstance(settings, dict)
    sized = 0 < row["size"] < math.inf and FEWEST_POINTS <= len(points) <= WORKING_POINTS
    origin, up = (np.array(row.get(key) or (0, 0, 0), float).reshape(3) for key in ("origin", "up"))
    finite = all(np.isfinite(each).all() for each in (points, origin, up))
    if not (described and sized and finite and 0 < (row.get("units") or 1) < math.inf):
        raise ReadError(f"anchor {row['anchor']} is damaged")
    provenance = Provenance(row["generator"], row["prompt"], row["seed"], settings, row["source"])
    name = categories.checked_name(row["label"])
    cues = Cues(row.get("units") or None, as_vector(up) if up.any() else None)
    cloud = Cloud(points, None, origin, row["size"], cues, modelled=bool(row.get("modelled")))
    return Anchor(row["anchor"], name, provenance, row["digest"], row["size"]), cloud


def write_parquet(
    path: Path,
    store: Store,
    encoder: Encoder,
    names: Sequence[str],
    progress: Progress,
    force: bool = False,
) -> int:
    """Exports the named categories, or all, and returns the number of anchors."""
    made_by = json.dumps([store.state().uid, sorted(set(map(canonical, names)))]).encode()
    output = Output("export of these anchors", (".parquet",), partial(_supersedes, store, made_by))
    output.check(path, force=force, inputs=[store.path])
    source = from_store(store, names)
    if not (source.count or source.worded) and path.exists():
        raise WriteError(f"{path}: left as it was, since there is no anchor to export")
    count, stored = 0, counted(source.anchors, source.count, progress)
    with (
        write_errors(path),
        output.writing(path, force=force) as draft,
        draft.open("wb") as file,
        pq.ParquetWriter(file, COLUMNS, use_dictionary=False, write_page_checksum=True) as writer,
    ):
        while page := list(islice(stored, PAGE)):
            writer.write(_batch(store, encoder, page))
            count += len(page)
        writer.add_key_value_metadata({_MADE_BY: made_by, WORDED: json.dumps(source.worded)})
    return count


def _supersedes(store: Store, made_by: bytes, path: Path) -> bool:
    """Whether `path` is the same export made earlier, or one with nothing that the bank lacks."""
    try:
        with reading(path), path.open("rb") as file, pq.ParquetFile(file) as table:
            if (table.metadata.metadata or {}).get(_MADE_BY) == made_by:
                return True
            if table.schema_arrow.names[: len(REQUIRED)] != REQUIRED:
                return False
            exported = set(table.read(["digest"])["digest"].to_pylist())
            worded = set(worded_in(table))
    except ReadError:
        return False
    lost = worded.difference(categories.worded(store))
    return not (lost or exported.difference(anchors.digests(store)))


def write_ply(folder: Path, store: Store, names: Sequence[str], progress: Progress) -> int:
    """Exports class folders of point clouds at their original size, and returns their number."""
    # An anchor never changes, so a file with any other content is not from this bank.
    output = Output("export of this anchor", (".ply",), lambda path: False)
    count, source = 0, from_store(store, names)
    for anchor, cloud in counted(source.anchors, source.count, progress):
        path = Path(folder, folder_name(anchor.category), f"anchor_{anchor.id:06}.ply")
        header = (
            f"ply\nformat binary_little_endian 1.0\nelement vertex {len(cloud)}\n"
            "property float x\nproperty float y\nproperty float z\nend_header\n"
        )
        content = header.encode() + (cloud.points * cloud.scale).astype("<f4").tobytes()
        with write_errors(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            same_size = path.is_file() and path.stat().st_size == len(content)
            if not (same_size and path.read_bytes() == content):
                output.write(path, content, force=False)
        count += 1
    return count


def folder_name(category: str) -> str:
    """A name that every file system accepts, and that differs for each category."""
    plain = re.sub(r"[^\w-]", "_", category.replace(" ", "_")).lstrip("-_")[:50]
    if canonical(plain) == canonical(category) and not _DEVICE_NAMES.fullmatch(plain):
        return plain
    return f"{plain}+{zlib.crc32(category.encode()):08x}"


def _batch(store: Store, encoder: Encoder, page: Sequence[Stored]) -> pa.RecordBatch:
    vectors = own_vectors(store, encoder, [anchor.id for anchor, _ in page])
    rows = [
        vars(anchor.provenance)
        | {"anchor": anchor.id, "label": anchor.category, "digest": anchor.digest}
        | {"size": anchor.size, "settings": json.dumps(dict(anchor.provenance.settings))}
        | {"origin": cloud.origin, "units": cloud.cues.units, "up": cloud.cues.up}
        | {"modelled": cloud.modelled, "vector": vectors.get(anchor.id)}
        for anchor, cloud in page
    ]
    clouds = [cloud.points for _, cloud in page]
    points = pa.ListArray.from_arrays(
        np.cumsum([0, *map(len, clouds)]),
        pa.FixedSizeListArray.from_arrays(np.concatenate(clouds).ravel(), 3),
    )
    columns = [
        points if name == "points" else [row[name] for row in rows] for name in COLUMNS.names
    ]
    return pa.record_batch(columns, schema=COLUMNS)
