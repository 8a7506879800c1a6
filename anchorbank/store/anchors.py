"""Anchors: their provenance and their points."""

import hashlib
import json
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sqlalchemy import Column, Connection, Row, Select, delete, func, select
from sqlalchemy.dialects.sqlite import insert

from anchorbank.encoders import Embeddings
from anchorbank.errors import AnchorsGoneError, BankError
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import Cues, as_vector
from anchorbank.provenance import RECIPE_VERSION, SUPPLIED, Provenance
from anchorbank.store import categories, embeddings, schema
from anchorbank.store.database import NotHeldError, Store
from anchorbank.store.schema import anchors, clouds
from anchorbank.store.sqlite import LISTED_IDS, checksum, storable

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
class EmbeddedAnchor:
    """An anchor on its way into a bank."""

    label: str
    provenance: Provenance
    digest: str
    cloud: Cloud
    """Thinned, but not cleaned: another encoder may prepare it otherwise."""
    views: Embeddings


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


def add(
    connection: Connection, category: int, new: Sequence[EmbeddedAnchor], fingerprint: str
) -> int:
    """Saves those of `new` that the category lacks, and returns how many that was."""
    added = 0
    for anchor in _unlike_first_format(connection, category, new):
        inserted = connection.execute(_INSERT_ANCHOR, _anchor_row(anchor, category))
        if inserted.rowcount:
            connection.execute(_INSERT_CLOUD, _cloud_row(anchor, inserted.lastrowid))
            embeddings.save(connection, inserted.lastrowid, fingerprint, anchor.views)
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


def ids(connection: Connection, category: int) -> list[int]:
    return list(connection.scalars(select(anchors.c.id).where(anchors.c.category_id == category)))


def identities(connection: Connection, category: int) -> Iterator[str]:
    query = select(anchors.c.identity).where(anchors.c.category_id == category)
    return iter(connection.scalars(query))


def cloud(connection: Connection, anchor: int) -> Cloud:
    return _cloud(_one(connection, select(anchors, clouds).join(clouds), anchor))


def sources_of(connection: Connection, ids: Collection[int]) -> dict[int, str | None]:
    query = select(anchors.c.id, anchors.c.source).where(anchors.c.id.in_(LISTED_IDS))
    found = {row.id: row.source for row in connection.execute(query, {"ids": json.dumps([*ids])})}
    if len(found) < len(ids):
        raise AnchorsGoneError("some anchors are missing; run `anchorbank check`")
    return found


def digests(connection: Connection) -> Iterator[str]:
    return iter(connection.scalars(select(anchors.c.digest)))


def stream(
    store: Store, *, category: int | None = None, lacking: str | None = None
) -> Iterator[tuple[Anchor, Cloud]]:
    """Anchors and their clouds, oldest first. No lock is held while the caller works.

    All of them, or one category's, or those `lacking` embeddings of that fingerprint.
    """
    conditions = [] if category is None else [anchors.c.category_id == category]
    conditions += [] if lacking is None else [embeddings.lacking(lacking)]
    query = _DESCRIBED.add_columns(clouds.c.checksum, clouds.c.points).where(*conditions)
    for page in pages(store, query):
        yield from ((_anchor(row), _cloud(row)) for row in page)


def discard_unused_embeddings(store: Store) -> None:
    """Deletes the other encoders' embeddings, a short transaction at a time."""
    for page in pages(store, select(anchors.c.id).order_by(anchors.c.id)):
        with store.writing() as connection:
            embeddings.discard_unused(connection, page[0].id, page[-1].id)


def pages(
    store: Store, query: Select[Any], ids: Column[int] = anchors.c.id
) -> Iterator[Sequence[Row[Any]]]:
    """The rows of a query that is ordered by `ids`, a short transaction at a time."""
    last = 0
    while True:
        with store.reading() as connection:
            page = connection.execute(query.where(ids > last).limit(PAGE)).all()
        if not page:
            return
        last = page[-1]._mapping[ids]
        yield page


def damaged(anchor: int) -> str:
    return f"anchor {anchor} is damaged; run `anchorbank remove --anchor {anchor}`"


def _unlike_first_format(
    connection: Connection, category: int, new: Sequence[EmbeddedAnchor]
) -> Sequence[EmbeddedAnchor]:
    """Format 1's digests of text with over 15 digits are off by a bit, so points are compared."""
    held = (
        anchors.c.category_id == category,
        anchors.c.generator == SUPPLIED,
        anchors.c.origin.is_(None),
    )
    if not (rows := connection.execute(select(anchors.c.id, anchors.c.size).where(*held)).all()):
        return new
    ids, sizes = np.array(rows).T

    def is_held(points: Points, size: float) -> bool:
        twins = (cloud(connection, int(id_)).points for id_ in ids[np.abs(sizes / size - 1) < 1e-6])
        return any(
            twin.shape == points.shape and np.allclose(twin, points, atol=1e-6) for twin in twins
        )

    return [anchor for anchor in new if not is_held(anchor.cloud.points, anchor.cloud.scale)]


def _one(connection: Connection, query: Select[Any], anchor: int) -> Row[Any]:
    query = query.where(anchors.c.id == int(anchor))
    if 0 < anchor < 2**63 and (row := connection.execute(query).first()):
        return row
    raise NotHeldError(f"the bank has no anchor {anchor}; `anchorbank list NAME` shows their ids")


def _anchor_row(anchor: EmbeddedAnchor, category: int) -> dict[str, object]:
    origin, cloud = anchor.provenance, anchor.cloud
    return {
        "category_id": category,
        "identity": identity(origin, anchor.digest),
        "digest": anchor.digest,
        "size": cloud.scale,
        "origin": cloud.origin.tolist(),
        "units": cloud.cues.units,
        "up": cloud.cues.up,
        "modelled": cloud.modelled,
        "generator": origin.generator,
        "prompt": origin.prompt and storable(origin.prompt),
        "seed": origin.seed,
        "source": origin.source and storable(origin.source),
    }


def _cloud_row(anchor: EmbeddedAnchor, anchor_id: int) -> dict[str, object]:
    settings = json.dumps(dict(anchor.provenance.settings))
    content = anchor.cloud.points.astype("<f4").tobytes()
    total = checksum(settings, content)
    return {"anchor_id": anchor_id, "checksum": total, "settings": settings, "points": content}


def _anchor(row: Row[Any]) -> Anchor:
    try:
        settings = dict(json.loads(row.settings))
    except (TypeError, ValueError) as error:
        raise BankError(damaged(row.id)) from error
    provenance = Provenance(row.generator, row.prompt, row.seed, settings, row.source)
    return Anchor(row.id, row.name, provenance, row.digest, row.size)


def _cloud(row: Row[Any]) -> Cloud:
    if checksum(row.settings, row.points) != row.checksum or len(row.points) % 12:
        raise BankError(damaged(row.id))
    try:
        origin = np.array(row.origin or (0, 0, 0), float).reshape(3)
        cues = Cues(row.units and float(row.units), row.up and as_vector(np.array(row.up, float)))
    except (TypeError, ValueError) as error:
        raise BankError(damaged(row.id)) from error
    points = np.frombuffer(row.points, "<f4").reshape(-1, 3).copy()
    return Cloud(points, origin=origin, scale=row.size, cues=cues, modelled=bool(row.modelled))
