"""Banks as files on disk."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import numpy as np

from tests.helpers.solids import solid

RELEASED = Path(__file__).parents[1] / "banks"
"""A bank of each format, as its release wrote it."""


def released_bank(format_number, folder):
    return Path(shutil.copy(RELEASED / f"{format_number:04}.db", folder / "anchorbank.db"))


def write_library(folder):
    """The files that the banks `library-*.db` have indexed, as /models/lib."""
    for name in ("draft/key.npy", "final/key.npy", "Łódź ball.npy"):
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        np.save(Path(folder, name), solid("rod" if "key" in name else "ball", 0, 200))
    with ZipFile(Path(folder, "kit.zip"), "w") as archive, archive.open("plate.npy", "w") as member:
        np.save(member, solid("plate", 0, 200))
    return folder


def edit(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def files(folder="."):
    """The content of every file below `folder`."""
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
