"""Prints each figure beside its baseline from the same run, their ratio and its target."""

import argparse
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from anchorbank.cli.terminal import notice, say
from benchmarks.measure import say_figures

NAMES = (
    "starting",
    "commands",
    "querying",
    "cores",
    "adding",
    "editing",
    "reading",
    "scale",
    "encoders",
    "words",
    "library",
    "serving",
    "gpu",
    "durability",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}; all by default"
    )
    parser.add_argument(
        "--scale", type=float, default=1.0, help="multiplies the sizes; targets are set for 1"
    )
    options = parser.parse_args()
    if unknown := set(options.names).difference(NAMES):
        parser.error(f"no benchmark is called {min(unknown)}; choose from {', '.join(NAMES)}")
    if not options.scale > 0:
        parser.error("--scale must be above 0")

    if len(options.names) == 1:
        measure(options.names[0], options.scale)
        return
    # A process each, so that one benchmark's libraries and threads do not slow the next.
    command = [sys.executable, "-m", "benchmarks", "--scale", str(options.scale)]
    statuses = [subprocess.call([*command, name]) for name in options.names or NAMES]
    sys.exit(1 if any(statuses) else 0)


def measure(name: str, scale: float) -> None:
    notice(f"measuring {name}")
    with TemporaryDirectory() as folder:
        figures = list(import_module(f"benchmarks.{name}").figures(Path(folder), scale))
    if figures:
        say_figures(name, figures)
    else:
        say(f"{name}: cannot be measured on this machine")
    say()


if __name__ == "__main__":
    main()
