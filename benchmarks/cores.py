"""What bounds bulk queries on many cores, and whether worker processes beat threads on these.

However many workers there are, the main process's threads take turns with Python's lock. py-spy
tells what share of their running time holds it.
"""

import ctypes
import math
import os
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from itertools import count
from pathlib import Path
from unittest.mock import patch

from anchorbank import Bank
from anchorbank.runtime import executor
from anchorbank.runtime.devices import core_count
from benchmarks.measure import Figure, cpu_seconds, seconds
from benchmarks.workloads import category_names, fresh_shapes, recipe_bank, write_dataset

PY_SPY = Path(sysconfig.get_path("scripts"), "py-spy")
_SET_PTRACER, _ANY_PROCESS = 0x59616D61, ctypes.c_ulong(-1)


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    names, total = category_names(max(2, round(40 * scale))), max(10, round(20_000 * scale))
    shapes = list(fresh_shapes(names, min(total, 1000)))
    dataset = write_dataset(folder / "queries.npz", shapes, total)
    banks = (folder / f"{number}.db" for number in count())

    with Bank(recipe_bank(next(banks), names)) as bank:

        def evaluate() -> None:
            bank.evaluate(dataset, record=lambda outcome: None)

        bank.query_many(points for _, points in shapes)
        with _workers(processes=False):
            whole = 1e6 * cpu_seconds(evaluate) / total
        if sys.platform == "linux" and PY_SPY.exists():
            with _workers(processes=True):
                locked = 1e6 * _locked_seconds(evaluate, folder) / total
            work = "eval with worker processes: Python's lock is held, a shape"
            yield Figure(work, locked, "all the work", whole, 0.08, "µs")
            yield Figure(work, locked, "10,000 shapes a second", 100, 1, "µs")

        for work, call in {
            f"eval of {total:,} clouds": evaluate,
            f"add of {len(names)} recipes": lambda: recipe_bank(next(banks), names),
        }.items():
            with _workers(processes=False):
                threads = seconds(call, 1)  # Meanwhile idle workers leave.
            with _workers(processes=True):
                processes = seconds(call, 1)
            yield Figure(f"{work} on {core_count()} processes", processes, "threads", threads)


def _workers(*, processes: bool) -> AbstractContextManager[object]:
    return patch.multiple(executor, THREADS_SUFFICE=0 if processes else math.inf, HEAD_START=0)


def _locked_seconds(work: Callable[[], object], folder: Path) -> float:
    """This process's CPU time during `work`, times the share of its samples that hold the lock."""
    ctypes.CDLL(None).prctl(_SET_PTRACER, _ANY_PROCESS, 0, 0, 0)  # Lets a child look at its parent.
    profiles = {folder / "locked.txt": ["--gil"], folder / "running.txt": []}
    record = [str(PY_SPY), "record", "--nonblocking", "--format=raw", f"--pid={os.getpid()}"]
    spies = [
        subprocess.Popen([*record, *options, "-o", path], stdout=subprocess.DEVNULL)
        for path, options in profiles.items()
    ]
    taken = cpu_seconds(work)
    for spy in spies:
        spy.send_signal(signal.SIGINT)
    for spy in spies:
        spy.wait()
    locked, running = (
        sum(int(line.split()[-1]) for line in path.read_text().splitlines()) for path in profiles
    )
    return taken * locked / running
