"""Fits the coefficients of the words terms to trials, by maximum likelihood."""

from collections.abc import Sequence

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.methods.log_odds import WordsCalibration, softmax
from anchorbank.methods.terms import NameLogits, words_features, words_logits
from training.calibration.fitting import logistic_regression, maximise
from training.words.trials import Trial

TEMPERING = 0.85
"""Scales the fitted logits. Users' names lie closer together than recipes' do, and are less apt."""
SPARSITY_FACTOR = 3.0
"""Scales the fitted cost of sparsity. Real scans make far worse pictures than simulated ones."""


def fit(trials: Sequence[Trial]) -> WordsCalibration:
    """First P(category | known), on the trials that have a right category; then P(known)."""
    is_known = [np.asarray(trial.right.any(axis=1)) for trial in trials]
    answerable = [
        Trial(
            t.before.rows(rows),
            NameLogits._make(each[rows] for each in t.logits),
            t.right[rows],
            t.weights[rows],
        )
        for t, rows in zip(trials, is_known, strict=True)
    ]

    def conditional(names: Floats, anchors: Floats, trial: Trial) -> Floats:
        return softmax(words_logits(names, anchors, trial.before, trial.logits))

    def likelihoods(weights: Floats) -> Floats:
        right = (conditional(weights[:3], weights[3:], t) * t.right for t in answerable)
        return np.concatenate([each.sum(axis=1) for each in right])

    fitted = maximise(likelihoods, _weights(answerable), [-0.3, -0.3, 0, -1, 0, 0.7, 0.5, 0])
    level, by_sparsity, by_partiality = fitted[:3]
    names = np.array([level + np.log(TEMPERING), SPARSITY_FACTOR * by_sparsity, by_partiality])
    anchors = TEMPERING * fitted[3:]
    features = [
        words_features(names, anchors, t.before, t.logits, conditional(names, anchors, t))
        for t in trials
    ]
    known = logistic_regression(np.vstack(features), np.concatenate(is_known), _weights(trials))
    return WordsCalibration(names, anchors, known)


def _weights(trials: Sequence[Trial]) -> Floats:
    return np.concatenate([trial.weights for trial in trials])
