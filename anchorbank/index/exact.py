"""Exact search, the same on a CPU and on a GPU.

One k-NN search over a whole bank would be filled by its largest categories. So each category has
a flat FAISS index of its own, and only beyond `OWN_INDEXES` do the smallest share one. The indexes
are never edited and know nothing of ids or filters, which FAISS lacks on a GPU.
"""

import faiss
import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.index import gpu
from anchorbank.index.hits import Hits

OWN_INDEXES = 256
WIDENING = 4

# FAISS collects this many hits or more in a reservoir, which beats its heap well below its own 100.
faiss.cvar.distance_compute_min_k_reservoir = 20


class _Part:
    """Some of the vectors, and the slot of the anchor that each belongs to."""

    def __init__(self, vectors: Floats, slots: Integers, on_gpu: bool) -> None:
        self.slots = slots
        self._index = faiss.IndexFlatIP(vectors.shape[1])
        self._index.add(vectors)
        self._gpu_index = gpu.copy_of(self._index) if on_gpu else None

    def search(self, queries: Floats, count: int) -> Hits:
        count = min(count, len(self.slots))
        if self._gpu_index is not None and count <= gpu.MOST_HITS:
            products, rows = gpu.search(self._gpu_index, queries, count)
        else:
            products, rows = self._index.search(queries, count)
        return Hits(self.slots[rows], products)


class ExactIndex:
    def __init__(
        self, vectors: Floats, slots: Integers, category_of: Integers, *, on_gpu: bool = False
    ) -> None:
        """`slots` says whose each vector is, in ascending order; `category_of` goes by slot."""
        self.size = len(vectors)
        self._category_of = category_of
        self._views = int(np.bincount(slots).max())
        _, starts, sizes = np.unique(category_of[slots], return_index=True, return_counts=True)
        own = np.zeros(len(sizes), bool)
        own[np.argsort(-sizes, kind="stable")[:OWN_INDEXES]] = True
        runs = map(slice, starts[own], (starts + sizes)[own])
        self._own = [_Part(vectors[run], slots[run], on_gpu) for run in runs]
        self._sharing = int((~own).sum())
        if self._sharing:
            rest = np.repeat(~own, sizes)
            self._shared = _Part(vectors[rest], slots[rest], on_gpu)

    def shortlist(self, queries: Floats, categories: int, anchors: int) -> Hits:
        """(Q, categories, anchors) hits for (Q, dimensions) queries."""
        depth = anchors * self._views  # So many vectors cannot belong to fewer anchors.
        found = [self._search_own(queries, categories, depth)]
        if self._sharing:
            wanted = min(categories, self._sharing)
            count = (wanted + anchors) * self._views * WIDENING
            found.append(self._search_shared(queries, wanted, anchors, count))
        return Hits.join(found).shortlist(self._category_of, categories, anchors)

    def _search_own(self, queries: Floats, categories: int, depth: int) -> Hits:
        """(Q, categories, depth): the closest vectors of the categories that have the closest.

        FAISS spends more on keeping many hits in order than on the products, so a first pass
        asks each category for one, and only the closest categories are asked for more.
        """
        if len(self._own) <= categories:
            return Hits.join([part.search(queries, depth) for part in self._own])
        best = np.hstack([part.search(queries, 1).products for part in self._own])
        closest = np.argsort(-best, kind="stable")[:, :categories]
        hits = Hits.empty((*closest.shape, depth))
        for number in np.unique(closest):
            rows, ranks = np.nonzero(closest == number)
            found = self._own[number].search(queries[rows], depth)
            places = rows, ranks, slice(found.slots.shape[1])
            hits.slots[places], hits.products[places] = found.slots, found.products
        return hits

    def _search_shared(self, queries: Floats, categories: int, anchors: int, count: int) -> Hits:
        """Searches again, more widely, for each query that finds too few categories."""
        hits = self._shared.search(queries, count).shortlist(self._category_of, categories, anchors)
        short = hits.slots[:, -1, 0] < 0
        if short.any() and count < len(self._shared.slots):
            wider = self._search_shared(queries[short], categories, anchors, count * WIDENING)
            hits.slots[short], hits.products[short] = wider.slots, wider.products
        return hits
