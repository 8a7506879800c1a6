"""The default scoring: one log-odds model over a query's candidate categories and "unknown".

    shape         p = open_set(logits of the distances to each category's anchors)
    cues          odds(p) *= exp(viewpoint term + size term + upright term)
    prior         odds(p) *= the query's prior odds
    words         p = open_set(logits of odds(p) + logits of each name for the query's picture)

Odds are against "unknown", whose probability is what the categories leave. `terms` has each term.
"""

import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anchorbank.encoders import Embeddings, default, pictures
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.methods import terms
from anchorbank.methods.scoring import Alignment, Scores
from anchorbank.methods.terms import Candidates, NameLogits, QueryFeatures, WithoutWords
from anchorbank.tuned import TUNED

MAX_PROBABILITY = 0.999
"""Below 1, so that neither of two identical categories reaches the threshold of one half."""
CONFIDENT, LARGEST_NAME_LEAD = 0.9, 5.0
"""No picture is taken of a match this probable, if another name would need so great a lead."""


class Calibration(NamedTuple):
    """What `training.calibration` writes: the terms' coefficients, and two sets of vectors."""

    shape: Floats
    known: Floats
    viewpoint: Floats
    size: Floats
    upright: Floats
    likeness: Floats
    """(1,) the distance at a likeness of one half, over the root of the nearest reference's."""
    references: Floats
    """(N, D) of assorted objects."""
    negatives: Floats
    """(M, D) of noise, walls and rooms."""

    @staticmethod
    @cache
    def load(folder: Path = default.FOLDER) -> "Calibration":
        sets = {
            name: np.load(folder / f"{name}.npy").astype(np.float32)
            for name in ("references", "negatives")
        }
        return Calibration(**_coefficients(folder), **sets)


class WordsCalibration(NamedTuple):
    """The coefficients that `training.words` writes."""

    names: Floats
    anchors: Floats
    known: Floats

    @staticmethod
    @cache
    def load() -> "WordsCalibration":
        return WordsCalibration(**_coefficients(pictures.FOLDER))


class LogOdds:
    """Scores a category by the probability that it is the right one."""

    threshold = 0.5
    exclusive = True

    def likeness(self, distances: Floats, queries: Embeddings) -> Floats:
        nearest, _ = terms.distances_to(Calibration.load().references, queries)
        return _likeness(distances, nearest)

    def weigh(self, alignment: Alignment, anchor_counts: Integers, categories: int) -> Scores:
        fitted = Calibration.load()
        query = QueryFeatures.of(alignment.queries, fitted.references, fitted.negatives)
        candidates = Candidates(terms.pooled(alignment.distances), anchor_counts, categories)
        probabilities = by_shape(fitted.shape, fitted.known, candidates, query)

        cues = []
        if np.isfinite(alignment.sighted_distances).any():
            sighted = terms.pooled(np.sort(alignment.sighted_distances))
            viewpoint = terms.viewpoint(fitted.viewpoint, candidates.log_distances, sighted)
            cues.append(viewpoint * TUNED.viewpoint_weight)
        if np.isfinite(alignment.queries.placements["size"]).any():
            cues.append(terms.size(fitted.size, terms.Sizes.of(alignment), query))
        if np.isfinite(alignment.upright_distances).any():
            pooled = terms.pooled(np.sort(alignment.upright_distances))
            cues.append(terms.upright(fitted.upright, pooled))
        if cues:
            temperatures = 1 + TUNED.partial_temperature * query.partiality[:, None]
            probabilities = with_cues(probabilities, np.array(cues), temperatures)

        likeness = _likeness(alignment.distances[:, :, 0], query.nearest_reference)
        return Scores(np.where(np.isnan(likeness), np.nan, probabilities), likeness)


def by_shape(shape: Floats, known: Floats, candidates: Candidates, query: QueryFeatures) -> Floats:
    """(Q, C) probabilities from distances alone, under the `shape` and `known` coefficients."""
    logits = terms.shape_logits(shape, candidates, query, TUNED.count_gain)
    return open_set(logits, partial(terms.shape_features, candidates, query), known)


def with_cues(probabilities: Floats, cues: Floats, temperatures: Floats | float = 1) -> Floats:
    """(Q, C) probabilities after Bayes' rule with (T, Q, C) log-likelihood ratios.

    (Q, 1) `temperatures` above 1 first even out the categories' odds, and keep their sum.
    A category for which every term is NaN, as with anchors of unknown size, keeps its probability.
    """
    has_cues = ~np.isnan(cues).all(axis=0)
    odds = _odds(probabilities) * has_cues
    tempered = odds ** (1 / temperatures)
    tempered *= odds.sum(axis=1, keepdims=True) / tempered.sum(axis=1, keepdims=True).clip(1e-300)
    kept = np.where(has_cues, np.nan, probabilities)
    return _from_odds(tempered * np.exp(np.nansum(cues, axis=0)), kept)


def with_prior(probabilities: Floats, priors: Floats) -> Floats:
    """(Q, C) probabilities for queries whose odds of being known are (Q,) times the usual."""
    return _from_odds(_odds(probabilities) * priors[:, None])


def with_words(before: WithoutWords, names: NameLogits) -> Floats:
    """(Q, K) probabilities of all of a bank's categories, given each query's picture."""
    fitted = WordsCalibration.load()
    logits = terms.words_logits(fitted.names, fitted.anchors, before, names)
    features = partial(terms.words_features, fitted.names, fitted.anchors, before, names)
    probabilities = open_set(logits, features, fitted.known)
    # A sparse scan's picture overturns more right answers than wrong ones, so anchors keep theirs.
    kept = np.where(before.sparsity[:, None] < TUNED.most_sparsity, np.nan, before.probabilities)
    return _from_odds(_odds(probabilities), kept)


def needs_picture(before: WithoutWords) -> Mask:
    """(Q,) whether `with_words` could change each query's best category."""
    fitted = WordsCalibration.load()
    logits = terms.anchor_logits(fitted.anchors, before)
    second, first = np.sort(np.pad(logits, ((0, 0), (1, 0)), constant_values=-np.inf))[:, -2:].T
    best = np.nan_to_num(before.probabilities).max(axis=1)
    reach = LARGEST_NAME_LEAD * terms.name_weight(fitted.names, before)
    settled = (best > CONFIDENT) & (first - second > reach)
    bare_name_may_win = ~before.anchored.all(axis=1) & (best < before.unknown)
    return np.asarray(np.where(before.sparsity < TUNED.most_sparsity, ~settled, bare_name_may_win))


def open_set(logits: Floats, features: Callable[[Floats], Floats], weights: Floats) -> Floats:
    """(Q, C) P(known) × P(category | known), where the second is the softmax of the `logits`.

    The known-class logit is linear, by (F,) `weights`, in the (Q, F) `features` of that softmax.
    """
    conditional = softmax(logits)
    known = sigmoid(features(conditional) @ weights)
    return np.asarray(MAX_PROBABILITY * known[:, None] * conditional)


# SciPy has these two, but importing it would slow every cold query.
def softmax(logits: Floats) -> Floats:
    """Along the last axis. A row of nothing but -inf gives zeros."""
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True).clip(-1e9))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True).clip(1e-30))


def sigmoid(logits: Floats) -> Floats:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


def _odds(probabilities: Floats) -> Floats:
    """(Q, C) each category's probability over that of "unknown"."""
    unknown = 1 - np.nansum(probabilities, axis=1, keepdims=True)
    return np.asarray(probabilities / unknown.clip(1e-12))


def _from_odds(odds: Floats, kept: Floats | None = None) -> Floats:
    """The inverse of `_odds`. Probabilities in `kept` that are not NaN stay, and the rest share."""
    if kept is None:
        return np.asarray(odds / (1 + np.nansum(odds, axis=1, keepdims=True)))
    free, rest = np.isnan(kept), 1 - np.nansum(kept, axis=1, keepdims=True)
    return np.where(free, rest * _from_odds(odds * free), kept)


def _likeness(distances: Floats, nearest_reference: Floats) -> Floats:
    """(Q, S) similarities. A plain shape lies near many things, so it must come closer to count."""
    halfway = Calibration.load().likeness * np.sqrt(nearest_reference)[:, None]
    return np.asarray(1 / (1 + (distances.clip(0) / halfway) ** 3))


def _coefficients(folder: Path) -> dict[str, Floats]:
    record = json.loads((folder / "calibration.json").read_text("utf-8"))
    return {name: np.array(values) for name, values in record["terms"].items()}
