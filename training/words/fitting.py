"""Finds the coefficients of the words term under which the right answers were likeliest."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from anchorbank.geometry.arrays import Floats
from anchorbank.methods.words import Fits, Terms, familiarity, shares_of
from training.calibration.fitting import likeliest
from training.words.trials import Trial

CAUTION = 0.85
"""Scales the log-odds. Users' names lie closer together than recipes' do, and are less apt."""
ROUGHER = 3.0
"""Real sparse scans make far worse pictures than simulated ones: words fade so much faster."""


def fit(trials: Sequence[Trial]) -> Terms:
    """First which category is right, if any is; then whether any is."""
    known = [np.asarray(trial.right.any(axis=1)) for trial in trials]
    answerable = [
        Trial(
            t.before.rows(rows),
            Fits._make(x[rows] for x in t.fits),
            t.right[rows],
            t.weights[rows],
        )
        for t, rows in zip(trials, known, strict=True)
    ]

    def terms_of(weights: Floats) -> Terms:
        return Terms(weights[:3], weights[3:], np.empty(0))

    def right_shares(weights: Floats) -> Floats:
        shares = (shares_of(terms_of(weights), t.before, t.fits) * t.right for t in answerable)
        return np.concatenate([each.sum(axis=1) for each in shares])

    start = [-0.3, -0.3, 0, -1, 0, 0.7, 0.5, 0]
    (level, by_sparsity, by_view), shape, _ = terms_of(
        likeliest(right_shares, _weights(answerable), start)
    )
    words = np.array([level + np.log(CAUTION), ROUGHER * by_sparsity, by_view])
    terms = Terms(words, CAUTION * shape, np.empty(0))
    features = np.vstack(
        [familiarity(terms, t.before, t.fits, shares_of(terms, t.before, t.fits)) for t in trials]
    )
    signed = features * np.where(np.concatenate(known), 1, -1)[:, None]
    odds = likeliest(lambda w: expit(signed @ w), _weights(trials), [0] * features.shape[1])
    return terms._replace(familiarity=odds)


def _weights(trials: Sequence[Trial]) -> Floats:
    return np.concatenate([trial.weights for trial in trials])
