"""Top-1 accuracy, with 95 % confidence intervals."""

from collections.abc import Collection
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean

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
