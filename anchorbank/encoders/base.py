"""What an encoder is, and the data that passes through one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from anchorbank.geometry.arrays import Floats, Integers, Mask, Points


@dataclass(frozen=True)
class Prepared:
    """One cloud, ready for its encoder."""

    features: Floats
    """The network's input; each encoder has its own fixed shape."""
    frame: Floats
    """(3, 3) rotation whose rows are the object's own axes."""
    centre: Floats
    """(3,) in the input's units."""
    extent: Floats
    """(3,) in the input's units, longest first."""
    alternative: "Prepared | None" = None
    """A less likely reading, where geometry cannot tell a floor from part of the object."""


@dataclass(frozen=True)
class Embeddings:
    """One row for each of N clouds."""

    vectors: NDArray[np.float32]
    """(N, dimensions) unit vectors, searched by inner product."""
    grids: NDArray[np.int8]
    """(N, grid_size) layouts in each object's frame, compared after the search."""
    frames: NDArray[np.float32]
    """(N, 3, 3), as in `Prepared`."""

    def __len__(self) -> int:
        return len(self.vectors)

    def __getitem__(self, rows: slice | Integers) -> "Embeddings":
        return Embeddings(self.vectors[rows], self.grids[rows], self.frames[rows])

    @staticmethod
    def join(parts: Sequence["Embeddings"]) -> "Embeddings":
        return Embeddings(
            np.concatenate([part.vectors for part in parts]),
            np.concatenate([part.grids for part in parts]),
            np.concatenate([part.frames for part in parts]),
        )


class Encoder(Protocol):
    """Turns clouds into embeddings and says how alike two of them are. Safe across threads."""

    name: str
    fingerprint: str
    """Changes whenever the embeddings would."""
    device: str
    dimensions: int
    grid_size: int
    """0 for an encoder with no second stage."""
    batch_size: int
    """How many clouds `encode` handles best at once."""
    threshold: float
    """The score below which a query is unknown."""

    def views(self, points: Points) -> list[Points]:
        """The clouds under which an anchor is indexed: itself, then any simulated scans of it."""

    def prepare(self, points: Points) -> Prepared:
        """Raises `ShapeError` if the points make no shape."""

    def encode(self, clouds: Sequence[Prepared]) -> Embeddings: ...

    def needs_views(self, queries: Embeddings) -> Mask:
        """(Q,) which queries are compared with anchors' simulated scans too."""

    def compare(self, queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
        """(Q, S) similarities, 0 to 1, of each query to each of its S candidate anchors.

        `rows` (Q, S, V) pick from `anchors` each candidate itself, then any views closest to the
        query. Padding is -1, and a candidate that is all padding gives NaN.
        """

    def score(self, similarities: Floats, anchor_counts: Integers) -> Floats:
        """(...) scores, 0 to 1, of categories that hold (...) `anchor_counts` anchors.

        `similarities` (..., K) are those of each category's closest anchors, best first and
        padded with NaN. A category with none gives NaN.
        """

    def rotations(self, queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats | None:
        """(Q, 3, 3) rotations that turn each query to the anchor in its (Q, V) `rows`, if known."""
