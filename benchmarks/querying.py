"""Querying a bank of 40 categories: in bulk, from a cold start, and one shape at a time."""

import sys
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from anchorbank import Bank
from benchmarks.measure import (
    ANCHORBANK,
    Figure,
    command_seconds,
    farthest_point_seconds,
    peak_megabytes,
    seconds,
)
from benchmarks.workloads import category_names, fresh_shapes, recipe_bank, write_dataset, write_ply

LOOP = "farthest-point loop"
IMPORTS = "import numpy, faiss, sqlalchemy, onnxruntime, trimesh"


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    names = category_names(max(2, round(40 * scale)))
    count = max(10, round(10_000 * scale))
    path = recipe_bank(folder / "querying.db", names)
    shapes = list(fresh_shapes(names, count // 10))
    dataset = write_dataset(folder / "queries.npz", shapes, count)
    scan = write_ply(folder / "scan.ply", shapes[0][1])
    loop = 1000 * farthest_point_seconds()

    with Bank(path) as bank:
        clouds = cycle(points for _, points in shapes)
        bank.query(next(clouds))  # Also leaves the compiled kernels in their cache.
        warm = 1000 * seconds(lambda: bank.query(next(clouds)), repeats=101)
    yield Figure("one warm Bank.query", warm, LOOP, loop, 1 / 10, "ms")

    bulk = {
        "eval": ("eval", dataset),
        "query --json": ("query", dataset, "--json"),
        "query --out": ("query", dataset, "--out", folder / "labels.parquet"),
    }
    for name, words in bulk.items():
        each = 1000 * command_seconds(*ANCHORBANK, *words, "--bank", path, repeats=1) / count
        yield Figure(f"{name} of {count:,} clouds, a shape", each, LOOP, loop, 1 / 60, "ms")
    peak = peak_megabytes(*ANCHORBANK, *bulk["eval"], "--bank", path)
    yield Figure(f"eval of {count:,} clouds, peak memory", peak, "limit", 1024, 1, "MB")

    cold = command_seconds(*ANCHORBANK, "query", scan, "--bank", path, repeats=5)
    imports = command_seconds(sys.executable, "-c", IMPORTS, repeats=5)
    yield Figure("cold query", cold, IMPORTS, imports, 1)

    usage = command_seconds(*ANCHORBANK, "--help", repeats=9)
    bare = command_seconds(sys.executable, "-c", "import typer, rich", repeats=9)
    yield Figure("--help", usage, "import typer, rich", bare, 2)
