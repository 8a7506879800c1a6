"""A library's files, and the entries that they hold."""

import json
import os
import uuid
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, or_, select, update
from sqlalchemy.dialects.sqlite import insert

from anchorbank.store.database import Store
from anchorbank.store.schema import entries, files, library_version, shape_looks, tags
from anchorbank.store.sqlite import LISTED_IDS

_FILES = select(files.c.path, files.c.stamp, files.c.device, files.c.inode)
_NEW_FILE = insert(files)
_SAVE_FILE = _NEW_FILE.on_conflict_do_update(
    [files.c.path], set_={name: _NEW_FILE.excluded[name] for name in ("stamp", "device", "inode")}
).returning(files.c.id)
_AT_PATH = files.c.path == bindparam("at")
_PARTS = select(entries.c.part, entries.c.id, entries.c.shape_id).join(files).where(_AT_PATH)
_PART = _PARTS.where(entries.c.part == bindparam("part"))
_UPDATE_ENTRY = update(entries).where(entries.c.id == bindparam("entry"))
_READABLE = entries.c.shape_id.is_not(None)
_PLACES = select(entries.c.id, files.c.path, entries.c.part, files.c.stamp).join(files)
_LISTED_PLACES = _PLACES.where(entries.c.id.in_(LISTED_IDS))
_VERSION = select(library_version)


class File(NamedTuple):
    path: str
    stamp: bytes
    device: int
    inode: int


class Entry(NamedTuple):
    entry: int
    shape: int | None


class Location(NamedTuple):
    """Where an entry was found."""

    path: str
    part: str
    stamp: bytes


@contextmanager
def writing(store: Store) -> Iterator[Connection]:
    """A transaction that changes the library."""
    with store.writing() as connection:
        yield connection
        connection.execute(delete(library_version))
        connection.execute(insert(library_version), {"token": uuid.uuid4().hex})


def version(connection: Connection) -> str:
    return str(connection.scalar(_VERSION) or "")


def stamps(connection: Connection, root: str) -> dict[str, bytes]:
    """Of the files at or below `root`, by path."""
    rows = connection.execute(select(files.c.path, files.c.stamp).where(_within(root))).all()
    # Decoding them all at once saves a tenth of a run that finds nothing new.
    paths = os.fsdecode(b"\0".join([row[0] for row in rows])).split("\0")
    return dict(zip(paths, [row[1] for row in rows], strict=False))


def unseen_by(connection: Connection, root: str, fingerprint: str) -> list[str]:
    """The files at or below `root` with a shape that this words model has not seen."""
    seen = select(shape_looks.c.shape_id).where(
        shape_looks.c.shape_id == entries.c.shape_id, shape_looks.c.fingerprint == fingerprint
    )
    query = select(files.c.path).join(entries).where(_within(root), ~seen.exists())
    return list(map(os.fsdecode, connection.scalars(query)))


def with_inodes(connection: Connection, inodes: Collection[int]) -> list[File]:
    query = _FILES.where(files.c.inode.in_(LISTED_IDS))
    rows = connection.execute(query, {"ids": json.dumps([*inodes])})
    return [File(os.fsdecode(path), *rest) for path, *rest in rows]


def device_of(connection: Connection, path: str) -> int | None:
    device: int | None = connection.scalar(select(files.c.device).where(_AT_PATH), _at(path))
    return device


def count(connection: Connection, root: str | None = None) -> int:
    """Of the entries that could be read, at or below `root` or in all."""
    query = select(func.count()).select_from(entries).where(_READABLE)
    return connection.scalar(query if root is None else query.join(files).where(_within(root))) or 0


def parts(connection: Connection, path: str) -> dict[str, Entry]:
    return {name: Entry(*rest) for name, *rest in connection.execute(_PARTS, _at(path))}


def save_file(connection: Connection, file: File) -> int:
    row = file._asdict() | {"path": os.fsencode(file.path)}
    return int(connection.execute(_SAVE_FILE, row).scalar_one())


def save_entry(
    connection: Connection, file: File, part: str, shape: int | None, words: str, revision: int
) -> Entry | None:
    """Saves the file too, and returns what was at that place before."""
    row = {"file_id": save_file(connection, file), "part": part, "shape_id": shape, "words": words}
    if not (before := connection.execute(_PART, _at(file.path) | {"part": part}).first()):
        connection.execute(insert(entries), row | {"arrival": revision})
        return None
    if before.shape_id != shape:
        connection.execute(_UPDATE_ENTRY, row | {"entry": before.id, "arrival": revision})
    return Entry(before.id, before.shape_id)


def read_again(connection: Connection, shapes: Sequence[int]) -> None:
    """Makes the files that hold these shapes count as changed."""
    holders = select(entries.c.file_id).where(entries.c.shape_id.in_(shapes))
    connection.execute(update(files).where(files.c.id.in_(holders)).values(stamp=b""))


def set_words(connection: Connection, entry: int, words: str) -> None:
    connection.execute(_UPDATE_ENTRY, {"entry": entry, "words": words})


def move(connection: Connection, old: str, new: str) -> bool:
    """False if the library lacks the `old` path or has the `new` one."""
    statement = update(files).prefix_with("OR IGNORE").where(_AT_PATH)
    return bool(connection.execute(statement, _at(old) | {"path": os.fsencode(new)}).rowcount)


def remove(connection: Connection, path: str) -> list[Entry]:
    removed = list(parts(connection, path).values())
    connection.execute(delete(files).where(_AT_PATH), _at(path))
    return removed


def remove_entry(connection: Connection, entry: int) -> None:
    connection.execute(delete(entries).where(entries.c.id == entry))


def listing(connection: Connection) -> Sequence[Sequence[Any]]:
    """Each readable entry's id, shape, words and tag, in order of path."""
    query = select(entries.c.id, entries.c.shape_id, entries.c.words, tags.c.name)
    query = query.select_from(files.join(entries).outerjoin(tags)).where(_READABLE)
    return connection.execute(query.order_by(files.c.path, entries.c.part)).all()


def places(connection: Connection, ids: Sequence[int]) -> dict[int, Location]:
    """An entry that has been removed is left out."""
    rows = connection.execute(_LISTED_PLACES, {"ids": json.dumps(ids)})
    return {entry: Location(os.fsdecode(path), part, stamp) for entry, path, part, stamp in rows}


def entries_within(connection: Connection, root: str) -> dict[int, Location]:
    rows = connection.execute(_PLACES.where(_within(root), _READABLE))
    return {entry: Location(os.fsdecode(path), part, stamp) for entry, path, part, stamp in rows}


def _at(path: str) -> dict[str, object]:
    return {"at": os.fsencode(path)}


def _within(root: str) -> ColumnElement[bool]:
    folder, separator = os.fsencode(root.rstrip(os.sep)), ord(os.sep)
    below = (files.c.path > folder + bytes([separator])) & (
        files.c.path < folder + bytes([separator + 1])
    )
    return or_(files.c.path == folder, below)
