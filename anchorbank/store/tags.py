"""The labels that a user has given to a library's entries."""

import json
import os
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, literal, or_, select

from anchorbank.store.database import read_state
from anchorbank.store.schema import entries, files, shapes, tags
from anchorbank.store.sqlite import LISTED_IDS

_SIGHTINGS = select(
    entries.c.id, shapes.c.digest, files.c.inode, entries.c.words, files.c.path, entries.c.arrival
).select_from(entries.join(files).outerjoin(shapes))


class Tag(NamedTuple):
    """With its file as that was last seen."""

    id: int
    entry: int | None
    name: str
    digest: str
    inode: int
    words: str
    revision: int


class Sighting(NamedTuple):
    """An entry as it is now."""

    entry: int
    digest: str | None
    inode: int
    words: str
    path: str
    arrival: int


def put(connection: Connection, ids: Collection[int], name: str | None) -> None:
    """Replaces the tags of these entries, or with no `name` removes them."""
    listed = {"ids": json.dumps([*ids])}
    connection.execute(delete(tags).where(tags.c.entry_id.in_(LISTED_IDS)), listed)
    if name is not None:
        seen = _SIGHTINGS.with_only_columns(
            *_SIGHTINGS.selected_columns[:4],
            literal(name),
            literal(read_state(connection).revision),
        ).where(entries.c.id.in_(LISTED_IDS.params(listed)), shapes.c.digest.is_not(None))
        columns = ["entry_id", "digest", "inode", "words", "name", "revision"]
        connection.execute(insert(tags).from_select(columns, seen))


def of_entry(connection: Connection, entry: int) -> Tag | None:
    row = connection.execute(select(tags).where(tags.c.entry_id == entry)).first()
    return Tag(*row) if row else None


def is_unclaimed(connection: Connection, entry: int) -> bool:
    """Whether it has no tag, and a shape that no other entry has and no tag is waiting for."""
    own = entries.alias()
    shape = select(own.c.shape_id).where(own.c.id == entry).scalar_subquery()
    digest = select(shapes.c.digest).where(shapes.c.id == shape).scalar_subquery()
    copies = select(entries.c.id).where(entries.c.shape_id == shape, entries.c.id != entry)
    claims = select(tags.c.id).where(or_(tags.c.entry_id == entry, tags.c.digest == digest))
    return not connection.scalar(select(or_(copies.exists(), claims.exists())))


def discard(connection: Connection, tag: int) -> None:
    connection.execute(delete(tags).where(tags.c.id == tag))


def detach(connection: Connection, entry: int) -> None:
    connection.execute(tags.update().where(tags.c.entry_id == entry).values(entry_id=None))


def in_doubt(connection: Connection) -> list[Tag]:
    """Those whose file has changed, or whose shape has since arrived at some place."""
    by_shape = select(entries.c.id).join(shapes)
    arrived = by_shape.where(shapes.c.digest == tags.c.digest, entries.c.arrival > tags.c.revision)
    changed = by_shape.where(entries.c.id == tags.c.entry_id, shapes.c.digest != tags.c.digest)
    query = select(tags).where(or_(arrived.exists(), changed.exists())).order_by(tags.c.id)
    return [Tag(*row) for row in connection.execute(query)]


def sightings(connection: Connection, tag: Tag) -> list[Sighting]:
    """The tag's own entry, and those at which its shape has since arrived."""
    arrived = (shapes.c.digest == tag.digest) & (entries.c.arrival > tag.revision)
    queries = _SIGHTINGS.where(entries.c.id == tag.entry), _SIGHTINGS.where(arrived)
    rows = (row for query in queries for row in connection.execute(query))
    return [Sighting(*row)._replace(path=os.fsdecode(row.path)) for row in rows]


def tagged(connection: Connection) -> set[int]:
    return set(connection.scalars(select(tags.c.entry_id)))
