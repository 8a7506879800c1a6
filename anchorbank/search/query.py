"""The query path.

    read ─► prepare ─► embed ─► classify ─► pose ─► refine

The first three are in `batch`, and run anywhere. The rest run beside the bank, on threads that
share its index.
"""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, compress

import numpy as np

from anchorbank.encoders import Embeddings
from anchorbank.encoders.pictures import is_coloured, shape_vector, sparsity
from anchorbank.errors import UsageError
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.rendering import upright_rotation
from anchorbank.geometry.transforms import rotation_of
from anchorbank.io.items import Item
from anchorbank.methods import Method
from anchorbank.results import Match, Neighbour, Result
from anchorbank.runtime.executor import THREADS, Executor
from anchorbank.search.alignment import Poses, align
from anchorbank.search.batch import Query, QueryBatch, Transform, embed_queries, is_bulk
from anchorbank.search.classify import Pictures, Ranking, classify, own_anchors, without
from anchorbank.search.options import LONGEST_LIST, QueryOptions
from anchorbank.search.searcher import Searcher
from anchorbank.store import anchors, gpu
from anchorbank.store.index import Index

SPARE_NEIGHBOURS = 32
"""Aligned beyond the number of neighbours asked for, since alignment reorders them."""
SLOW_RUN = 10
"""After this many results with words, a run says what makes it slow."""
_HEADINGS = np.exp(1j * np.radians(np.arange(0, 90, 2))).astype(np.complex64)

log = logging.getLogger("anchorbank")


def query(
    searcher: Searcher,
    items: Iterable[Item],
    options: QueryOptions,
    executor: Executor,
    transform: Transform | None = None,
) -> Iterator[Result]:
    """A result for each item, in order."""
    options = searcher.resolved(options)
    embedded = embed_queries(searcher.method, items, options, executor, transform)
    results = chain.from_iterable(THREADS.map(partial(answer, searcher, options), embedded))
    return _noting_slowness(results) if options.words else results


def answer(searcher: Searcher, options: QueryOptions, batch: QueryBatch) -> list[Result]:
    """The results of a batch of embedded queries and of its failures, in order."""
    on_gpu = bool(batch.queries) and is_bulk(batch.queries[0].position) and gpu.usable()

    def attempt() -> list[Result]:
        index = searcher.index.current(options.selection, on_gpu=on_gpu)
        # Long lists of matches would otherwise take much memory at once.
        parts = batch.split(LONGEST_LIST // _longest_list(index, options))
        return [result for part in parts for result in _answer(searcher, index, options, part)]

    return batch.in_order(searcher.store.retrying(attempt))


def _answer(
    searcher: Searcher, index: Index, options: QueryOptions, batch: QueryBatch
) -> list[Result]:
    method, queries, embeddings = searcher.method, batch.queries, batch.embeddings
    ignored: Integers = np.empty((len(queries), 0), np.int64)
    if options.leave_one_out:
        ignored = own_anchors(index.catalogue, [each.digest for each in queries])
    priors = np.array([each.prior for each in queries])
    poses = Poses(index, method.encoder, embeddings)
    pictures = _pictures(searcher, queries, poses) if options.words else None

    labels, ranking = classify(
        searcher, index, embeddings, options, ignored=ignored, priors=priors, pictures=pictures
    )
    rotations = poses.to(ranking.anchors[:, 0, 0])
    matches = _matches(index, ranking, options.top)
    neighbours = _neighbours(index, method, embeddings, options.neighbours, ignored)

    results = []
    for row, query in enumerate(queries):
        rotation = None if np.isnan(rotations[row, 0, 0]) else rotations[row]
        result = Result(query.source, *labels[row], matches[row], neighbours[row], rotation)
        if options.refine and ranking.anchors[row, 0, 0] >= 0:  # A bare name has no shape.
            closest = ranking.anchors[row, 0], ranking.distances[row, 0]
            result = _refined(index, method, query, embeddings[row : row + 1], result, *closest)
        results.append(_with_geometry(result, query, options))
    return results


def _pictures(searcher: Searcher, queries: Sequence[Query], poses: Poses) -> Pictures:
    drawables = [each.drawable or each.cloud for each in queries]

    def embed(chosen: Mask, by_shape: Ranking) -> Floats:
        # A likely match says which way is up, and so how to draw the query.
        ups = poses.ups(by_shape.anchors[:, 0, 0]) * np.nan_to_num(by_shape.scores[:, :1])
        shapes = compress(zip(queries, drawables, ups, strict=True), chosen)
        model = searcher.words.model()
        return np.array([shape_vector(model, q.cloud, whole, up) for q, whole, up in shapes])

    coloured = np.array(list(map(is_coloured, drawables)))
    return Pictures(np.array(list(map(sparsity, drawables))), embed, coloured)


def _matches(index: Index, ranking: Ranking, top: int) -> list[tuple[Match, ...]]:
    columns = ranking.categories, ranking.scores, ranking.anchors[:, :, 0], ranking.likeness
    return [
        tuple(
            Match(index.catalogue.names[category], score, anchor if anchor >= 0 else None, likeness)
            for category, score, anchor, likeness in zip(*row, strict=True)
            if category >= 0
        )
        for row in zip(*(column[:, :top].tolist() for column in columns), strict=True)
    ]


def _neighbours(
    index: Index, method: Method, queries: Embeddings, count: int, ignored: Integers
) -> list[tuple[Neighbour, ...]]:
    """The `count` anchors most like each query, whatever their category."""
    if not (count and (catalogue := index.catalogue)):
        return [()] * len(queries)
    depth = min(count + SPARE_NEIGHBOURS + ignored.shape[1], len(catalogue))
    nearest = without(index.nearest(queries.vectors, depth), ignored)
    found = align(index, method.encoder, queries, nearest)
    ids = found.anchors[:, :count]
    likeness = method.scoring.likeness(found.distances[:, :count], queries)
    sources = anchors.sources(index.store, set(ids[ids >= 0].tolist()))
    rows = zip(ids.tolist(), catalogue.category_of(ids).tolist(), likeness.tolist(), strict=True)
    return [
        tuple(
            Neighbour(anchor, catalogue.names[category], score, sources[anchor])
            for anchor, category, score in zip(*row, strict=True)
            if anchor >= 0
        )
        for row in rows
    ]


def _refined(
    index: Index,
    method: Method,
    query: Query,
    embedding: Embeddings,
    result: Result,
    closest: Integers,
    distances: Floats,
) -> Result:
    """The `result`, with the pose of whichever of the `closest` anchors registers best."""
    from anchorbank.search.refinement import refine  # It loads SciPy.

    best = refine(index, method.encoder, query.cloud, embedding, closest, result.rotation)
    likeness = method.scoring.likeness(distances[None], embedding)[0, best.place]
    match = replace(result.matches[0], anchor=int(closest[best.place]), likeness=float(likeness))
    return replace(
        result,
        matches=(match, *result.matches[1:]) if best.place else result.matches,
        rotation=rotation_of(best.transform).T,
        transform=best.transform,
        fit=best.fit,
    )


def _with_geometry(result: Result, query: Query, options: QueryOptions) -> Result:
    """The `result`, with its query's box and points."""
    axes, size = query.frame, query.box.sides
    # The rotation to an anchor of some other category says nothing about the object's own box.
    if result.label and result.rotation is not None:
        axes = result.rotation
    elif query.cloud.cues.up:
        axes = _upright_axes(query)
    return replace(
        result,
        centre=query.box.centre,
        extent=np.sort(size)[::-1],
        size=size if axes is query.frame else query.cloud.box_along(axes).sides,
        axes=axes,
        digest=query.digest,
        members=query.members,
        points=query.cloud.coordinates if options.keep_points else None,
        whole=query.drawable if options.keep_points else None,
    )


def _upright_axes(query: Query) -> Floats:
    """(3, 3) the axes of the upright box with the smallest footprint: length, width and up."""
    assert query.cloud.cues.up
    x, y, up = upright_rotation(query.cloud.cues.up)
    plan = (query.cloud.points @ (x + 1j * y)).astype(np.complex64) / _HEADINGS[:, None]
    lengths, widths = np.ptp(plan.real, axis=1), np.ptp(plan.imag, axis=1)
    best = (lengths * widths).argmin()
    heading = complex(_HEADINGS[best]) * (1 if lengths[best] >= widths[best] else 1j)
    along = (heading.real * x + heading.imag * y) / abs(heading)
    return np.array([along, np.cross(up, along), up])


def _longest_list(index: Index, options: QueryOptions) -> int:
    """The most categories or neighbours that a result will list."""
    catalogue = index.catalogue
    longest = max(min(options.top, len(catalogue.names)), min(options.neighbours, len(catalogue)))
    if longest > LONGEST_LIST:
        raise UsageError(f"a result lists at most {LONGEST_LIST:,} categories or neighbours")
    return longest


def _noting_slowness(results: Iterable[Result]) -> Iterator[Result]:
    for count, result in enumerate(results, 1):
        if count == SLOW_RUN:
            log.info("words take a moment for each shape; --no-words turns them off")
        yield result
