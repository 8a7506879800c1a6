"""The query path for scenes.

    read ─► propose objects ─► classify the contested ─► choose ─► each object's own query

Proposing runs anywhere, and the rest beside the bank.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from anchorbank.encoders import Embeddings
from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.arrays import Floats, digest
from anchorbank.io.items import Item
from anchorbank.methods import Method
from anchorbank.results import Failure, Result
from anchorbank.runtime.executor import THREADS, Executor
from anchorbank.scenes.splitting import Scene, SceneObject
from anchorbank.search.batch import Query, QueryBatch
from anchorbank.search.classify import classify
from anchorbank.search.options import BARE, QueryOptions
from anchorbank.search.query import answer
from anchorbank.search.searcher import Searcher

HIDDEN_BASE = 0.6
"""The most that a scan misses of an object's lower part, as a share of the height that it shows."""


@dataclass(frozen=True)
class _Proposed:
    source: str
    digest: str
    scene: Scene
    contested: QueryBatch


def query_scenes(
    searcher: Searcher, items: Iterable[Item], options: QueryOptions, executor: Executor
) -> Iterator[list[Result]]:
    """For each item, a result for each of its objects, or one for its failure."""
    options = searcher.resolved(options)  # Refuses an empty bank before any file is read.
    proposed = executor.map(partial(_propose, searcher.method, options), items)
    return THREADS.map(partial(_answer_scene, searcher, options), proposed)


def _propose(method: Method, options: QueryOptions, item: Item) -> _Proposed | Failure:
    try:
        read = item.read(options.cues, options.camera, colours=options.pictured)
        scene, content = Scene.of(read), digest(read.points)
    except (ReadError, ShapeError) as error:
        return Failure.of(item.source, error)
    contested = _embed(method, BARE, item.source, content, scene.candidates())
    return _Proposed(item.source, content, scene, contested)


def _answer_scene(
    searcher: Searcher, options: QueryOptions, proposed: _Proposed | Failure
) -> list[Result]:
    if isinstance(proposed, Failure):
        return [Result(proposed.source, failure=proposed)]
    source, scene = proposed.source, proposed.scene
    try:
        objects = scene.objects(
            searcher.store.retrying(partial(_scores, searcher, options, proposed))
        )
    except ShapeError as error:
        return [Result(source, failure=Failure.of(source, error))]
    batch = _embed(
        searcher.method, replace(options, indices=False), source, proposed.digest, objects
    )
    if not batch.queries:
        return [Result(source, failure=batch.failures[0][1])]
    results = answer(searcher, options, replace(batch, failures=()))
    up = None if scene.cloud.cues.up is None else np.array(scene.cloud.cues.up)
    return [
        replace(result, segment=number, elevation=objects[query.position].elevation, up=up)
        for number, (query, result) in enumerate(zip(batch.queries, results, strict=True))
    ]


def _scores(searcher: Searcher, options: QueryOptions, proposed: _Proposed) -> Floats:
    """The probability that each contested candidate is of some category, by shape and cues."""
    scores, batch = np.zeros(len(proposed.scene.contested)), proposed.contested
    index = searcher.index.current(options.selection)
    # The paper's scores are similarities, which are as high for half an object as for a whole one.
    if batch.queries and index.catalogue and searcher.method.scoring.exclusive:
        brief = replace(options, top=1, threshold=None)
        labels, _ = classify(searcher, index, batch.embeddings, brief)
        scores[[query.position for query in batch.queries]] = [score for _, score in labels]
    return scores


def _embed(
    method: Method, options: QueryOptions, source: str, content: str, objects: Sequence[SceneObject]
) -> QueryBatch:
    """The `objects` as queries, each of whose position is that of its object."""
    queries, failures = [], []
    for position, found in enumerate(objects):
        try:
            query = Query.of(
                method, options, method.prepare(found.cloud), position, source, content
            )
        except ShapeError as error:
            failures.append((position, Failure.of(source, error)))
            continue
        queries.append(query._replace(members=found.members, prior=found.odds))
    gaps = [(objects[q.position].elevation or 0) * (q.cloud.cues.units or 0) for q in queries]
    embeddings = method.embed([query.cloud for query in queries])
    return QueryBatch(queries, _extended_to_floor(embeddings, np.array(gaps)), failures)


def _extended_to_floor(embeddings: Embeddings, gaps: Floats) -> Embeddings:
    """Adds to each height its (N,) gap above the floor, if that is so small that it was missed."""
    placements = embeddings.placements.copy()
    heights = np.arange(len(gaps)), np.abs(placements["up"]).argmax(axis=1)
    placements["size"][heights] += gaps * (gaps < HIDDEN_BASE * placements["size"][heights])
    return replace(embeddings, placements=placements)
