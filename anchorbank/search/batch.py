"""Queries between the two halves of the path: embedded, but yet to meet a bank."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from anchorbank.encoders import Embeddings, Encoder
from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.cleaning import Runs
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.rendering import axes_of, standing
from anchorbank.methods import Method
from anchorbank.results import Failure, Result


class ImageEmbedding(NamedTuple):
    """What a words model saw of a shape."""

    vector: Floats
    sparsity: float


class Query(NamedTuple):
    position: int
    """Of its input, among all the inputs."""
    source: str
    digest: str
    cloud: Cloud
    """As the encoder saw it."""
    members: Runs | None = None
    """Which rows of the input it is."""
    segment: int | None = None
    whole: Cloud | None = None
    """The same object in full, for a picture: with its mesh, or with more of its points."""
    odds: float = 1.0
    """How much likelier than most queries it is to be of any category, whatever its shape."""
    look: ImageEmbedding | None = None
    """If it was pictured earlier, as a library's files are."""

    @property
    def drawable(self) -> Cloud:
        """Its format's up counts here, and never as a cue for the shape."""
        whole = self.whole or self.cloud
        return standing(whole, self.source, axes_of(self.cloud, whole.mesh))


@dataclass(frozen=True)
class QueryBatch:
    queries: Sequence[Query]
    embeddings: Embeddings
    boxes: Floats
    """(Q, 2, 3) each query's `Box`."""
    failures: Sequence[tuple[int, Failure]] = ()
    """Each with the position of its input."""

    @staticmethod
    def of(
        method: Method,
        encoder: Encoder,
        queries: Sequence[Query],
        failures: Sequence[tuple[int, Failure]] = (),
    ) -> "QueryBatch":
        """Embeds the queries with the method's `encoder`, on the device that was chosen."""
        clouds = [query.cloud for query in queries]
        boxes = np.array([method.preparation.box(cloud) for cloud in clouds]).reshape(-1, 2, 3)
        return QueryBatch(queries, encoder.embed_all(clouds), boxes, failures)

    @staticmethod
    def join(parts: Sequence["QueryBatch"]) -> "QueryBatch":
        return QueryBatch(
            [query for part in parts for query in part.queries],
            Embeddings.join([part.embeddings for part in parts]),
            np.concatenate([part.boxes for part in parts]),
            [failure for part in parts for failure in part.failures],
        )

    def portions(self, size: int) -> Iterator["QueryBatch"]:
        """The queries, `size` at a time."""
        for start in range(0, len(self.queries), size):
            rows = slice(start, start + size)
            yield QueryBatch(self.queries[rows], self.embeddings[rows], self.boxes[rows])

    def in_order(self, results: list[Result]) -> list[Result]:
        """The queries' `results`, with one for each failure in its place."""
        if not self.failures:
            return results
        placed = [(query.position, each) for query, each in zip(self.queries, results, strict=True)]
        placed += [
            (position, Result(each.source, failure=each)) for position, each in self.failures
        ]
        return [result for _, result in sorted(placed, key=lambda pair: pair[0])]
