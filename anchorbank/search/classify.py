"""From embeddings to labels, for queries, a scene's candidates and a library's files alike.

shortlist ─► align ─► score ─► weigh words ─► decide
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from anchorbank.encoders import Embeddings
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.methods import Method
from anchorbank.methods.log_odds import needs_picture, with_prior, with_words
from anchorbank.methods.scoring import Alignment, Scoring
from anchorbank.methods.terms import WithoutWords
from anchorbank.search.alignment import align
from anchorbank.search.options import QueryOptions
from anchorbank.search.searcher import Searcher
from anchorbank.store.catalogue import Catalogue, key_of
from anchorbank.store.index import Index
from anchorbank.tuned import TUNED

CANDIDATES = 16
"""The categories that are scored. A longer `top` lists further ones, and alters no score."""
SIZED_CANDIDATES = 32
"""For a query whose size is known, since that can promote a category from further down."""
ANCHORS_PER_CATEGORY = 10


class Ranking(NamedTuple):
    """C categories for each of Q queries. Padding is -1 and NaN."""

    categories: Integers
    scores: Floats
    likeness: Floats
    """(Q, C) to each one's closest anchor."""
    anchors: Integers
    """(Q, C, A) each one's closest anchors, the closest first."""
    distances: Floats
    """(Q, C, A) to those."""

    def columns(self, chosen: Integers) -> "Ranking":
        """With each query's (Q, C') `chosen` categories."""
        rows = np.arange(len(chosen))[:, None]
        return Ranking._make(each[rows, chosen] for each in self)

    def best_first(self) -> "Ranking":
        return self.columns(np.lexsort((-self.likeness, -self.scores)))


class Pictures(NamedTuple):
    """The queries as a words model sees them."""

    sparsity: Floats
    embed: Callable[[Mask, Ranking], Floats]
    """Gives (N, D) image embeddings of the marked queries. It may use their ranking by shape."""
    coloured: Mask
    """(Q,) whether each is pictured in its own colours."""


class Classification(NamedTuple):
    labels: Sequence[tuple[str | None, float]]
    """Each query's label with its score, or None with the best category's."""
    ranking: Ranking
    """The best category first."""


def classify(
    searcher: Searcher,
    index: Index,
    queries: Embeddings,
    options: QueryOptions,
    *,
    ignored: Integers | None = None,
    priors: Floats | None = None,
    pictures: Pictures | None = None,
) -> Classification:
    """Classifies Q embeddings, leaving out each one's (Q, D) `ignored` anchors.

    `priors` (Q,) are the odds that each is of one of the categories, against those of most queries.
    """
    method = searcher.method
    ignored = np.empty((len(queries), 0), np.int64) if ignored is None else ignored
    anchors, counts = _shortlist(index, queries, options, ignored)
    alignment = align(index, method.encoder, queries, anchors)
    ranking = _score(index, method.scoring, alignment, counts, priors)
    if pictures:
        categories, scores = _weigh_words(searcher, index, queries, options, ranking, pictures)
        ranking = _reranked(index, method, queries, ignored, ranking, categories, scores)
    return _decide(index.catalogue, method.scoring, ranking, options)


def own_anchors(catalogue: Catalogue, digests: Sequence[str]) -> Integers:
    """(Q, D) the anchors that were made from the points with each digest, padded with -1."""
    own = [catalogue.ids[catalogue.keys == key_of(each)] for each in digests]
    width = max(map(len, own))
    return np.array([np.pad(ids, (0, width - len(ids)), constant_values=-1) for ids in own])


def without(anchors: Integers, ignored: Integers) -> Integers:
    """(Q, ...) `anchors`, with padding in place of each query's (Q, D) `ignored` ones."""
    if not ignored.size:
        return anchors
    is_ignored = (anchors.reshape(len(anchors), -1, 1) == ignored[:, None]).any(axis=2)
    return np.where(is_ignored.reshape(anchors.shape), -1, anchors)


def _shortlist(
    index: Index, queries: Embeddings, options: QueryOptions, ignored: Integers
) -> tuple[Integers, Integers]:
    """(Q, C, A) the closest categories' closest anchors, and the sizes of those to be scored."""
    catalogue, spare = index.catalogue, ignored.shape[1]
    if not catalogue:  # Every category is only a name.
        return np.full((len(queries), 1, ANCHORS_PER_CATEGORY), -1), np.ones((len(queries), 1), int)
    scored = (SIZED_CANDIDATES if options.has_units else CANDIDATES) + spare
    listed = max(scored, options.top + spare)
    anchors = index.shortlist(queries.vectors, listed, ANCHORS_PER_CATEGORY + spare)
    owners = catalogue.category_of(anchors[:, :scored, 0])
    counts = index.anchor_counts(owners)
    if spare:
        counts -= (owners[:, :, None] == catalogue.category_of(ignored)[:, None]).sum(axis=2)
    return without(anchors, ignored), np.maximum(counts, 1)


def _score(
    index: Index, scoring: Scoring, alignment: Alignment, counts: Integers, priors: Floats | None
) -> Ranking:
    """Scores the first categories, whose (Q, S) anchor `counts` are given, and ranks them all."""
    queries = alignment.queries
    candidates = Alignment._make([queries, *(each[:, : counts.shape[1]] for each in alignment[1:])])
    scores, likeness = scoring.weigh(candidates, counts, max(len(index.categories), 1))
    if scoring.exclusive and priors is not None:
        scores = with_prior(scores, priors)
    if (further := alignment.distances[:, counts.shape[1] :, 0]).size:
        alike = scoring.likeness(further, queries)
        scores = np.hstack([scores, 0 * alike if scoring.exclusive else alike])
        likeness = np.hstack([likeness, alike])
    categories = index.catalogue.category_of(alignment.anchors[:, :, 0])
    return Ranking(
        categories, scores, likeness, alignment.anchors, alignment.distances
    ).best_first()


def _weigh_words(
    searcher: Searcher,
    index: Index,
    queries: Embeddings,
    options: QueryOptions,
    by_shape: Ranking,
    pictures: Pictures,
) -> tuple[Integers, Floats]:
    """(Q, C) the best categories and their scores, once every category's name has been weighed."""
    categories = np.union1d(index.categories, index.catalogue.worded)
    rows, columns = np.nonzero(by_shape.categories >= 0)
    places = rows, categories.searchsorted(by_shape.categories[rows, columns])
    scores, likeness = np.zeros((2, len(queries), len(categories)))
    scores[places], likeness[places] = (each[rows, columns] for each in by_shape[1:3])

    known = np.where(np.isin(categories, index.categories), scores, np.nan)
    before = _without_words(known, pictures, searcher.method.encoder.partiality(queries), queries)
    if (pictured := needs_picture(before)).any():
        words, names = searcher.words, [index.catalogue.names[each] for each in categories.tolist()]
        model = words.model()
        images, texts = pictures.embed(pictured, by_shape), words.vectors(model, names)
        logits = words.references(model).logits(images, texts, model.sharpness)
        scores[pictured] = with_words(before.rows(pictured), logits)
    # Enough are kept for a parent to gather its subtypes' scores. Ties go to the closest in shape.
    best = np.lexsort((-likeness, -scores))[:, : max(options.top, CANDIDATES)]
    return categories[best], np.take_along_axis(scores, best, axis=1)


def _without_words(
    probabilities: Floats, pictures: Pictures, partiality: Floats, queries: Embeddings
) -> WithoutWords:
    """Says how good each query's picture is.

    In colour, a sensor's view looks like a photograph, with no gap and no missing side. In grey, it
    misleads as much as a sparse scan does, and so does any other partial cloud.
    """
    is_view = np.isfinite(queries.placements["sight"][:, 0])
    in_colour = (pictures.sparsity - TUNED.colour_allowance).clip(0)
    in_grey = pictures.sparsity.clip(TUNED.most_sparsity)
    as_seen = is_view & pictures.coloured
    misleading = ~pictures.coloured & (is_view | (partiality > 0.5) & (pictures.sparsity > 0))
    sparsity = np.select([as_seen, misleading], [in_colour, in_grey], pictures.sparsity)
    return WithoutWords(probabilities, sparsity, partiality * ~as_seen)


def _reranked(
    index: Index,
    method: Method,
    queries: Embeddings,
    ignored: Integers,
    by_shape: Ranking,
    categories: Integers,
    scores: Floats,
) -> Ranking:
    """A ranking of other `categories`. Only those that were not shortlisted are aligned."""
    same = categories[:, :, None] == by_shape.categories[:, None]
    _, _, _, anchors, distances = by_shape.columns(same.argmax(axis=2))
    new = ~same.any(axis=2)
    anchors[new], distances[new] = -1, np.nan
    if (new := new & np.isin(categories, index.categories)).any():
        hits = index.closest_anchors(
            queries.vectors, np.where(new, categories, -1), anchors.shape[2]
        )
        found = align(index, method.encoder, queries, without(hits.ids, ignored))
        anchors[new], distances[new] = found.anchors[new], found.distances[new]
    likeness = np.nan_to_num(method.scoring.likeness(distances[:, :, 0], queries))
    return Ranking(categories, scores, likeness, anchors, distances).best_first()


def _decide(
    catalogue: Catalogue, scoring: Scoring, ranking: Ranking, options: QueryOptions
) -> Classification:
    threshold = scoring.threshold if options.threshold is None else options.threshold
    labels: list[tuple[str | None, float]] = []
    for categories, scores in zip(
        ranking.categories.tolist(), ranking.scores.tolist(), strict=True
    ):
        if categories[0] < 0:
            labels.append((None, 0.0))
        elif scores[0] >= threshold:
            labels.append((catalogue.names[categories[0]], scores[0]))
        elif scoring.exclusive and catalogue.parents:
            parent = _likely_parent(
                catalogue, dict(zip(categories, scores, strict=True)), threshold
            )
            labels.append(parent or (None, scores[0]))
        else:
            labels.append((None, scores[0]))
    return Classification(labels, ranking)


def _likely_parent(
    catalogue: Catalogue, scores: dict[int, float], threshold: float
) -> tuple[str, float] | None:
    """The narrowest category, from the best match up, that passes together with its subtypes."""
    lineages = {each: catalogue.lineage(each) for each, score in scores.items() if score > 1e-4}
    for parent in next(iter(lineages.values()), ()):
        total = sum(scores[each] for each, lineage in lineages.items() if parent in lineage)
        if total >= threshold:
            return catalogue.names[parent], min(total, 1.0)
    return None
