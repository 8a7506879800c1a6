"""What the default encoder's embeddings mean, and how they become scores."""

import numpy as np

from anchorbank.encoders import grids
from anchorbank.encoders.base import Embeddings
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.compiled import kernel

SHAPE_DIMENSIONS = 126
DIMENSIONS = SHAPE_DIMENSIONS + 2
KIND_SHARE = 0.15
"""The part of a vector that says whether it is a whole shape or one view, so like finds like."""

GRID_WEIGHT = 0.6
VIEW_WEIGHT = 0.85
"""How far a one-sided query relies on an anchor's closest view, against the whole anchor."""
EVEN_DISTANCE = 1.05
"""Where a score is one half, in units of the query's distance from the crowd to `CROWD_POWER`."""
CROWD_POWER = 0.5
SHARPNESS = 3
"""Halving a distance multiplies the odds by 2 to this power."""
VOTERS = 3
"""How many of a category's closest anchors make its score."""


def pack_vectors(shapes: Floats, one_sided_logits: Floats) -> Floats:
    """(N, DIMENSIONS) unit vectors, from the network's (N, SHAPE_DIMENSIONS) and (N, 1)."""
    one_sided = (1 + np.tanh(one_sided_logits / 2)) / 2
    kinds = np.sqrt(KIND_SHARE * np.hstack([1 - one_sided, one_sided]))
    return np.hstack([(1 - KIND_SHARE) ** 0.5 * shapes, kinds])


def view_reliance(queries: Embeddings) -> Floats:
    """(Q,) zero for a shape that is surely whole: views of other things would only mislead it."""
    one_sided = queries.vectors[:, -1] ** 2 / KIND_SHARE
    return np.asarray(VIEW_WEIGHT * ((one_sided - 0.1) / 0.9).clip(0))


def distances(queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
    """(Q, S) from 0 for the same cloud to about 1, for `rows` (Q, S, V) as in `Encoder.compare`."""
    flat = rows.reshape(len(rows), -1)
    aligned = grids.agreements(queries.grids, anchors.grids, flat).max(axis=2)
    overall = np.einsum("qd,qsd->qs", _shapes(queries.vectors), _shapes(anchors.vectors[flat]))
    apart = 1 - GRID_WEIGHT * aligned - (1 - GRID_WEIGHT) / (1 - KIND_SHARE) * overall
    apart = np.where(flat < 0, np.nan, apart.clip(0)).reshape(rows.shape)
    whole, closest = apart[:, :, 0], np.fmin.reduce(apart, axis=2)
    return np.asarray(whole + view_reliance(queries)[:, None] * (closest - whole))


def similarities(apart: Floats, queries: Embeddings, crowd: Floats) -> Floats:
    """(Q, S) from 0 to 1: each distance, judged against the query's distance from the `crowd`.

    Plain shapes lie near many things and intricate ones near few, so no one distance is "close".
    """
    nearest = _largest_products(np.ascontiguousarray(queries.vectors), crowd)
    from_crowd = np.maximum(1 - nearest / (1 - KIND_SHARE) ** 0.5, 0.02)
    even = EVEN_DISTANCE * from_crowd[:, None] ** CROWD_POWER
    return np.asarray(1 / (1 + (apart / even) ** SHARPNESS))


def category_scores(closest: Floats, anchor_counts: Integers) -> Floats:
    """The mean odds of a category's closest anchors, less what its size gives it by chance."""
    closest = closest[..., :VOTERS].astype(np.float64)
    odds = closest / np.maximum(1 - closest, 1e-12)
    found = np.count_nonzero(~np.isnan(odds), axis=-1)
    # A root mean square, so that one exact match outweighs any number of fair ones.
    mean = np.sqrt(np.nansum(odds**2, axis=-1) / np.where(found, found, np.nan))
    fair = mean / _luck(anchor_counts) ** SHARPNESS
    return np.asarray(fair / (1 + fair))


def _luck(anchor_counts: Integers) -> Floats:
    """How many times closer so many anchors come to a shape of another kind than seven do.

    The curve is fitted to 1 to 700 anchors, and holds for recipes and for real examples alike.
    """
    return np.asarray(np.exp(0.42 * (1 - (7 / np.maximum(anchor_counts, 2.5)) ** 0.2)))


def best_rotations(queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
    """(Q, 3, 3): the best of 24 turns between frames, over the (Q, V) views of one anchor each."""
    cosines = grids.agreements(queries.grids, anchors.grids, rows)
    each = np.arange(len(rows))
    view = cosines.max(axis=2).argmax(axis=1)
    cosines, frames = cosines[each, view], anchors.frames[rows[each, view]]
    turns = frames.mT[:, None] @ grids.SYMMETRIES @ queries.frames[:, None]
    # If a reflection fits best, as with a left-hand and a right-hand sofa, it still knows which
    # way is up; the best rotation of all might turn one of them over to make them agree.
    best_up = turns[each, cosines.argmax(axis=1), 2]
    same_up = np.einsum("qsd,qd->qs", turns[:, :, 2], best_up)
    chosen = np.where(grids.PROPER, cosines + 2 * (same_up > 0.7), -np.inf).argmax(axis=1)
    return np.asarray(turns[each, chosen])


@kernel
def _largest_products(vectors: Floats, crowd: Floats) -> Floats:
    """(Q,) Not left to BLAS, whose threads would fight with ours."""
    largest = np.zeros(len(vectors), np.float32)
    for member in range(len(crowd)):
        for query in range(len(vectors)):
            product = np.float32(0)
            for axis in range(DIMENSIONS):
                product += vectors[query, axis] * crowd[member, axis]
            largest[query] = max(largest[query], product)
    return largest


def _shapes(vectors: Floats) -> Floats:
    return vectors[..., :SHAPE_DIMENSIONS]
