"""A large bank's vectors in a FAISS IVF index of 8-bit codes, in an immutable, memory-mapped file.

The file holds the inverted lists, then an .npz of the rest, then where that starts, and a checksum.
That also covers the encoder's fingerprint, so a foreign file is a damaged one. It is not FAISS's
own index file, because one of those can name other files to open.
"""

import io
import logging
import math
import mmap
import struct
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import faiss
import numpy as np

from anchorbank.errors import WriteError
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.runtime.devices import one_thread
from anchorbank.runtime.files import replacing, write_errors
from anchorbank.store.catalogue import Catalogue, read_catalogue, read_file_shapes
from anchorbank.store.database import ANCHOR_CACHE, CACHE_MAGIC, Store, discard_cache
from anchorbank.store.flat import Hits

PROBES = 12
NEW_SHARE = 0.04
REMOVED_SHARE = 0.3
"""A snapshot is rebuilt once this share of its shapes has been added, or removed."""
MAPS_FILES = sys.platform != "win32"
"""Windows would refuse to replace a file that any process has mapped."""

_FORMAT = "anchorbank index 4"
_NUMBER = struct.Struct("<Q")

Chunks = Iterable[tuple[Floats, Integers]]
"""Runs of shapes: their vectors, and how many each has."""

log = logging.getLogger("anchorbank")


@dataclass(frozen=True)
class Snapshot:
    index: Any
    """Its ids are those of the shapes."""
    ids: Integers
    """The shapes that a search may find."""
    keys: Integers
    selector: Any = None
    share: float = 1.0
    """Of the index's shapes, those that are in `ids`."""
    memory: object = None
    """The file's bytes, which `index` points into."""

    def covers(self, catalogue: Catalogue) -> bool:
        """Whether few enough shapes have come or gone for it to serve on."""
        kept = np.count_nonzero(catalogue.holds(self.ids, self.keys))
        added, removed = len(catalogue) - kept, len(self.ids) - kept
        return bool(added <= NEW_SHARE * kept and removed <= REMOVED_SHARE * len(self.ids))

    def showing(self, catalogue: Catalogue) -> "Snapshot":
        """The same index, filtered to the shapes of the `catalogue`."""
        if (kept := catalogue.holds(self.ids, self.keys)).all():
            return self
        ids = self.ids[kept].astype(np.int64)
        selector, share = faiss.IDSelectorBatch(ids), max(len(ids), 1) / len(self.ids)
        return replace(self, ids=ids, keys=self.keys[kept], selector=selector, share=share)

    def nearest(self, queries: Floats, count: int) -> Hits:
        """(Q, count) the shape of each of the closest vectors."""
        # Enough cells to fill a long list twice over, and more when few shapes are shown.
        to_fill = 2 * count * self.index.nlist / self.index.ntotal
        probes = min(math.ceil(max(PROBES, to_fill) / self.share), self.index.nlist)
        parameters = faiss.SearchParametersIVF()
        parameters.nprobe, parameters.sel = probes, self.selector
        distances, ids = self.index.search(queries, count, params=parameters)
        return Hits(ids, 1 - distances / 2)


def covering(
    catalogue: Catalogue, path: Path, fingerprint: str, read: Callable[[Integers], Chunks]
) -> Snapshot:
    """The snapshot at `path` if it covers the `catalogue`, or else a new one, saved there."""
    if (saved := _load(path, fingerprint)) and saved.covers(catalogue):
        return saved
    log.info("indexing %s shapes", f"{len(catalogue):,}")
    built = _build(catalogue, read)
    try:
        _save(built, path, fingerprint)
    except WriteError as error:
        log.warning("%s; the index will be built again next time", error)
    return built


def erase_removed(store: Store, cache: str) -> None:
    """Takes the vectors of removed shapes out of one of the bank's snapshot files."""
    path, fingerprint = store.cache_path(cache), store.state().fingerprint
    if saved := _load(path, fingerprint, editable=True):
        held = (
            read_catalogue(store) if cache == ANCHOR_CACHE else read_file_shapes(store, fingerprint)
        )
        if saved.covers(held):
            if (kept := held.holds(saved.ids, saved.keys)).all():
                return
            with one_thread():
                saved.index.remove_ids(faiss.IDSelectorBatch(saved.ids[~kept].astype(np.int64)))
            with suppress(WriteError):
                _save(Snapshot(saved.index, saved.ids[kept], saved.keys[kept]), path, fingerprint)
                return
    discard_cache(path)


def _build(catalogue: Catalogue, read: Callable[[Integers], Chunks]) -> Snapshot:
    ids = catalogue.ids
    sample = read(ids[:: max(1, math.isqrt(len(ids)) // 20)])
    training = np.concatenate([vectors for vectors, _ in sample])
    cells = min(3 * math.isqrt(len(ids)), len(training))
    index = _empty_index(training.shape[1], cells)
    index.cp.min_points_per_centroid, index.cp.niter = 1, 6
    index.train(training)
    done = 0
    for vectors, counts in read(ids):
        index.add_with_ids(vectors, ids[done : done + len(counts)].repeat(counts))
        done += len(counts)
    return Snapshot(index, ids, catalogue.keys)


def _empty_index(dimensions: int, cells: int) -> Any:
    # Between unit vectors, distance ranks as the inner product does, and rounding disturbs it
    # least for the closest.
    return faiss.index_factory(dimensions, f"IVF{cells},SQ8", faiss.METRIC_L2)


def _save(snapshot: Snapshot, path: Path, fingerprint: str) -> None:
    index, meaning = snapshot.index, io.BytesIO()
    np.savez(
        meaning,
        ids=snapshot.ids,
        keys=snapshot.keys,
        centroids=index.quantizer.reconstruct_n(),
        ranges=faiss.vector_to_array(index.sq.trained),
    )
    checksum = _first_checksum(fingerprint)
    with replacing(path) as draft, write_errors(path), draft.open("wb") as file:

        def write(chunk: bytes) -> int:
            nonlocal checksum
            checksum = zlib.crc32(chunk, checksum)
            return file.write(chunk)

        writer = faiss.PyCallbackIOWriter(write)  # type: ignore[attr-defined]
        faiss.write_InvertedLists(index.invlists, writer)
        split = file.tell()
        write(meaning.getvalue() + _NUMBER.pack(split))
        file.write(_NUMBER.pack(checksum))


def _load(path: Path, fingerprint: str, *, editable: bool = False) -> Snapshot | None:
    """The snapshot in a file; None if that is missing, damaged or another encoder's."""
    try:
        if path.is_symlink() or not path.is_file():
            return None
        with path.open("rb") as file:
            if MAPS_FILES:
                memory = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            else:
                memory = np.fromfile(file, np.uint8).data
        body, checksum = _last_number(memory)
        if body[:4] != CACHE_MAGIC or zlib.crc32(body, _first_checksum(fingerprint)) != checksum:
            return None
        body, split = _last_number(body)
        with np.load(io.BytesIO(body[split:])) as saved:
            cells, dimensions = saved["centroids"].shape
            index = _empty_index(dimensions, cells)
            index.quantizer.add(saved["centroids"])
            faiss.copy_array_to_vector(saved["ranges"].reshape(2 * dimensions), index.sq.trained)
            index.is_trained = True
            if editable:  # Editing lists that point into the file would abort the process.
                reader = faiss.PyCallbackIOReader(io.BytesIO(body).read)  # type: ignore[attr-defined]
            else:
                start = faiss.swig_ptr(np.frombuffer(body, np.uint8))
                reader = faiss.ZeroCopyIOReader(start, split)  # type: ignore[attr-defined]
            index.replace_invlists(faiss.read_InvertedLists(reader), True)
            index.ntotal = index.invlists.compute_ntotal()
            return Snapshot(index, saved["ids"], saved["keys"], memory=memory)
    except (OSError, EOFError, ValueError, KeyError, RuntimeError, BadZipFile, struct.error):
        return None


def _last_number(memory: memoryview) -> tuple[memoryview, int]:
    return memory[: -_NUMBER.size], _NUMBER.unpack(memory[-_NUMBER.size :])[0]


def _first_checksum(fingerprint: str) -> int:
    return zlib.crc32(f"{_FORMAT} {fingerprint}".encode())
