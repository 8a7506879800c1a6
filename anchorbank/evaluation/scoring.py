"""Queries a bank with each shape of a data set, and keeps the score."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from os import PathLike
from typing import TYPE_CHECKING, Any

from anchorbank.datasets import open_dataset
from anchorbank.embedding import Transform
from anchorbank.errors import BankError, ReadError
from anchorbank.evaluation.posing import Posing
from anchorbank.evaluation.report import Outcome, Report, Status
from anchorbank.progress import Progress, silent
from anchorbank.results import Result
from anchorbank.search import Selection

if TYPE_CHECKING:
    from anchorbank.bank import Bank

log = logging.getLogger("anchorbank")

EVERY_ANCHOR = Selection()


def evaluate(
    bank: "Bank",
    dataset: str | PathLike[str],
    *,
    split: str | None = None,
    rotate: bool = True,
    single_view: bool = False,
    seed: int = 0,
    selection: Selection = EVERY_ANCHOR,
    leave_one_out: bool = False,
    transform: Transform | None = None,
    ray: str | None = None,
    progress: Progress = silent,
    record: Callable[[Outcome], None] | None = None,
) -> Report:
    """Score `bank` on a data set's test split. Every shape is given its best category.

    `transform` degrades each cloud before it is rotated. Shapes that are anchors are left out,
    unless `leave_one_out` scores each against all the other anchors. Given `record`, outcomes
    go to it instead of into the report, and memory stays flat.
    """
    shapes = open_dataset(dataset, split, default_split="test")
    posing = Posing(seed, rotate, single_view, transform)
    answers = AnswerKey(bank, shapes.labels, leave_one_out=leave_one_out)
    results = bank.searcher.search(
        shapes,
        threshold=0.0,
        selection=selection,
        leave_one_out=leave_one_out,
        transform=posing,
        ray=ray,
    )
    tally, total = Tally(answers), len(shapes)
    outcomes: list[Outcome] = []
    record = record or outcomes.append
    for position, (label, result) in enumerate(zip(shapes.labels, results, strict=True)):
        if result.failure:
            log.warning("%s: %s", result.source, result.error)
        record(
            Outcome(position, label, tally.add(label, result), result, posing.rotation(position))
        )
        progress(position + 1, total)
    settings = {
        "dataset": str(dataset),
        "split": shapes.split,
        "rotate": rotate,
        "single_view": single_view,
        "seed": seed,
        "leave_one_out": leave_one_out,
        **asdict(selection),
        "encoder": bank.encoder.name,
        "fingerprint": bank.encoder.fingerprint,
        "anchors": answers.anchor_count,
    }
    return tally.report(settings, outcomes)


class AnswerKey:
    """Which of a bank's categories is right for each label, and which shapes it has seen."""

    def __init__(self, bank: "Bank", labels: Iterable[str], *, leave_one_out: bool = False) -> None:
        sizes = bank.categories()
        self.anchor_count = sum(sizes.values())
        self.categories = {label: bank.resolve(label) for label in sorted(set(labels))}
        self.extra_categories = sorted(sizes.keys() - self.categories.values())
        self.seen: set[str] = set()
        if not leave_one_out:
            self.seen = {anchor.digest for name in sizes for anchor in bank.anchors(name)}

    def mark(self, label: str, result: Result) -> Status:
        if result.failure and result.failure.unreadable:
            return "unreadable"
        if result.digest in self.seen:
            return "anchor"
        # A shape that was read but not classified is wrong: giving up must not raise the score.
        return "right" if result.label and result.label == self.categories[label] else "wrong"


class Tally:
    """Running counts, whose size does not grow with the data set."""

    def __init__(self, answers: AnswerKey) -> None:
        self._answers = answers
        self._confusion = Counter[tuple[str, str | None]]()
        self._left_out = self._failed = 0

    def add(self, label: str, result: Result) -> Status:
        status = self._answers.mark(label, result)
        self._failed += result.failure is not None
        self._left_out += status == "anchor"
        if status in ("right", "wrong"):
            self._confusion[label, result.label] += 1
        return status

    def report(self, settings: dict[str, Any], outcomes: Sequence[Outcome] = ()) -> Report:
        if not self._confusion and self._left_out:
            raise BankError(
                "nothing to score: every shape is itself an anchor; choose another --split, "
                "or use --leave-one-out to score each against the others"
            )
        if not self._confusion:
            raise ReadError(f"{settings['dataset']}: no shape could be read")
        return Report(
            confusion=self._confusion,
            categories=self._answers.categories,
            extra_categories=self._answers.extra_categories,
            left_out=self._left_out,
            failed=self._failed,
            settings=settings,
            outcomes=outcomes,
        )
