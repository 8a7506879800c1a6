"""Timing, and the figure that every benchmark reports."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from statistics import median

import numpy as np

from anchorbank.cli.terminal import say_table

ANCHORBANK = (sys.executable, "-m", "anchorbank.cli")


@dataclass(frozen=True)
class Figure:
    """A measurement beside its baseline from the same run. Lower is better for both."""

    work: str
    value: float
    baseline_name: str
    baseline: float
    at_most: float | None = None
    """The target for `value / baseline`, if there is one."""
    unit: str = "s"

    def row(self) -> list[str]:
        """The work, the measurement, the baseline and its name, the ratio and the target."""
        target = ""
        if self.at_most is not None:
            met = self.value <= self.at_most * self.baseline
            target = f"at most {_number(self.at_most)}: {'met' if met else 'MISSED'}"
        return [
            self.work,
            f"{_number(self.value)} {self.unit}",
            f"{_number(self.baseline)} {self.unit}",
            self.baseline_name,
            _number(self.value / self.baseline) if self.baseline else "",
            target,
        ]


def say_figures(title: str, figures: Iterable[Figure]) -> None:
    say_table([title, "measured", "baseline", "", "ratio", "target"], map(Figure.row, figures))


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The median wall time of `work`."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def cpu_seconds(work: Callable[[], object]) -> float:
    """The CPU time of `work`, over all of this process's threads."""
    start = time.process_time()
    work()
    return time.process_time() - start


def command_seconds(*command: object, repeats: int = 3) -> float:
    """The median wall time of a fresh process."""
    words = list(map(str, command))
    return seconds(lambda: subprocess.run(words, check=True, capture_output=True), repeats)


def peak_megabytes(*command: object) -> float:
    """The most memory that a fresh process holds."""
    # A process inherits its parent's peak, so a small one starts the command.
    launcher = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, capture_output=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-c", launcher, *map(str, command)]))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def farthest_point_seconds() -> float:
    """The baseline for speed: a plain NumPy loop that picks 1,024 of 2,048 points."""
    p = np.random.default_rng(0).standard_normal((2048, 3))

    def loop() -> None:
        d, i = np.full(len(p), np.inf), np.intp(0)
        for _ in range(1024):
            d = np.minimum(d, ((p - p[i]) ** 2).sum(1))
            i = d.argmax()

    return seconds(loop, repeats=15)
