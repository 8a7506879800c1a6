"""The upright network, a PointNet (Qi et al. 2017), and the loss that trains it."""

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, max_pool2d, normalize, pad

from anchorbank.encoders.upright import DIMENSIONS, FEATURES
from training.losses import TEMPERATURE, contrastive

LOCAL, CONTEXT, POOLED, HIDDEN = 96, 128, 224, 320
FREQUENCIES = (0.5, 1, 2, 4, 8)
"""Of the sinusoids that encode the logarithm of each length."""
SLACK = 0.05
"""The share of the longest side that is added to each length, since a short one is mostly noise."""
INSTANCE_WEIGHT = 0.1


class UprightNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.local = nn.Sequential(
            nn.Linear(FEATURES, 64),
            nn.ReLU(inplace=True),
            nn.Linear(64, LOCAL),
            nn.ReLU(inplace=True),
        )
        self.context = nn.Sequential(nn.BatchNorm1d(LOCAL), nn.Linear(LOCAL, CONTEXT))
        self.own = nn.Linear(LOCAL, CONTEXT, bias=False)
        self.points = nn.Sequential(nn.ReLU(inplace=True), nn.Linear(CONTEXT, POOLED, bias=False))
        self.shape = nn.Sequential(
            nn.BatchNorm1d(POOLED), nn.Dropout(0.1), nn.Linear(POOLED, HIDDEN)
        )
        self.proportions = nn.Linear(5, HIDDEN)
        self.size = nn.Linear(4 * 2 * len(FREQUENCIES), HIDDEN)
        self.head = nn.Sequential(
            nn.GELU(), nn.Linear(HIDDEN, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, DIMENSIONS)
        )

    def forward(self, features: Tensor, lengths: Tensor) -> Tensor:
        """(B, 2, DIMENSIONS) unit vectors, without size and with it.

        `features` are those of `upright.describe`. (B, 4) `lengths` are its sides, and then the
        elevation, which is negative if unknown.
        """
        local = self.local(features)
        pooled = _max(self.points(self.own(local) + self.context(_max(local))[:, None]))

        sides, elevation = lengths[:, :3], lengths[:, 3:]
        known, top = (elevation >= 0).float(), sides[:, 2:] + elevation.clamp(min=0)
        logs = torch.log(torch.cat([sides, top], 1) + SLACK * sides.amax(1, keepdim=True) + 1e-9)
        ratios = [logs[:, :3] - logs[:, :3].amax(1, keepdim=True), logs[:, 3:] - logs[:, 2:3]]
        shape = self.shape(pooled) + self.proportions(torch.cat([*ratios, known], dim=1))
        phases = torch.cat([logs * each for each in FREQUENCIES], dim=1)
        size = self.size(torch.cat([phases.sin(), phases.cos()], dim=1))
        return normalize(self.head(torch.stack([shape, shape + size], dim=1)).float(), dim=2)


def _max(points: Tensor) -> Tensor:
    """(B, C) over (B, N, C) points. It trains faster than `amax`."""
    return max_pool2d(points.mT[..., None], (points.shape[1], 1)).flatten(1)


class ProxyLoss(nn.Module):
    """Draws a capture to its category's learned proxy, and to another capture of its own shape.

    The last proxy is for fragments and clumps, which so stay clear of every category. All are
    dropped after training: a bank's anchors take their place.
    """

    def __init__(self, related: Tensor) -> None:
        """Categories that are (K, K) `related` are never set against each other."""
        super().__init__()
        self._related = pad(related, (0, 1, 0, 1))
        self.proxies = nn.Parameter(0.1 * torch.randn(len(self._related), DIMENSIONS))

    def forward(self, vectors: Tensor, categories: Tensor, pairs: int) -> Tensor:
        """Of (B, 2, DIMENSIONS) `vectors`, which begin with so many `pairs` of one shape each."""
        categories = categories % len(self.proxies)
        related = self._related[categories]
        ignored = torch.where(related.scatter(1, categories[:, None], False), -100.0, 0)
        logits = vectors @ (normalize(self.proxies).T / TEMPERATURE) + ignored[:, None]
        proxy = cross_entropy(logits.flatten(0, 1), categories.repeat_interleave(2))

        first, second = vectors[: 2 * pairs].unflatten(0, (-1, 2)).permute(1, 2, 0, 3)
        related = related[: 2 * pairs : 2][:, categories[: 2 * pairs : 2]]
        instance = [contrastive(each, related) for each in first @ second.mT]
        return proxy + INSTANCE_WEIGHT * torch.stack(instance).mean()
