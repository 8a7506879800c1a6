"""Fits the coefficients of `methods.terms` to trials, by maximum likelihood."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.optimize import minimize

from anchorbank.geometry.arrays import Floats, Mask
from anchorbank.methods import terms
from anchorbank.methods.log_odds import by_shape, sigmoid, softmax, with_cues
from anchorbank.methods.terms import Candidates, QueryFeatures, Sizes
from anchorbank.tuned import TUNED
from training.calibration.trials import Trials

MOST_CUED = 5000
"""Trials for the terms of cues, which are slow to evaluate and need fewer."""
LIKENESS_RECALL = 0.9
"""The share of queries whose own category lies within the distance at a likeness of one half."""
SIZE_PENALTY = 3e-4
"""An L2 penalty, without which the size term's scales can grow until size counts for nothing."""


def fit_shape(trials: Trials, query: QueryFeatures) -> Floats:
    """The coefficients of P(category | known), from the trials that have a right category."""
    candidates = Candidates(trials.distances, trials.counts, trials.categories)

    def likelihoods(weights: Floats) -> Floats:
        conditional = softmax(terms.shape_logits(weights, candidates, query))
        return np.asarray(np.sum(conditional * trials.right, axis=1))

    return maximise(likelihoods, trials.weights * trials.right.any(axis=1), [3, 0, 0, 0.5, 0.2, 0])


def fit(trials: Trials, query: QueryFeatures, shape: Floats) -> dict[str, Floats]:
    """The coefficients of every term: the `shape`'s, and each other's given those before it."""
    candidates = Candidates(trials.distances, trials.counts, trials.categories)
    is_known = np.asarray(trials.right.any(axis=1))
    conditional = softmax(terms.shape_logits(shape, candidates, query, TUNED.count_gain))
    features = terms.shape_features(candidates, query, conditional)
    known = logistic_regression(features, is_known, trials.weights)
    scaled = np.exp(trials.distances) / np.sqrt(query.nearest_reference)[:, None]
    likeness = np.quantile(scaled[trials.right], [LIKENESS_RECALL])

    some = np.random.default_rng(0).permutation(len(is_known))[:MOST_CUED]
    probabilities = by_shape(shape, known, candidates, query)[some]
    trials = Trials._make(each[some] for each in trials)
    query = QueryFeatures._make(each[some] for each in query)
    sizes = Sizes(trials.log_ratios, trials.relevance)

    def likelihoods(*cues: Floats) -> Floats:
        return of_outcomes(with_cues(probabilities, np.array(cues)), trials.right)

    def viewpoint_term(weights: Floats) -> Floats:
        return terms.viewpoint(weights, trials.distances, trials.sighted_distances)

    viewpoint = maximise(lambda w: likelihoods(viewpoint_term(w)), trials.weights, [0.5, 2, -2])
    sighted, start = viewpoint_term(viewpoint), [2, -2, 0, *[-0.7] * 6]
    size = maximise(
        lambda w: likelihoods(sighted, terms.size(w, sizes, query)),
        trials.weights,
        start,
        SIZE_PENALTY,
    )
    sized = terms.size(size, sizes, query)
    upright = maximise(
        lambda w: likelihoods(sighted, sized, terms.upright(w, trials.upright_distances)),
        trials.weights,
        [2, -3, 2.5, -2],
    )
    return {
        "shape": shape,
        "known": known,
        "viewpoint": viewpoint,
        "size": size,
        "upright": upright,
        "likeness": likeness,
    }


def of_outcomes(probabilities: Floats, right: Mask) -> Floats:
    """(N,) the probability of each trial's `right` categories, or of "unknown" if it has none."""
    unknown = 1 - probabilities.sum(axis=1)
    return np.asarray(np.where(right.any(axis=1), np.sum(probabilities * right, axis=1), unknown))


def logistic_regression(features: Floats, positive: Mask, weights: Floats) -> Floats:
    """(F,) coefficients, for (N, F) `features` of trials with (N,) `weights`."""
    signed = features * np.where(positive, 1, -1)[:, None]
    return maximise(lambda w: sigmoid(signed @ w), weights, [0] * features.shape[1])


def maximise(
    likelihoods: Callable[[Floats], Floats],
    weights: Floats,
    start: Sequence[float],
    penalty: float = 0,
) -> Floats:
    """The coefficients with the highest weighted mean log of (N,) `likelihoods`, by L-BFGS."""

    def loss(coefficients: Floats) -> float:
        losses = -np.log(likelihoods(coefficients).clip(0) + 1e-4)
        shrinkage = penalty * np.square(coefficients - start).sum()
        return float(np.average(losses, weights=weights) + shrinkage)

    return np.asarray(minimize(loss, start, method="L-BFGS-B", options={"ftol": 1e-6}).x)
