"""The query path for scenes.

    read ─► propose candidates ─► embed ─► classify ─► choose ─► words and refinement, if asked for

The first three run anywhere, and the rest beside the bank.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain
from math import ceil

import numpy as np

from anchorbank.encoders import Embeddings
from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.arrays import Floats, Integers, digest
from anchorbank.io.items import Item
from anchorbank.methods import Method
from anchorbank.methods.log_odds import with_prior
from anchorbank.methods.scoring import Alignment, Scores, Scoring
from anchorbank.results import Failure, Result
from anchorbank.runtime.devices import core_count
from anchorbank.runtime.executor import THREADS, Executor
from anchorbank.scenes.splitting import Candidate, Scene
from anchorbank.scenes.support import FOLDER
from anchorbank.search.batch import Query, QueryBatch
from anchorbank.search.options import QueryOptions
from anchorbank.search.query import answer
from anchorbank.search.searcher import Searcher

LARGE_BANK = 16
"""Categories. The prior is fitted up to this size of bank, and is not extrapolated."""
SHARES = (6, 16)
"""The fewest candidates that are worth a thread, and the most whose alignment stays in cache."""


@dataclass(frozen=True)
class Calibration:
    """How a scene's candidates differ from shapes that a user has cut out, as fitted by a script.

    Nobody picked them, so fewer are of the bank's categories, and a close match says less:

        log-odds in a scene = slope × log-odds if cut out + prior · prior_features
    """

    slope: float
    prior: Sequence[float]

    @staticmethod
    @cache
    def shipped() -> "Calibration":
        return Calibration(**json.loads((FOLDER / "calibration.json").read_text()))


def prior_features(scene: Scene, candidate: Candidate, categories: int) -> list[float]:
    """(4,) what is known of a candidate, and of the bank, before the two are compared."""
    objectness = max(candidate.objectness, 1e-3)
    return [
        1,
        np.log(objectness),
        np.log(min(categories, LARGE_BANK)),
        bool(scene.cloud.cues.units),
    ]


class _Tempered:
    """A scoring rule whose log-odds of "some category" are multiplied by a `slope`."""

    exclusive = True

    def __init__(self, scoring: Scoring, slope: float) -> None:
        self.threshold, self._scoring, self._slope = scoring.threshold, scoring, slope

    def likeness(self, distances: Floats, queries: Embeddings) -> Floats:
        return self._scoring.likeness(distances, queries)

    def weigh(self, alignment: Alignment, anchor_counts: Integers, categories: int) -> Scores:
        scores, likeness = self._scoring.weigh(alignment, anchor_counts, categories)
        known = np.nansum(scores, axis=1).clip(1e-6, 1 - 1e-6)
        return Scores(with_prior(scores, (known / (1 - known)) ** (self._slope - 1)), likeness)


@dataclass(frozen=True)
class _Proposed:
    source: str
    scene: Scene
    batch: QueryBatch
    """Each query's position is that of its candidate."""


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
        scene = Scene.of(read)
    except (ReadError, ShapeError) as error:
        return Failure.of(item.source, error)
    batch = embed_candidates(method, options, scene, item.source, digest(read.points))
    if batch.failures and not (batch.queries or scene.proposals):  # It is no scene at all.
        return batch.failures[0][1]
    return _Proposed(item.source, scene, replace(batch, failures=()))


def _answer_scene(
    searcher: Searcher, options: QueryOptions, proposed: _Proposed | Failure
) -> list[Result]:
    if isinstance(proposed, Failure):
        return [Result(proposed.source, failure=proposed)]
    scene, batch = proposed.scene, proposed.batch
    if not batch.queries:
        return []
    if scene.proposals and searcher.method.scoring.exclusive:
        searcher, batch = _calibrated(searcher, options, scene, batch)
    # Words and refinement are slow, so they wait until the objects are chosen.
    quick = replace(options, words=False, refine=False)
    shares = batch.split(_share(len(batch.queries)))
    results = list(chain.from_iterable(THREADS.map(partial(answer, searcher, quick), shares)))
    rows = {query.position: row for row, query in enumerate(batch.queries)}
    scores = np.zeros(len(scene.candidates))
    # The paper's scores are similarities, which are as high for half an object as for a whole one.
    if searcher.method.scoring.exclusive:
        scores[list(rows)] = [each.matches[0].score if each.matches else 0 for each in results]
    chosen = [each for each in scene.choose(scores) if each in rows]
    kept = [rows[each] for each in chosen]
    results = [results[row] for row in kept]
    if kept and options != quick:
        objects = QueryBatch([batch.queries[row] for row in kept], batch.embeddings[np.array(kept)])
        results = answer(searcher, options, objects)

    up = None if scene.cloud.cues.up is None else np.array(scene.cloud.cues.up)
    elevations = [scene.candidates[each].elevation for each in chosen]
    return [
        replace(result, segment=number, members=members, elevation=elevation, up=up)
        for number, (result, members, elevation) in enumerate(
            zip(results, scene.members(chosen), elevations, strict=True)
        )
    ]


def _share(candidates: int) -> int:
    """How many are classified at a time, so that one live frame can use every core."""
    return min(max(ceil(candidates / core_count()), SHARES[0]), SHARES[1])


def _calibrated(
    searcher: Searcher, options: QueryOptions, scene: Scene, batch: QueryBatch
) -> tuple[Searcher, QueryBatch]:
    """The searcher with a scene's slope, and the queries with their priors."""
    fitted, tempered = Calibration.shipped(), copy(searcher)
    scoring = _Tempered(searcher.method.scoring, fitted.slope)
    tempered.method = replace(searcher.method, scoring=scoring)
    categories = max(len(searcher.index.current(options.selection).catalogue.names), 1)
    features = [prior_features(scene, each, categories) for each in scene.candidates]
    odds = np.exp(np.dot(features, fitted.prior))
    queries = [query._replace(prior=odds[query.position]) for query in batch.queries]
    return tempered, replace(batch, queries=queries)


def embed_candidates(
    method: Method, options: QueryOptions, scene: Scene, source: str, content: str
) -> QueryBatch:
    """The scene's candidates as queries, each of whose position is that of its candidate."""
    queries, failures, options = [], [], replace(options, indices=False)
    for position, candidate in enumerate(scene.candidates):
        try:
            prepared = method.prepare(scene.cloud_of(candidate))
        except ShapeError as error:
            failures.append((position, Failure.of(source, error)))
        else:
            queries.append(Query.of(method, options, prepared, position, source, content))
    return QueryBatch(queries, method.embed([query.cloud for query in queries]), failures)
