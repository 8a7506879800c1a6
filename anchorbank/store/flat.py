"""Exact search of a few whole categories, the same on a CPU and on a GPU.

An index is never edited and knows nothing of ids or filters, which FAISS lacks on a GPU.
"""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import faiss
import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.runtime.compiled import kernel
from anchorbank.store import gpu

WIDENING = 4

# FAISS collects this many hits or more in a reservoir, which beats its heap well below its own 100.
faiss.cvar.distance_compute_min_k_reservoir = 20
# It multiplies matrices once the queries hold this many numbers. No batch reaches its own 128,000.
faiss.cvar.distance_compute_blas_threshold = 3000


class Hits(NamedTuple):
    """The ids of shapes or categories and their inner products with each query; -1 is padding."""

    ids: Integers
    products: Floats

    @staticmethod
    def empty(*shape: int) -> "Hits":
        return Hits(np.full(shape, -1), np.full(shape, -np.inf, np.float32))

    @staticmethod
    def join(parts: Sequence["Hits"]) -> "Hits":
        """Side by side, along the last axis."""
        ids, products = zip(*parts, strict=True)
        return Hits(np.concatenate(ids, axis=-1), np.concatenate(products, axis=-1))

    def best(self, count: int) -> "Hits":
        """Along the last axis, the `count` distinct ids with the highest products, best first."""
        *shape, length = self.ids.shape
        kept = Hits.empty(*shape, count)
        ids, products = self.ids.reshape(-1, length), self.products.reshape(-1, length)
        _keep_best(ids, products, kept.ids.reshape(-1, count), kept.products.reshape(-1, count))
        return kept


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
        self._on_gpu = gpu.GpuIndex(self._index) if on_gpu else None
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
        """(Q, count or fewer) categories. A query that finds too few is searched more widely."""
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
        """(Q, count) anchors within each query's own one of (Q,) `categories`."""
        places, found = self._categories.searchsorted(categories), Hits.empty(len(queries), count)
        layout = self._first_anchors, self._first_rows
        _find_anchors(queries, places, *layout, self._vectors, self.ids, *found)
        return found

    def _search(self, queries: Floats, count: int) -> tuple[Integers, Floats]:
        count = min(count, len(self._vectors))
        found = self._on_gpu.search(queries, count) if self._on_gpu else None
        products, rows = found or self._index.search(queries, count)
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
                _insert_hit(ids[anchor], best, kept, kept_products, query)


@kernel
def _keep_best(ids: Integers, products: Floats, kept: Integers, kept_products: Floats) -> None:
    for row in range(len(ids)):
        for hit in range(ids.shape[1]):
            if ids[row, hit] >= 0 and products[row, hit] > kept_products[row, -1]:
                _insert_hit(ids[row, hit], products[row, hit], kept, kept_products, row)


@kernel
def _insert_hit(
    found: int, product: np.float32, kept: Integers, kept_products: Floats, row: int
) -> None:
    """Puts one hit in its place in a `row` of distinct ids, best first."""
    place, last = 0, kept.shape[1] - 1
    while place < last and kept[row, place] != found and kept[row, place] >= 0:
        place += 1
    if product <= kept_products[row, place]:
        return
    while place and kept_products[row, place - 1] < product:
        kept[row, place] = kept[row, place - 1]
        kept_products[row, place] = kept_products[row, place - 1]
        place -= 1
    kept[row, place], kept_products[row, place] = found, product
