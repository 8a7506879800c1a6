"""Finds the coefficients under which the right answers were likeliest."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from anchorbank.geometry.arrays import Floats
from anchorbank.methods import evidence
from anchorbank.methods.chances import by_shape, softmax, with_cues
from anchorbank.methods.evidence import Context
from training.calibration.trials import Trials

MOST_CUED = 5000
"""Trials for the terms of cues, which are slow to evaluate and need fewer."""
RESTRAINT = 3e-4
"""A weak pull towards the start. Without it, a cue's widths can run off to where nothing counts."""


def fit(trials: Trials, query: Context) -> dict[str, Floats]:
    """Each term in turn, given those before it."""
    right, distances, counts = trials.right, trials.distances, trials.counts
    known = np.asarray(right.any(axis=1))

    def shares(weights: Floats) -> Floats:
        return softmax(evidence.shape_evidence(weights, distances, counts, query))

    shape = likeliest(
        lambda w: np.sum(shares(w) * right, axis=1), trials.weights * known, [3, 0, 0, 0.5, 0.2, 0]
    )
    features = evidence.familiarity(distances, shares(shape), counts, trials.categories, query)
    signed = features * np.where(known, 1, -1)[:, None]
    familiarity = likeliest(lambda w: expit(signed @ w), trials.weights, [0] * features.shape[1])

    some = np.random.default_rng(0).permutation(len(known))[:MOST_CUED]
    chances = by_shape(shape, familiarity, distances, counts, trials.categories, query)[some]
    trials = Trials._make(each[some] for each in trials)
    query = Context._make(each[some] for each in query)

    def outcome(*terms: Floats) -> Floats:
        weighed = with_cues(chances, np.array(terms))
        if_known = np.sum(weighed * trials.right, axis=1)
        return np.asarray(np.where(known[some], if_known, 1 - weighed.sum(axis=1)))

    def turn_term(weights: Floats) -> Floats:
        return evidence.turn_evidence(weights, trials.distances, trials.cued_distances)

    turn = likeliest(lambda w: outcome(turn_term(w)), trials.weights, [0.5, 2, -2])

    def size_term(weights: Floats) -> Floats:
        sizes = trials.size_gaps, trials.upright, trials.closeness
        return evidence.size_evidence(weights, *sizes, query)

    rotated = turn_term(turn)
    start = [2, -2, 0, *[-0.7] * 12]
    size = likeliest(lambda w: outcome(rotated, size_term(w)), trials.weights, start, RESTRAINT)
    return {"shape": shape, "familiarity": familiarity, "turn": turn, "size": size}


def likeliest(
    chances: Callable[[Floats], Floats], weights: Floats, start: Sequence[float], pull: float = 0
) -> Floats:
    def surprise(coefficients: Floats) -> float:
        stray = pull * np.square(coefficients - start).sum()
        losses = -np.log(chances(coefficients).clip(0) + 1e-4)
        return float(np.average(losses, weights=weights) + stray)

    return np.asarray(minimize(surprise, start, method="L-BFGS-B", options={"ftol": 1e-6}).x)
