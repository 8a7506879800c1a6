"""Draws batches of queries, each with an anchor that it should match. It uses torch's own seed."""

from typing import NamedTuple

import torch
from torch import Tensor

from training.corpus import Corpus
from training.groups import MEMBERS, Capture
from training.held_out import lineage, training_categories

SAME_SHAPE = 0.25
CANDIDATES = 4
"""A query is paired with the most similar of so many relatives, as a bank would pair it."""
QUERIES = {
    Capture.WHOLE: 0.25,
    Capture.ROUGH_SCAN: 0.3,
    Capture.DAMAGED: 0.2,
    Capture.CROWDED_SCAN: 0.25,
}
VIEW_ANCHORS = 0.55
"""The share of scans that are matched with a view, not with a whole shape."""
LOOK_ALIKES = 8
"""A batch is made of sets of so many shapes that look alike, which gives hard negatives."""
CHOSEN_AMONG = 470
"""Each set is the closest to its first shape of so many random ones."""


class Pairs(NamedTuple):
    """B queries, then their B anchors."""

    shapes: Tensor
    captures: Tensor
    partial: Tensor
    related: Tensor
    """(B, B) pairs of one kind, or of a category and its subtype."""


class PairSampler:
    def __init__(self, corpus: Corpus) -> None:
        self._corpus, self._device = corpus, corpus.kinds.device
        self._subtypes = _subtypes(training_categories()).to(self._device)
        self._odds = torch.tensor([QUERIES.get(each, 0) for each in Capture], device=self._device)
        self._kinds = self._by_kind = torch.empty(0)

    def draw(self, size: int) -> Pairs:
        queries = self._look_alikes(size) + self._below(MEMBERS, size)
        asked = self._odds.expand(size, -1).multinomial(1)[:, 0]
        scanned = (asked == Capture.ROUGH_SCAN) | (asked == Capture.CROWDED_SCAN)
        as_view = scanned & self._some(VIEW_ANCHORS, size)
        candidates = self._scanned_alike(queries).where(as_view[:, None], self._relatives(queries))
        closest = self._closest(queries, candidates, 1)[:, 0]
        anchors = queries.where((asked != Capture.WHOLE) & self._some(SAME_SHAPE, size), closest)
        held = torch.where(as_view, Capture.CLEAN_SCAN, Capture.WHOLE)

        kinds = self._corpus.kinds[queries]
        named = kinds.clamp(min=-1)
        related = (kinds[:, None] == kinds) | self._subtypes[named[:, None], named]
        both = [(queries, anchors), (asked, held), (scanned, as_view)]
        shapes, captures, partial = map(torch.cat, both)
        return Pairs(shapes, captures, partial, related)

    def _look_alikes(self, size: int) -> Tensor:
        """(size,) the first shapes of groups."""
        groups = self._below(self._corpus.size // MEMBERS, size // LOOK_ALIKES, CHOSEN_AMONG)
        return self._closest(groups[:, 0] * MEMBERS, groups * MEMBERS, LOOK_ALIKES).flatten()

    def _scanned_alike(self, shapes: Tensor) -> Tensor:
        """(N, CANDIDATES) other members of each shape's group."""
        places, steps = shapes[:, None] % MEMBERS, self._below(MEMBERS - 1, len(shapes), CANDIDATES)
        return shapes[:, None] - places + (places + 1 + steps) % MEMBERS

    def _relatives(self, shapes: Tensor) -> Tensor:
        """(N, CANDIDATES) other shapes of each one's kind."""
        if len(self._kinds) != self._corpus.size:
            self._kinds, self._by_kind = self._corpus.kinds[: self._corpus.size].sort(stable=True)
        kinds = self._corpus.kinds[shapes, None]
        first = torch.searchsorted(self._kinds, kinds)
        last = torch.searchsorted(self._kinds, kinds, right=True) - 1
        drawn = self._by_kind[first + self._below(2**31, len(shapes), CANDIDATES) % (last - first)]
        return drawn.where(drawn != shapes[:, None], self._by_kind[last])

    def _closest(self, shapes: Tensor, candidates: Tensor, count: int) -> Tensor:
        vectors = self._corpus.vectors
        cosines = (vectors[candidates] * vectors[shapes, None]).sum(2)
        return candidates.gather(1, cosines.topk(count).indices)

    def _below(self, limit: int, *shape: int) -> Tensor:
        return torch.randint(limit, shape, device=self._device)

    def _some(self, share: float, size: int) -> Tensor:
        return torch.rand(size, device=self._device) < share


def _subtypes(categories: list[str]) -> Tensor:
    """(C + 1, C + 1) whether either is a kind of the other. The last stands for the nameless."""
    places = {name: place for place, name in enumerate(categories)}
    kinds = torch.zeros(len(places) + 1, len(places) + 1, dtype=torch.bool)
    for name, place in places.items():
        kinds[place, [places[up] for up in lineage(name) if up in places and up != name]] = True
    return kinds | kinds.T
