"""Writes `data/encoder/tuned.json`: `python -m training.tuning DATA WORK`.

A coordinate search over a grid for each weight. The objective is the reciprocal rank of the right
answer, averaged within each task and then over the tasks. The dev sets are small, so the search
starts from the present weights, and moves one only for a gain of two standard errors.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path

import numpy as np
import typer

from anchorbank.geometry.arrays import Floats
from anchorbank.tuned import PATH, TUNED
from training.tuning.tasks import Task, Tasks

Grids = Mapping[str, Sequence[float]]

STANDARD_ERRORS = 2
BY_SHAPE: Grids = {
    "partial_grid_weight": (0.5, 0.6, 0.72, 0.85, 1),
    "view_weight": (0.3, 0.5, 0.7, 0.85, 1),
    "least_partiality": (0, 0.1, 0.3, 0.5),
    "disagreement_cost": (0.1, 0.25, 0.5, 1),
    "up_cosine": (0.7, 0.8, 0.9, 0.97),
    "sight_cosine": (0.3, 0.6, 0.8),
    "partial_temperature": (0, 0.3, 0.6, 1, 1.5, 2.5),
    "viewpoint_weight": (1, 1.5, 2.3, 3),
}
# More ranks slightly better, but then unknown shapes fall mostly to the smaller categories.
LOPSIDED: Grids = {"count_gain": (1, 1.3, 1.7)}
WITH_WORDS: Grids = {"centring": (0, 0.4, 0.6, 0.8, 1), "most_sparsity": (1, 2, 3, 5)}
IN_COLOUR: Grids = {"colour_allowance": (0, 1, 2, 3)}
FINDING: Grids = {
    "name_weight": (0.8, 0.9, 0.95),
    "resemblance_weight": (0.25, 0.5, 0.75),  # Less, so that a right name beats any resemblance.
    "image_slope": (0.3, 0.45, 0.6, 0.8, 1),
    "image_offset": (-4, -2.5, -1),
    "least_likeness": (0.1, 0.2, 0.3, 0.5),
}


def tune(data: Path, work: Path, words: bool = True, out: Path = PATH) -> None:
    """DATA holds the data sets of docs/figures.md. WORK keeps banks and image embeddings."""
    work.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        tasks = Tasks(data, work, stack)
        search(BY_SHAPE, tasks.by_shape())
        search(LOPSIDED, tasks.lopsided())
        if words:
            search(WITH_WORDS, tasks.with_words())
            search(IN_COLOUR, tasks.in_colour())
            search(FINDING, tasks.finding())
    record = {"command": "python -m training.tuning DATA WORK", "weights": asdict(TUNED)}
    out.write_text(json.dumps(record, indent=1) + "\n")


def search(grids: Grids, tasks: Sequence[Task]) -> None:
    """Changes one weight of `TUNED` at a time, until none has a significantly better value."""
    moved = True
    while moved:
        moved = False
        for name, grid in grids.items():
            moved |= _improve(name, grid, tasks)


def _improve(name: str, grid: Sequence[float], tasks: Sequence[Task]) -> bool:
    """Sets one weight to its best value on the `grid`, and says whether that is a new one."""
    present, ranks = getattr(TUNED, name), {}
    for value in sorted({present, *grid}):
        setattr(TUNED, name, value)
        ranks[value] = [task() for task in tasks]
    gains = {value: _gain(each, ranks[present]) for value, each in ranks.items()}
    better = [value for value, (gain, error) in gains.items() if gain > STANDARD_ERRORS * error]
    best = max(better, key=gains.__getitem__, default=present)
    setattr(TUNED, name, best)
    profile = (f"{v}: {100 * gain:+.2f} ± {100 * error:.2f}" for v, (gain, error) in gains.items())
    print(f"{name} = {best}", *profile, sep="; ", flush=True)
    return bool(better)


def _gain(new: Sequence[Floats], old: Sequence[Floats]) -> tuple[float, float]:
    """The change in the objective, and its standard error from the paired differences."""
    differences = [after - before for after, before in zip(new, old, strict=True)]
    variance = sum(each.var() / len(each) for each in differences)
    return float(np.mean([each.mean() for each in differences])), float(variance**0.5 / len(new))


if __name__ == "__main__":
    typer.run(tune)
