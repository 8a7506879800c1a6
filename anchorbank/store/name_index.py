"""A bank's words model, and the vectors of its categories' names."""

import logging
import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from os import PathLike
from typing import TYPE_CHECKING

import numpy as np

from anchorbank.encoders.words import DEFAULT_MODEL, VARIABLE, load_model
from anchorbank.errors import BankError
from anchorbank.geometry.arrays import Floats
from anchorbank.methods.words import References
from anchorbank.store import Store, words

if TYPE_CHECKING:
    from anchorbank.encoders.siglip import Siglip

SAVED_AT_ONCE = 64
"""An interruption loses no more names' vectors than this."""

log = logging.getLogger("anchorbank")


class NameIndex:
    """Loads the model when it is first needed, and computes each name's vector once."""

    def __init__(self, store: Store, asked: str | PathLike[str] | None = None) -> None:
        self._store = store
        self.asked = os.fspath(asked) if asked else os.environ.get(VARIABLE) or None
        """The user's choice of model, which goes before the bank's."""
        self._lock = threading.RLock()
        self._loaded: tuple[str, Siglip] | None = None
        self._vectors: dict[tuple[str, str], Floats] = {}
        self._references: dict[str, References] = {}

    def recorded(self) -> str | None:
        with self._store.reading() as connection:
            return words.recorded_model(connection)

    def model(self) -> "Siglip":
        source = self.asked or self.recorded() or DEFAULT_MODEL
        with self._lock:
            if not self._loaded or self._loaded[0] != source:
                # Someone else's bank must not make this machine fetch whatever it likes.
                trusted = bool(self.asked) or source.startswith("google/siglip")
                self._loaded = source, load_model(source, download=trusted)
            return self._loaded[1]

    def references(self, model: "Siglip") -> References:
        with self._lock:
            if model.fingerprint not in self._references:
                found = References.of(model.fingerprint, lambda names: self.vectors(model, names))
                self._references[model.fingerprint] = found
            return self._references[model.fingerprint]

    def vectors(self, model: "Siglip", names: Sequence[str]) -> Floats:
        """(N, D)"""
        with self._lock:
            if self._lacking(model, names):
                with self._store.reading() as connection:
                    stored = words.read_vectors(connection, model.fingerprint)
                sound = (name for name in stored if len(stored[name]) == model.dimensions)
                self._vectors |= {(model.fingerprint, name): stored[name] for name in sound}
                self._compute(model, self._lacking(model, names))
            return np.array([self._vectors[model.fingerprint, name] for name in names])

    def _lacking(self, model: "Siglip", names: Sequence[str]) -> list[str]:
        return [n for n in dict.fromkeys(names) if (model.fingerprint, n) not in self._vectors]

    def _compute(self, model: "Siglip", names: Sequence[str]) -> None:
        for start in range(0, len(names), SAVED_AT_ONCE):
            if len(names) > SAVED_AT_ONCE:
                log.info("reading names with the words model: %d of %d", start, len(names))
            some = names[start : start + SAVED_AT_ONCE]
            computed = dict(zip(some, model.name_vectors(some), strict=True))
            self._vectors |= {(model.fingerprint, name): computed[name] for name in some}
            if self._store.writable and self._store.state().uid:
                # On a full disk they are only computed again next time.
                with suppress(BankError), self._store.writing(derived=True) as connection:
                    if words.recorded_model(connection) is None:
                        words.record_model(connection, model.source, model.fingerprint)
                    words.save_vectors(connection, model.fingerprint, computed)
