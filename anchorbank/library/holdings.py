"""One version of a library, in memory."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from sqlalchemy import Connection

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.library.names import FileNames, words_in
from anchorbank.store import files


class Holdings:
    """The entries in order of path. A position is an entry's place in that order."""

    def __init__(self, connection: Connection) -> None:
        self.version, rows = files.version(connection), files.listing(connection)
        self.entries, self.shapes = (np.array([row[at] for row in rows], np.int64) for at in (0, 1))
        self._words: Sequence[str] = [row[2] for row in rows]
        self.tags = {position: row[3] for position, row in enumerate(rows) if row[3] is not None}
        self.tagged = np.array([*self.tags], np.int64)
        self._by_shape = self.shapes.argsort(kind="stable")
        self._sorted_shapes = self.shapes[self._by_shape]

    def __len__(self) -> int:
        return len(self.entries)

    def position_of(self, entry: int) -> int | None:
        found = np.flatnonzero(self.entries == entry)
        return int(found[0]) if len(found) else None

    def holding(self, shapes: Integers) -> Integers:
        """The positions of the entries with these shapes, in the shapes' order."""
        starts, ends = self._sorted_shapes.searchsorted([shapes, shapes + 1])
        counts = ends - starts
        places = np.repeat(ends - counts.cumsum(), counts) + np.arange(counts.sum())
        return np.asarray(self._by_shape[places])

    def by_name(self, text: str) -> Floats:
        """(N,) how well each one's name and folders suit the text."""
        return self._names.scores(text)

    def by_tag(self, text: str) -> Floats:
        """The same for the tags of those that are `tagged`."""
        return self._tag_names.scores(text)

    @cached_property
    def _names(self) -> FileNames:
        return FileNames(self._words)

    @cached_property
    def _tag_names(self) -> FileNames:
        return FileNames([" ".join(words_in(tag)) for tag in self.tags.values()])
