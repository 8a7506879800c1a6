"""The query path for scenes.

    read ─► propose ─► embed the contested ─► score them ─► choose ─► each object's own query

`propose` runs anywhere, and the rest beside the bank.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

import numpy as np

from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.arrays import Floats, digest
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.rasterising import in_full
from anchorbank.io.items import Item
from anchorbank.methods import Method
from anchorbank.results import Failure, Result
from anchorbank.runtime.executor import THREADS, Executor
from anchorbank.scenes.splitting import Scene, SceneObject
from anchorbank.search import QueryOptions
from anchorbank.search.batch import Query, QueryBatch
from anchorbank.search.query import answer_all
from anchorbank.search.searcher import Searcher
from anchorbank.search.words import settle_words

LOST_FOOT = 0.6
"""The most that a scan misses of an object's lower part, as a share of the height that it shows."""


@dataclass(frozen=True)
class Proposed:
    source: str
    digest: str
    scene: Scene
    candidates: QueryBatch


def query_scenes(
    searcher: Searcher, items: Iterable[Item], options: QueryOptions, executor: Executor
) -> Iterator[Result]:
    """A result for each object of each item, in order."""
    options = settle_words(searcher, options)  # Refuses an empty bank before any file is read.
    proposed = executor.map(partial(propose, searcher.method, options), items)
    return chain.from_iterable(THREADS.map(partial(answer, searcher, options), proposed))


def propose(method: Method, options: QueryOptions, item: Item) -> Proposed | Failure:
    try:
        read = item.read(options.cues, options.camera)
        scene, content = Scene.of(read), digest(read.points)
    except (ReadError, ShapeError) as error:
        return Failure.of(item.source, error)
    candidates = _embed(method, item.source, content, scene.candidates(), drawn=False)
    return Proposed(item.source, content, scene, candidates)


def answer(searcher: Searcher, options: QueryOptions, proposed: Proposed | Failure) -> list[Result]:
    if isinstance(proposed, Failure):
        return [Result(proposed.source, failure=proposed)]
    source, drawn = proposed.source, bool(options.words or options.keep_points)
    try:
        objects = proposed.scene.objects(_scores(searcher, options, proposed))
    except ShapeError as error:
        return [Result(source, failure=Failure.of(source, error))]
    batch = _embed(searcher.method, source, proposed.digest, objects, drawn=drawn)
    if not batch.queries:
        return [Result(source, failure=batch.failures[0][1])]
    results = answer_all(searcher, options, replace(batch, failures=()))
    up = proposed.scene.cloud.cues.up
    return [
        replace(result, elevation=objects[query.position].elevation, up=up and np.array(up))
        for query, result in zip(batch.queries, results, strict=True)
    ]


def _scores(searcher: Searcher, options: QueryOptions, proposed: Proposed) -> Floats:
    """Each candidate's best, by shape and cues alone. Mere likenesses say nothing of wholeness."""
    scores, batch = np.zeros(len(proposed.scene.contested)), proposed.candidates
    has_anchors = len(searcher.index.current(options.selection).catalogue) > 0
    if batch.queries and has_anchors and searcher.method.scoring.exclusive:
        brief = QueryOptions(top=1, selection=options.selection, words=False, units=options.units)
        results = answer_all(searcher, brief, replace(batch, failures=()))
        scores[[query.position for query in batch.queries]] = [each.score for each in results]
    return scores


def _embed(
    method: Method, source: str, content: str, objects: Sequence[SceneObject], *, drawn: bool
) -> QueryBatch:
    """Each query's position is that of its object."""
    queries: list[Query] = []
    failures = []
    for position, found in enumerate(objects):
        try:
            cloud = method.preparation.prepare(downsample(found.cloud))
        except ShapeError as error:
            failures.append((position, Failure.of(source, error)))
            continue
        whole = in_full(cloud, found.cloud, None) if drawn else None
        query = Query(position, source, content, cloud, found.members, len(queries), whole)
        queries.append(query._replace(odds=found.odds) if found.members else query)
    batch = QueryBatch.of(method, method.encoder, queries, failures)

    # What ends just above the floor stands on it, and is that much taller than was seen.
    for query, placement in zip(queries, batch.embeddings.placements, strict=True):
        lost = (objects[query.position].elevation or 0) * (query.cloud.cues.units or 0)
        size, upright = placement["size"], abs(placement["up"]).argmax()
        size[upright] += lost * (lost < LOST_FOOT * size[upright])
    return batch
