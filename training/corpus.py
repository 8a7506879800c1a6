"""The default encoder's training shapes, as tokens on disk. All are drawn from recipes."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anchorbank import recipes
from anchorbank.encoders.tokens import FEATURES, TOKENS, tokenise
from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cleaning import without_strays
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.thinning import WORKING_POINTS, thin
from anchorbank.recipes import library
from anchorbank.runtime.devices import core_count
from training import damage
from training.families import family, is_jointed
from training.held_out import training_categories
from training.scans import HAND_HELD, Scanner, Subject, any_scanner, likely_scanner

MEMBERS = 4
"""Shapes in a group. They come from one recipe, and are scanned alike."""
FIRST_SEED = 1_000_000
"""Far from the seeds that a bank's anchors use."""
POINTS = 4096


class Capture(IntEnum):
    WHOLE = 0
    CLEAN_SCAN = 1
    ROUGH_SCAN = 2
    DAMAGED = 3


@dataclass(frozen=True)
class Corpus:
    """S shapes, in groups of `MEMBERS`."""

    tokens: Floats
    """(S, captures, FEATURES, TOKENS) float16."""
    ups: Floats
    """(S, captures, 3) the upward direction, in each capture's frame."""
    sources: Integers
    """(S,) each shape's place in `categories`. Greater numbers are nameless families."""
    categories: list[str]


class _Order(NamedTuple):
    """One group to draw."""

    source: str | int
    """A category, or the number of a family."""
    place: int
    """Among all sources."""
    lap: int
    """How many groups of this source come before it."""
    seed: int


def cached_corpus(folder: Path, families: int, groups: int, seed: int) -> Corpus:
    """The corpus that these settings give, drawn into `folder` unless it is there."""
    stem = folder / f"corpus-{families}-{groups}-{seed}"
    tokens, labels = stem.with_suffix(".npy"), stem.with_suffix(".npz")
    if not labels.exists():
        _draw_corpus(tokens, labels, families, groups, seed)
    with np.load(labels) as saved:
        categories = saved["categories"].tolist()
        return Corpus(np.load(tokens, "r"), saved["ups"], saved["sources"], categories)


def _draw_corpus(tokens_path: Path, labels: Path, families: int, groups: int, seed: int) -> None:
    categories = training_categories()
    sources: list[str | int] = [*categories, *range(seed * families, (seed + 1) * families)]
    counts = [_group_count(name, groups) for name in categories] + [1] * families
    orders = [
        _Order(source, place, lap, seed)
        for place, (source, count) in enumerate(zip(sources, counts, strict=True))
        for lap in range(count)
    ]
    shape = (len(orders) * MEMBERS, len(Capture))
    tokens = np.lib.format.open_memmap(tokens_path, "w+", np.float16, (*shape, FEATURES, TOKENS))
    ups = np.empty((*shape, 3), np.float32)
    _group(orders[0])  # Compiles the kernels once, for all the workers.
    with ProcessPoolExecutor(core_count(), get_context("spawn")) as pool:
        for number, group in enumerate(pool.map(_group, orders, chunksize=16)):
            rows = slice(number * MEMBERS, (number + 1) * MEMBERS)
            tokens[rows], ups[rows] = group
    tokens.flush()
    places = np.repeat(np.arange(len(sources)), np.multiply(counts, MEMBERS))
    np.savez(labels, ups=ups, sources=places, categories=categories)


def _group_count(name: str, groups: int) -> int:
    """More for a category of many variants, and for one that is scanned in more ways."""
    recipe = _recipe(name)
    breadth = np.clip((len(recipe.blueprint.variants) / 5) ** 2, 0.4, 2.5)
    is_large = np.ptp(recipes.sample(recipe, FIRST_SEED, 64), axis=0).max() > HAND_HELD
    return max(1, round(groups * breadth * (2 if is_large else 1)))


def _recipe(source: str | int) -> recipes.Recipe:
    recipe = family(source) if isinstance(source, int) else library.find(source)
    assert recipe is not None
    return recipe


def _group(order: _Order) -> tuple[Floats, Floats]:
    """The tokens and ups of every capture of its members."""
    source, place, lap, seed = order
    recipe, rng = _recipe(source), np.random.default_rng((seed, place, lap))
    first = FIRST_SEED * (seed + 1) + lap * MEMBERS
    seeds = range(first, first + MEMBERS)
    shapes = [recipes.sample(recipe, member, POINTS) for member in seeds]
    scanner = _scanner(source, np.ptp(shapes[0], axis=0), rng)
    captures = [_prepared_captures(points, scanner, rng) for points in shapes]
    tokens = [[tokenise(cloud.patches, cloud.frame) for cloud in member] for member in captures]
    ups = [[cloud.frame[:, 2] for cloud in member] for member in captures]
    return np.array(tokens, np.float16), np.array(ups)


def _scanner(source: str | int, extent: Floats, rng: np.random.Generator) -> Scanner:
    if isinstance(source, str):
        return likely_scanner(extent, rng)
    return any_scanner((0.75, 0.17, 0.08) if is_jointed(source) else (0.5, 0.46, 0.04), rng)


def _prepared_captures(points: Points, scanner: Scanner, rng: np.random.Generator) -> list[Cloud]:
    while True:
        with suppress(ShapeError):  # Now and then, too little of a very thin shape is left.
            captures = _captures(points, scanner, rng)
            return [without_strays(thin(Cloud(capture))) for capture in captures]


def _captures(points: Points, scanner: Scanner, rng: np.random.Generator) -> Iterator[Points]:
    """One cloud for each `Capture`, in order."""
    subject, _ = Subject.of(points)
    fewer = subject.points[:WORKING_POINTS]
    yield damage.as_modelled(damage.reshape(fewer, rng), rng)
    yield scanner.clean(subject, rng)
    yield scanner.rough(replace(subject, points=damage.reshape(subject.points, rng)), rng)
    yield damage.degrade(damage.as_modelled(damage.reshape(fewer, rng), rng), rng)
