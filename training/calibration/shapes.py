"""The anchors and the queries that calibration draws, embedded once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from anchorbank import recipes
from anchorbank.adding.add import embed_every_anchor
from anchorbank.generators.recipe import sample
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import Cues, as_vector
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.simulated_scans import Sensor, scan
from anchorbank.geometry.transforms import random_rotation
from anchorbank.io.items import Item
from anchorbank.methods import Method
from anchorbank.provenance import Provenance
from anchorbank.recipes import library
from anchorbank.recipes.draws import take_turn
from anchorbank.runtime.executor import LOCAL
from anchorbank.search import QueryOptions
from anchorbank.search.batch import QueryBatch, embed_queries
from anchorbank.store.anchors import EmbeddedAnchor
from training import damage, restyling
from training.calibration.negatives import draw_negative
from training.families import family
from training.scans import Subject, likely_scanner

FIRST_SEED = 500_000_000
"""Far from the seeds of anchors and of the encoder's training, and likewise for families."""
SIZE_SPREAD = 0.12
"""Real things differ from a recipe's idea of their size by about this, as a logarithm."""
MISLEADING_CUES = 0.03
"""The share of queries that have fallen over, and the share that are toys."""
LIVED_IN = 0.6
"""The share of scans that come from a crowded place."""
NEGATIVE = ""


@dataclass(frozen=True)
class Queries:
    sources: Sequence[str]
    """Each one's category, or `NEGATIVE`."""
    variants: Sequence[int]
    batch: QueryBatch


def family_name(number: int) -> str:
    return f"family {FIRST_SEED + number}"


@cache
def variant_of(source: str, seed: int) -> int:
    weights = [variant.weight for variant in _recipe(source).blueprint.variants.values()]
    return take_turn(weights or [1], seed)[0]


def draw_anchors(method: Method, counts: dict[str, int]) -> dict[str, list[EmbeddedAnchor]]:
    """The first so many of each category, as `add` would draw them."""
    items = (
        Item(source, source, partial(_anchor, source, seed), Provenance("recipe", source, seed))
        for source, count in counts.items()
        for seed in range(count)
    )
    anchors: dict[str, list[EmbeddedAnchor]] = {source: [] for source in counts}
    for anchor in embed_every_anchor(method, items, LOCAL):
        anchors[anchor.label].append(anchor)
    return anchors


def draw_queries(method: Method, sources: Sequence[str], seed: int) -> Queries:
    """One for each of `sources`, captured in some way, with its cues."""
    seeds = FIRST_SEED + seed * 10**6 + np.arange(len(sources))
    items = (
        Item(each, None, partial(_query, each, int(own)))
        for each, own in zip(sources, seeds, strict=True)
    )
    batch = QueryBatch.join(list(embed_queries(method, items, QueryOptions(), LOCAL)))
    kept = [query.position for query in batch.queries]
    variants = [variant_of(sources[row], int(seeds[row])) if sources[row] else 0 for row in kept]
    return Queries([sources[row] for row in kept], variants, replace(batch, failures=()))


@cache
def _recipe(source: str) -> recipes.Recipe:
    return library.find(source) or family(int(source.removeprefix("family ")))


def _anchor(source: str, seed: int) -> Cloud:
    return sample(_recipe(source), seed)


def _query(source: str, seed: int) -> Cloud:
    rng = np.random.default_rng(seed)
    if source == NEGATIVE:
        return Cloud(draw_negative(rng), cues=Cues(units=1.0))
    drawn = restyling.draw(_recipe(source), seed, rng)
    subject, radius = Subject.of(drawn)
    # Another maker's object differs from a recipe's by more than one seed from the next.
    for _ in range(rng.integers(4)):
        subject = replace(subject, points=damage.reshape(subject.points, rng))
    if rng.random() < 0.35:
        subject = replace(subject, points=damage.add_clutter(subject.points, rng))

    toy, fallen = rng.random(2) < MISLEADING_CUES
    units = (
        radius
        * np.exp(rng.normal(0, SIZE_SPREAD))
        * (damage.log_uniform(0.02, 0.5, rng) if toy else 1)
    )
    up = random_rotation(rng)[0] if fallen else np.array([0, 0, 1.0]) + rng.normal(0, 0.04, 3)
    cues = Cues(float(units), as_vector(up / np.linalg.norm(up)) if rng.random() < 0.6 else None)
    kind = rng.choice(["whole", "damaged", "view", "scan"], p=[0.4, 0.1, 0.15, 0.35])
    if kind == "scan":
        scanner = likely_scanner(np.ptp(drawn, axis=0), rng)
        points = scanner.rough(subject, rng)
        return Cloud(damage.lived_in(points, rng) if rng.random() < LIVED_IN else points, cues=cues)
    points = damage.as_modelled(subject.points, rng)
    if kind == "view":
        sensor = Sensor(rng.uniform(3, 10), 1.1, rng.uniform(2, 3.6), rng.uniform(0, 0.012))
        seen = scan(downsample(Cloud(points, cues=cues)), random_rotation(rng), sensor, rng)
        return seen if rng.random() < 0.6 else replace(seen, cues=cues)
    return Cloud(damage.degrade(points, rng) if kind == "damaged" else points, cues=cues)
