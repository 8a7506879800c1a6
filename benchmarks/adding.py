"""`add` of many recipe categories, against the embedding that it cannot avoid."""

import math
from collections import deque
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from unittest.mock import patch

from anchorbank.adding.add import embed_anchors
from anchorbank.generators.recipe import DEFAULT_COUNT, built_in, sample
from anchorbank.io.items import Item
from anchorbank.methods import load_method
from anchorbank.runtime import executor
from anchorbank.runtime.executor import LOCAL
from benchmarks.measure import (
    ANCHORBANK,
    Figure,
    command_seconds,
    cpu_seconds,
    farthest_point_seconds,
    seconds,
)
from benchmarks.workloads import category_names, recipe_bank

CATEGORIES = 40


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    wanted = max(2, round(CATEGORIES * scale))
    names = category_names(wanted)
    drawn = (sample(built_in(name), seed) for name in names for seed in range(DEFAULT_COUNT))
    clouds = [Item("cloud", "label", cloud) for cloud in drawn]
    method = load_method()
    banks = (folder / f"added-{number}.db" for number in count())

    def embed() -> None:
        deque(embed_anchors(method, clouds, LOCAL), maxlen=0)

    def add() -> None:
        recipe_bank(next(banks), names)

    baseline = f"embedding {len(clouds):,} clouds and their views", seconds(embed)
    yield Figure(f"Bank.add of {wanted} recipe categories", seconds(add), *baseline, at_most=2)
    with patch.object(executor, "THREADS_SUFFICE", math.inf):  # Workers' time would not count.
        each = 1000 * cpu_seconds(add) / len(clouds)
    loop = 1000 * farthest_point_seconds()
    yield Figure("Bank.add, CPU time an anchor", each, "farthest-point loop", loop, 0.15, "ms")
    command = (*ANCHORBANK, "add", *names, "--generator", "recipe", "--bank", next(banks))
    cold = command_seconds(*command, repeats=1)
    yield Figure(f"a cold `add` of {wanted} recipe categories", cold, *baseline, at_most=2)
