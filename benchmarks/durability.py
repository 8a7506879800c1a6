"""Kills writers at random moments, and runs writers beside readers. Any fault is raised."""

import multiprocessing
import os
import random
import shutil
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Barrier, Event

import numpy as np
from typer.testing import CliRunner

from anchorbank.bank import Bank, searcher_of
from anchorbank.cli.app import app
from anchorbank.generators.recipe import built_in
from anchorbank.geometry.arrays import Points
from anchorbank.recipes import sample
from anchorbank.store import database
from anchorbank.store.sqlite import checksum
from benchmarks.measure import Figure

KILLS = 200
WRITERS = READERS = 4
SHARED = ("table", "bottle", "airplane")

_FORK = multiprocessing.get_context("fork")
"""So that kills and races fall in the work, and not in Python's start."""

Contents = frozenset[tuple[str, str]]


@dataclass(frozen=True)
class Step:
    """A command, and what it does to a bank when nothing stops it."""

    words: Sequence[str]
    start: Path
    before: Contents
    after: Contents
    seconds: float


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    kills = max(8, round(KILLS * scale))
    moments = kill_at_random(folder / "kills", kills)
    work = f"Kills inside a transaction, all recovered from ({moments['finished']} came too late)"
    yield Figure(work, moments["in a transaction"], "all kills", kills, unit="kills")

    rounds = max(2, round(20 * scale))
    waits = share_a_bank(folder / "shared.db", rounds)
    work = f"Slowest of {len(waits)} queries beside {WRITERS} writers and {READERS - 1} readers"
    yield Figure(work, max(waits), "their median", float(np.median(waits)))


def kill_at_random(folder: Path, kills: int, seed: int = 0) -> Counter[str]:
    """Counts the kills by what they interrupted."""
    rng, moments = random.Random(seed), Counter[str]()
    steps = list(_rehearse(folder))
    for trial in range(kills):
        step, killed, checked = steps[trial % len(steps)], folder / "killed", folder / "checked"
        path = shutil.copytree(step.start, killed) / "bank.db"
        # Commits are too brief to be hit often by chance, so every other round aims at them.
        moment = _kill(step, path, rng, aimed=trial // len(steps) % 2 == 0)
        moments[moment] += 1

        left = _verified(shutil.copytree(killed, checked) / "bank.db")
        assert step.before & step.after <= left <= step.before | step.after, step.words
        if step.words[0] == "remove":
            assert left in (step.before, step.after), "a removal was left half done"
        if moment == "finished":
            assert left == step.after, f"{step.words} was acknowledged and lost"
        if step.words[0] != "remove" or left == step.before:
            _run(step.words, path)
        assert _verified(path) == step.after, f"{step.words} did not finish the work"
        shutil.rmtree(killed)
        shutil.rmtree(checked)
    return moments


def share_a_bank(path: Path, rounds: int) -> list[float]:
    """Writers race to create one bank and fill it alike. Returns the seconds of each query."""
    with _FORK.Manager() as signals, ProcessPoolExecutor(WRITERS + READERS, _FORK) as pool:
        together, done = signals.Barrier(WRITERS + READERS, timeout=300), signals.Event()
        readers = [pool.submit(_read, path, together, done) for _ in range(READERS)]
        try:
            list(pool.map(partial(_write, path, together, rounds), range(WRITERS)))
        finally:
            done.set()
            together.abort()
        waits = [wait for reader in readers for wait in reader.result()]
    with Bank(path) as bank:
        assert bank.categories() == dict.fromkeys(SHARED, 1 + rounds), bank.categories()
        assert not bank.check()
    return waits


def make_stale(path: Path) -> None:
    """Makes a bank look like the work of an earlier shipped encoder."""
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE state SET fingerprint = 'earlier'")
        database.create_function("checksum", 3, checksum)
        database.execute("UPDATE embeddings SET fingerprint = 'earlier', vectors = frames")
        database.execute("UPDATE embeddings SET checksum = checksum(vectors, frames, grids)")


def _rehearse(folder: Path) -> Iterator[Step]:
    live, dataset = folder / "live", folder / "shapes.npz"
    live.mkdir(parents=True)
    labels = ["lamp", "guitar"] * 4
    clouds = [_shape(label, seed) for seed, label in enumerate(labels)]
    np.savez(dataset, points=np.stack(clouds), label=labels)
    path = live / "bank.db"
    _run(["add", "bottle", "--n", "3"], path)
    for words in (
        ["add", "table", "airplane", "--n", "4"],
        ["import", str(dataset)],
        ["remove", "table", "lamp"],
        ["reembed"],
    ):
        before = _verified(path)
        if words == ["reembed"]:
            make_stale(path)
        start, began = shutil.copytree(live, folder / words[0]), time.perf_counter()
        _run(words, path)
        seconds = time.perf_counter() - began
        yield Step(words, start, before, _verified(path), seconds)


def _kill(step: Step, path: Path, rng: random.Random, aimed: bool) -> str:
    child = _FORK.Process(target=_victim, args=(step.words, path))
    journal = Path(f"{path}-journal")
    child.start()
    if aimed:
        _await_transaction(child, journal)
    time.sleep(rng.uniform(0, 0.002 if aimed else 1.2 * step.seconds))
    child.kill()
    child.join()
    assert child.exitcode in (0, -9), f"{step.words} failed by itself"
    if child.exitcode == 0:
        return "finished"
    return "in a transaction" if journal.exists() else "between transactions"


def _await_transaction(child: BaseProcess, journal: Path) -> None:
    while child.is_alive() and not journal.exists():
        os.sched_yield()


def _victim(words: Sequence[str], path: Path) -> None:
    database.COMMIT_SECONDS = 0.01  # As many commits as a long run makes.
    _run(words, path)


def _run(words: Sequence[str], path: Path) -> None:
    result = CliRunner().invoke(app, [*words, "--bank", str(path)], catch_exceptions=False)
    assert result.exit_code == 0, result.output


def _verified(path: Path) -> Contents:
    with Bank(path, create=False) as bank:
        searcher = searcher_of(bank)
        assert searcher.method.encoder.fingerprint == searcher.store.state().fingerprint
        assert not bank.check()
        held = [(name, a.digest) for name in bank.categories() for a in bank.anchors(name)]
    assert len(held) == len(set(held)), "an anchor was saved twice"
    return frozenset(held)


def _write(path: Path, together: Barrier, rounds: int, writer: int) -> None:
    with Bank(path) as bank:
        together.wait()
        for name in SHARED:
            bank.add_examples(name, [_shape(name, seed=1000)])
        together.wait()
        for n in range(1, rounds + 1):
            bank.add_examples(f"passing {writer}", [_shape("guitar", seed=n)])
            for name in SHARED:
                bank.add(name, n, generators="recipe")
            bank.remove(f"passing {writer}")


def _read(path: Path, together: Barrier, done: Event) -> list[float]:
    shapes, waits = {name: _shape(name, seed=1000) for name in SHARED}, list[float]()
    with Bank(path) as bank:
        together.wait()
        while not bank.resolve(SHARED[0]) and not done.is_set():
            time.sleep(0.01)
        bank.query(shapes[SHARED[0]])
        together.wait()
        while not (waits and done.is_set()):
            for name, points in shapes.items():
                began = time.perf_counter()
                result = bank.query(points, neighbours=1)
                waits.append(time.perf_counter() - began)
                assert result.label == result.neighbours[0].category == name, (name, result)
    return waits


def _shape(name: str, seed: int) -> Points:
    return sample(built_in(name), seed, 512)
