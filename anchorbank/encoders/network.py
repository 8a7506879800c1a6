"""The default encoder's network. It is exported to ONNX for CPUs, and runs as it is on CUDA."""

from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import linear, normalize, relu

from anchorbank.encoders import grids, invariants
from anchorbank.geometry.arrays import Floats

WIDTH = 64
WIDE = 160
LAYERS = 3
HEAD_REACH = (0.35, 1.4)
"""Each attention head favours tokens within this many object radii."""
KEYS = 64
"""Attention looks only at so many of the first tokens, which cover the cloud evenly."""
GRID_SPAN = 2.2
GRID_BLUR = 0.8
"""In cells."""


class Network(nn.Module):
    """From tokens (B, FEATURES, T) to unit vectors, unit grids, and logits that it is one view."""

    cell_centres: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.standardise = nn.BatchNorm1d(invariants.WIDTH, affine=False)
        self.embed = nn.Sequential(
            nn.Linear(invariants.WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH)
        )
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.widen = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, WIDE), nn.ReLU())
        self.summarise = nn.Sequential(
            nn.BatchNorm1d(2 * WIDE), nn.Linear(2 * WIDE, 384), nn.BatchNorm1d(384), nn.ReLU()
        )
        self.vector = nn.Linear(384, grids.SHAPE_DIMENSIONS)
        self.one_sided = nn.Linear(384, 1)
        self.paint = nn.Linear(WIDE, 3 * grids.AXIAL + grids.PLAIN + 1)
        with torch.no_grad():  # Start from a grid of normals, which is already a fair descriptor.
            self.paint.weight *= 0.3
            self.paint.bias.zero_()
            self.paint.bias[0], self.paint.bias[5] = 1, 0.3
        self.register_buffer("cell_centres", torch.arange(grids.CELLS) + 0.5, persistent=False)

    def forward(self, tokens: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        cloud = invariants.describe(tokens)
        nearness = [_nearness(cloud, reach) for reach in HEAD_REACH]
        by_cloud = (-1, tokens.shape[2])
        # With one row a token, ONNX Runtime fuses each product with its bias and ReLU.
        features = self.embed(self.standardise(cloud.invariants).mT.flatten(0, 1))
        for layer in self.layers:
            features = layer(features, nearness)
        features = self.widen(features)
        paint = self.paint(features).unflatten(0, by_cloud).mT
        features = features.unflatten(0, by_cloud) * cloud.present.mT
        mean = features.sum(1) / cloud.present.sum(2)
        summary = self.summarise(torch.cat([mean, features.max(1).values], dim=1))
        grid = self._grid(cloud, paint)
        return normalize(self.vector(summary)), normalize(grid), self.one_sided(summary)

    def _grid(self, cloud: invariants.Described, paint: Tensor) -> Tensor:
        """(B, grids.SIZE): every token's channels, blurred into the folded cells around it."""
        mixes, plain, weight = paint.split([3 * grids.AXIAL, grids.PLAIN, 1], dim=1)
        axial = mixes.unflatten(1, (grids.AXIAL, 3, 1)) * cloud.along_axes[:, None]
        channels = torch.cat([axial.sum(2).flatten(1, 2), plain], dim=1) * cloud.present

        # The network weighs the tokens that set the centre and scale, to steady both.
        shares = cloud.present * torch.sigmoid(3 * weight) + 1e-6
        shares = shares / shares.sum(2, keepdim=True)
        offsets = cloud.positions - (cloud.positions * shares).sum(2, keepdim=True)
        variances = (offsets.square() * shares).sum(2, keepdim=True) + 3e-3
        # Halfway between keeping the object's proportions and stretching it to a cube.
        widths = (variances * variances.mean(1, keepdim=True)).sqrt().sqrt()
        x, y, z = self._folded(offsets / widths * (grids.CELLS / GRID_SPAN)).unbind(1)
        plane = (x[:, :, None] * y[:, None]).flatten(1, 2)
        column = (z[:, :, None] * channels[:, None]).flatten(1, 2)
        cells = (plane @ column.mT).reshape(-1, *(2, grids.CELLS) * 3, grids.CHANNELS)
        return cells.permute(0, 1, 3, 5, 2, 4, 6, 7).flatten(1)

    def _folded(self, places: Tensor) -> Tensor:
        """(B, 3, 2 × CELLS, T) each token's part in the even, then the odd, cells of each axis."""
        places = places.clamp(0.25 - grids.CELLS, grids.CELLS - 0.25)[:, :, None] / GRID_BLUR
        centres = self.cell_centres[:, None] / GRID_BLUR
        near, far = torch.exp(-(places - centres).square()), torch.exp(-(places + centres).square())
        return torch.cat([near + far, near - far], dim=2)


class Layer(nn.Module):
    """Attention and a small perceptron, side by side."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.project = nn.Linear(WIDTH, 3 * WIDTH // 2)
        self.own = nn.Linear(WIDTH, WIDTH)
        self.others = nn.Linear(WIDTH // 2, WIDTH, bias=False)
        self.out = nn.Linear(WIDTH, WIDTH)

    def forward(self, features: Tensor, nearness: list[Tensor]) -> Tensor:
        """(B × T, WIDTH) `features`, updated. `nearness` is each head's (B, T, KEYS) bias."""
        normed, by_cloud = self.norm(features), (-1, nearness[0].shape[1])
        looked_at = normed.unflatten(0, by_cloud)[:, :KEYS].flatten(0, 1)
        weights = self.project.weight.unflatten(0, (3, len(nearness), -1))
        biases = self.project.bias.unflatten(0, (3, len(nearness), -1))
        gathered = []
        for head, bias in enumerate(nearness):
            queries = linear(normed, weights[0, head], biases[0, head]).unflatten(0, by_cloud)
            keys, values = (
                linear(looked_at, weights[role, head], biases[role, head]).unflatten(0, (-1, KEYS))
                for role in (1, 2)
            )
            gathered.append((0.25 * queries @ keys.mT + bias).softmax(2) @ values)
        both = torch.cat([normed, *(each.flatten(0, 1) for each in gathered)], dim=1)
        mixing = torch.cat([self.own.weight, self.others.weight], dim=1)
        update: Tensor = self.out(relu(linear(both, mixing, self.own.bias)))
        return features + update


def _nearness(cloud: invariants.Described, reach: float) -> Tensor:
    """(B, T, KEYS) attention bias: -(distance / reach)², but for a constant in each row."""
    keys, absent = cloud.positions[:, :, :KEYS], 1 - cloud.present[:, :, :KEYS]
    remoteness = keys.square().sum(1, keepdim=True) / reach**2 + 50 * absent
    return cloud.positions.mT @ (keys * (2 / reach**2)) - remoteness


def cuda_forward(weights: Path) -> Callable[[Floats], Sequence[Floats]]:
    """The trained network on the GPU, from and to NumPy."""
    network = Network()
    network.load_state_dict(load_file(weights))
    network.eval().cuda()

    @torch.inference_mode()
    def forward(tokens: Floats) -> Sequence[Floats]:
        return [output.cpu().numpy() for output in network(torch.from_numpy(tokens).cuda())]

    return forward
