"""Groups the files that have the same shape."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np

from anchorbank.library.congruence import SIMILAR, Skin, are_congruent, tolerance_between
from anchorbank.library.results import Duplicates
from anchorbank.library.shelf import Shelf
from anchorbank.runtime.progress import Progress, counted
from anchorbank.store import Store, shapes
from anchorbank.store.files import Location
from anchorbank.store.shapes import Sample

MOST_COMPARED = 8
"""With each shape, so that a library of near twins does not take quadratic time."""
_NEIGHBOURS = 64


def congruent_shapes(store: Store, progress: Progress) -> list[list[int]]:
    """Every shape's group. Each must match its group's first, so differences never add up."""
    from scipy.spatial import KDTree

    @lru_cache(maxsize=256)
    def sample(row: int) -> Sample:
        with store.reading() as connection:
            return shapes.read_sample(connection, int(ids[row]))

    @lru_cache(maxsize=256)
    def skin(row: int) -> Skin:
        return Skin(sample(row))

    def are_copies(first: int, second: int) -> bool:
        tolerance = tolerance_between(sample(first), sample(second))
        return tolerance is not None and are_congruent(skin(first), skin(second), tolerance)

    with store.reading() as connection:
        ids, proportions = shapes.read_proportions(connection)
    if not len(ids):
        return []
    tree, firsts, groups = KDTree(proportions), np.full(len(ids) + 1, -1), defaultdict(list)
    for row in counted(range(len(ids)), len(ids), progress):
        _, near = tree.query(proportions[row], _NEIGHBOURS, distance_upper_bound=SIMILAR)
        rivals = [first for first in dict.fromkeys(firsts[near].tolist()) if first >= 0]
        same = (first for first in rivals[:MOST_COMPARED] if are_copies(first, row))
        firsts[row] = first = next(same, row)
        groups[first].append(int(ids[row]))
    return list(groups.values())


def duplicates(shelf: Shelf, groups: Iterable[list[int]]) -> list[Duplicates]:
    """Only of files that are on disk and unchanged, since someone may delete all but one."""
    copies = np.bincount(shelf.holdings.shapes)
    found = []
    for group in groups:
        if len(group) > 1 or copies[group[0] : group[0] + 1].sum() > 1:
            positions = shelf.holdings.holding(np.array(group))
            present = list(_without_links(shelf.present(positions, unchanged=True)))
            if len(present) > 1:
                found.append(Duplicates(tuple(shelf.found(positions, None, present))))
    return sorted(found, key=lambda each: each.sources)


def _without_links(present: Iterable[tuple[int, Location]]) -> Iterator[tuple[int, Location]]:
    """A link is no copy: deleting what it leads to would lose both."""
    names = defaultdict(list)
    for rank, place in present:
        names[os.path.realpath(place.path), place.part].append((rank, place))
    for (real, _), aliases in names.items():
        yield next((each for each in aliases if each[1].path == real), aliases[0])
