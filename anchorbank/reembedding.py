"""Which encoder a bank uses, and moving it to another without ever mixing the two."""

from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import func, select

from anchorbank.encoders import DEFAULT, load_encoder
from anchorbank.intake import commit_batches, counted, embed_again
from anchorbank.progress import Progress, silent
from anchorbank.store import Store, anchors, embeddings, read_state, schema
from anchorbank.store.embeddings import Checkpoint, Model
from anchorbank.store.sqlite import storable


def load_model(store: Store, name: str | None, checkpoint: str | PathLike[str] | None) -> Model:
    """The encoder asked for. Whatever is left unsaid is as the bank has it."""
    with store.reading() as connection:
        own, kept = read_state(connection).encoder, embeddings.stored_checkpoint(connection)
    chosen = name or own or DEFAULT
    if checkpoint is not None:
        path = Path(checkpoint)
        encoder = load_encoder(chosen, path)
        return Model(encoder, Checkpoint(storable(path.name), path.read_bytes()))
    if kept is None or chosen != own:
        return Model(load_encoder(chosen))
    with TemporaryDirectory() as folder:
        # The stored name is only a label: a bank must not choose where anything is written.
        path = Path(folder, "checkpoint")
        path.write_bytes(kept.content)
        return Model(load_encoder(chosen, path), kept)


def reembed(
    store: Store, model: Model, ray: str | None = None, progress: Progress = silent
) -> None:
    """Saves new embeddings beside those in use, then switches over in one transaction.

    Until then the bank answers as before, and an interrupted run resumes.
    """
    fingerprint = model.encoder.fingerprint
    # Under an unchanged encoder every embedding is written afresh, which mends damaged ones.
    afresh = store.state().fingerprint == fingerprint
    while True:
        _embed(store, model, afresh, ray, progress)
        with store.writing() as connection:
            if embeddings.switch(connection, model):
                break
        afresh = False  # Another writer has added anchors meanwhile.
    for page in anchors.pages(store, select(schema.anchors.c.id).order_by(schema.anchors.c.id)):
        with store.writing() as connection:
            embeddings.discard_unused(connection, page[0].id, page[-1].id)


def _embed(store: Store, model: Model, afresh: bool, ray: str | None, progress: Progress) -> None:
    fingerprint, ids = model.encoder.fingerprint, schema.anchors.c.id
    wanted = [] if afresh else [embeddings.lacking(fingerprint)]
    with store.reading() as connection:
        total = connection.scalar(select(func.count(ids)).where(*wanted))
    embedded = embed_again(anchors.stream(store, *wanted), model.encoder, ray)
    for batch in commit_batches(counted(embedded, total, progress)):
        views = {anchor.id: views for (anchor, _), views in batch}
        with store.writing() as connection:
            for remaining in connection.scalars(select(ids).where(ids.in_(views))).all():
                embeddings.save(connection, remaining, fingerprint, views[remaining])
