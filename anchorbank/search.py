"""Answers queries against a bank."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any, TypeVar

from anchorbank import embedding, matching
from anchorbank.datasets import Item
from anchorbank.embedding import QueryBatch, Transform
from anchorbank.encoders import Encoder
from anchorbank.index import AnchorsGoneError, IndexSource, Selection, gpu
from anchorbank.index.catalogue import EVERYTHING, read_sources
from anchorbank.index.cells import CellIndex
from anchorbank.matching import Request
from anchorbank.results import Result
from anchorbank.store import State, Store

__all__ = ["Searcher", "Selection"]

R = TypeVar("R")


class Searcher:
    """Sees what any process commits to the bank, and can be used by several threads at once."""

    def __init__(self, store: Store, encoder: Encoder) -> None:
        self.encoder = encoder
        self._store = store
        self._indexes = IndexSource(store, encoder)

    @property
    def state(self) -> State:
        """Differs whenever the bank's answers might."""
        return self._store.state()

    def search(
        self,
        items: Iterable[Item],
        *,
        top: int = 3,
        neighbours: int = 0,
        threshold: float | None = None,
        segment: bool = False,
        selection: Selection = EVERYTHING,
        leave_one_out: bool = False,
        transform: Transform | None = None,
        ray: str | None = None,
    ) -> Iterator[Result]:
        """A result for each item, in order; with `segment`, one for each object in it.

        `leave_one_out` ignores the anchors that were made from the query's own points.
        """
        request = self._request(top, neighbours, threshold, leave_one_out)
        # An empty bank is refused here, before any file is read.
        self._retrying(lambda: self._indexes.current(selection, on_gpu=False))
        answer = partial(self._answer, selection=selection, request=request)
        return chain.from_iterable(
            embedding.map_queries(
                answer, items, self.encoder, segment=segment, transform=transform, ray=ray
            )
        )

    def match(
        self,
        batch: QueryBatch,
        *,
        top: int = 3,
        neighbours: int = 0,
        threshold: float | None = None,
        selection: Selection = EVERYTHING,
        leave_one_out: bool = False,
    ) -> list[Result]:
        """As `search`, for queries that `embed_queries` has already embedded."""
        request = self._request(top, neighbours, threshold, leave_one_out)
        return self._answer(batch, selection=selection, request=request)

    def describe(self) -> dict[str, Any]:
        """The kind, device and size of the index that serves bulk queries."""
        if not self._indexes.anchor_count():
            return {"kind": "exact", "device": "cuda" if gpu.usable() else "cpu", "vectors": 0}
        index = self._retrying(lambda: self._indexes.current(EVERYTHING, on_gpu=gpu.usable()))
        return {
            "kind": "snapshot" if isinstance(index.parts[0], CellIndex) else "exact",
            "device": "cuda" if index.on_gpu else "cpu",
            "vectors": sum(part.size for part in index.parts),
        }

    def refresh(self) -> None:
        """Rebuilds a large bank's snapshot now if that is due, to spare the next query."""
        self._retrying(self._indexes.refresh)

    def rebuild(self) -> None:
        """Discards every index, in memory and on disk, and starts again from the store."""
        self._retrying(lambda: self._indexes.refresh(rebuild=True))

    def close(self) -> None:
        self._indexes.close()

    def _request(
        self, top: int, neighbours: int, threshold: float | None, leave_one_out: bool
    ) -> Request:
        cutoff = self.encoder.threshold if threshold is None else threshold
        return Request(top, neighbours, cutoff, leave_one_out)

    def _answer(self, batch: QueryBatch, *, selection: Selection, request: Request) -> list[Result]:
        def attempt() -> list[Result]:
            index = self._indexes.current(selection, on_gpu=batch.bulk and gpu.usable())
            results = matching.match(batch, index, self.encoder, request)
            return self._with_sources(results) if request.neighbours else results

        return self._retrying(attempt)

    def _with_sources(self, results: list[Result]) -> list[Result]:
        ids = {neighbour.anchor for result in results for neighbour in result.neighbours}
        with self._store.reading() as connection:
            sources = read_sources(connection, ids)
        return [
            replace(
                result,
                neighbours=tuple(replace(n, source=sources[n.anchor]) for n in result.neighbours),
            )
            for result in results
        ]

    def _retrying(self, work: Callable[[], R]) -> R:
        """Starts `work` again whenever another process removes anchors from under it."""
        failed_at = None
        while True:
            try:
                return work()
            except AnchorsGoneError:
                state = self.state
                if state == failed_at:
                    raise  # Nothing was committed during this attempt, so the bank is damaged.
                failed_at = state
