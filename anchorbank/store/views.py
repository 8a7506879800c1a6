"""Reads the embeddings of anchors' views."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, Select, bindparam, func, select

from anchorbank.encoders.base import PLACEMENT, Embeddings, Encoder
from anchorbank.errors import AnchorsGoneError, BankError
from anchorbank.geometry.arrays import Integers
from anchorbank.store.schema import embeddings
from anchorbank.store.sqlite import LISTED_IDS

_OF_ENCODER = embeddings.c.fingerprint == bindparam("fingerprint")
_VECTORS = select(embeddings.c.anchor_id, embeddings.c.vectors).where(
    embeddings.c.anchor_id.in_(LISTED_IDS), _OF_ENCODER
)
_EVERY_VIEW = _VECTORS.add_columns(embeddings.c.frames, embeddings.c.grids)
_FIRST_VIEW = _VECTORS.with_only_columns(
    embeddings.c.anchor_id,
    *(
        # SQLite makes NULL of part of an empty blob, which an encoder without grids stores.
        func.coalesce(func.substr(embeddings.c[name], 1, bindparam(f"{name}_bytes")), b"")
        for name in ("vectors", "frames", "grids")
    ),
)
_LENGTHS = select(func.length(embeddings.c.vectors)).where(_OF_ENCODER).limit(16)
_DAMAGED = "the bank's embeddings are damaged; run `anchorbank check`"


def typical_view_count(connection: Connection, encoder: Encoder) -> int:
    lengths = connection.scalars(_LENGTHS, {"fingerprint": encoder.fingerprint})
    return int(max(lengths, default=0)) // (4 * encoder.dimensions)


def read_vectors(
    connection: Connection, encoder: Encoder, ids: Integers
) -> tuple[NDArray[np.float32], Integers]:
    """All the vectors of the anchors `ids`, in that order, and how many each anchor has."""
    (vectors,) = _read_blobs(connection, encoder, _VECTORS, ids)
    return _unpack_vectors(vectors, encoder)


def own_vectors(
    connection: Connection, encoder: Encoder, ids: Sequence[int]
) -> dict[int, NDArray[np.float32]]:
    """The vector of each anchor itself. One that is gone or cut short is left out."""
    rows = connection.execute(
        _VECTORS, {"ids": json.dumps(ids), "fingerprint": encoder.fingerprint}
    )
    whole = (
        row for row in rows if isinstance(row[1], bytes) and len(row[1]) >= 4 * encoder.dimensions
    )
    return {anchor: np.frombuffer(blob, "<f4", encoder.dimensions) for anchor, blob in whole}


def read_views(
    connection: Connection, encoder: Encoder, ids: Integers, *, first_only: bool = False
) -> tuple[Embeddings, Integers]:
    """The views of the anchors `ids`, in that order, and how many each has. Its first is itself."""
    statement = _FIRST_VIEW if first_only else _EVERY_VIEW
    return unpack_views(_read_blobs(connection, encoder, statement, ids), encoder)


def unpack_views(
    columns: Sequence[tuple[bytes, ...]], encoder: Encoder
) -> tuple[Embeddings, Integers]:
    """From rows' vectors, frames and grids."""
    vector_blobs, placements, grids = columns
    vectors, counts = _unpack_vectors(vector_blobs, encoder)
    try:
        return Embeddings(
            vectors,
            np.frombuffer(b"".join(grids), np.int8).reshape(len(vectors), encoder.grid_size),
            np.frombuffer(b"".join(placements), PLACEMENT).reshape(len(vectors)),
        ), counts
    except (TypeError, ValueError) as error:
        raise BankError(_DAMAGED) from error


def _read_blobs(
    connection: Connection, encoder: Encoder, statement: Select[Any], ids: Integers
) -> list[tuple[bytes, ...]]:
    """One tuple for each column, in the order of `ids`."""
    values = {
        "ids": json.dumps(ids.tolist()),
        "fingerprint": encoder.fingerprint,
        "vectors_bytes": 4 * encoder.dimensions,
        "frames_bytes": PLACEMENT.itemsize,
        "grids_bytes": encoder.grid_size,
    }
    rows = {row[0]: row for row in connection.execute(statement, values).all()}
    if len(rows) < len(ids):
        raise AnchorsGoneError("some anchors have no embeddings; run `anchorbank check`")
    return list(zip(*(rows[anchor] for anchor in ids.tolist()), strict=True))[1:]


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
