"""Large banks without the cost of embedding: new anchors blend the vectors of two real ones."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from anchorbank.bank import Bank, searcher_of
from anchorbank.encoders import Embeddings
from anchorbank.geometry.arrays import digest
from anchorbank.geometry.cloud import Cloud
from anchorbank.provenance import SUPPLIED, Provenance
from anchorbank.store import anchors
from anchorbank.store.categories import Target
from anchorbank.store.embeddings import Model, read_views

NOISE = 0.015
"""Added to each dimension of a blended vector: a cosine of about 0.985 with the plain blend."""


def derive_anchors(path: Path, sources: Mapping[str, str], each: int) -> None:
    """Fills each category, new or not, up to `each` anchors from the real ones of its source."""
    rng = np.random.default_rng(0)
    with Bank(path) as bank:
        counts, searcher = bank.categories(), searcher_of(bank)
        real = {name: _views(bank, name) for name in set(sources.values())}

        def blends(name: str) -> list[anchors.EmbeddedAnchor]:
            views, lacking = real[sources[name]], max(0, each - counts.get(name, 0))
            pairs = rng.integers(len(views), size=(lacking, 2))
            return [_blend(name, views[first], views[second], rng) for first, second in pairs]

        new = ((Target(name), blends(name)) for name in sources)
        anchors.save(searcher.store, Model(searcher.method), new)
        searcher.index.refresh()


def _views(bank: Bank, name: str) -> list[Embeddings]:
    ids, searcher = np.array([anchor.id for anchor in bank.anchors(name)]), searcher_of(bank)
    views, counts = read_views(searcher.store, searcher.method.encoder, ids)
    return [views[start:end] for start, end in pairwise([0, *counts.cumsum()])]


def _blend(
    name: str, first: Embeddings, second: Embeddings, rng: np.random.Generator
) -> anchors.EmbeddedAnchor:
    nearest = second.vectors[(first.vectors @ second.vectors.T).argmax(axis=1)]
    vectors = first.vectors + rng.uniform(0, 0.5) * (nearest - first.vectors)
    vectors += rng.normal(0, NOISE, vectors.shape)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    token = rng.standard_normal((16, 3), np.float32)  # Queries never read an anchor's points.
    views = replace(first, vectors=vectors)
    return anchors.EmbeddedAnchor(name, Provenance(SUPPLIED), digest(token), Cloud(token), views)
