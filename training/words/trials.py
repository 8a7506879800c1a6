"""Asks random banks about queries. Some categories are only names, and some have poor anchors."""

from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.methods import Method
from anchorbank.methods.scoring import Alignment
from anchorbank.methods.words import Before, Fits
from anchorbank.search.classify import CANDIDATES
from training.calibration.trials import JUNK_SHARE, prior_odds
from training.held_out import lineage
from training.words.material import ANCHORS, Material

KNOWN, STRANGERS, JUNKS = 40, 30, 10
"""The queries that each bank is asked."""
BORROWED = 0.55
"""The share of categories with the anchors of one whose name is related.

It stands for a head noun's recipe, and for all the forms of a real thing that its recipe lacks.
"""
_RELATIVES = 4


class Trial(NamedTuple):
    """Q queries put to one bank of K categories."""

    before: Before
    fits: Fits
    right: Mask
    """(Q, K)"""
    weights: Floats
    """(Q,) that bring the kinds of query to their prior shares."""


def ask(method: Method, material: Material, fits: Fits, rng: np.random.Generator) -> Trial:
    """`fits` are those of all the material's pictures and names."""
    size = round(np.exp(rng.uniform(0, np.log(0.9 * len(material.names)))))
    bank = rng.choice(len(material.names), size, replace=False)
    known, junk = np.isin(material.sources, bank), material.sources < 0
    groups = (
        (known, KNOWN, prior_odds(size)),
        (~known & ~junk, STRANGERS, 1 - JUNK_SHARE),
        (junk, JUNKS, JUNK_SHARE),
    )
    drawn = [(rng.permutation(np.flatnonzero(among))[:n], share) for among, n, share in groups]
    rows = np.concatenate([each for each, _ in drawn])
    weights = np.concatenate([np.full(len(each), share / len(each)) for each, share in drawn])

    chances = np.full((len(rows), size), np.nan)
    anchored = rng.random(size) < rng.choice([0, 1, rng.random()], p=[0.2, 0.3, 0.5])
    if anchored.any():
        chances[:, anchored] = _by_shape(
            method, material, rows, _lenders(material, bank[anchored], rng)
        )
    one_sided = method.encoder.partiality(material.alignment.queries[rows])
    return Trial(
        Before(chances, material.sparsity[rows], one_sided),
        Fits(fits.names[rows][:, bank], *(each[rows] for each in fits[1:])),
        _right(material, rows, bank),
        weights / weights.sum(),
    )


def _lenders(material: Material, categories: Integers, rng: np.random.Generator) -> Integers:
    """Whose anchors each of the `categories` has."""
    related = np.argsort(-material.name_vectors[categories] @ material.name_vectors.T)
    places = rng.integers(1, _RELATIVES + 1, len(categories))
    return related[np.arange(len(categories)), places * (rng.random(len(categories)) < BORROWED)]


def _by_shape(method: Method, material: Material, rows: Integers, lenders: Integers) -> Floats:
    """(Q, K) as a bank with the anchors of `lenders` would score them."""
    queries, *columns = material.alignment
    nearest = material.alignment.distances[rows[:, None], lenders, 0].argsort()[:, :CANDIDATES]
    chosen = rows[:, None], lenders[nearest]
    alignment = Alignment(queries[rows], *(each[chosen] for each in columns))
    scores, _ = method.scoring.weigh(alignment, np.full(nearest.shape, ANCHORS), len(lenders))
    chances = np.zeros((len(rows), len(lenders)))
    np.put_along_axis(chances, nearest, scores, axis=1)
    return chances


def _right(material: Material, rows: Integers, bank: Integers) -> Mask:
    """A query's own category, and any that it is a kind of."""
    names = np.array(material.names)[bank]
    return np.array(
        [
            np.isin(names, list(lineage(material.names[source]))) & (source >= 0)
            for source in material.sources[rows]
        ]
    )
