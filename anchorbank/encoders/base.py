"""What an encoder is: it embeds clouds, and says how far apart two embeddings are."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from anchorbank.geometry.arrays import Floats, Integers, Mask
from anchorbank.geometry.cloud import Cloud

PLACEMENT = np.dtype(
    [
        ("frame", "<f4", (3, 3)),
        ("size", "<f4", 3),
        ("up", "<f4", 3),
        ("sight", "<f4", 3),
        ("points", "<f4"),
    ]
)
"""A cloud's own axes as rows; in that frame, its box's sides in metres, its up direction and the
direction to its sensor (each NaN if unknown); and its number of points."""


@dataclass(frozen=True)
class Embeddings:
    """One row for each of N clouds."""

    vectors: NDArray[np.float32]
    """(N, dimensions) unit vectors, searched by inner product."""
    grids: NDArray[np.int8]
    """(N, grid_size) what is compared after the search, such as grids in each object's frame."""
    placements: NDArray[np.void]
    """(N,) of `PLACEMENT`."""

    @staticmethod
    def of(
        clouds: Sequence[Cloud], vectors: ArrayLike, grids: NDArray[np.int8] | None = None
    ) -> "Embeddings":
        """The embeddings of `clouds`, from their (N, D) `vectors`, which it scales to length 1."""
        vectors = np.array(vectors, np.float32, ndmin=2)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        grids = np.empty((len(clouds), 0), np.int8) if grids is None else grids
        return Embeddings(vectors, grids, np.array(list(map(_placement, clouds)), PLACEMENT))

    @staticmethod
    def empty(count: int, dimensions: int, grid_size: int) -> "Embeddings":
        """Room for `count` embeddings. It is zeroed, since padding may read an unfilled row."""
        vectors = np.zeros((count, dimensions), np.float32)
        return Embeddings(
            vectors, np.zeros((count, grid_size), np.int8), np.zeros(count, PLACEMENT)
        )

    @staticmethod
    def join(parts: Sequence["Embeddings"]) -> "Embeddings":
        return Embeddings(
            np.concatenate([part.vectors for part in parts]),
            np.concatenate([part.grids for part in parts]),
            np.concatenate([part.placements for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.vectors)

    def __getitem__(self, rows: slice | Integers) -> "Embeddings":
        return Embeddings(self.vectors[rows], self.grids[rows], self.placements[rows])


class Encoder(ABC):
    """Embeds clouds, from any number of threads at once.

    One that gives only vectors needs just `name`, `fingerprint`, `dimensions` and `embed`.
    """

    name: str
    fingerprint: str
    """Changes whenever the embeddings would."""
    dimensions: int
    grid_size = 0
    batch_size = 8
    """How many clouds `embed` handles best at once."""
    device = "cpu"
    symmetries: Floats | None = None
    """(K, 3, 3) the rotations and reflections that `compare` tries; None if it gives no pose."""

    @cached_property
    def proper_rotations(self) -> Mask:
        """(K,) which of the `symmetries` are rotations, rather than reflections."""
        assert self.symmetries is not None
        return np.asarray(np.linalg.det(self.symmetries) > 0)

    @abstractmethod
    def embed(self, clouds: Sequence[Cloud]) -> Embeddings:
        """A row for each cloud: at most 2,048 float32 points, centred, of about unit radius."""

    def compare(self, queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
        """(Q, S, K) distances, 0 for the same cloud, to each query's (Q, S) `rows` of `anchors`.

        Rows of -1 are padding, whose distances are ignored.
        """
        cosines = np.einsum("qd,qsd->qs", queries.vectors, anchors.vectors[rows], dtype=np.float64)
        return np.asarray(1 - cosines[:, :, None])

    def compare_upright(self, queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
        """(Q, S) distances, as in `compare`, of the clouds as they stand; NaN without both ups."""
        return np.full(rows.shape, np.nan)

    def partiality(self, embeddings: Embeddings) -> Floats:
        """(N,) from 0 for a shape that is surely whole, to 1 for a scan of one side."""
        return np.zeros(len(embeddings))

    def on_gpu(self) -> Self:
        """The encoder to use for bulk work when there is a GPU."""
        return self

    def embed_all(self, clouds: Sequence[Cloud]) -> Embeddings:
        """`embed`, for any number of clouds."""
        starts = range(0, len(clouds), self.batch_size)
        parts = [self.embed(clouds[start : start + self.batch_size]) for start in starts]
        return Embeddings.join(parts or [Embeddings.empty(0, self.dimensions, self.grid_size)])


_UNKNOWN = np.full(3, np.nan)


def _placement(cloud: Cloud) -> tuple[object, ...]:
    """The fields of a cloud's `PLACEMENT`."""
    cues, frame = cloud.cues, cloud.frame
    size = _UNKNOWN if cues.units is None else cues.units * cloud.box.sides
    up = _UNKNOWN if cues.up is None else frame @ cues.up
    sight = _UNKNOWN if cues.viewpoint is None else frame @ (cues.viewpoint - cloud.box.centre)
    return frame, size, up, sight / (np.sqrt(sight @ sight) or np.nan), len(cloud)
