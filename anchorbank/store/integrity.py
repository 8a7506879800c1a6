"""Finds damage in a bank, and says how to mend it."""

import os
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, Table, func, select

from anchorbank.store import anchors, embeddings, files, schema, shapes
from anchorbank.store.database import Store, read_state
from anchorbank.store.sqlite import LISTED_IDS, checksum, listed, storable


def problems(store: Store) -> list[str]:
    """One line for each fault, with its remedy."""
    with store.reading() as connection:
        if found := list(_file_problems(connection)):
            return found
        ids = connection.scalars(select(schema.shapes.c.id)).all()
    for page in shapes.pages(ids):
        with store.reading() as connection:
            found += _shape_problems(connection, page)
    return found


def _file_problems(connection: Connection) -> Iterator[str]:
    for verdict in connection.exec_driver_sql("PRAGMA integrity_check(5)").scalars():
        if verdict != "ok":
            yield f"the file is damaged ({verdict.splitlines()[-1]}); restore it from a copy"
    for table in {row[0] for row in connection.exec_driver_sql("PRAGMA foreign_key_check")}:
        yield f"the table {table} has rows that belong to nothing; restore the bank from a copy"
    category = schema.categories.c
    held = select(func.count()).where(schema.anchors.c.category_id == category.id).scalar_subquery()
    for name in connection.scalars(select(category.name).where(category.anchor_count != held)):
        yield f"the category {name!r} has lost track of its anchors; remove it and add it again"


def _shape_problems(connection: Connection, ids: Sequence[int]) -> Iterator[str]:
    damaged = {id_ for id_, shape in shapes.read(connection, ids).items() if shape is None}
    soundness = _soundness(connection, schema.embeddings, ids, read_state(connection).fingerprint)
    of_anchors = select(embeddings.OF_ANCHORS).where(embeddings.OF_ANCHORS.in_(ids))
    for anchor in connection.scalars(of_anchors).all():
        if anchor in damaged:
            yield anchors.damaged(anchor)
        elif not soundness.get(anchor):
            yield f"anchor {anchor} has a damaged embedding; run `anchorbank reembed`"

    # A file's missing embedding is no fault: the next search makes it.
    for table in (soundness, _soundness(connection, schema.image_embeddings, ids)):
        damaged.update(shape for shape, sound in table.items() if not sound)
    holders = select(schema.files.c.path, schema.entries.c.part).join(schema.entries)
    holders = holders.where(schema.entries.c.shape_id.in_(LISTED_IDS))
    for path, part in connection.execute(holders, listed(damaged)):
        yield f"the record of {storable(os.fsdecode(path))}{part} is damaged; {files.REMEDY}"


def _soundness(
    connection: Connection, table: Table, ids: Sequence[int], fingerprint: str | None = None
) -> dict[int, bool]:
    """By shape, whether its row in a table of embeddings matches its checksum."""
    query = select(table).where(table.c.shape_id.in_(ids))
    rows = connection.execute(
        query.where(table.c.fingerprint == fingerprint) if fingerprint else query
    )
    return {shape: checksum(*values) == total for shape, _, total, *values in rows}
