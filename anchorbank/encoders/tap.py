"""TAP's transformer (Wang et al., ICCV 2023), the paper's pose-sensitive comparison.

Attribute names are the keys of the authors' checkpoints.
"""

from collections import OrderedDict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import linear, scaled_dot_product_attention

from anchorbank.encoders.paper import PaperEncoder, StateDict
from anchorbank.geometry.patches import farthest_points

PATCHES = 256
PATCH_POINTS = 32
PATCH_RADIUS = 0.1
WIDTH = 384
HEADS = 6
DEPTH = 12


def load(checkpoint: Path, device: str | None = None) -> PaperEncoder:
    """The encoder with the weights in `checkpoint`; by default on the GPU, if one works."""
    weights = StateDict.read(checkpoint, "tap", landmark="cls_pos")
    network = Tap()
    weights.fill(network)
    return PaperEncoder("tap", network, device)


class Tap(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.cls_token = nn.Parameter(torch.zeros(1, 1, WIDTH))
        self.cls_pos = nn.Parameter(torch.zeros(1, 1, WIDTH))
        self.encoder = PatchNet()
        self.reduce_dim = nn.Linear(256, WIDTH)
        self.pos_embed = nn.Sequential(nn.Linear(3, 128), nn.GELU(), nn.Linear(128, WIDTH))
        self.blocks = nn.ModuleDict({"blocks": nn.Sequential(*(Block() for _ in range(DEPTH)))})
        self.norm = nn.LayerNorm(WIDTH)

    def forward(self, points: Tensor) -> Tensor:
        """(B, N, 3) points to (B, 256) features: as in the paper, each patch's largest channel."""
        clouds = len(points)
        centres = _centres(points)
        patches = self.encoder(*_members(points, centres)).unflatten(0, (clouds, PATCHES))
        tokens = torch.cat([self.cls_token.expand(clouds, 1, -1), self.reduce_dim(patches)], dim=1)
        places = torch.cat([self.cls_pos.expand(clouds, 1, -1), self.pos_embed(centres)], dim=1)
        for block in self.blocks["blocks"].children():
            tokens = block(tokens + places)
        return torch.amax(self.norm(tokens[:, 1:]), dim=-1)


class PatchNet(nn.Module):
    """A small PointNet. Repeats cannot change a maximum, so patches are not padded."""

    def __init__(self) -> None:
        super().__init__()
        self.first_conv = _stage(3, 128, 256)
        self.second_conv = _stage(512, 512, 256)

    def forward(self, offsets: Tensor, sizes: Tensor) -> Tensor:
        """(M, 3) points, patch after patch, and the (P,) sizes of the patches, to (P, 256)."""
        features = self.first_conv(offsets)
        peaks = torch.segment_reduce(features, "max", lengths=sizes)
        features = self.second_conv(torch.cat([peaks.repeat_interleave(sizes, 0), features], 1))
        return torch.segment_reduce(features, "max", lengths=sizes)


class Pointwise(nn.Conv1d):
    """A convolution's weights used as a linear layer, which CUDA keeps at full precision."""

    def forward(self, input: Tensor) -> Tensor:
        return linear(input, self.weight[..., 0], self.bias)


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm1, self.norm2 = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.attn = nn.ModuleDict(
            {"qkv": nn.Linear(WIDTH, 3 * WIDTH, bias=False), "proj": nn.Linear(WIDTH, WIDTH)}
        )
        widen, narrow = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.mlp = nn.Sequential(OrderedDict(fc1=widen, act=nn.GELU(), fc2=narrow))

    def forward(self, tokens: Tensor) -> Tensor:
        heads = self.attn["qkv"](self.norm1(tokens)).unflatten(-1, (3, HEADS, -1))
        attended = scaled_dot_product_attention(*heads.permute(2, 0, 3, 1, 4))
        tokens = tokens + self.attn["proj"](attended.transpose(1, 2).flatten(2))
        return torch.add(tokens, self.mlp(self.norm2(tokens)))


def _stage(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        Pointwise(inputs, hidden, 1),
        nn.BatchNorm1d(hidden),
        nn.ReLU(),
        Pointwise(hidden, outputs, 1),
    )


def _centres(points: Tensor) -> Tensor:
    """(B, 256, 3) farthest points, from each cloud's first."""
    clouds = points.cpu().numpy()
    chosen = [cloud[farthest_points(cloud, PATCHES, 0, exact=True)[0]] for cloud in clouds]
    return torch.from_numpy(np.stack(chosen)).to(points.device)


def _members(points: Tensor, centres: Tensor) -> tuple[Tensor, Tensor]:
    """The first 32 points near each centre, relative to it, and how many each centre has."""
    offsets = points[:, None] - centres[:, :, None]
    near = offsets.square().sum(dim=-1) < PATCH_RADIUS**2
    near &= near.cumsum(dim=-1) <= PATCH_POINTS
    return offsets[near], near.sum(dim=-1).flatten()
