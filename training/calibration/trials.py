"""Asks random banks about queries, some of which they know, and records what a scoring sees."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from anchorbank.encoders import Embeddings
from anchorbank.evaluation.experiments import temporary_searcher
from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.methods import Method, terms
from anchorbank.recipes import library
from anchorbank.search.alignment import align
from anchorbank.search.classify import ANCHORS_PER_CATEGORY, CANDIDATES
from anchorbank.store.anchors import EmbeddedAnchor
from anchorbank.store.index import Index
from training.calibration.shapes import NEGATIVE, Queries, variant_of
from training.damage import log_uniform
from training.held_out import lineage

KNOWN, UNKNOWN, NEGATIVES = 60, 45, 15
"""The queries that each bank is asked."""
NEGATIVE_SHARE = 0.32
"""Of the shapes that a bank does not know."""
SAME_FORM = 8
LOOK_ALIKES = 24
"""The nearest categories to a large one, from which its neighbours in a bank are drawn."""
UNSEEN_VARIANTS = 0.4
"""Real categories have forms that no anchor shows, so this share of variants is left out."""


class Trials(NamedTuple):
    """N queries, each beside `CANDIDATES` categories of one bank."""

    rows: Integers
    """(N,) among the queries."""
    weights: Floats
    """(N,) that bring the kinds of query to their prior shares."""
    categories: Integers
    """(N,) in the bank."""
    counts: Integers
    right: Mask
    distances: Floats
    sighted_distances: Floats
    upright_distances: Floats
    """(N, C) pooled, as logarithms."""
    log_ratios: Floats
    relevance: Floats
    """The fields of `terms.Sizes`."""

    @staticmethod
    def join(parts: Sequence["Trials"]) -> "Trials":
        return Trials(*map(np.concatenate, zip(*parts, strict=True)))


def prior_odds(categories: int) -> float:
    """That a query is of one of the bank's categories: the more it has, the likelier.

    But nobody picks a thousand categories for what they expect: such a bank is shown anything.
    """
    return float(min(0.35 * categories**0.6, 3) * min(200 / categories, 1) ** 1.55)


def random_bank(
    pool: Mapping[str, Sequence[EmbeddedAnchor]], rng: np.random.Generator
) -> dict[str, list[EmbeddedAnchor]]:
    """From one category to nearly all, with one anchor to dozens, and often unequal numbers."""
    size = round(np.exp(rng.uniform(-0.5, np.log(0.9 * len(pool))))) or 1
    count = rng.choice([1, 2, 4, 7, 16, 64], p=[0.1, 0.05, 0.15, 0.25, 0.15, 0.3])
    deep = [source for source, own in pool.items() if len(own) >= min(count, 32)]
    sources = deep if size < 0.8 * len(deep) else list(pool)
    unequal, bank = rng.random() < 0.4, {}
    for source in rng.choice(sources, size, replace=False).tolist():
        seen = _with_unseen_variants(pool[source], rng)
        wanted = rng.choice([1, 3, 7, 16, 64]) if unequal else count
        bank[source] = seen[:wanted]
    return bank


def lopsided_bank(
    pool: Mapping[str, Sequence[EmbeddedAnchor]],
    large: Sequence[EmbeddedAnchor],
    rng: np.random.Generator,
) -> dict[str, list[EmbeddedAnchor]]:
    """A hundred or more of the `large` category's anchors, beside a few of its look-alikes'."""
    centres = {
        source: np.mean([anchor.views.vectors[0] for anchor in own], axis=0)
        for source, own in pool.items()
    }
    name = large[0].label
    nearest = sorted(set(pool) - {name}, key=lambda each: (-centres[each] @ centres[name], each))
    others = rng.permutation(nearest[:LOOK_ALIKES])[: rng.integers(1, LOOK_ALIKES // 2)].tolist()
    bank = {source: _with_unseen_variants(pool[source], rng)[:7] for source in others}
    count = round(log_uniform(min(100, len(large)), len(large), rng))
    return bank | {name: _with_unseen_variants(large, rng)[:count]}


def _with_unseen_variants(
    anchors: Sequence[EmbeddedAnchor], rng: np.random.Generator
) -> list[EmbeddedAnchor]:
    """One category's `anchors`, less those of some variants, unless that would leave none."""
    unseen = rng.random(64) < UNSEEN_VARIANTS
    seen = [a for a in anchors if not unseen[variant_of(a.label, a.provenance.seed or 0)]]
    return seen or list(anchors)


def ask(
    method: Method,
    bank: Mapping[str, Sequence[EmbeddedAnchor]],
    queries: Queries,
    rng: np.random.Generator,
) -> Trials:
    sources = np.array(queries.sources)
    known = np.isin(sources, list(bank))
    _, kinds = np.unique(sources, return_inverse=True)
    is_negative = sources == NEGATIVE
    scale = max(1, len(bank) // 200)  # A large bank costs more to make, so it is asked more.
    groups = (
        (known, KNOWN, prior_odds(len(bank))),
        (~known & ~is_negative, UNKNOWN, 1 - NEGATIVE_SHARE),
        (is_negative, NEGATIVES, NEGATIVE_SHARE),
    )
    # Whoever adds just one or two examples mostly means things of that very form.
    shown = {
        (s, variant_of(s, a.provenance.seed or 0))
        for s in bank
        for a in bank[s]
        if len(bank[s]) < 3
    }
    meant = np.array(
        [pair in shown for pair in zip(queries.sources, queries.variants, strict=True)]
    )
    liking = np.where(meant, SAME_FORM, 1.0)
    evenly = [among * liking / np.bincount(kinds, liking)[kinds] for among, _, _ in groups]
    rows = np.concatenate(
        [
            rng.choice(len(sources), n * scale, p=p / p.sum())
            for p, (_, n, _) in zip(evenly, groups, strict=True)
        ]
    )
    weights = np.concatenate([np.full(n * scale, share / n) for _, n, share in groups])
    with temporary_searcher([a for own in bank.values() for a in own], method) as searcher:
        columns = observe(method, searcher.index.current(), queries.batch.embeddings[rows])
    names, counts, *rest = columns
    right = np.array(
        [
            [_is_kin(name, source) for name in each]
            for each, source in zip(names, sources[rows], strict=True)
        ]
    )
    return Trials(
        rows,
        weights * scale**0.5 / weights.sum(),
        np.full(len(rows), len(bank)),
        counts,
        right,
        *rest,
    )


def observe(method: Method, index: Index, queries: Embeddings) -> list[Any]:
    """The candidates' names, then the columns of `Trials` from `counts` on, less `right`."""
    found = index.shortlist(queries.vectors, CANDIDATES, ANCHORS_PER_CATEGORY)
    anchors = np.pad(found, ((0, 0), (0, CANDIDATES - found.shape[1]), (0, 0)), constant_values=-1)
    alignment = align(index, method.encoder, queries, anchors)
    owners = index.catalogue.category_of(anchors[:, :, 0])
    return [
        [[index.catalogue.names.get(owner, NEGATIVE) for owner in row] for row in owners.tolist()],
        index.anchor_counts(owners),
        terms.pooled(alignment.distances),
        terms.pooled(np.sort(alignment.sighted_distances)),
        terms.pooled(np.sort(alignment.upright_distances)),
        *terms.Sizes.of(alignment),
    ]


@cache
def _is_kin(name: str, source: str) -> bool:
    """Whether either is a kind of the other."""
    if not (library.category(name) and library.category(source)):
        return name == source != NEGATIVE
    return name in lineage(source) or source in lineage(name)
