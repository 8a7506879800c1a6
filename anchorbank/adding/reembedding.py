"""Which encoder a bank uses, and moving its shapes to another without ever mixing the two."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from anchorbank.encoders import Embeddings
from anchorbank.errors import BankError, ShapeError
from anchorbank.methods import DEFAULT, Method, load_method
from anchorbank.runtime.executor import LOCAL, Executor
from anchorbank.runtime.tasks import Progress, batches, counted, silent
from anchorbank.store import Store, anchors, embeddings, files, shapes
from anchorbank.store.database import commit_batches
from anchorbank.store.embeddings import OF_ANCHORS, Checkpoint, Model
from anchorbank.store.shapes import StoredShape
from anchorbank.store.sqlite import storable

BATCH = 8


def load_model(store: Store, name: str | None, checkpoint: str | PathLike[str] | None) -> Model:
    """The encoder asked for. Whatever is left unsaid is as the bank has it."""
    own, kept = embeddings.encoder_in_use(store)
    chosen = name or own or DEFAULT
    if checkpoint is not None:
        path = Path(checkpoint)
        method = load_method(chosen, path)
        return Model(method, Checkpoint(storable(path.name), path.read_bytes()))
    if kept is None or chosen != own:
        return Model(load_method(chosen))
    with TemporaryDirectory() as folder:
        # The stored name is only a label: a bank must not choose where anything is written.
        path = Path(folder, "checkpoint")
        path.write_bytes(kept.content)
        return Model(load_method(chosen, path), kept)


def reembed_anchors(
    store: Store, model: Model, executor: Executor = LOCAL, progress: Progress = silent
) -> None:
    """Saves new embeddings beside those in use, then switches over in one transaction.

    Until then the bank answers as before, and an interrupted run resumes.
    """
    # Under an unchanged encoder every embedding is written afresh, which mends damaged ones.
    done = None if store.state().fingerprint == model.fingerprint else model.fingerprint
    while True:
        ids = embeddings.lacking(store, OF_ANCHORS, done)
        for anchor in _reembed(store, model.method, ids, True, executor, progress):
            raise BankError(anchors.damaged(anchor))
        if embeddings.switch(store, model):
            return
        done = model.fingerprint  # Another writer has added anchors meanwhile.


def reembed_files(
    store: Store,
    method: Method,
    ids: Sequence[int],
    executor: Executor = LOCAL,
    progress: Progress = silent,
) -> None:
    """Embeds a library's shapes. A damaged one is dropped, and `index` reads its file again."""
    if damaged := list(_reembed(store, method, ids, False, executor, progress)):
        files.remove_damaged_shapes(store, damaged)


def _reembed(
    store: Store,
    method: Method,
    ids: Sequence[int],
    views: bool,
    executor: Executor,
    progress: Progress,
) -> Iterator[int]:
    """Embeds and saves stored shapes, and yields the id of each that is damaged."""
    tasks = batches(shapes.stream(store, ids), BATCH)
    embedded = chain.from_iterable(executor.map(partial(_embed_batch, method, views), tasks))
    for batch in commit_batches(counted(embedded, len(ids), progress)):
        sound = {shape: rows for shape, rows in batch if rows is not None}
        embeddings.replace(store, method.encoder.fingerprint, sound)
        yield from (shape for shape, rows in batch if rows is None)


def _embed_batch(
    method: Method, views: bool, stored: Sequence[tuple[int, StoredShape | None]]
) -> list[tuple[int, Embeddings | None]]:
    def embed(shape: StoredShape) -> Embeddings | None:
        try:
            return method.embed([method.prepare(shape.cloud, stored=True).cloud], views=views)
        except ShapeError:
            return None

    return [(id_, shape and embed(shape)) for id_, shape in stored]
