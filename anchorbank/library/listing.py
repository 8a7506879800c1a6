"""A library's entries in memory, with the words of their names."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePath

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.io.dataset_files import TABLE_FORMATS
from anchorbank.io.stored import Stored
from anchorbank.io.suffixes import FORMATS
from anchorbank.library import disk
from anchorbank.store import Store, files
from anchorbank.store.database import NotHeldError
from anchorbank.store.files import Entry
from anchorbank.text_search import TextIndex, tokenise

FOLDER_WEIGHT, SUFFIX_WEIGHT = 0.6, 0.8
"""What a word counts for there, against one in the file's name."""


def words_of(root: str, path: str, part: str) -> str:
    """The tokens of an entry's name, of its folders from `root` down, and of its suffix."""
    whole = PurePath(path[len(str(PurePath(root).parent)) :] + part.replace("#", "/", 1))
    file = Stored(Path(whole.name))
    suffix = file.suffix + file.compression if file.suffix in FORMATS | TABLE_FORMATS else ""
    texts = whole.name[: len(whole.name) - len(suffix)], str(whole.parent), suffix
    return "/".join(" ".join(tokenise(text)) for text in texts)


class Listing:
    """One version of the library, with a row for each entry in order of path."""

    def __init__(self, store: Store) -> None:
        self._store, self.version = store, files.version(store)
        rows = files.listing(store)
        numbers = (np.array([row[at] for row in rows], np.int64) for at in range(3))
        self.ids, self.shapes, self.appearances = numbers
        self._words: list[str] = [row[3] for row in rows]
        self.tags: dict[int, str] = {at: row[4] for at, row in enumerate(rows) if row[4]}
        """By row."""
        self._by_shape = self.shapes.argsort(kind="stable")
        self._sorted_shapes = self.shapes[self._by_shape]

    def __len__(self) -> int:
        return len(self.ids)

    def row_of(self, entry: int) -> int:
        if not len(found := np.flatnonzero(self.ids == entry)):
            raise NotHeldError(f"the library has no file {entry}")
        return int(found[0])

    def rows_with(self, shapes: Integers) -> Integers:
        """The rows of the entries that hold these shapes, in the shapes' order."""
        starts, ends = self._sorted_shapes.searchsorted([shapes, shapes + 1])
        counts = ends - starts
        places = np.repeat(ends - counts.cumsum(), counts) + np.arange(counts.sum())
        return np.asarray(self._by_shape[places])

    def shapes_of(self, appearances: Sequence[int]) -> Integers:
        places = self.appearances.searchsorted(appearances, sorter=self._by_appearance)
        return np.asarray(self.shapes[self._by_appearance[places]])

    def present(
        self, rows: Iterable[int], *, unchanged: bool = False
    ) -> Iterator[tuple[int, Entry]]:
        """Those `rows` whose files are on disk now, with their entries. It looks as it is asked."""
        rows, size = iter(rows), 16
        while some := list(islice(rows, size)):
            ids = self.ids[some].tolist()
            entries = files.read_entries(self._store, ids)
            for row, entry in zip(some, map(entries.get, ids), strict=True):
                if entry and disk.is_present(entry, unchanged=unchanged):
                    yield int(row), entry
            size = min(4 * size, 4096)

    def name_scores(self, text: str) -> Floats:
        """(N,) how well each entry's name, folders and suffix match `text`, from 0 to 1."""
        return self._names.scores(text)

    def tag_scores(self, text: str) -> Floats:
        """The same for each of the `tags`, in their order."""
        return self._tag_names.scores(text)

    def named_exactly(self, text: str, rows: Integers) -> list[int]:
        """Those of the `rows` whose whole file name is `text`."""
        wanted, fields = tokenise(text), (self._words[row].split("/") for row in rows.tolist())
        return [
            row for row, f in zip(rows, fields, strict=True) if f"{f[0]} {f[-1]}".split() == wanted
        ]

    @cached_property
    def _by_appearance(self) -> Integers:
        return self.appearances.argsort()

    @cached_property
    def _names(self) -> TextIndex:
        fields = [f"{words}//".split("/") for words in self._words]
        weights = 1, FOLDER_WEIGHT, SUFFIX_WEIGHT
        return TextIndex(*((weight, [f[at] for f in fields]) for at, weight in enumerate(weights)))

    @cached_property
    def _tag_names(self) -> TextIndex:
        return TextIndex((1, [" ".join(tokenise(tag)) for tag in self.tags.values()]))
