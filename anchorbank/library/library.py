"""The library's verbs."""

import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from os import PathLike
from typing import TypeVar

import numpy as np

from anchorbank.active_model import ActiveModel
from anchorbank.encoders import Embeddings
from anchorbank.errors import BankError, EncoderError, UsageError
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.proportions import Sample
from anchorbank.io.inputs import Input, expand
from anchorbank.library import disk, indexing, reembedding
from anchorbank.library.clues import Clue, Description, Likeness, rank
from anchorbank.library.duplicates import duplicates
from anchorbank.library.holdings import Holdings
from anchorbank.library.indexing import Indexing, WordsModel
from anchorbank.library.labels import Labels, basis_of
from anchorbank.library.results import Duplicates, Found, Indexed
from anchorbank.library.shelf import Shelf, snapshot_path
from anchorbank.library.tagging import entries_named
from anchorbank.library.upright import upright
from anchorbank.library.vectors import EXACT_SHAPES
from anchorbank.names import canonical
from anchorbank.runtime import extras
from anchorbank.runtime.executor import THREADS, Executor
from anchorbank.runtime.tasks import Progress, silent
from anchorbank.search import BARE
from anchorbank.search.query import embed_all
from anchorbank.store import State, Store, categories, files, read_state, shapes, tags
from anchorbank.store import snapshot as snapshots
from anchorbank.store.database import NotHeldError

T = TypeVar("T")
Paths = str | PathLike[str] | Iterable[str | PathLike[str]]

TOP = 10
SHALLOWEST = 64
"""The fewest candidates that are scored in full."""
LONGEST_TEXT = 1000
RETRIES = 20

log = logging.getLogger("anchorbank")


class Library:
    """Sees what any process commits to the bank, and can be used by several threads at once."""

    def __init__(self, store: Store, active: ActiveModel) -> None:
        self._store, self._active = store, active
        self._lock, self._grouping = threading.Lock(), threading.Lock()
        self._shelf: Shelf | None = None
        self._state: State | None = None
        self._groups: tuple[bytes, list[list[int]]] = (b"", [])

    def index(
        self, paths: Paths, words: bool | None, afresh: bool, executor: Executor, progress: Progress
    ) -> Indexed:
        roots, model = self._roots(paths), self._active.model()
        run = Indexing(self._store, model, self._words_model(words), afresh, executor, progress)
        indexed = run.run(roots)
        if indexed.added or indexed.changed:
            self._steadily(self._prepare)
        return indexed

    def forget(self, paths: Paths) -> int:
        return indexing.forget(self._store, self._roots(paths))

    def find(
        self,
        text: str | None = None,
        like: Input | Found | int | None = None,
        label: str | None = None,
        top: int | None = None,
        skip: int = 0,
        words: bool | None = None,
    ) -> list[Found]:
        if (top is not None and top < 1) or skip < 0:
            raise UsageError(f"top must be at least 1, and skip 0, got {top} and {skip}")
        if text is not None and not 0 < len(text.strip()) <= LONGEST_TEXT:
            raise UsageError(f"the text to find needs from 1 to {LONGEST_TEXT:,} characters")
        like = like.id if isinstance(like, Found) else like
        example = like if like is None or isinstance(like, int) else self._embedded(like)

        def search(shelf: Shelf) -> list[Found]:
            if not shelf.holdings:
                return []
            among, chances = (None, None) if label is None else self._labelled(shelf, label)
            clues: list[Clue] = [] if text is None else [Description(shelf, text, words)]
            if isinstance(example, int):
                shape = shelf.holdings.shapes[_position(shelf, example)]
                clues.append(Likeness(shelf, shelf.embeddings([int(shape)])))
            elif example is not None:
                clues.append(Likeness(shelf, example))
            if clues:
                return _best(shelf, clues, among, skip, skip + (top or TOP))
            positions = np.arange(len(shelf.holdings)) if among is None else among
            present = islice(shelf.present(positions), skip, top and skip + top)
            return shelf.found(positions, chances, present)

        return self._steadily(search)

    def duplicates(self, progress: Progress = silent) -> list[Duplicates]:
        from anchorbank.geometry.duplicates import congruent_shapes

        def group(shelf: Shelf) -> list[Duplicates]:
            def sample(shape: int) -> Sample:
                with shelf.store.reading() as connection:
                    return shapes.read_sample(connection, shape)

            with self._grouping:  # It is kept until the shapes change.
                with shelf.store.reading() as connection:
                    every = shapes.read_proportions(connection)
                    held = shapes.embedded_by(connection, shelf.searcher.method.encoder.fingerprint)
                if self._groups[0] != (key := held.ids.tobytes() + held.tags.tobytes()):
                    self._groups = (
                        key,
                        congruent_shapes(*every, sample, lambda shape: None, progress),
                    )
                groups = self._groups[1]
            return duplicates(shelf, groups)

        return self._steadily(group)

    def tag(self, targets: Iterable[str | PathLike[str] | Found | int], name: str | None) -> int:
        """Tags every one of them or none."""
        name, ids = name if name is None else categories.checked_name(name), set()
        with self._store.reading() as connection:
            for target in (each.id if isinstance(each, Found) else each for each in targets):
                if not isinstance(target, int):
                    ids.update(entries_named(connection, target))
                elif files.places(connection, [target]):
                    ids.add(target)
                else:
                    raise _no_such_file(target)
        if ids:
            with files.writing(self._store) as connection:
                tags.put(connection, ids, name)
        return len(ids)

    def count(self) -> int:
        """Of the indexed files, those that are out of reach included."""
        with self._store.reading() as connection:
            return files.count(connection)

    def labels(self) -> dict[str, int]:
        """How many indexed files have each label, in order of name."""
        groups = self._steadily(lambda shelf: shelf.labels.groups)
        return {name: len(positions) for _, (name, positions, _) in sorted(groups.items())}

    def label_of(self, entry: int) -> str | None:
        def look_up(shelf: Shelf) -> str | None:
            return shelf.labels.at(np.array([_position(shelf, entry)]))[0].name

        return self._steadily(look_up)

    def upright(self, entry: int) -> Cloud:
        """A file's shape, turned to stand with Z up, for drawing."""
        return self._steadily(lambda shelf: upright(shelf, _position(shelf, entry)))

    def reembed(self, executor: Executor, progress: Progress) -> None:
        with self._store.reading() as connection:
            every = shapes.lacking(connection, None)
        if every:
            reembedding.reembed(self._store, self._active.model().method, every, executor, progress)
        self.rebuild()

    def rebuild(self) -> None:
        """Discards what is derived, and builds the snapshot again if there is to be one."""
        self.close()
        snapshots.discard(snapshot_path(self._store))
        if self._store.writable and self.count() > EXACT_SHAPES:
            self._steadily(lambda shelf: shelf.by_shape)

    def close(self) -> None:
        with self._lock:
            self._shelf = self._state = None

    def _steadily(self, work: Callable[[Shelf], T]) -> T:
        """Starts again if it fails while another process is changing the bank."""
        for _ in range(RETRIES):
            before = self._store.state()
            try:
                return work(self._current())
            except BankError:
                if self._store.state() == before:
                    raise
        return work(self._current())

    def _current(self) -> Shelf:
        searcher = self._active.searcher()
        with self._lock:
            shelf = self._shelf if self._shelf and self._shelf.searcher is searcher else None
            with searcher.store.reading() as connection:
                if (state := read_state(connection)) == self._state and shelf:
                    return shelf
                version, basis = files.version(connection), basis_of(connection, searcher)
            if not shelf or shelf.holdings.version != version:
                reembedding.catch_up(searcher.store, searcher.method)
                with searcher.store.reading() as connection:
                    shelf = Shelf(searcher, Holdings(connection), shelf)
            if shelf.labels.basis != basis:
                shelf.labels = Labels(searcher, shelf.holdings, basis)
            self._shelf, self._state = shelf, state
            return shelf

    def _prepare(self, shelf: Shelf) -> None:
        """Lets the writer pay for labels and a large index, rather than the next search."""
        shelf.labels.at(np.arange(len(shelf.holdings)), keep=True)
        if len(shelf.holdings) > EXACT_SHAPES:
            _ = shelf.by_shape

    def _roots(self, paths: Paths) -> list[str]:
        if not self._store.writable:
            raise BankError(f"{self._store.path}: the bank or its folder is read-only")
        return list(map(disk.root_of, [paths] if isinstance(paths, str | PathLike) else paths))

    def _words_model(self, words: bool | None) -> WordsModel | None:
        if not (extras.installed("words") if words is None else words):
            return None
        try:
            model = self._active.searcher().names.model()
        except EncoderError as error:
            if words:
                raise
            log.warning("indexing without pictures: %s", error)
            return None
        return WordsModel(model.source, model.fingerprint)

    def _embedded(self, shape: Input) -> Embeddings:
        if len(items := list(islice(expand([shape]), 2))) != 1:
            raise UsageError(f"{shape!s} does not hold exactly one shape to find others like")
        (batch,) = embed_all(self._active.model().method, items, BARE, THREADS)
        for _, failure in batch.failures:
            raise failure.exception()
        return batch.embeddings

    def _labelled(self, shelf: Shelf, label: str) -> tuple[Integers, Floats]:
        """The positions with that label or its category's, and their scores, best first."""
        with shelf.store.reading() as connection:
            category = categories.find(connection, label)
        keys = dict.fromkeys([canonical(label), *([category.key] if category else [])])
        groups = [shelf.labels.groups[key][1:] for key in keys if key in shelf.labels.groups]
        if len(groups) == 1:
            return groups[0]
        positions = np.concatenate([np.empty(0, int), *(each for each, _ in groups)])
        scores = np.concatenate([np.empty(0), *(each for _, each in groups)])
        return positions[order := np.argsort(-scores, kind="stable")], scores[order]


def _best(
    shelf: Shelf, clues: Sequence[Clue], among: Integers | None, start: int, end: int
) -> list[Found]:
    """Looks deeper for as long as too few of the candidates are on disk."""
    depth = max(SHALLOWEST, 2 * end)
    while True:
        positions, scores = rank(clues, depth, among)
        present = list(islice(shelf.present(positions), end))
        if len(present) == end or depth >= len(shelf.holdings):
            return shelf.found(positions, scores, present[start:])
        depth *= 8


def _position(shelf: Shelf, entry: int) -> int:
    if (position := shelf.holdings.position_of(entry)) is None:
        raise _no_such_file(entry)
    return position


def _no_such_file(entry: int) -> BankError:
    return NotHeldError(f"the library has no file {entry}")
