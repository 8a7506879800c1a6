"""A bank's words model, and the embeddings that it has given to names and to pictures."""

import logging
import os
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from os import PathLike

import numpy as np
from sqlalchemy import Connection, delete, insert, select

from anchorbank.encoders.pictures import ImageEmbedding
from anchorbank.encoders.siglip import VARIABLE, Siglip
from anchorbank.encoders.words import DEFAULT_MODEL, load_model
from anchorbank.errors import BankError
from anchorbank.geometry.arrays import Floats
from anchorbank.methods.terms import References
from anchorbank.store import categories, embeddings
from anchorbank.store.categories import Target
from anchorbank.store.database import Store, reads
from anchorbank.store.embeddings import Model
from anchorbank.store.schema import appearances, image_embeddings, name_vectors, words_model
from anchorbank.store.sqlite import LISTED_IDS, checksum, listed, storable, with_checksum

SAVED_AT_ONCE = 64
"""An interruption loses no more names' vectors than this."""
_PICTURED = image_embeddings.c.appearance_id

log = logging.getLogger("anchorbank")


class Words:
    """Loads a bank's words model when it is first needed, and embeds each name once."""

    def __init__(self, store: Store, asked: str | PathLike[str] | None = None) -> None:
        self._store = store
        self.asked = os.fspath(asked) if asked else os.environ.get(VARIABLE) or None
        """The user's choice of model, which goes before the bank's."""
        self._lock = threading.RLock()
        self._loaded: tuple[str, Siglip] | None = None
        self._vectors: dict[tuple[str, str], Floats] = {}
        self._references: dict[str, References] = {}

    @property
    def source(self) -> str:
        """The model's folder, or its name on the Hugging Face Hub."""
        return self.asked or recorded_model(self._store) or DEFAULT_MODEL

    def model(self) -> Siglip:
        source = self.source
        with self._lock:
            if not self._loaded or self._loaded[0] != source:
                # Someone else's bank must not make this machine fetch whatever it likes.
                trusted = bool(self.asked) or source.startswith("google/siglip")
                self._loaded = source, load_model(source, download=trusted)
            return self._loaded[1]

    def references(self, model: Siglip) -> References:
        with self._lock:
            if model.fingerprint not in self._references:
                found = References.of(model.fingerprint, lambda names: self.vectors(model, names))
                self._references[model.fingerprint] = found
            return self._references[model.fingerprint]

    def vectors(self, model: Siglip, names: Sequence[str]) -> Floats:
        """(N, D) the `names`' embeddings, from memory, from the bank or else from the model."""
        with self._lock:
            if self._lacking(model, names):
                stored = read_name_vectors(self._store, model.fingerprint)
                sound = (name for name in stored if len(stored[name]) == model.dimensions)
                self._vectors |= {(model.fingerprint, name): stored[name] for name in sound}
                self._compute(model, self._lacking(model, names))
            return np.array([self._vectors[model.fingerprint, name] for name in names])

    def _lacking(self, model: Siglip, names: Sequence[str]) -> list[str]:
        return [n for n in dict.fromkeys(names) if (model.fingerprint, n) not in self._vectors]

    def _compute(self, model: Siglip, names: Sequence[str]) -> None:
        for start in range(0, len(names), SAVED_AT_ONCE):
            if len(names) > SAVED_AT_ONCE:
                log.info("reading names with the words model: %d of %d", start, len(names))
            some = names[start : start + SAVED_AT_ONCE]
            computed = dict(zip(some, model.name_vectors(some), strict=True))
            self._vectors |= {(model.fingerprint, name): computed[name] for name in some}
            if self._store.writable and self._store.state().uid:
                # On a full disk they are only computed again next time.
                with suppress(BankError), self._store.writing(derived=True) as connection:
                    if recorded_model(connection) is None:
                        record_model(connection, model.source, model.fingerprint)
                    _save_name_vectors(connection, model.fingerprint, computed)


def save_worded(
    store: Store,
    model: Model,
    targets: Sequence[Target],
    embedded: tuple[Siglip, Mapping[str, Floats]] | None = None,
) -> int:
    """Makes the `targets` rely on words, and returns how many did not before.

    The model that has `embedded` their names becomes the bank's. Without one, a query embeds them.
    """
    with store.writing() as connection:
        embeddings.expect(connection, model)
        if embedded:
            siglip, vectors = embedded
            record_model(connection, siglip.source, siglip.fingerprint)
            _save_name_vectors(connection, siglip.fingerprint, vectors)
        ids = [categories.find_or_create(connection, target) for target in targets]
        return sum(categories.rely_on_words(connection, each) for each in ids)


@reads
def recorded_model(connection: Connection) -> str | None:
    source = connection.scalar(select(words_model.c.source))
    return None if source is None else str(source)


def record_model(connection: Connection, source: str, fingerprint: str) -> None:
    """Makes a model the bank's, and drops the names' vectors from any other."""
    connection.execute(delete(words_model))
    connection.execute(insert(words_model).values(source=storable(source)))
    connection.execute(delete(name_vectors).where(name_vectors.c.fingerprint != fingerprint))


@reads
def read_name_vectors(connection: Connection, fingerprint: str) -> dict[str, Floats]:
    """By name. A damaged one is left out, and so is computed again."""
    rows = connection.execute(select(name_vectors).where(name_vectors.c.fingerprint == fingerprint))
    sound = (row for row in rows if checksum(row.name, row.vector) == row.checksum)
    return {row.name: np.frombuffer(row.vector, "<f4", len(row.vector) // 4) for row in sound}


def save_image(
    connection: Connection, appearance: int, fingerprint: str, image: ImageEmbedding
) -> None:
    """Replaces the appearance's image embedding, whichever model gave it."""
    connection.execute(delete(image_embeddings).filter_by(appearance_id=appearance))
    row = with_checksum(sparsity=float(image.sparsity), vector=image.vector.astype("<f2").tobytes())
    keys = {"appearance_id": appearance, "fingerprint": fingerprint}
    connection.execute(insert(image_embeddings), keys | row)


@reads
def read_images(
    connection: Connection, fingerprint: str, ids: Sequence[int]
) -> dict[int, ImageEmbedding]:
    """By id, for those of the appearances that this model has embedded."""
    query = select(image_embeddings, appearances.c.palette).join(appearances)
    query = query.where(_PICTURED.in_(LISTED_IDS), image_embeddings.c.fingerprint == fingerprint)
    rows = connection.execute(query, listed(ids)).all()
    if any(checksum(row.sparsity, row.vector) != row.checksum for row in rows):
        raise BankError("a file's picture is damaged; run `anchorbank check`")
    return {
        id_: ImageEmbedding(
            np.frombuffer(vector, "<f2").astype(np.float32), sparsity, bool(palette)
        )
        for id_, _, _, sparsity, vector, palette in rows
    }


@reads
def has_images(connection: Connection) -> bool:
    return connection.scalar(select(_PICTURED).limit(1)) is not None


def _save_name_vectors(
    connection: Connection, fingerprint: str, vectors: Mapping[str, Floats]
) -> None:
    for name, vector in vectors.items():
        row = with_checksum(name=name, vector=vector.astype("<f4").tobytes())
        statement = insert(name_vectors).prefix_with("OR REPLACE")
        connection.execute(statement, row | {"fingerprint": fingerprint})
