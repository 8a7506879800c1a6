"""The evidence on a report's page that takes a second look at the data set."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress

import numpy as np

from anchorbank.bank import Anchor, Bank
from anchorbank.datasets import Item, open_dataset
from anchorbank.embedding import Query, embed_queries, embed_stored
from anchorbank.evaluation.accuracy import Accuracy
from anchorbank.evaluation.posing import Posing
from anchorbank.evaluation.queries import EmbeddedQueries
from anchorbank.evaluation.report import Outcome, Report
from anchorbank.evaluation.scoring import AnswerKey
from anchorbank.geometry.arrays import Floats, Points
from anchorbank.index.catalogue import read_catalogue
from anchorbank.pictures.curves import spaced_counts
from anchorbank.pictures.match import as_matched
from anchorbank.progress import Progress
from anchorbank.search import Selection

CURVE_SHAPES = 2500
"""Enough for all of ModelNet40's test split. A larger data set is sampled evenly."""
MAP_SHAPES = 1000
MAP_ANCHORS = 300
MAP_ANCHORS_PER_CATEGORY = 7
MISTAKES = 12


@dataclass(frozen=True)
class Dot:
    """A shape or an anchor on the map."""

    category: str
    title: str
    is_anchor: bool
    vector: Floats


@dataclass(frozen=True)
class Exhibits:
    curve: dict[int, Accuracy]
    """With each category's first N anchors from each generator."""
    dots: Sequence[Dot]
    mistakes: Sequence[tuple[Outcome, Points]]
    """Each with its query's points, ready to draw."""


def collect(bank: Bank, report: Report, ray: str | None, progress: Progress) -> Exhibits:
    settings, mistakes = report.settings, report.mistakes[:MISTAKES]
    shapes = open_dataset(settings.dataset, settings.split, default_split="test")
    sample = _evenly(len(shapes), CURVE_SHAPES)
    wanted = np.zeros(len(shapes), bool)
    wanted[[*sample, *(mistake.position for mistake in mistakes)]] = True
    items = dict(compress(enumerate(shapes), wanted))

    transform = partial(_posed_at, settings.posing, sample)
    batches = embed_queries(
        map(items.__getitem__, sample), bank.encoder, transform=transform, ray=ray
    )
    queries = EmbeddedQueries.gather([shapes.labels[row] for row in sample], batches, progress)
    answers = AnswerKey.of(bank, shapes.labels, leave_one_out=settings.leave_one_out)
    members = _selected_anchors(bank, settings.selection)
    sizes = Counter((a.category, a.provenance.generator) for own in members for a in own)

    curve = {}
    for count in spaced_counts(max(sizes.values())):
        trial = replace(settings, selection=replace(settings.selection, first=count))
        curve[count] = queries.score(bank.searcher, answers, trial).overall
    return Exhibits(
        curve,
        dots=[*_shape_dots(queries, report), *_anchor_dots(bank, members)],
        mistakes=[
            (each, _drawable(each, items[each.position], settings.posing)) for each in mistakes
        ],
    )


def _evenly(total: int, most: int) -> list[int]:
    count = min(total, most)
    return [step * total // count for step in range(count)]


def _posed_at(posing: Posing, positions: Sequence[int], points: Points, row: int) -> Points:
    return posing(points, positions[row])


def _selected_anchors(bank: Bank, selection: Selection) -> list[list[Anchor]]:
    """Category by category, oldest first."""
    with bank.store.reading() as connection:
        selected = set(read_catalogue(connection, selection).ids.tolist())
    members = ([a for a in bank.anchors(name) if a.id in selected] for name in bank.categories())
    return list(filter(None, members))


def _shape_dots(queries: EmbeddedQueries, report: Report) -> list[Dot]:
    dots, labels = [], iter(queries.labels)
    for batch in queries.batches:
        row = 0
        for entry in batch.entries:
            label = next(labels)
            if isinstance(entry, Query):
                category = report.categories[label] or label
                dots.append(Dot(category, entry.source, False, batch.embeddings.vectors[row]))
                row += 2 if entry.alternative else 1
    return [dots[row] for row in _evenly(len(dots), MAP_SHAPES)]


def _anchor_dots(bank: Bank, members: Sequence[Sequence[Anchor]]) -> Iterable[Dot]:
    each = min(max(MAP_ANCHORS // len(members), 1), MAP_ANCHORS_PER_CATEGORY)
    chosen = [anchor for own in members[:MAP_ANCHORS] for anchor in own[:each]]
    embedded = embed_stored([bank.points(anchor.id) for anchor in chosen], bank.encoder)
    for anchor, views in zip(chosen, embedded, strict=True):
        yield Dot(anchor.category, f"anchor {anchor.id}", True, views.vectors[0])


def _drawable(outcome: Outcome, item: Item, posing: Posing) -> Points:
    result = outcome.result
    if result.rotation is None:  # The encoder gives no pose, so show the data set's own.
        result = replace(result, rotation=outcome.rotation.T)
    return as_matched(posing(item.load(), outcome.position), result)
