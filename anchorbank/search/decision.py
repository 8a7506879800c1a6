"""From scored categories to matches and labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.methods import Method
from anchorbank.methods.scoring import Alignment, Scores, Scoring
from anchorbank.results import Match, Neighbour, Result
from anchorbank.search.alignment import align
from anchorbank.search.batch import QueryBatch
from anchorbank.search.options import QueryOptions
from anchorbank.store.catalogue import Catalogue
from anchorbank.store.index import Index


class Ranking(NamedTuple):
    """(Q, C) categories for each query, in any order. Padding is -1 and NaN."""

    categories: Integers
    anchors: Integers
    """Each one's closest, or -1 if it has none."""
    scores: Floats
    likeness: Floats

    @staticmethod
    def empty(queries: int) -> "Ranking":
        return Ranking(*np.full((2, queries, 1), -1), *np.full((2, queries, 1), np.nan))


@dataclass(frozen=True)
class Decision:
    """For each of Q queries."""

    labels: Sequence[tuple[str | None, float]]
    """Each with its score."""
    matches: Sequence[tuple[Match, ...]]
    best_anchors: Integers
    """(Q,) or -1 where the best category has none, or none is left."""

    def results(
        self,
        batch: QueryBatch,
        rotations: Floats | None,
        neighbours: Sequence[tuple[Neighbour, ...]],
        keep_points: bool,
    ) -> list[Result]:
        centres, extents = batch.boxes[:, 0], np.sort(batch.boxes[:, 1])[:, ::-1]
        results = []
        for row, query in enumerate(batch.queries):
            rotation = None if rotations is None or self.best_anchors[row] < 0 else rotations[row]
            result = Result(
                query.source,
                *self.labels[row],
                self.matches[row],
                neighbours[row],
                rotation,
                centres[row],
                extents[row],
                query.segment,
                query.digest,
                points=query.cloud.coordinates if keep_points else None,
                size=None if rotation is None else query.cloud.box_along(rotation).sides,
                members=query.members,
                whole=query.drawable if keep_points else None,
            )
            results.append(result)
        return results


def with_further(
    index: Index, method: Method, alignment: Alignment, weighed: Scores, further: Integers
) -> Ranking:
    """Each category's closest anchor and its scores, with those too far off to be candidates."""
    closest = alignment.anchors[:, :, 0]
    if not further.size:
        return Ranking(index.catalogue.category_of(closest), closest, *weighed)
    others = align(index, method.encoder, alignment.queries, further)
    likeness = method.scoring.likeness(others.distances[:, :, 0], alignment.queries)
    scores = 0 * likeness if method.scoring.exclusive else likeness
    joined = Scores(np.hstack([weighed.scores, scores]), np.hstack([weighed.likeness, likeness]))
    closest = np.hstack([closest, others.anchors[:, :, 0]])
    return Ranking(index.catalogue.category_of(closest), closest, *joined)


def decide(
    catalogue: Catalogue, scoring: Scoring, ranking: Ranking, options: QueryOptions
) -> Decision:
    threshold = scoring.threshold if options.threshold is None else options.threshold
    ranked = (
        np.arange(len(ranking.scores))[:, None],
        np.lexsort((-ranking.likeness, -ranking.scores)),
    )
    owners, anchors = ranking.categories[ranked], ranking.anchors[ranked]
    scores, likeness = ranking.scores[ranked], ranking.likeness[ranked]
    listed = (column[:, : options.top].tolist() for column in (owners, scores, anchors, likeness))
    matches = [
        tuple(
            Match(catalogue.names[owner], score, anchor if anchor >= 0 else None, alike)
            for owner, score, anchor, alike in zip(*row, strict=True)
            if owner >= 0
        )
        for row in zip(*listed, strict=True)
    ]

    labels: list[tuple[str | None, float]] = []
    for row, found in enumerate(matches):
        if found and found[0].score >= threshold:
            labels.append((found[0].category, found[0].score))
        elif found and scoring.exclusive and catalogue.parents:
            chances = dict(zip(owners[row].tolist(), scores[row].tolist(), strict=True))
            labels.append(_as_a_family(catalogue, chances, threshold) or (None, found[0].score))
        else:
            labels.append((None, found[0].score if found else 0.0))
    return Decision(labels, matches, anchors[:, 0])


def _as_a_family(
    catalogue: Catalogue, chances: dict[int, float], threshold: float
) -> tuple[str, float] | None:
    """The narrowest category, from the best match up, that passes together with its subtypes."""
    lineages = {
        owner: catalogue.lineage(owner) for owner, chance in chances.items() if chance > 1e-4
    }
    for head in next(iter(lineages.values()), ()):
        total = sum(chances[owner] for owner, lineage in lineages.items() if head in lineage)
        if total >= threshold:
            return catalogue.names[head], min(total, 1.0)
    return None
