"""Anchors: their provenance and their points."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sqlalchemy import ColumnElement, Connection, Row, Select, delete, func, select
from sqlalchemy.dialects.sqlite import insert

from anchorbank.encoders import Embeddings
from anchorbank.errors import BankError
from anchorbank.geometry.arrays import Points
from anchorbank.provenance import RECIPE_VERSION, SUPPLIED, Provenance
from anchorbank.store import categories, embeddings, schema
from anchorbank.store.database import Store
from anchorbank.store.schema import anchors, clouds
from anchorbank.store.sqlite import checksum, storable

PAGE = 256
"""Anchors read in one transaction, when a whole bank is streamed."""

_INSERT_ANCHOR = insert(anchors).on_conflict_do_nothing()
_INSERT_CLOUD = insert(clouds)
_DESCRIBED = (
    select(anchors, schema.categories.c.name, clouds.c.settings)
    .select_from(anchors.join(schema.categories).join(clouds))
    .order_by(anchors.c.id)
)


@dataclass(frozen=True)
class Anchor:
    """One example of a category, as a bank lists it."""

    id: int
    category: str
    provenance: Provenance
    digest: str
    """Identifies the shape it was made from, by content."""
    size: float
    """What its stored points are multiplied by to regain their original units."""


@dataclass(frozen=True)
class NewAnchor:
    """An anchor on its way into a bank."""

    label: str
    provenance: Provenance
    digest: str
    size: float
    points: Points
    embeddings: Embeddings


def identity(provenance: Provenance, digest: str) -> str:
    """What a category holds only once."""
    if provenance.generator == SUPPLIED:
        return digest
    # By inputs, not content: a GPU may not repeat a shape exactly, and a rigid recipe always does.
    # The version is left out so that an anchor which predates it is not merged in a second time.
    settings = {key: value for key, value in provenance.settings.items() if key != RECIPE_VERSION}
    inputs = [provenance.generator, provenance.prompt, provenance.seed, settings]
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()


def sources(connection: Connection, category: int, digests: Sequence[str]) -> dict[str, str]:
    """Where the category's supplied shapes with these digests were read from."""
    column = schema.anchors.c
    query = select(column.identity, column.source).where(
        column.category_id == category, column.identity.in_(digests)
    )
    return {digest: source for digest, source in connection.execute(query) if source}


def add(connection: Connection, category: int, new: Sequence[NewAnchor], fingerprint: str) -> int:
    """Saves those of `new` that the category lacks, and returns how many that was."""
    added = 0
    for anchor in new:
        inserted = connection.execute(_INSERT_ANCHOR, _anchor_row(anchor, category))
        if inserted.rowcount:
            connection.execute(_INSERT_CLOUD, _cloud_row(anchor, inserted.lastrowid))
            embeddings.save(connection, inserted.lastrowid, fingerprint, anchor.embeddings)
            added += 1
    categories.resize(connection, category, added)
    return added


def remove(connection: Connection, anchor: int) -> None:
    category = _one(connection, select(anchors), anchor).category_id
    connection.execute(delete(anchors).where(anchors.c.id == anchor))
    categories.resize(connection, category, -1)


def of_category(connection: Connection, category: int) -> list[Anchor]:
    rows = connection.execute(_DESCRIBED.where(anchors.c.category_id == category))
    return list(map(_anchor, rows))


def first_of_each_category(connection: Connection, generator: str, prompt: str) -> list[Anchor]:
    """Among the anchors that `generator` made from `prompt`."""
    made = (anchors.c.generator == generator, anchors.c.prompt == storable(prompt))
    firsts = select(func.min(anchors.c.id)).where(*made).group_by(anchors.c.category_id)
    query = _DESCRIBED.where(anchors.c.id.in_(firsts.correlate(None)))
    return list(map(_anchor, connection.execute(query)))


def identities(connection: Connection, category: int) -> Iterator[str]:
    query = select(anchors.c.identity).where(anchors.c.category_id == category)
    return iter(connection.scalars(query))


def points(connection: Connection, anchor: int) -> Points:
    query = select(anchors.c.id, clouds).join(clouds)
    return _points(_one(connection, query, anchor))


def stream(store: Store, *conditions: ColumnElement[bool]) -> Iterator[tuple[Anchor, Points]]:
    """Anchors and their points, oldest first. No lock is held while the caller works."""
    query = _DESCRIBED.add_columns(clouds.c.checksum, clouds.c.points).where(*conditions)
    for page in pages(store, query):
        yield from ((_anchor(row), _points(row)) for row in page)


def pages(store: Store, query: Select[Any]) -> Iterator[Sequence[Row[Any]]]:
    """The rows of a query that is ordered by anchor id, a short transaction at a time."""
    last = 0
    while True:
        with store.reading() as connection:
            page = connection.execute(query.where(anchors.c.id > last).limit(PAGE)).all()
        if not page:
            return
        last = page[-1].id
        yield page


def damaged(anchor: int) -> str:
    return f"anchor {anchor} is damaged; run `anchorbank remove --anchor {anchor}`"


def _one(connection: Connection, query: Select[Any], anchor: int) -> Row[Any]:
    query = query.where(anchors.c.id == int(anchor))
    if 0 < anchor < 2**63 and (row := connection.execute(query).first()):
        return row
    raise BankError(f"the bank has no anchor {anchor}; `anchorbank list NAME` shows their ids")


def _anchor_row(anchor: NewAnchor, category: int) -> dict[str, object]:
    origin = anchor.provenance
    return {
        "category_id": category,
        "identity": identity(origin, anchor.digest),
        "digest": anchor.digest,
        "size": anchor.size,
        "generator": origin.generator,
        "prompt": origin.prompt and storable(origin.prompt),
        "seed": origin.seed,
        "source": origin.source and storable(origin.source),
    }


def _cloud_row(anchor: NewAnchor, anchor_id: int) -> dict[str, object]:
    settings = json.dumps(dict(anchor.provenance.settings))
    content = anchor.points.astype("<f4").tobytes()
    total = checksum(settings, content)
    return {"anchor_id": anchor_id, "checksum": total, "settings": settings, "points": content}


def _anchor(row: Row[Any]) -> Anchor:
    try:
        settings = dict(json.loads(row.settings))
    except (TypeError, ValueError) as error:
        raise BankError(damaged(row.id)) from error
    provenance = Provenance(row.generator, row.prompt, row.seed, settings, row.source)
    return Anchor(row.id, row.name, provenance, row.digest, row.size)


def _points(row: Row[Any]) -> Points:
    if checksum(row.settings, row.points) != row.checksum or len(row.points) % 12:
        raise BankError(damaged(row.id))
    return np.frombuffer(row.points, "<f4").reshape(-1, 3).copy()
