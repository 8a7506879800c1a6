"""Anchors: the example shapes of categories, and where each came from."""

import hashlib
import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sqlalchemy import Connection, Row, bindparam, case, delete, func, insert, select

from anchorbank.encoders import Embeddings
from anchorbank.errors import BankError, ShapesGoneError
from anchorbank.geometry.cloud import Cloud
from anchorbank.provenance import RECIPE_VERSION, SUPPLIED, Provenance
from anchorbank.store import categories, embeddings, schema, shapes
from anchorbank.store.categories import Target
from anchorbank.store.database import NotHeldError, Store, reads
from anchorbank.store.embeddings import Model
from anchorbank.store.schema import anchors
from anchorbank.store.shapes import StoredShape
from anchorbank.store.sqlite import LISTED_IDS, listed, storable

_INSERT = insert(anchors)
_HELD = select(anchors.c.identity).where(
    anchors.c.category_id == bindparam("category"), anchors.c.identity.in_(LISTED_IDS)
)
_DESCRIBED = (
    select(anchors, schema.categories.c.name, schema.shapes.c.facts)
    .select_from(anchors.join(schema.categories).join(schema.shapes))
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
    """Downsampled, but not cleaned."""
    views: Embeddings


def identity(provenance: Provenance, digest: str) -> str:
    """A key that is the same for two anchors of which a category should hold only one."""
    if provenance.generator == SUPPLIED:
        return digest
    # By inputs, not content: a GPU may not repeat a shape exactly, and a rigid recipe always does.
    # The version is left out so that an anchor which predates it is not merged in a second time.
    settings = {key: value for key, value in provenance.settings.items() if key != RECIPE_VERSION}
    inputs = [provenance.generator, provenance.prompt, provenance.seed, settings]
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()


def save(store: Store, model: Model, new: Iterable[tuple[Target, Sequence[EmbeddedAnchor]]]) -> int:
    """Saves the anchors that their categories lack, and returns how many that was."""
    count = 0
    with store.writing() as connection:
        embeddings.expect(connection, model)
        for target, offered in new:
            category = categories.find_or_create(connection, target)
            lacking = _lacking(connection, category, offered)
            for key, anchor in lacking.items():
                settings = {"settings": dict(anchor.provenance.settings)}
                shape = shapes.save(connection, StoredShape(anchor.cloud, settings))
                keys = {"id": shape, "category_id": category, "identity": key}
                connection.execute(_INSERT, keys | _row(anchor))
                embeddings.save(connection, shape, model.fingerprint, anchor.views)
            categories.resize(connection, category, len(lacking))
            count += len(lacking)
    return count


def remove(store: Store, ids: Iterable[int]) -> None:
    """Removes every one of these anchors or none."""
    with store.editing() as connection:
        for anchor in dict.fromkeys(ids):
            category = _require(connection, anchor).category_id
            connection.execute(delete(schema.shapes).where(schema.shapes.c.id == int(anchor)))
            categories.resize(connection, category, -1)


@reads
def count(connection: Connection) -> int:
    return connection.scalar(select(func.sum(schema.categories.c.anchor_count))) or 0


@reads
def count_supplied(connection: Connection, ids: Iterable[int]) -> int:
    """How many of these anchors are the user's own examples."""
    return sum(_require(connection, anchor).generator == SUPPLIED for anchor in set(ids))


@reads
def read(connection: Connection, anchor: int) -> Anchor:
    _require(connection, anchor)
    return _anchor(connection.execute(_DESCRIBED.where(anchors.c.id == anchor)).one())


@reads
def of_category(connection: Connection, category: int) -> list[Anchor]:
    rows = connection.execute(_DESCRIBED.where(anchors.c.category_id == category))
    return list(map(_anchor, rows))


@reads
def examples_with_units(connection: Connection) -> list[Anchor]:
    """The user's own examples whose units are known, oldest first."""
    facts = schema.shapes.c.facts
    units = case((func.json_valid(facts), func.json_extract(facts, "$.cues[0]")))
    rows = connection.execute(_DESCRIBED.where(anchors.c.generator == SUPPLIED, units > 0))
    return list(map(_anchor, rows))


@reads
def first_of_each_category(connection: Connection, generator: str, prompt: str) -> list[Anchor]:
    """Each category's oldest anchor that `generator` made from `prompt`."""
    made = (anchors.c.generator == generator, anchors.c.prompt == storable(prompt))
    firsts = select(func.min(anchors.c.id)).where(*made).group_by(anchors.c.category_id)
    query = _DESCRIBED.where(anchors.c.id.in_(firsts.correlate(None)))
    return list(map(_anchor, connection.execute(query)))


@reads
def ids(connection: Connection, category: int | None = None) -> Sequence[int]:
    """Of one category's anchors or of all, oldest first."""
    query = select(anchors.c.id).order_by(anchors.c.id)
    query = query if category is None else query.where(anchors.c.category_id == category)
    return connection.scalars(query).all()


@reads
def identities(connection: Connection, category: int) -> Sequence[str]:
    query = select(anchors.c.identity).where(anchors.c.category_id == category)
    return connection.scalars(query).all()


@reads
def digests(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(anchors.c.digest)).all()


@reads
def sources(connection: Connection, ids: Collection[int]) -> dict[int, str | None]:
    """By id, the file that each anchor was read from."""
    query = select(anchors.c.id, anchors.c.source).where(anchors.c.id.in_(LISTED_IDS))
    found = {row.id: row.source for row in connection.execute(query, listed(ids))}
    if len(found) < len(ids):
        raise ShapesGoneError("some anchors are missing; run `anchorbank check`")
    return found


@reads
def sources_by_digest(
    connection: Connection, category: int, digests: Sequence[str]
) -> dict[str, str]:
    """The files that the category's examples with these digests were read from."""
    values = listed(digests) | {"category": category}
    rows = connection.execute(_HELD.add_columns(anchors.c.source), values)
    return {digest: source for digest, source in rows if source}


@reads
def cloud(connection: Connection, anchor: int) -> Cloud:
    _require(connection, anchor)
    return sound_cloud(anchor, shapes.read(connection, [int(anchor)]).get(anchor))


def stream(store: Store, category: int | None = None) -> Iterator[tuple[Anchor, Cloud]]:
    """One category's anchors or all, with their clouds. No lock is held while the caller works."""
    for page in shapes.pages(ids(store, category)):
        with store.reading() as connection:
            rows = connection.execute(_DESCRIBED.where(anchors.c.id.in_(page))).all()
            found = shapes.read(connection, page)
        yield from ((_anchor(row), sound_cloud(row.id, found[row.id])) for row in rows)


def sound_cloud(anchor: int, shape: StoredShape | None) -> Cloud:
    """The cloud of an anchor's `shape`. Raises if that was found damaged."""
    if shape is None:
        raise BankError(damaged(anchor))
    return shape.cloud


def damaged(anchor: int) -> str:
    return f"anchor {anchor} is damaged; run `anchorbank remove --anchor {anchor}`"


def _lacking(
    connection: Connection, category: int, offered: Sequence[EmbeddedAnchor]
) -> dict[str, EmbeddedAnchor]:
    """By identity, the first of each of the `offered` anchors that the category does not hold."""
    new: dict[str, EmbeddedAnchor] = {}
    for anchor in offered:
        new.setdefault(identity(anchor.provenance, anchor.digest), anchor)
    held = set(connection.scalars(_HELD, listed(new) | {"category": category}))

    # Format 1's digests of text with over 15 digits are off by a bit, so points are compared.
    inexact = select(anchors.c.id, anchors.c.size).where(
        anchors.c.category_id == category, anchors.c.generator == SUPPLIED, anchors.c.first_format
    )
    old_ids, sizes = np.array(connection.execute(inexact).all()).reshape(-1, 2).T

    def has_old_twin(own: Cloud) -> bool:
        twins = (cloud(connection, int(i)) for i in old_ids[np.abs(sizes / own.scale - 1) < 1e-6])
        return any(
            len(twin) == len(own) and np.allclose(twin.points, own.points, atol=1e-6)
            for twin in twins
        )

    return {key: a for key, a in new.items() if key not in held and not has_old_twin(a.cloud)}


def _require(connection: Connection, anchor: int) -> Row[Any]:
    query = select(anchors).where(anchors.c.id == int(anchor))
    if 0 < anchor < 2**63 and (row := connection.execute(query).first()):
        return row
    raise NotHeldError(f"the bank has no anchor {anchor}; `anchorbank list NAME` shows their ids")


def _row(anchor: EmbeddedAnchor) -> dict[str, object]:
    origin = anchor.provenance
    return {
        "digest": anchor.digest,
        "size": anchor.cloud.scale,
        "generator": origin.generator,
        "prompt": origin.prompt and storable(origin.prompt),
        "seed": origin.seed,
        "source": origin.source and storable(origin.source),
    }


def _anchor(row: Row[Any]) -> Anchor:
    try:
        settings = dict(json.loads(row.facts)["settings"])
    except (KeyError, TypeError, ValueError) as error:
        raise BankError(damaged(row.id)) from error
    provenance = Provenance(row.generator, row.prompt, row.seed, settings, row.source)
    return Anchor(row.id, row.name, provenance, row.digest, row.size)
