"""From groups of congruent shapes to the files that a user may choose among."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from anchorbank.library.results import Duplicates
from anchorbank.library.shelf import Shelf
from anchorbank.store.files import Location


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
