"""The evidence on a report's page that takes a second look at the data set."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress

import numpy as np

from anchorbank.bank import Anchor, Bank
from anchorbank.evaluation.queries import EmbeddedQueries
from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.rasterising import rotated_in_full
from anchorbank.io.inputs import open_dataset
from anchorbank.io.items import Item
from anchorbank.plots import as_matched, spaced_counts
from anchorbank.runtime.executor import Executor
from anchorbank.runtime.tasks import Progress
from anchorbank.search import Selection
from anchorbank.search.grading import AnswerKey
from anchorbank.search.query import embed, embed_all
from anchorbank.search.report import Accuracy, Outcome, Posing, Report, Settings
from anchorbank.store.catalogue import read_catalogue
from anchorbank.store.views import own_vectors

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
    mistakes: Sequence[tuple[Outcome, Cloud]]
    """Each with its query, ready to draw."""


def collect(bank: Bank, report: Report, executor: Executor, progress: Progress) -> Exhibits:
    # The curve and the map are about anchors, and words would take their time at every step.
    settings = replace(report.settings, options=replace(report.settings.options, words=False))
    mistakes = report.mistakes[:MISTAKES]
    shapes = open_dataset(settings.dataset, settings.split, default_split="test")
    sample = _evenly(len(shapes), CURVE_SHAPES)
    wanted = np.zeros(len(shapes), bool)
    wanted[[*sample, *(mistake.position for mistake in mistakes)]] = True
    items = dict(compress(enumerate(shapes), wanted))

    pose = partial(_posed_at, settings.posing, sample)
    batches = embed_all(
        bank.method,
        map(items.__getitem__, sample),
        settings.options,
        settings.posing.suited(executor),
        pose,
    )
    queries = EmbeddedQueries.gather([shapes.labels[row] for row in sample], batches, progress)
    answers = AnswerKey.of(bank.store, shapes.labels, leave_one_out=settings.options.leave_one_out)
    members = _selected_anchors(bank, settings.options.selection)
    sizes = Counter((a.category, a.provenance.generator) for own in members for a in own)

    curve = {}
    for count in spaced_counts(max(sizes.values())) if sizes else ():
        trial = settings.selecting(replace(settings.options.selection, first=count))
        curve[count] = queries.score(bank.searcher, answers, trial).overall
    return Exhibits(
        curve,
        dots=[*_shape_dots(queries, report), *_anchor_dots(bank, members)],
        mistakes=[
            (each, _drawable(bank, each, items[each.position], settings)) for each in mistakes
        ],
    )


def _evenly(total: int, most: int) -> list[int]:
    count = min(total, most)
    return [step * total // count for step in range(count)]


def _posed_at(posing: Posing, positions: Sequence[int], cloud: Cloud, row: int) -> Cloud:
    return posing(cloud, positions[row])


def _selected_anchors(bank: Bank, selection: Selection) -> list[list[Anchor]]:
    """Category by category, oldest first."""
    with bank.store.reading() as connection:
        selected = set(read_catalogue(connection, selection).ids.tolist())
    members = ([a for a in bank.anchors(name) if a.id in selected] for name in bank.categories())
    return list(filter(None, members))


def _shape_dots(queries: EmbeddedQueries, report: Report) -> list[Dot]:
    dots = []
    for batch in queries.batches:
        for query, vector in zip(batch.queries, batch.embeddings.vectors, strict=True):
            label = queries.labels[query.position]
            dots.append(Dot(report.categories[label] or label, query.source, False, vector))
    return [dots[row] for row in _evenly(len(dots), MAP_SHAPES)]


def _anchor_dots(bank: Bank, members: Sequence[Sequence[Anchor]]) -> Iterable[Dot]:
    each = min(max(MAP_ANCHORS // (len(members) or 1), 1), MAP_ANCHORS_PER_CATEGORY)
    chosen = [anchor for own in members[:MAP_ANCHORS] for anchor in own[:each]]
    with bank.searcher.store.reading() as connection:
        vectors = own_vectors(connection, bank.method.encoder, [anchor.id for anchor in chosen])
    for anchor in chosen:
        if anchor.id in vectors:
            yield Dot(anchor.category, f"anchor {anchor.id}", True, vectors[anchor.id])


def _drawable(bank: Bank, outcome: Outcome, item: Item, settings: Settings) -> Cloud:
    options = replace(settings.options, keep_points=True)
    (query,) = embed(bank.method, options, settings.posing, [(outcome.position, item)]).queries
    if outcome.result.rotation is None:  # No anchor gives a pose, so show the data set's own.
        return rotated_in_full(query.drawable, outcome.rotation.T)
    return as_matched(bank, query.drawable, outcome.result)
