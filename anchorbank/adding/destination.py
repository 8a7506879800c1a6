"""Which of a bank's categories each label goes to, and what those already hold."""

import hashlib
import logging
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from sqlalchemy import Connection

from anchorbank.errors import BankError
from anchorbank.generators.base import RECIPE, Subject
from anchorbank.names import canonical
from anchorbank.provenance import Provenance
from anchorbank.recipes import Recipe, library
from anchorbank.recipes.library import built_in_naming, own_naming
from anchorbank.store import Store, anchors, categories
from anchorbank.store.anchors import EmbeddedAnchor
from anchorbank.store.categories import Category
from anchorbank.store.embeddings import Model

log = logging.getLogger("anchorbank")


class Identities:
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


class Destination:
    """A bank, as shapes that carry the given `labels` will meet it."""

    def __init__(self, store: Store, model: Model, labels: Iterable[str]) -> None:
        if not store.writable:  # Said now, not after minutes of generation.
            raise BankError(f"{store.path}: the bank or its folder is read-only")
        self.store, self.model, self.method = store, model, model.method
        self._names = {label: categories.checked_name(label) for label in dict.fromkeys(labels)}
        self.labels = list(self._names)
        with store.reading() as connection:
            self._told_apart = _told_apart(connection, self.labels)
            found = {label: self.find(connection, label) for label in self.labels}
        self._existing = {label: category for label, category in found.items() if category}
        for label, category in self._existing.items():
            if canonical(self._names[label]) != category.key:
                log.info("%s: another name for the bank's %s", label, category.name)

    def find(self, connection: Connection, label: str) -> Category | None:
        return categories.find(connection, label, by_alias=label not in self._told_apart)

    def anchors_of(self, label: str) -> tuple[str, list[Provenance]]:
        """The name of the category that `label` goes to, and where its anchors so far came from."""
        if (found := self._existing.get(label)) is None:
            return self._names[label], []
        with self.store.reading() as connection:
            return found.name, [
                each.provenance for each in anchors.of_category(connection, found.id)
            ]

    def identities(self) -> Identities:
        with self.store.reading() as connection:
            return Identities(
                (label, identity)
                for label, category in self._existing.items()
                for identity in anchors.identities(connection, category.id)
            )

    def category(self, connection: Connection, label: str, new: Sequence[EmbeddedAnchor]) -> int:
        """The id for `new` anchors. Under the lock: another writer may have made or removed it."""
        name, found = self._names[label], self.find(connection, label)
        category = found.id if found else categories.create(connection, name, built_in_naming(name))
        drawn = (a.provenance.settings for a in new if a.provenance.generator == "recipe")
        for text in dict.fromkeys(str(each[RECIPE]) for each in drawn if RECIPE in each):
            categories.add_naming(connection, category, own_naming(name, text))
        return category

    def adopt_names(self, label: str, recipe: Recipe) -> None:
        """Takes up an edit to the heading of the user's `recipe`, which needs no new anchor."""
        naming = own_naming(label, recipe.text)
        with self.store.reading() as connection:
            found = self.find(connection, label)
            if not found or categories.has_naming(connection, found.id, naming):
                return
        with self.store.writing() as connection:
            if found := self.find(connection, label):
                categories.add_naming(connection, found.id, naming)

    def warn_of_lookalikes(self, name: str, drawn: Iterable[Subject]) -> None:
        """Says which other categories come from a recipe that was `drawn` for this one."""
        for subject in drawn:
            with self.store.reading() as connection:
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
