"""Aligns queries with anchors: their distance under the best rotation, and that rotation."""

import numpy as np

from anchorbank.encoders import Embeddings, Encoder
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.transforms import shortest_rotations
from anchorbank.methods.scoring import Alignment
from anchorbank.runtime.compiled import kernel
from anchorbank.store.index import Index
from anchorbank.store.view_cache import Views
from anchorbank.tuned import TUNED

SAME_UP = 0.7
"""The cosine within which two rotations agree about which way is up."""
NEARLY_UP = 0.9
"""The cosine within which a pose is corrected so that two ups agree exactly."""


def align(index: Index, encoder: Encoder, queries: Embeddings, anchors: Integers) -> Alignment:
    """The distances from Q queries to their (Q, ..., A) anchor ids, each row of A sorted."""
    reliance = _view_reliance(encoder, queries)
    views = index.views.fetch(anchors.reshape(len(anchors), -1), _needs_views(encoder, queries))
    distances = _distances(encoder, queries, views, views.starts).min(axis=2)
    if len(scans := np.flatnonzero(reliance)):
        rows = _closest_views(queries.vectors, views)[scans]
        gains = _distances(encoder, queries[scans], views, rows).min(axis=2) - distances[scans]
        distances[scans] += reliance[scans, None] * np.fmin(gains, 0)
    cued = _sighted_distances(encoder, queries, views), _upright_distances(encoder, queries, views)

    # Flat positions in (Q, S), ranked within each row of `anchors`.
    order = np.argsort(distances.reshape(anchors.shape), kind="stable")
    order += np.arange(0, anchors.size, anchors.shape[-1]).reshape(*anchors.shape[:-1], 1)
    ids = anchors.take(order)
    placements = views.embeddings.placements.take(views.starts.take(order))
    placements["size"][ids < 0] = np.nan
    distances, sighted, upright = (each.take(order) for each in (distances, *cued))
    return Alignment(queries, ids, distances, sighted, upright, placements)


def find_poses(index: Index, encoder: Encoder, queries: Embeddings, anchors: Integers) -> Floats:
    """(Q, 3, 3) rotations to (Q,) anchors: the best symmetry between frames, over their views."""
    if encoder.symmetries is None:
        return np.full((len(anchors), 3, 3), np.nan)
    views = index.views.fetch(anchors[:, None], _needs_views(encoder, queries))
    rows = _every_view(views)[:, 0]
    costs = np.fmax(_disagreement(encoder, queries, views, rows), 0)
    distances = _distances(encoder, queries, views, rows) + costs
    distances[np.isnan(distances)] = np.inf  # Padding.
    placements, each = views.embeddings.placements[rows], np.arange(len(rows))
    proper = encoder.proper_rotations

    # If a reflection fits best, as with a left-hand and a right-hand sofa, it still knows which way
    # is up; the best rotation of all might invert one of them to make them agree. Without an up
    # to keep, a mirror image says nothing of the pose.
    mirrors_count = np.isfinite(placements["up"][:, 0, :1])
    distances = np.where((proper | mirrors_count)[:, None], distances, np.inf)
    view = distances.min(axis=2).argmin(axis=1)
    distances, placement = distances[each, view], placements[each, view]
    ups = placement["up"] @ encoder.symmetries  # (K, Q, 3)
    inverted = np.vecdot(ups, ups[distances.argmin(axis=1), each]).T < SAME_UP
    best = np.where(proper, distances + 2 * inverted, np.inf).argmin(axis=1)
    frames = placement["frame"].mT, queries.placements["frame"]
    rotations = frames[0] @ encoder.symmetries[best] @ frames[1]
    if np.isnan(queries.placements["up"]).all():
        return np.asarray(rotations)
    ours = np.einsum("qij,qkj,qk->qi", rotations, frames[1], queries.placements["up"])
    return _levelled(rotations, ours, np.einsum("qij,qj->qi", frames[0], placement["up"]))


class Poses:
    """The rotations of some queries to their best anchors. Each is found only once."""

    def __init__(self, index: Index, encoder: Encoder, queries: Embeddings) -> None:
        self._index, self._encoder, self._queries = index, encoder, queries
        self._anchors = np.full(len(queries), -1)
        self._rotations = np.full((len(queries), 3, 3), np.nan)

    def to(self, anchors: Integers) -> Floats:
        """(Q, 3, 3) to (Q,) anchors; NaN for -1, or if the encoder gives no poses."""
        if len(rows := np.flatnonzero((anchors != self._anchors) & (anchors >= 0))):
            found = find_poses(self._index, self._encoder, self._queries[rows], anchors[rows])
            self._anchors[rows], self._rotations[rows] = anchors[rows], found
        return np.where(anchors[:, None, None] < 0, np.nan, self._rotations)

    def ups(self, anchors: Integers) -> Floats:
        """(Q, 3) each anchor's up in its query's coordinates, or zero where that is unknown."""
        views = self._index.views.fetch(anchors[:, None], np.zeros(len(anchors), bool))
        placed = views.embeddings.placements[views.starts[:, 0]]
        ups = np.einsum("qi,qij,qjk->qk", placed["up"], placed["frame"], self.to(anchors))
        return np.asarray(np.nan_to_num(ups))


def _distances(encoder: Encoder, queries: Embeddings, views: Views, rows: Integers) -> Floats:
    """(Q, ..., K) distances to (Q, ...) `rows` under each of K symmetries; NaN for padding."""
    distances = encoder.compare(queries, views.embeddings, rows.reshape(len(rows), -1))
    distances = distances.reshape(*rows.shape, -1)
    distances[rows < 0] = np.nan
    return distances


def _disagreement(encoder: Encoder, queries: Embeddings, views: Views, rows: Integers) -> Floats:
    """(Q, ..., K) what each symmetry adds for contradicting the cues; NaN where none applies."""
    assert encoder.symmetries is not None
    theirs = views.embeddings.placements[rows.reshape(len(rows), -1)]
    total = np.full((*theirs.shape, len(encoder.symmetries)), np.nan, np.float32)
    for cue, agreement in (("up", TUNED.up_cosine), ("sight", TUNED.sight_cosine)):
        if np.isfinite(ours := queries.placements[cue]).any():
            cosines = theirs[cue] @ (encoder.symmetries @ ours.T).T.astype(np.float32)
            cost = TUNED.disagreement_cost * (agreement - cosines).clip(0, 1)
            total = np.where(np.isnan(total), cost, total + np.fmax(cost, 0))
    return total.reshape(*rows.shape, -1)


def _every_view(views: Views) -> Integers:
    """(Q, S, V) the rows of each anchor itself and of its fetched views, padded with -1."""
    steps = np.arange(max(views.counts.max(), 1))
    return np.where(steps < views.counts[..., None], views.starts[..., None] + steps, -1)


def _needs_views(encoder: Encoder, queries: Embeddings) -> Mask:
    return np.asarray((_view_reliance(encoder, queries) > 0) | _has(queries, "sight"))


def _view_reliance(encoder: Encoder, queries: Embeddings) -> Floats:
    """(Q,) the weight of an anchor's closest view in each query's distance."""
    excess = (encoder.partiality(queries) - TUNED.least_partiality) / (1 - TUNED.least_partiality)
    return np.asarray(TUNED.view_weight * excess.clip(0))


def _levelled(rotations: Floats, ours: Floats, theirs: Floats) -> Floats:
    """The `rotations`, corrected where (Q, 3) ups nearly agree: frames are a few degrees off."""
    near = np.sum(ours * theirs, axis=1) > NEARLY_UP
    rotations[near] = shortest_rotations(ours[near], theirs[near]) @ rotations[near]
    return rotations


def _has(queries: Embeddings, cue: str) -> Mask:
    return np.asarray(np.isfinite(queries.placements[cue][:, 0]))


def _sighted_distances(encoder: Encoder, queries: Embeddings, views: Views) -> Floats:
    """(Q, S) distances over every view, under the symmetries that agree with the viewpoint."""
    found = np.full(views.starts.shape, np.nan)
    if encoder.symmetries is None or not len(sighted := np.flatnonzero(_has(queries, "sight"))):
        return found
    queries, rows = queries[sighted], _every_view(views)[sighted]
    costs = _disagreement(encoder, queries, views, rows)
    distances = (_distances(encoder, queries, views, rows) + np.fmax(costs, 0)).min(axis=3)
    whole, view = distances[:, :, 0], np.fmin.reduce(distances[:, :, 1:], axis=2, initial=np.nan)
    # With a known sensor the query is surely partial, so a view counts even if the whole is closer.
    blended = whole + TUNED.view_weight * np.nan_to_num(view - whole)
    applies = (np.isfinite(costs[..., 0]) & (rows >= 0)).any(axis=2)
    found[sighted] = np.where(applies, blended, np.nan)
    return found


def _upright_distances(encoder: Encoder, queries: Embeddings, views: Views) -> Floats:
    """(Q, S) the mean upright distance to each anchor and its fetched views."""
    if not _has(queries, "up").any():
        return np.full(views.starts.shape, np.nan)
    rows = _every_view(views)
    distances = encoder.compare_upright(queries, views.embeddings, rows.reshape(len(rows), -1))
    totals = np.where(rows < 0, 0, distances.reshape(rows.shape)).sum(axis=2)
    return np.asarray(totals / np.where(views.counts, views.counts, np.nan))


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
