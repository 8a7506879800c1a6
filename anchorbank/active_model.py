"""Keeps an open bank on the model that its embeddings came from."""

import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection

from anchorbank.adding.destination import Destination
from anchorbank.adding.reembedding import load_model, reembed
from anchorbank.errors import BankError
from anchorbank.runtime.executor import Executor
from anchorbank.runtime.tasks import Progress
from anchorbank.search.searcher import Searcher
from anchorbank.store import State, Store
from anchorbank.store.catalogue import count_anchors
from anchorbank.store.embeddings import Model
from anchorbank.store.sqlite import plain_errors

log = logging.getLogger("anchorbank")


class ActiveModel:
    """The model and searcher that suit a store now, whatever other processes have done to it."""

    def __init__(
        self,
        store: Store,
        encoder: str | None,
        checkpoint: str | PathLike[str] | None,
        words_model: str | PathLike[str] | None = None,
    ) -> None:
        self._words_model = words_model
        self._store, self._asked = store, (encoder, checkpoint)
        self._lock = threading.RLock()
        self._model: Model | None = None
        self._searcher: Searcher | None = None
        self._copy: _Copy | None = None

    def model(self) -> Model:
        with self._lock:
            state = self._store.state()
            if self._model is None or not self._suits(self._model, state):
                self.close()
                self._model = self._load()
            return self._model

    def searcher(self) -> Searcher:
        with self._lock:
            method = self.model().method
            if self._searcher is None:
                self._searcher = Searcher(
                    self._copy.store if self._copy else self._store, method, self._words_model
                )
            return self._searcher

    @contextmanager
    def editing(self) -> Iterator[Connection]:
        """The store's transaction. Afterwards, an index that queries have opened is made level."""
        with self._store.editing() as connection:
            yield connection
        with self._lock, suppress(BankError):  # The edit is done; the next query reports any fault.
            if self._searcher:
                self.searcher().index.refresh()

    @contextmanager
    def adding(self, labels: Iterable[str]) -> Iterator[Destination]:
        """Afterwards, the writer pays for the new index, rather than the next query."""
        destination, before = Destination(self._store, self.model(), labels), self._store.state()
        yield destination
        if self._store.state() != before:
            self.searcher().index.refresh()

    def change(
        self,
        encoder: str | None,
        checkpoint: str | PathLike[str] | None,
        executor: Executor,
        progress: Progress,
    ) -> None:
        model = load_model(self._store, encoder, checkpoint)
        reembed(self._store, model, executor, progress)
        with self._lock:
            self.close()
            self._model, self._asked = model, (None, None)

    def close(self) -> None:
        with self._lock:
            if self._searcher:
                self._searcher.close()
            if self._copy:
                self._copy.close()
            self._model = self._searcher = self._copy = None

    def _suits(self, model: Model, state: State) -> bool:
        if self._copy:
            return self._copy.original == state
        return state.fingerprint in ("", model.method.encoder.fingerprint)

    def _load(self) -> Model:
        while True:
            state = self._store.state()
            model = load_model(self._store, *self._asked)
            # Otherwise a `reembed` finished during the loading, and this would undo it.
            if self._store.state().fingerprint == state.fingerprint:
                break
        if not self._suits(model, state):
            self._catch_up(model, state)
        return model

    def _catch_up(self, model: Model, state: State) -> None:
        with self._store.reading() as connection:
            count = count_anchors(connection)
        if count and self._is_another_choice(model, state):
            raise BankError(
                f"{self._store.path}: its anchors are embedded by the {state.encoder} encoder with "
                f"{state.checkpoint or 'the shipped weights'}; `anchorbank reembed` changes that"
            )
        if not self._store.writable:
            self._copy = _Copy(self._store)
        if count:
            log.warning(
                "%s was made with another version of the %s encoder: re-embedding its %d anchors%s",
                self._store.path,
                state.encoder,
                count,
                " in a temporary copy, since it is read-only" if self._copy else "",
            )
        reembed(self._copy.store if self._copy else self._store, model)

    def _is_another_choice(self, model: Model, state: State) -> bool:
        """Whether `model` differs by the user's wish, rather than by a new release."""
        own = load_model(self._store, None, None) if any(self._asked) else model
        return (model.method.encoder.name, model.method.encoder.fingerprint) != (
            state.encoder,
            own.method.encoder.fingerprint,
        )


class _Copy:
    """A temporary stand-in for a read-only bank. It serves queries and takes no edits."""

    def __init__(self, original: Store) -> None:
        self._folder = TemporaryDirectory(prefix="anchorbank-")
        self.store = Store(Path(self._folder.name, original.path.name))
        with plain_errors(self.store.path):
            original.copy_to(self.store.path)
        self.original = self.store.state()

    def close(self) -> None:
        self.store.close()
        self._folder.cleanup()
