"""Keeps a bank's index in step with every process's commits, rebuilding only what they changed."""

import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from anchorbank.encoders import Encoder
from anchorbank.errors import AnchorsGoneError, BankError
from anchorbank.geometry.arrays import Integers, Mask
from anchorbank.store import State, Store, read_state
from anchorbank.store import snapshot as snapshots
from anchorbank.store.catalogue import (
    EVERYTHING,
    Catalogue,
    Selection,
    count_anchors,
    explain_empty,
    read_catalogue,
)
from anchorbank.store.flat import FlatIndex
from anchorbank.store.index import Index
from anchorbank.store.snapshot import Snapshot
from anchorbank.store.view_cache import ViewCache
from anchorbank.store.views import read_vectors, typical_view_count

EXACT_VECTORS = 100_000
"""A bank with more vectors than this is searched through a snapshot, unless on a GPU."""
EXACT_ANCHORS = 64
"""The most of each category that such a bank still searches exactly."""
OWN_INDEX = 256
"""A category with more vectors would crowd a shared index, and has one of its own."""
MOST_SHARED = 16
"""Each change leaves another small shared index; beyond this many, they are made one."""
_KEPT_INDEXES = 4
_ANCHORS_PER_READ = 2048

log = logging.getLogger("anchorbank")


class LiveIndex:
    def __init__(self, store: Store, encoder: Encoder) -> None:
        self._store, self._encoder = store, encoder
        self._path = store.path.absolute().with_name(f"{store.path.name}.index")
        self._lock = threading.Lock()
        self.close()

    def current(self, selection: Selection = EVERYTHING, *, on_gpu: bool = False) -> Index:
        """The index of the bank as it is now."""
        with self._lock:
            while True:
                state = self._store.state()
                with self.unless_changed_since(state):
                    return self._index_at(state, selection, on_gpu)

    @contextmanager
    def unless_changed_since(self, state: State) -> Iterator[None]:
        """Ends the block quietly, to be tried again, if another process removed its anchors."""
        try:
            yield
        except AnchorsGoneError:
            if self._store.state() == state:
                raise  # Nothing was committed meanwhile, so the bank is damaged.

    def refresh(self, *, rebuild: bool = False) -> None:
        """Does now what the next query would have to: above all, rebuilding a large snapshot."""
        with self._store.reading() as connection:
            count = count_anchors(connection)
            large = count * typical_view_count(connection, self._encoder) > EXACT_VECTORS
        if rebuild or not count:
            self.close()
        if rebuild or not large:
            snapshots.discard(self._path)
        if (EVERYTHING, False) in self._indexes or (large and self._store.writable):
            self.current()

    def close(self) -> None:
        self._indexes: dict[tuple[Selection, bool], Index] = {}
        self._snapshot: Snapshot | None = None
        self._views = ViewCache(self._store, self._encoder)

    def _index_at(self, state: State, selection: Selection, on_gpu: bool) -> Index:
        earlier = self._indexes.get((selection, on_gpu))
        if earlier and earlier.state == state:
            return earlier
        others = (index.state for index in self._indexes.values())
        if any(other.uid != state.uid or other.revision > state.revision for other in others):
            self.close()  # A backup has taken the bank's place, and gives out the same ids again.
            earlier = None
        try:
            index = self._build(selection, earlier, on_gpu)
        except MemoryError as error:
            if not on_gpu:
                raise
            log.warning("%s; searching on the CPU", error)
            index = self._build(selection, None, on_gpu=False)
        self._indexes = dict([*self._indexes.items()][1 - _KEPT_INDEXES :])
        self._indexes[selection, on_gpu] = index
        return index

    def _build(self, selection: Selection, earlier: Index | None, on_gpu: bool) -> Index:
        with self._store.reading() as connection:
            state = read_state(connection)
            catalogue = read_catalogue(
                connection, selection, earlier.catalogue if earlier else None
            )
            if not catalogue and not catalogue.worded.size:
                raise BankError(f"{self._store.path}: {explain_empty(connection, selection)}")
            if state.fingerprint != self._encoder.fingerprint:
                raise BankError(f"{self._store.path}: re-embedded during the search; try again")
            views = typical_view_count(connection, self._encoder) or 1
        categories, sizes = np.unique(catalogue.categories, return_counts=True)

        exact = np.ones(len(catalogue), bool)
        bulk: Snapshot | FlatIndex | None = None
        if len(catalogue) * views > EXACT_VECTORS:
            exact = _firsts(catalogue.categories, EXACT_VECTORS // views // len(categories))
            if on_gpu:
                bulk = self._flat(catalogue, np.arange(len(catalogue)), on_gpu)
            else:
                bulk = self._fresh_snapshot(catalogue, selection).showing(catalogue)
                exact |= ~np.isin(catalogue.ids, bulk.ids)
        parts = self._exact_parts(catalogue, exact, views, earlier.exact if earlier else [], on_gpu)
        shown = [part.shown for part in parts]
        homes = np.repeat(np.arange(len(parts)), [*map(len, shown)])[
            np.concatenate([categories[:0], *shown]).argsort()
        ]
        return Index(
            self._store,
            state,
            catalogue,
            categories,
            sizes,
            homes,
            parts,
            bulk,
            self._views,
            views,
            on_gpu,
        )

    def _exact_parts(
        self, catalogue: Catalogue, wanted: Mask, views: int, old: Sequence[FlatIndex], on_gpu: bool
    ) -> list[FlatIndex]:
        """Those of the `old` indexes that still serve, and new ones for the other categories."""
        parts = _still_serving(old, catalogue, wanted)
        if sum(len(part.ids) * views <= OWN_INDEX for part in parts) > MOST_SHARED:
            parts = [part for part in parts if len(part.ids) * views > OWN_INDEX]
        served = np.concatenate([[-1], *(part.shown for part in parts)])
        rest = np.flatnonzero(wanted & ~np.isin(catalogue.categories, served))
        owners, counts = np.unique(catalogue.categories[rest], return_counts=True)
        groups = [
            rest[catalogue.categories[rest] == own] for own in owners[counts * views > OWN_INDEX]
        ]
        groups.append(
            rest[np.isin(catalogue.categories[rest], owners[counts * views <= OWN_INDEX])]
        )
        return parts + [self._flat(catalogue, places, on_gpu) for places in groups if len(places)]

    def _flat(self, catalogue: Catalogue, places: Integers, on_gpu: bool) -> FlatIndex:
        places = places[catalogue.categories[places].argsort(kind="stable")]
        ids = catalogue.ids[places]
        vectors, counts = map(np.concatenate, zip(*self._read_vectors(ids), strict=True))
        return FlatIndex(vectors, counts, ids, catalogue.categories[places], on_gpu=on_gpu)

    def _fresh_snapshot(self, catalogue: Catalogue, selection: Selection) -> Snapshot:
        """Of the whole bank, whatever is selected."""
        if selection != EVERYTHING:
            with self._store.reading() as connection:
                catalogue = read_catalogue(connection, EVERYTHING)
        fingerprint, read = self._encoder.fingerprint, self._read_vectors
        self._snapshot = snapshots.covering(
            catalogue, self._snapshot, self._path, fingerprint, read, "anchors"
        )
        return self._snapshot

    def _read_vectors(self, ids: Integers) -> Iterator[tuple[NDArray[np.float32], Integers]]:
        """In many short transactions, so that writers are not kept waiting."""
        for start in range(0, len(ids), _ANCHORS_PER_READ):
            with self._store.reading() as connection:
                found = read_vectors(connection, self._encoder, ids[start:][:_ANCHORS_PER_READ])
            yield found


def _firsts(owners: Integers, share: int) -> Mask:
    """Each category's first anchors: a power of two, so that a new category rarely alters it."""
    quota = min(EXACT_ANCHORS, 2 ** max(share.bit_length() - 1, 0))
    order, chosen = owners.argsort(kind="stable"), np.empty(len(owners), bool)
    chosen[order] = np.arange(len(owners)) - owners[order].searchsorted(owners[order]) < quota
    return chosen


def _still_serving(
    parts: Sequence[FlatIndex], catalogue: Catalogue, wanted: Mask
) -> list[FlatIndex]:
    """Hides each category that differs from the `wanted` anchors; drops what is half hidden."""
    if not parts:
        return []
    owners = np.concatenate([part.owners for part in parts])
    ids = np.concatenate([part.ids for part in parts])[owners >= 0]
    gone = owners[owners >= 0][~np.isin(ids, catalogue.ids[wanted])]
    new = catalogue.categories[wanted & ~np.isin(catalogue.ids, ids)]
    changed = np.concatenate([gone, new])
    starts = np.cumsum([0, *(len(part.ids) for part in parts[:-1])])
    touched = np.logical_or.reduceat(np.isin(owners, changed), starts)
    kept = (part.hiding(changed) if hit else part for part, hit in zip(parts, touched, strict=True))
    return [part for part in kept if 2 * np.count_nonzero(part.owners >= 0) > len(part.ids)]
