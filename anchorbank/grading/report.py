"""What an evaluation found."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from anchorbank.geometry.arrays import Floats
from anchorbank.grading.accuracy import Accuracy, Interval, mean_accuracy, mean_interval
from anchorbank.grading.posing import Posing
from anchorbank.results import Result
from anchorbank.search import QueryOptions, Selection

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
