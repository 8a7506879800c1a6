"""Which of a bank's categories each label goes to, and what those already hold."""

import hashlib
import logging
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from anchorbank.generators.base import RECIPE, Subject
from anchorbank.names import canonical
from anchorbank.provenance import Provenance
from anchorbank.recipes import Recipe, library
from anchorbank.recipes.library import built_in_naming, own_naming
from anchorbank.store import Store, anchors, categories
from anchorbank.store.anchors import EmbeddedAnchor
from anchorbank.store.categories import Category, Target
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
    """The categories of a bank that shapes with the given `labels` go to."""

    def __init__(self, store: Store, model: Model, labels: Iterable[str]) -> None:
        store.require_writable()  # Said now, not after minutes of generation.
        self.store, self.model, self.method = store, model, model.method
        self._names = {label: categories.checked_name(label) for label in dict.fromkeys(labels)}
        self.labels = list(self._names)
        found = categories.find_each(store, self.labels)
        self._told_apart = _told_apart(found)
        found |= {label: self.find(label) for label in self._told_apart}
        self._existing = {label: category for label, category in found.items() if category}
        for label, category in self._existing.items():
            if canonical(self._names[label]) != category.key:
                log.info("%s: another name for the bank's %s", label, category.name)

    def find(self, label: str) -> Category | None:
        return categories.find(self.store, label, by_alias=label not in self._told_apart)

    def target(self, label: str, new: Sequence[EmbeddedAnchor] = ()) -> Target:
        """Where `new` anchors go, with the aliases of any of the user's recipes that drew them."""
        name = self._names[label]
        drawn = (a.provenance.settings for a in new if a.provenance.generator == "recipe")
        texts = dict.fromkeys(str(each[RECIPE]) for each in drawn if RECIPE in each)
        namings = tuple(own_naming(name, text) for text in texts)
        return Target(name, label not in self._told_apart, built_in_naming, namings)

    def anchors_of(self, label: str) -> tuple[str, list[Provenance]]:
        """The name of the category that `label` goes to, and where its anchors so far came from."""
        if (found := self._existing.get(label)) is None:
            return self._names[label], []
        return found.name, [each.provenance for each in anchors.of_category(self.store, found.id)]

    def identities(self) -> Identities:
        return Identities(
            (label, identity)
            for label, category in self._existing.items()
            for identity in anchors.identities(self.store, category.id)
        )

    def adopt_names(self, label: str, recipe: Recipe) -> None:
        """Takes up an edit to the heading of the user's `recipe`, which needs no new anchor."""
        categories.adopt_naming(self.store, self.target(label), own_naming(label, recipe.text))

    def warn_of_shared_recipes(self, name: str, drawn: Iterable[Subject]) -> None:
        """Says which other categories come from a recipe that was `drawn` for this one."""
        for subject in drawn:
            firsts = anchors.first_of_each_category(self.store, "recipe", subject.prompt)
            own = subject.settings.get(RECIPE)
            alike = (a.category for a in firsts if a.provenance.settings.get(RECIPE) == own)
            if others := [other for other in alike if other != name]:
                log.warning(
                    "%s: shares the recipe %s with %s; only examples or words can tell them apart",
                    name,
                    subject.prompt,
                    ", ".join(others[:3]) + (f" and {len(others) - 3} more" if others[3:] else ""),
                )


def _told_apart(found: Mapping[str, Category | None]) -> set[str]:
    """The labels that name the same recipe or `found` category as another, as sofa and couch do.

    Whoever chose both meant two things, so aliases must not join them.
    """
    meanings = {
        canonical(label): {library.category(label), category} - {None}
        for label, category in found.items()
    }
    claims = Counter(meaning for each in meanings.values() for meaning in each)
    return {label for label in found if any(claims[m] > 1 for m in meanings[canonical(label)])}
