"""Adds the evidence of words to that of shapes. `training.words` fits the terms."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from anchorbank.encoders.pictures import FOLDER
from anchorbank.geometry.arrays import Floats, Mask

JUNK = ("cloud of random dots", "blank wall", "empty room", "shapeless lump of noise")
CENTRING = 0.8
"""The share of the typical picture that is taken off each. Some names suit any grey model."""
_FEW = 8


class ImageEmbedding(NamedTuple):
    """A words model's embedding of a shape's pictures."""

    vector: Floats
    sparsity: float
    """0 for a mesh, and higher the fewer points the pictures were drawn from."""


class Fits(NamedTuple):
    """How well Q pictures suit names, in the model's own log-odds, over the crowd's best few."""

    names: Floats
    """(Q, K)"""
    best_of_crowd: Floats
    mean_of_crowd: Floats
    junk: Floats


class References(NamedTuple):
    typical: Floats
    """(D,) the mean of assorted objects' pictures."""
    crowd: Floats
    """(N, D) vectors of assorted names."""
    junk: Floats
    """(J, D) of names for what is no object."""

    @staticmethod
    def of(fingerprint: str, name_vectors: Callable[[Sequence[str]], Floats]) -> "References":
        """Those shipped for the model. Any other computes its own, with no typical picture."""
        if (path := FOLDER / f"{fingerprint}.npz").is_file():
            with np.load(path) as shipped:
                return References(
                    *(shipped[each].astype(np.float32) for each in References._fields)
                )
        crowd, junk = np.split(name_vectors([*fitted()["crowd"], *JUNK]), [-len(JUNK)])
        return References(np.zeros_like(junk[0]), crowd, junk)

    def centred(self, pictures: Floats) -> Floats:
        """(..., D) vectors whose products with texts' vectors rank the texts best."""
        return pictures - CENTRING * self.typical

    def fits(self, pictures: Floats, names: Floats, sharpness: float) -> Fits:
        """Of (Q, D) `pictures` and (K, D) `names`."""
        seen = sharpness * self.centred(pictures).astype(np.float64)
        crowd = np.sort(seen @ self.crowd.T)
        few = crowd[:, -_FEW:].mean(axis=1)
        others = (crowd[:, -1], crowd.mean(axis=1), (seen @ self.junk.T).max(axis=1))
        return Fits(seen @ names.T - few[:, None], *(each - few for each in others))


@cache
def fitted() -> dict[str, Any]:
    """What `training.words` wrote: the crowd's names, and the coefficients of the evidence."""
    return dict(json.loads((FOLDER / "calibration.json").read_text("utf-8")))


SUREST = 0.999
REACH = 5.0
"""The model's log-odds by which a picture very rarely favours another name over a sure match."""
SURE = 0.9
SPARSE = 2.0
"""About 2,200 points. With fewer, words overturn more right answers of anchors than wrong ones."""


class Terms(NamedTuple):
    words: Floats
    shape: Floats
    familiarity: Floats

    @staticmethod
    def shipped() -> "Terms":
        return Terms(**{name: np.array(each) for name, each in fitted()["terms"].items()})


class Before(NamedTuple):
    """What is known of Q queries and K categories without a picture."""

    chances: Floats
    """(Q, K) by shape: 0 for a category that is no candidate, NaN for one with no anchors."""
    sparsity: Floats
    one_sided: Floats

    def rows(self, chosen: Mask) -> "Before":
        return Before._make(each[chosen] for each in self)

    @property
    def anchored(self) -> Mask:
        return np.asarray(~np.isnan(self.chances))

    @property
    def none(self) -> Floats:
        """(Q,) the chance that no category with anchors is right."""
        return np.asarray((1 - np.nansum(self.chances, axis=1)).clip(1e-3))


def with_words(terms: Terms, before: Before, fits: Fits) -> Floats:
    """(Q, K) the chance that the bank knows each query, shared out among its categories."""
    shares = shares_of(terms, before, fits)
    odds = familiarity(terms, before, fits, shares) @ terms.familiarity
    chances = SUREST * shares * (1 + np.tanh(odds / 2))[:, None] / 2
    # On a sparse scan anchors keep their chances, and bare names share in what is left.
    left = before.none / (1 - np.sum(chances * before.anchored, axis=1))
    deferring = np.where(before.anchored, before.chances, chances * left[:, None])
    return np.where((before.sparsity < SPARSE)[:, None], chances, deferring)


def may_change(terms: Terms, before: Before) -> Mask:
    """(Q,) whether a picture could change the answer."""
    weight, odds = words_weight(terms.words, before), shape_evidence(terms.shape, before)
    second, first = np.sort(np.pad(odds, ((0, 0), (1, 0)), constant_values=-np.inf))[:, -2:].T
    best = np.nan_to_num(before.chances).max(axis=1)
    sure = (best > SURE) & (first - second > REACH * weight)
    name_may_win = ~before.anchored.all(axis=1) & (best < before.none)
    return np.asarray(np.where(before.sparsity < SPARSE, ~sure, name_may_win))


def shares_of(terms: Terms, before: Before, fits: Fits) -> Floats:
    """(Q, K) each category's chance, if one of them is right."""
    odds = words_weight(terms.words, before)[:, None] * fits.names
    odds += shape_evidence(terms.shape, before)
    odds = np.exp(odds - odds.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def words_weight(weights: Floats, before: Before) -> Floats:
    """(Q,) what the model's own log-odds are worth: little, for a sparse scan of one side."""
    return np.asarray(
        np.exp(weights[0] + weights[1] * before.sparsity + weights[2] * before.one_sided)
    )


def shape_evidence(weights: Floats, before: Before) -> Floats:
    """(Q, K) log-odds against a category that has no anchors."""
    floor, offset, trust, by_rivals, by_sparsity = weights
    odds = np.log(np.nan_to_num(before.chances).clip(1e-12) / before.none[:, None])
    rivals = np.log(before.anchored.sum(axis=1, keepdims=True).clip(1))
    matched = offset + (trust + by_sparsity * before.sparsity[:, None]) * odds + by_rivals * rivals
    return np.where(before.anchored, np.logaddexp(floor, matched), 0)


def familiarity(terms: Terms, before: Before, fits: Fits, shares: Floats) -> Floats:
    """(Q, F) features whose weighted sum is the log-odds that some category is right."""
    weight, ones = words_weight(terms.words, before), np.ones(len(shares))
    by_shape, by_words, anchored = (
        np.sum(shares * each, axis=1)
        for each in (shape_evidence(terms.shape, before), fits.names, before.anchored)
    )
    pictured = [weight * each for each in (ones, by_words, *fits[1:])]
    doubt = -np.sum(shares * np.log(shares + 1e-12), axis=1)
    of_bank = [doubt, ones * np.log(shares.shape[1])]
    return np.stack([ones, by_shape, anchored, before.sparsity, *pictured, *of_bank], axis=1)
