"""Draws a recipe as another designer might have: with other parts, thicker or thinner or none."""

from dataclasses import replace

import numpy as np

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.recipes import Recipe
from anchorbank.recipes.assembly import Placed, assemble, placement
from anchorbank.recipes.surface import sample_surface

POINTS = 4096
RESTYLED, BURIED_FACES = 0.5, 0.3
"""The shares of shapes whose parts change, and that keep their hidden faces as CAD models do."""
THIN = 0.25
"""A side of a part that is under this share of its longest."""
MINOR = 0.25
"""A part whose box has under this share of the largest one's area. It may be left off."""


def draw(recipe: Recipe, seed: int, rng: np.random.Generator) -> Points:
    """(POINTS, 3) on the shape of `seed`, perhaps restyled, in metres and in random order."""
    with np.errstate(all="ignore"):
        parts = assemble(recipe.blueprint, seed)
        if rng.random() < RESTYLED:
            parts = _restyled(parts, rng)
        if rng.random() < BURIED_FACES:
            parts = [
                part if carved else replace(part, shape=replace(part.shape, contains=None))
                for part, carved in zip(parts, _is_carved(parts), strict=True)
            ]
        return sample_surface(parts, POINTS, rng)


def _restyled(parts: list[Placed], rng: np.random.Generator) -> list[Placed]:
    bounds = np.array([(p.shape.vertices.min(axis=1), p.shape.vertices.max(axis=1)) for p in parts])
    scales = np.linalg.norm([part.matrix[:3, :3] for part in parts], axis=1)
    sides = np.ptp(bounds, axis=1) * scales
    # Parts of one size, such as a set of legs, change alike.
    _, kinds = np.unique(np.round(sides / sides.max(), 3), axis=0, return_inverse=True)
    swelling, stretch, luck = rng.normal(size=(3, len(parts), 3))[:, kinds]
    is_thin = sides < THIN * sides.max(axis=1, keepdims=True)
    factors = np.exp(np.where(is_thin, 0.4 * swelling[:, :1], 0.05 * stretch))
    areas = np.sum(sides * np.roll(sides, 1, axis=1), axis=1)
    left_off = (areas < MINOR * areas.max()) & (luck[:, 0] > 1.2)
    changes = zip(parts, _is_carved(parts), left_off, bounds.mean(axis=1), factors, strict=True)
    return [
        part if carved else _scaled(part, centre, factor)
        for part, carved, gone, centre, factor in changes
        if carved or not gone
    ]


def _scaled(part: Placed, centre: Floats, factors: Floats) -> Placed:
    about_centre = placement(at=(centre * (1 - factors)).tolist(), scale=factors.tolist())
    return replace(part, matrix=part.matrix @ about_centre)


def _is_carved(parts: list[Placed]) -> list[bool]:
    """Whether each is a cut-out or is cut by one. Such parts must keep their fit."""
    carved = [False] * len(parts)
    for place, part in enumerate(parts):
        if part.cuts is not None:
            carved[place - part.cuts : place + 1] = [True] * (part.cuts + 1)
    return carved
