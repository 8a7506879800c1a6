"""Brings the catalogue level with the disk.

    survey ─► follow moves ─► read ─► embed ─► save ─► follow revisions ─► drop ─► settle tags

Each step commits as it goes, and a run that is cut short is finished by the next.
"""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, tee
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sqlalchemy import Connection

from anchorbank.adding.saving import commit_batches
from anchorbank.io.dataset_files import TABLE_FORMATS, NoPointsColumnError
from anchorbank.io.inputs import expand
from anchorbank.io.items import Item, source_name
from anchorbank.io.sifting import Sieve
from anchorbank.io.stored import Stored
from anchorbank.io.suffixes import EXTRA_FORMATS, FORMATS
from anchorbank.library import disk
from anchorbank.library.names import words_of
from anchorbank.library.reading import Read, Reader
from anchorbank.library.results import Indexed
from anchorbank.library.revisions import follow_revisions
from anchorbank.library.tagging import settle_tags
from anchorbank.results import Failure
from anchorbank.runtime.executor import Executor
from anchorbank.runtime.tasks import Progress, batches
from anchorbank.store import Store, embeddings, files, read_state, shapes, words
from anchorbank.store.embeddings import Model
from anchorbank.store.files import File

BATCH, PICTURED_BATCH = 16, 2


class WordsModel(NamedTuple):
    source: str
    fingerprint: str


class Piece(NamedTuple):
    """One of a file's shapes or, with no item, the end of the file."""

    root: str
    file: File
    item: Item | None


@dataclass
class Indexing:
    """One run."""

    store: Store
    model: Model
    words_model: WordsModel | None
    afresh: bool
    executor: Executor
    progress: Progress
    _arrived: Counter[int | None] = field(default_factory=Counter)
    _left: Counter[int | None] = field(default_factory=Counter)
    """Entries, by shape."""
    _counts: Counter[str] = field(default_factory=Counter)
    _failures: dict[str, Failure] = field(default_factory=dict)
    _parts: dict[str, bool] = field(default_factory=dict)
    """Of the file that is being saved, and whether each could be read."""
    _new: set[str] = field(default_factory=set)
    """Paths that the library did not have."""
    _origins: dict[Path, Path] = field(default_factory=dict)
    """For each folder that files were moved to, the one that they came from."""
    _lost: bool = False
    """Whether another writer removed a shape that this run relied on. It then relies on none."""

    def run(self, roots: Sequence[str]) -> Indexed:
        roots, before = _outermost(roots), self.store.state()
        surveys = self._read_changes(roots)
        if self._lost:
            surveys = self._read_changes(roots)
        if self._new:
            follow_revisions(self.store, self._deleted_namesakes(surveys), self._new)
        for root, survey in surveys.items():
            self._drop_deleted(root, survey.unseen)
        settle_tags(self.store)
        if self.store.state() != before:
            drop_unused_shapes(self.store)
        return self._outcome(roots)

    def _read_changes(self, roots: Sequence[str]) -> dict[str, disk.Changes]:
        surveys = {root: self._survey(root) for root in roots}
        if total := sum(len(survey.changed) for survey in surveys.values()):
            pieces = chain.from_iterable(self._pieces(*each) for each in surveys.items())
            ahead, behind = tee(self._counted(pieces, total))
            tasks = batches(
                (piece.item for piece in ahead), PICTURED_BATCH if self.words_model else BATCH
            )
            outcomes = chain.from_iterable(self.executor.map(self._reader(), tasks))
            for batch in commit_batches(zip(behind, outcomes, strict=True)):
                self._commit(batch)
        return surveys

    def _survey(self, root: str) -> disk.Changes:
        with self.store.reading() as connection:
            stamps = files.stamps(connection, root)
            again = [*stamps] if self.afresh else []
            if self.words_model:
                again += files.unseen_by(connection, root, self.words_model.fingerprint)
        survey = disk.survey(root, stamps | dict.fromkeys(again, b""))
        for error in survey.errors:
            self._fail(Failure.of(source_name(error.path), error))
        new = [file for file in survey.changed if file.path not in stamps]
        if self._follow_moves(root, new):
            return self._survey(root)
        self._new.update(file.path for file in new)
        return survey

    def _follow_moves(self, root: str, new: Sequence[File]) -> bool:
        """The files of a folder that was moved or renamed are known without being read."""
        if not new:
            return False
        with self.store.reading() as connection:
            known = files.with_inodes(connection, {file.inode for file in new})
        gone = {_identity(file): file.path for file in known if not os.path.lexists(file.path)}
        moves = [(gone.pop(key), file.path) for file in new if (key := _identity(file)) in gone]
        self._origins |= {Path(path).parent: Path(old).parent for old, path in moves}
        moved = False
        for batch in commit_batches(moves):
            with files.writing(self.store) as connection:
                for path in [path for old, path in batch if files.move(connection, old, path)]:
                    moved = True
                    for name, part in files.parts(connection, path).items():
                        files.set_words(connection, part.entry, words_of(path + name, root))
                        self._counts["moved"] += part.shape is not None
        return moved

    def _pieces(self, root: str, survey: disk.Changes) -> Iterator[Piece]:
        sieve = Sieve({*FORMATS, *TABLE_FORMATS})
        for file in survey.changed:
            path = Path(file.path)
            beside_gltf = str(path.parent) in survey.with_gltf
            is_named = file.path == root
            found = [] if is_named else sieve.shapes(Stored(path), beside_gltf=beside_gltf)
            if not (found or is_named) and Stored(path).suffix in EXTRA_FORMATS:
                continue  # It is left as it is, until the extra is installed.
            for item in expand([path]) if is_named else _items(found):
                yield Piece(root, file, item)
            yield Piece(root, file, None)
        if survey.changed:
            for other in survey.others:
                sieve.shapes(Stored(Path(other)))
            sieve.report(root)

    def _counted(self, pieces: Iterable[Piece], total: int) -> Iterator[Piece]:
        done = 0
        for piece in pieces:
            self.progress(done := done + (piece.item is None), total)
            yield piece

    def _reader(self) -> Reader:
        with self.store.reading() as connection:
            held = shapes.embedded_by(connection, self.model.method.encoder.fingerprint).tags
            if self.words_model:
                seen = shapes.seen_by(connection, self.words_model.fingerprint)
                held = np.intersect1d(held, seen.tags)
        source = self.words_model.source if self.words_model else None
        return Reader(self.model.method, held[:0] if self.afresh or self._lost else held, source)

    def _commit(self, batch: Sequence[tuple[Piece, Read | Failure | None]]) -> None:
        with files.writing(self.store) as connection:
            embeddings.expect(connection, self.model)
            if self.words_model and words.recorded_model(connection) is None:
                words.record_model(connection, *self.words_model)
            revision = read_state(connection).revision + 1
            for piece, outcome in batch:
                if outcome is None:
                    self._finish(connection, piece.file)
                else:
                    self._save(connection, piece, outcome, revision)

    def _save(
        self, connection: Connection, piece: Piece, outcome: Read | Failure, revision: int
    ) -> None:
        root, file, item = piece
        assert item
        part = item.source[len(source_name(file.path)) :]
        if isinstance(outcome, Failure):
            self._fail(outcome)
            shape = None
        elif (shape := self._shape(connection, outcome)) is None:
            self._lost = True
        self._parts[part] = shape is not None
        named = words_of(file.path + part, root)
        before = files.save_entry(connection, disk.unfinished(file), part, shape, named, revision)
        if before is None or before.shape is None:
            self._arrived[shape] += 1
        elif shape not in (None, before.shape):
            self._counts["changed"] += 1

    def _shape(self, connection: Connection, read: Read) -> int | None:
        if read.new is None:
            return shapes.with_digest(connection, read.digest)
        shape = shapes.save(
            connection, read.digest, read.new, self.model.method.encoder.fingerprint
        )
        if read.look and self.words_model:
            shapes.save_look(connection, shape, self.words_model.fingerprint, *read.look)
        return shape

    def _finish(self, connection: Connection, file: File) -> None:
        """A file that failed is tried again next time: the fault may have been the machine's."""
        parts, self._parts = self._parts, {}
        files.save_file(connection, file if all(parts.values()) else disk.unfinished(file))
        for name, part in files.parts(connection, file.path).items():
            if name not in parts:
                files.remove_entry(connection, part.entry)
                self._left[part.shape] += 1

    def _deleted_namesakes(self, surveys: dict[str, disk.Changes]) -> list[str]:
        """Catalogued files that are gone, from these roots or from a folder that moved into one."""
        new = [*map(Path, self._new)]
        names = {file.name for file in new}
        roots = {
            str(origin / file.name): origin.anchor
            for file in new
            if (origin := self._origins.get(file.parent))
        }
        roots |= {path: root for root, survey in surveys.items() for path in survey.unseen}
        with self.store.reading() as connection:
            return [
                path
                for path, root in roots.items()
                if Path(path).name in names
                and (device := files.device_of(connection, path)) is not None
                and disk.is_deleted(path, device, root)
            ]

    def _drop_deleted(self, root: str, unseen: Sequence[str]) -> None:
        for batch in commit_batches(unseen):
            with self.store.reading() as connection:
                devices = {path: files.device_of(connection, path) for path in batch}
            deleted = {path for path in batch if disk.is_deleted(path, devices[path], root)}
            with files.writing(self.store) if deleted else self.store.reading() as connection:
                for path in batch:
                    if path in deleted:
                        self._left.update(part.shape for part in files.remove(connection, path))
                    elif not os.access(path, os.F_OK):
                        parts = files.parts(connection, path).values()
                        self._counts["away"] += sum(part.shape is not None for part in parts)

    def _fail(self, failure: Failure) -> None:
        self._failures[failure.source] = failure

    def _outcome(self, roots: Sequence[str]) -> Indexed:
        del self._arrived[None], self._left[None]
        moved = self._arrived & self._left
        counts = self._counts + Counter(added=(self._arrived - moved).total(), moved=moved.total())
        with self.store.reading() as connection:
            unchanged = sum(files.count(connection, root) for root in roots) - counts.total()
        return Indexed(
            **counts,
            removed=(self._left - moved).total(),
            unchanged=max(unchanged, 0),
            failures=tuple(self._failures.values()),
        )


def forget(store: Store, roots: Sequence[str]) -> int:
    """Takes the files at or below `roots` out of the library, and returns how many that was."""
    with store.reading() as connection:
        paths = [path for root in roots for path in files.stamps(connection, root)]
    count = 0
    for batch in commit_batches(paths):
        with files.writing(store) as connection:
            removed = (part for path in batch for part in files.remove(connection, path))
            count += sum(part.shape is not None for part in removed)
    drop_unused_shapes(store)
    return count


def drop_unused_shapes(store: Store) -> None:
    with store.reading() as connection:
        unused = shapes.unused(connection)
    for batch in commit_batches(unused):
        with files.writing(store) as connection:
            shapes.remove(connection, batch)


def _items(found: Iterable[Stored]) -> Iterator[Item]:
    for file in found:
        items = [Item.from_file(file)] if file.members else expand([file.path])
        yield from (item for item in items if not isinstance(item.content, NoPointsColumnError))


def _outermost(roots: Sequence[str]) -> list[str]:
    named = dict.fromkeys(roots)
    return [root for root in named if not any(str(up) in named for up in Path(root).parents)]


def _identity(file: File) -> File:
    return file._replace(path=Path(file.path).name)
