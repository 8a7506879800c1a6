"""From shapes to saved anchors, in short transactions, skipping what a bank already holds."""

import hashlib
import logging
import time
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress, groupby, tee
from typing import TypeVar

import numpy as np
from sqlalchemy import Connection

from anchorbank.datasets import Dataset, Item
from anchorbank.embedding import EmbeddedAnchor, Known, embed_anchors, embed_stored
from anchorbank.encoders import Embeddings, Encoder
from anchorbank.errors import UsageError
from anchorbank.generators.base import RECIPE, Draft, Subject
from anchorbank.geometry.arrays import Points
from anchorbank.names import canonical
from anchorbank.progress import Progress
from anchorbank.provenance import SUPPLIED, Provenance
from anchorbank.recipes import library
from anchorbank.recipes.naming import built_in_naming, own_naming
from anchorbank.results import Failure
from anchorbank.store import Store, anchors, categories, embeddings
from anchorbank.store.anchors import Anchor, NewAnchor
from anchorbank.store.categories import Category
from anchorbank.store.embeddings import Model
from anchorbank.store.sqlite import storable

T = TypeVar("T")
Outcome = NewAnchor | Known | Failure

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


class Held:
    """A set of (label, identity) pairs, at 16 bytes each so that a huge import can resume."""

    def __init__(self, pairs: Iterable[tuple[str, str]]) -> None:
        self._hashes = np.sort(np.fromiter(map(self._hash, pairs), "S16"))

    def __contains__(self, pair: object) -> bool:
        wanted = np.array([self._hash(pair)], "S16")
        place = int(self._hashes.searchsorted(wanted)[0])
        return np.array_equal(self._hashes[place : place + 1], wanted)

    @staticmethod
    def _hash(pair: object) -> bytes:
        return hashlib.blake2b(ascii(pair).encode(), digest_size=16).digest()


class Intake:
    """Brings shapes that carry the given `labels` into a bank."""

    def __init__(self, store: Store, model: Model, labels: Iterable[str]) -> None:
        self._store, self._model = store, model
        self._names = {label: categories.checked_name(label) for label in dict.fromkeys(labels)}
        with store.reading() as connection:
            self._told_apart = _told_apart(connection, list(self._names))
            self._existing = {
                label: found for label in self._names if (found := self._find(connection, label))
            }
        for label, category in self._existing.items():
            if canonical(self._names[label]) != category.key:
                log.info("%s: another name for the bank's %s", label, category.name)

    def standing(self, label: str) -> tuple[str, list[Anchor]]:
        """The name of the category that `label` goes to, and its anchors so far."""
        if (found := self._existing.get(label)) is None:
            return self._names[label], []
        with self._store.reading() as connection:
            return found.name, anchors.of_category(connection, found.id)

    def embed_drafts(self, label: str, drafts: Iterable[Draft], slow: bool) -> Iterator[Outcome]:
        """Embedding reads ahead, so `slow` drafts go one by one and none waits for the next."""
        for run in ([draft] for draft in drafts) if slow else [drafts]:
            ahead, behind = tee(run)
            items = (Item.from_points(draft.points, f"generated {label}") for draft in ahead)
            outcomes = embed_anchors(items, self._model.encoder)
            for outcome, draft in zip(outcomes, behind, strict=True):
                if isinstance(outcome, EmbeddedAnchor):
                    yield _new(outcome, label, draft.provenance)
                else:
                    yield outcome

    def embed_items(self, items: Iterable[Item], ray: str | None) -> Iterator[Outcome]:
        for outcome in embed_anchors(items, self._model.encoder, known=self._held(), ray=ray):
            if isinstance(outcome, EmbeddedAnchor):
                origin = Provenance(SUPPLIED, source=outcome.item.source)
                yield _new(outcome, str(outcome.item.label), origin)
            else:
                yield outcome

    def embed_copies(
        self, copies: Iterable[tuple[Anchor, Points]], ray: str | None
    ) -> Iterator[Outcome]:
        """Another bank's anchors, whose points are kept exactly as they are."""
        held = self._held()

        def is_held(copy: tuple[Anchor, Points]) -> bool:
            anchor, _ = copy
            return (anchor.category, anchors.identity(anchor.provenance, anchor.digest)) in held

        for skip, run in groupby(copies, is_held):
            if skip:
                yield from (Known(Item.from_points(p, a.category), a.digest) for a, p in run)
                continue
            for (anchor, points), views in embed_again(run, self._model.encoder, ray):
                yield NewAnchor(
                    anchor.category, anchor.provenance, anchor.digest, anchor.size, points, views
                )

    def save(self, outcomes: Iterable[Outcome], *, singly: bool = False) -> Added:
        """Commits as it goes. Raises if there were shapes and not one could be used."""
        added, usable, failures = 0, 0, list[Failure]()
        for batch in commit_batches(outcomes, 1 if singly else COMMIT_ANCHORS):
            failed = [outcome for outcome in batch if isinstance(outcome, Failure)]
            new = [outcome for outcome in batch if isinstance(outcome, NewAnchor)]
            saved = self._commit(new) if new else 0
            if saved + len(failed) < len(batch):
                self._name_duplicates(batch)
            added += saved
            usable += len(batch) - len(failed)
            failures += failed
        if failures and not usable:
            for failure in failures[:-1]:
                log.warning("error: %s", failure.exception())
            raise failures[-1].exception()
        return Added(added, usable - added, tuple(failures))

    def adopt_names(self, label: str, recipe: str) -> None:
        """Takes up an edit to the heading of the user's `recipe`, which needs no new anchor."""
        naming = own_naming(label, recipe)
        with self._store.reading() as connection:
            found = self._find(connection, label)
            if not found or categories.has_naming(connection, found.id, naming):
                return
        with self._store.writing() as connection:
            if found := self._find(connection, label):
                categories.add_naming(connection, found.id, naming)

    def name_lookalikes(self, name: str, drawn: Iterable[Subject]) -> None:
        """Says which other categories come from a recipe that was `drawn` for this one."""
        for subject in drawn:
            with self._store.reading() as connection:
                firsts = anchors.first_of_each_category(connection, "recipe", subject.prompt)
            own = subject.settings.get(RECIPE)
            alike = (a.category for a in firsts if a.provenance.settings.get(RECIPE) == own)
            if others := [other for other in alike if other != name]:
                log.warning(
                    "%s: shares the recipe %s with %s; only examples or words can tell them apart",
                    name,
                    subject.prompt,
                    ", ".join(others[:3]) + (f" and {len(others) - 3} more" if others[3:] else ""),
                )

    def _commit(self, new: Sequence[NewAnchor]) -> int:
        by_label = defaultdict[str, list[NewAnchor]](list)
        for anchor in new:
            by_label[anchor.label].append(anchor)
        added = 0
        with self._store.writing() as connection:
            embeddings.expect(connection, self._model)
            for label, group in by_label.items():
                category = self._category_for(connection, label, group)
                added += anchors.add(connection, category, group, self._model.encoder.fingerprint)
        return added

    def _name_duplicates(self, batch: Sequence[Outcome]) -> None:
        """Names each example whose shape came from another file, not those of a resumed run."""
        examples = defaultdict[str, list[tuple[str, str]]](list)
        for each in batch:
            if isinstance(each, Known) and each.item.label:
                examples[each.item.label].append((each.item.source, each.digest))
            elif isinstance(each, NewAnchor) and each.provenance.source:
                examples[each.label].append((each.provenance.source, each.digest))
        for label, offered in examples.items():
            with self._store.reading() as connection:
                found = self._find(connection, label)
                digests = [digest for _, digest in offered]
                first = anchors.sources(connection, found.id, digests) if found else {}
            for source, digest in offered:
                if first.get(digest, source) != source:
                    log.info("%s: skipped, the same shape as %s", source, first[digest])

    def _category_for(self, connection: Connection, label: str, new: Sequence[NewAnchor]) -> int:
        """Looked up under the lock: another writer may have made or removed the category."""
        name, found = self._names[label], self._find(connection, label)
        category = found.id if found else categories.create(connection, name, built_in_naming(name))
        drawn = (a.provenance.settings for a in new if a.provenance.generator == "recipe")
        for text in dict.fromkeys(str(each[RECIPE]) for each in drawn if RECIPE in each):
            categories.add_naming(connection, category, own_naming(name, text))
        return category

    def _find(self, connection: Connection, label: str) -> Category | None:
        return categories.find(connection, label, by_alias=label not in self._told_apart)

    def _held(self) -> Held:
        with self._store.reading() as connection:
            return Held(
                (label, identity)
                for label, category in self._existing.items()
                for identity in anchors.identities(connection, category.id)
            )


def _told_apart(connection: Connection, labels: Sequence[str]) -> set[str]:
    """The `labels` that name the same recipe or category as another, as sofa and couch do.

    Whoever chose both meant two things, so aliases must not join them.
    """
    meanings = {
        canonical(label): {library.category(label), categories.find(connection, label)} - {None}
        for label in labels
    }
    claims = Counter(meaning for each in meanings.values() for meaning in each)
    return {label for label in labels if any(claims[m] > 1 for m in meanings[canonical(label)])}


def _new(embedded: EmbeddedAnchor, label: str, origin: Provenance) -> NewAnchor:
    return NewAnchor(
        label, origin, embedded.digest, embedded.size, embedded.points, embedded.embeddings
    )


def embed_again(
    stored: Iterable[tuple[Anchor, Points]], encoder: Encoder, ray: str | None
) -> Iterator[tuple[tuple[Anchor, Points], Embeddings]]:
    ahead, behind = tee(stored)
    views = embed_stored((points for _, points in ahead), encoder, ray=ray)
    return zip(behind, views, strict=True)


def labelled(items: Iterable[Item], label: str) -> Iterator[Item]:
    return (replace(item, label=label) for item in items)


def few_shots(dataset: Dataset, shots: int | None, seed: int) -> tuple[Iterable[Item], int]:
    """`shots` random shapes of each class, and their count. More shots keep the earlier picks."""
    if shots is None:
        return dataset, len(dataset)
    if shots < 1 or seed < 0:
        raise UsageError(f"shots must be at least 1 and the seed at least 0, not {shots}, {seed}")
    rows = defaultdict[str, list[int]](list)
    for row, label in enumerate(dataset.labels):
        rows[canonical(storable(label))].append(row)
    chosen = np.zeros(len(dataset), bool)
    for key, candidates in rows.items():
        rng = np.random.default_rng([seed, zlib.crc32(key.encode())])
        chosen[rng.permutation(candidates)[:shots]] = True
    return compress(dataset, chosen), int(chosen.sum())


def counted(work: Iterable[T], total: int | None, progress: Progress) -> Iterator[T]:
    progress(0, total)
    for done, piece in enumerate(work, start=1):
        progress(done, total)
        yield piece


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
