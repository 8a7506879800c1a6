"""Composes a few things on a patch of floor, as in a modelled scene or on a print plate."""

import numpy as np

from anchorbank.geometry.arrays import Points
from training.damage import log_uniform
from training.scenes.rooms import ISLANDS, SEATS, seat_around
from training.scenes.stage import Stage, lengths, sides, spin, standing, xyz

SPACING = 0.018
FURNITURE = (*ISLANDS, *SEATS, "bed", "shelf", "cabinet", "lamp", "monitor", "toilet", "box")
ARRANGEMENTS = {"apart": 0.45, "close": 0.13, "copies": 0.2, "stacked": 0.08, "dining": 0.14}
_REACH = 5


def compose_things(count: int, rng: np.random.Generator) -> Stage:
    """Without their floor. Things that are not furniture are brought to its size."""
    stage = Stage((-_REACH, -_REACH, 0), (_REACH, _REACH, 3), SPACING, rng)
    kind = rng.choice(list(ARRANGEMENTS), p=list(ARRANGEMENTS.values()))
    first = _thing(stage)
    if kind == "dining" and count > 1:
        table = stage.draw(str(rng.choice(["table", "dining table", "desk"])))
        stage.put(table)
        seat_around(stage, table, spin(0), (0, 2, 1, 3)[: count // 2])
        return stage
    columns, pitch = rng.integers(1, 5), sides(first)[:2] * log_uniform(1.05, 2, rng) + 0.05
    apart = rng.uniform(1.4, 2.2)
    for number in range(count):
        if kind == "copies":
            stage.put(first + xyz(*(pitch * divmod(number, columns)), 0))
            continue
        points = stage.draw("box", 0.2) * 1.3 if kind == "stacked" else _thing(stage)
        points = points @ spin(rng.choice([0, rng.uniform(0, 7)]))
        if kind == "apart":
            placed: Points | None = points + xyz(*(np.array(divmod(number, 3)) * apart), 0)
        elif kind == "stacked":
            placed = stage.drop(points + xyz(*rng.normal(0, 0.25, 2), 0), 1.8)
        else:
            inwards = spin(rng.uniform(0, 7))[0]
            placed = stage.slide(points - 3 * inwards, inwards, rng.choice([3, rng.uniform(0, 3)]))
        stage.put(placed if placed is not None else points + xyz(0, 3, 0))
    return stage


def floor_under(points: Points, count: int, rng: np.random.Generator) -> Points:
    """A rectangle or a disc, and now and then a slab."""
    low, high = points.min(axis=0), points.max(axis=0)
    margins = (high - low).max() * log_uniform(0.06, 1.2, rng) * rng.uniform(0.7, 1.3, (2, 3))
    shares = rng.random((count, 3))
    floor = (low - margins[0] + shares * (high - low + margins.sum(axis=0))) * (1, 1, 0)
    if rng.random() < 0.15:
        floor[::2, 2] = -log_uniform(0.01, 0.15, rng)
    is_disc = rng.random() < 0.15 and margins.min() > 0.3 * (high - low).max()
    return np.asarray(floor[np.hypot(*(shares[:, :2] - 0.5).T) < (0.5 if is_disc else 1)], "f4")


def _thing(stage: Stage) -> Points:
    rng = stage.rng
    if rng.random() < 0.3:
        return stage.draw(str(rng.choice(FURNITURE)))
    name = str(rng.choice(list(lengths())))
    points = stage.draw(name, scale=1 / lengths()[name])
    return standing(points * rng.uniform(0.6, 1.2) / sides(points).max())
