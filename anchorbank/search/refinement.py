"""Registers each query's best anchor to it, for a full pose and a measure of fit."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from anchorbank.encoders import Embeddings, Encoder
from anchorbank.geometry.arrays import Floats, Integers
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
from anchorbank.search.alignment import find_poses
from anchorbank.store import shapes
from anchorbank.store.index import Index

MOST_TRIED = 4
"""Anchors of the best category that are registered, since it may hold different parts."""
CACHED_MODELS = 128
"""Each takes about 0.6 MB."""
USUAL_RATIOS = (1.0, 1e3, 1e-3)
"""Between two files' units: the same, or metres and millimetres."""
REACH = 2.0
"""A point lies on the anchor if it is within this many of the scan's tolerances."""


class Registered(NamedTuple):
    place: int
    """Of the anchor, among those that were tried."""
    transform: Floats
    """(4, 4) from the anchor's own coordinates to the query's."""
    fit: float
    cost: float


def refine(
    index: Index,
    encoder: Encoder,
    cloud: Cloud,
    embedding: Embeddings,
    anchors: Integers,
    rotation: Floats | None,
) -> Registered:
    """Registers the first few of a category's (A,) closest `anchors`, and gives the best.

    `rotation` is the encoder's to the first of them, if it gives one.
    """
    tried = anchors[anchors >= 0][:MOST_TRIED]
    priors = [np.full((3, 3), np.nan) if rotation is None else rotation]
    if len(others := tried[1:]):
        priors += [*find_poses(index, encoder, embedding[np.zeros_like(others)], others)]
    stored = shapes.require(index.store, tried.tolist())
    scan = scan_of(without_outliers(cloud))  # The paper's preparation leaves them in.
    registered = (
        Registered(place, *_register(scan, cloud.cues.units, shape.cloud, prior))
        for place, (shape, prior) in enumerate(zip(stored, priors, strict=True))
    )
    return min(registered, key=lambda each: each.cost)


def _register(
    scan: Scan, units: float | None, anchor: Cloud, rotation: Floats
) -> tuple[Floats, float, float]:
    """The transform from an anchor to the scan, its fit and its cost."""
    model = _model(anchor.points.tobytes(), anchor.modelled)
    ours, theirs = scan.normalising, model.normalising @ np.linalg.inv(placing(anchor))
    prior = (
        None if np.isnan(rotation).any() else rotation_of(theirs) @ rotation @ rotation_of(ours).T
    )
    unit_scale = float(scale_of(theirs) / scale_of(ours))
    if units and anchor.cues.units:
        scale = unit_scale * units / anchor.cues.units
        pose, cost = MultiStartIcp(model, scan, scale, prior).winner()
    else:
        usual = [unit_scale * ratio for ratio in USUAL_RATIOS]
        pose, cost = MultiStartIcp(model, scan, None, prior).winner(usual)
    fit = np.mean(distances(model.surface, scan.points, pose) < REACH * scan.tolerance)
    return np.linalg.inv(ours) @ np.linalg.inv(pose) @ theirs, float(fit), cost


@lru_cache(maxsize=CACHED_MODELS)
def _model(points: bytes, modelled: bool) -> PreparedModel:
    """An anchor made ready to register. The cache goes by content, so no edit can outdate it."""
    stored = np.frombuffer(points, np.float32).reshape(-1, 3).copy()
    return model_of(clean(Cloud(stored, modelled=modelled)))
