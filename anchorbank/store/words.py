"""The record of a bank's words model, and the vectors that it has given to names."""

from collections.abc import Mapping

import numpy as np
from sqlalchemy import Connection, delete, insert, select

from anchorbank.geometry.arrays import Floats
from anchorbank.store.schema import name_vectors, words_model
from anchorbank.store.sqlite import checksum, storable


def recorded_model(connection: Connection) -> str | None:
    """Its name on the Hugging Face Hub, or its folder."""
    source = connection.scalar(select(words_model.c.source))
    return None if source is None else str(source)


def record_model(connection: Connection, source: str, fingerprint: str) -> None:
    """Also drops the vectors of any other model."""
    connection.execute(delete(words_model))
    connection.execute(insert(words_model).values(source=storable(source)))
    connection.execute(delete(name_vectors).where(name_vectors.c.fingerprint != fingerprint))


def read_vectors(connection: Connection, fingerprint: str) -> dict[str, Floats]:
    """By name. A damaged one is left out, and so is computed again."""
    rows = connection.execute(select(name_vectors).where(name_vectors.c.fingerprint == fingerprint))
    sound = (row for row in rows if checksum(row.name, row.vector) == row.checksum)
    return {row.name: np.frombuffer(row.vector, "<f4", len(row.vector) // 4) for row in sound}


def save_vectors(connection: Connection, fingerprint: str, vectors: Mapping[str, Floats]) -> None:
    for name, vector in vectors.items():
        content = vector.astype("<f4").tobytes()
        row = {"name": name, "fingerprint": fingerprint, "vector": content}
        statement = insert(name_vectors).prefix_with("OR REPLACE")
        connection.execute(statement, row | {"checksum": checksum(name, content)})
