"""Turns tokens into numbers that do not change when an axis of the frame is flipped."""

from typing import NamedTuple

import torch
from torch import Tensor

from anchorbank.encoders.tokens import ROWS

WIDTH = 80
SIGNED = 12


class Described(NamedTuple):
    """B clouds of T tokens."""

    present: Tensor
    """(B, 1, T) 1 for a token in use."""
    positions: Tensor
    """(B, 3, T)"""
    invariants: Tensor
    """(B, WIDTH, T)"""
    along_axes: Tensor
    """(B, 3, 3, T) how far the surface faces, runs along and is enclosed along each axis."""
    signed: Tensor
    """(B, SIGNED, T) four vectors, which do flip: to the token, to the surface around it, to the
    side on which its view is blocked, and to the cloud's longer tail."""


def describe(tokens: Tensor) -> Described:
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
    return Described(present, positions, invariants, along_axes, signed)


def _neighbourhoods(moments: Tensor, outward: Tensor, side: Tensor) -> tuple[Tensor, ...]:
    """Their invariants at all three radii, and the smallest one's normal and shape by axis."""
    mass, offset, squares, products = moments.unflatten(1, (3, 10)).split([1, 3, 3, 3], dim=2)
    outward, side = outward[:, None], side[:, None]
    trace = _total(squares) + 2e-3
    squares, products = squares / trace, products / trace
    # The adjugate, as in `geometry.tensors.normal_tensors`.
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
