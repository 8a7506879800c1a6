"""Writes anchors out: to Parquet for `merge` and other programs, or as point clouds."""

import json
import re
import zlib
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from anchorbank.adding.exchange import COLUMNS, REQUIRED, WORDED, Stored, from_store, worded_in
from anchorbank.encoders import Encoder
from anchorbank.errors import ReadError, WriteError
from anchorbank.io.failures import reading
from anchorbank.io.outputs import Output
from anchorbank.names import canonical
from anchorbank.runtime.files import write_errors
from anchorbank.runtime.tasks import Progress, counted
from anchorbank.store import Store, anchors, categories
from anchorbank.store.embeddings import own_vectors
from anchorbank.store.shapes import PAGE

_MADE_BY = b"anchorbank.export"
"""The key under which an export notes its bank and the categories that were asked for."""
_DEVICE_NAMES = re.compile(r"(con|prn|aux|nul|com\w|lpt\w)", re.IGNORECASE)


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
