"""How distances to anchors become scores."""

from functools import cache
from typing import Protocol

import numpy as np

from anchorbank.encoders import Embeddings
from anchorbank.encoders.default import FOLDER, shape_vectors
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.runtime.compiled import kernel

EVEN_DISTANCE = 1.05
"""Where a likeness is one half, in units of the root of the query's distance from the crowd."""
SHARPNESS = 3
"""Halving a distance multiplies the odds by 2 to this power."""
VOTERS = 3
"""How many of a category's closest anchors make its score."""


class Scoring(Protocol):
    threshold: float
    """The score below which a query is unknown."""

    def likeness(self, distances: Floats, queries: Embeddings) -> Floats:
        """(Q, S) similarities from 0 to 1, of (Q, S) distances. NaN stays NaN."""

    def weigh(self, likeness: Floats, anchor_counts: Integers) -> Floats:
        """(Q, C) scores from 0 to 1 of categories that hold (Q, C) `anchor_counts` anchors.

        `likeness` (Q, C, A) is that of each one's closest anchors, best first and padded with NaN.
        """


class NearestAnchor:
    """The paper's rule: a category scores (1 + cosine) / 2 with its nearest anchor."""

    threshold = 0.0

    def likeness(self, distances: Floats, queries: Embeddings) -> Floats:
        return np.asarray((1 - distances / 2).clip(0, 1))

    def weigh(self, likeness: Floats, anchor_counts: Integers) -> Floats:
        return likeness[..., 0]


class CrowdScoring:
    """Plain shapes lie near many things and intricate ones near few, so no one distance is close.

    Each is judged against the query's distance from a fixed crowd of shapes.
    """

    threshold = 0.5

    def likeness(self, distances: Floats, queries: Embeddings) -> Floats:
        nearest = np.zeros(len(queries), np.float32)
        _largest_products(shape_vectors(queries.vectors), _crowd(), nearest)
        even = EVEN_DISTANCE * np.sqrt(np.maximum(1 - nearest, 0.02))[:, None]
        return np.asarray(1 / (1 + (distances.clip(0) / even) ** SHARPNESS))

    def weigh(self, likeness: Floats, anchor_counts: Integers) -> Floats:
        closest = likeness[..., :VOTERS].astype(np.float64)
        odds = closest / np.maximum(1 - closest, 1e-12)
        found = np.count_nonzero(~np.isnan(odds), axis=-1)
        # A root mean square, so that one exact match outweighs any number of fair ones.
        mean = np.sqrt(np.nansum(odds**2, axis=-1) / np.where(found, found, np.nan))
        # So many anchors come this many times closer than seven to a shape of another kind.
        by_chance = np.exp(0.42 * (1 - (7 / np.maximum(anchor_counts, 2.5)) ** 0.2))
        fair = mean / by_chance**SHARPNESS
        return np.asarray(fair / (1 + fair))


@cache
def _crowd() -> Floats:
    return np.asarray(np.load(FOLDER / "crowd.npy"), np.float32)


@kernel
def _largest_products(vectors: Floats, crowd: Floats, largest: Floats) -> None:
    """Not left to BLAS, whose threads would fight with ours."""
    for member in range(len(crowd)):
        for query in range(len(vectors)):
            product = np.float32(0)
            for axis in range(crowd.shape[1]):
                product += vectors[query, axis] * crowd[member, axis]
            largest[query] = max(largest[query], product)
