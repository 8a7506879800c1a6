"""Composes scenes on open ground: a few things on a patch of floor, or a street."""

import numpy as np

from anchorbank.geometry.arrays import Floats, Points
from training.damage import log_uniform, warp
from training.scenes.rooms import ISLANDS, SEATS, seat_around
from training.scenes.stage import (
    STRUCTURE,
    Stage,
    lengths,
    of_length,
    pick,
    sides,
    spin,
    standing,
    xyz,
)

SPACING = 0.018
FURNITURE = (*ISLANDS, *SEATS, "bed", "shelf", "cabinet", "lamp", "monitor", "toilet", "box")
ARRANGEMENTS = {"apart": 0.45, "close": 0.13, "copies": 0.2, "stacked": 0.08, "dining": 0.14}
_REACH = 5

STREET_SPACING = 0.06
VEHICLES = {"car": 10, "suv": 3, "van": 1.5, "pickup truck": 0.7, "truck": 0.7, "bus": 0.4}
RIDERS = {"cyclist": 5, "motorcycle": 0.5, "motor scooter": 0.5}
PLANTS = {"tree": 3, "bush": 4, "hedge": 1.5, "dead tree": 0.5}
STREET_FURNITURE = {
    "pole": 3, "traffic sign": 3, "street light": 2, "traffic light": 1, "bollard": 2, "bicycle": 3,
    "bin": 1.5, "bench": 1, "fire hydrant": 0.5, "mailbox": 0.5, "barrier": 0.7, "fence": 1.5,
    "bus shelter": 0.3, "traffic cone": 0.5,
}  # fmt: skip
"""With their odds."""
_STREET = 42
"""Metres to either end."""


def compose_things(count: int, rng: np.random.Generator) -> Stage:
    """Without their floor. Things that are not furniture are brought to its size."""
    stage = Stage((-_REACH, -_REACH, 0), (_REACH, _REACH, 3), SPACING, rng)
    kind = pick(ARRANGEMENTS, rng)
    name, first = _thing(stage)
    if kind == "dining" and count > 1:
        name = str(rng.choice(["table", "dining table", "desk"]))
        stage.put(table := stage.draw(name), name)
        seat_around(stage, table, spin(0), (0, 2, 1, 3)[: count // 2])
        return stage
    columns, pitch = rng.integers(1, 5), sides(first)[:2] * log_uniform(1.05, 2, rng) + 0.05
    apart = rng.uniform(1.4, 2.2)
    for number in range(count):
        if kind == "copies":
            stage.put(first + xyz(*(pitch * divmod(number, columns)), 0), name)
            continue
        name, points = ("box", stage.draw("box", 0.2) * 1.3) if kind == "stacked" else _thing(stage)
        points = points @ spin(rng.choice([0, rng.uniform(0, 7)]))
        if kind == "apart":
            placed: Points | None = points + xyz(*(np.array(divmod(number, 3)) * apart), 0)
        elif kind == "stacked":
            placed = stage.drop(points + xyz(*rng.normal(0, 0.25, 2), 0), 1.8)
        else:
            inwards = spin(rng.uniform(0, 7))[0]
            placed = stage.slide(points - 3 * inwards, inwards, rng.choice([3, rng.uniform(0, 3)]))
        stage.put(placed if placed is not None else points + xyz(0, 3, 0), name)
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


def _thing(stage: Stage) -> tuple[str, Points]:
    rng = stage.rng
    if rng.random() < 0.3:
        return (name := str(rng.choice(FURNITURE))), stage.draw(name)
    name = str(rng.choice(list(lengths())))
    points = stage.draw(name, scale=1 / lengths()[name])
    return name, standing(points * rng.uniform(0.6, 1.2) / sides(points).max())


def compose_street(rng: np.random.Generator) -> tuple[Stage, Floats, float]:
    """A level street along X without its ground, the Y of its two kerbs, and their height."""
    stage = Stage((-_STREET, -25, 0), (_STREET, 25, 2.5), STREET_SPACING, rng)
    kerbs, rise = rng.uniform(2, 9, 2) * (-1, 1), rng.choice([0, rng.uniform(0.05, 0.22)])
    stage.reserve(stage.sheet((-2, -1, 0.5), (4, 0, 0), (0, 2, 0)))  # The sensor's own vehicle.

    def put(name: str, x: float, y: float, heading: float) -> None:
        level = 0 if kerbs[0] < y < kerbs[1] else rise
        points = _as_lidar_sees(stage, name) @ spin(heading) + xyz(x, y, level)
        if stage.fits(points):
            stage.put(points, name)

    def somewhere(first: float, second: float) -> tuple[float, float]:
        x = rng.uniform(-_STREET, _STREET) * rng.uniform(0.4, 1)
        return x, first + rng.random() * (second - first)

    for kerb in kerbs:
        side = np.sign(kerb)
        back = kerb + side * log_uniform(2, 14, rng)
        _build_frontage(stage, back, side)
        x, parked, across = -float(_STREET), rng.uniform(-0.3, 1), rng.random() < 0.15
        while (x := x + (2.2 if across else 4.7) + rng.exponential(0.7)) < _STREET:
            if rng.random() < parked:
                heading = np.pi * (rng.integers(2) + across / 2) + rng.normal(0, 0.04)
                put(pick(VEHICLES, rng), x, kerb + side * (2.5 if across else -1), heading)
        for odds, most in ((PLANTS, 28), (STREET_FURNITURE, 20)):
            for _ in range(rng.integers(most)):
                put(pick(odds, rng), *somewhere(kerb, back), rng.choice([0, rng.uniform(0, 7)]))
        for _ in range(rng.integers(6)):
            put(str(rng.choice(of_length(0.7, 3))), *somewhere(kerb, back), rng.uniform(0, 7))
        for _ in range(rng.integers(7)):
            place = somewhere(0 if rng.random() < 0.7 else back - side * 1.5, back)
            for _ in range(rng.choice([1, 1, 1, 2, 2, 4])):
                x, y = rng.normal(place, 0.55)
                put("person", x, y, rng.uniform(0, 7))
    for odds, most in ((VEHICLES, 7), (RIDERS, 7)):
        for _ in range(rng.integers(most)):
            put(pick(odds, rng), *somewhere(*kerbs), rng.choice([0, np.pi, rng.uniform(0, 7)]))
    return stage, kerbs, float(rise)


def _as_lidar_sees(stage: Stage, name: str) -> Points:
    """A shape with its length along X. Leaves let a beam in, and windows return little."""
    rng, points = stage.rng, stage.draw(name, 0.05)
    if sides(points)[1] > sides(points)[0]:
        points = points @ spin(np.pi / 2)
    if name in PLANTS:
        size = np.float32(log_uniform(0.5, 1.3, rng))
        leafy = (points[:, 2:] > 0.3 * points[:, 2].max()) | (name != "tree")
        points = warp(points, 0.1, rng, 2)
        points += rng.normal(0, rng.uniform(0.03, 0.25), points.shape) * leafy
        points = standing(points[: round(len(points) * rng.uniform(0.1, 0.6) * size**2)] * size)
    if name in VEHICLES and rng.random() < 0.7:
        is_body = abs(points[:, 2] / points[:, 2].max() - 0.79) > 0.13
        is_pillar = np.sin(3 * points[:, 0] + 1) > 0.9
        points = points[is_body | is_pillar | (rng.random(len(points)) < 0.03)]
    return points


def _build_frontage(stage: Stage, line: float, side: float) -> None:
    """Buildings and garden walls, with gaps, along Y = `line` and beyond it on that `side`."""
    rng, x, built = stage.rng, -1.5 * _STREET, stage.rng.uniform(0.3, 1.1)
    while x < 1.5 * _STREET:
        width, y = rng.uniform(5, 25), line + side * rng.exponential(1.5)
        height = rng.uniform(0.5, 2.2) if rng.random() < 0.2 else rng.uniform(3, 10)
        if rng.random() < built:
            upright, depth = (0, 0, height), (0, side * rng.uniform(0.3, 2 * height), 0)
            front = stage.sheet((x, y, 0), (width, 0, 0), upright, 2.5)
            waves = np.sin((front[:, ::2] + rng.random(2)) * rng.uniform(1, 3, 2))
            is_window = (waves > rng.uniform(-0.5, 0.8)).all(axis=1)
            front[is_window, 1] += side * rng.choice([-0.6, 0.2, 0.3, 3])
            ornament = rng.choice([0, 0.03, 0.15])
            front[:, 1] += rng.normal(0, ornament, len(front))
            ends = [stage.sheet((end, y, 0), depth, upright, 2.5) for end in (x, x + width)]
            stage.put(np.concatenate([front, *ends]), STRUCTURE, coarser=2.5)
        x += width + rng.choice([0, rng.uniform(1, 8)])
