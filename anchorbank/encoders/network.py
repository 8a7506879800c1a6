"""The default encoder's network. It is exported to ONNX for CPUs, and runs as it is on CUDA."""

from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import normalize, relu

from anchorbank.encoders import grids, invariants
from anchorbank.geometry.arrays import Floats

WIDTH = 64
WIDE = 160
LAYERS = 3
HEAD_REACH = (0.35, 1.4)
"""Each attention head favours tokens within this many object radii."""
GRID_SPAN = 2.2
GRID_BLUR = 0.8
"""In cells."""


class Network(nn.Module):
    """From tokens (B, FEATURES, T) to unit vectors, unit grids, and logits that it is one view."""

    falloff: Tensor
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
        falloff = -(torch.tensor(HEAD_REACH)[:, None, None] ** -2)
        self.register_buffer("falloff", falloff, persistent=False)
        self.register_buffer("cell_centres", torch.arange(grids.CELLS) + 0.5, persistent=False)

    def forward(self, tokens: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        with torch.autocast(tokens.device.type, enabled=False):
            cloud = invariants.describe(tokens)
            nearness = self._nearness(cloud)
        features = self.embed(self.standardise(cloud.invariants).mT)
        nearness = nearness.to(features.dtype)
        for layer in self.layers:
            features = layer(features, nearness)
        features = self.widen(features) * cloud.present.mT.to(features.dtype)
        mean = features.sum(1) / cloud.present.sum(2)
        summary = self.summarise(torch.cat([mean, features.amax(1)], dim=1))
        grid = self._grid(cloud, self.paint(features).mT.float())
        vector, one_sided = self.vector(summary).float(), self.one_sided(summary).float()
        return normalize(vector), normalize(grid.float()), one_sided

    def _nearness(self, cloud: invariants.Described) -> Tensor:
        """(B, heads, T, T) attention bias: -(distance / reach)², but for a constant in each row."""
        scaled = 2 * self.falloff * cloud.positions[:, None]
        own = self.falloff * cloud.positions.square().sum(1, keepdim=True)[:, None]
        absent = 50 * (1 - cloud.present[:, None])
        return (own - absent) - cloud.positions.mT[:, None] @ scaled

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

    def forward(self, features: Tensor, nearness: Tensor) -> Tensor:
        normed = self.norm(features)
        heads = self.project(normed).unflatten(2, (3 * len(HEAD_REACH), -1)).transpose(1, 2)
        queries, keys, values = heads.chunk(3, dim=1)
        attention = (0.25 * queries @ keys.mT + nearness).softmax(3)
        gathered = (attention @ values).transpose(1, 2).flatten(2)
        update: Tensor = self.out(relu(self.own(normed) + self.others(gathered)))
        return features + update


def cuda_forward(weights: Path) -> Callable[[Floats], Sequence[Floats]]:
    """The trained network on the GPU, from and to NumPy."""
    network = Network()
    network.load_state_dict(load_file(weights))
    network.eval().cuda()

    @torch.inference_mode()
    def forward(tokens: Floats) -> Sequence[Floats]:
        return [output.cpu().numpy() for output in network(torch.from_numpy(tokens).cuda())]

    return forward
