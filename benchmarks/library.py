"""A library of 100,000 files beside one of 1,000, and indexing 20,000 unchanged files again.

Only 200 shapes are real. Each other file is a hard link to one of theirs, and its row blends two
real vectors, with noise. It has a few token points, so its label is stored too.
"""

import os
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
from xxhash import xxh3_128

from anchorbank.bank import Bank, searcher_of
from anchorbank.encoders import Embeddings
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.proportions import Sample
from anchorbank.library import disk
from anchorbank.library.labels import basis_of
from anchorbank.library.listing import words_of
from anchorbank.store import files
from anchorbank.store.embeddings import Model, read_views
from anchorbank.store.files import EndOfFile, Label, NewEntry, NewShape
from anchorbank.store.shapes import NO_NORMALS
from benchmarks.measure import Figure, cpu_seconds
from benchmarks.workloads import category_names, fresh_shapes, recipe_bank

REAL = 200
PER_FOLDER = 100


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    names = category_names(20)
    (real := folder / "real").mkdir()
    for number, (name, points) in enumerate(fresh_shapes(names, REAL)):
        np.save(real / f"{name} {number}.npy", points)
    examples = [points for _, points in fresh_shapes(names[::-1], 20)]
    searches: dict[str, Callable[[Bank, int], object]] = {
        "by name": lambda bank, at: bank.find(names[at], words=False),
        "by example": lambda bank, at: bank.find(like=examples[at]),
        "by label": lambda bank, at: bank.find(label=names[at], top=10),
    }
    few, many, again = (max(round(count * scale), 2 * REAL) for count in (1000, 100_000, 20_000))

    def milliseconds(bank: Bank) -> Iterator[float]:
        for search in searches.values():
            rounds = [
                [cpu_seconds(partial(search, bank, at)) for at in range(20)] for _ in range(2)
            ]
            yield 1000 * float(np.median(rounds[1]))

    with Bank(recipe_bank(folder / "library.db", names, 7)) as bank:
        bank.index(real, words=False)
        _derive(bank, {folder / "few": few - REAL})
        baselines = list(milliseconds(bank))
        _derive(bank, {folder / "again": again, folder / "rest": max(many - again - few, 0)})
        for how, taken, baseline in zip(searches, milliseconds(bank), baselines, strict=True):
            yield Figure(f"find {how} in {many:,} files", taken, f"in {few:,}", baseline, 3, "ms")

        assert bank.index(folder / "again", words=False).unchanged == again
        work = partial(bank.index, folder / "again", words=False), partial(_walk, folder / "again")
        taken, baseline = (min(cpu_seconds(each) for _ in range(3)) for each in work)
        yield Figure(f"index {again:,} unchanged files", taken, "os.walk and stat", baseline, 3)


def _walk(root: Path) -> None:
    for folder, _, names in os.walk(root):
        for name in names:
            os.stat(f"{folder}/{name}")  # noqa: PTH116


def _derive(bank: Bank, counts: dict[Path, int]) -> None:
    """Each call links copies of its own, since a new link changes the times of the others."""
    real = [each for each in bank.find() if each.path.parent.name == "real"]
    searcher = searcher_of(bank)
    entries = files.read_entries(searcher.store, [each.id for each in real])
    ids = np.array([entries[each.id].shape for each in real])
    embedded, _ = read_views(searcher.store, searcher.method.encoder, ids)
    for root, count in counts.items():
        for number, each in zip(range(count), cycle(real)):
            path = root / str(number // PER_FOLDER) / f"{number} {each.path.name}"
            path.parent.mkdir(parents=True, exist_ok=True)
            if number < len(real):
                path.write_bytes(each.path.read_bytes())
            else:
                path.hardlink_to(
                    root / str((at := number % len(real)) // PER_FOLDER) / f"{at} {each.path.name}"
                )
        if count:
            _save_rows(bank, root, embedded, [each.label for each in real])


def _save_rows(bank: Bank, root: Path, real: Embeddings, labels: list[str | None]) -> None:
    rng, searcher = np.random.default_rng(0), searcher_of(bank)
    token = Sample(Cloud(np.eye(3, dtype=np.float32)), 2048, NO_NORMALS, np.zeros(0))

    def original(path: str) -> int:
        return int(Path(path).name.split()[0]) % len(real)

    def rows() -> Iterator[NewEntry | EndOfFile]:
        for file in disk.survey(str(root), {}).changed:
            own = original(file.path)
            vector = 0.7 * real.vectors[own] + 0.3 * real.vectors[own - 1]
            vector += 0.02 * rng.standard_normal(len(vector), np.float32)
            one = real[own : own + 1]
            views = Embeddings(vector[None] / np.linalg.norm(vector), one.grids, one.placements)
            words, digest = words_of(str(root), file.path, ""), xxh3_128(file.path.encode())
            yield NewEntry(file, "", words, digest.hexdigest(), NewShape(token, np.zeros(0), views))
            yield EndOfFile(file, [""])

    files.save(searcher.store, Model(searcher.method), None, rows())
    held = files.appearances_within(searcher.store, str(root)).items()
    found = {each: Label(labels[original(path)], 0.9) for (path, _), each in held if each}
    files.save_labels(searcher.store, basis_of(searcher), found)
