"""The embeddings of shortlisted shapes, read from the store when first needed and then kept."""

import threading
from typing import NamedTuple

import numpy as np

from anchorbank.encoders import Embeddings, Encoder
from anchorbank.geometry.arrays import Integers, Mask
from anchorbank.store.database import Store
from anchorbank.store.embeddings import read_views

CAPACITY = 2**28
"""Bytes. Memory is taken only as it fills, and a full cache starts again."""


class Views(NamedTuple):
    """Each of (Q, S) anchors has `counts` rows of `embeddings` from `starts`; padding has none."""

    embeddings: Embeddings
    starts: Integers
    counts: Integers


class ViewCache:
    """Rows are only ever appended, so those handed out stay valid for other threads."""

    def __init__(self, store: Store, encoder: Encoder) -> None:
        self._store, self._encoder = store, encoder
        self._lock = threading.Lock()
        self._start_again(0)

    def fetch(self, ids: Integers, in_full: Mask) -> Views:
        """The views of (Q, S) shapes: all for the (Q,) queries `in_full`, or else the first."""
        keys = np.where(ids < 0, -1, 2 * ids + in_full[:, None])
        with self._lock:
            held, starts, counts = self._entries_for(keys)
            if len(missing := keys[held != keys]):
                generation = self._table
                self._load(np.unique(missing))
                while self._table is not generation:  # It filled up, and lost those that it held.
                    generation = self._table
                    self._load(np.setdiff1d(keys, self._entries[0]))
                _, starts, counts = self._entries_for(keys)
            return Views(self._table, starts, counts)

    def _start_again(self, rows: int) -> None:
        dimensions, grid_size = self._encoder.dimensions, self._encoder.grid_size
        rows = max(rows, CAPACITY // (4 * dimensions + grid_size))
        self._table, self._used = Embeddings.empty(rows, dimensions, grid_size), 0
        self._entries: Integers = np.array([[-1], [-1], [0]])
        """(3, N) each key, in order, with its first row and its number of rows."""

    def _entries_for(self, keys: Integers) -> Integers:
        """(3, ...) the entry of each key; for one that is not held, any other's."""
        places = self._entries[0].searchsorted(keys)
        return np.asarray(self._entries.take(places, axis=1, mode="clip"))

    def _load(self, keys: Integers) -> None:
        for in_full in (0, 1):
            if not len(wanted := keys[keys % 2 == in_full]):
                continue
            ids = wanted // 2
            views, counts = read_views(self._store, self._encoder, ids, first_only=not in_full)
            if self._used + len(views) > len(self._table):
                self._start_again(4 * len(views))
            room = self._table[self._used : self._used + len(views)]
            room.vectors[:], room.grids[:] = views.vectors, views.grids
            room.placements[:] = views.placements
            entries = np.array([wanted, self._used + counts.cumsum() - counts, counts])
            places = self._entries[0].searchsorted(wanted)
            self._entries = np.insert(self._entries, places, entries, axis=1)
            self._used += len(views)
