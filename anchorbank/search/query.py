"""The query path.

    read ─► prepare ─► embed ─► shortlist ─► align ─► weigh ─► decide ─► pose ─► refine
                                                          words ─┘

`embed` runs anywhere. `answer` runs beside the bank, on threads that share its index.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

import numpy as np

from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.arrays import Floats, digest
from anchorbank.geometry.cleaning import members
from anchorbank.geometry.ground import off_the_ground
from anchorbank.geometry.rasterising import in_full
from anchorbank.io.items import Item
from anchorbank.methods import Method
from anchorbank.results import Failure, Result
from anchorbank.runtime.devices import gpu_count
from anchorbank.runtime.executor import THREADS, Executor
from anchorbank.runtime.tasks import batches, is_worker
from anchorbank.search.alignment import align
from anchorbank.search.batch import Query, QueryBatch
from anchorbank.search.decision import Ranking, decide, with_further
from anchorbank.search.neighbours import find_neighbours
from anchorbank.search.options import BARE, LONGEST_LIST, Pose, QueryOptions
from anchorbank.search.pose import find_poses
from anchorbank.search.searcher import Searcher
from anchorbank.search.shortlist import longest_list, shortlist
from anchorbank.search.words import noting_slowness, settle_words, uses_words, weigh_words
from anchorbank.store import gpu
from anchorbank.store.index import Index
from anchorbank.store.name_index import NameIndex

BATCH = 128
PICTURED_BATCH = 4
"""With words, each query takes a while and holds its whole mesh."""
GPU_AFTER = 2048
"""A stream of queries this long moves to the GPU, if there is one. Starting that takes seconds."""


def query(
    searcher: Searcher,
    items: Iterable[Item],
    options: QueryOptions,
    executor: Executor,
    pose: Pose | None = None,
) -> Iterator[Result]:
    """A result for each item, in order."""
    options = settle_words(searcher, options)  # Refuses an empty bank before any file is read.
    embedded = embed_all(searcher.method, items, options, executor, pose)
    answered = THREADS.map(partial(answer_all, searcher, options), embedded)
    return noting_slowness(chain.from_iterable(answered), options)


def embed(
    method: Method, options: QueryOptions, pose: Pose | None, items: list[tuple[int, Item]]
) -> QueryBatch:
    queries, failures = [], []
    for position, item in items:
        try:
            read = item.read(options.cues, options.camera)
            cloud = pose(read, position) if pose else read
            sample, mesh = off_the_ground(cloud)
            prepared = method.preparation.prepare(sample)
        except (ReadError, ShapeError) as error:
            failures.append((position, Failure.of(item.source, error)))
            continue
        rows = members(mesh or cloud, sample, prepared) if options.indices else None
        whole = in_full(prepared, cloud, mesh) if options.words or options.keep_points else None
        queries.append(
            Query(position, item.source, digest(read.points), prepared, rows, whole=whole)
        )
    # Worker processes outrun one GPU, and each would take its memory.
    encoder = (
        method.encoder.on_gpu() if _is_bulk(items[0][0]) and not is_worker() else method.encoder
    )
    return QueryBatch.of(method, encoder, queries, failures)


def answer(
    index: Index,
    method: Method,
    options: QueryOptions,
    batch: QueryBatch,
    names: NameIndex | None = None,
) -> list[Result]:
    ranking = weigh_shapes(index, method, options, batch)
    if names and uses_words(index, options):
        ranking = weigh_words(index, method, names, batch, options, ranking)
    decision = decide(index.catalogue, method.scoring, ranking, options)
    best = decision.best_anchors
    rotations = (
        find_poses(index, method.encoder, batch.embeddings, best) if best.max() >= 0 else None
    )
    neighbours = find_neighbours(index, method, batch, options)
    results = decision.results(batch, rotations, neighbours, options.keep_points)
    if options.refine:
        from anchorbank.search.refinement import refine  # It loads SciPy.

        return refine(index, method, batch, results)
    return results


def weigh_shapes(index: Index, method: Method, options: QueryOptions, batch: QueryBatch) -> Ranking:
    if not index.catalogue:  # Every category is only a name.
        return Ranking.empty(len(batch.queries))
    candidates = shortlist(index, batch, options)
    alignment = align(index, method.encoder, batch.embeddings, candidates.anchors)
    weighed = method.scoring.weigh(alignment, candidates.anchor_counts, len(index.categories))
    if method.scoring.exclusive:
        weighed = weighed.given(np.array([query.odds for query in batch.queries]))
    return with_further(index, method, alignment, weighed, candidates.further)


def embed_all(
    method: Method,
    items: Iterable[Item],
    options: QueryOptions,
    executor: Executor,
    pose: Pose | None = None,
) -> Iterator[QueryBatch]:
    """Queries embedded once, to be answered by any number of banks or selections."""
    largest = PICTURED_BATCH if options.words else min(BATCH, 16 * method.encoder.batch_size)
    tasks = batches(enumerate(items), largest)
    return executor.map(partial(embed, method, options, pose), tasks)


def vectors_of(method: Method, items: Iterable[Item], executor: Executor) -> Floats:
    """(N, dimensions). Raises if any item cannot be read."""
    vectors = [np.empty((0, method.encoder.dimensions), np.float32)]
    for batch in embed_all(method, items, BARE, executor):
        for _, failure in batch.failures:
            raise failure.exception()
        vectors.append(batch.embeddings.vectors)
    return np.concatenate(vectors)


def answer_all(searcher: Searcher, options: QueryOptions, batch: QueryBatch) -> list[Result]:
    """Starts again whenever another process removes anchors from under it."""
    on_gpu = bool(batch.queries) and _is_bulk(batch.queries[0].position) and gpu.usable()
    while True:
        index = searcher.index.current(options.selection, on_gpu=on_gpu)
        # Long lists of results would otherwise take much memory at once.
        portions = batch.portions(LONGEST_LIST // longest_list(index, options))
        with searcher.index.unless_changed_since(index.state):
            answers = [
                answer(index, searcher.method, options, each, searcher.names) for each in portions
            ]
            return batch.in_order([result for results in answers for result in results])


def _is_bulk(position: int) -> bool:
    return position >= GPU_AFTER and gpu_count() > 0
