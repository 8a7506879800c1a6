"""A searchable catalogue of files. They are not anchors, and never vote on a query."""

import logging
import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike
from typing import BinaryIO, TypeVar

from anchorbank.active_model import ActiveModel
from anchorbank.adding.reembedding import reembed_files
from anchorbank.encoders import Embeddings
from anchorbank.errors import EncoderError, UsageError
from anchorbank.geometry.cloud import Cloud
from anchorbank.io.inputs import Input
from anchorbank.library import disk, indexing, tags
from anchorbank.library.contents import Contents, Matches
from anchorbank.library.labels import NO_LABEL, Labels, basis_of
from anchorbank.library.listing import Listing
from anchorbank.results import Duplicates, Found, Indexed
from anchorbank.runtime import extras
from anchorbank.runtime.executor import THREADS, Executor
from anchorbank.runtime.tasks import Progress, silent
from anchorbank.search.batch import embeddings_of, only_item
from anchorbank.search.searcher import Searcher
from anchorbank.store import State, Store, categories, embeddings, files
from anchorbank.store.catalogue import read_file_shapes
from anchorbank.store.database import LIBRARY_CACHE, NotHeldError
from anchorbank.store.embeddings import OF_FILES
from anchorbank.store.files import WordsModel
from anchorbank.store.live import LiveIndex
from anchorbank.store.snapshot import erase_removed

T = TypeVar("T")
Paths = str | PathLike[str] | Iterable[str | PathLike[str]]

LONGEST_TEXT = 1000

log = logging.getLogger("anchorbank")


class Library:
    """Sees what any process commits to the bank, and can be used by several threads at once.

    `Bank` documents the verbs. Here an indexed file may also be named by its id.
    """

    def __init__(self, store: Store, active: ActiveModel) -> None:
        self._store, self._active = store, active
        self._lock, self._grouping = threading.Lock(), threading.Lock()
        self._contents: Contents | None = None
        self._state: State | None = None
        self._groups: tuple[bytes, list[list[int]]] | None = None

    def index(
        self, paths: Paths, words: bool | None, afresh: bool, executor: Executor, progress: Progress
    ) -> Indexed:
        roots, model = self._roots(paths), self._active.model()
        options = indexing.IndexOptions(model, self._words_model(words), afresh, executor, progress)
        indexed = indexing.index(self._store, roots, options)
        if afresh:
            self.close()
        if indexed.changed or indexed.removed:
            erase_removed(self._store, LIBRARY_CACHE)
        if indexed.added or indexed.changed:  # The writer pays, rather than the next search.
            self._using(lambda now: now.labels.at(range(len(now.listing)), save=True))
            self._using(lambda now: now.shape_index.refresh())
        return indexed

    def forget(self, paths: Paths) -> int:
        count = sum(files.forget(self._store, root) for root in self._roots(paths))
        files.remove_unused_shapes(self._store)
        tags.follow_moves(self._store)
        erase_removed(self._store, LIBRARY_CACHE)
        self._store.compact()
        return count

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
        example: Embeddings | int | None
        if like is None or isinstance(like, Found | int):
            example = like.id if isinstance(like, Found) else like
        else:
            item = only_item(like, "name one shape to find others like")
            (example,) = embeddings_of(self._active.model().method, [item], THREADS)
        return self._using(lambda now: now.find(text, example, label, top, skip, words))

    def matches(self, text: str | None, like: int | None, label: str | None) -> Matches:
        return self._using(lambda now: now.matches(text, like, label))

    def with_ids(self, ids: Sequence[int]) -> list[Found]:
        return self._using(lambda now: now.with_ids(ids))

    def open(self, entry: int) -> tuple[str, BinaryIO]:
        """An entry's path, and its file for reading. Raises unless that is as it was indexed."""
        if not (found := files.read_entries(self._store, [entry]).get(entry)):
            raise NotHeldError(f"the library has no file {entry}")
        return found.path, disk.open_unchanged(found, partial(files.with_inodes, self._store))

    def duplicates(self, progress: Progress = silent) -> list[Duplicates]:
        def group(now: Contents) -> list[Duplicates]:
            with self._grouping:  # The groups are kept until the shapes change.
                held = read_file_shapes(self._store, now.searcher.method.encoder.fingerprint)
                key = held.ids.tobytes() + held.keys.tobytes()
                if self._groups and self._groups[0] == key:
                    return now.duplicates(self._groups[1])
                groups, certain = now.congruent_shapes(progress)
                self._groups = (key, groups) if certain else None
            return now.duplicates(groups)

        return self._using(group)

    def tag(self, targets: Iterable[str | PathLike[str] | Found | int], name: str | None) -> int:
        name, ids = name if name in (None, NO_LABEL) else categories.checked_name(name), set()
        for target in (each.id if isinstance(each, Found) else each for each in targets):
            if not isinstance(target, int):
                ids.update(tags.entries_named(self._store, target))
            elif files.read_entries(self._store, [target]):
                ids.add(target)
            else:
                raise NotHeldError(f"the library has no file {target}")
        if ids and (replaced := tags.set_tags(self._store, ids, name)):
            verb = "replaced" if name else "removed"
            log.info("%s %s earlier tag%s", verb, f"{replaced:,}", "s" * (replaced > 1))
        return len(ids)

    def label_counts(self) -> dict[str, int]:
        return self._using(Contents.label_counts)

    def label_of(self, entry: int) -> str | None:
        return self._using(lambda now: now.labels.at([now.listing.row_of(entry)])[0].name)

    def upright(self, entry: int) -> Cloud:
        return self._using(lambda now: now.upright(entry))

    def reembed(self, executor: Executor, progress: Progress) -> None:
        if every := embeddings.lacking(self._store, OF_FILES, None):
            reembed_files(self._store, self._active.model().method, every, executor, progress)
        self.rebuild()

    def rebuild(self) -> None:
        """Discards what is derived, and builds the snapshot again if there is to be one."""
        self.close()
        self._using(lambda now: now.shape_index.refresh(rebuild=True))

    def close(self) -> None:
        with self._lock:
            self._contents = self._state = None

    def _using(self, work: Callable[[Contents], T]) -> T:
        return self._store.retrying(lambda: work(self._current()))

    def _current(self) -> Contents:
        searcher, store = self._active.searcher(), self._store
        with self._lock:
            now = self._contents if self._contents and self._contents.searcher is searcher else None
            if (state := store.state()) == self._state and now:
                return now
            if not now or now.listing.version != files.version(store):
                self._catch_up(searcher)
                listing = Listing(store)
                indexes = (
                    (now.shape_index, now.image_indexes)
                    if now
                    else (LiveIndex.of_files(store, searcher.method.encoder), {})
                )
                now = Contents(searcher, listing, Labels(searcher, listing, ""), *indexes)
            if now.labels.basis != (basis := basis_of(searcher)):
                now = replace(now, labels=Labels(searcher, now.listing, basis))
            self._contents, self._state = now, state
            return now

    def _catch_up(self, searcher: Searcher) -> None:
        """Embeds the shapes that a new release or an interrupted `reembed` has left behind."""
        if lacking := embeddings.lacking(
            self._store, OF_FILES, searcher.method.encoder.fingerprint
        ):
            if not self._store.writable:
                self._store.use_temporary_copy()
            log.warning("re-embedding the shapes of %s indexed files", f"{len(lacking):,}")
            reembed_files(self._store, searcher.method, lacking)

    def _roots(self, paths: Paths) -> list[str]:
        self._store.require_writable()
        return list(map(disk.root_of, [paths] if isinstance(paths, str | PathLike) else paths))

    def _words_model(self, words: bool | None) -> WordsModel | None:
        if not (extras.installed("words") if words is None else words):
            return None
        try:
            model = self._active.searcher().words.model()
        except EncoderError as error:
            if words:
                raise
            log.warning("indexing without pictures: %s", error)
            return None
        return WordsModel(model.source, model.fingerprint)
