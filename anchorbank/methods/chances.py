"""The default scoring: the chance that each category is right, with a share for none of them."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from anchorbank.encoders import Embeddings
from anchorbank.encoders.default import FOLDER, partiality, shape_vectors
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.methods import evidence
from anchorbank.methods.evidence import Context
from anchorbank.methods.scoring import Alignment, Scores
from anchorbank.runtime.compiled import kernel

EVEN_DISTANCE = 1.05
"""Where a likeness is one half, in units of the root of the query's distance from the crowd."""
SUREST = 0.999
"""Never quite certain, so that neither of two equal categories reaches one half."""
SIZE_OVER_SHAPE = 0.6
"""How much more size counts in a one-sided scan than was fitted. A real scan's shape misleads more
than a simulated one's, and its size does not."""
COUNT_MARGIN = (0.02, -0.25)
"""Added to the fitted correction for a category's number of anchors, and to its slope in the log
distance. The fit sees only shapes that a bank knows and dozens of anchors at most, and would let a
large category take more strangers than a small one, and its neighbours' shapes."""
_FEW = 8


@dataclass(frozen=True)
class Calibration:
    """All that is fitted, and ships with the encoder's weights."""

    shape: Floats
    familiarity: Floats
    turn: Floats
    size: Floats
    """The coefficients of those terms in `evidence`."""
    crowd: Floats
    """(N, D) vectors of assorted objects."""
    junk: Floats
    """(M, D) vectors of things that are no objects."""

    @staticmethod
    @cache
    def load(folder: Path = FOLDER) -> "Calibration":
        terms = json.loads((folder / "calibration.json").read_text())["terms"]
        crowd, junk = (
            np.load(folder / f"{name}.npy").astype(np.float32) for name in ("crowd", "junk")
        )
        return Calibration(
            **{name: np.array(each) for name, each in terms.items()}, crowd=crowd, junk=junk
        )


class Chances:
    """Evidence adds up in log-odds, and one step turns the sum into chances."""

    threshold = 0.5
    exclusive = True

    def likeness(self, distances: Floats, queries: Embeddings) -> Floats:
        from_crowd, _ = distances_from(shape_vectors(queries.vectors), Calibration.load().crowd)
        return _likeness(distances, from_crowd)

    def weigh(self, alignment: Alignment, anchor_counts: Integers, categories: int) -> Scores:
        fitted, queries = Calibration.load(), alignment.queries
        query = context(queries, fitted.crowd, fitted.junk)
        distances = evidence.pooled(alignment.distances)
        shape = evidence.with_count_margin(fitted.shape, COUNT_MARGIN)
        chances = by_shape(shape, fitted.familiarity, distances, anchor_counts, categories, query)
        cues = []
        if np.isfinite(alignment.cued_distances).any():
            cued = evidence.pooled(np.sort(alignment.cued_distances))
            cues.append(evidence.turn_evidence(fitted.turn, distances, cued))
        if np.isfinite(queries.placements["size"]).any():
            gaps, upright = evidence.size_gaps(queries.placements, alignment.placements)
            shares = evidence.closeness(alignment.distances, alignment.cued_distances)
            size = evidence.size_evidence(fitted.size, gaps, upright, shares, query)
            cues.append(size * (1 + SIZE_OVER_SHAPE * query.one_sided[:, None]))
        chances = with_cues(chances, np.array(cues)) if cues else chances
        likeness = _likeness(alignment.distances[:, :, 0], query.from_crowd)
        return Scores(np.where(np.isnan(likeness), np.nan, chances), likeness)


def context(queries: Embeddings, crowd: Floats, junk: Floats) -> Context:
    vectors, points = shape_vectors(queries.vectors), queries.placements["points"]
    from_junk, _ = distances_from(vectors, junk)
    return Context(partiality(queries.vectors), points, *distances_from(vectors, crowd), from_junk)


def by_shape(
    shape: Floats,
    familiarity: Floats,
    log_distances: Floats,
    anchor_counts: Integers,
    categories: int | Integers,
    query: Context,
) -> Floats:
    """(Q, C) the chance that the bank knows each query, shared out among its candidates."""
    shares = softmax(evidence.shape_evidence(shape, log_distances, anchor_counts, query))
    odds = (
        evidence.familiarity(log_distances, shares, anchor_counts, categories, query) @ familiarity
    )
    return np.asarray(SUREST * shares * (1 + np.tanh(odds / 2))[:, None] / 2)


def with_cues(chances: Floats, cues: Floats) -> Floats:
    """Bayes' rule, for (T, Q, C) terms in log-odds against a shape that the bank does not know.

    A category that no cue speaks of keeps its chance exactly: the others and "none" share the rest.
    """
    silent = np.isnan(cues).all(axis=0)
    weighed = np.where(silent, 0, chances * np.exp(np.nansum(cues, axis=0)))
    none = np.maximum(1 - chances.sum(axis=1, keepdims=True), 1e-12)
    rest = 1 - np.sum(chances * silent, axis=1, keepdims=True)
    return np.where(silent, chances, rest * weighed / (weighed.sum(axis=1, keepdims=True) + none))


def softmax(log_odds: Floats) -> Floats:
    """Along the last axis. A row of nothing but -inf gives zeros."""
    odds = np.exp(log_odds - log_odds.max(axis=-1, keepdims=True).clip(-1e9))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True).clip(1e-30))


def distances_from(vectors: Floats, others: Floats) -> tuple[Floats, Floats]:
    """(Q,) each unit vector's cosine distance from the nearest of `others`, and from a few."""
    products = np.empty((len(vectors), len(others)), np.float32)
    _multiply(vectors, others, products)
    products.partition(-_FEW)
    few = np.maximum(1 - products[:, -_FEW:], 0.02)
    return few.min(axis=1), few.mean(axis=1)


def _likeness(distances: Floats, from_crowd: Floats) -> Floats:
    """Plain shapes lie near many things and intricate ones near few: no one distance is close."""
    even = EVEN_DISTANCE * np.sqrt(from_crowd)[:, None]
    return np.asarray(1 / (1 + (distances.clip(0) / even) ** 3))


@kernel
def _multiply(vectors: Floats, others: Floats, products: Floats) -> None:
    """Not left to BLAS, whose threads would fight with ours."""
    for member in range(len(others)):
        for query in range(len(vectors)):
            product = np.float32(0)
            for axis in range(others.shape[1]):
                product += vectors[query, axis] * others[member, axis]
            products[query, member] = product
