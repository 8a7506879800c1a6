"""How well files suit an example, or a text."""

import logging
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np

from anchorbank.encoders import Embeddings
from anchorbank.errors import EncoderError
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import WORKING_POINTS, downsample
from anchorbank.library.shelf import Shelf
from anchorbank.methods import Method
from anchorbank.recipes import library, sample
from anchorbank.runtime import extras
from anchorbank.store import anchors, categories, shapes
from anchorbank.store.views import read_views

MOST_ANCHORS = 8
NAME, SIGHT = 0.9, 0.75
"""The most that a file's name can earn, and its shape: a right name beats any resemblance."""
WORDS_WEIGHT, WORDS_OFFSET = 0.6, -2.5
"""From the words model's log-odds over the best of assorted names, to ours."""
SHAPE_WEIGHT, SHAPE_FLOOR = 1.0, 0.3
"""Beside a picture, what a likeness to the anchors counts for, and below which it is all one."""
CONTRADICTED = 0.3
"""What is left of a score if the user has tagged the file as something else."""

log = logging.getLogger("anchorbank")


class Clue(Protocol):
    def candidates(self, depth: int) -> Integers:
        """Positions that include about the best `depth`."""

    def scores(self, positions: Integers) -> Floats:
        """From 0 to 1."""


class Likeness:
    """To the closest of some examples."""

    def __init__(self, shelf: Shelf, examples: Embeddings) -> None:
        self._shelf, self._examples = shelf, examples

    def candidates(self, depth: int) -> Integers:
        each = max(2 * depth // (1 + len(self._examples)), 1)
        if depth >= len(self._shelf.holdings):
            each = depth
        ids = self._shelf.by_shape.nearest(self._examples.vectors, each)
        return self._shelf.holdings.holding(ids)

    def scores(self, positions: Integers) -> Floats:
        ids, rows = np.unique(self._shelf.holdings.shapes[positions], return_inverse=True)
        method, examples = self._shelf.searcher.method, self._examples
        every = np.tile(np.arange(len(ids)), (len(examples), 1))
        distances = method.encoder.compare(examples, self._shelf.embeddings(ids.tolist()), every)
        return np.asarray(
            method.scoring.likeness(distances.min(axis=2), examples).max(axis=0)[rows]
        )


class Pictured:
    """The words model's log-odds that each file's picture shows the text; NaN without one."""

    def __init__(self, shelf: Shelf, text: str) -> None:
        self._shelf, self._model = shelf, shelf.searcher.names.model()
        self._vectors = shelf.by_look(self._model.fingerprint)
        self._text = self._model.name_vectors([text])
        self.usable = bool(self._vectors.roster)

    def candidates(self, depth: int) -> Integers:
        return self._shelf.holdings.holding(self._vectors.nearest(self._text, 2 * depth))

    def scores(self, positions: Integers) -> Floats:
        ids, odds = self._shelf.holdings.shapes[positions], np.full(len(positions), np.nan)
        if (seen := self._vectors.roster.holds(ids)).any():
            pictures = self._shelf.looks(self._model.fingerprint, ids[seen].tolist())
            references = self._shelf.searcher.names.references(self._model)
            odds[seen] = references.fits(pictures, self._text, self._model.sharpness).names[:, 0]
        return odds


class Description:
    """By names and tags, by the anchors of a name that is known, and by pictures."""

    def __init__(self, shelf: Shelf, text: str, words: bool | None) -> None:
        holdings = shelf.holdings
        self._named, self._trust = holdings.by_name(text), np.ones(len(holdings), np.float32)
        if holdings.tags:
            by_tag, tagged = holdings.by_tag(text), holdings.tagged
            self._named[tagged] = np.maximum(self._named[tagged], by_tag / NAME)
            self._trust[tagged] = np.where(by_tag > 0, 1, CONTRADICTED)
        examples = _anchors_of(shelf, text)
        self._likeness = Likeness(shelf, examples) if examples else None
        self._pictured = _pictured(shelf, text, words)

    def candidates(self, depth: int) -> Integers:
        named = np.flatnonzero(self._named > 0)
        if len(named) > depth:
            named = named[np.argsort(-self._named[named], kind="stable")[:depth]]
        seen = [clue.candidates(depth) for clue in (self._likeness, self._pictured) if clue]
        return np.concatenate([named, *seen])

    def scores(self, positions: Integers) -> Floats:
        sight = self._likeness.scores(positions) if self._likeness else np.zeros(len(positions))
        if self._pictured:
            odds = WORDS_WEIGHT * self._pictured.scores(positions) + WORDS_OFFSET
            if self._likeness:
                likeness = sight.clip(SHAPE_FLOOR, 0.99)
                odds += SHAPE_WEIGHT * np.log(likeness / (1 - likeness))
            sight = np.where(np.isnan(odds), sight, (1 + np.tanh(odds / 2)) / 2)
        either = 1 - (1 - NAME * self._named[positions]) * (1 - SIGHT * sight)
        return np.asarray((either * self._trust[positions]).clip(0, 1))


def rank(
    clues: Sequence[Clue], depth: int, among: Integers | None = None
) -> tuple[Integers, Floats]:
    """Positions and their scores, best first. With several clues, a file must suit them all."""
    if among is not None and len(among) <= depth:
        positions = np.sort(among)
    else:
        positions = np.unique(np.concatenate([clue.candidates(depth) for clue in clues]))
        positions = positions if among is None else positions[np.isin(positions, among)]
    scores = np.ones(len(positions))
    for start in range(0, len(positions), 2048):
        for clue in clues:
            some = slice(start, start + 2048)
            scores[some] *= clue.scores(positions[some]) ** (1 / len(clues))
    order = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores > 0)]
    return positions[order], scores[order]


def _pictured(shelf: Shelf, text: str, words: bool | None) -> Pictured | None:
    if words is None:
        with shelf.store.reading() as connection:
            if not (shapes.any_seen(connection) and extras.installed("words")):
                return None
    elif not words:
        return None
    try:
        pictured = Pictured(shelf, text)
    except EncoderError as error:
        if words:
            raise
        log.warning("searching without pictures: %s", error)
        return None
    return pictured if pictured.usable else None


def _anchors_of(shelf: Shelf, name: str) -> Embeddings | None:
    """A few of the bank's, or else some drawn from the built-in recipe of that name."""
    method = shelf.searcher.method
    with shelf.store.reading() as connection:
        found = categories.find(connection, name)
        if found and len(ids := np.array(anchors.ids(connection, found.id))):
            spread = ids[:: -(-len(ids) // MOST_ANCHORS)]
            return read_views(connection, method.encoder, spread, first_only=True)[0]
    known = library.category(name)
    return _drawn(method, known) if known else None


@lru_cache(maxsize=64)
def _drawn(method: Method, name: str) -> Embeddings:
    recipe = library.find(name)
    assert recipe
    clouds = (
        downsample(Cloud(sample(recipe, seed, WORKING_POINTS), modelled=True))
        for seed in range(MOST_ANCHORS)
    )
    return method.encoder.embed_all(list(map(method.preparation.prepare, clouds)))
