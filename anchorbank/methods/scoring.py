"""What a scoring rule is given and gives, and the paper's rule."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from anchorbank.encoders import Embeddings
from anchorbank.geometry.arrays import Floats, Integers


class Alignment(NamedTuple):
    """Q queries beside the (Q, C, A) closest anchors of their candidate categories.

    Each category's anchors come closest first, and are padded with -1 and NaN.
    """

    queries: Embeddings
    anchors: Integers
    distances: Floats
    sighted_distances: Floats
    """To views from where the query was seen; NaN if that is unknown."""
    upright_distances: Floats
    """By the upright embedding, averaged over views; NaN unless both ups are known."""
    placements: NDArray[np.void]
    """The anchors' own."""


class Scores(NamedTuple):
    """(Q, C) from 0 to 1, or NaN for padding."""

    scores: Floats
    likeness: Floats
    """To each category's closest anchor."""


class Scoring(Protocol):
    threshold: float
    """The score below which a query is unknown."""
    exclusive: bool
    """Whether scores are the probabilities of exclusive outcomes, and so can be added up."""

    def likeness(self, distances: Floats, queries: Embeddings) -> Floats:
        """(Q, S) similarities from 0 to 1, of (Q, S) distances. NaN stays NaN."""

    def weigh(self, alignment: Alignment, anchor_counts: Integers, categories: int) -> Scores:
        """For candidates that hold (Q, C) `anchor_counts`, among so many `categories` in all."""


class NearestAnchor:
    """The paper's rule: a category scores (1 + cosine) / 2 with its nearest anchor."""

    threshold = 0.0
    exclusive = False

    def likeness(self, distances: Floats, queries: Embeddings) -> Floats:
        return np.asarray((1 - distances / 2).clip(0, 1))

    def weigh(self, alignment: Alignment, anchor_counts: Integers, categories: int) -> Scores:
        likeness = self.likeness(alignment.distances[:, :, 0], alignment.queries)
        return Scores(likeness, likeness)
