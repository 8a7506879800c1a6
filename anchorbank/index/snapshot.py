"""A large bank's vectors, clustered and quantised, in an immutable file that is memory-mapped.

The file holds FAISS's inverted lists, then an .npz of what they mean, then where that starts, and a
checksum. That also covers the encoder's fingerprint, so a foreign file is a damaged one.
"""

import io
import math
import mmap
import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import faiss
import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.index.catalogue import Catalogue
from anchorbank.index.threads import one_thread
from anchorbank.outputs import discard_drafts, replacing, write_errors
from anchorbank.workers import thread_map

_FORMAT = "anchorbank index 2"
_NUMBER = struct.Struct("<Q")
_PLAIN_LISTS = b"ilar"  # Other kinds of FAISS list can name a file to open.
_RANGE_SAMPLE = 2000

ReadVectors = Callable[[Integers], tuple[NDArray[np.float32], Integers]]
"""Given anchor ids, their vectors and how many each has."""


@dataclass(frozen=True)
class Snapshot:
    """V vectors in K cells. A cell is a cluster within one category."""

    index: Any
    """A FAISS IVF index with one list for each cell. Its ids count the vectors, cell by cell."""
    anchors: Catalogue
    slots: Integers
    """(V,) whose each vector is."""
    starts: Integers
    """(K,) each cell's first vector."""
    centroids: Floats
    """(K, dimensions)."""
    step: float
    """What one unit of a stored byte is worth."""
    memory: object = None
    """The mapped file that `index` points into."""


def build(anchors: Catalogue, read: ReadVectors) -> Snapshot:
    sample, _ = read(anchors.ids[:: 1 + len(anchors) // _RANGE_SAMPLE])
    dimensions = sample.shape[1]
    # Wide enough for the bank's entries, and for those of a query that is nothing like them.
    step = max(float(np.abs(sample).max()), 4 / math.sqrt(dimensions)) / 127

    def quantise(members: Integers) -> list[tuple[Floats, Integers, Any]]:
        vectors, counts = read(anchors.ids[members])
        slots, codes = np.repeat(members, counts), to_bytes(vectors, step).astype(np.uint8)
        return [(centre, slots[rows], codes[rows]) for centre, rows in _cluster(vectors)]

    by_category = np.split(np.arange(len(anchors)), np.flatnonzero(np.diff(anchors.categories)) + 1)
    cells = [cell for category in thread_map(quantise, by_category) for cell in category]
    centroids, slots, codes = zip(*cells, strict=True)
    starts = np.cumsum([0, *map(len, slots)])[:-1]
    index = _empty_index(dimensions, len(cells))
    for cell, (start, block) in enumerate(zip(starts, codes, strict=True)):
        rows = np.arange(start, start + len(block), dtype=np.int64)
        index.invlists.add_entries(cell, len(block), faiss.swig_ptr(rows), faiss.swig_ptr(block))
    return Snapshot(index, anchors, np.concatenate(slots), starts, np.array(centroids), step)


def _cluster(vectors: Floats) -> list[tuple[Floats, Integers]]:
    """The centroid and rows of each of about √N cells."""
    count = math.isqrt(len(vectors))
    means = faiss.Kmeans(
        vectors.shape[1],
        count,
        niter=5,
        spherical=True,
        min_points_per_centroid=1,
        max_points_per_centroid=32,
    )
    with one_thread():
        means.train(vectors)
        _, nearest = means.assign(vectors)
    order = np.argsort(nearest, kind="stable")
    cells, starts = np.unique(nearest[order], return_index=True)
    return list(zip(np.asarray(means.centroids)[cells], np.split(order, starts[1:]), strict=True))


def to_bytes(vectors: Floats, step: float) -> Floats:
    """Each entry as a whole number from 0 to 255."""
    return np.rint(vectors / step + 128).clip(0, 255)


def _empty_index(dimensions: int, cells: int) -> Any:
    # Between unit vectors, distance ranks as the inner product does. On bytes FAISS computes it
    # twice as fast, and rounding disturbs it least for the closest vectors.
    unused = faiss.IndexFlatL2(dimensions)  # Each search is told which cells to visit.
    index = faiss.IndexIVFScalarQuantizer(
        unused, dimensions, cells, faiss.ScalarQuantizer.QT_8bit_direct, faiss.METRIC_L2, False
    )
    index.is_trained = True
    return index


def save(snapshot: Snapshot, path: Path, fingerprint: str) -> None:
    meaning = io.BytesIO()
    np.savez(
        meaning,
        ids=snapshot.anchors.ids,
        tags=snapshot.anchors.tags,
        categories=snapshot.anchors.categories,
        slots=snapshot.slots.astype(np.int32),
        starts=snapshot.starts,
        centroids=snapshot.centroids,
        step=snapshot.step,
    )
    checksum = _first_checksum(fingerprint)
    with replacing(path) as draft, write_errors(path), draft.open("wb") as file:

        def write(chunk: bytes) -> int:
            nonlocal checksum
            checksum = zlib.crc32(chunk, checksum)
            return file.write(chunk)

        writer = faiss.PyCallbackIOWriter(write)  # type: ignore[attr-defined]
        faiss.write_InvertedLists(snapshot.index.invlists, writer)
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
            centroids, step = saved["centroids"], float(saved["step"])
            index = _empty_index(centroids.shape[1], len(centroids))
            start = faiss.swig_ptr(np.frombuffer(body, np.uint8))
            reader = faiss.ZeroCopyIOReader(start, split)  # type: ignore[attr-defined]
            index.replace_invlists(faiss.read_InvertedLists(reader), True)
            anchors = Catalogue(saved["ids"], saved["tags"], saved["categories"], names={})
            return Snapshot(
                index, anchors, saved["slots"], saved["starts"], centroids, step, memory
            )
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
