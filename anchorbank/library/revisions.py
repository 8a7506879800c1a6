"""Follows a tagged file that was both moved and edited, which neither its path nor its shape does.

A lost tag is set again in a moment, while one on the wrong file may never be noticed. So every
doubt is settled by leaving the tag where it is.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from sqlalchemy import Connection

from anchorbank.geometry.arrays import Points
from anchorbank.store import Store, files, shapes, tags
from anchorbank.store.tags import Tag

KEPT = 2 / 3
"""The share of each version's surface that must lie on the other's, in the files' coordinates."""
FLUSH, BESIDE = 0.1, 3
"""A point is on a disc within so many radii of its plane, and of its centre."""


def follow_revisions(store: Store, gone: Iterable[str], new: Iterable[str]) -> None:
    """From files that are `gone` but still catalogued, to `new` ones that were not there before."""
    for old_path, new_path in _namesakes(gone, new):
        with store.reading() as connection:
            moves = list(_revised(connection, old_path, new_path))
        for tag, entry in moves:
            with files.writing(store) as connection:
                if _may_pass(connection, tag, entry):  # Another writer may have come between.
                    tags.discard(connection, tag.id)
                    tags.put(connection, [entry], tag.name)


def _namesakes(gone: Iterable[str], new: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Where a name left just one place and came to just one."""
    by_name = defaultdict[str, tuple[list[str], list[str]]](lambda: ([], []))
    for side, paths in enumerate((gone, new)):
        for path in paths:
            by_name[Path(path).name][side].append(path)
    for left, came in by_name.values():
        if len(left) == len(came) == 1:
            yield left[0], came[0]


def _revised(connection: Connection, old: str, new: str) -> Iterator[tuple[Tag, int]]:
    """The tags of the `old` file's entries, each with the entry that is its revision."""
    arrived = files.parts(connection, new)
    for part, before in files.parts(connection, old).items():
        if (
            before.shape
            and (after := arrived.get(part))
            and after.shape
            and (tag := tags.of_entry(connection, before.entry))
            and _may_pass(connection, tag, after.entry)
            and _share_a_surface(connection, before.shape, after.shape)
        ):
            yield tag, after.entry


def _may_pass(connection: Connection, tag: Tag, entry: int) -> bool:
    """Not if its own shape has turned up unchanged, nor if the entry's is some other file's."""
    is_held = tag.entry is not None and tags.of_entry(connection, tag.entry) == tag
    return (
        is_held
        and len(tags.sightings(connection, tag)) == 1
        and tags.is_unclaimed(connection, entry)
    )


def _share_a_surface(connection: Connection, *versions: int) -> bool:
    first, second = (shapes.read_sample(connection, shape).cloud for shape in versions)
    return all(
        _share_on(one.points, (other.coordinates - one.origin) / one.scale) >= KEPT
        for one, other in ((first, second), (second, first))
    )


def _share_on(surface: Points, points: Points) -> float:
    from anchorbank.geometry.normals import Neighbours, normals_and_radius

    normals, radius = normals_and_radius(surface)
    rows = Neighbours.of(surface).nearest(points, 4)
    offsets = (points[:, None] - surface[rows]) / radius
    heights = np.abs(np.sum(offsets * normals[rows], axis=2))
    return float(((heights < FLUSH) & (np.linalg.norm(offsets, axis=2) < BESIDE)).any(1).mean())
