"""A group is a few shapes of one kind, scanned alike. The encoder's corpus is made of them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np

from anchorbank import recipes
from anchorbank.encoders.tokens import tokenise
from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cleaning import without_outliers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import WORKING_POINTS, downsample
from anchorbank.recipes import library
from anchorbank.recipes.draws import take_turn
from training import cousins, damage, restyling
from training.families import family, is_jointed
from training.held_out import training_categories
from training.scans import HAND_HELD, Scanner, Subject, any_scanner, likely_scanner

MEMBERS = 4
SEEDS = (10**6, 4 * 10**8)
"""The range of seeds for recipes and families: far from those of anchors and of calibration."""
NAMELESS = -1
KINDS = {"named": 0.42, "family": 0.38, "cousin": 0.2}


class Capture(IntEnum):
    WHOLE = 0
    CLEAN_SCAN = 1
    ROUGH_SCAN = 2
    DAMAGED = 3
    CROWDED_SCAN = 4


class Group(NamedTuple):
    tokens: Floats
    """(MEMBERS, captures, FEATURES, TOKENS) float16."""
    ups: Floats
    """(MEMBERS, captures, 3) the upward direction, in each capture's frame."""
    category: int
    """Its place in `training_categories`, or `NAMELESS`."""


def draw_group(rng: np.random.Generator) -> Group:
    kind = rng.choice(list(KINDS), p=list(KINDS.values()))
    while True:
        # Now and then nothing is left of a restyled shape, or too little of a scanned one.
        with suppress(ShapeError, ValueError):
            shapes, scanner, category = _shapes(kind, rng)
            clouds = [
                [
                    without_outliers(downsample(Cloud(each)))
                    for each in _captures(points, scanner, rng)
                ]
                for points in shapes
            ]
            tokens = [[tokenise(each.patches, each.frame) for each in member] for member in clouds]
            ups = [[each.frame[:, 2] for each in member] for member in clouds]
            return Group(np.array(tokens, np.float16), np.array(ups, np.float32), category)


def _shapes(kind: str, rng: np.random.Generator) -> tuple[list[Points], Scanner, int]:
    if kind == "family":
        number = int(rng.integers(*SEEDS))
        odds = (0.75, 0.17, 0.08) if is_jointed(number) else (0.5, 0.46, 0.04)
        return _members(family(number), 0, rng), any_scanner(odds, rng), NAMELESS
    if kind == "named":
        category = _any_category(rng)
        shapes = _members(_named_recipes()[category], 0.4, rng)
    else:
        category, shapes = NAMELESS, _stretched(rng)
        if rng.random() < 0.4:
            shapes = cousins.joined(shapes, _stretched(rng), rng)
    return shapes, likely_scanner(np.ptp(shapes[0], axis=0), rng), category


def _stretched(rng: np.random.Generator) -> list[Points]:
    return cousins.stretched(_members(_named_recipes()[_any_category(rng)], 0.8, rng), rng)


def _members(recipe: recipes.Recipe, same_variant: float, rng: np.random.Generator) -> list[Points]:
    """`MEMBERS` shapes, each with the probability `same_variant` of the first one's variant."""
    weights = [variant.weight for variant in recipe.blueprint.variants.values()] or [1]
    seeds = count(int(rng.integers(*SEEDS)))
    first = next(seeds)
    alike = filter(lambda seed: take_turn(weights, seed)[0] == take_turn(weights, first)[0], seeds)
    others = [next(alike if rng.random() < same_variant else seeds) for _ in range(MEMBERS - 1)]
    return [restyling.draw(recipe, seed, rng) for seed in (first, *others)]


def _captures(points: Points, scanner: Scanner, rng: np.random.Generator) -> Iterator[Points]:
    """One cloud for each `Capture`, in order."""
    subject, _ = Subject.of(points)

    def modelled() -> Points:
        return damage.as_modelled(damage.reshape(subject.points[:WORKING_POINTS], rng), rng)

    def scanned() -> Points:
        return scanner.rough(replace(subject, points=damage.reshape(subject.points, rng)), rng)

    yield modelled()
    yield scanner.clean(subject, rng)
    yield scanned()
    yield damage.degrade(modelled(), rng)
    yield damage.lived_in(scanned(), rng)


def _any_category(rng: np.random.Generator) -> int:
    return int(rng.choice(len(_named_recipes()), p=category_odds(_names())))


@cache
def category_odds(names: tuple[str, ...]) -> Floats:
    """(C,) the probability of drawing each category: greater if it is varied, or large."""
    drawn = list(filter(None, map(library.find, names)))
    variants = np.array([len(recipe.blueprint.variants) for recipe in drawn])
    lengths = [np.ptp(recipes.sample(recipe, 0, 64), axis=0).max() for recipe in drawn]
    odds = np.clip((variants / 5) ** 2, 0.4, 2.5) * np.where(np.greater(lengths, HAND_HELD), 2, 1)
    return np.asarray(odds / odds.sum())


@cache
def _names() -> tuple[str, ...]:
    return tuple(training_categories())


@cache
def _named_recipes() -> list[recipes.Recipe]:
    return list(filter(None, map(library.find, _names())))
