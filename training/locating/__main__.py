"""Writes the verifier of `locate`: `python -m training.locating data/verifier.npz`."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits

from anchorbank.geometry.verification import FEATURES, Layers, judge
from anchorbank.runtime.executor import LOCAL
from training.locating.examples import Examples, draw

WIDTH, BATCH = 96, 512
NOISE = 0.35
"""Added to the standardised features, so that no answer rests on a detail of the simulation."""
ROUNDS = (0.1, 0.78, 0.12)
"""Shares of the frames. The labels steer the first searches, and a first network the second, which
so meet its own mistakes. The last calibrate the final network on the poses that it reports."""


def train(
    file: Annotated[Path, typer.Argument(help="Where the weights go.")],
    frames: int = 2600,
    steps: int = 8000,
) -> None:
    """Compose frames, locate parts in them, and fit the verifier to which poses were right."""
    first, second, last = np.split(np.arange(frames), (frames * np.cumsum(ROUNDS[:2])).astype(int))
    drawn = gather(None, first)
    drawn = joined([drawn, gather(fit(drawn, steps // 4), second)])
    layers = fit(drawn, steps)
    layers = calibrated(layers, gather(layers, last))
    np.savez(file, *(array for layer in layers for array in layer))


def gather(layers: Layers | None, seeds: Iterable[int]) -> Examples:
    steering = partial(judge, layers=layers) if layers else None
    drawn = joined(LOCAL.map(partial(draw, steering), seeds))
    print(f"{len(drawn.labels):,} poses, {drawn.labels[:, 0].mean():.0%} right", flush=True)
    return drawn


def joined(parts: Iterable[Examples]) -> Examples:
    return Examples(*map(np.concatenate, zip(*parts, strict=True)))


def fit(examples: Examples, steps: int) -> Layers:
    torch.manual_seed(0)
    mean, spread = examples.features.mean(axis=0), examples.features.std(axis=0) + 0.05
    inputs, labels = (
        torch.tensor((examples.features - mean) / spread),
        torch.tensor(examples.labels),
    )
    linear = [nn.Linear(FEATURES, WIDTH), nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, 2)]
    network = nn.Sequential(linear[0], nn.ReLU(), linear[1], nn.ReLU(), linear[2])
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps)
    for _ in range(steps):
        rows = torch.randint(len(inputs), (BATCH,))
        noisy = inputs[rows] + NOISE * torch.randn(BATCH, FEATURES)
        optimiser.zero_grad()
        torch.autograd.backward(
            binary_cross_entropy_with_logits(network(noisy), labels[rows].float())
        )
        optimiser.step()
        schedule.step()
    (weights, biases), *rest = (
        (each.weight.detach().numpy().T, each.bias.detach().numpy()) for each in linear
    )
    return [(weights / spread[:, None], biases - (mean / spread) @ weights), *rest]


def calibrated(layers: Layers, examples: Examples) -> Layers:
    """With Platt's scaling for reported poses, which as the best of many look too good."""
    from scipy.optimize import minimize
    from scipy.special import expit

    odds = judge(examples.features[examples.reported], layers)[:, 0].astype(float)
    right = examples.labels[examples.reported, 0]
    signs = np.where(right, -1, 1)
    slope, shift = minimize(
        lambda x: np.logaddexp(0, signs * (x[0] * odds + x[1])).mean(), (1, 0)
    ).x
    scores = expit(slope * odds + shift)
    for low, high in ((0, 0.2), (0.2, 0.5), (0.5, 0.8), (0.8, 0.95), (0.95, 1)):
        if (among := (low < scores) & (scores <= high)).any():
            print(f"{among.sum():,} scored {low} to {high}: {right[among].mean():.1%} right")
    *hidden, (weights, biases) = layers
    return [*hidden, (np.float32(slope) * weights, (slope * biases + shift).astype(np.float32))]


if __name__ == "__main__":
    typer.run(train)
