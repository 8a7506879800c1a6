"""Finds damage in a bank, and says how to mend it."""

import os
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, Executable, func, select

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
    embedded = schema.embeddings.c
    current = embedded.shape_id.in_(ids), embedded.fingerprint == read_state(connection).fingerprint
    soundness = _soundness(connection, select(schema.embeddings).where(*current))
    of_anchors = select(embeddings.OF_ANCHORS).where(embeddings.OF_ANCHORS.in_(ids))
    for anchor in connection.scalars(of_anchors).all():
        if anchor in damaged:
            yield anchors.damaged(anchor)
        elif not soundness.get(anchor):
            yield f"anchor {anchor} has a damaged embedding; run `anchorbank reembed`"

    # A file's missing embedding is no fault: the next search makes it.
    damaged.update(shape for shape, sound in soundness.items() if not sound)
    images = select(schema.image_embeddings).join(schema.appearances)
    pictured = _soundness(connection, images.where(schema.appearances.c.shape_id.in_(ids)))
    spoilt = [appearance for appearance, sound in pictured.items() if not sound]
    holders = select(schema.files.c.path, schema.entries.c.part).join(schema.entries)
    entry = schema.entries.c
    holders = holders.where(entry.shape_id.in_(LISTED_IDS) | entry.appearance_id.in_(spoilt))
    for path, part in connection.execute(holders, listed(damaged)):
        yield f"the record of {storable(os.fsdecode(path))}{part} is damaged; {files.REMEDY}"


def _soundness(connection: Connection, embedded: Executable) -> dict[int, bool]:
    """By id, whether each of some rows of a table of embeddings matches its checksum."""
    rows = connection.execute(embedded)
    return {id_: checksum(*values) == total for id_, _, total, *values in rows}
