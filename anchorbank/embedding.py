"""From inputs to embeddings: in order, a batch at a time, on every core or on a Ray cluster."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from typing import TypeVar

import numpy as np

from anchorbank.datasets import Item
from anchorbank.devices import core_count, gpu_count
from anchorbank.encoders import Embeddings, Encoder, Prepared
from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.arrays import Floats, Points, digest
from anchorbank.geometry.thinning import condense
from anchorbank.results import Failure
from anchorbank.workers import parallel_map, ray_map, thread_map

__all__ = [
    "EmbeddedAnchor",
    "Failure",
    "Known",
    "Query",
    "QueryBatch",
    "Transform",
    "embed_anchors",
    "embed_queries",
    "embed_stored",
]

T = TypeVar("T")
R = TypeVar("R")

Transform = Callable[[Points, int], Points]
"""Changes a query's points, given its position among the inputs. Ray needs it picklable."""

QUERY_BATCH = 128
ANCHOR_BATCH = 4
BULK_AFTER = 2048
"""A stream of queries this long moves to the GPU, if there is one. Starting that takes seconds."""
GPU_BATCH = 256


@dataclass(frozen=True)
class EmbeddedAnchor:
    item: Item
    points: Points
    """The condensed cloud that a bank stores."""
    size: float
    """What `points` are multiplied by to regain the input's units."""
    digest: str
    embeddings: Embeddings
    """One row for each view."""


@dataclass(frozen=True)
class Known:
    """An input that was not embedded, because its category already holds the same points."""

    item: Item
    digest: str


@dataclass(frozen=True)
class Query:
    """What is known of a shape before it meets a bank."""

    source: str
    digest: str
    centre: Floats
    extent: Floats
    segment: int | None
    alternative: "Query | None"
    """A second way to read the cloud; see `Prepared`."""


@dataclass(frozen=True)
class QueryBatch:
    entries: list[Query | Failure]
    """In input order."""
    embeddings: Embeddings
    """One row for each of `readings()`."""
    bulk: bool = False
    """Whether this is part of a stream long enough to be worth starting a GPU for."""

    def readings(self) -> list[Query]:
        """Each entry that is not a failure, followed by its alternative if it has one."""
        queries = [entry for entry in self.entries if isinstance(entry, Query)]
        return [reading for query in queries for reading in (query, query.alternative) if reading]


def embed_anchors(
    items: Iterable[Item],
    encoder: Encoder,
    *,
    known: Container[tuple[str | None, str]] = (),
    ray: str | None = None,
) -> Iterator[EmbeddedAnchor | Known | Failure]:
    """One outcome for each item. An item whose (label, digest) is `known` is read and no more."""
    work = partial(_embed_anchors, encoder, known=known)
    return chain.from_iterable(parallel_map(work, _batches(items, ANCHOR_BATCH), ray))


def embed_stored(
    clouds: Iterable[Points], encoder: Encoder, *, ray: str | None = None
) -> Iterator[Embeddings]:
    """The views of each cloud that a bank has stored, exactly as `embed_anchors` embeds them."""
    work = partial(_embed_stored, encoder)
    return chain.from_iterable(parallel_map(work, _batches(clouds, ANCHOR_BATCH), ray))


def embed_queries(
    items: Iterable[Item],
    encoder: Encoder,
    *,
    segment: bool = False,
    transform: Transform | None = None,
    ray: str | None = None,
) -> Iterator[QueryBatch]:
    """Queries embedded once, to be matched against any number of banks or selections."""
    return map_queries(_unchanged, items, encoder, segment=segment, transform=transform, ray=ray)


def _unchanged(batch: QueryBatch) -> QueryBatch:
    return batch


def map_queries(
    answer: Callable[[QueryBatch], R],
    items: Iterable[Item],
    encoder: Encoder,
    *,
    segment: bool,
    transform: Transform | None,
    ray: str | None,
) -> Iterator[R]:
    """`answer` for each embedded batch. It runs on this machine, on every core."""
    embed = partial(_embed_queries, segment=segment, transform=transform)
    if ray:
        batches = _batches(enumerate(items), _query_batch(encoder))
        return thread_map(answer, ray_map(partial(embed, encoder), batches, ray))
    return thread_map(lambda task: answer(embed(*task)), _query_tasks(items, encoder))


def _query_batch(encoder: Encoder) -> int:
    return min(QUERY_BATCH, 16 * encoder.batch_size)


def _query_tasks(
    items: Iterable[Item], encoder: Encoder
) -> Iterator[tuple[Encoder, list[tuple[int, Item]]]]:
    """Batches of numbered items, each with the encoder that should take it."""
    numbered, size = enumerate(items), _query_batch(encoder)
    for batch in _batches(islice(numbered, BULK_AFTER), size):
        yield encoder, batch
    if first := list(islice(numbered, 1)):
        if gpu_count():
            from anchorbank.encoders.default import on_gpu

            encoder, size = on_gpu(encoder), GPU_BATCH
        for batch in _batches(chain(first, numbered), size):
            yield encoder, batch


def _batches(inputs: Iterable[T], largest: int) -> Iterator[list[T]]:
    """Batches start small and grow, so that a handful of large files still uses every core."""
    inputs, done = iter(inputs), 0
    while batch := list(islice(inputs, min(largest, 1 + done // (2 * core_count())))):
        done += len(batch)
        yield batch


def _embed_anchors(
    encoder: Encoder, items: list[Item], *, known: Container[tuple[str | None, str]]
) -> list[EmbeddedAnchor | Known | Failure]:
    def embed(item: Item) -> EmbeddedAnchor | Known | Failure:
        try:
            points = item.load()
            content = digest(points)
            if (item.label, content) in known:
                return Known(item, content)
            kept = condense(points)
            views = _embed_views(encoder, kept.points)
        except (ReadError, ShapeError) as error:
            return Failure.of(item.source, error)
        return EmbeddedAnchor(item, kept.points, kept.scale, content, views)

    return list(map(embed, items))


def _embed_stored(encoder: Encoder, clouds: list[Points]) -> list[Embeddings]:
    return [_embed_views(encoder, points) for points in clouds]


def _embed_views(encoder: Encoder, points: Points) -> Embeddings:
    whole, *scans = encoder.views(points)
    prepared = [encoder.prepare(whole)]
    for scan in scans:
        with suppress(ShapeError):  # Seen end-on, a thin object leaves too few points.
            prepared.append(encoder.prepare(scan))
    return _encode(encoder, prepared)


def _embed_queries(
    encoder: Encoder, items: list[tuple[int, Item]], *, segment: bool, transform: Transform | None
) -> QueryBatch:
    entries: list[Query | Failure] = []
    clouds: list[Prepared] = []
    for position, item in items:
        try:
            points = item.load()
            content = digest(points)
            if transform:
                points = transform(points, position)
            if segment:
                objects = [cloud for _, cloud in scene_objects(encoder, points)]
            else:
                objects = [encoder.prepare(points)]
        except (ReadError, ShapeError) as error:
            entries.append(Failure.of(item.source, error))
            continue
        for number, cloud in enumerate(objects):
            entries.append(_query(item.source, content, number if segment else None, cloud))
            clouds += [cloud, cloud.alternative] if cloud.alternative else [cloud]
    return QueryBatch(entries, _encode(encoder, clouds), bulk=items[0][0] >= BULK_AFTER)


def _query(source: str, content: str, segment: int | None, cloud: Prepared) -> Query:
    other = _query(source, content, segment, cloud.alternative) if cloud.alternative else None
    return Query(source, content, cloud.centre, cloud.extent, segment, other)


def scene_objects(encoder: Encoder, points: Points) -> list[tuple[Points, Prepared]]:
    """The objects that stand in a scene, largest first."""
    from anchorbank.geometry.scenes import segment

    objects = []
    for cluster in segment(points):
        with suppress(ShapeError):  # A speck of noise is no reason to give up the scene.
            objects.append((cluster, encoder.prepare(cluster)))
    if not objects:
        raise ShapeError("no object stands out from the supporting plane")
    return objects


def _encode(encoder: Encoder, clouds: Sequence[Prepared]) -> Embeddings:
    if not clouds:
        return Embeddings(
            np.empty((0, encoder.dimensions), np.float32),
            np.empty((0, encoder.grid_size), np.int8),
            np.empty((0, 3, 3), np.float32),
        )
    size = encoder.batch_size
    starts = range(0, len(clouds), size)
    return Embeddings.join([encoder.encode(clouds[start : start + size]) for start in starts])
