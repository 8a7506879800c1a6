"""The default encoder's network. It is exported to ONNX for CPUs, and runs as it is on CUDA."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import normalize, relu

from anchorbank.encoders import grids
from anchorbank.encoders.tokens import ROWS
from anchorbank.geometry.arrays import Floats

INVARIANTS = 80
SIGNED = 12


class TokenFeatures(NamedTuple):
    """The geometric features of B clouds of T tokens. Only `signed` changes under a flip."""

    present: Tensor
    """(B, 1, T) 1 for a token in use."""
    positions: Tensor
    """(B, 3, T)"""
    invariants: Tensor
    """(B, INVARIANTS, T)"""
    along_axes: Tensor
    """(B, 3, 3, T) how far the surface faces, runs along and is enclosed along each axis."""
    signed: Tensor
    """(B, SIGNED, T) four vectors, which do flip: to the token, to the surface around it, to the
    side on which its view is blocked, and to the cloud's longer tail."""


def token_features(tokens: Tensor) -> TokenFeatures:
    """The features of (B, FEATURES, T) `tokens`, which the network's layers take."""
    present, spacing, positions, neighbourhoods, sightlines = tokens.split([*ROWS.values()], dim=1)
    shares = present / present.sum(2, keepdim=True)
    variances = (positions.square() * shares).sum(2, keepdim=True)
    widths = (variances + 1e-3).sqrt()
    stretched = positions / widths
    # These signs fade out smoothly where they would be arbitrary.
    side = torch.tanh(2 * stretched)
    skew = torch.tanh(3 * (stretched.square() * stretched * shares).sum(2, keepdim=True))
    radius = (_total(positions.square()) + 1e-4).sqrt()
    place = [spacing, radius, positions.abs(), stretched.abs(), stretched * skew]
    whole = [widths * present, skew.abs() * present]

    local, facing, running = _neighbourhoods(neighbourhoods, positions / radius, side)
    ahead, behind, ahead_depth, behind_depth, mirrored = sightlines.split(3, dim=1)
    enclosed = ahead + behind
    seen = [enclosed, ahead * behind, (ahead - behind) * side, ahead_depth + behind_depth, mirrored]
    # On a log scale, a flat sheet differs from a slab or a pleated one.
    thickness = [(variances + 1e-4).log() * present, (running.abs() + 4e-3).log()]
    invariants = torch.cat([*place, *whole, local, *seen, *thickness], dim=1)
    along_axes = torch.stack([facing, running, enclosed], dim=1)
    inward = neighbourhoods.unflatten(1, (3, 10))[:, 1, 1:4]
    signed = torch.cat([stretched, 4 * inward, 1.5 * (ahead - behind), 1.5 * skew * present], dim=1)
    return TokenFeatures(present, positions, invariants, along_axes, signed)


def _neighbourhoods(moments: Tensor, outward: Tensor, side: Tensor) -> tuple[Tensor, ...]:
    """From (B, 30, T) `moments`: invariants at all three radii, and along each axis, how far the
    smallest neighbourhood faces and how far it extends."""
    mass, offset, squares, products = moments.unflatten(1, (3, 10)).split([1, 3, 3, 3], dim=2)
    outward, side = outward[:, None], side[:, None]
    trace = _total(squares) + 2e-3
    squares, products = squares / trace, products / trace
    # The covariance's adjugate, which for a flat patch is the outer product of its normal.
    facing = 4 * (_next(squares) * _next(squares, 2) - _next(products).square())
    crossing = 4 * (_next(products) * _next(products, 2) - products * _next(squares, 2))
    volume = _total(squares * facing + 2 * products * crossing) * (27 / 12)
    invariants = [
        (mass + 1e-3).log(),
        trace,
        _total(facing),
        (volume.relu() + 1e-3).sqrt(),
        (_total(offset.square()) + 1e-5).sqrt(),
        _total(offset * outward),
        _quadratic(squares, products, outward),
        _quadratic(facing, crossing, outward),
        (_quadratic(facing, crossing, offset).relu() + 1e-5).sqrt(),
        offset * side,
        squares[:, :, :2],
    ]
    return torch.cat(invariants, dim=2).flatten(1, 2), facing[:, 0], squares[:, 0]


def _quadratic(squares: Tensor, products: Tensor, vector: Tensor) -> Tensor:
    """vᵀ M v, for M given by its diagonal and its (xy, yz, zx) entries."""
    return _total((squares * vector + 2 * products * _next(vector)) * vector)


def _next(values: Tensor, steps: int = 1) -> Tensor:
    """(x, y, z) becomes (y, z, x)."""
    return values.roll(-steps, dims=-2)


def _total(values: Tensor) -> Tensor:
    return values.sum(-2, keepdim=True)


WIDTH = 64
HIDDEN = 128
WIDE = 160
LAYERS = 4
HEAD_REACH = (0.35, 1.4)
"""Each attention head favours tokens within this many object radii."""
HEADS, HEAD_WIDTH = len(HEAD_REACH), 32
KEYS = 64
"""Attention looks only at so many of the first tokens, which cover the cloud evenly."""
GRID_SPAN = 2.2
"""Half the grid's width, in standard deviations of the cloud."""
GRID_BLUR = 0.8
"""The width, in cells, of the Gaussian that spreads a token over the grid."""


class Network(nn.Module):
    """From (B, FEATURES, T) tokens to unit vectors, unit grids and (B, 1) partiality logits.

    Attribute names are the keys of the shipped weights.
    """

    cell_centres: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.standardise = nn.BatchNorm1d(INVARIANTS, affine=False)
        self.embed = nn.Sequential(nn.Linear(INVARIANTS, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH))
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

    def forward(self, tokens: Tensor, bfloat16: bool = False) -> tuple[Tensor, Tensor, Tensor]:
        """Training asks for `bfloat16` in the layers. Geometry and outputs stay in float32."""
        cloud, by_cloud = token_features(tokens), (-1, tokens.shape[2])
        # With one row a token, ONNX Runtime fuses each product with its bias and ReLU.
        rows = self.standardise(cloud.invariants).mT.flatten(0, 1)
        signs, bias = _signs(cloud), _distance_bias(cloud)
        with torch.autocast(tokens.device.type, torch.bfloat16, enabled=bfloat16):
            features = self.embed(rows)
            signs, bias = signs.to(features.dtype), bias.to(features.dtype)
            for layer in self.layers:
                features = layer(features, signs, bias)
            features = self.widen(features)
            paint = self.paint(features)
        paint = paint.float().unflatten(0, by_cloud).mT
        features = features.float().unflatten(0, by_cloud) * cloud.present.mT
        mean = features.sum(1) / cloud.present.sum(2)
        summary = self.summarise(torch.cat([mean, features.amax(1)], dim=1))
        grid = self._grid(cloud, paint)
        return normalize(self.vector(summary)), normalize(grid), self.one_sided(summary)

    def _grid(self, cloud: TokenFeatures, paint: Tensor) -> Tensor:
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
    """Attention and a small perceptron, side by side.

    Each head's first channels are multiplied by the token's signed vectors, on the way in and on
    the way out. The signs cancel, so a flip changes nothing, and yet a token learns on which side
    of it another lies.
    """

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.query, self.key, self.value = (nn.Linear(WIDTH, HEADS * HEAD_WIDTH) for _ in range(3))
        self.mix = nn.Linear(WIDTH + HEADS * HEAD_WIDTH, HIDDEN)
        self.out = nn.Linear(HIDDEN, WIDTH)

    def forward(self, features: Tensor, signs: Tensor, bias: Tensor) -> Tensor:
        """(B × T, WIDTH) `features`, updated. `signs` is (B, T, HEADS × HEAD_WIDTH)."""
        normed = self.norm(features).to(signs.dtype)
        attended = normed.unflatten(0, (-1, signs.shape[1]))[:, :KEYS].flatten(0, 1)
        queries = _by_head(self.query(normed), signs)
        keys, values = (
            _by_head(each(attended), signs[:, :KEYS]) for each in (self.key, self.value)
        )
        # Written out, because torch's fused attention has a slow backward pass in CPU bfloat16.
        gathered = (queries @ (keys * HEAD_WIDTH**-0.5).mT + bias).softmax(3) @ values
        gathered = (gathered.transpose(1, 2).flatten(2) * signs).flatten(0, 1)
        update: Tensor = self.out(relu(self.mix(torch.cat([normed, gathered], dim=1))))
        return features + update


def _by_head(channels: Tensor, signs: Tensor) -> Tensor:
    signed = torch.unflatten(channels, 0, (-1, signs.shape[1])) * signs
    return torch.unflatten(signed, 2, (HEADS, HEAD_WIDTH)).transpose(1, 2)


def _signs(cloud: TokenFeatures) -> Tensor:
    """(B, T, HEADS × HEAD_WIDTH) what multiplies each head's channels: signed vectors, then 1."""
    unsigned = cloud.present.expand(-1, HEAD_WIDTH - SIGNED, -1)
    return torch.cat([cloud.signed, unsigned], dim=1).mT.repeat(1, 1, HEADS)


def _distance_bias(cloud: TokenFeatures) -> Tensor:
    """(B, HEADS, T, KEYS) attention bias: -(distance / reach)²."""
    places, absent = cloud.positions, 1 - cloud.present
    squares, ones = places.square().sum(1, keepdim=True), torch.ones_like(absent)
    keys = torch.cat([-2 * places, squares + 200 * absent, ones], dim=1)[:, :, :KEYS]
    distances = torch.cat([places, ones, squares], dim=1).mT @ keys
    return torch.stack([distances * -(reach**-2) for reach in HEAD_REACH], dim=1)


def cuda_forward(weights: Path) -> Callable[[Floats], Sequence[Floats]]:
    """The trained network on the GPU, from and to NumPy."""
    network = Network()
    network.load_state_dict(load_file(weights))
    network.eval().to("cuda")

    @torch.inference_mode()
    def forward(tokens: Floats) -> Sequence[Floats]:
        return [output.cpu().numpy() for output in network(torch.from_numpy(tokens).to("cuda"))]

    return forward
