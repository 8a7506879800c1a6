"""A first `add` and `query` with nothing compiled, against the same two commands afterwards."""

import os
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

import trimesh

from benchmarks.measure import ANCHORBANK, Figure, command_seconds


def figures(folder: Path, scale: float = 1.0) -> Iterator[Figure]:
    trimesh.creation.cylinder(0.3, 3).export(mesh := folder / "part.stl")

    def first_steps(bank: Path) -> float:
        add = ("add", "teddy bear", "--n", 7, "--generator", "recipe")
        commands = ((*ANCHORBANK, *words, "--bank", bank) for words in (add, ("query", mesh)))
        return sum(command_seconds(*command, repeats=1) for command in commands)

    with patch.dict(os.environ, NUMBA_CACHE_DIR=str(folder / "compiled")):
        first, warm = first_steps(folder / "first.db"), first_steps(folder / "warm.db")
    yield Figure("add and query of a mesh, nothing compiled", first, "the same, warm", warm, 2.5)
