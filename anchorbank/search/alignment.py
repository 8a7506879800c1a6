"""Compares each query with its shortlisted anchors, under the turn that suits each best."""

from typing import NamedTuple

import numpy as np

from anchorbank.encoders import Embeddings, Encoder
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.index import Index
from anchorbank.index.view_cache import Views
from anchorbank.methods import Method
from anchorbank.runtime.compiled import kernel

VIEW_WEIGHT = 0.85
"""How far a one-sided query relies on an anchor's closest view, against the whole anchor."""
SURELY_WHOLE = 0.1
"""A query less one-sided than this ignores views: one side of anything resembles too much."""


class Alignment(NamedTuple):
    """(Q, ..., A), best first along the last axis, and padded with -1 and NaN."""

    anchors: Integers
    likeness: Floats


def align(index: Index, method: Method, queries: Embeddings, anchors: Integers) -> Alignment:
    """Of (Q, ..., A) anchor ids."""
    reliance = view_reliance(method.encoder, queries)
    views = index.views.fetch(anchors.reshape(len(anchors), -1), in_full=reliance > 0)
    rows = np.stack([views.starts, _closest_views(queries.vectors, views)], axis=1)
    by_turn = method.encoder.compare(queries, views.embeddings, rows.reshape(len(rows), -1))
    whole, view = np.where(rows < 0, np.nan, by_turn.min(axis=2).reshape(rows.shape)).swapaxes(0, 1)
    distances = whole + reliance[:, None] * (np.fmin(whole, view) - whole)

    likeness = method.scoring.likeness(distances, queries).reshape(anchors.shape)
    order = np.argsort(-likeness, kind="stable")
    return Alignment(
        np.take_along_axis(anchors, order, -1), np.take_along_axis(likeness, order, -1)
    )


def view_reliance(encoder: Encoder, queries: Embeddings) -> Floats:
    """(Q,)"""
    excess = (encoder.one_sidedness(queries) - SURELY_WHOLE) / (1 - SURELY_WHOLE)
    return np.asarray(VIEW_WEIGHT * excess.clip(0))


def _closest_views(queries: Floats, views: Views) -> Integers:
    """(Q, S) the row of each anchor's closest simulated view, or -1 if none was fetched."""
    rows = np.full(views.starts.shape, -1)
    _find_closest(queries, views.embeddings.vectors, views.starts, views.counts, rows)
    return rows


@kernel
def _find_closest(
    queries: Floats, vectors: Floats, starts: Integers, counts: Integers, rows: Integers
) -> None:
    for query in range(rows.shape[0]):
        for place in range(rows.shape[1]):
            best, start = np.float32(-np.inf), starts[query, place]
            for view in range(start + 1, start + counts[query, place]):
                product = np.float32(0)
                for axis in range(queries.shape[1]):
                    product += queries[query, axis] * vectors[np.uint64(view), axis]
                if product > best:
                    best, rows[query, place] = product, view
