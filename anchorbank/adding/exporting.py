"""Writes anchors out: to Parquet for `merge` and other programs, or as point clouds."""

import json
import re
import zlib
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from anchorbank.adding.exchange import COLUMNS, REQUIRED, WORDED, Stored, from_store, worded_in
from anchorbank.encoders import Encoder
from anchorbank.errors import ReadError, UsageError, WriteError
from anchorbank.io.failures import reading
from anchorbank.io.outputs import kept_content, overwrite_error
from anchorbank.names import canonical
from anchorbank.runtime.files import replacing, write_errors
from anchorbank.runtime.tasks import Progress, counted
from anchorbank.store import Store, anchors, categories
from anchorbank.store.anchors import PAGE
from anchorbank.store.views import own_vectors

_MADE_BY = b"anchorbank.export"
"""The key under which an export notes its bank and the categories that were asked for."""
_DEVICE_NAMES = re.compile(r"(con|prn|aux|nul|com\w|lpt\w)", re.IGNORECASE)


def write_parquet(
    path: Path, store: Store, encoder: Encoder, names: Sequence[str], progress: Progress
) -> int:
    """Exports the named categories, or all, and returns the number of anchors."""
    if path.suffix.lower() != ".parquet":
        raise UsageError(f"{path}: anchors are exported to a file whose name ends in .parquet")
    source = from_store(store, names)
    made_by = json.dumps([store.state().uid, sorted(set(map(canonical, names)))]).encode()
    with write_errors(path):
        if (content := kept_content(path)) and not _is_superseded(path, store, made_by):
            raise overwrite_error(path, f"{content} that this export does not renew")
        if not (source.count or source.worded) and path.exists():
            raise WriteError(f"{path}: left as it was, since there is no anchor to export")
    count, stored = 0, counted(source.anchors, source.count, progress)
    with (
        write_errors(path),
        replacing(path) as draft,
        draft.open("wb") as file,
        pq.ParquetWriter(file, COLUMNS, use_dictionary=False, write_page_checksum=True) as writer,
    ):
        while page := list(islice(stored, PAGE)):
            writer.write(_batch(store, encoder, page))
            count += len(page)
        writer.add_key_value_metadata({_MADE_BY: made_by, WORDED: json.dumps(source.worded)})
    return count


def _is_superseded(path: Path, store: Store, made_by: bytes) -> bool:
    """Whether `path` is the same export made earlier, or holds nothing that the bank lacks."""
    if path.samefile(store.path):  # Closing it again would drop this process's locks.
        return False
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
    with store.reading() as connection:
        lost = worded.difference(categories.worded(connection))
        return not (lost or exported.difference(anchors.digests(connection)))


def write_ply(folder: Path, store: Store, names: Sequence[str], progress: Progress) -> int:
    """Class folders of point clouds, each at its original size."""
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


def _batch(store: Store, encoder: Encoder, page: Sequence[Stored]) -> pa.RecordBatch:
    with store.reading() as connection:
        vectors = own_vectors(connection, encoder, [anchor.id for anchor, _ in page])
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
