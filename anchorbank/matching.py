"""From embedded queries to results: shortlist, align, score, pose."""

from dataclasses import dataclass, replace

import numpy as np

from anchorbank.embedding import Query, QueryBatch
from anchorbank.encoders import Embeddings, Encoder
from anchorbank.errors import UsageError
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.index import Index
from anchorbank.index.catalogue import tag_of
from anchorbank.index.hits import Hits
from anchorbank.results import Failure, Match, Neighbour, Result

# The shortlist that decides the label. No option changes it.
CATEGORIES = 6
ANCHORS_PER_CATEGORY = 8

NEIGHBOUR_CANDIDATES = 32
"""Aligned beyond the number of neighbours asked for, since alignment reorders them."""
LONGEST_LIST = 2000
ALTERNATIVE_ODDS = 1.7
"""How many times better odds a cloud's second reading needs to replace its first."""


@dataclass(frozen=True)
class Request:
    """What each result should hold."""

    top: int
    neighbours: int
    threshold: float
    leave_one_out: bool

    def __post_init__(self) -> None:
        if self.top < 1:
            raise UsageError(f"top must be at least 1, got {self.top}")
        if self.neighbours < 0:
            raise UsageError(f"neighbours cannot be negative, got {self.neighbours}")
        if not 0 <= self.threshold <= 1:
            raise UsageError(f"threshold must lie between 0 and 1, got {self.threshold}")


def match(batch: QueryBatch, index: Index, encoder: Encoder, request: Request) -> list[Result]:
    """One result for each entry of `batch`. Neighbours come without their sources."""
    readings = batch.readings()
    answers = (
        result
        for rows in _portions(len(readings), index, request)
        for result in _Matcher(
            readings[rows], batch.embeddings[rows], index, encoder, request
        ).results()
    )
    results = []
    for entry in batch.entries:
        if isinstance(entry, Failure):
            results.append(Result(entry.source, failure=entry))
        elif entry.alternative:
            results.append(_better_reading(next(answers), next(answers)))
        else:
            results.append(next(answers))
    return results


def _portions(count: int, index: Index, request: Request) -> list[slice]:
    """Splits `count` queries so that long lists of results do not take much memory at once."""
    catalogue = index.catalogue
    longest = max(min(request.top, len(catalogue.names)), min(request.neighbours, len(catalogue)))
    if longest > LONGEST_LIST:
        raise UsageError(f"a result lists at most {LONGEST_LIST:,} categories or neighbours")
    step = LONGEST_LIST // longest
    return [slice(start, start + step) for start in range(0, count, step)]


def _better_reading(first: Result, second: Result) -> Result:
    """Only what a cloud matches can tell whether its slab is a floor or a table's top."""
    held, offered = first.score or 0, second.score or 0
    return second if offered * (1 - held) > ALTERNATIVE_ODDS * held * (1 - offered) else first


@dataclass(frozen=True)
class _Aligned:
    """(Q, ..., A) anchors, best first along the last axis and padded with -1 and NaN."""

    slots: Integers
    similarities: Floats
    rows: Integers
    """(Q, ..., A, 2) of each anchor and its closest view, in `views`."""
    views: Embeddings


class _Matcher:
    def __init__(
        self,
        readings: list[Query],
        queries: Embeddings,
        index: Index,
        encoder: Encoder,
        request: Request,
    ) -> None:
        self._readings, self._queries, self._request = readings, queries, request
        self._index, self._catalogue, self._encoder = index, index.catalogue, encoder
        self._ignored = self._own_anchors() if request.leave_one_out else None

    def results(self) -> list[Result]:
        request = self._request
        matches, views, best_rows = self._rank(CATEGORIES)
        if min(request.top, len(self._catalogue.names)) > CATEGORIES:
            matches = list(map(_extended, matches, self._rank(request.top)[0]))
        rotations = self._encoder.rotations(self._queries, views, best_rows)
        neighbours = self._neighbours() if request.neighbours else [()] * len(matches)

        results = []
        for row, (query, ranked) in enumerate(zip(self._readings, matches, strict=True)):
            score = ranked[0].score if ranked else 0.0
            results.append(
                Result(
                    query.source,
                    label=ranked[0].category if ranked and score >= request.threshold else None,
                    score=score,
                    matches=tuple(ranked[: request.top]),
                    neighbours=neighbours[row],
                    rotation=rotations[row] if ranked and rotations is not None else None,
                    centre=query.centre,
                    extent=query.extent,
                    segment=query.segment,
                    digest=query.digest,
                )
            )
        return results

    def _rank(self, categories: int) -> tuple[list[list[Match]], Embeddings, Integers]:
        """Each query's best categories among its closest, and the rows of its best anchor."""
        aligned = self._align(self._shortlist(categories, ANCHORS_PER_CATEGORY).slots)
        closest = aligned.slots[:, :, 0]
        scores = self._encoder.score(aligned.similarities, self._category_sizes(closest))
        order = np.argsort(-scores, kind="stable")[:, : self._request.top]
        queries = np.arange(len(order))[:, None]
        slots, names = closest[queries, order], self._catalogue.names
        columns = (slots, self._catalogue.categories[slots], self._catalogue.ids[slots])
        rows = zip(*(part.tolist() for part in (*columns, scores[queries, order])), strict=True)
        matches = [
            [
                Match(names[category], score, anchor)
                for slot, category, anchor, score in zip(*row, strict=True)
                if slot >= 0
            ]
            for row in rows
        ]
        return matches, aligned.views, aligned.rows[queries[:, 0], order[:, 0], 0]

    def _neighbours(self) -> list[tuple[Neighbour, ...]]:
        wanted, catalogue = self._request.neighbours, self._catalogue
        count = min(wanted + NEIGHBOUR_CANDIDATES, len(catalogue))
        closest = Hits.join([self._shortlist(count, count)]).best_first()
        aligned = self._align(closest.slots[:, :count])
        return [
            tuple(
                Neighbour(
                    int(catalogue.ids[slot]),
                    catalogue.names[catalogue.categories[slot]],
                    float(similarity),
                    source=None,
                )
                for slot, similarity in zip(slots[:wanted], similarities, strict=False)
                if slot >= 0
            )
            for slots, similarities in zip(aligned.slots, aligned.similarities, strict=True)
        ]

    def _shortlist(self, categories: int, anchors: int) -> Hits:
        categories = min(categories, len(self._catalogue.names))
        if self._ignored is None:
            return self._index.shortlist(self._queries.vectors, categories, anchors)
        spare = self._ignored.shape[1]
        wider = self._index.shortlist(self._queries.vectors, categories + spare, anchors + spare)
        hits = Hits.join([wider])
        hits.slots[(hits.slots[:, :, None] == self._ignored[:, None]).any(2)] = -1
        return hits.shortlist(self._catalogue.categories, categories, anchors)

    def _align(self, slots: Integers) -> _Aligned:
        """Compares each query with its (Q, ..., A) anchors and the closest view of each."""
        needed = self._encoder.needs_views(self._queries)
        views, places = self._index.views(slots.reshape(len(slots), -1), needed)
        rows = views.closest(self._queries.vectors, places, needed)
        compared = self._encoder.compare(self._queries, views.embeddings, rows)
        similarities, rows = compared.reshape(slots.shape), rows.reshape(*slots.shape, -1)
        order = np.argsort(-similarities, kind="stable")
        ranked = (*np.indices(slots.shape, sparse=True)[:-1], order)
        return _Aligned(slots[ranked], similarities[ranked], rows[ranked], views.embeddings)

    def _own_anchors(self) -> Integers:
        """(Q, D) slots of the anchors made from each query's own points, padded with -1."""
        tags = self._catalogue.tags
        own = [np.flatnonzero(tags == tag_of(query.digest)) for query in self._readings]
        slots = np.full((len(own), max(map(len, own), default=0)), -1)
        for row, found in zip(slots, own, strict=True):
            row[: len(found)] = found
        return slots

    def _category_sizes(self, slots: Integers) -> Integers:
        sizes, category_of = self._catalogue.category_sizes(slots), self._catalogue.categories
        if self._ignored is not None:
            ignored = np.where(self._ignored < 0, -1, category_of[self._ignored])
            sizes = sizes - (category_of[slots][:, :, None] == ignored[:, None]).sum(2)
        return np.maximum(sizes, 1)


def _extended(matches: list[Match], wider: list[Match]) -> list[Match]:
    """Adds categories from beyond the shortlist, which may equal the winner but not pass it."""
    listed = {match.category for match in matches}
    further = [
        replace(match, score=min(match.score, matches[0].score))
        for match in wider
        if match.category not in listed
    ]
    return sorted(matches + further, key=lambda match: -match.score)
