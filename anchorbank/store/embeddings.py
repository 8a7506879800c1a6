"""Stored embeddings, and the record of which encoder's are in use."""

from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, update

from anchorbank.encoders import Embeddings, Encoder
from anchorbank.errors import BankError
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
    """An encoder, with what a bank must keep in order to load it again."""

    encoder: Encoder
    checkpoint: Checkpoint | None = None


def save(connection: Connection, anchor: int, fingerprint: str, views: Embeddings) -> None:
    arrays = {
        "vectors": views.vectors.astype("<f4").tobytes(),
        "frames": views.frames.astype("<f4").tobytes(),
        "grids": views.grids.tobytes(),
    }
    key = {"anchor_id": anchor, "fingerprint": fingerprint}
    connection.execute(_SAVE, key | arrays | {"checksum": checksum(*arrays.values())})


def lacking(fingerprint: str) -> ColumnElement[bool]:
    """Selects the anchors that an encoder has yet to embed."""
    return ~exists().where(
        embeddings.c.anchor_id == anchors.c.id, embeddings.c.fingerprint == fingerprint
    )


def switch(connection: Connection, model: Model) -> bool:
    """Makes `model` the bank's, provided that it has embedded every anchor."""
    fingerprint, checkpoint = model.encoder.fingerprint, model.checkpoint
    if connection.scalar(select(anchors.c.id).where(lacking(fingerprint)).limit(1)):
        return False
    connection.execute(delete(checkpoints))
    if checkpoint:
        connection.execute(
            insert(checkpoints).values(fingerprint=fingerprint, content=checkpoint.content)
        )
    connection.execute(
        update(state).values(
            encoder=model.encoder.name,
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
    elif in_use != model.encoder.fingerprint:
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
