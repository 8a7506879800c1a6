"""Training shapes: drawn in the background, into shards on disk."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np

from anchorbank.runtime.devices import core_count
from anchorbank.runtime.files import replacing

SHARD_GROUPS = 128

Draw = Callable[[np.random.Generator], NamedTuple]


@contextmanager
def drawing(folder: Path, count: int, seed: int, draw: Draw) -> Iterator[deque[Future[Path]]]:
    """`count` shards, drawn in the background unless `folder` has them. One core is left free."""
    pool = ProcessPoolExecutor(max(core_count() - 1, 1), get_context("spawn"))
    try:
        yield deque(pool.submit(shard, folder, seed, number, draw) for number in range(count))
    finally:
        pool.shutdown(cancel_futures=True)


def shard(folder: Path, seed: int, number: int, draw: Draw) -> Path:
    """The file that holds each field of `SHARD_GROUPS` groups."""
    path = folder / f"shard-{seed}-{number}.npz"
    if not path.exists():
        rng = np.random.default_rng((seed, number))
        groups = [draw(rng) for _ in range(SHARD_GROUPS)]
        fields = dict(zip(groups[0]._fields, zip(*groups, strict=True), strict=True))
        with replacing(path, "training") as unfinished, unfinished.open("wb") as file:
            np.savez(file, allow_pickle=False, **fields)
    return path
