"""Finds damage in a bank, and says how to mend it."""

import json
import os
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Row, and_, func, select

from anchorbank.store import schema, shapes
from anchorbank.store.anchors import damaged, pages
from anchorbank.store.database import Store
from anchorbank.store.schema import anchors, categories, clouds, embeddings, entries, files
from anchorbank.store.sqlite import LISTED_IDS, checksum, storable

_IN_USE = select(schema.state.c.fingerprint).scalar_subquery()
_CONTENTS = (
    select(anchors.c.id, clouds.c.settings, clouds.c.points, embeddings)
    .add_columns(clouds.c.checksum.label("cloud_checksum"))
    .outerjoin(clouds, clouds.c.anchor_id == anchors.c.id)
    .outerjoin(
        embeddings,
        and_(embeddings.c.anchor_id == anchors.c.id, embeddings.c.fingerprint == _IN_USE),
    )
    .order_by(anchors.c.id)
)


def problems(store: Store) -> list[str]:
    with store.reading() as connection:
        if found := list(_file_problems(connection)):
            return found
    rows = (row for page in pages(store, _CONTENTS) for row in page)
    return [*filter(None, map(_anchor_problem, rows)), *_library_problems(store)]


def _file_problems(connection: Connection) -> Iterator[str]:
    for verdict in connection.exec_driver_sql("PRAGMA integrity_check(5)").scalars():
        if verdict != "ok":
            yield f"the file is damaged ({verdict.splitlines()[-1]}); restore it from a copy"
    for table in {row[0] for row in connection.exec_driver_sql("PRAGMA foreign_key_check")}:
        yield f"the table {table} has rows that belong to nothing; restore the bank from a copy"
    held = select(func.count()).where(anchors.c.category_id == categories.c.id).scalar_subquery()
    miscounted = select(categories.c.name).where(categories.c.anchor_count != held)
    for name in connection.scalars(miscounted):
        yield f"the category {name!r} has lost track of its anchors; remove it and add it again"


def _anchor_problem(row: Row[Any]) -> str | None:
    if checksum(row.settings, row.points) != row.cloud_checksum:
        return damaged(row.id)
    if checksum(row.vectors, row.frames, row.grids) != row.checksum:
        return f"anchor {row.id} has a damaged embedding; run `anchorbank reembed`"
    return None


def _library_problems(store: Store) -> list[str]:
    unsound = {
        row.shape_id
        for table in shapes.SUMMED
        for page in pages(store, select(table).order_by(table.c.shape_id), table.c.shape_id)
        for row in page
        if not shapes.is_sound(table, row)
    }
    listed = entries.c.shape_id.in_(LISTED_IDS.params(ids=json.dumps([*unsound])))
    bare = entries.c.shape_id.not_in(select(schema.shape_clouds.c.shape_id))
    query = select(files.c.path, entries.c.part).join(entries)
    with store.reading() as connection:
        rows = connection.execute(query.where(entries.c.shape_id.is_not(None), listed | bare)).all()
    return [
        f"the record of {storable(os.fsdecode(path))}{part} is damaged; {shapes.REMEDY}"
        for path, part in rows
    ]
