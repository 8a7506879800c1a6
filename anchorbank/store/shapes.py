"""The stored points of anchors and indexed files."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, Row, insert, select

from anchorbank.errors import BankError, ShapesGoneError
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import Cues, FileUp
from anchorbank.store.database import Store, reads
from anchorbank.store.schema import shapes
from anchorbank.store.sqlite import LISTED_IDS, checksum, listed, with_checksum

PAGE = 256
"""Shapes read in one transaction, when many are streamed."""
NO_NORMALS = np.empty((0, 3), np.int8)

_INSERT = insert(shapes)
_LISTED = select(shapes).where(shapes.c.id.in_(LISTED_IDS))


class StoredShape(NamedTuple):
    cloud: Cloud
    """Downsampled, but not cleaned: another encoder may prepare it otherwise."""
    facts: Mapping[str, Any]
    """Whatever else its anchor or file keeps with it."""
    normals: NDArray[np.int8] = NO_NORMALS


def save(connection: Connection, shape: StoredShape, *, replacing: int | None = None) -> int:
    """Returns the id of a new row, or of the one that it is `replacing`."""
    cloud, cues = shape.cloud, shape.cloud.cues
    facts = {"origin": cloud.origin.tolist(), "scale": cloud.scale, "modelled": cloud.modelled}
    facts["cues"] = cues.units, cues.up, cues.viewpoint, cues.file_up
    row = with_checksum(
        facts=json.dumps(facts | dict(shape.facts)),
        normals=shape.normals.tobytes(),
        points=cloud.points.astype("<f4").tobytes(),
    )
    if replacing is None:
        return int(connection.execute(_INSERT, row).lastrowid)
    connection.execute(shapes.update().where(shapes.c.id == replacing), row)
    return replacing


@reads
def read(connection: Connection, ids: Sequence[int]) -> dict[int, StoredShape | None]:
    """By id. A damaged shape is None, and one that has been removed is left out."""
    return {row.id: _unpacked(row) for row in connection.execute(_LISTED, listed(ids))}


def require(source: Store | Connection, ids: Sequence[int]) -> list[StoredShape]:
    """In the order of `ids`. Raises if any is damaged or has been removed."""
    found = read(source, ids)
    if len(found) < len(set(ids)):
        raise ShapesGoneError("some shapes are missing; run `anchorbank check`")
    if len(sound := [shape for id_ in ids if (shape := found[id_])]) < len(ids):
        raise BankError("a stored shape is damaged; run `anchorbank check`")
    return sound


def stream(store: Store, ids: Sequence[int]) -> Iterator[tuple[int, StoredShape | None]]:
    """As `read`, a page at a time, so that no lock is held while the caller works."""
    for page in pages(ids):
        yield from read(store, page).items()


def pages(ids: Sequence[int], size: int = PAGE) -> Iterator[Sequence[int]]:
    return (ids[start : start + size] for start in range(0, len(ids), size))


def _unpacked(row: Row[Any]) -> StoredShape | None:
    if checksum(row.facts, row.normals, row.points) != row.checksum:
        return None
    try:
        facts = json.loads(row.facts)
        units, up, viewpoint, file_up = facts.pop("cues")
        cues = Cues(
            units and float(units),
            up and tuple(up),
            viewpoint and tuple(viewpoint),
            file_up and FileUp(tuple(file_up[0]), file_up[1]),
        )
        cloud = Cloud(
            np.frombuffer(row.points, "<f4").reshape(-1, 3).copy(),
            origin=np.array(facts.pop("origin"), float).reshape(3),
            scale=float(facts.pop("scale")),
            cues=cues,
            modelled=bool(facts.pop("modelled")),
        )
        return StoredShape(cloud, facts, np.frombuffer(row.normals, np.int8).reshape(-1, 3))
    except (AttributeError, LookupError, TypeError, ValueError):  # Another program wrote it.
        return None
