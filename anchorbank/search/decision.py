"""From scored categories to labels and results."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.results import Match, Neighbour, Result
from anchorbank.search.alignment import Alignment
from anchorbank.search.batch import QueryBatch
from anchorbank.search.options import QueryOptions
from anchorbank.search.shortlist import CATEGORIES
from anchorbank.store.catalogue import Catalogue


@dataclass(frozen=True)
class Decision:
    """For each of Q queries."""

    labels: Sequence[str | None]
    scores: Sequence[float]
    matches: Sequence[tuple[Match, ...]]
    best_anchors: Integers
    """(Q,) or -1 where no anchor is left to match."""

    def results(
        self,
        batch: QueryBatch,
        rotations: Floats | None,
        neighbours: Sequence[tuple[Neighbour, ...]],
    ) -> list[Result]:
        centres, extents = batch.boxes[:, 0], np.sort(batch.boxes[:, 1])[:, ::-1]
        return [
            Result(
                query.source,
                self.labels[row],
                self.scores[row],
                self.matches[row],
                neighbours[row],
                rotations[row] if rotations is not None and self.matches[row] else None,
                centres[row],
                extents[row],
                query.segment,
                query.digest,
                points=query.points,
            )
            for row, query in enumerate(batch.queries)
        ]


def decide(
    catalogue: Catalogue,
    alignment: Alignment,
    scores: Floats,
    options: QueryOptions,
    threshold: float,
) -> Decision:
    """Of (Q, C) `scores`. `threshold` holds unless the options give their own."""
    threshold = threshold if options.threshold is None else options.threshold
    # The label must not depend on `top`, so further categories cannot pass the first few.
    scores[:, CATEGORIES:] = np.minimum(
        scores[:, CATEGORIES:], np.fmax.reduce(scores[:, :CATEGORIES], 1)[:, None]
    )
    order = np.argsort(-scores, kind="stable")[:, : options.top]
    anchors = np.take_along_axis(alignment.anchors[:, :, 0], order, 1)
    columns = (catalogue.category_of(anchors), np.take_along_axis(scores, order, 1), anchors)
    matches = [
        tuple(
            Match(catalogue.names[category], score, anchor)
            for category, score, anchor in zip(*row, strict=True)
            if anchor >= 0
        )
        for row in zip(*(column.tolist() for column in columns), strict=True)
    ]
    best = [ranked[0].score if ranked else 0.0 for ranked in matches]
    labels = [
        ranked[0].category if ranked and score >= threshold else None
        for ranked, score in zip(matches, best, strict=True)
    ]
    return Decision(labels, best, matches, anchors[:, 0])
