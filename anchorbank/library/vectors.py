"""FAISS search over the vectors of a library's shapes. Everything here is derived."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import faiss
import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.store import snapshot as snapshots
from anchorbank.store.catalogue import Roster
from anchorbank.store.snapshot import Snapshot
from anchorbank.store.threads import one_thread

EXACT_SHAPES = 10_000
"""A library with more is searched by shape through a snapshot."""
MOST_RUNS = 16
"""Each change leaves another small exact index; beyond this many, they are made one."""
_PER_READ = 2048


class ExactPart(NamedTuple):
    """An exact index of some shapes, in 16-bit floats."""

    index: Any
    roster: Roster


@dataclass(frozen=True)
class Vectors:
    """It never changes, so threads can share it."""

    fingerprint: str
    roster: Roster
    runs: Sequence[ExactPart] = ()
    snapshot: Snapshot | None = None

    def nearest(self, queries: Floats, count: int) -> Integers:
        """The ids of the shapes that are among the `count` closest to any of (Q, D) `queries`."""
        if count >= len(self.roster):
            return self.roster.ids
        hits, queries = [], np.ascontiguousarray(queries, np.float32)
        with one_thread():
            for index, roster in self.runs:
                products, rows = index.search(queries, min(count, len(roster)))
                hits.append((roster.ids[rows], products))
            hits += [self.snapshot.nearest(queries, count)] if self.snapshot else []
        ids, products = (np.hstack(each) for each in zip(*hits, strict=True))
        best = np.take_along_axis(ids, np.argsort(-products)[:, :count], axis=1)
        return np.unique(best[self.roster.holds(best)])


@dataclass(frozen=True)
class VectorSource:
    """Where vectors come from."""

    fingerprint: str
    read: Callable[[Sequence[int]], Floats]
    snapshot_path: Path | None = None
    """None if the search must be exact: an IVF index fails for queries unlike its vectors."""

    def index(self, roster: Roster, earlier: Vectors | None) -> Vectors:
        """Only what the `earlier` one lacks is read."""
        if not roster:
            return Vectors(self.fingerprint, roster)
        earlier = earlier if earlier and earlier.fingerprint == self.fingerprint else None
        snapshot = self._snapshot(roster, earlier.snapshot if earlier else None)
        runs = [run for run in earlier.runs if _serves(run, roster)] if earlier else []
        if len(runs) >= MOST_RUNS or (snapshot and earlier and not _same(snapshot, earlier)):
            runs = []
        done = [
            roster.ids[:0],
            *(run.roster.ids for run in runs),
            *([snapshot.ids] if snapshot else []),
        ]
        if (new := ~np.isin(roster.ids, np.concatenate(done))).any():
            runs.append(self._run(Roster(roster.ids[new], roster.tags[new])))
        return Vectors(self.fingerprint, roster, runs, snapshot)

    def _run(self, roster: Roster) -> ExactPart:
        index = None
        for vectors, _ in self._chunks(roster.ids):
            index = index or faiss.index_factory(
                vectors.shape[1], "SQfp16", faiss.METRIC_INNER_PRODUCT
            )
            index.add(vectors)
        return ExactPart(index, roster)

    def _snapshot(self, roster: Roster, held: Snapshot | None) -> Snapshot | None:
        if (path := self.snapshot_path) is None or len(roster) <= EXACT_SHAPES:
            return None
        fresh = snapshots.covering(roster, held, path, self.fingerprint, self._chunks, "shapes")
        return fresh.showing(roster)

    def _chunks(self, ids: Integers) -> Iterator[tuple[Floats, Integers]]:
        for start in range(0, len(ids), _PER_READ):
            vectors = self.read(ids[start : start + _PER_READ].tolist())
            yield vectors, np.ones(len(vectors), int)


def _same(snapshot: Snapshot, earlier: Vectors) -> bool:
    return earlier.snapshot is not None and snapshot.index is earlier.snapshot.index


def _serves(run: ExactPart, roster: Roster) -> bool:
    """Whether nearly all of it is still there. A restored backup gives the same ids out again."""
    held = roster.holds(run.roster.ids)
    same = roster.tags[roster.places(run.roster.ids)] == run.roster.tags
    return bool(held.mean() > 0.9 and same[held].all())
