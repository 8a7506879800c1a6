"""Nameless categories that are made from named ones, and so have the parts of real things."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Points
from training import damage

TIPPED = np.array(
    [[[1, 0, 0], [0, 0, -1], [0, 1, 0]], [[0, 0, 1], [0, 1, 0], [-1, 0, 0]], np.diag([-1, 1, -1])]
)
"""(3, 3, 3) rotations that tip a shape onto its face, onto its side and upside down."""
SIDES = ((2, 1), (2, 1), (2, -1), (1, 1), (0, 1))
"""The axis and the direction in which one thing may be joined to another."""


def stretched(shapes: list[Points], rng: np.random.Generator) -> list[Points]:
    """The `shapes`, all stretched alike to new proportions and size, and perhaps tipped over."""
    factors = np.exp(rng.normal(0, 0.25, 3))
    factors[rng.integers(3)] *= rng.uniform(1.5, 2.4) ** rng.choice([-1, 1])
    rotation = TIPPED[rng.integers(len(TIPPED))] if rng.random() < 0.25 else np.eye(3)
    length = np.ptp(shapes[0] * factors, axis=0).max()
    factors *= damage.log_uniform(0.4, 2.5, rng) / length
    return [(points * factors) @ rotation.T for points in shapes]


def joined(bodies: list[Points], others: list[Points], rng: np.random.Generator) -> list[Points]:
    """Each body with one of the `others`, which is scaled to suit it, against the same side."""
    (axis, side), share = SIDES[rng.integers(len(SIDES))], rng.uniform(0.5, 1.2)
    offset = rng.choice([0, 0, -0.5, 0.5], 3)
    shapes = []
    for body, other in zip(bodies, others, strict=True):
        body, other = (each - (each.min(axis=0) + each.max(axis=0)) / 2 for each in (body, other))
        sides, other_sides = np.ptp(body, axis=0), np.ptp(other, axis=0)
        scale = share * sides.max() / other_sides.max()
        shift = offset * (sides - scale * other_sides)
        shift[axis] = side * 0.48 * (sides + scale * other_sides)[axis]
        other = scale * other[: int(min(share, 1) ** 2 * len(other))] + shift
        shapes.append(damage.mixed(body, other + _gap(body, other), rng)[: len(body)])
    return shapes


def _gap(body: Points, other: Points) -> Floats:
    """(3,) roughly the shortest move that makes `other` touch the body."""
    gaps = (body[:128, None] - other[:128]).reshape(-1, 3)
    return np.asarray(gaps[np.square(gaps).sum(axis=1).argmin()])
