"""Results on standard output; notices and progress on standard error. Users' text stays text."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import typer

from anchorbank.runtime.tasks import Progress, silent


def printable(text: object) -> str:
    """`text` with control characters spelled out, so that it cannot steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))


def anchor_count(count: int) -> str:
    return f"{count:,} anchor" if count == 1 else f"{count:,} anchors"


def file_count(count: int) -> str:
    return f"{count:,} file" if count == 1 else f"{count:,} files"


def confirmed(question: str) -> bool:
    """Asks, if someone is at the terminal. The answer is no unless they say yes."""
    return not sys.stdin.isatty() or typer.confirm(printable(question), err=True)


def say(text: object = "") -> None:
    print(printable(text))


def notice(text: object) -> None:
    print(printable(text), file=sys.stderr)


def say_json(record: object) -> None:
    print(json.dumps(record, allow_nan=False))


def say_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Aligned columns that are never wrapped or cut, however narrow the terminal."""
    from rich.cells import cell_len

    lines = [["" if cell is None else printable(cell) for cell in row] for row in (headers, *rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = zip(line, widths, strict=True)
        print("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in cells).rstrip())


@contextmanager
def progress_bar(description: str) -> Iterator[Progress]:
    """A bar that disappears when the work is done, and is drawn only on a terminal."""
    if not sys.stderr.isatty():
        yield silent
        return

    from rich import console, progress

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console.Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(printable(description), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
