"""All that the trials draw on: named categories, their anchors, and queries with their pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from anchorbank.encoders.pictures import sparsity
from anchorbank.evaluation.experiments import temporary_searcher
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.io.items import Item
from anchorbank.methods import Method
from anchorbank.methods.scoring import Alignment
from anchorbank.runtime.executor import LOCAL
from anchorbank.search import QueryOptions
from anchorbank.search.alignment import align
from anchorbank.search.batch import Query, QueryBatch, embed_queries
from training.calibration.shapes import FIRST_SEED, NEGATIVE, draw_anchors
from training.words.shapes import draw_query
from training.words.vectors import Vectors

ANCHORS, QUERIES = 3, 2
"""Of each category."""


@dataclass(frozen=True)
class Material:
    """K categories and Q queries."""

    names: Sequence[str]
    name_vectors: Floats
    sources: Integers
    """(Q,) each query's category, or -1 for a negative."""
    pictures: Floats
    sparsity: Floats
    alignment: Alignment
    """(Q, K, A) with every category."""
    meshes: Sequence[Query]
    """The queries that are meshes."""


def gather(method: Method, vectors: Vectors, names: Sequence[str]) -> Material:
    sources = [*names] * QUERIES + [NEGATIVE] * (len(names) // 5)
    items = (
        Item(each, None, partial(draw_query, each, FIRST_SEED + row))
        for row, each in enumerate(sources)
    )
    options = QueryOptions(words=True, indices=False)
    batch = QueryBatch.join(list(embed_queries(method, items, options, LOCAL)))
    return Material(
        names,
        vectors.of_names(names),
        np.array([names.index(q.source) if q.source != NEGATIVE else -1 for q in batch.queries]),
        vectors.of_queries(batch.queries),
        np.array([sparsity(query.drawable or query.cloud) for query in batch.queries]),
        _align_with_all(method, names, batch),
        [query for query in batch.queries if query.drawable and query.drawable.mesh],
    )


def _align_with_all(method: Method, names: Sequence[str], batch: QueryBatch) -> Alignment:
    pool = draw_anchors(method, dict.fromkeys(names, ANCHORS))
    with temporary_searcher([a for name in names for a in pool[name]], method) as searcher:
        index = searcher.index.current()
        ids = index.catalogue.ids.reshape(1, len(names), ANCHORS)  # In the order of `names`.
        parts = [
            align(index, method.encoder, part.embeddings, ids.repeat(len(part.queries), axis=0))[1:]
            for part in batch.split(16)
        ]
    return Alignment(batch.embeddings, *map(np.concatenate, zip(*parts, strict=True)))
