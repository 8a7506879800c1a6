"""Groups a library's congruent shapes, comparing as few pairs as it can."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cloud import Mesh
from anchorbank.geometry.congruence import Skin, are_congruent, tolerance_between
from anchorbank.geometry.proportions import Sample
from anchorbank.runtime.executor import THREADS
from anchorbank.runtime.tasks import Progress, counted

SIMILAR = 0.07
"""Shapes whose proportions lie further apart are not compared. Sampling alone can make 0.055."""
MOST_COMPARED = 8
"""With each shape, so that a library of near twins does not take quadratic time."""
_NEIGHBOURS = 64
_KEPT = 512
"""Shapes in memory, at 0.2 MB each."""


def congruent_shapes(
    ids: Integers,
    proportions: Floats,
    read_sample: Callable[[int], Sample],
    read_mesh: Callable[[int], Mesh | None],
    progress: Progress,
) -> list[list[int]]:
    """Every shape's group. Each must match its group's first, so differences never add up."""
    if not len(ids):
        return []
    similar, firsts, groups = _similar_earlier(proportions), ids.copy(), defaultdict(list)

    sample = lru_cache(_KEPT)(read_sample)

    @lru_cache(_KEPT)
    def skin(shape: int) -> Skin:
        return Skin(sample(shape))

    @lru_cache(_KEPT)
    def are_copies(first: int, second: int) -> bool:
        tolerance = tolerance_between(sample(first), sample(second))
        return tolerance is not None and are_congruent(skin(first), skin(second), tolerance)

    def first_of(row: int) -> int:
        shape, rivals = int(ids[row]), [*dict.fromkeys(firsts[similar[row]].tolist())]
        return next((each for each in rivals[:MOST_COMPARED] if are_copies(each, shape)), shape)

    # Threads run a few shapes ahead, before the groups of those between are known. Their answers
    # are therefore only guesses, but leave nearly every comparison in the cache.
    order = _by_family(similar)
    for row, _ in zip(
        order, counted(THREADS.map(first_of, order), len(ids), progress), strict=True
    ):
        firsts[row] = first = first_of(row)
        groups[first].append(int(ids[row]))
    return list(groups.values())


def _similar_earlier(proportions: Floats) -> list[Integers]:
    """For each row, the rows before it that have like proportions, the closest first."""
    _, near = KDTree(proportions).query(proportions, _NEIGHBOURS, distance_upper_bound=SIMILAR)
    return [others[others < row] for row, others in enumerate(near)]


def _by_family(similar: list[Integers]) -> list[int]:
    """All rows, so that those that may be compared are in memory together, and still in order."""
    rows = np.arange(len(similar)).repeat([*map(len, similar)])
    links = coo_array(
        (np.ones(len(rows), bool), (rows, np.concatenate(similar))), (len(similar),) * 2
    )
    _, families = connected_components(links, directed=False)
    return [*map(int, families.argsort(kind="stable"))]
