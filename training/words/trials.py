"""Asks random banks about queries. Some categories are only names, and some have poor anchors."""

from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.methods import Method
from anchorbank.methods.scoring import Alignment
from anchorbank.methods.terms import NameLogits, WithoutWords
from anchorbank.search.classify import CANDIDATES
from training.calibration.trials import NEGATIVE_SHARE, prior_odds
from training.held_out import lineage
from training.words.material import ANCHORS, Material

KNOWN, UNKNOWN, NEGATIVES = 40, 30, 10
"""The queries that each bank is asked."""
BORROWED = 0.55
"""The share of categories with the anchors of one whose name is related.

It stands for a head noun's recipe, and for all the forms of a real thing that its recipe lacks.
"""
_RELATIVES = 4


class Trial(NamedTuple):
    """Q queries put to one bank of K categories."""

    before: WithoutWords
    logits: NameLogits
    right: Mask
    """(Q, K)"""
    weights: Floats
    """(Q,) that bring the kinds of query to their prior shares."""


def ask(method: Method, material: Material, logits: NameLogits, rng: np.random.Generator) -> Trial:
    """`logits` are those of all the material's pictures and names."""
    size = round(np.exp(rng.uniform(0, np.log(0.9 * len(material.names)))))
    bank = rng.choice(len(material.names), size, replace=False)
    known, negative = np.isin(material.sources, bank), material.sources < 0
    groups = (
        (known, KNOWN, prior_odds(size)),
        (~known & ~negative, UNKNOWN, 1 - NEGATIVE_SHARE),
        (negative, NEGATIVES, NEGATIVE_SHARE),
    )
    drawn = [(rng.permutation(np.flatnonzero(among))[:n], share) for among, n, share in groups]
    rows = np.concatenate([each for each, _ in drawn])
    weights = np.concatenate([np.full(len(each), share / len(each)) for each, share in drawn])

    probabilities = np.full((len(rows), size), np.nan)
    anchored = rng.random(size) < rng.choice([0, 1, rng.random()], p=[0.2, 0.3, 0.5])
    if anchored.any():
        probabilities[:, anchored] = _by_shape(
            method, material, rows, _anchor_sources(material, bank[anchored], rng)
        )
    partiality = method.encoder.partiality(material.alignment.queries[rows])
    return Trial(
        WithoutWords(probabilities, material.sparsity[rows], partiality),
        NameLogits(logits.names[rows][:, bank], *(each[rows] for each in logits[1:])),
        _right(material, rows, bank),
        weights / weights.sum(),
    )


def _anchor_sources(material: Material, categories: Integers, rng: np.random.Generator) -> Integers:
    """For each of the `categories`, the one whose anchors it gets: itself, or a related one."""
    related = np.argsort(-material.name_vectors[categories] @ material.name_vectors.T)
    places = rng.integers(1, _RELATIVES + 1, len(categories))
    return related[np.arange(len(categories)), places * (rng.random(len(categories)) < BORROWED)]


def _by_shape(method: Method, material: Material, rows: Integers, owners: Integers) -> Floats:
    """(Q, K) as a bank with the anchors of `owners` would score them."""
    queries, *columns = material.alignment
    nearest = material.alignment.distances[rows[:, None], owners, 0].argsort()[:, :CANDIDATES]
    chosen = rows[:, None], owners[nearest]
    alignment = Alignment(queries[rows], *(each[chosen] for each in columns))
    scores, _ = method.scoring.weigh(alignment, np.full(nearest.shape, ANCHORS), len(owners))
    probabilities = np.zeros((len(rows), len(owners)))
    np.put_along_axis(probabilities, nearest, scores, axis=1)
    return probabilities


def _right(material: Material, rows: Integers, bank: Integers) -> Mask:
    """A query's own category, and any that it is a kind of."""
    names = np.array(material.names)[bank]
    return np.array(
        [
            np.isin(names, list(lineage(material.names[source]))) & (source >= 0)
            for source in material.sources[rows]
        ]
    )
