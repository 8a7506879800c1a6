"""A result for each object of each scene."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain

import numpy as np

from anchorbank.datasets import Item
from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.arrays import digest
from anchorbank.geometry.membership import Runs
from anchorbank.results import Failure, Result
from anchorbank.runtime.executor import THREADS
from anchorbank.scenes.splitting import split_scene
from anchorbank.search import QueryOptions
from anchorbank.search.batch import Query, QueryBatch
from anchorbank.search.query import answer_all
from anchorbank.search.searcher import Searcher


def query_scenes(
    searcher: Searcher, items: Iterable[Item], options: QueryOptions
) -> Iterator[Result]:
    searcher.index.current(options.selection)
    return chain.from_iterable(THREADS.map(partial(_objects, searcher, options), items))


def _objects(searcher: Searcher, options: QueryOptions, item: Item) -> list[Result]:
    method = searcher.method
    try:
        read = item.read(options.cues, options.camera)
        clouds = [method.preparation.prepare(each) for each in split_scene(read)]
    except (ReadError, ShapeError) as error:
        return [Result(item.source, failure=Failure.of(item.source, error))]
    content = digest(read.points)
    queries = [
        Query(0, item.source, content, cloud, Runs.of(np.unique(np.asarray(cloud.rows))), number)
        for number, cloud in enumerate(clouds)
    ]
    return answer_all(searcher, options, QueryBatch.of(method, method.encoder, queries))
