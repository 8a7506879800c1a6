"""Keeps an open bank on the model that its embeddings came from."""

import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from os import PathLike

from anchorbank.adding.destination import Destination
from anchorbank.adding.reembedding import load_model, reembed_anchors
from anchorbank.errors import BankError
from anchorbank.runtime.executor import Executor
from anchorbank.runtime.tasks import Progress
from anchorbank.search.searcher import Searcher
from anchorbank.store import State, Store, anchors
from anchorbank.store.embeddings import Model

FilePath = str | PathLike[str]

log = logging.getLogger("anchorbank")


class ActiveModel:
    """The model and searcher that suit a store now, whatever other processes have done to it."""

    def __init__(
        self,
        store: Store,
        encoder: str | None,
        checkpoint: FilePath | None,
        words_model: FilePath | None,
    ) -> None:
        self._store, self._asked, self._words_model = store, (encoder, checkpoint), words_model
        self._lock = threading.RLock()
        self._model: Model | None = None
        self._searcher: Searcher | None = None

    def model(self) -> Model:
        with self._lock:
            if self._model is None or self._store.state().fingerprint not in (
                "",
                self._model.fingerprint,
            ):
                self.close()
                self._model = self._load()
            return self._model

    def searcher(self) -> Searcher:
        with self._lock:
            method = self.model().method
            if self._searcher is None:
                self._searcher = Searcher(self._store, method, self._words_model)
            return self._searcher

    def refresh(self) -> None:
        """After an edit, updates an index that queries have opened, so that the next need not."""
        with self._lock, suppress(BankError):  # The edit is done; the next query reports any fault.
            if self._searcher:
                self.searcher().index.refresh()

    @contextmanager
    def adding(self, labels: Iterable[str]) -> Iterator[Destination]:
        """Where anchors with these labels go. Afterwards the writer pays for the new index."""
        destination, before = Destination(self._store, self.model(), labels), self._store.state()
        yield destination
        if self._store.state() != before:
            self.searcher().index.refresh()

    def change(
        self,
        encoder: str | None,
        checkpoint: FilePath | None,
        executor: Executor,
        progress: Progress,
    ) -> None:
        """Re-embeds the anchors, with another encoder if one is named."""
        self._store.require_writable()
        model = load_model(self._store, encoder, checkpoint)
        reembed_anchors(self._store, model, executor, progress)
        with self._lock:
            self.close()
            self._model, self._asked = model, (None, None)

    def close(self) -> None:
        with self._lock:
            if self._searcher:
                self._searcher.close()
            self._model = self._searcher = None

    def _load(self) -> Model:
        while True:
            state = self._store.state()
            model = load_model(self._store, *self._asked)
            # Otherwise a `reembed` finished during the loading, and this would undo it.
            if self._store.state().fingerprint == state.fingerprint:
                break
        if state.fingerprint not in ("", model.fingerprint):
            self._catch_up(model, state)
        return model

    def _catch_up(self, model: Model, state: State) -> None:
        """Re-embeds a bank that another version of its encoder made."""
        store, count = self._store, anchors.count(self._store)
        if count and self._is_users_choice(model, state):
            raise BankError(
                f"{store.path}: its anchors are embedded by the {state.encoder} encoder with "
                f"{state.checkpoint or 'the shipped weights'}; `anchorbank reembed` changes that"
            )
        if not store.writable:
            store.use_temporary_copy()
        if count:
            log.warning(
                "%s was made with another version of the %s encoder: re-embedding its %d anchors%s",
                store.path,
                state.encoder,
                count,
                "" if store.writable else " in a temporary copy, since it is read-only",
            )
        reembed_anchors(store, model)

    def _is_users_choice(self, model: Model, state: State) -> bool:
        """Whether `model` differs from the bank's by the user's wish, and not by a new release."""
        own = load_model(self._store, None, None) if any(self._asked) else model
        return (model.method.encoder.name, model.fingerprint) != (state.encoder, own.fingerprint)
