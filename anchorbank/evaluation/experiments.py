"""Runs an experiment: anchors and queries are embedded once, then anchors are drawn many times."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import product
from os import PathLike
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from anchorbank.adding.add import embed_again, stored_item
from anchorbank.adding.destination import Destination
from anchorbank.adding.saving import save
from anchorbank.bank import Anchor, Bank
from anchorbank.errors import BankError
from anchorbank.evaluation.designs import Design
from anchorbank.evaluation.pool import Pool, Supply
from anchorbank.evaluation.queries import EmbeddedQueries
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.transforms import random_rotation
from anchorbank.io.inputs import open_dataset
from anchorbank.io.items import Dataset, Item
from anchorbank.methods import Method, load_method
from anchorbank.runtime.executor import Executor, choose_executor
from anchorbank.runtime.tasks import Progress, counted, silent
from anchorbank.search import BARE, Selection
from anchorbank.search.grading import AnswerKey
from anchorbank.search.query import embed_all
from anchorbank.search.report import Posing, Report, Settings
from anchorbank.search.searcher import Searcher
from anchorbank.store import Store
from anchorbank.store import anchors as stored
from anchorbank.store.anchors import EmbeddedAnchor
from anchorbank.store.embeddings import Model

__all__ = ["Design", "Finding", "run"]

log = logging.getLogger("anchorbank")


@dataclass(frozen=True)
class Finding:
    """One condition of an experiment, with a report for each draw of anchors."""

    encoder: str
    pose: str
    source: str
    n: int
    reports: Sequence[Report]

    def to_json(self) -> dict[str, Any]:
        """Means over the draws, and their standard deviations if there were several."""
        first = self.reports[0]
        record = {"encoder": self.encoder, "pose": self.pose, "source": self.source, "n": self.n}
        for figure in ("overall_accuracy", "mean_class_accuracy"):
            values = [getattr(report, figure) for report in self.reports]
            record[figure] = fmean(values)
            record[f"{figure}_sd"] = stdev(values) if len(values) > 1 else None
        return record | {
            "per_class": {
                label: fmean(report.classes[label].value for report in self.reports)
                for label in first.classes
            },
            "count": first.count,
            "left_out": first.left_out,
            "failed": first.failed,
            "repeats": len(self.reports),
            "dataset": first.settings.dataset,
            "split": first.settings.split,
            "seed": first.settings.posing.seed,
            "fingerprint": first.settings.fingerprint,
        }


def run(
    bank: Bank,
    dataset: str | PathLike[str],
    design: Design,
    *,
    split: str | None = None,
    ray: str | None = None,
    progress: Progress = silent,
) -> Iterator[Finding]:
    """Each condition of `design`. The anchors it needs are added to `bank`, and reused later."""
    # Whatever can be refused comes before the generation, which may take days.
    shapes = open_dataset(dataset, split, default_split="test")
    methods = {_title(*choice): load_method(*choice) for choice in design.encoders}
    posings = [
        Posing(design.seed, rotate, degrade=None if rotate else partial(_upright, design.up))
        for rotate in design.rotations
    ]
    executor = choose_executor(ray)
    pool = Pool(bank, sorted(set(shapes.labels)), design.pool, ray, progress)
    sources = design.sources(pool)
    seeds = range(design.seed, design.seed + design.repeats)
    draws = [[_draw(source, design.largest, seed) for seed in seeds] for source in sources]
    used = {anchor.id: anchor for repeats in draws for drawn in repeats for anchor in drawn}
    answers = AnswerKey.of(bank.store, shapes.labels, leave_one_out=False)

    for (title, method), posing in product(methods.items(), posings):
        pose = "rotated" if posing.rotate else "aligned"
        log.info("%s, %s: embedding %d anchors, %d shapes", title, pose, len(used), len(shapes))
        anchors = _embed_anchors(pool, used, method, posing, executor)
        queries = _embed_shapes(shapes, method, posing, executor, progress)
        encoder = method.encoder
        settings = Settings(str(dataset), shapes.split, posing, encoder.name, encoder.fingerprint)
        for source, repeats in zip(sources, draws, strict=True):
            reports: dict[int, list[Report]] = {count: [] for count in design.counts}
            for drawn in counted(repeats, len(repeats), progress):
                with _searcher([anchors[anchor.id] for anchor in drawn], method) as searcher:
                    for count, found in reports.items():
                        if found and source.is_used_up_by(count):
                            continue  # The same draw again would pass for a spread of zero.
                        trial = settings.selecting(Selection(first=count))
                        found.append(queries.score(searcher, answers, trial))
            yield from (Finding(title, pose, source.name, *entry) for entry in reports.items())


def _title(encoder: str, checkpoint: Path | None) -> str:
    return f"{encoder} ({checkpoint})" if checkpoint else encoder


def _upright(up: str, points: Points, position: int) -> Points:
    """Turns a data set's up axis to Z, which is the generators'."""
    return np.roll(points, 2 - "xyz".index(up), axis=1)


def _draw(source: Supply, count: int, seed: int) -> list[Anchor]:
    for (name, _), candidates in source.groups.items():
        if len(candidates) < count:
            raise BankError(f"{name} has {len(candidates)} anchors from {source.name}, not {count}")
    return source.draw(count, seed)


def _embed_anchors(
    pool: Pool, anchors: Mapping[int, Anchor], method: Method, posing: Posing, executor: Executor
) -> dict[int, EmbeddedAnchor]:
    """As in the paper, anchors are rotated at random whenever the queries are."""

    def posed(anchor: Anchor) -> Item:
        with pool.bank.store.reading() as connection:
            cloud = stored.cloud(connection, anchor.id)
        rng = np.random.default_rng((posing.seed, int(anchor.digest[:16], 16)))
        turn = random_rotation(rng).astype(np.float32)
        return stored_item(anchor, cloud.rotated(turn) if posing.rotate else cloud)

    embedded = embed_again(method, map(posed, anchors.values()), executor)
    return dict(zip(anchors, counted(embedded, len(anchors), pool.progress), strict=True))


def _embed_shapes(
    shapes: Dataset, method: Method, posing: Posing, executor: Executor, progress: Progress
) -> EmbeddedQueries:
    batches = embed_all(method, shapes, BARE, executor, posing)
    queries = EmbeddedQueries.gather(shapes.labels, batches, progress)
    for _, failure in (each for batch in queries.batches for each in batch.failures):
        log.warning("error: %s", failure.exception())
    return queries


@contextmanager
def _searcher(anchors: Sequence[EmbeddedAnchor], method: Method) -> Iterator[Searcher]:
    """A temporary bank, so that experiments are answered exactly as queries are."""
    with TemporaryDirectory() as folder, closing(Store(Path(folder, "draw.db"))) as store:
        save(Destination(store, Model(method), {anchor.label for anchor in anchors}), anchors)
        with closing(Searcher(store, method)) as searcher:
            yield searcher
