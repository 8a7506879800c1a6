"""The encoder and the search on a GPU, beside all the CPU's cores. Without a GPU, no figures."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from anchorbank.bank import Bank, searcher_of
from anchorbank.encoders import Encoder
from anchorbank.geometry.arrays import Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.runtime.executor import THREADS
from anchorbank.search.batch import GPU_AFTER
from anchorbank.search.classify import ANCHORS_PER_CATEGORY, CANDIDATES
from anchorbank.store import gpu
from benchmarks.measure import Figure, seconds
from benchmarks.workloads import category_names, fresh_shapes, recipe_bank

GOAL = 20_000
"""Shapes a second, for the encoder and the search."""


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    if not gpu.usable():
        return
    names = category_names(max(2, round(40 * scale)))
    clouds = [points for _, points in fresh_shapes(names, max(32, round(1024 * scale)))]
    with Bank(recipe_bank(folder / "gpu.db", names)) as bank:
        cpu = searcher_of(bank).method.encoder
        cuda = cpu.on_gpu()
        work = f"encoder ({cuda.device}) and search (cuda), a shape"
        taken = _encode_and_search(bank, cuda, clouds, use_gpu=True)
        baseline = _encode_and_search(bank, cpu, clouds, use_gpu=False)
        yield Figure(work, taken, f"{GOAL:,} shapes a second", 1000 / GOAL, 1, "ms")
        yield Figure(work, taken, "every CPU core", baseline, unit="ms")

        many = clouds * 32
        whole = 1000 * seconds(lambda: sum(1 for _ in bank.query_stream(many)), 2) / len(many)
        yield Figure("whole query, a shape", whole, "10,000 shapes a second", 0.1, 1, "ms")

        # A stream begins on the CPU, and ends on the GPU.
        results = bank.query_many(many + clouds * (1 + GPU_AFTER // len(clouds)))
        pairs = list(zip(results[: len(clouds)], results[-len(clouds) :], strict=True))
    differing = 100 * float(np.mean([ours.label != theirs.label for ours, theirs in pairs]))
    gap = max(abs(ours.matches[0].score - theirs.matches[0].score) for ours, theirs in pairs)
    yield Figure("GPU labels unlike the CPU's", differing, "limit", 0.1, 1, "%")
    yield Figure("largest gap between GPU and CPU scores", 100 * gap, "limit", 0.1, 1, "%")


def _encode_and_search(
    bank: Bank, encoder: Encoder, clouds: list[Points], *, use_gpu: bool
) -> float:
    """Milliseconds a shape, from prepared clouds to shortlists."""
    searcher = searcher_of(bank)
    index = searcher.index.current(on_gpu=use_gpu)
    assert index.on_gpu == use_gpu
    prepared = cycle(searcher.method.prepare(Cloud(points)).cloud for points in clouds)
    size = encoder.batch_size
    batches = [list(islice(prepared, size)) for _ in range(1 + 16 * len(clouds) // size)]

    def shortlist(batch: list[Cloud]) -> object:
        return index.shortlist(encoder.embed(batch).vectors, CANDIDATES, ANCHORS_PER_CATEGORY)

    shortlist(batches[0])
    return 1000 * seconds(lambda: list(THREADS.map(shortlist, batches))) / (size * len(batches))
