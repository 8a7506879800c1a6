"""Registers each query's best anchor to it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from anchorbank.index import Index
from anchorbank.methods import Method
from anchorbank.results import Result
from anchorbank.search.batch import QueryBatch
from anchorbank.store import anchors


def refine(
    index: Index, method: Method, batch: QueryBatch, results: Sequence[Result]
) -> list[Result]:
    """The batch's `results`, with their `transform` and `fit`."""
    refined = []
    for query, result in zip(batch.queries, results, strict=True):
        if result.rotation is not None:
            with index.store.reading() as connection:
                model = anchors.cloud(connection, result.matches[0].anchor).coordinates
            scan, transform = query.cloud.coordinates, np.eye(4)
            transform[:3, :3] = result.rotation.T * scan.std(0).sum() / model.std(0).sum()
            transform[:3, 3] = scan.mean(axis=0) - transform[:3, :3] @ model.mean(axis=0)
            gaps, _ = KDTree(model @ transform[:3, :3].T + transform[:3, 3]).query(scan)
            fit = float(np.mean(gaps < 0.02 * np.linalg.norm(np.ptp(scan, axis=0))))
            result = replace(result, transform=transform, fit=fit)
        refined.append(result)
    return refined
