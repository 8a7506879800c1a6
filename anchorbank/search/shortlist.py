"""Chooses the categories and anchors that a query is compared with in full."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from anchorbank.errors import UsageError
from anchorbank.geometry.arrays import Integers
from anchorbank.search.batch import Query, QueryBatch
from anchorbank.search.options import LONGEST_LIST, QueryOptions
from anchorbank.store.catalogue import Catalogue, tag_of
from anchorbank.store.index import Index

CANDIDATES = 16
"""The categories that are scored. No option changes them."""
CUED_CANDIDATES = 32
"""For a query whose size is known, since that can promote a category from further down."""
ANCHORS_PER_CATEGORY = 10


class Shortlist(NamedTuple):
    anchors: Integers
    """(Q, C, A) ids: the closest categories' closest anchors, padded with -1."""
    anchor_counts: Integers
    """(Q, C) how many each of those categories has."""
    further: Integers
    """(Q, F, A) of the categories that only a long `top` lists."""


def shortlist(index: Index, batch: QueryBatch, options: QueryOptions) -> Shortlist:
    catalogue, ignored = index.catalogue, ignored_anchors(index.catalogue, batch.queries, options)
    spare = ignored.shape[1]
    sized = options.units or options.depth_scale
    candidates = (CUED_CANDIDATES if sized else CANDIDATES) + spare
    categories = max(candidates, options.top + spare)
    anchors = index.shortlist(batch.embeddings.vectors, categories, ANCHORS_PER_CATEGORY + spare)
    owners = catalogue.category_of(anchors[:, :, 0])
    counts = index.anchor_counts(owners)
    if spare:
        counts -= (owners[:, :, None] == catalogue.category_of(ignored)[:, None]).sum(axis=2)
        anchors = without(anchors, ignored)
    counts = np.maximum(counts[:, :candidates], 1)
    return Shortlist(anchors[:, :candidates], counts, anchors[:, candidates:])


def ignored_anchors(
    catalogue: Catalogue, queries: Sequence[Query], options: QueryOptions
) -> Integers:
    """(Q, D) to leave one out, the anchors made from each query's own points, padded with -1."""
    if not options.leave_one_out:
        return np.empty((len(queries), 0), np.int64)
    own = [catalogue.ids[catalogue.tags == tag_of(query.digest)] for query in queries]
    width = max(map(len, own))
    return np.array([np.pad(ids, (0, width - len(ids)), constant_values=-1) for ids in own])


def without(anchors: Integers, ignored: Integers) -> Integers:
    """(Q, ...) `anchors`, with padding in place of each query's (Q, D) `ignored` ones."""
    flat = anchors.reshape(len(anchors), -1)
    return np.where((flat[:, :, None] == ignored[:, None]).any(axis=2), -1, flat).reshape(
        anchors.shape
    )


def longest_list(index: Index, options: QueryOptions) -> int:
    """The most categories or neighbours that a result will list."""
    catalogue = index.catalogue
    longest = max(min(options.top, len(catalogue.names)), min(options.neighbours, len(catalogue)))
    if longest > LONGEST_LIST:
        raise UsageError(f"a result lists at most {LONGEST_LIST:,} categories or neighbours")
    return longest
