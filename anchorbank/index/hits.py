"""From the vectors that a search finds to a shortlist: the closest anchors of each category."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.compiled import kernel


@dataclass(frozen=True)
class Hits:
    """(Q, ...) anchors found for Q queries, and their inner products. Padding is -1 and -inf."""

    slots: Integers
    products: Floats

    @staticmethod
    def empty(shape: tuple[int, ...]) -> "Hits":
        return Hits(np.full(shape, -1), np.full(shape, -np.inf, np.float32))

    @staticmethod
    def join(parts: Sequence["Hits"]) -> "Hits":
        """(Q, N): all of `parts`, side by side."""
        return Hits(
            np.hstack([part.slots.reshape(len(part.slots), -1) for part in parts]),
            np.hstack([part.products.reshape(len(part.slots), -1) for part in parts]),
        )

    def best_first(self) -> "Hits":
        """(Q, N) hits sorted along each row."""
        order = np.argsort(np.where(self.slots < 0, np.inf, -self.products), kind="stable")
        return Hits(
            np.take_along_axis(self.slots, order, 1), np.take_along_axis(self.products, order, 1)
        )

    def shortlist(self, category_of: Integers, categories: int, anchors: int) -> "Hits":
        """(Q, categories, anchors): the closest categories' closest anchors, both best first.

        Within one category, the (Q, N) hits must already come best first.
        """
        kept = Hits.empty((len(self.slots), categories, anchors))
        _fill_shortlist(self.slots, self.products, category_of, kept.slots, kept.products)
        queries = np.arange(len(self.slots))[:, None]
        order = np.argsort(-kept.products[:, :, 0], kind="stable")
        return Hits(kept.slots[queries, order], kept.products[queries, order])


@kernel
def _fill_shortlist(
    slots: Integers, products: Floats, category_of: Integers, kept: Integers, kept_products: Floats
) -> None:
    for query in range(len(slots)):
        listed, listed_products = kept[query], kept_products[query]
        category, row = -1, -1
        for hit in range(slots.shape[1]):
            slot, product = slots[query, hit], products[query, hit]
            if slot < 0:
                continue
            if category_of[slot] != category:
                category = category_of[slot]
                row = _row_for(category, product, category_of, listed, listed_products)
            if row < 0 or listed[row, -1] >= 0:
                continue
            place = 0
            while listed[row, place] >= 0 and listed[row, place] != slot:
                place += 1
            if listed[row, place] < 0:  # Otherwise a closer view of this anchor came first.
                listed[row, place], listed_products[row, place] = slot, product


@kernel
def _row_for(
    category: int, product: float, category_of: Integers, listed: Integers, products: Floats
) -> int:
    """The category's row of the list. A newcomer takes the farthest one's, if it is closer."""
    farthest = 0
    for row in range(len(listed)):
        if listed[row, 0] >= 0 and category_of[listed[row, 0]] == category:
            return row
        if products[row, 0] < products[farthest, 0]:
            farthest = row
    if product <= products[farthest, 0]:
        return -1
    for place in range(listed.shape[1]):
        listed[farthest, place], products[farthest, place] = -1, -np.inf
    return farthest
