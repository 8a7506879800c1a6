"""What a search finds: anchors or categories, and their inner products with each query."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.runtime.compiled import kernel


class Hits(NamedTuple):
    """Two arrays of one shape. An id of -1 is padding."""

    ids: Integers
    products: Floats

    @staticmethod
    def empty(*shape: int) -> "Hits":
        return Hits(np.full(shape, -1), np.full(shape, -np.inf, np.float32))

    @staticmethod
    def join(parts: Sequence["Hits"]) -> "Hits":
        """Side by side, along the last axis."""
        ids, products = zip(*parts, strict=True)
        return Hits(np.concatenate(ids, axis=-1), np.concatenate(products, axis=-1))

    def best(self, count: int) -> "Hits":
        """Along the last axis, the `count` distinct ids with the highest products, best first."""
        *shape, length = self.ids.shape
        kept = Hits.empty(*shape, count)
        ids, products = self.ids.reshape(-1, length), self.products.reshape(-1, length)
        _keep_best(ids, products, kept.ids.reshape(-1, count), kept.products.reshape(-1, count))
        return kept


@kernel
def _keep_best(ids: Integers, products: Floats, kept: Integers, kept_products: Floats) -> None:
    for row in range(len(ids)):
        for hit in range(ids.shape[1]):
            if ids[row, hit] >= 0 and products[row, hit] > kept_products[row, -1]:
                insert_hit(ids[row, hit], products[row, hit], kept, kept_products, row)


@kernel
def insert_hit(
    found: int, product: np.float32, kept: Integers, kept_products: Floats, row: int
) -> None:
    """Puts one hit in its place in a `row` of distinct ids, best first."""
    place, last = 0, kept.shape[1] - 1
    while place < last and kept[row, place] != found and kept[row, place] >= 0:
        place += 1
    if product <= kept_products[row, place]:
        return
    while place and kept_products[row, place - 1] < product:
        kept[row, place] = kept[row, place - 1]
        kept_products[row, place] = kept_products[row, place - 1]
        place -= 1
    kept[row, place], kept_products[row, place] = found, product
