"""What an evaluation found."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, lru_cache
from math import sqrt
from statistics import NormalDist, fmean
from typing import Any, Literal

import numpy as np

from anchorbank.errors import UsageError
from anchorbank.geometry.arrays import Floats, Points, as_points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.ground import without_ground
from anchorbank.geometry.rasterising import rotated_in_full
from anchorbank.geometry.simulated_scans import single_view
from anchorbank.geometry.transforms import random_rotation
from anchorbank.results import Result
from anchorbank.runtime.executor import THREADS, Executor
from anchorbank.search import QueryOptions, Selection

_Z = NormalDist().inv_cdf(0.975)

Interval = tuple[float, float]


@dataclass(frozen=True)
class Accuracy:
    """How many of `count` shapes were labelled right."""

    correct: int
    count: int

    @property
    def value(self) -> float:
        return self.correct / self.count

    @property
    def interval(self) -> Interval:
        """Wilson's interval, which stays sound for small classes and near 0 and 1."""
        right, wrong = self.correct, self.count - self.correct
        reach = _Z * sqrt(right * wrong / self.count + _Z**2 / 4)
        low, high = ((right + _Z**2 / 2 + step) / (self.count + _Z**2) for step in (-reach, reach))
        return (low if right else 0.0), (high if wrong else 1.0)


def mean_accuracy(classes: Collection[Accuracy]) -> float:
    return fmean(each.value for each in classes)


def mean_interval(classes: Collection[Accuracy]) -> Interval:
    """The classes are independent samples, so their variances add."""
    variance = 0.0
    for each in classes:
        # One more right and one more wrong shape, so that a small perfect class is not certain.
        rate = (each.correct + 1) / (each.count + 2)
        variance += rate * (1 - rate) / each.count
    mean, margin = mean_accuracy(classes), _Z * sqrt(variance) / len(classes)
    return max(mean - margin, 0.0), min(mean + margin, 1.0)


Transform = Callable[[Points, int], Points]
"""Changes a shape's points, given its position in the data set. Ray needs it picklable."""

_BLOCK = 64
_ROTATIONS, _VIEWS = range(2)


@dataclass(frozen=True)
class Posing:
    """It depends on the seed and the position alone, whichever worker runs it."""

    seed: int = 0
    rotate: bool = True
    single_view: bool = False
    degrade: Transform | None = None

    def __post_init__(self) -> None:
        if self.seed < 0:
            raise UsageError(f"the seed must not be negative, got {self.seed}")

    def __call__(self, cloud: Cloud, position: int) -> Cloud:
        """From a cloud as it was read to the one that the bank is asked about."""
        if self.single_view:
            rng = np.random.default_rng((self.seed, _VIEWS, position))
            seen = single_view(without_ground(cloud), rng)
            # Where the simulated sensor stood is a cue only if the user gave one.
            cloud = seen if cloud.cues.viewpoint else replace(seen, cues=cloud.cues)
        elif cloud.mesh and self.degrade:
            cloud = without_ground(cloud)
        if self.degrade:
            cloud = Cloud(as_points(self.degrade(cloud.coordinates, position)), cues=cloud.cues)
        return rotated_in_full(cloud, self.rotation(position)) if self.rotate else cloud

    def suited(self, executor: Executor) -> Executor:
        """The user's function may count on this process's state, unless they chose a cluster."""
        return THREADS if self.degrade and not executor.remote else executor

    def rotation(self, position: int) -> Floats:
        """The (3, 3) rotation of the shape at `position`."""
        if not self.rotate:
            return np.eye(3)
        block, row = divmod(position, _BLOCK)
        return _rotations(self.seed, block)[row]


@lru_cache(maxsize=256)
def _rotations(seed: int, block: int) -> list[Floats]:
    # Seeding a generator costs as much as drawing from it, so one serves many shapes.
    rng = np.random.default_rng((seed, _ROTATIONS, block))
    return [random_rotation(rng) for _ in range(_BLOCK)]


Status = Literal["right", "wrong", "anchor", "unreadable"]


@dataclass(frozen=True)
class Settings:
    """What it takes to repeat an evaluation."""

    dataset: str
    split: str | None
    posing: Posing
    encoder: str
    fingerprint: str
    options: QueryOptions = field(default_factory=lambda: QueryOptions(threshold=0.0))

    def selecting(self, selection: Selection) -> "Settings":
        return replace(self, options=replace(self.options, selection=selection))

    def to_json(self) -> dict[str, Any]:
        return {
            "dataset": self.dataset,
            "split": self.split,
            "rotate": self.posing.rotate,
            "single_view": self.posing.single_view,
            "seed": self.posing.seed,
            "leave_one_out": self.options.leave_one_out,
            "words": bool(self.options.words),
            **asdict(self.options.selection),
            **asdict(self.options.cues),
            "units": self.options.units,
            "encoder": self.encoder,
            "fingerprint": self.fingerprint,
        }


@dataclass(frozen=True)
class Outcome:
    """What became of one shape."""

    position: int
    """In the data set, from 0."""
    label: str
    """As the data set spells it."""
    status: Status
    """Only `right` and `wrong` shapes are scored."""
    result: Result
    rotation: Floats
    """(3, 3), applied to the shape before it was queried."""

    @property
    def scored(self) -> bool:
        return self.status in ("right", "wrong")

    @property
    def correct(self) -> bool:
        return self.status == "right"


@dataclass(frozen=True)
class Report:
    """A bank's accuracy on a data set. Accuracies run from 0 to 1; intervals are 95 %."""

    confusion: Mapping[tuple[str, str | None], int] = field(repr=False)
    """How many scored shapes of each label were given each category."""
    categories: Mapping[str, str | None]
    """The bank's category for each label, or None."""
    extra_categories: Sequence[str]
    """The categories that no label names. They compete all the same."""
    left_out: int
    """Shapes that were not scored because they are anchors."""
    failed: int
    """Shapes that gave an error."""
    settings: Settings
    mistakes: Sequence[Outcome] = field(repr=False)
    """The most confident example of each kind of mistake, most confident first."""
    outcomes: Sequence[Outcome] = field(default=(), repr=False)
    """One for each shape, unless they were streamed to a `record`."""

    @cached_property
    def classes(self) -> dict[str, Accuracy]:
        counts, correct = Counter[str](), Counter[str]()
        for (label, given), count in self.confusion.items():
            counts[label] += count
            if given is not None and given == self.categories[label]:
                correct[label] += count
        return {label: Accuracy(correct[label], counts[label]) for label in sorted(counts)}

    @property
    def overall(self) -> Accuracy:
        return Accuracy(sum(each.correct for each in self.classes.values()), self.count)

    @property
    def count(self) -> int:
        return sum(self.confusion.values())

    @property
    def overall_accuracy(self) -> float:
        return self.overall.value

    @property
    def mean_class_accuracy(self) -> float:
        return mean_accuracy(self.classes.values())

    @property
    def mean_class_interval(self) -> Interval:
        return mean_interval(self.classes.values())

    @property
    def per_class(self) -> dict[str, float]:
        return {label: each.value for label, each in self.classes.items()}

    @property
    def missing_categories(self) -> list[str]:
        """The labels that the bank lacks. Their shapes count as wrong."""
        return sorted(label for label, category in self.categories.items() if category is None)

    @property
    def remarks(self) -> list[str]:
        """What a reader must know to trust the figures."""
        facts = {
            "Not in the bank, so counted as wrong": ", ".join(self.missing_categories),
            "In the bank but not in the data set": ", ".join(self.extra_categories),
            "Shapes left out because they are anchors": self.left_out,
            "Shapes that could not be read or classified": self.failed,
        }
        return [f"{name}: {fact}" for name, fact in facts.items() if fact]

    def to_json(self) -> dict[str, Any]:
        return {
            "count": self.count,
            "overall_accuracy": self.overall_accuracy,
            "overall_interval": self.overall.interval,
            "mean_class_accuracy": self.mean_class_accuracy,
            "mean_class_interval": self.mean_class_interval,
            "per_class": self.per_class,
            "per_class_count": {label: each.count for label, each in self.classes.items()},
            "per_class_interval": {label: each.interval for label, each in self.classes.items()},
            "missing_categories": self.missing_categories,
            "extra_categories": list(self.extra_categories),
            "left_out": self.left_out,
            "failed": self.failed,
            **self.settings.to_json(),
        }
