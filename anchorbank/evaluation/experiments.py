"""The paper's experiments: anchors and queries are embedded once, then anchors are redrawn."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import chain, product
from os import PathLike
from pathlib import Path
from statistics import fmean, stdev
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from anchorbank.adding.add import embed_every_anchor, save, stored_item
from anchorbank.adding.destination import Destination
from anchorbank.bank import Anchor, Bank, searcher_of
from anchorbank.errors import UsageError
from anchorbank.evaluation.pool import AnchorSource, Pool
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.transforms import random_rotation
from anchorbank.io.inputs import open_dataset
from anchorbank.io.items import Dataset, Item
from anchorbank.methods import DEFAULT, Method, load_method
from anchorbank.runtime.executor import THREADS, Executor, choose_executor
from anchorbank.runtime.tasks import Progress, counted, silent
from anchorbank.search import BARE, Selection
from anchorbank.search.batch import QueryBatch, embed_queries
from anchorbank.search.grading import AnswerKey, Tally
from anchorbank.search.query import answer
from anchorbank.search.report import Posing, Report, Settings
from anchorbank.search.searcher import Searcher
from anchorbank.store import Store
from anchorbank.store import anchors as stored
from anchorbank.store.anchors import EmbeddedAnchor
from anchorbank.store.embeddings import Model

log = logging.getLogger("anchorbank")


KINDS = ("anchors", "generators", "prompts", "poses", "encoders")
MOST_REPEATS = 1000


@dataclass(frozen=True)
class Design:
    """An experiment. Every kind is run once with each of the `encoders`."""

    kind: str
    generators: Sequence[str] = ("recipe",)
    encoders: Sequence[tuple[str, Path | None]] = ((DEFAULT, None),)
    """Each encoder's name and checkpoint."""
    n: int | None = None
    """Anchors a category from each generator: the paper's 7, or up to 10 for `anchors`."""
    pool: int = 51
    """How many anchors `n` are drawn from. The paper draws among the seeds 0 to 50."""
    repeats: int = 10
    seed: int = 0
    up: str = "z"
    """The data set's up axis."""
    describe: int | None = None
    category: str | None = None
    prompts: Sequence[str] = ()
    """The prompts to try for `category`, one at a time."""

    def __post_init__(self) -> None:
        about_prompts = bool(self.describe or self.prompts)
        rules = {
            f"choose an experiment from {', '.join(KINDS)}": self.kind in KINDS,
            "choose at least one generator and one encoder": self.generators and self.encoders,
            "--n must lie between 1 and --pool": 1 <= self.largest <= self.pool,
            f"--repeats must lie between 1 and {MOST_REPEATS}": 1 <= self.repeats <= MOST_REPEATS,
            "--up must be x, y or z": self.up in ("x", "y", "z"),
            "--category and --prompt go together": bool(self.category) == bool(self.prompts),
            "the prompts experiment, and no other, takes --describe K or --category and --prompt": (
                about_prompts == (self.kind == "prompts")
            ),
        }
        for rule, kept in rules.items():
            if not kept:
                raise UsageError(rule)

    @property
    def largest(self) -> int:
        return (10 if self.kind == "anchors" else 7) if self.n is None else self.n

    @property
    def counts(self) -> Sequence[int]:
        return range(1, self.largest + 1) if self.kind == "anchors" else [self.largest]

    @property
    def rotations(self) -> Sequence[bool]:
        return [False, True] if self.kind == "poses" else [True]

    def sources(self, pool: Pool) -> list[AnchorSource]:
        """The sources of anchors to compare. Anchors that the pool lacks are generated."""
        generators = list(dict.fromkeys(self.generators))
        # Prompts are the likeliest to be refused, so they go before days of other work.
        prompted = [
            source for generator in generators for source in self._prompted(pool, generator)
        ]
        named = [pool.named(generator) for generator in generators]
        if prompted or len(named) == 1:
            return [*named, *prompted]
        ensemble = AnchorSource.ensemble(named)
        return [*named, ensemble] if self.kind in ("anchors", "generators") else [ensemble]

    def _prompted(self, pool: Pool, generator: str) -> list[AnchorSource]:
        sources = [pool.prompted(generator, str(self.category), text) for text in self.prompts]
        return [*sources, pool.described(generator, self.describe)] if self.describe else sources


_MATCHED_AT_ONCE = 256


@dataclass(frozen=True)
class EmbeddedQueries:
    """A data set embedded once, to be scored against many choices of anchors."""

    labels: Sequence[str]
    batches: Sequence[QueryBatch]

    @staticmethod
    def gather(
        labels: Sequence[str], batches: Iterable[QueryBatch], progress: Progress
    ) -> "EmbeddedQueries":
        """Joins the encoder's small batches, since each is going to be matched many times."""
        groups, done = defaultdict[int, list[QueryBatch]](list), 0
        for batch in batches:
            groups[done // _MATCHED_AT_ONCE].append(batch)
            done += len(batch.queries) + len(batch.failures)
            progress(done, len(labels))
        return EmbeddedQueries(labels, list(map(QueryBatch.join, groups.values())))

    def score(self, searcher: Searcher, answers: AnswerKey, settings: Settings) -> Report:
        work = partial(answer, searcher, settings.options)
        results = chain.from_iterable(THREADS.map(work, self.batches))
        tally = Tally(answers, settings)
        for position, (label, result) in enumerate(zip(self.labels, results, strict=True)):
            tally.add(position, label, result)
        return tally.report()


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
    """A finding for each condition of `design`. Its anchors are kept in `bank` for later runs."""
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
    draws = [[source.draw(design.largest, seed) for seed in seeds] for source in sources]
    used = {anchor.id: anchor for repeats in draws for drawn in repeats for anchor in drawn}
    answers = AnswerKey.of(searcher_of(bank).store, shapes.labels, leave_one_out=False)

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
                with temporary_searcher(
                    [anchors[anchor.id] for anchor in drawn], method
                ) as searcher:
                    for count, found in reports.items():
                        if found and source.draws_all(count):
                            continue  # The same draw again would pass for a spread of zero.
                        trial = settings.selecting(Selection(first=count))
                        found.append(queries.score(searcher, answers, trial))
            yield from (Finding(title, pose, source.name, *entry) for entry in reports.items())


def _title(encoder: str, checkpoint: Path | None) -> str:
    return f"{encoder} ({checkpoint})" if checkpoint else encoder


def _upright(up: str, points: Points, position: int) -> Points:
    """Rotates a data set's up axis to Z, which is the generators'."""
    return np.roll(points, 2 - "xyz".index(up), axis=1)


def _embed_anchors(
    pool: Pool, anchors: Mapping[int, Anchor], method: Method, posing: Posing, executor: Executor
) -> dict[int, EmbeddedAnchor]:
    """Each anchor's embedding, by id. As in the paper, anchors are rotated if queries are."""

    def posed(anchor: Anchor) -> Item:
        cloud = stored.cloud(searcher_of(pool.bank).store, anchor.id)
        rng = np.random.default_rng((posing.seed, int(anchor.digest[:16], 16)))
        rotation = random_rotation(rng).astype(np.float32)
        return stored_item(anchor, cloud.rotated(rotation) if posing.rotate else cloud)

    embedded = embed_every_anchor(method, map(posed, anchors.values()), executor)
    return dict(zip(anchors, counted(embedded, len(anchors), pool.progress), strict=True))


def _embed_shapes(
    shapes: Dataset, method: Method, posing: Posing, executor: Executor, progress: Progress
) -> EmbeddedQueries:
    batches = embed_queries(method, shapes, BARE, executor, posing)
    queries = EmbeddedQueries.gather(shapes.labels, batches, progress)
    for _, failure in (each for batch in queries.batches for each in batch.failures):
        log.warning("error: %s", failure.exception())
    return queries


@contextmanager
def temporary_searcher(anchors: Sequence[EmbeddedAnchor], method: Method) -> Iterator[Searcher]:
    """Searches a bank of these anchors, so that experiments are answered exactly as queries are."""
    with TemporaryDirectory() as folder, closing(Store(Path(folder, "draw.db"))) as store:
        save(Destination(store, Model(method), {anchor.label for anchor in anchors}), anchors)
        with closing(Searcher(store, method)) as searcher:
            yield searcher
