"""Takes in the anchors of another bank, or of a file that one exported."""

import json
import logging
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from itertools import chain, starmap
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from anchorbank.adding.add import Added, add_items, stored_item
from anchorbank.adding.destination import Destination
from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import NO_CUES, Cues, as_vector
from anchorbank.geometry.downsampling import FEWEST_POINTS, WORKING_POINTS
from anchorbank.io.failures import file_size, reading
from anchorbank.provenance import Provenance
from anchorbank.runtime.executor import Executor
from anchorbank.runtime.tasks import Progress
from anchorbank.store import Store, anchors, categories, files, words
from anchorbank.store.anchors import Anchor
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
