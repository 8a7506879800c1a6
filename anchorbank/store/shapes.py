"""The shapes of a library's files: their points, embeddings, looks and labels."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Connection, Row, Table, bindparam, delete, select
from sqlalchemy.dialects.sqlite import insert

from anchorbank.encoders import Embeddings, Encoder
from anchorbank.errors import AnchorsGoneError, BankError
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import Cues
from anchorbank.geometry.proportions import Sample
from anchorbank.store.catalogue import Roster, read_roster
from anchorbank.store.embeddings import packed
from anchorbank.store.schema import (
    entries,
    shape_clouds,
    shape_embeddings,
    shape_labels,
    shape_looks,
    shapes,
)
from anchorbank.store.sqlite import LISTED_IDS, checksum
from anchorbank.store.views import unpack_views

REMEDY = "run `anchorbank index --afresh` on its folder"
SUMMED = {
    shape_clouds: ("facts", "normals", "points"),
    shape_embeddings: ("vectors", "frames", "grids"),
    shape_looks: ("sparsity", "vector"),
}
"""The columns that each table's checksum covers."""

_WITH_DIGEST = select(shapes.c.id).where(shapes.c.digest == bindparam("digest"))
_REPLACE = {
    table: insert(table).prefix_with("OR REPLACE") for table in (shapes, shape_labels, *SUMMED)
}
_LISTED = {
    table: select(table).where(table.c.shape_id.in_(LISTED_IDS))
    for table in (shape_labels, *SUMMED)
}
_OF_MODEL = {
    table: _LISTED[table].where(table.c.fingerprint == bindparam("fingerprint"))
    for table in (shape_embeddings, shape_looks)
}


class Label(NamedTuple):
    name: str | None
    score: float


@dataclass(frozen=True)
class NewShape:
    sample: Sample
    proportions: Floats
    embedding: Embeddings


def with_digest(connection: Connection, digest: str) -> int | None:
    shape: int | None = connection.scalar(_WITH_DIGEST, {"digest": digest})
    return shape


def save(connection: Connection, digest: str, new: NewShape, fingerprint: str) -> int:
    """A shape that is there already keeps its id, and is otherwise written afresh."""
    row = {
        "digest": digest,
        "detail": new.sample.detail,
        "proportions": _bytes(new.proportions, "<f4"),
    }
    if (shape := with_digest(connection, digest)) is None:
        shape = int(connection.execute(_REPLACE[shapes], row).lastrowid)
    else:
        connection.execute(shapes.update().where(shapes.c.id == shape), row)
        connection.execute(delete(shape_labels).where(shape_labels.c.shape_id == shape))
    cloud, detail, normals, moments = new.sample
    placing = cloud.origin.tolist(), cloud.scale, astuple(cloud.cues)[:3], cloud.modelled
    facts = json.dumps([*placing, detail, moments.tolist()])
    points = _bytes(cloud.points, "<f4")
    _save(connection, shape_clouds, shape, facts=facts, normals=normals.tobytes(), points=points)
    _save(connection, shape_embeddings, shape, fingerprint=fingerprint, **packed(new.embedding))
    return shape


def save_look(
    connection: Connection, shape: int, fingerprint: str, vector: Floats, sparsity: float
) -> None:
    connection.execute(delete(shape_looks).where(shape_looks.c.shape_id == shape))
    row = {"fingerprint": fingerprint, "sparsity": float(sparsity), "vector": _bytes(vector, "<f2")}
    _save(connection, shape_looks, shape, **row)


def replace_embeddings(
    connection: Connection, fingerprint: str, embedded: Mapping[int, Embeddings]
) -> None:
    """Of those shapes that have not been removed meanwhile. Any other encoder's are dropped."""
    remaining = _remaining(connection, [*embedded])
    connection.execute(delete(shape_embeddings).where(shape_embeddings.c.shape_id.in_(remaining)))
    for shape in remaining:
        _save(
            connection, shape_embeddings, shape, fingerprint=fingerprint, **packed(embedded[shape])
        )


def save_labels(connection: Connection, basis: str, labels: Mapping[int, Label]) -> None:
    for shape in _remaining(connection, [*labels]):
        row = {"shape_id": shape, "basis": basis, "label": labels[shape].name}
        connection.execute(_REPLACE[shape_labels], row | {"score": labels[shape].score})


def unused(connection: Connection) -> list[int]:
    used = select(entries.c.id).where(entries.c.shape_id == shapes.c.id)
    return list(connection.scalars(select(shapes.c.id).where(~used.exists())))


def remove(connection: Connection, ids: Sequence[int], *, even_if_used: bool = False) -> None:
    used = select(entries.c.id).where(entries.c.shape_id == shapes.c.id)
    statement = delete(shapes).where(shapes.c.id.in_(LISTED_IDS))
    statement = statement if even_if_used else statement.where(~used.exists())
    connection.execute(statement, {"ids": json.dumps(ids)})


def embedded_by(connection: Connection, fingerprint: str) -> Roster:
    return _roster(connection, shape_embeddings, fingerprint)


def seen_by(connection: Connection, fingerprint: str) -> Roster:
    return _roster(connection, shape_looks, fingerprint)


def lacking(connection: Connection, fingerprint: str | None) -> list[int]:
    """The shapes that an encoder has yet to embed; with no fingerprint, all."""
    done = select(shape_embeddings.c.shape_id).where(
        shape_embeddings.c.shape_id == shapes.c.id, shape_embeddings.c.fingerprint == fingerprint
    )
    return list(connection.scalars(select(shapes.c.id).where(~done.exists())))


def any_seen(connection: Connection) -> bool:
    return connection.scalar(select(shape_looks.c.shape_id).limit(1)) is not None


def seen_among(connection: Connection, fingerprint: str, ids: Sequence[int]) -> list[int]:
    query = _OF_MODEL[shape_looks].with_only_columns(shape_looks.c.shape_id)
    return list(connection.scalars(query, {"ids": json.dumps(ids), "fingerprint": fingerprint}))


def read_sample(connection: Connection, shape: int) -> Sample:
    (row,) = _rows(connection, shape_clouds, [shape])
    origin, scale, cues, modelled, detail, moments = json.loads(row.facts)
    units, up, viewpoint = cues
    cloud = Cloud(
        np.frombuffer(row.points, "<f4").reshape(-1, 3).copy(),
        origin=np.array(origin),
        scale=scale,
        cues=Cues(units, up and tuple(up), viewpoint and tuple(viewpoint)),
        modelled=modelled,
    )
    normals = np.frombuffer(row.normals, np.int8).reshape(-1, 3)
    return Sample(cloud, detail, normals, np.array(moments))


def read_embeddings(connection: Connection, encoder: Encoder, ids: Sequence[int]) -> Embeddings:
    rows = _rows(connection, shape_embeddings, ids, encoder.fingerprint)
    return unpack_views(list(zip(*(row[3:] for row in rows), strict=True)), encoder)[0]


def read_looks(
    connection: Connection, fingerprint: str, ids: Sequence[int]
) -> tuple[Floats, Floats]:
    """(N, D) vectors and (N,) sparsities."""
    rows = _rows(connection, shape_looks, ids, fingerprint)
    vectors = np.frombuffer(b"".join(row.vector for row in rows), "<f2").reshape(len(rows), -1)
    return vectors.astype(np.float32), np.array([row.sparsity for row in rows])


def read_labels(connection: Connection, basis: str, ids: Sequence[int]) -> dict[int, Label]:
    query = _LISTED[shape_labels].where(shape_labels.c.basis == basis)
    rows = connection.execute(query, {"ids": json.dumps(ids)})
    return {shape: Label(name, score) for shape, _, name, score in rows}


def read_proportions(connection: Connection) -> tuple[Integers, Floats]:
    """Every shape's id and proportions, the most detailed first."""
    query = select(shapes.c.id, shapes.c.proportions).order_by(shapes.c.detail.desc(), shapes.c.id)
    rows = connection.execute(query).all()
    try:
        proportions = np.array([np.frombuffer(row[1], "<f4") for row in rows], np.float32, ndmin=2)
    except (TypeError, ValueError) as error:
        raise BankError(f"a file's shape is damaged; {REMEDY}") from error
    return np.array([row[0] for row in rows], np.int64), np.nan_to_num(proportions)


def is_sound(table: Table, row: Row[Any]) -> bool:
    return bool(checksum(*row[-len(SUMMED[table]) :]) == row.checksum)


def _rows(
    connection: Connection, table: Table, ids: Sequence[int], fingerprint: str | None = None
) -> list[Row[Any]]:
    """In the order of `ids`."""
    query = _LISTED[table] if fingerprint is None else _OF_MODEL[table]
    found = connection.execute(query, {"ids": json.dumps(ids), "fingerprint": fingerprint})
    rows = {row[0]: row for row in found}
    if len(rows) < len(set(ids)):
        raise AnchorsGoneError("some files' shapes are missing; run `anchorbank check`")
    if not all(is_sound(table, row) for row in rows.values()):
        raise BankError("a file's shape is damaged; run `anchorbank check`")
    return [rows[shape] for shape in ids]


def _save(connection: Connection, table: Table, shape: int, **row: Any) -> None:
    total = checksum(*(row[name] for name in SUMMED[table]))
    connection.execute(_REPLACE[table], row | {"shape_id": shape, "checksum": total})


def _remaining(connection: Connection, ids: Sequence[int]) -> Sequence[int]:
    query = select(shapes.c.id).where(shapes.c.id.in_(LISTED_IDS))
    return connection.scalars(query, {"ids": json.dumps(ids)}).all()


def _roster(connection: Connection, table: Table, fingerprint: str) -> Roster:
    rows = (
        select(shapes.c.id, shapes.c.digest).join(table).where(table.c.fingerprint == fingerprint)
    )
    return read_roster(connection, rows.subquery())


def _bytes(array: Floats, kind: str) -> bytes:
    return array.astype(kind).tobytes()
