"""The anchors from which experiments draw: generated once, and kept in a bank."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

import numpy as np

from anchorbank.bank import Anchor, Bank
from anchorbank.errors import BankError, UsageError
from anchorbank.generators.base import DESCRIPTIONS
from anchorbank.generators.prompts import name_prompt
from anchorbank.names import canonical
from anchorbank.provenance import SUPPLIED, WORDS, Provenance
from anchorbank.recipes import library
from anchorbank.runtime.tasks import Progress


@dataclass(frozen=True)
class AnchorSource:
    """One way to supply every category with anchors."""

    name: str
    groups: Mapping[tuple[str, str], Sequence[Anchor]]
    """The candidates for each (category, generator)."""

    @staticmethod
    def ensemble(parts: Iterable["AnchorSource"]) -> "AnchorSource":
        groups = chain.from_iterable(part.groups.items() for part in parts)
        return AnchorSource("ensemble", dict(groups))

    def draws_all(self, count: int) -> bool:
        """Whether a draw of `count` takes every candidate, and so is the same for every seed."""
        return all(len(candidates) <= count for candidates in self.groups.values())

    def draw(self, count: int, seed: int) -> list[Anchor]:
        """`count` random anchors of each group, taken from each of its prompts in turn.

        A group's draw depends on nothing else, so sources are compared on the same anchors
        wherever they share them, and a smaller count gives the first of a larger one's.
        """
        drawn = []
        for key, candidates in self.groups.items():
            if (held := len(candidates)) < count:
                raise BankError(f"{key[0]} has {held} anchors from {self.name}, not {count}")
            rng = np.random.default_rng((seed, zlib.crc32(ascii(key).encode())))
            by_prompt = defaultdict[str | None, list[Anchor]](list)
            for row in rng.permutation(len(candidates)):
                by_prompt[candidates[row].provenance.prompt].append(candidates[row])
            alternating = chain.from_iterable(zip_longest(*by_prompt.values()))
            drawn += [anchor for anchor in alternating if anchor][:count]
        return drawn


@dataclass(frozen=True)
class Pool:
    """Keeps `size` anchors of each label for each generator and prompt, on seeds from 0."""

    bank: Bank
    labels: Sequence[str]
    size: int
    ray: str | None
    progress: Progress

    def named(self, generator: str) -> AnchorSource:
        """Anchors made from the name alone, as in "A dresser."; or the user's own examples."""
        groups = {}
        for label in self.labels:
            if generator == SUPPLIED:
                name = self._category(label)
                groups[name, generator] = self._candidates(name, generator, lambda origin: True)
            else:
                name = self._add(label, generator)
                wanted = _made_from(name_prompt(name), name)
                groups[name, generator] = self._candidates(name, generator, wanted)
        return AnchorSource(generator, groups)

    def described(self, generator: str, count: int) -> AnchorSource:
        """Anchors shared among a language model's first `count` descriptions of each category."""

        def wanted(origin: Provenance) -> bool:
            return origin.prompt in origin.settings.get(DESCRIPTIONS, [])[:count]

        groups = {}
        for label in self.labels:
            name = self._add(label, generator, describe=count)
            groups[name, generator] = self._candidates(name, generator, wanted)
        return AnchorSource(f"{generator}, described", groups)

    def prompted(self, generator: str, label: str, prompt: str) -> AnchorSource:
        """As `named`, except that one category's anchors are made from `prompt`."""
        if canonical(label) not in map(canonical, self.labels):
            raise UsageError(f"the data set has no class {label!r}: {', '.join(self.labels)}")
        others = self.named(generator).groups
        name = self._add(label, generator, prompts=[prompt])
        candidates = self._candidates(name, generator, _made_from(prompt, prompt))
        return AnchorSource(f"{generator}, {prompt}", {**others, (name, generator): candidates})

    def _add(
        self, label: str, generator: str, prompts: Sequence[str] = (), describe: int | None = None
    ) -> str:
        """Fills the pool for one label, and returns the name of its category."""
        if generator == WORDS:
            raise UsageError("an experiment compares anchors, and words make none")
        self.bank.add(
            label,
            self.size,
            generators=generator,
            prompts=prompts,
            describe=describe,
            ray=self.ray,
            progress=self.progress,
        )
        return self._category(label)

    def _category(self, label: str) -> str:
        if name := self.bank.resolve(label):
            return name
        raise BankError(f"{self.bank.path} has no examples of {label!r}; use add --from or import")

    def _candidates(
        self, name: str, generator: str, wanted: Callable[[Provenance], bool]
    ) -> list[Anchor]:
        own = [each for each in self.bank.anchors(name) if each.provenance.generator == generator]
        return [anchor for anchor in own if wanted(anchor.provenance)][: self.size]


def _made_from(prompt: str, subject: str) -> Callable[[Provenance], bool]:
    """A test of whether an anchor was generated from `prompt`, which is about `subject`."""
    # A recipe's anchors have as their prompt the name of the recipe that `subject` fell back on.
    spellings = {canonical(prompt), canonical(library.fallback(subject) or subject)}
    return lambda origin: canonical(origin.prompt or "") in spellings
