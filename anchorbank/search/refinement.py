"""Registers each query's best anchor to it, for a full pose and a measure of fit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from anchorbank.encoders import Embeddings
from anchorbank.errors import BankError
from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.cleaning import clean, without_outliers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.icp import distances
from anchorbank.geometry.registration import (
    MultiStartIcp,
    PreparedModel,
    Scan,
    model_of,
    placing,
    scan_of,
)
from anchorbank.geometry.transforms import rotation_of, scale_of
from anchorbank.methods import Method
from anchorbank.results import Match, Result
from anchorbank.search.alignment import align
from anchorbank.search.batch import Query, QueryBatch
from anchorbank.search.options import QueryOptions
from anchorbank.search.pose import find_poses
from anchorbank.search.shortlist import (
    ANCHORS_PER_CATEGORY,
    CUED_CANDIDATES,
    ignored_anchors,
    without,
)
from anchorbank.store import anchors
from anchorbank.store.index import Index

RIVALS = 3
"""Further anchors of the best category that are registered: it may hold different parts."""
CACHED_MODELS = 128
"""Each takes about 0.6 MB."""
USUAL_RATIOS = (1.0, 1e3, 1e-3)
"""Between two files' units: the same, or metres and millimetres."""
REACH = 2.0
"""A point lies on the anchor if it is within this many of the scan's tolerances."""


class _Candidate(NamedTuple):
    match: Match
    rotation: Floats | None
    """The encoder's, if it gives one."""


class _Posed(NamedTuple):
    match: Match
    transform: Floats
    fit: float
    cost: float


def refine(
    index: Index, method: Method, batch: QueryBatch, results: Sequence[Result]
) -> list[Result]:
    """The batch's `results`, with their `transform` and `fit`."""
    return [
        _refined(index, method, query, batch.embeddings[row : row + 1], result)
        for row, (query, result) in enumerate(zip(batch.queries, results, strict=True))
    ]


def _refined(
    index: Index, method: Method, query: Query, embedding: Embeddings, result: Result
) -> Result:
    if not result.matches or result.matches[0].anchor is None:  # A bare name has no shape.
        return result
    rivals = _rivals(index, method, query, embedding, result.matches[0])
    candidates = [_Candidate(result.matches[0], result.rotation), *rivals]
    clouds = _clouds(index, [each.match.anchor for each in candidates if each.match.anchor])
    scan = scan_of(without_outliers(query.cloud))  # The paper's preparation leaves them in.
    posed = map(partial(_pose, scan, query.cloud.cues.units), candidates, clouds)
    best = min(posed, key=lambda each: each.cost)
    rotation = rotation_of(best.transform).T
    return replace(
        result,
        matches=(best.match, *result.matches[1:]),
        rotation=rotation,
        size=query.cloud.box_along(rotation).sides,
        transform=best.transform,
        fit=best.fit,
    )


def _rivals(
    index: Index, method: Method, query: Query, embedding: Embeddings, match: Match
) -> list[_Candidate]:
    """The `match` again, with each of its category's next closest anchors."""
    catalogue = index.catalogue
    category = catalogue.category_of(np.array([match.anchor]))
    if index.anchor_counts(category) == 1:
        return []
    listed = index.shortlist(embedding.vectors, CUED_CANDIDATES, ANCHORS_PER_CATEGORY)
    # An anchor made from the query itself is already the match, unless it was to be left out.
    listed = without(listed, ignored_anchors(catalogue, [query], QueryOptions(leave_one_out=True)))
    others = listed[(catalogue.category_of(listed) == category) & (listed != match.anchor)]
    if not len(others):
        return []
    found = align(index, method.encoder, embedding, others[None])
    ids = found.anchors[0, :RIVALS]
    likeness = method.scoring.likeness(found.distances, embedding)[0].tolist()
    rotations = find_poses(index, method.encoder, embedding[np.zeros_like(ids)], ids)
    return [
        _Candidate(
            replace(match, anchor=anchor, likeness=likeness[place]),
            None if rotations is None else rotations[place],
        )
        for place, anchor in enumerate(ids.tolist())
    ]


def _clouds(index: Index, ids: Sequence[int]) -> list[Cloud]:
    with index.store.reading() as connection:
        try:
            return [anchors.cloud(connection, anchor) for anchor in ids]
        except BankError:
            anchors.sources_of(connection, ids)  # If any is gone, this makes the query start again.
            raise


def _pose(scan: Scan, units: float | None, candidate: _Candidate, anchor: Cloud) -> _Posed:
    model, (match, turn) = _model(anchor.points.tobytes(), anchor.modelled), candidate
    ours, theirs = scan.normalising, model.normalising @ np.linalg.inv(placing(anchor))
    hunch = None if turn is None else rotation_of(theirs) @ turn @ rotation_of(ours).T
    unit_scale = float(scale_of(theirs) / scale_of(ours))
    if units and anchor.cues.units:
        scale = unit_scale * units / anchor.cues.units
        pose, cost = MultiStartIcp(model, scan, scale, hunch).winner()
    else:
        usual = [unit_scale * ratio for ratio in USUAL_RATIOS]
        pose, cost = MultiStartIcp(model, scan, None, hunch).winner(usual)
    fit = np.mean(distances(model.surface, scan.points, pose) < REACH * scan.tolerance)
    return _Posed(match, np.linalg.inv(ours) @ np.linalg.inv(pose) @ theirs, float(fit), cost)


@lru_cache(maxsize=CACHED_MODELS)
def _model(points: bytes, modelled: bool) -> PreparedModel:
    """Keyed by content, so that it holds for any bank, and through any change to one."""
    stored = np.frombuffer(points, np.float32).reshape(-1, 3).copy()
    return model_of(clean(Cloud(stored, modelled=modelled)))
