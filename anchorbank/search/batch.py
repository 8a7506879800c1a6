"""The first half of the query path, which needs no bank: from inputs to embedded queries."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from anchorbank.encoders import Embeddings
from anchorbank.errors import ReadError, ShapeError, UsageError
from anchorbank.geometry.arrays import Floats, digest
from anchorbank.geometry.cleaning import Runs
from anchorbank.geometry.cloud import Box, Cloud
from anchorbank.io.inputs import Input, expand
from anchorbank.io.items import Item
from anchorbank.methods import Method
from anchorbank.methods.preparation import Prepared
from anchorbank.results import Failure, Result
from anchorbank.runtime.devices import gpu_count
from anchorbank.runtime.executor import Executor
from anchorbank.runtime.tasks import batches, is_worker
from anchorbank.search.options import BARE, QueryOptions

BATCH = 128
PICTURED_BATCH = 4
"""With words, each query takes a while and holds its whole mesh."""
GPU_AFTER = 2048
"""A stream of queries this long moves to the GPU, if there is one. Starting that takes seconds."""

Transform = Callable[[Cloud, int], Cloud]
"""Changes a query as it is read, given its position among the inputs."""


class Query(NamedTuple):
    position: int
    """Of its input, among all the inputs."""
    source: str
    digest: str
    cloud: Cloud
    """As the encoder saw it."""
    box: Box
    frame: Floats
    """(3, 3) the axes of that box, as rows."""
    members: Runs | None = None
    """Which rows of the input it is."""
    drawable: Cloud | None = None
    prior: float = 1.0
    """The odds that it is of one of the bank's categories, against those of most queries."""

    @staticmethod
    def of(
        method: Method,
        options: QueryOptions,
        prepared: Prepared,
        position: int,
        source: str,
        content: str,
    ) -> "Query":
        """Keeps only as much of a `prepared` shape as the options need."""
        inliers = method.preparation.inliers(prepared.cloud)
        members = prepared.members() if options.indices else None
        drawable = prepared.drawable() if options.pictured else None
        return Query(
            position, source, content, prepared.cloud, inliers.box, inliers.frame, members, drawable
        )


@dataclass(frozen=True)
class QueryBatch:
    queries: Sequence[Query]
    embeddings: Embeddings
    failures: Sequence[tuple[int, Failure]] = ()
    """Each with the position of its input."""

    @staticmethod
    def join(parts: Sequence["QueryBatch"]) -> "QueryBatch":
        return QueryBatch(
            [query for part in parts for query in part.queries],
            Embeddings.join([part.embeddings for part in parts]),
            [failure for part in parts for failure in part.failures],
        )

    def split(self, size: int) -> Iterator["QueryBatch"]:
        """The queries, `size` at a time, without the failures."""
        for start in range(0, len(self.queries), size):
            rows = slice(start, start + size)
            yield QueryBatch(self.queries[rows], self.embeddings[rows])

    def in_order(self, results: list[Result]) -> list[Result]:
        """The queries' `results`, with one for each failure in its place."""
        if not self.failures:
            return results
        placed = [(query.position, each) for query, each in zip(self.queries, results, strict=True)]
        placed += [(at, Result(failure.source, failure=failure)) for at, failure in self.failures]
        return [result for _, result in sorted(placed, key=lambda pair: pair[0])]


def embed_queries(
    method: Method,
    items: Iterable[Item],
    options: QueryOptions,
    executor: Executor,
    transform: Transform | None = None,
) -> Iterator[QueryBatch]:
    """Reads, prepares and embeds the items, to be answered by any bank that has this method."""
    largest = PICTURED_BATCH if options.words else min(BATCH, 16 * method.encoder.batch_size)
    tasks = batches(enumerate(items), largest)
    return executor.map(partial(_embed_batch, method, options, transform), tasks)


def embeddings_of(
    method: Method, items: Iterable[Item], executor: Executor
) -> Iterator[Embeddings]:
    """The items' embeddings, a batch at a time. Raises if any item cannot be read."""
    for batch in embed_queries(method, items, BARE, executor):
        for _, failure in batch.failures:
            raise failure.exception()
        yield batch.embeddings


def only_item(shape: Input, remedy: str) -> Item:
    """The one shape in a file, an array or an object. Raises with the `remedy` if it has more."""
    if len(items := list(islice(expand([shape]), 2))) != 1:
        name = os.fspath(shape) if isinstance(shape, str | os.PathLike) else "the input"
        raise UsageError(f"{name} does not hold exactly one shape; {remedy}")
    return items[0]


def is_bulk(position: int) -> bool:
    """Whether the work on the input at this `position` is worth moving to a GPU."""
    return position >= GPU_AFTER and gpu_count() > 0


def _embed_batch(
    method: Method,
    options: QueryOptions,
    transform: Transform | None,
    items: list[tuple[int, Item]],
) -> QueryBatch:
    queries, failures = [], []
    for position, item in items:
        try:
            read = item.read(options.cues, options.camera, colours=options.pictured)
            prepared = method.prepare(transform(read, position) if transform else read)
        except (ReadError, ShapeError) as error:
            failures.append((position, Failure.of(item.source, error)))
            continue
        queries.append(
            Query.of(method, options, prepared, position, item.source, digest(read.points))
        )
    # Worker processes outrun one GPU, and each would take its memory.
    if is_bulk(items[0][0]) and not is_worker():
        method = replace(method, encoder=method.encoder.on_gpu())
    return QueryBatch(queries, method.embed([query.cloud for query in queries]), failures)
