"""Keeps an index in step with every process's commits, rebuilding only what they changed."""

import logging
import math
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from anchorbank.encoders import Encoder
from anchorbank.errors import BankError, ShapesGoneError
from anchorbank.geometry.arrays import Integers, Mask
from anchorbank.store import anchors, embeddings, files, words
from anchorbank.store import snapshot as snapshots
from anchorbank.store.catalogue import (
    EVERYTHING,
    Catalogue,
    Selection,
    explain_empty,
    read_catalogue,
    read_file_shapes,
    read_pictured,
)
from anchorbank.store.database import ANCHOR_CACHE, LIBRARY_CACHE, Store, discard_cache, read_state
from anchorbank.store.flat import FlatIndex
from anchorbank.store.index import Index
from anchorbank.store.snapshot import Snapshot
from anchorbank.store.view_cache import ViewCache

EXACT_VECTORS = 100_000
"""A bank whose anchors have more vectors is searched through a snapshot, unless on a GPU."""
EXACT_FILES = 10_000
"""The same for a library's shapes, each of which takes a read of its own for its one vector."""
EXACT_ANCHORS = 64
"""The most of each category that such a bank still searches exactly."""
OWN_INDEX = 256
"""A category with more vectors would crowd a shared index, and has one of its own."""
MOST_SHARED = 16
"""Each change leaves another small shared index; beyond this many, they are made one."""
_KEPT_INDEXES = 4
_SHAPES_PER_READ = 2048

log = logging.getLogger("anchorbank")


Vectors = tuple[NDArray[np.float32], Integers]
"""The vectors of some shapes, and how many each has."""


@dataclass(frozen=True)
class _Source:
    """The shapes that an index is of."""

    catalogue: Callable[[Connection, Selection, Catalogue | None], Catalogue]
    read: Callable[[Integers], Vectors]
    count: Callable[[], int]
    cache: str | None = None
    """The suffix of their snapshot's file; None if they are always searched exactly."""


class LiveIndex:
    """Gives the `Index` of a bank's anchors, files or pictures as they are now."""

    def __init__(self, store: Store, encoder: Encoder, source: _Source) -> None:
        self._store, self._encoder, self._source = store, encoder, source
        self._of_anchors = source.cache == ANCHOR_CACHE
        self._lock = threading.Lock()
        self.close()

    @staticmethod
    def of_anchors(store: Store, encoder: Encoder) -> "LiveIndex":
        def catalogue(
            view: Connection, selection: Selection, earlier: Catalogue | None
        ) -> Catalogue:
            found = read_catalogue(view, selection, earlier)
            if not found and not found.worded.size:
                raise BankError(f"{store.path}: {explain_empty(view, selection)}")
            return found

        read = partial(embeddings.read_vectors, store, encoder)
        source = _Source(catalogue, read, partial(anchors.count, store), ANCHOR_CACHE)
        return LiveIndex(store, encoder, source)

    @staticmethod
    def of_files(store: Store, encoder: Encoder) -> "LiveIndex":
        source = _Source(
            lambda view, *_: read_file_shapes(view, encoder.fingerprint),
            partial(embeddings.read_vectors, store, encoder),
            partial(files.count, store),
            LIBRARY_CACHE,
        )
        return LiveIndex(store, encoder, source)

    @staticmethod
    def of_images(store: Store, encoder: Encoder, fingerprint: str) -> "LiveIndex":
        """Always exact, since an IVF index fails for queries as unlike its vectors as texts are."""

        def read(ids: Integers) -> Vectors:
            if len(images := words.read_images(store, fingerprint, ids.tolist())) < len(ids):
                raise ShapesGoneError("some files' pictures are missing; run `anchorbank check`")
            return np.array([images[each].vector for each in ids.tolist()]), np.ones_like(ids)

        source = _Source(
            lambda view, *_: read_pictured(view, fingerprint),
            read,
            partial(files.count, store),
        )
        return LiveIndex(store, encoder, source)

    def current(self, selection: Selection = EVERYTHING, *, on_gpu: bool = False) -> Index:
        with self._lock:
            index = self._indexes.get((selection, on_gpu))
            if index and index.state == self._store.state():
                return index
            return self._store.retrying(partial(self._update, selection, on_gpu))

    def refresh(self, *, rebuild: bool = False) -> None:
        """Does now what the next search would have to: above all, rebuilding a large snapshot."""
        count = self._source.count()
        large = count * self._views_per_shape(self._store) > self._most_exact
        if rebuild or not count:
            self.close()
        if self._source.cache and (rebuild or not large):
            discard_cache(self._store.cache_path(self._source.cache))
        if (EVERYTHING, False) in self._indexes or (large and self._store.writable):
            self.current()

    def close(self) -> None:
        self._indexes: dict[tuple[Selection, bool], Index] = {}
        self._snapshot: Snapshot | None = None
        self._views = ViewCache(self._store, self._encoder)

    @property
    def _most_exact(self) -> float:
        limits = {ANCHOR_CACHE: EXACT_VECTORS, LIBRARY_CACHE: EXACT_FILES, None: math.inf}
        return limits[self._source.cache]

    def _views_per_shape(self, source: Store | Connection) -> int:
        return embeddings.views_per_anchor(source, self._encoder) if self._of_anchors else 1

    def _update(self, selection: Selection, on_gpu: bool) -> Index:
        state, others = self._store.state(), (index.state for index in self._indexes.values())
        if any(other.uid != state.uid or other.revision > state.revision for other in others):
            self.close()  # A backup has taken the bank's place, and gives out the same ids again.
        try:
            index = self._build(selection, self._indexes.get((selection, on_gpu)), on_gpu)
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
            before = earlier.catalogue if earlier else None
            catalogue = self._source.catalogue(connection, selection, before)
            if state.fingerprint != self._encoder.fingerprint:
                raise BankError(f"{self._store.path}: re-embedded during the search; try again")
            views = self._views_per_shape(connection)
        categories, sizes = np.unique(catalogue.categories, return_counts=True)

        exact = np.ones(len(catalogue), bool)
        bulk: Snapshot | FlatIndex | None = None
        if len(catalogue) * views > self._most_exact:
            share = EXACT_VECTORS // views // len(categories)
            exact = _first_anchors(catalogue.categories, share) & self._of_anchors
            if on_gpu:
                bulk = self._flat(catalogue, np.arange(len(catalogue)), on_gpu)
            else:
                bulk = self._fresh_snapshot(catalogue, selection).showing(catalogue)
                exact |= ~np.isin(catalogue.ids, bulk.ids)
        flats = self._exact_parts(catalogue, exact, views, earlier.exact if earlier else [], on_gpu)
        shown = [flat.shown for flat in flats]
        order = np.concatenate([categories[:0], *shown]).argsort()
        parts = np.repeat(np.arange(len(flats)), [*map(len, shown)])[order]
        return Index(
            self._store,
            state,
            catalogue,
            categories,
            sizes,
            parts,
            flats,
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
        """A snapshot of all the shapes, whatever is selected."""
        everything = catalogue if selection == EVERYTHING else read_catalogue(self._store)
        if not (self._snapshot and self._snapshot.covers(everything)):
            path = self._store.cache_path(str(self._source.cache))
            fingerprint = self._encoder.fingerprint
            self._snapshot = snapshots.covering(everything, path, fingerprint, self._read_vectors)
        return self._snapshot

    def _read_vectors(self, ids: Integers) -> Iterator[Vectors]:
        """Reads in many short transactions, so that writers are not kept waiting."""
        for start in range(0, len(ids), _SHAPES_PER_READ):
            yield self._source.read(ids[start : start + _SHAPES_PER_READ])


def _first_anchors(owners: Integers, share: int) -> Mask:
    """Marks about `share` of each category: a power of two, so that a new one rarely alters it."""
    quota = min(EXACT_ANCHORS, 2 ** max(share.bit_length() - 1, 0))
    order, chosen = owners.argsort(kind="stable"), np.empty(len(owners), bool)
    chosen[order] = np.arange(len(owners)) - owners[order].searchsorted(owners[order]) < quota
    return chosen


def _still_serving(
    parts: Sequence[FlatIndex], catalogue: Catalogue, wanted: Mask
) -> list[FlatIndex]:
    """The `parts` with changed categories hidden, and without those that are then half hidden."""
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
