"""What a bank's present categories make of a library's shapes, from what is stored of them."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property
from importlib import metadata

import numpy as np
from sqlalchemy import Connection
from xxhash import xxh3_64

from anchorbank.adding.saving import commit_batches
from anchorbank.errors import BankError
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.library.holdings import Holdings
from anchorbank.names import canonical
from anchorbank.results import Result
from anchorbank.runtime import extras
from anchorbank.runtime.executor import THREADS
from anchorbank.runtime.tasks import batches
from anchorbank.search import QueryOptions
from anchorbank.search.batch import ImageEmbedding, Query, QueryBatch
from anchorbank.search.query import answer_all
from anchorbank.search.searcher import Searcher
from anchorbank.store import categories, shapes, words
from anchorbank.store.catalogue import count_anchors
from anchorbank.store.shapes import Label

BATCH = 128
NOTICEABLE = 5000
UNKNOWN = Label(None, 0.0)

log = logging.getLogger("anchorbank")


def basis_of(connection: Connection, searcher: Searcher) -> str:
    """A hash of all that labels depend on, or nothing if there are no categories."""
    if not categories.sizes(connection):
        return ""
    facts = [categories.summary(connection), searcher.method.encoder.fingerprint, _release()]
    if categories.worded(connection):
        model = searcher.names.asked or words.recorded_model(connection)
        facts += [str(model), str(extras.installed("words"))]
    return xxh3_64(ascii(facts).encode()).hexdigest()


class Labels:
    """Of one version of a library under one `basis`. Each is worked out when first needed."""

    def __init__(self, searcher: Searcher, holdings: Holdings, basis: str) -> None:
        self._searcher, self._store = searcher, searcher.store
        self.holdings, self.basis = holdings, basis
        self._known: dict[int, Label] = {}

    def at(self, positions: Integers, *, keep: bool = False) -> list[Label]:
        """A tag is certain. With `keep`, what is worked out is saved for other processes."""
        tags, ids = self.holdings.tags, self.holdings.shapes[positions].tolist()
        if self.basis and (lacking := [each for each in set(ids) if each not in self._known]):
            self._learn(lacking, keep)
        return [
            Label(tags[position], 1.0) if position in tags else self._known.get(shape, UNKNOWN)
            for position, shape in zip(positions.tolist(), ids, strict=True)
        ]

    @cached_property
    def groups(self) -> dict[str, tuple[str, Integers, Floats]]:
        """By each label's canonical form: its name, and its positions and scores, best first."""
        labels = self.at(np.arange(len(self.holdings)), keep=True)
        scores, key = np.array([label.score for label in labels]), cache(canonical)
        members = defaultdict[str, list[int]](list)
        for position in np.argsort(-scores, kind="stable").tolist():
            if (name := labels[position].name) is not None:
                members[key(name)].append(position)
        return {
            key: (str(labels[each[-1]].name), np.array(each), scores[each])
            for key, each in members.items()
        }

    def answers(self, ids: Sequence[int]) -> dict[int, Result]:
        """As `query` would give them. Words count for a shape that was pictured."""
        looks, method = self._looks(ids), self._searcher.method
        with self._store.reading() as connection:
            plain = [each for each in ids if each not in looks] if count_anchors(connection) else []
        answers: dict[int, Result] = {}
        for some in filter(None, (plain, [*looks])):
            with self._store.reading() as connection:
                embeddings = shapes.read_embeddings(connection, method.encoder, some)
                clouds = [shapes.read_sample(connection, each).cloud for each in some]
            queries = [
                Query(0, "", "", cloud, look=looks.get(each))
                for each, cloud in zip(some, clouds, strict=True)
            ]
            batch = QueryBatch(queries, embeddings, np.zeros((len(some), 2, 3)))
            options = QueryOptions(top=1, indices=False, words=some is not plain)
            answers |= dict(zip(some, answer_all(self._searcher, options, batch), strict=True))
        return answers

    def _learn(self, ids: Sequence[int], keep: bool) -> None:
        with self._store.reading() as connection:
            self._known |= shapes.read_labels(connection, self.basis, ids)
        lacking = sorted(each for each in ids if each not in self._known)
        if len(lacking) > NOTICEABLE:
            log.info("labelling %s files by the bank's present categories", f"{len(lacking):,}")
        tasks = batches(lacking, BATCH) if len(lacking) > BATCH else filter(None, [lacking])
        for parts in commit_batches(THREADS.map(self._label, tasks)):
            labels = {shape: label for part in parts for shape, label in part.items()}
            self._known |= labels
            if keep and self._store.writable:
                # On a full disk they are only worked out again next time.
                with suppress(BankError), self._store.writing(derived=True) as connection:
                    if basis_of(connection, self._searcher) == self.basis:
                        shapes.save_labels(connection, self.basis, labels)

    def _label(self, ids: Sequence[int]) -> dict[int, Label]:
        answers = self.answers(ids).items()
        return dict.fromkeys(ids, UNKNOWN) | {s: Label(r.label, r.score or 0) for s, r in answers}

    def _looks(self, ids: Sequence[int]) -> dict[int, ImageEmbedding]:
        with self._store.reading() as connection:
            wanted = categories.worded(connection) and shapes.any_seen(connection)
        if not (wanted and extras.installed("words") and self._searcher.method.scoring.exclusive):
            return {}
        fingerprint = self._searcher.names.model().fingerprint
        with self._store.reading() as connection:
            if not (seen := shapes.seen_among(connection, fingerprint, ids)):
                return {}
            vectors, sparsities = shapes.read_looks(connection, fingerprint, seen)
        return dict(zip(seen, map(ImageEmbedding, vectors, sparsities), strict=True))


@cache
def _release() -> str:
    return metadata.version("anchorbank")
