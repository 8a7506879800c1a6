"""Draws batches of queries, each with an anchor that it should match."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from anchorbank.geometry.arrays import Integers
from training.corpus import MEMBERS, Capture, Corpus
from training.families import is_jointed

LIBRARY_SHARE = 0.3
SAME_SHAPE = 0.2
SAME_VARIANT = 0.5
WHOLE_QUERIES = 0.33
VIEW_ANCHORS = 0.55
"""The share of one-sided queries that are matched with a view, not with a whole shape."""
RIGID_BATCHES = 0.62
"""A batch's families are all rigid or all jointed, so that wrong answers are hard to tell."""


@dataclass(frozen=True)
class Pairs:
    """B queries, then their B anchors."""

    shapes: Integers
    captures: Integers
    categories: Integers


class Kinships:
    """Shapes, grouped by a key."""

    def __init__(self, keys: Iterable[Hashable]) -> None:
        numbers: dict[Hashable, int] = {}
        self.groups = np.array([numbers.setdefault(key, len(numbers)) for key in keys])
        self._sizes = np.bincount(self.groups)
        self._starts = self._sizes.cumsum() - self._sizes
        self._members = np.argsort(self.groups, kind="stable")

    def relatives(self, shapes: Integers, rng: np.random.Generator) -> Integers:
        groups = self.groups[shapes]
        return np.asarray(self._members[self._starts[groups] + rng.integers(self._sizes[groups])])


def draw_pairs(corpus: Corpus, size: int, rng: np.random.Generator) -> Iterator[Pairs]:
    """Endless batches of `size` pairs."""
    categories = Kinships(corpus.sources)
    variants = Kinships(zip(corpus.sources, corpus.variants, strict=True))
    scanned_alike = Kinships(np.arange(len(corpus.sources)) // MEMBERS)
    is_named = np.array([isinstance(source, str) for source in corpus.sources])
    jointed = np.array(
        [isinstance(source, int) and is_jointed(source) for source in corpus.sources]
    )
    named, rigid, limbed = map(np.flatnonzero, (is_named, ~is_named & ~jointed, jointed))

    def either(chance: float, first: Integers | int, second: Integers | int) -> Integers:
        return np.where(rng.random(size) < chance, first, second)

    while True:
        families = rigid if rng.random() < RIGID_BATCHES else limbed
        queries = either(LIBRARY_SHARE, rng.choice(named, size), rng.choice(families, size))
        kin = either(
            SAME_VARIANT, variants.relatives(queries, rng), categories.relatives(queries, rng)
        )
        anchors = either(SAME_SHAPE, queries, kin)
        harmed = either(0.5, Capture.ROUGH_VIEW, Capture.DAMAGED)
        asked = np.where(anchors == queries, harmed, either(WHOLE_QUERIES, Capture.WHOLE, harmed))
        as_view = (asked == Capture.ROUGH_VIEW) & (rng.random(size) < VIEW_ANCHORS)
        anchors = np.where(as_view, scanned_alike.relatives(queries, rng), anchors)
        shapes = np.concatenate([queries, anchors])
        captures = np.concatenate([asked, np.where(as_view, Capture.CLEAN_VIEW, Capture.WHOLE)])
        yield Pairs(shapes, captures, categories.groups[shapes])
