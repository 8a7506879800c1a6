"""Weighs pictures of the queries against the categories' names."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import compress

import numpy as np

from anchorbank.encoders.pictures import shape_vector, sparsity
from anchorbank.errors import BankError, UsageError
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.methods import Method
from anchorbank.methods.words import Before, Terms, may_change, with_words
from anchorbank.results import Result
from anchorbank.runtime import extras
from anchorbank.search.alignment import align
from anchorbank.search.batch import QueryBatch
from anchorbank.search.decision import Ranking
from anchorbank.search.options import QueryOptions
from anchorbank.search.pose import find_poses
from anchorbank.search.searcher import Searcher
from anchorbank.search.shortlist import ANCHORS_PER_CATEGORY, ignored_anchors, without
from anchorbank.store.index import Index
from anchorbank.store.name_index import NameIndex

LISTED = 16
"""The fewest categories that are kept, for a parent to gather its subtypes' chances from."""
LONG_RUN = 10
"""After this many results, a run says what makes it slow."""

log = logging.getLogger("anchorbank")


def settle_words(searcher: Searcher, options: QueryOptions) -> QueryOptions:
    """The options, with `words` true or false. Raises now if no query could be answered so."""
    index = searcher.index.current(options.selection)
    if not uses_words(index, options):
        if not index.catalogue:
            raise BankError(f"{searcher.store.path}: categories with no anchors need --words")
        return replace(options, words=False)
    if not searcher.method.scoring.exclusive:
        raise UsageError(
            f"the {searcher.method.encoder.name} encoder cannot take words: give --no-words"
        )
    if options.words is None:
        extras.require("words", "without --no-words, a bank whose categories rely on words")
    searcher.names.model()
    return replace(options, words=True)


def uses_words(index: Index, options: QueryOptions) -> bool:
    return bool(index.catalogue.worded.size) if options.words is None else options.words


def noting_slowness(results: Iterable[Result], options: QueryOptions) -> Iterator[Result]:
    for count, result in enumerate(results, 1):
        if options.words and count == LONG_RUN:
            log.info("words take a moment for each shape; --no-words turns them off")
        yield result


def weigh_words(
    index: Index,
    method: Method,
    names: NameIndex,
    batch: QueryBatch,
    options: QueryOptions,
    ranking: Ranking,
) -> Ranking:
    """The `ranking` by shape, with every category of the index weighed by its name too."""
    categories, terms = np.union1d(index.categories, index.catalogue.worded), Terms.shipped()
    before = Before(
        _by_category(ranking, categories, index.categories),
        np.array([q.look.sparsity if q.look else sparsity(q.drawable) for q in batch.queries]),
        method.encoder.partiality(batch.embeddings),
    )
    chances = np.nan_to_num(before.chances)
    if (looked := may_change(terms, before)).any():
        model, hints = names.model(), _ups_by_pose(index, method, batch, ranking)
        pictures = [
            q.look.vector if q.look else shape_vector(model, q.cloud, q.drawable, hint)
            for q, hint in compress(zip(batch.queries, hints, strict=True), looked)
        ]
        texts = [index.catalogue.names[each] for each in categories.tolist()]
        fits = names.references(model).fits(
            np.array(pictures), names.vectors(model, texts), model.sharpness
        )
        chances[looked] = with_words(terms, before.rows(looked), fits)
    # Where chances are equal, as at 0, the closest in shape come first.
    likeness = np.nan_to_num(
        _by_category(ranking._replace(scores=ranking.likeness), categories, categories)
    )
    best = np.lexsort((-likeness, -chances))[:, : max(options.top, LISTED)]
    scores = np.take_along_axis(chances, best, axis=1)
    return _with_anchors(index, method, batch, options, categories[best], scores)


def _by_category(ranking: Ranking, categories: Integers, anchored: Integers) -> Floats:
    """(Q, K) its scores: 0 for the rest of the `anchored`, and NaN for other `categories`."""
    scores = np.tile(np.where(np.isin(categories, anchored), 0, np.nan), (len(ranking.scores), 1))
    rows, columns = np.nonzero(ranking.categories >= 0)
    places = categories.searchsorted(ranking.categories[rows, columns])
    scores[rows, places] = ranking.scores[rows, columns]
    return scores


def _ups_by_pose(index: Index, method: Method, batch: QueryBatch, ranking: Ranking) -> Floats:
    """(Q, 3) the best anchor's up in each query's coordinates, times the chance of that match."""
    best = np.arange(len(ranking.scores)), np.nan_to_num(ranking.scores).argmax(axis=1)
    anchors = ranking.anchors[best]
    if (
        anchors.max() < 0
        or (rotations := find_poses(index, method.encoder, batch.embeddings, anchors)) is None
    ):
        return np.zeros((len(anchors), 3))
    views = index.views.fetch(anchors[:, None], np.zeros(len(anchors), bool))
    placed = views.embeddings.placements[views.starts[:, 0]]
    ups = np.einsum("qi,qij,qjk->qk", placed["up"], placed["frame"], rotations)
    return np.asarray(np.nan_to_num(ups * ranking.scores[best][:, None]))


def _with_anchors(
    index: Index,
    method: Method,
    batch: QueryBatch,
    options: QueryOptions,
    categories: Integers,
    scores: Floats,
) -> Ranking:
    """Words can bring up any category, so the closest anchor of each is looked for again."""
    if not (anchored := np.isin(categories, index.categories)).any():
        return Ranking(categories, np.full_like(categories, -1), scores, np.zeros_like(scores))
    ignored = ignored_anchors(index.catalogue, batch.queries, options)
    anchors = index.closest_anchors(
        batch.embeddings.vectors,
        np.where(anchored, categories, -1),
        ANCHORS_PER_CATEGORY + ignored.shape[1],
    ).ids
    found = align(index, method.encoder, batch.embeddings, without(anchors, ignored))
    likeness = method.scoring.likeness(found.distances[:, :, 0], batch.embeddings)
    return Ranking(categories, found.anchors[:, :, 0], scores, np.nan_to_num(likeness))
