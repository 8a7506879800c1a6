"""What a bank's present categories make of a library's files, from their stored embeddings."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from importlib import metadata

import numpy as np
from xxhash import xxh3_64

from anchorbank.encoders import Embeddings
from anchorbank.encoders.pictures import ImageEmbedding
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.library.listing import Listing
from anchorbank.names import canonical
from anchorbank.runtime import extras
from anchorbank.runtime.executor import THREADS
from anchorbank.runtime.tasks import batches
from anchorbank.search.alignment import Poses
from anchorbank.search.classify import Classification, Pictures, classify
from anchorbank.search.options import QueryOptions
from anchorbank.search.searcher import Searcher
from anchorbank.store import anchors, categories, embeddings, files, words
from anchorbank.store.database import commit_batches
from anchorbank.store.files import Label

BATCH = 128
NOTICEABLE = 5000
UNKNOWN = Label(None, 0.0)
NO_LABEL = "-"
"""The tag of a file that is to have no label. No category can have this name."""

log = logging.getLogger("anchorbank")


def basis_of(searcher: Searcher) -> str:
    """A hash of all that labels depend on; empty if there are no categories."""
    if not (summary := categories.summary(searcher.store)):
        return ""
    facts = [summary, searcher.method.encoder.fingerprint, _release()]
    if categories.worded(searcher.store):
        facts += [searcher.words.source, str(extras.installed("words"))]
    return xxh3_64(ascii(facts).encode()).hexdigest()


class Labels:
    """The labels of one `Listing` under one `basis`. Each is worked out when first needed."""

    def __init__(self, searcher: Searcher, listing: Listing, basis: str) -> None:
        self._searcher, self._store, self._listing = searcher, searcher.store, listing
        self.basis = basis
        self._known: dict[int, Label] = {}
        """By appearance."""

    def at(self, rows: Sequence[int], *, save: bool = False) -> list[Label]:
        """Each row's tag, which is certain, or else its appearance's label.

        With `save`, new labels are kept in the bank for other processes.
        """
        tags, appearances = self._listing.tags, self._listing.appearances[[*rows]].tolist()
        if self.basis and (lacking := [*set(appearances).difference(self._known)]):
            self._find(lacking, save)
        return [
            Label(None if tags[row] == NO_LABEL else tags[row], 1.0)
            if row in tags
            else self._known.get(appearance, UNKNOWN)
            for row, appearance in zip(rows, appearances, strict=True)
        ]

    @cached_property
    def groups(self) -> dict[str, tuple[str, Integers, Floats]]:
        """By each label's canonical form: its name, and its rows and their scores, best first."""
        labels = self.at(range(len(self._listing)), save=True)
        scores, key = np.array([label.score for label in labels]), cache(canonical)
        members = defaultdict[str, list[int]](list)
        for row in np.argsort(-scores, kind="stable").tolist():
            if (name := labels[row].name) is not None:
                members[key(name)].append(row)
        return {
            key: (str(labels[rows[-1]].name), np.array(rows), scores[rows])
            for key, rows in members.items()
        }

    def up_of(self, appearance: int) -> Floats:
        """(3,) the up of its shape's best anchor, times its score; zero if it has no label."""
        classified = self._classified([appearance]) if self.basis else ()
        for _, queries, (((label, _),), ranking) in classified:
            if label:
                poses = Poses(
                    self._searcher.index.current(), self._searcher.method.encoder, queries
                )
                return np.asarray(ranking.scores[0, 0] * poses.ups(ranking.anchors[:, 0, 0])[0])
        return np.zeros(3)

    def _find(self, appearances: Sequence[int], save: bool) -> None:
        self._known |= files.read_labels(self._store, self.basis, appearances)
        lacking = sorted(each for each in appearances if each not in self._known)
        if len(lacking) > NOTICEABLE:
            log.info("labelling %s files by the bank's present categories", f"{len(lacking):,}")
        tasks = batches(lacking, BATCH) if len(lacking) > BATCH else filter(None, [lacking])
        for parts in commit_batches(THREADS.map(self._label, tasks)):
            labels = {appearance: label for part in parts for appearance, label in part.items()}
            self._known |= labels
            if save and basis_of(self._searcher) == self.basis:
                files.save_labels(self._store, self.basis, labels)

    def _label(self, appearances: Sequence[int]) -> dict[int, Label]:
        found = dict.fromkeys(appearances, UNKNOWN)
        for some, _, classification in self._classified(appearances):
            found |= dict(zip(some, map(Label._make, classification.labels), strict=True))
        return found

    def _classified(
        self, appearances: Sequence[int]
    ) -> Iterator[tuple[list[int], Embeddings, Classification]]:
        """Classifies the appearances as `query` would: those with pictures, and then the others."""
        searcher, images = self._searcher, self._images(appearances)
        plain = sorted({*appearances} - {*images}) if anchors.count(self._store) else []
        sparsities = np.array([image.sparsity for image in images.values()])
        vectors = np.array([image.vector for image in images.values()])
        coloured = np.array([image.coloured for image in images.values()])
        stored = Pictures(sparsities, lambda chosen, _: vectors[chosen], coloured)
        for some, pictures in (([*images], stored), (plain, None)):
            if some:
                queries, _ = embeddings.read_views(
                    self._store, searcher.method.encoder, self._listing.shapes_of(some)
                )
                index, options = searcher.index.current(), QueryOptions(top=1)
                yield some, queries, classify(searcher, index, queries, options, pictures=pictures)

    def _images(self, appearances: Sequence[int]) -> dict[int, ImageEmbedding]:
        """The appearances' stored pictures, if any category relies on words."""
        wanted = categories.worded(self._store) and words.has_images(self._store)
        if not (wanted and extras.installed("words") and self._searcher.method.scoring.exclusive):
            return {}
        return words.read_images(self._store, self._searcher.words.model().fingerprint, appearances)


@cache
def _release() -> str:
    return metadata.version("anchorbank")
