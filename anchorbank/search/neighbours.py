"""The anchors most like each query, whatever their category."""

from anchorbank.methods import Method
from anchorbank.results import Neighbour
from anchorbank.search.alignment import align
from anchorbank.search.batch import QueryBatch
from anchorbank.search.options import QueryOptions
from anchorbank.search.shortlist import ignored_anchors, without
from anchorbank.store import anchors
from anchorbank.store.index import Index

SPARE_CANDIDATES = 32
"""Aligned beyond the number of neighbours asked for, since alignment reorders them."""


def find_neighbours(
    index: Index, method: Method, batch: QueryBatch, options: QueryOptions
) -> list[tuple[Neighbour, ...]]:
    if not options.neighbours or not index.catalogue:
        return [()] * len(batch.queries)
    catalogue, ignored = index.catalogue, ignored_anchors(index.catalogue, batch.queries, options)
    count = min(options.neighbours + SPARE_CANDIDATES + ignored.shape[1], len(catalogue))
    candidates = without(index.nearest(batch.embeddings.vectors, count), ignored)
    found = align(index, method.encoder, batch.embeddings, candidates)
    ids = found.anchors[:, : options.neighbours]
    likeness = method.scoring.likeness(found.distances[:, : options.neighbours], batch.embeddings)
    with index.store.reading() as connection:
        sources = anchors.sources_of(connection, set(ids[ids >= 0].tolist()))
    rows = zip(ids.tolist(), catalogue.category_of(ids).tolist(), likeness.tolist(), strict=True)
    return [
        tuple(
            Neighbour(anchor, catalogue.names[category], score, sources[anchor])
            for anchor, category, score in zip(*row, strict=True)
            if anchor >= 0
        )
        for row in rows
    ]
