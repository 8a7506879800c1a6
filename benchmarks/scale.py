"""A bank of 100,000 anchors beside a small one, bare FAISS and LanceDB.

Embedding 900,000 views takes too long on a small machine. So only the small bank's anchors are
real; each of the rest blends the vectors of two real anchors of one category, with noise, and
borrows the first one's grids. To measure a bank that is real throughout, run

    python -m benchmarks.scale FOLDER
"""

import math
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import patch

import faiss
import numpy as np

from anchorbank.bank import Bank, searcher_of
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.runtime.executor import THREADS
from anchorbank.search.classify import ANCHORS_PER_CATEGORY, CANDIDATES
from anchorbank.store import live
from anchorbank.store.embeddings import read_vectors
from benchmarks.derived import derive_anchors
from benchmarks.measure import (
    ANCHORBANK,
    Figure,
    command_seconds,
    peak_megabytes,
    say_figures,
    seconds,
)
from benchmarks.workloads import category_names, fresh_shapes, recipe_bank, write_ply

SMALL = "small bank"
PEER_HITS = 32
PEER_PROBES = 16

Search = Callable[[Floats], Integers]
"""From query vectors to the row of each one's nearest vector."""


def figures(folder: Path, scale: float = 1.0, *, real: bool = False) -> Iterator[Figure]:
    *names, extra = category_names(41)
    each = max(8, round(2500 * scale))
    small = recipe_bank(folder / "small.db", names, None if scale >= 1 else 7)
    large = Path(shutil.copy(small, folder / "large.db"))
    if real:
        recipe_bank(large, names, each)
    else:
        derive_anchors(large, {name: name for name in names}, each)
    work = f"{each * len(names):,} {'real' if real else 'mostly derived'} anchors"
    clouds = [points for _, points in fresh_shapes(names, max(40, round(2000 * scale)))]
    scan = write_ply(folder / "scan.ply", clouds[0])

    for figure in (*_queries(small, large, clouds, scan), *_edits(small, large, extra, clouds[0])):
        yield replace(figure, work=f"{work}: {figure.work}")
    with Bank(large) as bank:
        for figure in _peers(bank, clouds[:256], folder):
            yield replace(figure, work=f"{work}: {figure.work}")


def _queries(small: Path, large: Path, clouds: Sequence[Points], scan: Path) -> Iterator[Figure]:
    def answer(path: Path) -> tuple[float, list[str | None]]:
        with Bank(path) as bank:
            bank.query(clouds[0])
            start = time.perf_counter()
            labels = [result.label for result in bank.query_stream(clouds)]
            return 1000 * (time.perf_counter() - start) / len(clouds), labels

    (baseline, _), (taken, labels) = answer(small), answer(large)
    yield Figure("batched query, a shape", taken, SMALL, baseline, 2, "ms")
    with patch.object(live, "EXACT_VECTORS", sys.maxsize):
        exact, exact_labels = answer(large)
    yield Figure("batched query, a shape", taken, "exact search", exact, unit="ms")
    differing = 100 * float(np.mean(np.array(labels) != np.array(exact_labels)))
    yield Figure("labels unlike exact search's", differing, "limit", 1, 1, "%")

    cold = [command_seconds(*ANCHORBANK, "query", scan, "--bank", path) for path in (large, small)]
    yield Figure("cold query", cold[0], SMALL, cold[1], 3)
    np.savez(many := scan.with_suffix(".npz"), points=np.array(clouds), label=["?"] * len(clouds))
    peak = peak_megabytes(*ANCHORBANK, "query", many, "--json", "--bank", large)
    yield Figure("batched query, peak memory", peak, "limit", 2048, 1, "MB")
    peak = peak_megabytes(*ANCHORBANK, "query", scan, "--bank", _without_index(large))
    yield Figure("rebuilding the index, peak memory", peak, "limit", 2048, 1, "MB")


def _without_index(path: Path) -> Path:
    path.with_name(f"{path.name}.index").unlink(missing_ok=True)
    return path


def _edits(small: Path, large: Path, name: str, cloud: Points) -> Iterator[Figure]:
    def times(path: Path) -> Floats:
        with Bank(path) as bank:
            bank.query(cloud)
            edits = (lambda: bank.add(name, generators="recipe"), lambda: bank.remove(name))
            rounds = [
                [seconds(edit, 1) + seconds(lambda: bank.query(cloud), 1) for edit in edits]
                for _ in range(3)
            ]
        return np.asarray(np.median(rounds, axis=0))

    for edit, taken, baseline in zip(("add", "remove"), times(large), times(small), strict=True):
        yield Figure(f"{edit} a category, then query", taken, SMALL, baseline, 3)


def _peers(bank: Bank, clouds: Sequence[Points], folder: Path) -> Iterator[Figure]:
    """The vector search alone. The peers return the nearest vectors, whatever their category."""
    searcher = searcher_of(bank)
    queries, index = bank.embed(clouds), searcher.index.current()
    vectors, counts = read_vectors(searcher.store, searcher.method.encoder, index.catalogue.ids)
    anchor_of = index.catalogue.ids.repeat(counts)
    truth = anchor_of[faiss.knn(queries, vectors, 1, faiss.METRIC_INNER_PRODUCT)[1][:, 0]]

    def ours(batch: Floats) -> Integers:
        return index.shortlist(batch, CANDIDATES, ANCHORS_PER_CATEGORY)[:, 0, 0]

    def peers(search: Search, batch: Floats) -> Integers:
        return np.asarray(anchor_of[search(batch)])

    def measure(nearest_anchors: Search) -> tuple[float, float]:
        missed = 100 * float(np.mean(nearest_anchors(queries) != truth))
        return 1000 * seconds(lambda: nearest_anchors(queries)) / len(queries), missed

    parts = len(queries) // 32 + 1
    taken, missed = measure(lambda q: np.hstack(list(THREADS.map(ours, np.array_split(q, parts)))))
    for name, search in _peer_searches(vectors, folder):
        theirs, they_missed = measure(partial(peers, search))
        yield Figure("vector search, a query", taken, name, theirs, unit="ms")
        yield Figure("nearest anchors missed", missed, name, they_missed, unit="%")


def _peer_searches(vectors: Floats, folder: Path) -> Iterator[tuple[str, Search]]:
    cells = math.isqrt(len(vectors))
    for kind in ("Flat", f"IVF{cells},SQ8"):
        yield f"bare FAISS {kind}", _faiss(vectors, kind, cells)
    if find_spec("lancedb"):
        yield "LanceDB IVF_SQ", _lancedb(vectors, folder, cells)


def _faiss(vectors: Floats, kind: str, cells: int) -> Search:
    index = faiss.index_factory(vectors.shape[1], kind, faiss.METRIC_INNER_PRODUCT)
    index.train(vectors[:: max(1, cells // 40)])
    index.add(vectors)
    if kind != "Flat":
        faiss.extract_index_ivf(index).nprobe = PEER_PROBES
    return lambda queries: index.search(queries, PEER_HITS)[1][:, 0]


def _lancedb(vectors: Floats, folder: Path, cells: int) -> Search:
    import lancedb
    import pyarrow as pa

    column = pa.FixedSizeListArray.from_arrays(vectors.ravel(), vectors.shape[1])
    rows = pa.table({"row": np.arange(len(vectors)), "vector": column})
    table = lancedb.connect(folder / "lancedb").create_table("vectors", rows)
    table.create_index(
        metric="cosine",
        index_type="IVF_SQ",
        num_partitions=cells,
        sample_rate=40,
        max_iterations=10,
    )

    def search(queries: Floats) -> Integers:
        found = table.search(queries).nprobes(PEER_PROBES).limit(PEER_HITS)
        hits = found.select(["row", "_distance"]).to_arrow()
        hits = hits.sort_by([("query_index", "ascending"), ("_distance", "ascending")])
        _, firsts = np.unique(hits["query_index"].to_numpy(), return_index=True)
        return np.asarray(hits["row"].to_numpy()[firsts])

    return search


if __name__ == "__main__":
    say_figures("scale", figures(Path(sys.argv[1]), real=True))
