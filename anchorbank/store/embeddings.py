"""The stored embeddings of shapes, and the record of which encoder's are in use."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import (
    Column,
    Connection,
    Select,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from anchorbank.encoders.base import PLACEMENT, Embeddings, Encoder
from anchorbank.errors import BankError, ShapesGoneError
from anchorbank.geometry.arrays import Integers
from anchorbank.methods import Method
from anchorbank.store.database import Store, next_revision, read_state, reads
from anchorbank.store.schema import anchors, checkpoints, embeddings, file_shapes, shapes, state
from anchorbank.store.shapes import pages
from anchorbank.store.sqlite import LISTED_IDS, listed, with_checksum

OF_ANCHORS, OF_FILES = anchors.c.id, file_shapes.c.shape_id
"""The ids of the two kinds of shape."""

_SAVE = insert(embeddings).prefix_with("OR REPLACE")
_OF_ENCODER = embeddings.c.fingerprint == bindparam("fingerprint")
_VECTORS = select(embeddings.c.shape_id, embeddings.c.vectors).where(
    embeddings.c.shape_id.in_(LISTED_IDS), _OF_ENCODER
)
_EVERY_VIEW = _VECTORS.add_columns(embeddings.c.frames, embeddings.c.grids)
_FIRST_VIEW = _VECTORS.with_only_columns(
    embeddings.c.shape_id,
    *(
        # SQLite makes NULL of part of an empty blob, which an encoder without grids stores.
        func.coalesce(func.substr(embeddings.c[name], 1, bindparam(f"{name}_bytes")), b"")
        for name in ("vectors", "frames", "grids")
    ),
)
_LENGTHS = select(func.length(embeddings.c.vectors)).where(
    embeddings.c.shape_id.in_(select(OF_ANCHORS).limit(16)), _OF_ENCODER
)
_DAMAGED = "the bank's embeddings are damaged; run `anchorbank check`"


@dataclass(frozen=True)
class Checkpoint:
    """A user's weights file."""

    name: str
    content: bytes = field(repr=False)


@dataclass(frozen=True)
class Model:
    """A method, with what a bank must keep in order to load it again."""

    method: Method
    checkpoint: Checkpoint | None = None

    @property
    def fingerprint(self) -> str:
        return self.method.encoder.fingerprint


def save(connection: Connection, shape: int, fingerprint: str, views: Embeddings) -> None:
    connection.execute(_SAVE, {"shape_id": shape, "fingerprint": fingerprint} | packed(views))


def packed(views: Embeddings) -> dict[str, object]:
    return with_checksum(
        vectors=views.vectors.astype("<f4").tobytes(),
        frames=views.placements.tobytes(),
        grids=views.grids.tobytes(),
    )


def replace(store: Store, fingerprint: str, views: Mapping[int, Embeddings]) -> None:
    """Saves the `views` of those shapes, by id, that have not been removed meanwhile."""
    with store.writing(derived=True) as connection:
        for shape in remaining(connection, [*views]):
            save(connection, shape, fingerprint, views[shape])


def remaining(connection: Connection, ids: Sequence[int]) -> Sequence[int]:
    """Those of `ids` whose shapes the bank still holds."""
    query = select(shapes.c.id).where(shapes.c.id.in_(LISTED_IDS))
    return connection.scalars(query, listed(ids)).all()


@reads
def lacking(connection: Connection, kind: Column[int], fingerprint: str | None) -> Sequence[int]:
    """The shapes of one `kind` that an encoder has yet to embed; with no fingerprint, all."""
    done = exists().where(embeddings.c.shape_id == kind, embeddings.c.fingerprint == fingerprint)
    return connection.scalars(select(kind).where(~done).order_by(kind)).all()


def switch(store: Store, model: Model) -> bool:
    """Makes `model` the bank's if it has embedded every anchor, and returns whether it has."""
    with store.writing(derived=True) as connection:
        if lacking(connection, OF_ANCHORS, model.fingerprint):
            return False
        _record(connection, model)
        next_revision(connection)
    unused = embeddings.c.fingerprint != select(state.c.fingerprint).scalar_subquery()
    with store.reading() as connection:
        stale = connection.scalars(select(embeddings.c.shape_id).where(unused)).all()
    for page in pages(stale):
        with store.writing(derived=True) as connection:
            connection.execute(delete(embeddings).where(embeddings.c.shape_id.in_(page), unused))
    return True


def expect(connection: Connection, model: Model) -> None:
    """Guards a write, so that encoders never mix. A new bank takes its first writer's."""
    in_use = read_state(connection).fingerprint
    if not in_use:
        _record(connection, model)
    elif in_use != model.fingerprint:
        raise BankError("another program changed the bank's encoder; run the same command again")


@reads
def encoder_in_use(connection: Connection) -> tuple[str, Checkpoint | None]:
    """The encoder's name, which is empty in a new bank, and the user's weights for it."""
    query = select(state.c.checkpoint, checkpoints.c.content).join(
        checkpoints, checkpoints.c.fingerprint == state.c.fingerprint
    )
    row = connection.execute(query).first()
    return read_state(connection).encoder, Checkpoint(*row) if row else None


@reads
def views_per_anchor(connection: Connection, encoder: Encoder) -> int:
    """The most views that any of the first few anchors has."""
    lengths = connection.scalars(_LENGTHS, {"fingerprint": encoder.fingerprint})
    return max(int(max(lengths, default=0)) // (4 * encoder.dimensions), 1)


@reads
def read_vectors(
    connection: Connection, encoder: Encoder, ids: Integers
) -> tuple[NDArray[np.float32], Integers]:
    """The vectors of all views of the shapes `ids`, in that order, and how many each has."""
    (vectors,) = _read_blobs(connection, encoder, _VECTORS, ids)
    return _unpack_vectors(vectors, encoder)


@reads
def own_vectors(
    connection: Connection, encoder: Encoder, ids: Sequence[int]
) -> dict[int, NDArray[np.float32]]:
    """By id, the vector of each whole shape. One that is gone or cut short is left out."""
    rows = connection.execute(_VECTORS, listed(ids) | {"fingerprint": encoder.fingerprint})
    whole = (
        row for row in rows if isinstance(row[1], bytes) and len(row[1]) >= 4 * encoder.dimensions
    )
    return {shape: np.frombuffer(blob, "<f4", encoder.dimensions) for shape, blob in whole}


@reads
def read_views(
    connection: Connection, encoder: Encoder, ids: Integers, *, first_only: bool = False
) -> tuple[Embeddings, Integers]:
    """The views of the shapes `ids`, in that order, and how many each has. Its first is whole."""
    statement = _FIRST_VIEW if first_only else _EVERY_VIEW
    vector_blobs, placements, grids = _read_blobs(connection, encoder, statement, ids)
    vectors, counts = _unpack_vectors(vector_blobs, encoder)
    try:
        return Embeddings(
            vectors,
            np.frombuffer(b"".join(grids), np.int8).reshape(len(vectors), encoder.grid_size),
            np.frombuffer(b"".join(placements), PLACEMENT).reshape(len(vectors)),
        ), counts
    except (TypeError, ValueError) as error:
        raise BankError(_DAMAGED) from error


def _record(connection: Connection, model: Model) -> None:
    checkpoint = model.checkpoint
    connection.execute(delete(checkpoints))
    if checkpoint:
        connection.execute(
            insert(checkpoints).values(fingerprint=model.fingerprint, content=checkpoint.content)
        )
    connection.execute(
        update(state).values(
            encoder=model.method.encoder.name,
            fingerprint=model.fingerprint,
            checkpoint=checkpoint and checkpoint.name,
        )
    )


def _read_blobs(
    connection: Connection, encoder: Encoder, statement: Select[Any], ids: Integers
) -> list[tuple[bytes, ...]]:
    """One tuple for each column of `statement` after the id, in the order of `ids`."""
    values = {
        **listed(ids.tolist()),
        "fingerprint": encoder.fingerprint,
        "vectors_bytes": 4 * encoder.dimensions,
        "frames_bytes": PLACEMENT.itemsize,
        "grids_bytes": encoder.grid_size,
    }
    rows = {row[0]: row for row in connection.execute(statement, values).all()}
    if len(rows) < len(set(ids.tolist())):
        raise ShapesGoneError("some shapes have no embeddings; run `anchorbank check`")
    return list(zip(*(rows[shape] for shape in ids.tolist()), strict=True))[1:]


def _unpack_vectors(
    blobs: tuple[bytes, ...], encoder: Encoder
) -> tuple[NDArray[np.float32], Integers]:
    try:
        counts, spare = np.divmod(list(map(len, blobs)), 4 * encoder.dimensions)
        vectors = np.frombuffer(bytearray().join(blobs), np.float32)
    except (TypeError, ValueError) as error:
        raise BankError(_DAMAGED) from error
    # Unit vectors have no entry beyond 1, and NaN fails the comparison too.
    if spare.any() or not counts.all() or not -1.01 < vectors.min() <= vectors.max() < 1.01:
        raise BankError(_DAMAGED)
    return vectors.reshape(-1, encoder.dimensions), counts
