"""Compares each query with its shortlisted anchors, under the turn that suits each best."""

import numpy as np

from anchorbank.encoders import Embeddings, Encoder
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.methods.scoring import Alignment
from anchorbank.runtime.compiled import kernel
from anchorbank.store.index import Index
from anchorbank.store.view_cache import Views

VIEW_WEIGHT = 0.7
"""How far a one-sided query relies on an anchor's closest view, against the whole anchor."""
SURELY_WHOLE = 0.1
"""A query less one-sided than this ignores views: one side of anything resembles too much."""
DISAGREEMENT = 0.5
"""What a turn adds to a distance if it quite contradicts the query's up, or its viewpoint."""
SLACK = {"up": 0.9, "sight": 0.6}
"""The cosine down to which two directions agree. Frames are rough, and views are few."""


def align(index: Index, encoder: Encoder, queries: Embeddings, anchors: Integers) -> Alignment:
    """Of (Q, ..., A) anchor ids."""
    reliance = view_reliance(encoder, queries)
    views = index.views.fetch(anchors.reshape(len(anchors), -1), needs_views(encoder, queries))
    distances = by_turn(encoder, queries, views, views.starts).min(axis=2)
    if len(scans := np.flatnonzero(reliance)):
        rows = _closest_views(queries.vectors, views)[scans]
        gains = by_turn(encoder, queries[scans], views, rows).min(axis=2) - distances[scans]
        distances[scans] += reliance[scans, None] * np.fmin(gains, 0)
    cued = _cued_distances(encoder, queries, views, reliance)

    # Flat positions in (Q, S), ranked within each row of `anchors`.
    order = np.argsort(distances.reshape(anchors.shape), kind="stable")
    order += np.arange(0, anchors.size, anchors.shape[-1]).reshape(*anchors.shape[:-1], 1)
    ids = anchors.take(order)
    placements = views.embeddings.placements.take(views.starts.take(order))
    placements["size"][ids < 0] = np.nan
    return Alignment(queries, ids, distances.take(order), cued.take(order), placements)


def by_turn(encoder: Encoder, queries: Embeddings, views: Views, rows: Integers) -> Floats:
    """(Q, ..., K) distances to (Q, ...) `rows` under each of K turns; NaN for padding."""
    distances = encoder.compare(queries, views.embeddings, rows.reshape(len(rows), -1))
    distances = distances.reshape(*rows.shape, -1)
    distances[rows < 0] = np.nan
    return distances


def disagreement(encoder: Encoder, queries: Embeddings, views: Views, rows: Integers) -> Floats:
    """(Q, ..., K) what each turn adds for contradicting the cues; NaN where none applies."""
    assert encoder.symmetries is not None
    theirs = views.embeddings.placements[rows.reshape(len(rows), -1)]
    total = np.full((*theirs.shape, len(encoder.symmetries)), np.nan, np.float32)
    for cue, slack in SLACK.items():
        if np.isfinite(ours := queries.placements[cue]).any():
            cosines = theirs[cue] @ (encoder.symmetries @ ours.T).T.astype(np.float32)
            cost = DISAGREEMENT * (slack - cosines).clip(0, 1)
            total = np.where(np.isnan(total), cost, total + np.fmax(cost, 0))
    return total.reshape(*rows.shape, -1)


def every_view(views: Views) -> Integers:
    """(Q, S, V) the rows of each anchor itself and of its fetched views, padded with -1."""
    steps = np.arange(max(views.counts.max(), 1))
    return np.where(steps < views.counts[..., None], views.starts[..., None] + steps, -1)


def needs_views(encoder: Encoder, queries: Embeddings) -> Mask:
    return np.asarray((view_reliance(encoder, queries) > 0) | _has(queries, "sight"))


def view_reliance(encoder: Encoder, queries: Embeddings) -> Floats:
    """(Q,)"""
    excess = (encoder.partiality(queries) - SURELY_WHOLE) / (1 - SURELY_WHOLE)
    return np.asarray(VIEW_WEIGHT * excess.clip(0))


def _has(queries: Embeddings, cue: str) -> Mask:
    return np.asarray(np.isfinite(queries.placements[cue][:, 0]))


def _cued_distances(
    encoder: Encoder, queries: Embeddings, views: Views, reliance: Floats
) -> Floats:
    """(Q, S) as the plain distances, but over every view, and under turns that keep the cues."""
    sighted = _has(queries, "sight")
    if encoder.symmetries is None or not (sighted | _has(queries, "up")).any():
        return np.full(views.starts.shape, np.nan)
    rows = every_view(views)
    costs = disagreement(encoder, queries, views, rows)
    distances = (by_turn(encoder, queries, views, rows) + np.fmax(costs, 0)).min(axis=3)
    whole, view = distances[:, :, 0], np.fmin.reduce(distances[:, :, 1:], axis=2, initial=np.nan)
    # A bowl is a ball's near half, unless it is seen from inside: a sensor sees a view, never all.
    view = np.where(sighted[:, None] & ~np.isnan(view), view, np.fmin(whole, view))
    cued = whole + np.where(sighted, VIEW_WEIGHT, reliance)[:, None] * (view - whole)
    applies = (np.isfinite(costs[..., 0]) & (rows >= 0)).any(axis=2)
    return np.where(applies, cued, np.nan)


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
