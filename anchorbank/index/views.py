"""The embeddings of anchors' views, read from the store."""

import json
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, Row, Select, bindparam, func, select

from anchorbank.encoders import Embeddings, Encoder
from anchorbank.errors import BankError
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.compiled import kernel
from anchorbank.index.catalogue import LISTED_IDS, AnchorsGoneError
from anchorbank.store.schema import embeddings

_OF_ENCODER = embeddings.c.fingerprint == bindparam("fingerprint")
_VECTORS = select(embeddings.c.anchor_id, embeddings.c.vectors).where(
    embeddings.c.anchor_id.in_(LISTED_IDS), _OF_ENCODER
)
_WHOLE = _VECTORS.add_columns(embeddings.c.frames, embeddings.c.grids)
_FIRST_VIEW = _VECTORS.with_only_columns(
    embeddings.c.anchor_id,
    *(
        func.substr(embeddings.c[name], 1, bindparam(f"{name}_bytes"))
        for name in ("vectors", "frames", "grids")
    ),
)
_LENGTHS = select(func.length(embeddings.c.vectors)).where(_OF_ENCODER).limit(16)
_DAMAGED = "the bank's embeddings are damaged; run `anchorbank check`"


@dataclass(frozen=True)
class Views:
    """The views of N anchors. Those of anchor `i` are rows `starts[i]` to `starts[i + 1]`."""

    embeddings: Embeddings
    starts: Integers

    def closest(self, queries: Floats, anchors: Integers, needed: Mask) -> Integers:
        """(Q, S, 2) rows: each (Q, S) anchor, then its closest view if `needed` (Q,).

        Padding is -1.
        """
        rows = np.full((*anchors.shape, 2), -1)
        _closest_views(queries, self.embeddings.vectors, self.starts, anchors, needed, rows)
        return rows


@kernel
def _closest_views(
    queries: Floats,
    vectors: Floats,
    starts: Integers,
    anchors: Integers,
    needed: Mask,
    rows: Integers,
) -> None:
    for query in range(anchors.shape[0]):
        for place in range(anchors.shape[1]):
            anchor, kept = anchors[query, place], rows[query, place]
            if anchor < 0:
                continue
            kept[0] = starts[anchor]
            if not needed[query]:
                continue
            best = np.float32(-np.inf)
            for view in range(starts[anchor] + 1, starts[anchor + 1]):
                product = np.float32(0)
                for axis in range(queries.shape[1]):
                    product += queries[query, axis] * vectors[view, axis]
                if product > best:
                    best, kept[1] = product, view


def typical_view_count(connection: Connection, encoder: Encoder) -> int:
    lengths = connection.scalars(_LENGTHS, {"fingerprint": encoder.fingerprint})
    return int(max(lengths, default=0)) // (4 * encoder.dimensions)


def read_vectors(
    connection: Connection, encoder: Encoder, ids: Integers
) -> tuple[NDArray[np.float32], Integers]:
    """All the vectors of the anchors `ids`, in that order, and how many each anchor has."""
    (vectors,) = _columns(_read_rows(connection, encoder, _VECTORS, ids), ids)
    return _unpack_vectors(vectors, encoder)


def read_views(connection: Connection, encoder: Encoder, ids: Integers, in_full: Mask) -> Views:
    """The views of the anchors `ids`, in that order: all where `in_full`, or else the first."""
    rows = _read_rows(connection, encoder, _WHOLE, ids[in_full])
    rows |= _read_rows(connection, encoder, _FIRST_VIEW, ids[~in_full])
    vector_blobs, frames, grids = _columns(rows, ids)
    if not encoder.grid_size:  # SQLite makes NULL of part of an empty blob.
        grids = ()
    vectors, counts = _unpack_vectors(vector_blobs, encoder)
    try:
        every = Embeddings(
            vectors,
            np.frombuffer(bytearray().join(grids), np.int8).reshape(
                len(vectors), encoder.grid_size
            ),
            np.frombuffer(bytearray().join(frames), np.float32).reshape(len(vectors), 3, 3),
        )
    except (TypeError, ValueError) as error:
        raise BankError(_DAMAGED) from error
    return Views(every, np.concatenate([[0], counts.cumsum()]))


def _read_rows(
    connection: Connection, encoder: Encoder, statement: Select[Any], ids: Integers
) -> dict[int, Row[Any]]:
    values = {
        "ids": json.dumps(ids.tolist()),
        "fingerprint": encoder.fingerprint,
        "vectors_bytes": 4 * encoder.dimensions,
        "frames_bytes": 4 * 9,
        "grids_bytes": encoder.grid_size,
    }
    return {row[0]: row for row in connection.execute(statement, values).all()}


def _columns(rows: dict[int, Row[Any]], ids: Integers) -> list[tuple[bytes, ...]]:
    """The blobs of the anchors `ids`, one tuple for each column."""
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
