"""A library's files, the entries that they hold, and those entries' shapes and labels."""

import json
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    bindparam,
    delete,
    func,
    or_,
    select,
    update,
)
from sqlalchemy.dialects.sqlite import insert

from anchorbank.encoders import Embeddings
from anchorbank.encoders.pictures import ImageEmbedding
from anchorbank.errors import BankError
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.proportions import Sample
from anchorbank.store import embeddings, schema, shapes, words
from anchorbank.store.database import Store, next_revision, reads
from anchorbank.store.embeddings import Model
from anchorbank.store.schema import entries, file_shapes, files, image_embeddings, labels, tags
from anchorbank.store.shapes import StoredShape
from anchorbank.store.sqlite import LISTED_IDS, listed
from anchorbank.store.tags import new_library_version

REMEDY = "run `anchorbank index --afresh` on its folder"
UNFINISHED_STAMP = 16
"""The bytes of a stamp that are kept until all of its file has been read: the size and the time."""

_FILES = select(files.c.path, files.c.stamp, files.c.device, files.c.inode)
_AT_PATH = files.c.path == bindparam("at")
_FILE_ID = select(files.c.id).where(_AT_PATH)
_SAVE_FILE = (_NEW_FILE := insert(files)).on_conflict_do_update(
    [files.c.path], set_={name: _NEW_FILE.excluded[name] for name in ("stamp", "device", "inode")}
)
_SAVE_ENTRY = (_NEW_ENTRY := insert(entries)).on_conflict_do_update(
    [entries.c.file_id, entries.c.part],
    set_={name: _NEW_ENTRY.excluded[name] for name in ("shape_id", "words", "measures")},
)
_PARTS = select(entries.c.id, entries.c.part, entries.c.shape_id).join(files).where(_AT_PATH)
_READABLE = entries.c.shape_id.is_not(None)
_ENTRIES = select(
    entries.c.id,
    entries.c.shape_id,
    files.c.path,
    entries.c.part,
    files.c.stamp,
    entries.c.measures,
)
_ENTRIES = _ENTRIES.join(files).where(_READABLE)
_LISTED_ENTRIES = _ENTRIES.where(entries.c.id.in_(LISTED_IDS))
_WITH_DIGEST = select(file_shapes.c.shape_id).where(file_shapes.c.digest == bindparam("digest"))
_SAVE_FILE_SHAPE, _SAVE_LABEL = (insert(t).prefix_with("OR REPLACE") for t in (file_shapes, labels))
_LISTED_LABELS = select(labels).where(
    labels.c.shape_id.in_(LISTED_IDS), labels.c.basis == bindparam("basis")
)
_UNUSED = select(file_shapes.c.shape_id).where(
    ~select(entries.c.id).where(entries.c.shape_id == file_shapes.c.shape_id).exists()
)


class File(NamedTuple):
    path: str
    stamp: bytes
    device: int
    inode: int


class Measures(NamedTuple):
    """Of an entry as it was read. What an earlier release did not record is None."""

    points: int | None = None
    faces: int | None = None
    extent: Sequence[float] | None = None


class Entry(NamedTuple):
    """A file, or one of the shapes in an archive or a data set."""

    id: int
    shape: int
    path: str
    part: str
    stamp: bytes
    measures: Measures


class Label(NamedTuple):
    name: str | None
    score: float


@dataclass(frozen=True)
class NewShape:
    sample: Sample
    proportions: Floats
    embedding: Embeddings
    image: ImageEmbedding | None = None


class NewEntry(NamedTuple):
    file: File
    part: str
    words: str
    digest: str | None
    """None if it could not be read."""
    shape: NewShape | None
    """None if the library is known to hold one with that digest."""
    measures: Measures = Measures()


class EndOfFile(NamedTuple):
    """Follows a file's entries, and names all the parts that it now has."""

    file: File
    parts: Collection[str]


class WordsModel(NamedTuple):
    source: str
    fingerprint: str


def save(
    store: Store, model: Model, words_model: WordsModel | None, read: Iterable[NewEntry | EndOfFile]
) -> bool:
    """Saves what was `read`. Returns False if a shape that was known has been removed meanwhile."""
    complete = True
    with _writing(store) as connection:
        embeddings.expect(connection, model)
        if words_model and words.recorded_model(connection) is None:
            words.record_model(connection, *words_model)
        for each in read:
            if isinstance(each, EndOfFile):
                _finish_file(connection, each)
                continue
            shape = connection.scalar(_WITH_DIGEST, {"digest": each.digest})
            if each.digest and each.shape:
                shape = _save_shape(connection, each.digest, each.shape, replacing=shape)
                embeddings.save(connection, shape, model.fingerprint, each.shape.embedding)
                if words_model and each.shape.image:
                    words.save_image(connection, shape, words_model.fingerprint, each.shape.image)
            complete &= not each.digest or shape is not None
            _save_file(connection, each.file, finished=False)
            keys = {"file_id": connection.scalar(_FILE_ID, _at(each.file.path)), "part": each.part}
            row = {"shape_id": shape, "words": each.words, "measures": json.dumps(each.measures)}
            connection.execute(_SAVE_ENTRY, keys | row)
    return complete


def move(store: Store, moves: Mapping[str, str], words_of: Callable[[str, str], str]) -> int:
    """Gives files the new paths in `moves`, and returns how many entries they hold."""
    statement, count = update(files).prefix_with("OR IGNORE").where(_AT_PATH), 0
    with _writing(store) as connection:
        for old, new in moves.items():
            if connection.execute(statement, _at(old) | {"path": os.fsencode(new)}).rowcount:
                for entry, part, shape in connection.execute(_PARTS, _at(new)).all():
                    this = update(entries).where(entries.c.id == entry)
                    connection.execute(this.values(words=words_of(new, part)))
                    count += shape is not None
    return count


def remove(store: Store, paths: Sequence[str]) -> None:
    """Drops files that were deleted. Their tags wait, in case they turn up elsewhere."""
    for start in range(0, len(paths), shapes.PAGE):
        with _writing(store) as connection:
            some = paths[start : start + shapes.PAGE]
            connection.execute(delete(files).where(_AT_PATH), list(map(_at, some)))


def forget(store: Store, root: str) -> int:
    """Erases the files at or below `root` with their tags, and returns how many there were."""
    waiting = _within(root, tags.c.path) & tags.c.entry_id.is_(None)
    held = select(entries.c.id).join(files).where(_within(root))
    with store.editing() as connection:
        named = select(func.count()).where(waiting, tags.c.name.is_not(None))
        forgotten = count(connection, root) + connection.execute(named).scalar_one()
        connection.execute(delete(tags).where(or_(waiting, tags.c.entry_id.in_(held))))
        connection.execute(delete(files).where(_within(root)))
        new_library_version(connection)
    return forgotten


def remove_unused_shapes(store: Store) -> None:
    with store.reading() as connection:
        unused = connection.scalars(_UNUSED).all()
    for page in shapes.pages(unused):
        with store.writing() as connection:
            still = _UNUSED.where(file_shapes.c.shape_id.in_(page))
            connection.execute(delete(schema.shapes).where(schema.shapes.c.id.in_(still)))


def remove_damaged_shapes(store: Store, ids: Sequence[int]) -> None:
    """Drops shapes, and has the next `index` read the files that held them again."""
    holders = select(entries.c.file_id).where(entries.c.shape_id.in_(ids))
    with store.writing(derived=True) as connection:
        connection.execute(update(files).where(files.c.id.in_(holders)).values(stamp=b""))
        connection.execute(delete(schema.shapes).where(schema.shapes.c.id.in_(ids)))
        new_library_version(connection)
        next_revision(connection)


def save_labels(store: Store, basis: str, found: Mapping[int, Label]) -> None:
    """Caches shapes' labels for other processes, unless the bank is read-only or its disk full."""
    if store.writable:
        with suppress(BankError), store.writing(derived=True) as connection:
            for shape in embeddings.remaining(connection, [*found]):
                row = {"shape_id": shape, "basis": basis, "label": found[shape].name}
                connection.execute(_SAVE_LABEL, row | {"score": found[shape].score})


@reads
def read_labels(connection: Connection, basis: str, ids: Sequence[int]) -> dict[int, Label]:
    rows = connection.execute(_LISTED_LABELS, listed(ids) | {"basis": basis})
    return {shape: Label(name, score) for shape, _, name, score in rows}


@reads
def version(connection: Connection) -> str:
    """A token that changes whenever the library's files or tags do."""
    return str(connection.scalar(select(schema.library_version)) or "")


@reads
def count(connection: Connection, root: str | None = None) -> int:
    """The number of entries that could be read, at or below `root` or in all."""
    query = select(func.count()).select_from(entries).where(_READABLE)
    return connection.scalar(query if root is None else query.join(files).where(_within(root))) or 0


@reads
def stamps(connection: Connection, root: str) -> dict[str, bytes]:
    """By path, the stamps of the files at or below `root`."""
    rows = connection.execute(select(files.c.path, files.c.stamp).where(_within(root))).all()
    # Decoding them all at once saves a tenth of a run that finds nothing new.
    paths = os.fsdecode(b"\0".join([row[0] for row in rows])).split("\0")
    return dict(zip(paths, [row[1] for row in rows], strict=False))


@reads
def without_images(connection: Connection, root: str, fingerprint: str) -> list[str]:
    """The files at or below `root` with a shape that this words model has not embedded."""
    embedded = select(image_embeddings.c.shape_id).where(
        image_embeddings.c.shape_id == entries.c.shape_id,
        image_embeddings.c.fingerprint == fingerprint,
    )
    query = select(files.c.path).join(entries).where(_within(root), ~embedded.exists())
    return list(map(os.fsdecode, connection.scalars(query)))


@reads
def with_inodes(connection: Connection, inodes: Collection[int]) -> list[File]:
    rows = connection.execute(_FILES.where(files.c.inode.in_(LISTED_IDS)), listed(inodes))
    return [File(os.fsdecode(path), *rest) for path, *rest in rows]


@reads
def devices(connection: Connection, root: str) -> dict[str, int]:
    """By path, the device that each file at or below `root` was on."""
    rows = connection.execute(select(files.c.path, files.c.device).where(_within(root)))
    return {os.fsdecode(path): device for path, device in rows}


@reads
def listing(connection: Connection) -> Sequence[Sequence[Any]]:
    """Each readable entry's id, shape, words and tag, in order of path."""
    query = select(entries.c.id, entries.c.shape_id, entries.c.words, tags.c.name)
    query = query.select_from(files.join(entries).outerjoin(tags)).where(_READABLE)
    return connection.execute(query.order_by(files.c.path, entries.c.part)).all()


@reads
def read_entries(connection: Connection, ids: Sequence[int]) -> dict[int, Entry]:
    """By id. An entry that has been removed is left out."""
    return {row[0]: _entry(*row) for row in connection.execute(_LISTED_ENTRIES, listed(ids))}


@reads
def entries_within(connection: Connection, root: str) -> list[Entry]:
    return [_entry(*row) for row in connection.execute(_ENTRIES.where(_within(root)))]


@reads
def shapes_within(connection: Connection, root: str) -> dict[tuple[str, str], int | None]:
    """By path and part, the shape of each entry at or below `root`; None for an unreadable one."""
    query = select(files.c.path, entries.c.part, entries.c.shape_id).join(entries)
    rows = connection.execute(query.where(_within(root)))
    return {(os.fsdecode(path), part): shape for path, part, shape in rows}


@reads
def read_sample(connection: Connection, shape: int) -> Sample:
    ((cloud, facts, normals),) = shapes.require(connection, [shape])
    detail = select(file_shapes.c.detail).where(file_shapes.c.shape_id == shape)
    return Sample(cloud, connection.scalar(detail) or 0, normals, np.array(facts["moments"]))


@reads
def read_proportions(connection: Connection) -> tuple[Integers, Floats]:
    """Every shape's id and proportions: meshes before clouds, and the most detailed first."""
    column = file_shapes.c
    query = select(column.shape_id, column.proportions)
    order = column.is_mesh.desc(), column.detail.desc(), column.shape_id
    rows = connection.execute(query.order_by(*order)).all()
    try:
        proportions = np.array([np.frombuffer(row[1], "<f4") for row in rows], np.float32, ndmin=2)
    except (TypeError, ValueError) as error:
        raise BankError(f"a file's shape is damaged; {REMEDY}") from error
    return np.array([row[0] for row in rows], np.int64), np.nan_to_num(proportions)


@contextmanager
def _writing(store: Store) -> Iterator[Connection]:
    with store.writing() as connection:
        yield connection
        new_library_version(connection)


def _save_shape(connection: Connection, digest: str, new: NewShape, replacing: int | None) -> int:
    cloud, detail, normals, moments = new.sample
    stored = StoredShape(cloud, {"moments": moments.tolist()}, normals)
    shape = shapes.save(connection, stored, replacing=replacing)
    row = {"shape_id": shape, "digest": digest, "is_mesh": bool(len(normals)), "detail": detail}
    connection.execute(
        _SAVE_FILE_SHAPE, row | {"proportions": new.proportions.astype("<f4").tobytes()}
    )
    if replacing:
        connection.execute(delete(labels).where(labels.c.shape_id == shape))
    return shape


def _save_file(connection: Connection, file: File, *, finished: bool) -> None:
    stamp = file.stamp if finished else file.stamp[:UNFINISHED_STAMP]
    connection.execute(
        _SAVE_FILE, file._asdict() | {"path": os.fsencode(file.path), "stamp": stamp}
    )


def _finish_file(connection: Connection, end: EndOfFile) -> None:
    """A file that failed stays unfinished, to be tried again: the fault may be the machine's."""
    held = connection.execute(_PARTS, _at(end.file.path)).all()
    if gone := [entry for entry, part, _ in held if part not in end.parts]:
        connection.execute(delete(entries).where(entries.c.id.in_(LISTED_IDS)), listed(gone))
    finished = all(shape is not None for _, part, shape in held if part in end.parts)
    _save_file(connection, end.file, finished=finished)


def _entry(id_: int, shape: int, path: bytes, part: str, stamp: bytes, measured: str) -> Entry:
    try:
        measures = Measures(*json.loads(measured))
    except (TypeError, ValueError):  # Damage here should not hide the file.
        measures = Measures()
    return Entry(id_, shape, os.fsdecode(path), part, stamp, measures)


def _at(path: str) -> dict[str, object]:
    return {"at": os.fsencode(path)}


def _within(root: str, path: Column[bytes] = files.c.path) -> ColumnElement[bool]:
    folder, separator = os.fsencode(root.rstrip(os.sep)), ord(os.sep)
    below = (path > folder + bytes([separator])) & (path < folder + bytes([separator + 1]))
    return or_(path == folder, below)
