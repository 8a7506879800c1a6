"""Saves anchors in short transactions, and counts what became of each shape."""

import logging
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from anchorbank.adding.destination import Destination
from anchorbank.provenance import SUPPLIED, Provenance
from anchorbank.results import Failure
from anchorbank.store import anchors, embeddings
from anchorbank.store.anchors import EmbeddedAnchor

T = TypeVar("T")

COMMIT_ANCHORS = 256
COMMIT_SECONDS = 2.0
"""About the most work that an interruption loses."""

log = logging.getLogger("anchorbank")


@dataclass(frozen=True)
class Added:
    """What became of the shapes offered to a bank."""

    added: int = 0
    skipped: int = 0
    """Those that their category already held."""
    failures: tuple[Failure, ...] = ()
    worded: int = 0
    """The categories that have come to rely on words."""


@dataclass(frozen=True)
class Duplicate:
    """A shape that was not embedded, because its category already holds it."""

    label: str
    provenance: Provenance
    digest: str


Offered = EmbeddedAnchor | Duplicate | Failure


def save(destination: Destination, offered: Iterable[Offered], *, singly: bool = False) -> Added:
    """Commits as it goes. Raises if there were shapes and not one could be used."""
    added, usable, failures = 0, 0, list[Failure]()
    for batch in commit_batches(offered, 1 if singly else COMMIT_ANCHORS):
        failures += [each for each in batch if isinstance(each, Failure)]
        shapes = [each for each in batch if not isinstance(each, Failure)]
        new = [each for each in shapes if isinstance(each, EmbeddedAnchor)]
        saved = _commit(destination, new) if new else 0
        if saved < len(shapes):
            _name_duplicates(destination, shapes)
        added, usable = added + saved, usable + len(shapes)
    if failures and not usable:
        for failure in failures[:-1]:
            log.warning("error: %s", failure.exception())
        raise failures[-1].exception()
    return Added(added, usable - added, tuple(failures))


def commit_batches(work: Iterable[T], largest: int = COMMIT_ANCHORS) -> Iterator[list[T]]:
    """Groups large enough to share the cost of a commit, and small enough to lose."""
    batch, started = list[T](), time.monotonic()
    for piece in work:
        batch.append(piece)
        if len(batch) == largest or time.monotonic() - started > COMMIT_SECONDS:
            yield batch
            batch, started = [], time.monotonic()
    if batch:
        yield batch


def _commit(destination: Destination, new: Sequence[EmbeddedAnchor]) -> int:
    by_label = defaultdict[str, list[EmbeddedAnchor]](list)
    for anchor in new:
        by_label[anchor.label].append(anchor)
    fingerprint = destination.method.encoder.fingerprint
    with destination.store.writing() as connection:
        embeddings.expect(connection, destination.model)
        return sum(
            anchors.add(connection, destination.category(connection, label, own), own, fingerprint)
            for label, own in by_label.items()
        )


def _name_duplicates(
    destination: Destination, shapes: Sequence[EmbeddedAnchor | Duplicate]
) -> None:
    """Names each example whose shape came from another file, not those of a resumed run."""
    examples = [shape for shape in shapes if shape.provenance.generator == SUPPLIED]
    for label in dict.fromkeys(shape.label for shape in examples):
        own = [
            (shape.provenance.source, shape.digest) for shape in examples if shape.label == label
        ]
        with destination.store.reading() as connection:
            found = destination.find(connection, label)
            first = anchors.sources(connection, found.id, [d for _, d in own]) if found else {}
        for source, digest in own:
            if first.get(digest, source) != source:
                log.info("%s: skipped, the same shape as %s", source, first[digest])
