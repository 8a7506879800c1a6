"""The terms that add up to a category's log-odds, and the odds that the bank knows a shape at all.

Their coefficients are fitted by `training.calibration`.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Integers

VOTERS = 10
"""How many of a category's closest anchors make its distance."""
_SAME = 2e-3
"""Distances below this are rounding."""
_NEAR = -2
"""The logarithm of a distance at which two shapes are much alike."""
_ENOUGH_POINTS, _HANDFUL = 512, 40
_LARGE_BANK, _VAST_BANK = 36, 200
_SIZE_FOCUS = 8
_TAILS = 4
"""Degrees of freedom of the Student's t that sizes follow."""


class Context(NamedTuple):
    """(Q,) what a query is like, whatever the bank holds."""

    one_sided: Floats
    points: Floats
    from_crowd: Floats
    """The cosine distance from the nearest of a fixed crowd of objects."""
    from_many: Floats
    """The mean distance from its nearest few."""
    from_junk: Floats
    """From the nearest of the things that are no objects: noise, walls and rooms."""

    @property
    def sparsity(self) -> Floats:
        return np.asarray(np.log(_ENOUGH_POINTS / np.minimum(self.points, _ENOUGH_POINTS)))


def pooled(distances: Floats) -> Floats:
    """(Q, C) log distances of categories. One exact match outweighs any number of fair ones."""
    closest = np.maximum(distances[..., :VOTERS].astype(np.float64), _SAME)
    found = np.count_nonzero(~np.isnan(closest), axis=-1)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.asarray(-np.log(np.nansum(closest**-6, axis=-1) / found) / 6)


def shape_evidence(
    weights: Floats, log_distances: Floats, counts: Integers, query: Context
) -> Floats:
    """(Q, C) log-odds between categories; -inf for padding."""
    sharpness, by_view, by_sparsity, by_crowd, by_count, by_distance = weights
    sharpness = np.exp(
        sharpness
        + by_view * query.one_sided
        + by_sparsity * query.sparsity
        + by_crowd * np.log(query.from_crowd)
    )
    # Many anchors come closer than a few do by chance alone, but less so to a far-off shape.
    nearest = np.fmin.reduce(log_distances, axis=1, keepdims=True).clip(_NEAR)
    by_chance = (by_count + by_distance * nearest) * (1 - (7 / np.maximum(counts, 2.5)) ** 0.2)
    log_odds = -sharpness[:, None] * (log_distances + by_chance)
    return np.where(np.isnan(log_odds), -np.inf, log_odds)


def with_count_margin(weights: Floats, margin: tuple[float, float]) -> Floats:
    """Those of `shape_evidence`, with a stronger correction for the number of anchors."""
    *others, by_count, by_distance = weights
    return np.array([*others, by_count + margin[0], by_distance + margin[1]])


def familiarity(
    log_distances: Floats,
    shares: Floats,
    counts: Integers,
    categories: int | Integers,
    query: Context,
) -> Floats:
    """(Q, F) features whose weighted sum is the log-odds that the query is of some candidate.

    `shares` (Q, C) are the candidates' chances if it is.
    """
    distance = np.nansum(shares * log_distances, axis=1)
    anchors = np.log(np.sum(shares * np.minimum(counts, 256), axis=1).clip(1))
    many, bank = np.log(query.from_many), np.log(categories) + np.zeros(len(shares))
    for_all = [np.ones(len(shares)), distance, many, anchors, bank]
    for_views = [each * query.one_sided for each in for_all]
    doubt = -np.sum(shares * np.log(shares + 1e-12), axis=1)
    lead = distance - many
    of_size = [np.minimum(bank, np.log(_LARGE_BANK)), np.maximum(bank - np.log(_VAST_BANK), 0)]
    of_bank = [doubt, *of_size, bank * lead, anchors * lead]
    handful = (query.sparsity - np.log(_ENOUGH_POINTS / _HANDFUL)).clip(0)
    junk = np.log(query.from_junk)
    near_junk = [np.minimum(junk - many, 0.3), np.minimum(junk - many, 0), np.minimum(junk, -1.5)]
    of_junk = [query.sparsity, handful, *near_junk]
    return np.stack([*for_all, *for_views, *of_bank, *of_junk], axis=1)


def turn_evidence(weights: Floats, log_distances: Floats, cued_log_distances: Floats) -> Floats:
    """(Q, C) for fitting as well when up and viewpoint must agree; NaN where they are unknown."""
    agreeing, sharpness, exception = weights
    loss = (cued_log_distances - log_distances).clip(-0.3)
    with np.errstate(invalid="ignore"):
        return np.asarray(np.logaddexp(agreeing - np.exp(sharpness) * loss, exception))


def size_gaps(
    queries: NDArray[np.void], anchors: NDArray[np.void]
) -> tuple[Floats, NDArray[np.bool_]]:
    """(Q, C, A, 3) log ratios of the boxes' sides, and (Q, C, A) whether height is the first."""
    upright = np.isfinite(queries["up"][:, None, None, 0] * anchors["up"][..., 0])
    ours, theirs = (
        np.where(upright[..., None], _height_first(each), np.sort(each["size"])[..., ::-1])
        for each in (queries[:, None, None], anchors)
    )
    # A thin side is mostly noise, of the sensor or of the pose.
    slack = 0.1 * np.maximum(ours.max(axis=-1), theirs.max(axis=-1))[..., None]
    return np.log((ours + slack) / (theirs + slack)), upright


def closeness(distances: Floats, cued_distances: Floats) -> Floats:
    """(Q, C, A) how much each anchor's size counts within its category.

    One form's shape with another form's size is neither.
    """
    closest = np.where(np.isnan(cued_distances), distances, cued_distances).clip(np.exp(_NEAR))
    ratios = np.fmin.reduce(closest, axis=-1, keepdims=True) / closest
    return np.asarray(np.nan_to_num(ratios**_SIZE_FOCUS))


def size_evidence(
    weights: Floats, gaps: Floats, upright: NDArray[np.bool_], shares: Floats, query: Context
) -> Floats:
    """(Q, C) for being about as large as a category's anchors; NaN where either size is unknown.

    A scan may well be smaller than its object, above all from one side, but is rarely larger.
    """
    agreeing, exception, by_view = weights[:3]
    larger, smaller = np.moveaxis(weights[3:].reshape(2, 2, 3)[upright.astype(int)], -2, 0)
    widths = np.exp(
        np.where(gaps > 0, larger, smaller + by_view * query.one_sided[:, None, None, None])
    )
    fits = np.prod(1 + np.square(gaps / widths) / _TAILS, axis=-1) ** (-(_TAILS + 1) / 2)
    known = np.sum(shares * ~np.isnan(fits), axis=-1)
    mean = np.nansum(shares * fits, axis=-1) / np.where(known, known, np.nan)
    return np.asarray(np.log(np.exp(agreeing) * mean + np.exp(exception)))


def _height_first(placements: NDArray[np.void]) -> Floats:
    """(..., 3) the side that is most nearly upright, then the longer and shorter of the others."""
    sides, is_height = (
        placements["size"],
        np.arange(3) == np.abs(placements["up"]).argmax(-1)[..., None],
    )
    order = np.argsort(np.where(is_height, -np.inf, -sides))
    return np.take_along_axis(sides, order, -1)
