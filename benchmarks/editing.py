"""The first query after a write to a bank of 2,000 categories, against a steady one."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, cycle
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from anchorbank import Bank
from anchorbank.geometry.arrays import Points
from benchmarks.derived import derive_anchors
from benchmarks.measure import Figure, seconds
from benchmarks.workloads import category_names, fresh_shapes, recipe_bank

CATEGORIES = 2000
ANCHORS_EACH = (3, 8)
"""With the first the bank is searched exactly, and with the second through a snapshot."""
ROUNDS = 21


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    wanted = max(4, round(CATEGORIES * scale))
    names = category_names(min(100, wanted))
    path = recipe_bank(folder / "editing.db", names, min(ANCHORS_EACH))
    others = (f"kind {number}" for number in range(len(names), wanted))
    sources = dict(zip([*names, *others], cycle(names)))
    clouds = [points for _, points in fresh_shapes(names, ROUNDS)]
    new_names = (f"new {number}" for number in count())

    def by_itself(points: Points) -> None:
        bank.add_examples(next(new_names), [points])

    def by_another(points: Points) -> None:
        other.submit(_add_example, path, next(new_names), points).result()

    with ProcessPoolExecutor(1, get_context("spawn")) as other:
        for each in ANCHORS_EACH:
            derive_anchors(path, sources, each)
            with Bank(path) as bank:
                for writer, write in [
                    ("the same Bank", by_itself),
                    ("another process", by_another),
                ]:
                    first, steady = _milliseconds(bank, clouds, write)
                    work = f"{wanted:,} categories of {each}: first query after a write by {writer}"
                    yield Figure(work, first, "a steady query", steady, 2, "ms")


def _milliseconds(
    bank: Bank, clouds: list[Points], write: Callable[[Points], None]
) -> tuple[float, float]:
    """Of the first query after a write, and of a later one."""
    bank.query_many(clouds)
    first, steady = [], []
    for example, points in zip(reversed(clouds), clouds, strict=True):
        write(example)
        first.append(seconds(partial(bank.query, points), 1))
        steady.append(seconds(partial(bank.query, points)))
    return 1000 * median(first), 1000 * median(steady)


def _add_example(path: Path, name: str, points: Points) -> None:
    with Bank(path) as bank:
        bank.add_examples(name, [points])
