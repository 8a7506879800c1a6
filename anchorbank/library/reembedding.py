"""Keeps a library's shapes on the bank's encoder, without reading a file."""

import logging
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from anchorbank.adding.saving import commit_batches
from anchorbank.encoders import Embeddings
from anchorbank.errors import BankError, ShapeError
from anchorbank.geometry.cloud import Cloud
from anchorbank.methods import Method
from anchorbank.runtime.executor import LOCAL, Executor
from anchorbank.runtime.tasks import Progress, batches, counted, silent
from anchorbank.store import Store, embeddings, files, shapes
from anchorbank.store.embeddings import Model

BATCH = 32

log = logging.getLogger("anchorbank")


def catch_up(store: Store, method: Method) -> None:
    """After a new release or an interrupted `reembed`. Queries never wait for this."""
    with store.reading() as connection:
        lacking = shapes.lacking(connection, method.encoder.fingerprint)
    if lacking and not store.writable:
        raise BankError(f"{store.path}: read-only, and half re-embedded; run `anchorbank reembed`")
    if lacking:
        log.warning("re-embedding the shapes of %s indexed files", f"{len(lacking):,}")
        reembed(store, method, lacking)


def reembed(
    store: Store,
    method: Method,
    ids: Sequence[int],
    executor: Executor = LOCAL,
    progress: Progress = silent,
) -> None:
    """A shape that cannot be embedded is dropped, and the next `index` reads its file again."""
    done = executor.map(partial(_embed, method), batches(_clouds(store, ids), BATCH))
    for batch in commit_batches(counted(chain.from_iterable(done), len(ids), progress)):
        with files.writing(store) as connection:
            embeddings.expect(connection, Model(method))
            sound = {shape: views for shape, views in batch if views is not None}
            shapes.replace_embeddings(connection, method.encoder.fingerprint, sound)
            if unsound := [shape for shape, views in batch if views is None]:
                files.read_again(connection, unsound)
                shapes.remove(connection, unsound, even_if_used=True)


def _clouds(store: Store, ids: Sequence[int]) -> Iterator[tuple[int, Cloud | None]]:
    for shape in ids:
        with store.reading() as connection:
            try:
                cloud = shapes.read_sample(connection, shape).cloud
            except BankError:
                cloud = None
        yield shape, cloud


def _embed(
    method: Method, clouds: Sequence[tuple[int, Cloud | None]]
) -> list[tuple[int, Embeddings | None]]:
    def embed(cloud: Cloud | None) -> Embeddings | None:
        try:
            return method.encoder.embed([method.preparation.prepare(cloud)]) if cloud else None
        except ShapeError:
            return None

    return [(shape, embed(cloud)) for shape, cloud in clouds]
