"""Draws batches of queries, each with an anchor that it should match."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask
from training.corpus import MEMBERS, Capture, Corpus
from training.held_out import lineage

SAME_SHAPE = 0.25
CANDIDATES = 4
"""A query is paired with the most similar of so many relatives, as a bank would pair it."""
QUERIES = {Capture.WHOLE: 0.28, Capture.DAMAGED: 0.24, Capture.ROUGH_SCAN: 0.48}
VIEW_ANCHORS = 0.55
"""The share of scans that are matched with a view, not with a whole shape."""
LOOK_ALIKES = 8
"""A batch is made of sets of so many shapes that look alike, so wrong answers are hard to tell."""
NEIGHBOURHOOD = 0.015
"""The share of the corpus, nearest to its first shape, that such a set is drawn from."""


@dataclass(frozen=True)
class Pairs:
    """B queries, then their B anchors."""

    shapes: Integers
    captures: Integers
    related: Mask
    """(B, B) pairs of one category, or of a category and its subtype."""


class Kinships:
    """Shapes, grouped by a key."""

    def __init__(self, keys: Iterable[Hashable]) -> None:
        numbers: dict[Hashable, int] = {}
        self._groups = np.array([numbers.setdefault(key, len(numbers)) for key in keys])
        self._sizes = np.bincount(self._groups)
        self._starts = self._sizes.cumsum() - self._sizes
        self._members = np.argsort(self._groups, kind="stable")

    def relatives(self, shapes: Integers, count: int, rng: np.random.Generator) -> Integers:
        """(N, count) other members of each shape's group."""
        starts, sizes = (part[self._groups[shapes], None] for part in (self._starts, self._sizes))
        drawn = self._members[starts + rng.integers(sizes - 1, size=(len(shapes), count))]
        last = self._members[starts + sizes - 1]
        return np.asarray(np.where(drawn == shapes[:, None], last, drawn))


class PairSampler:
    def __init__(self, corpus: Corpus) -> None:
        self._sources = corpus.sources
        self._categories = Kinships(corpus.sources.tolist())
        self._scanned_alike = Kinships(np.arange(len(corpus.sources)) // MEMBERS)
        self._subtypes = _subtypes(corpus.categories)

    def draw(self, size: int, vectors: Floats, rng: np.random.Generator) -> Pairs:
        """`size` pairs. `vectors` (S, D) holds a recent vector of each whole shape."""
        groups = _look_alikes(size, vectors[::MEMBERS], rng)
        queries = groups * MEMBERS + rng.integers(MEMBERS, size=size)
        asked = rng.choice(list(QUERIES), size, p=list(QUERIES.values()))
        as_view = (asked == Capture.ROUGH_SCAN) & (rng.random(size) < VIEW_ANCHORS)
        candidates = np.where(
            as_view[:, None],
            self._scanned_alike.relatives(queries, CANDIDATES, rng),
            self._categories.relatives(queries, CANDIDATES, rng),
        )
        closest = np.einsum("qcd,qd->qc", vectors[candidates], vectors[queries]).argmax(axis=1)
        itself = (asked != Capture.WHOLE) & (rng.random(size) < SAME_SHAPE)
        anchors = np.where(itself, queries, candidates[np.arange(size), closest])
        held = np.where(as_view, Capture.CLEAN_SCAN, Capture.WHOLE)

        sources = self._sources[queries]
        named = np.minimum(sources, len(self._subtypes) - 1)
        related = (sources[:, None] == sources) | self._subtypes[named[:, None], named]
        return Pairs(np.concatenate([queries, anchors]), np.concatenate([asked, held]), related)


def _look_alikes(size: int, vectors: Floats, rng: np.random.Generator) -> Integers:
    """(size,) groups."""
    firsts = rng.integers(len(vectors), size=size // LOOK_ALIKES)
    reach = max(int(NEIGHBOURHOOD * len(vectors)), LOOK_ALIKES)
    nearest = np.argpartition(-vectors[firsts] @ vectors.T, reach)[:, :reach]
    others = rng.permuted(nearest, axis=1)[:, : LOOK_ALIKES - 1]
    return np.column_stack([firsts, others]).ravel()


def _subtypes(categories: list[str]) -> Mask:
    """(C + 1, C + 1) whether either is a kind of the other. The last stands for all families."""
    places = {name: place for place, name in enumerate(categories)}
    kinds = np.zeros((len(places) + 1,) * 2, bool)
    for name, place in places.items():
        kinds[place, [places[up] for up in lineage(name) if up in places and up != name]] = True
    return np.asarray(kinds | kinds.T)
