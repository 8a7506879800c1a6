"""Which encoder a bank uses, and moving it to another without ever mixing the two."""

from itertools import starmap, tee
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from anchorbank.adding.add import embed_again, stored_item
from anchorbank.adding.saving import commit_batches
from anchorbank.methods import DEFAULT, load_method
from anchorbank.runtime.executor import LOCAL, Executor
from anchorbank.runtime.tasks import Progress, counted, silent
from anchorbank.store import Store, anchors, embeddings, read_state
from anchorbank.store.catalogue import count_anchors
from anchorbank.store.embeddings import Checkpoint, Model
from anchorbank.store.sqlite import storable


def load_model(store: Store, name: str | None, checkpoint: str | PathLike[str] | None) -> Model:
    """The encoder asked for. Whatever is left unsaid is as the bank has it."""
    with store.reading() as connection:
        own, kept = read_state(connection).encoder, embeddings.stored_checkpoint(connection)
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


def reembed(
    store: Store, model: Model, executor: Executor = LOCAL, progress: Progress = silent
) -> None:
    """Saves new embeddings beside those in use, then switches over in one transaction.

    Until then the bank answers as before, and an interrupted run resumes.
    """
    fingerprint = model.method.encoder.fingerprint
    # Under an unchanged encoder every embedding is written afresh, which mends damaged ones.
    afresh = store.state().fingerprint == fingerprint
    while True:
        _embed(store, model, afresh, executor, progress)
        with store.writing() as connection:
            if embeddings.switch(connection, model):
                break
        afresh = False  # Another writer has added anchors meanwhile.
    anchors.discard_unused_embeddings(store)


def _embed(
    store: Store, model: Model, afresh: bool, executor: Executor, progress: Progress
) -> None:
    fingerprint = model.method.encoder.fingerprint
    with store.reading() as connection:
        lacking = embeddings.count_lacking(connection, fingerprint)
        total = count_anchors(connection) if afresh else lacking
    ahead, behind = tee(anchors.stream(store, lacking=None if afresh else fingerprint))
    embedded = zip(
        behind, embed_again(model.method, starmap(stored_item, ahead), executor), strict=True
    )
    for batch in commit_batches(counted(embedded, total, progress)):
        with store.writing() as connection:
            views = {anchor.id: again.views for (anchor, _), again in batch}
            embeddings.replace_remaining(connection, fingerprint, views)
