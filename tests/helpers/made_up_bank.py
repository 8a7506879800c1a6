"""A real bank of made-up vectors, which needs no time to embed."""

import numpy as np

from anchorbank import Bank
from anchorbank.bank import searcher_of
from anchorbank.encoders import Embeddings
from anchorbank.encoders.base import PLACEMENT
from anchorbank.encoders.default import pack_vectors
from anchorbank.encoders.grids import SHAPE_DIMENSIONS
from anchorbank.geometry.arrays import digest
from anchorbank.geometry.cloud import Cloud
from anchorbank.provenance import Provenance
from anchorbank.search import QueryOptions
from anchorbank.search.batch import GPU_AFTER, Query, QueryBatch
from anchorbank.search.query import answer
from anchorbank.store import anchors
from anchorbank.store.categories import Target
from anchorbank.store.embeddings import Model
from tests.helpers.solids import solid


def unit(vectors):
    return (vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)).astype(np.float32)


class MadeUpBank:
    """A bank whose anchors' views are noise around a direction for each category."""

    def __init__(self, path, seed=0):
        self.bank = Bank(path)
        self.bank.add_examples("real", [solid("ball", 0)])
        self.bank.remove("real")
        self.rng = np.random.default_rng(seed)
        self.views = {}
        self.snapshot = path.with_name(f"{path.name}.index")

    def add(self, name, count, generator="recipe", near=None, spread=0.7):
        searcher = searcher_of(self.bank)
        encoder = searcher.method.encoder
        centre = self.rng.standard_normal(encoder.dimensions) if near is None else near
        grid = self.rng.integers(0, 50, (1, encoder.grid_size), np.int8)
        placements = np.array([(np.eye(3), np.nan, np.nan, np.nan, 2048)] * 3, PLACEMENT)
        new = []
        for _ in range(count):
            noisy = centre + spread * self.rng.standard_normal((3, encoder.dimensions))
            vectors = unit(pack_vectors(unit(noisy[:, :SHAPE_DIMENSIONS]), np.full((3, 1), 9.0)))
            views = Embeddings(vectors, grid.repeat(3, 0), placements)
            points = self.rng.standard_normal((16, 3), np.float32)
            origin = Provenance(generator, seed=int(self.rng.integers(2**40)))
            new.append(anchors.EmbeddedAnchor(name, origin, digest(points), Cloud(points), views))
        anchors.save(searcher.store, Model(searcher.method), [(Target(name), new)])
        ids = [anchor.id for anchor in self.bank.anchors(name)[-count:]]
        self.views |= {id_: anchor.views for id_, anchor in zip(ids, new, strict=True)}
        return ids

    def ask(self, ids, bank=None, bulk=False, **options):
        """Queries with one view of each of these anchors."""
        position, cloud = GPU_AFTER if bulk else 0, Cloud(np.eye(3))
        queries = [Query(position, str(id_), "0" * 32, cloud, cloud.box, np.eye(3)) for id_ in ids]
        batch = QueryBatch(queries, self.second_views(ids))
        return answer(searcher_of(bank or self.bank), QueryOptions(**options), batch)

    def second_views(self, ids):
        return Embeddings.join([self.views[id_][1:2] for id_ in ids])

    def best(self, ids, bank=None, **options):
        return [result.matches[0].anchor for result in self.ask(ids, bank, **options)]

    def best_when_reopened(self, ids):
        with Bank(self.bank.path) as bank:
            return self.best(ids, bank)
