"""Queries a bank with each shape of a data set, and keeps the score."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from anchorbank.errors import BankError, ReadError
from anchorbank.geometry.arrays import Integers
from anchorbank.io.items import Dataset
from anchorbank.results import Result
from anchorbank.runtime.executor import Executor
from anchorbank.runtime.tasks import Progress
from anchorbank.search.query import query
from anchorbank.search.report import Outcome, Report, Settings, Status
from anchorbank.search.searcher import Searcher
from anchorbank.store import Store, categories
from anchorbank.store.catalogue import key_of, read_catalogue

log = logging.getLogger("anchorbank")


def grade(
    searcher: Searcher,
    shapes: Dataset,
    settings: Settings,
    executor: Executor,
    progress: Progress,
    record: Callable[[Outcome], None] | None = None,
) -> Report:
    """Gives every shape its best category. With `record`, outcomes go to it and are not kept."""
    executor = settings.posing.suited(executor)
    results = query(searcher, shapes, settings.options, executor, settings.posing)
    answers = AnswerKey.of(
        searcher.store, shapes.labels, leave_one_out=settings.options.leave_one_out
    )
    tally, outcomes = Tally(answers, settings), list[Outcome]()
    record = record or outcomes.append
    for position, (label, result) in enumerate(zip(shapes.labels, results, strict=True)):
        if result.failure:
            log.warning("error: %s", result.failure.exception())
        record(tally.add(position, label, result))
        progress(position + 1, len(shapes))
    return tally.report(outcomes)


@dataclass(frozen=True)
class AnswerKey:
    """Which of a bank's categories is right for each label, and which shapes it has seen."""

    categories: Mapping[str, str | None]
    extra_categories: Sequence[str]
    seen: Integers
    """The sorted keys of the shapes to leave out."""

    @staticmethod
    def of(store: Store, labels: Iterable[str], *, leave_one_out: bool) -> "AnswerKey":
        found, catalogue = categories.find_each(store, sorted(set(labels))), read_catalogue(store)
        right = {label: category.name if category else None for label, category in found.items()}
        seen = catalogue.keys[:0] if leave_one_out else np.sort(catalogue.keys)
        return AnswerKey(
            right, sorted(set(catalogue.names.values()).difference(right.values())), seen
        )

    def mark(self, label: str, result: Result) -> Status:
        if result.failure and result.failure.unreadable:
            return "unreadable"
        if result.digest and self._has_seen(result.digest):
            return "anchor"
        # A shape that was read but not classified is wrong: giving up must not raise the score.
        return "right" if result.label and result.label == self.categories[label] else "wrong"

    def _has_seen(self, digest: str) -> bool:
        (key,) = key_of(digest)
        place = self.seen.searchsorted(key)
        return bool(place < len(self.seen) and self.seen[place] == key)


class Tally:
    """Running counts, whose size does not grow with the data set."""

    def __init__(self, answers: AnswerKey, settings: Settings) -> None:
        self._answers, self._settings = answers, settings
        self._confusion = Counter[tuple[str, str | None]]()
        self._mistakes: dict[tuple[str, str | None], Outcome] = {}
        self._left_out = self._failed = 0

    def add(self, position: int, label: str, result: Result) -> Outcome:
        status, kind = self._answers.mark(label, result), (label, result.label)
        outcome = Outcome(position, label, status, result, self._settings.posing.rotation(position))
        self._failed += result.failure is not None
        self._left_out += status == "anchor"
        if outcome.scored:
            self._confusion[kind] += 1
        if status == "wrong" and result.matches:
            self._mistakes[kind] = max(self._mistakes.get(kind, outcome), outcome, key=_confidence)
        return outcome

    def report(self, outcomes: Sequence[Outcome] = ()) -> Report:
        if not self._confusion and self._left_out:
            raise BankError(
                "nothing to score: every shape is itself an anchor; choose another --split, "
                "or use eval --leave-one-out to score each against the others"
            )
        if not self._confusion:
            raise ReadError(f"{self._settings.dataset}: no shape could be read")
        return Report(
            confusion=self._confusion,
            categories=self._answers.categories,
            extra_categories=self._answers.extra_categories,
            left_out=self._left_out,
            failed=self._failed,
            settings=self._settings,
            mistakes=sorted(self._mistakes.values(), key=_confidence, reverse=True),
            outcomes=outcomes,
        )


def _confidence(outcome: Outcome) -> float:
    return outcome.result.matches[0].score
