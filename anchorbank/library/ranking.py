"""Ranks a library's files by how well they match an example or a text."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np

from anchorbank.encoders import Embeddings
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import WORKING_POINTS
from anchorbank.library.listing import Listing
from anchorbank.methods import Method
from anchorbank.methods.log_odds import sigmoid
from anchorbank.recipes import library, sample
from anchorbank.search.searcher import Searcher
from anchorbank.store import anchors, categories, embeddings, words
from anchorbank.store.index import Index
from anchorbank.tuned import TUNED

DEPTHS = 64, 512, 4096
"""How many candidates are scored for the first half as many places. After those, all files are."""
MOST_ANCHORS = 8
CONTRADICTED = 0.3
"""What is left of a mere resemblance, if the user has tagged the file as something else."""
_SCORED_AT_ONCE = 2048


class Scorer(Protocol):
    def candidates(self, depth: int) -> Integers:
        """Rows of the listing that include about the best `depth`."""

    def scores(self, rows: Integers) -> Floats:
        """From 0 to 1."""


def ranked(scorers: Sequence[Scorer], allowed: Mask) -> Iterator[tuple[int, float]]:
    """The `allowed` rows that match every scorer, with their scores, best first.

    The order does not depend on how far it is read, so the pages of a search fit together.
    """
    unlisted, listed, ceiling = allowed.copy(), 0, 1.0
    for depth in (*DEPTHS, len(allowed)):
        if exhaustive := depth >= np.count_nonzero(allowed):
            rows = np.flatnonzero(unlisted)
        else:
            rows = np.unique(np.concatenate([scorer.candidates(depth) for scorer in scorers]))
            rows = rows[unlisted[rows]]
        scores = np.ones(len(rows))
        for start in range(0, len(rows), _SCORED_AT_ONCE):
            some = slice(start, start + _SCORED_AT_ONCE)
            for scorer in scorers:
                scores[some] *= scorer.scores(rows[some]) ** (1 / len(scorers))
        best = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores > 0)]
        best = best if exhaustive else best[: depth // 2 - listed]
        # A good file that the shorter lists missed comes late, and must not seem out of order.
        yield from zip(rows[best].tolist(), scores[best].clip(max=ceiling).tolist(), strict=True)
        if exhaustive:
            return
        unlisted[rows[best]], listed = False, listed + len(best)
        ceiling = scores[best].min(initial=ceiling)


class ShapeScorer:
    """The likeness of each file's shape to the closest of some examples."""

    def __init__(
        self, listing: Listing, index: Index, method: Method, examples: Embeddings
    ) -> None:
        self._listing, self._index, self._method, self._examples = listing, index, method, examples

    def candidates(self, depth: int) -> Integers:
        each = max(2 * depth // (1 + len(self._examples)), 1)
        return self._listing.rows_with(self._index.nearest(self._examples.vectors, each).ravel())

    def scores(self, rows: Integers) -> Floats:
        views = self._index.views.fetch(self._listing.shapes[None, rows], np.zeros(1, bool))
        starts = views.starts.repeat(len(self._examples), axis=0)
        distances = self._method.encoder.compare(self._examples, views.embeddings, starts)
        likeness = self._method.scoring.likeness(distances.min(axis=2), self._examples)
        return np.asarray(likeness.max(axis=0))


class ImageScorer:
    """The words model's logit that each file's picture shows a text; NaN for a file without one."""

    def __init__(self, listing: Listing, index: Index, searcher: Searcher, text: str) -> None:
        self._listing, self._index, self._model = listing, index, searcher.words.model()
        self._references = searcher.words.references(self._model)
        self._text = self._model.name_vectors([text])

    def candidates(self, depth: int) -> Integers:
        nearest = self._index.nearest(self._text, 2 * depth)[0]
        return np.flatnonzero(np.isin(self._listing.appearances, nearest))

    def scores(self, rows: Integers) -> Floats:
        shown = self._listing.appearances[rows].tolist()
        images = words.read_images(self._index.store, self._model.fingerprint, shown)
        vectors = np.array([each.vector for each in images.values()]).reshape(
            -1, self._model.dimensions
        )
        found = self._references.logits(vectors, self._text, self._model.sharpness)
        logits = dict(zip(images, found.names[:, 0], strict=True))
        return np.array([logits.get(each, np.nan) for each in shown])


class TextScorer:
    """Matches a text with names and tags, and with shapes and pictures where those are given."""

    def __init__(
        self,
        listing: Listing,
        text: str,
        allowed: Mask,
        shapes: ShapeScorer | None,
        images: ImageScorer | None,
    ) -> None:
        self._shapes, self._images = shapes, images
        self._named = TUNED.name_weight * listing.name_scores(text) * allowed
        if "." in text.strip(". "):
            self._named[listing.named_exactly(text, np.flatnonzero(self._named > 0.3))] = 1
        self._trust = np.ones(len(listing), np.float32)
        if tagged := [*listing.tags]:
            self._named[tagged] = np.maximum(
                self._named[tagged], listing.tag_scores(text) * allowed[tagged]
            )
            self._trust[tagged] = np.where(self._named[tagged] > 0, 1, CONTRADICTED)

    def candidates(self, depth: int) -> Integers:
        named = np.flatnonzero(self._named)
        named = named[np.argsort(-self._named[named], kind="stable")[:depth]]
        alike = [each.candidates(depth) for each in (self._shapes, self._images) if each]
        return np.concatenate([named, *alike])

    def scores(self, rows: Integers) -> Floats:
        alike = self._shapes.scores(rows) if self._shapes else np.zeros(len(rows))
        if self._images:
            logits = TUNED.image_slope * self._images.scores(rows) + TUNED.image_offset
            if self._shapes:
                likeness = alike.clip(TUNED.least_likeness, 0.99)
                logits += np.log(likeness / (1 - likeness))
            alike = np.where(np.isnan(logits), alike, sigmoid(logits))
        resemblance = TUNED.resemblance_weight * alike * self._trust[rows]
        either = 1 - (1 - self._named[rows]) * (1 - resemblance)
        return np.asarray(either.clip(0, 1))


def examples_of(searcher: Searcher, name: str) -> Embeddings | None:
    """A few of the anchors that `name` has in the bank, or else shapes from its built-in recipe."""
    store, method = searcher.store, searcher.method
    if (found := categories.find(store, name)) and (ids := anchors.ids(store, found.id)):
        spread = np.array(ids[:: -(-len(ids) // MOST_ANCHORS)])
        return embeddings.read_views(store, method.encoder, spread, first_only=True)[0]
    known = library.category(name)
    return _drawn(method, known) if known else None


@lru_cache(maxsize=64)
def _drawn(method: Method, name: str) -> Embeddings:
    recipe = library.find(name)
    assert recipe
    drawn = (sample(recipe, seed, WORKING_POINTS) for seed in range(MOST_ANCHORS))
    return method.embed([method.prepare(Cloud(points, modelled=True)).cloud for points in drawn])
