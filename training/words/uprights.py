"""Fits the guess at which way is up: `python -m training.words.uprights data/words`."""

from pathlib import Path

import numpy as np
import typer
from scipy.optimize import minimize
from scipy.special import softmax

from anchorbank.encoders.pictures import UPRIGHTS, features
from anchorbank.generators.recipe import built_in, sample
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.downsampling import downsample
from anchorbank.recipes import library

HIDDEN = 48
DECAY = 1.5e-3


def train(folder: Path, seeds: int = 3) -> None:
    """Fit on so many `seeds` of each recipe."""
    inputs, answers = [], []
    for name in library.names():
        for seed in range(seeds):
            cloud = downsample(sample(built_in(name), seed))
            if (rises := (UPRIGHTS @ cloud.frame)[:, 2, 2]).max() > 0.9:  # Else it lies askew.
                inputs.append(features(cloud, cloud.frame))
                answers.append(rises.argmax())
    hidden, output = fit(np.array(inputs), np.array(answers))
    np.savez(folder / "uprights.npz", hidden=hidden.astype("f4"), output=output.astype("f4"))


def fit(inputs: Floats, answers: Integers) -> tuple[Floats, Floats]:
    """One hidden layer, whose output for the right one of each (6, F) is likeliest."""
    right = np.eye(6)[answers]

    def unpack(flat: Floats) -> tuple[Floats, Floats]:
        return flat[HIDDEN:].reshape(-1, HIDDEN), flat[:HIDDEN]

    def loss_and_slope(flat: Floats) -> tuple[float, Floats]:
        hidden, output = unpack(flat)
        rows = inputs.reshape(right.size, -1)
        active = np.tanh(rows @ hidden)
        probabilities = softmax((active @ output).reshape(-1, 6), axis=1)
        error = (probabilities - right).ravel() / len(right)
        slopes = error @ active, (rows.T @ (np.outer(error, output) * (1 - active**2))).ravel()
        loss = -np.log(np.sum(probabilities * right, axis=1)).mean() + DECAY * flat @ flat
        return float(loss), np.concatenate(slopes) + 2 * DECAY * flat

    start = np.random.default_rng(0).normal(0, 0.1, (inputs.shape[2] + 1) * HIDDEN)
    found = minimize(loss_and_slope, start, jac=True, method="L-BFGS-B", options={"maxiter": 250})
    return unpack(found.x)


if __name__ == "__main__":
    typer.run(train)
