"""Approximate search of a snapshot: find the closest cells, then scan only those."""

import faiss
import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.index.exact import ExactIndex
from anchorbank.index.hits import Hits
from anchorbank.index.snapshot import Snapshot, to_bytes

CELLS = 32
"""The closest cells that are scanned, whatever their category."""
CELLS_PER_CATEGORY = 4
"""Scanned in each close category as well, so that none is crowded out."""
SPARE_CATEGORIES = 2
"""A cell's centroid ranks its category only roughly."""


class CellIndex:
    def __init__(self, snapshot: Snapshot, slots: Integers, category_of: Integers) -> None:
        """`slots` says where the snapshot's anchors stand now; -1 for those to leave out."""
        self._snapshot, self._category_of = snapshot, category_of
        self._views = int(np.bincount(snapshot.slots).max())
        self._slots = slots[snapshot.slots]
        wanted = self._slots >= 0
        self.size = int(wanted.sum())
        self._bitmap = np.packbits(wanted, bitorder="little")
        selector = faiss.IDSelectorBitmap(len(self._bitmap), faiss.swig_ptr(self._bitmap))
        self._filter = None if wanted.all() else selector

        cells = np.flatnonzero(np.logical_or.reduceat(wanted, snapshot.starts))
        category_of_cell = snapshot.anchors.categories[snapshot.slots[snapshot.starts]]
        self._centroids = ExactIndex(snapshot.centroids[cells], cells, category_of_cell)

    def shortlist(self, queries: Floats, categories: int, anchors: int) -> Hits:
        """(Q, categories, anchors) hits for (Q, dimensions) queries."""
        depth = anchors * self._views  # So many vectors cannot belong to fewer anchors.
        # A long list gets a cell for each vector, so that it is filled however small they are.
        wanted = CELLS if anchors <= CELLS // 4 else max(CELLS, depth)
        # Asked for more cells than it has, FAISS would misread the list of them.
        count = min(wanted, len(self._snapshot.starts))
        cells = self._closest_cells(queries, categories + SPARE_CATEGORIES, count)
        hits = Hits.join([self._scan(queries, cells, depth)])
        return hits.shortlist(self._category_of, categories, anchors)

    def _closest_cells(self, queries: Floats, categories: int, count: int) -> Integers:
        """(Q, categories, count), padded with -1."""
        cells = self._centroids.shortlist(queries, categories, count)
        cutoff = np.partition(cells.products.reshape(len(queries), -1), -count)[:, -count]
        chosen = cells.products >= cutoff[:, None, None]
        chosen[:, :, :CELLS_PER_CATEGORY] = True
        return np.where(chosen, cells.slots, -1)

    def _scan(self, queries: Floats, cells: Integers, depth: int) -> Hits:
        """(Q, categories, depth): each category is searched as if by a query of its own."""
        shape = (*cells.shape[:2], depth)
        distances, rows = np.empty(shape, np.float32), np.empty(shape, np.int64)
        repeated = np.repeat(to_bytes(queries, self._snapshot.step), cells.shape[1], axis=0)
        no_offsets = np.zeros(cells.shape, np.float32)
        parameters = faiss.SearchParametersIVF()
        parameters.nprobe, parameters.sel = cells.shape[2], self._filter
        # FAISS's Python wrapper takes no parameters here, so this calls the C++ method.
        self._snapshot.index.search_preassigned_c(
            len(repeated),
            faiss.swig_ptr(repeated),
            depth,
            *map(faiss.swig_ptr, (cells, no_offsets, distances, rows)),
            False,
            parameters,
        )
        products = 1 - distances * self._snapshot.step**2 / 2
        return Hits(np.where(rows < 0, -1, self._slots[rows]), products)
