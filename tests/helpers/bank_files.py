"""Banks as files on disk."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

RELEASED = Path(__file__).parents[1] / "banks"
"""A bank of each format, as its release wrote it."""


def released_bank(format_number, folder):
    return Path(shutil.copy(RELEASED / f"{format_number:04}.db", folder / "anchorbank.db"))


def edit(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def files(folder="."):
    """The content of every file below `folder`."""
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
