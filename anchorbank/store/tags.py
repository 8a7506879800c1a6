"""The labels that a user has given to indexed files. `library.tags` has the rules."""

import os
import uuid
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Text, cast, delete, func, insert, or_, select, union, update

from anchorbank.store.database import Store, reads
from anchorbank.store.schema import entries, file_shapes, files, library_version, tags
from anchorbank.store.sqlite import LISTED_IDS, listed

# A rename keeps a file's inode, size and time of modification, which start its stamp.
_IDENTITY = cast(files.c.inode, Text) + " " + func.hex(func.substr(files.c.stamp, 1, 16))
_PLACED = entries.join(files).join(file_shapes, file_shapes.c.shape_id == entries.c.shape_id)
_COPIES = select(entries.c.id, files.c.path, entries.c.part, file_shapes.c.digest, _IDENTITY)
_CHANGED = select(tags.c.digest).select_from(_PLACED.join(tags))
_CHANGED = _CHANGED.where(
    or_(
        tags.c.digest != file_shapes.c.digest,
        tags.c.path != files.c.path,
        tags.c.identity != _IDENTITY,
    )
)
_SHARED_LINEAGES = select(tags.c.lineage).group_by(tags.c.lineage).having(func.count() > 1)
_UNSETTLED = union(
    _CHANGED,
    _CHANGED.with_only_columns(file_shapes.c.digest),
    # Shapes with a copy that has no record yet.
    select(file_shapes.c.digest)
    .join(entries, file_shapes.c.shape_id == entries.c.shape_id)
    .where(file_shapes.c.digest.in_(select(tags.c.digest)))
    .where(~select(tags.c.id).where(tags.c.entry_id == entries.c.id).exists()),
    select(tags.c.digest).where(
        or_(tags.c.lineage.in_(_SHARED_LINEAGES), tags.c.entry_id.is_(None) & tags.c.name.is_(None))
    ),
)


class Copy(NamedTuple):
    """A file that holds a certain shape."""

    entry: int | None
    """None once the file has been dropped from the library."""
    path: str
    part: str
    digest: str
    identity: str
    """Stays the same when the file is renamed, but not when it is copied or edited."""


class TagRecord(NamedTuple):
    """What was decided about one copy of a shape, of which at least one copy is tagged."""

    copy: Copy
    """As it was last seen."""
    name: str | None
    """None for an untagged copy, which is recorded lest its moves be taken for another's."""
    lineage: str
    """Shared by the records of one file, at each place that it has left while out of reach."""
    inherited: bool
    """Whether the name came with a move, and was not set here."""
    recency: int
    """Higher for a copy that was seen while another was missing."""


Revise = Callable[[Sequence[TagRecord], Sequence[Copy]], list[TagRecord]]
"""Gives the new records of some shapes, from their present ones and their indexed copies."""


def revise(store: Store, revised: Revise, entry_ids: Collection[int] = ()) -> None:
    """Revises the records that may be out of date, and those of the given entries' shapes."""
    with store.reading() as connection:
        if not (entry_ids or _revision(connection, revised, entry_ids)):
            return
    with store.writing() as connection:
        if revision := _revision(connection, revised, entry_ids):
            digests, records = revision
            connection.execute(delete(tags).where(tags.c.digest.in_(LISTED_IDS)), listed(digests))
            if records:
                connection.execute(insert(tags), list(map(_row, records)))
            new_library_version(connection)


@reads
def read_all(connection: Connection) -> list[TagRecord]:
    return list(map(_record, connection.execute(select(tags).order_by(tags.c.path, tags.c.part))))


def rename(connection: Connection, is_meant: Callable[[str], bool], new: str) -> int:
    """Gives the `new` name to the tags whose name `is_meant`, and returns how many those were."""
    names = connection.scalars(select(tags.c.name).where(tags.c.name.is_not(None)).distinct()).all()
    if not (meant := list(filter(is_meant, names))):
        return 0
    new_library_version(connection)
    return connection.execute(update(tags).where(tags.c.name.in_(meant)).values(name=new)).rowcount


def new_library_version(connection: Connection) -> None:
    """Tells every open bank that the library's files or tags have changed."""
    connection.execute(delete(library_version))
    connection.execute(insert(library_version), {"token": uuid.uuid4().hex})


def _revision(
    connection: Connection, revised: Revise, entry_ids: Collection[int]
) -> tuple[set[str], list[TagRecord]] | None:
    """The digests to revise and their new records; None if those are as before."""
    chosen = select(file_shapes.c.digest).select_from(_PLACED).where(entries.c.id.in_(LISTED_IDS))
    digests = {*connection.scalars(_UNSETTLED), *connection.scalars(chosen, listed(entry_ids))}
    rows = connection.execute(select(tags).where(tags.c.digest.in_(LISTED_IDS)), listed(digests))
    records = list(map(_record, rows))
    query = _COPIES.select_from(_PLACED).where(file_shapes.c.digest.in_(LISTED_IDS))
    copies = [_copy(*row) for row in connection.execute(query, listed(digests))]
    new = revised(records, copies)
    return None if Counter(new) == Counter(records) else (digests, new)


def _copy(entry: int | None, path: bytes, part: str, digest: str, identity: str) -> Copy:
    return Copy(entry, os.fsdecode(path), part, digest, identity)


def _record(row: Row[Any]) -> TagRecord:
    copy = _copy(row.entry_id, row.path, row.part, row.digest, row.identity)
    return TagRecord(copy, row.name, row.lineage, row.inherited, row.recency)


def _row(record: TagRecord) -> dict[str, object]:
    row = record._asdict() | record.copy._asdict() | {"path": os.fsencode(record.copy.path)}
    del row["copy"]
    row["entry_id"] = row.pop("entry")
    return row
