"""Arithmetic on values that are sorted into groups, numbered from 0 without gaps."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from anchorbank.geometry.arrays import Floats, Integers


def connected(starts: Integers, ends: Integers, count: int) -> Integers:
    """(count,) the group of each node, where edges from `starts` to `ends` join them."""
    graph = coo_array((np.ones(len(starts), bool), (starts, ends)), shape=(count, count))
    return np.asarray(connected_components(graph, directed=False)[1], np.int64)


def group_means(groups: Integers, values: Floats) -> Floats:
    """Each group's mean of (N, K) `values`."""
    sums = np.stack([np.bincount(groups, column) for column in values.T], axis=1)
    return np.asarray(sums / np.bincount(groups)[:, None], np.float32)


def extremes(kind: np.ufunc, groups: Integers, values: Floats) -> Floats:
    """Each group's least or greatest of (N, ...) `values`."""
    order = np.argsort(groups, kind="stable")
    starts = np.flatnonzero(np.diff(groups[order], prepend=-1))
    return np.asarray(kind.reduceat(values[order], starts))
