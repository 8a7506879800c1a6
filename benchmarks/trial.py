"""One seed's banks and evaluations, for the accuracy tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from anchorbank import Bank
from anchorbank.search.report import Outcome

Rows = Iterator[tuple[str, float]]

SEED_STRIDE = 10_000
"""Keeps the anchors of different seeds apart."""


@dataclass(frozen=True)
class Trial:
    data: Path
    split: str
    folder: Path
    seed: int
    _banks: dict[object, Path] = field(default_factory=dict)

    def file(self, name: str) -> Path:
        """A data set's file: of the chosen split if it has one, or else its only one."""
        choices = (f"{name}_{self.split}.npz", f"{name}_dev.npz", f"{name}.npz")
        return next((self.data / c for c in choices if (self.data / c).exists()), self.data / name)

    def labels(self, name: str) -> list[str]:
        return sorted(set(np.load(self.file(name))["label"].tolist()))

    def recipe_bank(self, names: Sequence[str], n: int | None = None) -> Path:
        return self.mixed_bank(dict.fromkeys(names, n))

    def mixed_bank(self, counts: Mapping[str, int | None]) -> Path:
        key = tuple(counts.items())
        if key not in self._banks:
            self._banks[key] = self.new_path()
            with Bank(self._banks[key]) as bank:
                for name, n in counts.items():
                    bank.add(name, n, generators="recipe", seed=self.seed * SEED_STRIDE)
        return self._banks[key]

    def example_bank(self, name: str, shots: int | None = None) -> Path:
        """Real shapes as anchors, always from the dev file."""
        path = self.new_path()
        with Bank(path) as bank:
            bank.import_dataset(self.data / f"{name}_dev.npz", shots=shots, seed=self.seed)
        return path

    def outcomes(self, path: Path, name: str, **options: Any) -> list[Outcome]:
        options.setdefault("seed", self.seed)
        with Bank(path) as bank:
            report = bank.evaluate(self.file(name), **options)
        return [outcome for outcome in report.outcomes if outcome.scored]

    def top1(self, path: Path, name: str, **options: Any) -> float:
        return accuracy(self.outcomes(path, name, **options))

    def new_path(self) -> Path:
        return self.folder / f"{len(list(self.folder.iterdir()))}.db"


def accuracy(outcomes: Sequence[Outcome]) -> float:
    return percent([outcome.correct for outcome in outcomes])


def percent(flags: Sequence[bool]) -> float:
    return 100 * float(np.mean(flags))
