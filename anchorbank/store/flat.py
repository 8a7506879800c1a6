"""Exact search of a few whole categories, the same on a CPU and on a GPU.

An index is never edited and knows nothing of ids or filters, which FAISS lacks on a GPU.
"""

from copy import copy

import faiss
import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.runtime.compiled import kernel
from anchorbank.store import gpu
from anchorbank.store.hits import Hits, insert_hit

WIDENING = 4

# FAISS collects this many hits or more in a reservoir, which beats its heap well below its own 100.
faiss.cvar.distance_compute_min_k_reservoir = 20
# It multiplies matrices once the queries hold this many numbers. No batch reaches its own 128,000.
faiss.cvar.distance_compute_blas_threshold = 3000


class FlatIndex:
    def __init__(
        self, vectors: Floats, counts: Integers, ids: Integers, owners: Integers, *, on_gpu: bool
    ) -> None:
        """The anchors `ids` come in order of their `owners`, with `counts` vectors each."""
        self.ids, self.owners = ids, owners
        """Hidden anchors have the owner -1."""
        self._categories, firsts = np.unique(owners, return_index=True)
        self._first_anchors = np.append(firsts, len(ids))
        self._first_rows = np.append(0, counts.cumsum())
        self._anchor_of_row = np.repeat(np.arange(len(ids)), counts)
        self._index = faiss.IndexFlatIP(vectors.shape[1])
        self._index.add(vectors)
        self._vectors = faiss.rev_swig_ptr(self._index.get_xb(), vectors.size).reshape(
            vectors.shape
        )
        self._gpu_index = gpu.copy_of(self._index) if on_gpu else None
        self.shown = self._categories
        """The categories that are not hidden."""

    def hiding(self, categories: Integers) -> "FlatIndex":
        """The same vectors, with these categories left out of every answer."""
        other = copy(self)
        other.owners = np.where(np.isin(self.owners, categories), -1, self.owners)
        other.shown = self.shown[~np.isin(self.shown, categories)]
        return other

    def nearest(self, queries: Floats, count: int) -> Hits:
        """(Q, count or fewer) the anchor of each of the closest vectors."""
        hidden = int(np.diff(self._first_rows)[self.owners < 0].sum())
        anchors, products = self._search(queries, count + hidden)
        return Hits(np.where(self.owners[anchors] < 0, -1, self.ids[anchors]), products)

    def closest_categories(self, queries: Floats, count: int, depth: int | None = None) -> Hits:
        """(Q, count or fewer). A query that finds too few is searched again, more widely."""
        count = min(count, len(self.shown))
        depth = depth or (1 if len(self._categories) == 1 else WIDENING**2 * count)
        anchors, products = self._search(queries, depth)
        hits = Hits(self.owners[anchors], products)
        if depth == 1:
            return hits
        hits = hits.best(count)
        if (short := hits.ids[:, -1] < 0).any() and depth < len(self._vectors):
            wider = self.closest_categories(queries[short], count, WIDENING * depth)
            hits.ids[short], hits.products[short] = wider
        return hits

    def closest_anchors(self, queries: Floats, categories: Integers, count: int) -> Hits:
        """(Q, count) within each query's own one of (Q,) `categories`."""
        places, found = self._categories.searchsorted(categories), Hits.empty(len(queries), count)
        layout = self._first_anchors, self._first_rows
        _find_anchors(queries, places, *layout, self._vectors, self.ids, *found)
        return found

    def _search(self, queries: Floats, count: int) -> tuple[Integers, Floats]:
        count = min(count, len(self._vectors))
        if self._gpu_index is not None and count <= gpu.MOST_HITS:
            products, rows = gpu.search(self._gpu_index, queries, count)
        else:
            products, rows = self._index.search(queries, count)
        return self._anchor_of_row[rows], products


@kernel
def _find_anchors(
    queries: Floats,
    places: Integers,
    first_anchors: Integers,
    first_rows: Integers,
    vectors: Floats,
    ids: Integers,
    kept: Integers,
    kept_products: Floats,
) -> None:
    """Searches each query's own run of anchors, which FAISS cannot batch."""
    for query in range(len(queries)):
        for anchor in range(first_anchors[places[query]], first_anchors[places[query] + 1]):
            best = np.float32(-np.inf)
            for row in range(first_rows[anchor], first_rows[anchor + 1]):
                product = np.float32(0)
                for axis in range(queries.shape[1]):
                    product += queries[query, axis] * vectors[np.uint64(row), axis]
                best = max(best, product)
            if best > kept_products[query, -1]:
                insert_hit(ids[anchor], best, kept, kept_products, query)
