"""A library's files, their entries, and those entries' shapes, appearances and labels."""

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
from anchorbank.store.schema import (
    appearances,
    entries,
    file_shapes,
    files,
    image_embeddings,
    labels,
    tags,
)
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
_ENTRY_VALUES = ("shape_id", "words", "measures", "appearance_id", "materials")
_SAVE_ENTRY = (_NEW_ENTRY := insert(entries)).on_conflict_do_update(
    [entries.c.file_id, entries.c.part],
    set_={name: _NEW_ENTRY.excluded[name] for name in _ENTRY_VALUES},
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
_APPEARANCE = select(appearances.c.id).where(appearances.c.digest == bindparam("digest"))
_SAVE_FILE_SHAPE, _SAVE_LABEL = (insert(t).prefix_with("OR REPLACE") for t in (file_shapes, labels))
_LISTED_LABELS = select(labels).where(
    labels.c.appearance_id.in_(LISTED_IDS), labels.c.basis == bindparam("basis")
)
_UNUSED = select(file_shapes.c.shape_id).where(
    ~select(entries.c.id).where(entries.c.shape_id == file_shapes.c.shape_id).exists()
)
_IS_UNSHOWN = ~select(entries.c.id).where(entries.c.appearance_id == appearances.c.id).exists()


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


class NewAppearance(NamedTuple):
    """What reading an entry with its colours adds."""

    digest: str
    palette: bytes
    materials: Mapping[str, str]
    """The stamps of the other files that its colours depend on, by their paths from its folder."""
    image: ImageEmbedding | None = None
    """None if the library is known to hold a picture with that digest."""


class NewEntry(NamedTuple):
    file: File
    part: str
    words: str
    digest: str | None
    """None if it could not be read."""
    shape: NewShape | None
    """None if the library is known to hold one with that digest."""
    measures: Measures = Measures()
    appearance: NewAppearance | None = None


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
    """Saves what was `read`. Returns False if something that was held has been removed since."""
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
            appearance = shape and _save_appearance(connection, shape, each, words_model)
            complete &= not each.digest or appearance is not None
            _save_file(connection, each.file, finished=False)
            keys = {"file_id": connection.scalar(_FILE_ID, _at(each.file.path)), "part": each.part}
            materials = each.appearance and json.dumps(each.appearance.materials)
            row = appearance and shape, each.words, json.dumps(each.measures), appearance, materials
            connection.execute(_SAVE_ENTRY, keys | dict(zip(_ENTRY_VALUES, row, strict=True)))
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
    """Drops the shapes and the appearances that no entry has."""
    with store.reading() as connection:
        unused = connection.scalars(_UNUSED).all()
        unshown = connection.scalars(select(appearances.c.id).where(_IS_UNSHOWN)).all()
    for page in shapes.pages(unshown):
        with store.writing() as connection:
            connection.execute(delete(appearances).where(appearances.c.id.in_(page), _IS_UNSHOWN))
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
    """Caches labels, by appearance, unless the bank is read-only or its disk full."""
    if store.writable:
        with suppress(BankError), store.writing(derived=True) as connection:
            remaining = select(appearances.c.id).where(appearances.c.id.in_(LISTED_IDS))
            for each in connection.scalars(remaining, listed([*found])).all():
                row = {"appearance_id": each, "basis": basis, "label": found[each].name}
                connection.execute(_SAVE_LABEL, row | {"score": found[each].score})


@reads
def read_labels(connection: Connection, basis: str, ids: Sequence[int]) -> dict[int, Label]:
    rows = connection.execute(_LISTED_LABELS, listed(ids) | {"basis": basis})
    return {appearance: Label(name, score) for appearance, _, name, score in rows}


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
    """The files at or below `root` that this words model has not seen in their colours."""
    embedded = select(image_embeddings.c.appearance_id).where(
        image_embeddings.c.appearance_id == entries.c.appearance_id,
        image_embeddings.c.fingerprint == fingerprint,
    )
    lacking = entries.c.materials.is_(None) | ~embedded.exists()
    query = select(files.c.path).join(entries).where(_within(root), lacking)
    return list(map(os.fsdecode, connection.scalars(query)))


@reads
def materials(connection: Connection, root: str) -> list[tuple[str, str]]:
    """Each path at or below `root` whose entry has `NewAppearance.materials`, and those as JSON."""
    query = select(files.c.path, entries.c.materials).join(entries)
    rows = connection.execute(query.where(_within(root), entries.c.materials != "{}"))
    return [(os.fsdecode(path), found) for path, found in rows]


@reads
def read_palettes(connection: Connection, ids: Sequence[int]) -> list[bytes]:
    """Of those of these entries that were read with their colours."""
    query = select(appearances.c.palette).join(entries, entries.c.appearance_id == appearances.c.id)
    query = query.where(entries.c.id.in_(LISTED_IDS), entries.c.materials.is_not(None))
    return list(connection.scalars(query, listed(ids)))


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
    """Each readable entry's id, shape, appearance, words and tag, in order of path."""
    entry = entries.c
    query = select(entry.id, entry.shape_id, entry.appearance_id, entry.words, tags.c.name)
    query = query.select_from(files.join(entries).outerjoin(tags)).where(_READABLE)
    return connection.execute(query.order_by(files.c.path, entries.c.part)).all()


@reads
def read_entries(connection: Connection, ids: Sequence[int]) -> dict[int, Entry]:
    """By id. An entry that has been removed is left out."""
    return {row[0]: _entry(*row) for row in connection.execute(_LISTED_ENTRIES, listed(ids))}


@reads
def entry_with_digest(connection: Connection, digest: str) -> int | None:
    """The id of an entry that holds the shape with this digest."""
    query = select(entries.c.id).where(entries.c.shape_id.in_(_WITH_DIGEST))
    return connection.scalars(query.limit(1), {"digest": digest}).first()


@reads
def entries_within(connection: Connection, root: str) -> list[Entry]:
    return [_entry(*row) for row in connection.execute(_ENTRIES.where(_within(root)))]


@reads
def appearances_within(connection: Connection, root: str) -> dict[tuple[str, str], int | None]:
    """By path and part, that of each entry at or below `root`; None for an unreadable one."""
    query = select(files.c.path, entries.c.part, entries.c.appearance_id).join(entries)
    rows = connection.execute(query.where(_within(root)))
    return {(os.fsdecode(path), part): appearance for path, part, appearance in rows}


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
        own = select(appearances.c.id).where(appearances.c.shape_id == shape)
        connection.execute(delete(labels).where(labels.c.appearance_id.in_(own)))
    return shape


def _save_appearance(
    connection: Connection, shape: int, entry: NewEntry, words_model: WordsModel | None
) -> int | None:
    """Its id; or None if its picture was known to be held, and has been removed meanwhile."""
    digest, palette, _, image = entry.appearance or NewAppearance(str(entry.digest), b"", {})
    found: int | None = connection.scalar(_APPEARANCE, {"digest": digest})
    if found is None and (image or not words_model):
        row = {"shape_id": shape, "digest": digest, "palette": palette}
        found = connection.execute(insert(appearances), row).lastrowid
    if found and image and words_model:
        words.save_image(connection, found, words_model.fingerprint, image)
        connection.execute(delete(labels).where(labels.c.appearance_id == found))
    return found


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
