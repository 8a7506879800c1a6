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
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.runtime.files import discard_drafts, replacing, write_errors
from anchorbank.store.catalogue import Roster
from anchorbank.store.hits import Hits

PROBES = 12
NEW_SHARE = 0.04
REMOVED_SHARE = 0.3
"""A snapshot is rebuilt once this share of its anchors has been added, or removed."""

_FORMAT = "anchorbank index 3"
_NUMBER = struct.Struct("<Q")
_PLAIN_LISTS = b"ilar"

Chunks = Iterable[tuple[Floats, Integers]]
"""Runs of anchors: their vectors, and how many each has."""

log = logging.getLogger("anchorbank")


@dataclass(frozen=True)
class Snapshot:
    index: Any
    """Its ids are those of the anchors."""
    ids: Integers
    """The anchors that a search may find."""
    tags: Integers
    selector: Any = None
    share: float = 1.0
    """Of the index's anchors, those that are in `ids`."""
    memory: object = None
    """The mapped file that `index` points into."""

    def covers(self, roster: Roster) -> bool:
        kept = np.count_nonzero(self._still_in(roster))
        added, removed = len(roster) - kept, len(self.ids) - kept
        return bool(added <= NEW_SHARE * kept and removed <= REMOVED_SHARE * len(self.ids))

    def showing(self, roster: Roster) -> "Snapshot":
        """Without the anchors that have been removed since, or are not selected."""
        if (kept := self._still_in(roster)).all():
            return self
        ids = self.ids[kept].astype(np.int64)
        selector, share = faiss.IDSelectorBatch(ids), max(len(ids), 1) / len(self.ids)
        return replace(self, ids=ids, tags=self.tags[kept], selector=selector, share=share)

    def nearest(self, queries: Floats, count: int) -> Hits:
        """(Q, count) the anchor of each of the closest vectors."""
        # Enough cells to fill a long list twice over, and more when few anchors are shown.
        to_fill = 2 * count * self.index.nlist / self.index.ntotal
        probes = min(math.ceil(max(PROBES, to_fill) / self.share), self.index.nlist)
        parameters = faiss.SearchParametersIVF()
        parameters.nprobe, parameters.sel = probes, self.selector
        distances, ids = self.index.search(queries, count, params=parameters)
        return Hits(ids, 1 - distances / 2)

    def _still_in(self, roster: Roster) -> Mask:
        # Ids alone would not do: a bank restored from a backup gives the same ones out again.
        same_tag = roster.tags[roster.places(self.ids)] == self.tags
        return np.asarray(roster.holds(self.ids) & same_tag)


def covering(
    roster: Roster,
    held: Snapshot | None,
    path: Path,
    fingerprint: str,
    read: Callable[[Integers], Chunks],
    things: str,
) -> Snapshot:
    """The one in hand, or else the one on disk, or else a new one from what `read` gives of ids."""
    if held and held.covers(roster):
        return held
    if (saved := load(path, fingerprint)) and saved.covers(roster):
        return saved
    log.info("indexing %s %s", f"{len(roster):,}", things)
    built = _build(roster, read)
    try:
        save(built, path, fingerprint)
    except WriteError as error:
        log.warning("%s; the index will be built again next time", error)
    return built


def _build(roster: Roster, read: Callable[[Integers], Chunks]) -> Snapshot:
    sample = read(roster.ids[:: max(1, math.isqrt(len(roster)) // 20)])
    training = np.concatenate([vectors for vectors, _ in sample])
    cells = min(3 * math.isqrt(len(roster)), len(training))
    index = _empty_index(training.shape[1], cells)
    index.cp.min_points_per_centroid, index.cp.niter = 1, 6
    index.train(training)
    done = 0
    for vectors, counts in read(roster.ids):
        index.add_with_ids(vectors, roster.ids[done : done + len(counts)].repeat(counts))
        done += len(counts)
    return Snapshot(index, roster.ids, roster.tags)


def _empty_index(dimensions: int, cells: int) -> Any:
    # Between unit vectors, distance ranks as the inner product does, and rounding disturbs it
    # least for the closest.
    return faiss.index_factory(dimensions, f"IVF{cells},SQ8", faiss.METRIC_L2)


def save(snapshot: Snapshot, path: Path, fingerprint: str) -> None:
    index, meaning = snapshot.index, io.BytesIO()
    np.savez(
        meaning,
        ids=snapshot.ids,
        tags=snapshot.tags,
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


def load(path: Path, fingerprint: str) -> Snapshot | None:
    """None if the file is missing, damaged or another encoder's."""
    try:
        if path.is_symlink() or not path.is_file():
            return None
        with path.open("rb") as file:
            memory = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        body, checksum = _last_number(memory)
        if body[:4] != _PLAIN_LISTS or zlib.crc32(body, _first_checksum(fingerprint)) != checksum:
            return None
        body, split = _last_number(body)
        with np.load(io.BytesIO(body[split:])) as saved:
            cells, dimensions = saved["centroids"].shape
            index = _empty_index(dimensions, cells)
            index.quantizer.add(saved["centroids"])
            faiss.copy_array_to_vector(saved["ranges"].reshape(2 * dimensions), index.sq.trained)
            index.is_trained = True
            start = faiss.swig_ptr(np.frombuffer(body, np.uint8))
            reader = faiss.ZeroCopyIOReader(start, split)  # type: ignore[attr-defined]
            index.replace_invlists(faiss.read_InvertedLists(reader), True)
            index.ntotal = index.invlists.compute_ntotal()
            return Snapshot(index, saved["ids"], saved["tags"], memory=memory)
    except (OSError, EOFError, ValueError, KeyError, RuntimeError, BadZipFile, struct.error):
        return None


def discard(path: Path) -> None:
    """Deletes the file if it is a snapshot, and whatever killed processes left of writing one."""
    with suppress(OSError):
        discard_drafts(path)
        with path.open("rb") as file:
            ours = file.read(4) == _PLAIN_LISTS
        if ours:
            path.unlink()


def _last_number(memory: memoryview) -> tuple[memoryview, int]:
    return memory[: -_NUMBER.size], _NUMBER.unpack(memory[-_NUMBER.size :])[0]


def _first_checksum(fingerprint: str) -> int:
    return zlib.crc32(f"{_FORMAT} {fingerprint}".encode())
