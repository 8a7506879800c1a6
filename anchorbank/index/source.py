"""Chooses the index that suits a bank, and keeps it in step with every process's commits."""

import logging
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray

from anchorbank.encoders import Encoder
from anchorbank.errors import BankError, WriteError
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.index import snapshot as snapshots
from anchorbank.index.catalogue import (
    EVERYTHING,
    Catalogue,
    Selection,
    count_anchors,
    explain_empty,
    read_catalogue,
)
from anchorbank.index.cells import CellIndex
from anchorbank.index.exact import ExactIndex
from anchorbank.index.hits import Hits
from anchorbank.index.snapshot import Snapshot
from anchorbank.index.threads import one_thread
from anchorbank.index.views import Views, read_vectors, read_views, typical_view_count
from anchorbank.store import State, Store, read_state

EXACT_VECTORS = 100_000
"""A bank with more vectors than this is searched through a snapshot, unless on a GPU."""
HELD_ANCHORS = 12_000
"""Up to this many anchors' grids stay in memory; beyond, each shortlist reads its own."""
NEW_SHARE = 0.04
REMOVED_SHARE = 0.3
"""A snapshot is rebuilt once this share of its anchors has been added, or removed."""
_KEPT_INDEXES = 4
_ANCHORS_PER_READ = 2048

log = logging.getLogger("anchorbank")


@dataclass(frozen=True)
class Index:
    """One selection of one revision of a bank. It never changes, so threads can share it."""

    catalogue: Catalogue
    parts: Sequence[ExactIndex | CellIndex]
    views: Callable[[Integers, Mask], tuple[Views, Integers]]
    """Given (Q, S) slots, padded with -1, and which (Q,) queries need more than an anchor's first
    view: views that include theirs, and where each anchor is in them."""
    on_gpu: bool = False

    def shortlist(self, queries: Floats, categories: int, anchors: int) -> Hits:
        """(Q, categories, anchors): the closest categories' closest anchors, both best first."""
        with one_thread():
            found = [part.shortlist(queries, categories, anchors) for part in self.parts]
        if len(found) == 1:
            return found[0]
        merged = Hits.join(found).best_first()
        return merged.shortlist(self.catalogue.categories, categories, anchors)


class IndexSource:
    def __init__(self, store: Store, encoder: Encoder) -> None:
        self._store, self._encoder = store, encoder
        self._path = store.path.absolute().with_name(f"{store.path.name}.index")
        self._lock = threading.Lock()
        self._state: State | None = None
        self._indexes: dict[tuple[Selection, bool], Index] = {}
        self._snapshot: Snapshot | None = None

    def current(self, selection: Selection, *, on_gpu: bool) -> Index:
        """May raise AnchorsGoneError if another process commits meanwhile; then try again."""
        with self._lock:
            state = self._store.state()
            if state != self._state:
                self._state, self._indexes = state, {}
            if (selection, on_gpu) not in self._indexes:
                if len(self._indexes) == _KEPT_INDEXES:
                    del self._indexes[next(iter(self._indexes))]
                self._indexes[selection, on_gpu] = self._open(selection, on_gpu)
            return self._indexes[selection, on_gpu]

    def refresh(self, *, rebuild: bool = False) -> None:
        """Brings the snapshot up to date if the bank needs one, and deletes it if not."""
        with self._lock:
            large = self._is_large(self.anchor_count())
            if rebuild or not large:
                self._state = self._snapshot = None
                snapshots.discard(self._path)
            if large and self._store.writable:
                self._fresh_snapshot(self._catalogue(EVERYTHING))

    def anchor_count(self) -> int:
        with self._store.reading() as connection:
            return count_anchors(connection)

    def close(self) -> None:
        self._state, self._indexes, self._snapshot = None, {}, None

    def _is_large(self, anchors: int) -> bool:
        with self._store.reading() as connection:
            return anchors * typical_view_count(connection, self._encoder) > EXACT_VECTORS

    def _catalogue(self, selection: Selection) -> Catalogue:
        with self._store.reading() as connection:
            catalogue = read_catalogue(connection, selection)
            if not catalogue:
                raise BankError(f"{self._store.path}: {explain_empty(connection, selection)}")
            if read_state(connection).fingerprint != self._encoder.fingerprint:
                raise BankError(f"{self._store.path}: re-embedded during the search; try again")
        return catalogue

    def _open(self, selection: Selection, on_gpu: bool) -> Index:
        catalogue = self._catalogue(selection)
        if on_gpu:
            try:
                return self._open_exact(catalogue, on_gpu=True)
            except MemoryError as error:
                log.warning("%s; searching on the CPU", error)
        if not self._is_large(len(catalogue)):
            return self._open_exact(catalogue, on_gpu=False)
        everything = catalogue if selection == EVERYTHING else self._catalogue(EVERYTHING)
        return self._open_snapshot(catalogue, self._fresh_snapshot(everything))

    def _open_exact(self, catalogue: Catalogue, *, on_gpu: bool) -> Index:
        every = np.arange(len(catalogue))
        if len(catalogue) > HELD_ANCHORS:
            exact = self._exact(catalogue, every, on_gpu)
            return Index(catalogue, [exact], partial(self._read_views, catalogue), on_gpu)
        views, _ = self._read_views(catalogue, every[None], np.ones(1, bool))
        slots = np.repeat(every, np.diff(views.starts))
        exact = ExactIndex(views.embeddings.vectors, slots, catalogue.categories, on_gpu=on_gpu)
        return Index(catalogue, [exact], lambda wanted, _: (views, wanted), on_gpu)

    def _open_snapshot(self, catalogue: Catalogue, snapshot: Snapshot) -> Index:
        """Anchors removed since the snapshot are left out, and newer ones are searched exactly."""
        slots = catalogue.slots_of(snapshot.anchors)
        newer = np.flatnonzero(~np.isin(np.arange(len(catalogue)), slots))
        parts: list[ExactIndex | CellIndex] = []
        if len(newer) < len(catalogue):
            parts.append(CellIndex(snapshot, slots, catalogue.categories))
        if len(newer):
            parts.append(self._exact(catalogue, newer, on_gpu=False))
        return Index(catalogue, parts, partial(self._read_views, catalogue))

    def _exact(self, catalogue: Catalogue, slots: Integers, on_gpu: bool) -> ExactIndex:
        vectors, counts = self._read_vectors(catalogue.ids[slots])
        return ExactIndex(vectors, np.repeat(slots, counts), catalogue.categories, on_gpu=on_gpu)

    def _fresh_snapshot(self, everything: Catalogue) -> Snapshot:
        """The one in hand, or else the one on disk, or else a new one."""
        if self._snapshot and _covers(self._snapshot, everything):
            return self._snapshot
        fingerprint = self._encoder.fingerprint
        snapshot = snapshots.load(self._path, fingerprint)
        if snapshot is None or not _covers(snapshot, everything):
            log.info("indexing %s anchors", f"{len(everything):,}")
            snapshot = snapshots.build(everything, self._read_vectors)
            try:
                snapshots.save(snapshot, self._path, fingerprint)
            except WriteError as error:
                log.warning("%s; the index will be built again next time", error)
        self._snapshot = snapshot
        return snapshot

    def _read_vectors(self, ids: Integers) -> tuple[NDArray[np.float32], Integers]:
        """In many short transactions, so that writers are not kept waiting."""
        chunks = []
        for start in range(0, len(ids), _ANCHORS_PER_READ):
            with self._store.reading() as connection:
                chunk = ids[start : start + _ANCHORS_PER_READ]
                chunks.append(read_vectors(connection, self._encoder, chunk))
        vectors, counts = zip(*chunks, strict=True)
        return np.concatenate(vectors), np.concatenate(counts)

    def _read_views(
        self, catalogue: Catalogue, slots: Integers, needed: Mask
    ) -> tuple[Views, Integers]:
        wanted = np.unique(slots[slots >= 0])
        in_full = np.isin(wanted, slots[needed])
        with self._store.reading() as connection:
            views = read_views(connection, self._encoder, catalogue.ids[wanted], in_full)
        return views, np.where(slots < 0, -1, np.searchsorted(wanted, slots))


def _covers(snapshot: Snapshot, everything: Catalogue) -> bool:
    kept = int((everything.slots_of(snapshot.anchors) >= 0).sum())
    added, removed = len(everything) - kept, len(snapshot.anchors) - kept
    return added <= NEW_SHARE * kept and removed <= REMOVED_SHARE * len(snapshot.anchors)
