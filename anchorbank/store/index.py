"""k-NN search over a bank's shapes, in which no large category crowds out a small one.

Every category is searched exactly. In a large bank that covers only its first anchors, and one
k-NN search over the whole bank adds the closest of the others.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.runtime.devices import one_thread
from anchorbank.store.catalogue import Catalogue
from anchorbank.store.database import State, Store
from anchorbank.store.flat import FlatIndex, Hits
from anchorbank.store.snapshot import Snapshot
from anchorbank.store.view_cache import ViewCache

BULK_HITS = 128


@dataclass(frozen=True)
class Index:
    """One selection of one revision of a bank. It never changes, so threads can share it."""

    store: Store
    state: State
    catalogue: Catalogue
    categories: Integers
    """(K,) the ids of the selected categories, in order."""
    sizes: Integers
    """(K,) how many anchors each has."""
    parts: Integers
    """(K,) which of `exact` holds each."""
    exact: Sequence[FlatIndex]
    bulk: Snapshot | FlatIndex | None
    views: ViewCache
    views_per_shape: int
    on_gpu: bool

    def shortlist(self, queries: Floats, categories: int, anchors: int) -> Integers:
        """(Q, categories, anchors) ids: the closest categories' closest anchors, padded with -1."""
        categories = min(categories, len(self.categories))
        with one_thread():
            found = [part.closest_categories(queries, categories) for part in self.exact]
            others = self.bulk.nearest(queries, BULK_HITS) if self.bulk else None
        if others:
            found.append(owners := Hits(self.catalogue.category_of(others.ids), others.products))
        closest = Hits.join(found).best(categories).ids

        shortlist = self.closest_anchors(queries, closest, anchors)
        if others:
            ids = np.where(owners.ids[:, None] == closest[:, :, None], others.ids[:, None], -1)
            products = np.broadcast_to(others.products[:, None], ids.shape)
            shortlist = Hits.join([shortlist, Hits(ids, products)]).best(anchors)
        return shortlist.ids

    def closest_anchors(self, queries: Floats, categories: Integers, count: int) -> Hits:
        """(Q, C, count) of the anchors searched exactly, in (Q, C) `categories` padded with -1."""
        found = Hits.empty(*categories.shape, count)
        parts = np.where(categories < 0, -1, self.parts[self.categories.searchsorted(categories)])
        for part in set(parts.ravel().tolist()) - {-1}:
            places = np.nonzero(parts == part)
            hits = self.exact[part].closest_anchors(queries[places[0]], categories[places], count)
            found.ids[places], found.products[places] = hits
        return found

    def nearest(self, queries: Floats, count: int) -> Integers:
        """(Q, count) ids of the closest shapes, whatever their category, padded with -1."""
        parts = [*self.exact, self.bulk] if self.bulk else self.exact
        found, queries = Hits.empty(len(queries), count), np.ascontiguousarray(queries, np.float32)
        with one_thread():
            for part in parts:
                hits = part.nearest(queries, count * self.views_per_shape)
                found = Hits.join([found, hits]).best(count)
        return found.ids

    def anchor_counts(self, categories: Integers) -> Integers:
        return np.asarray(self.sizes[self.categories.searchsorted(categories)])
