"""Clusters supervoxels into nested groups, from fine to coarse, and describes each group."""

from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from anchorbank.geometry.arrays import Floats, Integers, Mask, connected
from anchorbank.runtime.compiled import kernel
from anchorbank.scenes.features import log_height
from anchorbank.scenes.supervoxels import Supervoxels, extremes

LEVELS = (0.95, 0.88, 0.78, 0.66, 0.53, 0.4, 0.28, 0.17, 0.08)
"""At each level, groups merge until no two have a greater mean affinity than this. At a last one,
all that touch merge, since the network can be sure of a seam and wrong."""
GROUP_FEATURES = 17
"""Besides the mean of the supervoxels' learned ones."""


@dataclass(frozen=True)
class Predictions:
    """What the graph network predicts for a scene's F supervoxels."""

    structure: Floats
    """(F,) the probability that each is floor, wall or ceiling."""
    affinities: Floats
    """(F, LINKS) the probability that both ends of each link are one object."""
    embeddings: Floats
    """(F, T) learned features."""


class _Pairs(NamedTuple):
    starts: Integers
    ends: Integers
    weights: Floats
    affinities: Floats

    def only(self, kept: Mask) -> "_Pairs":
        return _Pairs._make(each[kept] for each in self)


@dataclass(frozen=True)
class Groups:
    """G distinct groups. Any two are disjoint, or one holds the other."""

    members: csr_array
    """(G, F) 1 for each supervoxel of each group."""
    levels: Integers
    """(L, F) each supervoxel's group at each level, or -1 for structure."""

    @staticmethod
    def of(supervoxels: Supervoxels, predicted: Predictions) -> "Groups":
        count, is_thing = len(supervoxels.counts), predicted.structure < 0.5
        pairs, things = _pairs(supervoxels, predicted), np.flatnonzero(is_thing)
        pairs = pairs.only(is_thing[pairs.starts] & is_thing[pairs.ends])
        heads: Integers = np.arange(count)
        levels = np.full((len(LEVELS) + 1, count), -1)
        for level, least in zip_longest(levels, LEVELS):
            if least is None:
                heads = _islands(supervoxels, is_thing, heads)
            else:
                heads, pairs = _merge(heads, pairs, least)
            # Groups only grow, so a head and a size tell one from every other.
            level[things] = (heads * (count + 1) + np.bincount(heads)[heads])[things]
        names, levels[:, things] = np.unique(levels[:, things], return_inverse=True)
        places = levels[:, things].ravel(), np.tile(things, len(levels))
        members = csr_array((np.ones(len(places[0]), bool), places), (len(names), count))
        return Groups(members.astype(np.float32), levels)

    def __len__(self) -> int:
        return int(self.members.shape[0])

    def supervoxels(self, group: int) -> Integers:
        start, end = self.members.indptr[group : group + 2]
        return np.asarray(self.members.indices[start:end])

    def best_disjoint(self, gains: Floats) -> Integers:
        """The groups, no two of which overlap, whose (G,) `gains` have the greatest sum."""
        things = np.flatnonzero(self.levels[0] >= 0)
        chosen, shares = np.full(len(things), -1), np.zeros(len(things))
        for level in self.levels[:, things]:
            better = (gains > np.bincount(level, shares, len(self)))[level]
            chosen[better] = level[better]
            shares[better] = (gains[level] / np.bincount(level)[level])[better]
        return np.unique(chosen[chosen >= 0])


def describe_groups(groups: Groups, supervoxels: Supervoxels, predicted: Predictions) -> Floats:
    """(G, GROUP_FEATURES + T) their sizes, and how firmly they hold together and stand apart."""
    pairs = _pairs(supervoxels, predicted)
    (outer, *beyond), (inner, *held) = _borders(groups, pairs, predicted.structure)
    columns = [
        *_sizes(groups, supervoxels),
        _mean(groups, supervoxels, predicted.structure),
        np.log1p(outer) / 3,
        np.log1p(beyond[0]) / 2,
        np.log1p(inner - held[0]) / 2,
        beyond[0] / (inner + outer + 1e-3) * 5,
        (outer + 1e-3) / (inner + outer + 1e-3),
        *(each / (outer + 1e-3) for each in beyond),
        *(each / (inner + 1e-3) for each in held[:2]),
    ]
    learned = _mean(groups, supervoxels, predicted.embeddings)
    return np.vstack([columns, learned]).T.astype(np.float32)


def _sizes(groups: Groups, supervoxels: Supervoxels) -> list[Floats]:
    """The logarithms of each one's foot, top, area, height, length and width."""
    members, mean = groups.members, partial(_mean, groups, supervoxels)
    owners = np.repeat(np.arange(len(groups)), np.diff(members.indptr))
    feet = extremes(np.minimum, owners, supervoxels.feet[members.indices])
    tops = extremes(np.maximum, owners, supervoxels.tops[members.indices])
    x, y, _ = (supervoxels.centres - supervoxels.centres.mean(axis=0)).astype(float).T
    xx, yy, _, xy, *_ = supervoxels.covariances * supervoxels.scales**2
    xx, yy = mean(x * x + xx) - mean(x) ** 2, mean(y * y + yy) - mean(y) ** 2
    oblong = np.hypot(xx - yy, 2 * (mean(x * y + xy) - mean(x) * mean(y)))
    footprint = [np.sqrt(abs(xx + yy + sign * oblong)) / 5 for sign in (1, -1)]
    sizes = members @ supervoxels.counts / 300, (tops - feet) / 10, *footprint
    return [log_height(feet), log_height(tops), *(np.log(each + 0.03) for each in sizes)]


def _borders(groups: Groups, pairs: _Pairs, structure: Floats) -> Floats:
    """(2, 4, G) over the links that leave each group, and over those within it: their weight, and
    their weighted affinity, doubt and structure at the far end."""
    starts, ends, weights, affinities = pairs
    measures = weights * [
        affinities**0,
        affinities,
        4 * affinities * (1 - affinities),
        structure[ends],
    ]
    borders = np.zeros((2, len(measures), len(groups)))
    for level in groups.levels:
        sides = np.where(
            level[starts] < 0, 0, 2 * level[starts] + (level[starts] == level[ends]) + 2
        )
        for place, values in enumerate(measures):
            sums = np.bincount(sides, values, 2 * len(groups) + 2)[2:].reshape(-1, 2).T
            borders[:, place] = np.maximum(borders[:, place], sums)
    return borders


def _mean(groups: Groups, supervoxels: Supervoxels, values: Floats) -> Floats:
    """(..., G) by area, of (F, ...) `values`."""
    areas = supervoxels.counts.astype(np.float32)
    return np.asarray((groups.members @ (values.T * areas).T).T / (groups.members @ areas))


def _pairs(supervoxels: Supervoxels, predicted: Predictions) -> _Pairs:
    """One for each link. A long border weighs more than a gap."""
    starts, places = np.nonzero(supervoxels.links != np.arange(len(supervoxels.links))[:, None])
    ends = supervoxels.links[starts, places]
    smaller = np.minimum(supervoxels.counts[starts], supervoxels.counts[ends])
    weights = np.sqrt(supervoxels.borders[starts, places, 0] + smaller / 10) / 3
    return _Pairs(starts, ends, weights, predicted.affinities[starts, places])


def _merge(heads: Integers, pairs: _Pairs, least: float) -> tuple[Integers, _Pairs]:
    """Average linkage, in rounds. Each group is known by one of its supervoxels, its head."""
    count = len(heads)
    while True:
        keys = np.minimum(*pairs[:2]) * count + np.maximum(*pairs[:2])
        keys, repeats = np.unique(keys, return_inverse=True)
        weights = np.bincount(repeats, pairs.weights).astype(float)
        affinities = np.bincount(repeats, pairs.weights * pairs.affinities) / weights
        pairs = _Pairs(keys // count, keys % count, weights, affinities)
        order = np.argsort(-affinities, kind="stable")[: np.count_nonzero(affinities > least)]
        if not len(order):
            return heads, pairs
        # The likeliest pairs merge first, and each group only once a round.
        joined = np.arange(count)
        _pair_off(pairs.starts[order], pairs.ends[order], np.zeros(count, np.int8), joined)
        heads, pairs = joined[heads], _Pairs(joined[pairs.starts], joined[pairs.ends], *pairs[2:])
        pairs = pairs.only(pairs.starts != pairs.ends)


def _islands(supervoxels: Supervoxels, is_thing: Mask, heads: Integers) -> Integers:
    """(F,) the `heads`, once all the groups that touch have merged."""
    starts, places = np.nonzero(supervoxels.borders[:, :, 0])
    ends = supervoxels.links[starts, places]
    kept = is_thing[starts] & is_thing[ends]
    return connected(heads[starts[kept]], heads[ends[kept]], len(heads))[heads]


@kernel
def _pair_off(firsts: Integers, seconds: Integers, busy: Integers, joined: Integers) -> None:
    """A greedy matching: joins each pair in turn, unless either is already taken."""
    for pair in range(len(firsts)):
        first, second = firsts[pair], seconds[pair]
        if not (busy[first] or busy[second]):
            joined[second], busy[first], busy[second] = first, 1, 1
