"""The default encoder's training shapes, as tokens. All are drawn from recipes."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from enum import IntEnum
from multiprocessing import get_context

import numpy as np

from anchorbank import recipes
from anchorbank.runtime.devices import core_count
from anchorbank.encoders.default import prepared
from anchorbank.encoders.tokens import FEATURES, TOKENS
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cleaning import without_strays
from anchorbank.geometry.rotations import random_rotation
from anchorbank.recipes import library
from anchorbank.recipes.draws import take_turn
from training import damage
from training.families import family
from training.held_out import training_categories

MEMBERS = 4
"""Shapes in a group. They come from one recipe, and are scanned from about the same side."""
FIRST_SEED = 1_000_000
"""Far from the seeds that a bank's anchors use."""


class Capture(IntEnum):
    WHOLE = 0
    CLEAN_VIEW = 1
    ROUGH_VIEW = 2
    DAMAGED = 3


@dataclass(frozen=True)
class Corpus:
    """S shapes, in groups of `MEMBERS`."""

    tokens: Floats
    """(S, captures, FEATURES, TOKENS) float16."""
    ups: Floats
    """(S, captures, 3) the upward direction, in each capture's frame."""
    variants: Integers
    """(S,) which variant of its recipe each is."""
    sources: list[str | int]
    """Each shape's category, or the number of its family."""


def build_corpus(families: int, groups_per_category: int, seed: int) -> Corpus:
    sources: list[str | int] = [*training_categories() * groups_per_category, *range(families)]
    shape = (len(sources), MEMBERS, len(Capture))
    tokens = np.empty((*shape, FEATURES, TOKENS), np.float16)
    ups, variants = np.empty((*shape, 3), np.float32), np.empty(shape[:2], int)
    laps = np.arange(len(sources)) // len(training_categories())
    keys = [(seed, number) for number in range(len(sources))]
    _group(sources[0], 0, keys[0])  # Compiles the kernels once, for all the workers.
    with ProcessPoolExecutor(core_count(), get_context("spawn")) as pool:
        for row, group in enumerate(pool.map(_group, sources, laps, keys, chunksize=16)):
            tokens[row], ups[row], variants[row] = group
    return Corpus(
        tokens.reshape(-1, *tokens.shape[2:]),
        ups.reshape(-1, *ups.shape[2:]),
        variants.ravel(),
        [source for source in sources for _ in range(MEMBERS)],
    )


def _group(source: str | int, lap: int, key: tuple[int, int]) -> tuple[Floats, Floats, list[int]]:
    recipe = family(source) if isinstance(source, int) else library.find(source)
    assert recipe is not None
    rng = np.random.default_rng(key)
    camera = random_rotation(rng)
    seeds = range(FIRST_SEED + lap * MEMBERS, FIRST_SEED + (lap + 1) * MEMBERS)
    captures = []
    for seed in seeds:
        points = recipes.sample(recipe, seed, 2048)
        whole = damage.restyle(points, rng)
        clouds = (
            whole,
            damage.view(whole, camera, rng),
            damage.rough_view(damage.restyle(points, rng), camera, rng),
            damage.degrade(damage.restyle(points, rng), rng),
        )
        captures.append([prepared(without_strays(cloud)) for cloud in clouds])
    weights = [variant.weight for variant in recipe.blueprint.variants.values()] or [1]
    return (
        np.array([[cloud.features for cloud in member] for member in captures], np.float16),
        np.array([[cloud.frame[:, 2] for cloud in member] for member in captures]),
        [take_turn(weights, seed)[0] for seed in seeds],
    )
