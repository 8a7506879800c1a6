"""Stored embeddings, and the record of which encoder's are in use."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select, update

from anchorbank.encoders import Embeddings
from anchorbank.errors import BankError
from anchorbank.methods import Method
from anchorbank.store.database import read_state
from anchorbank.store.schema import anchors, checkpoints, embeddings, state
from anchorbank.store.sqlite import checksum

_SAVE = insert(embeddings).prefix_with("OR REPLACE")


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


def save(connection: Connection, anchor: int, fingerprint: str, views: Embeddings) -> None:
    connection.execute(_SAVE, {"anchor_id": anchor, "fingerprint": fingerprint} | packed(views))


def packed(views: Embeddings) -> dict[str, object]:
    arrays = {
        "vectors": views.vectors.astype("<f4").tobytes(),
        "frames": views.placements.tobytes(),
        "grids": views.grids.tobytes(),
    }
    return {**arrays, "checksum": checksum(*arrays.values())}


def replace_remaining(
    connection: Connection, fingerprint: str, views: Mapping[int, Embeddings]
) -> None:
    """Saves the `views` of those anchors, by id, that have not been removed meanwhile."""
    for anchor in connection.scalars(select(anchors.c.id).where(anchors.c.id.in_(views))).all():
        save(connection, anchor, fingerprint, views[anchor])


def count_lacking(connection: Connection, fingerprint: str) -> int:
    return connection.scalar(select(func.count(anchors.c.id)).where(lacking(fingerprint))) or 0


def lacking(fingerprint: str) -> ColumnElement[bool]:
    """Selects the anchors that an encoder has yet to embed."""
    return ~exists().where(
        embeddings.c.anchor_id == anchors.c.id, embeddings.c.fingerprint == fingerprint
    )


def switch(connection: Connection, model: Model) -> bool:
    """Makes `model` the bank's, provided that it has embedded every anchor."""
    fingerprint, checkpoint = model.method.encoder.fingerprint, model.checkpoint
    if connection.scalar(select(anchors.c.id).where(lacking(fingerprint)).limit(1)):
        return False
    connection.execute(delete(checkpoints))
    if checkpoint:
        connection.execute(
            insert(checkpoints).values(fingerprint=fingerprint, content=checkpoint.content)
        )
    connection.execute(
        update(state).values(
            encoder=model.method.encoder.name,
            fingerprint=fingerprint,
            checkpoint=checkpoint and checkpoint.name,
        )
    )
    return True


def expect(connection: Connection, model: Model) -> None:
    """Guards a write, so that encoders never mix. A new bank takes its first writer's."""
    in_use = read_state(connection).fingerprint
    if not in_use:
        switch(connection, model)
    elif in_use != model.method.encoder.fingerprint:
        raise BankError("another program changed the bank's encoder; run the same command again")


def stored_checkpoint(connection: Connection) -> Checkpoint | None:
    query = select(state.c.checkpoint, checkpoints.c.content).join(
        checkpoints, checkpoints.c.fingerprint == state.c.fingerprint
    )
    row = connection.execute(query).first()
    return Checkpoint(*row) if row else None


def discard_unused(connection: Connection, first: int, last: int) -> None:
    """Deletes the other encoders' embeddings of a range of anchors."""
    unused = embeddings.c.fingerprint != read_state(connection).fingerprint
    connection.execute(
        delete(embeddings).where(embeddings.c.anchor_id.between(first, last), unused)
    )
