"""Composes a furnished room."""

from dataclasses import dataclass

import numpy as np

from anchorbank.geometry.arrays import Floats, Points
from training.damage import log_uniform, warp
from training.scenes.stage import (
    STRUCTURE,
    SUPPORT,
    Stage,
    of_length,
    pick,
    sides,
    spin,
    standing,
    xyz,
)

SPACING = 0.028

AGAINST_WALLS = {
    "living": {"sofa": 4, "armchair": 3, "side table": 2, "tv stand": 2, "shelf": 2, "cabinet": 2,
               "floor lamp": 2, "plant": 1, "radiator": 1, "piano": 0.3, "fireplace": 0.3},
    "bedroom": {"bed": 4, "night stand": 2, "dresser": 2, "wardrobe": 2, "desk": 2, "shelf": 1,
                "chair": 1, "radiator": 1, "basket": 1, "suitcase": 0.5},
    "office": {"desk": 5, "bookshelf": 2, "shelf": 2, "filing cabinet": 2, "cabinet": 2, "table": 1,
               "chair": 2, "bin": 2, "box": 1, "radiator": 0.5},
    "kitchen": {"cabinet": 6, "kitchen cabinet": 2, "refrigerator": 2, "stove": 1.5, "sink": 1,
                "dishwasher": 1, "bin": 1, "shelf": 0.5, "table": 0.5},
    "bathroom": {"toilet": 3, "sink": 3, "bathtub": 2, "cabinet": 2, "bin": 1, "basket": 0.5,
                 "washing machine": 1},
}  # fmt: skip
"""By the kind of room, with their odds."""
SEATS = ("chair", "chair", "office chair", "dining chair", "armchair", "stool")
ISLANDS = ("table", "table", "dining table", "desk", "coffee table", "sofa", "armchair", "ottoman")
ON_WALLS = ("picture", "picture", "mirror", "television", "kitchen cabinet", "shelf", "blinds")
ON_TOP = ("monitor", "monitor", "table lamp", "box", "box", "pillow", "book", "backpack", "laptop")
FITTED = ("cabinet", "kitchen cabinet")
"""A run of these is one object."""
HIGHEST_WORKTOP = 1.1


@dataclass(frozen=True)
class Wall:
    """In its own coordinates it runs along X from 0, and the room lies towards -Y."""

    start: Floats
    rotation: Floats
    length: float

    def place(self, points: Points, along: float, gap: float = 0, height: float = 0) -> Points:
        """With their middle so far `along` it, and their back a `gap` from it."""
        shift = xyz(along, -points[:, 1].max() - gap, height)
        return np.asarray((points + shift) @ self.rotation + self.start, np.float32)


def compose_room(rng: np.random.Generator) -> tuple[Stage, Floats]:
    """The room, and its width, depth and height."""
    kind = str(rng.choice(list(AGAINST_WALLS), p=(0.27, 0.22, 0.26, 0.17, 0.08)))
    largest = {"bathroom": 3.2, "kitchen": 5}.get(kind, 8)
    size = np.array([*(log_uniform(largest / 2.6 + 0.7, largest, rng) for _ in "xy"), 0])
    size[2] = rng.uniform(2.3, 3.2)
    stage = Stage((-0.6, -0.6, 0), size + 0.6, SPACING, rng)
    across, deep = size * (1, 0, 0), size * (0, 1, 0)
    stage.put(stage.sheet((0, 0, 0), across, deep), SUPPORT, solid=False)
    stage.put(stage.sheet(size * (0, 0, 1), across, deep), STRUCTURE, solid=False)

    walls = _walls(size, rng)
    for wall in walls:
        _build(stage, wall, size[2])
    tops: list[Points] = []
    crowding = rng.uniform(0.5, 1.1) if rng.random() < 0.9 else rng.uniform(0, 0.2)
    for wall in walls:
        tops += _line(stage, wall, kind, crowding)
        if crowding > 0.2:
            _hang(stage, wall, kind, size[2])
    for _ in range(rng.poisson(crowding * size[0] * size[1] / 7)):
        tops += _island(stage, size)
    _clutter(stage, tops, size, rng.uniform(0, 1.5) * crowding)
    return stage, size


def _walls(size: Floats, rng: np.random.Generator) -> list[Wall]:
    """Clockwise. Some rooms have a corner taken out of them, and some a partition."""
    width, depth, _ = size
    corners = [(0, 0), (0, depth), (width, depth), (width, 0)]
    if rng.random() < 0.5:
        x, y = size[:2] * rng.uniform(0.55, 0.94, 2)
        corners[2:3] = [(x, depth), (x, y), (width, y)]
    ends = list(zip(corners, corners[1:] + corners[:1], strict=True))
    if width > 4 and rng.random() < 0.45:
        x, y = size[:2] * rng.uniform(0.3, 0.6, 2)
        ends += [((x, y), (x, 0)), ((x + 0.12, 0), (x + 0.12, y))]
    sides_of = [(np.array([*a, 0]), np.subtract(b, a)) for a, b in ends]
    return [Wall(a, spin(np.arctan2(d[1], d[0])), float(np.hypot(*d))) for a, d in sides_of]


def _build(stage: Stage, wall: Wall, height: float) -> None:
    """The wall itself, with a door or a window in it now and then."""
    rng = stage.rng
    sheet = stage.sheet((0, 0, 0), (wall.length, 0, 0), (0, 0, height))
    for name, foot in (("door", 0.0), ("window", rng.uniform(0.6, 1.1))):
        fitting = stage.draw(name)
        width, _, tallness = sides(fitting)
        if rng.random() > wall.length / 10 or width > wall.length or foot + tallness > height:
            continue
        along = rng.uniform(width / 2, wall.length - width / 2)
        around = (abs(sheet[:, 0] - along) > width / 2) | (sheet[:, 2] > foot + tallness)
        sheet = sheet[around | (sheet[:, 2] < foot)]
        recess = sides(fitting)[1] * rng.uniform(0.5, 1) + rng.choice([0, 0.06])
        if name == "door" and rng.random() < 0.4:
            ajar = (fitting + xyz(width / 2, 0, 0)) @ spin(-rng.uniform(0.3, 1.8))
            stage.put(wall.place(ajar, along - width / 2), name)
        elif rng.random() < 0.8:
            stage.put(wall.place(fitting, along, -recess, foot), name, solid=False)
    if rng.random() < 0.2:  # A beam, or a boxed-in duct.
        drop, depth, run = rng.uniform(0.1, 0.5), rng.uniform(0.1, 0.6), (wall.length, 0, 0)
        edge = (0, -depth, height - drop)
        faces = [stage.sheet(edge, run, side) for side in ((0, depth, 0), (0, 0, drop))]
        sheet = np.concatenate([sheet, *faces])
    if rng.random() < 0.25:  # A pillar, or a boxed-in pipe.
        width, depth = rng.uniform(0.15, 0.6), rng.uniform(0.08, 0.4)
        x, upright = rng.uniform(0, wall.length), (0, 0, height)
        faces = [stage.sheet((end, 0, 0), (0, -depth, 0), upright) for end in (x, x + width)]
        sheet = np.concatenate([sheet, *faces, stage.sheet((x, -depth, 0), (width, 0, 0), upright)])
    stage.put(np.asarray(sheet @ wall.rotation + wall.start, np.float32), STRUCTURE)


def _line(stage: Stage, wall: Wall, kind: str, crowding: float) -> list[Points]:
    """Stands furniture along a wall, and returns it."""
    rng, odds = stage.rng, AGAINST_WALLS[kind]
    along, placed = rng.choice([0.05, rng.uniform(0, 1)]), []
    while along < wall.length:
        name = pick(odds, rng)
        name = str(rng.choice(of_length(0.5, 2.2))) if rng.random() < 0.08 else name
        points = stage.draw(name)
        if name == "bed" and rng.random() < 0.4:
            points = points @ spin(np.pi / 2)
        if name in FITTED and rng.random() < 0.5:
            points = _repeated(points, rng.uniform(1, max(wall.length - along - 0.1, 1)))
        width = sides(points)[0]
        gap = rng.choice([0.05, 0.05, rng.uniform(0.05, 0.25)])
        points = wall.place(points @ spin(rng.normal(0, 0.015)), along + width / 2 + 0.05, gap)
        if along + width < wall.length and rng.random() < crowding * 1.15 and stage.fits(points):
            back = xyz(0, 0.04, 0) @ wall.rotation
            stage.put(points + back - xyz(0.04, 0, 0) @ wall.rotation, name)
            placed.append(points)
            if kind == "kitchen" and name in FITTED and points[:, 2].max() < HIGHEST_WORKTOP:
                _add_counter(stage, wall, points)
            if name in ("desk", "table"):
                seat_around(stage, points, wall.rotation, (0,))
            along += width
        along += rng.choice([0.01, rng.exponential(0.25 if kind == "kitchen" else 0.5)])
    return placed


def _repeated(points: Points, length: float) -> Points:
    """As many copies side by side as that `length` holds, and at least one."""
    width = float(np.ptp(points[:, 0]))
    shifts = np.arange(max(int(length / width), 1))[:, None] * xyz(width, 0, 0)
    return standing((points[:, None] + shifts).reshape(-1, 3))


def _add_counter(stage: Stage, wall: Wall, cabinet: Points) -> None:
    local = (cabinet - wall.start) @ wall.rotation.T
    low, high = local.min(axis=0), local.max(axis=0)
    corner, run = (low[0], low[1] - 0.02, high[2] + 0.035), (high[0] - low[0], 0, 0)
    top = stage.sheet(corner, run, (0, 0.02 - low[1], 0))
    stage.put(np.asarray(top @ wall.rotation + wall.start, np.float32), "counter")


def _hang(stage: Stage, wall: Wall, kind: str, height: float) -> None:
    rng = stage.rng
    for _ in range(rng.poisson(wall.length * (0.7 if kind == "kitchen" else 0.3))):
        name = "kitchen cabinet" if kind == "kitchen" else str(rng.choice([*ON_WALLS, "curtain"]))
        points = stage.draw(name)
        width, depth, tallness = sides(points)
        if name == "kitchen cabinet":
            points = points * xyz(1, 0.34 / depth, rng.uniform(0.4, 1) / tallness)
            points = _repeated(points, rng.uniform(0.2, 0.9) * wall.length)
            width = sides(points)[0]
        foot = rng.uniform(1.35, 1.55) if name == "kitchen cabinet" else rng.uniform(0.9, 1.5)
        foot = rng.uniform(0, 0.4) if name == "curtain" else foot
        if width < wall.length and foot + sides(points)[2] < height:
            points = wall.place(points, rng.uniform(width / 2, wall.length - width / 2), 0.06, foot)
            if stage.fits(points):
                stage.put(points + xyz(0, 0.05, 0) @ wall.rotation, name)


def _island(stage: Stage, size: Floats) -> list[Points]:
    rng = stage.rng
    name = str(rng.choice([*ISLANDS, *SEATS[:3]] if rng.random() < 0.75 else of_length(0.5, 1.8)))
    rotation = spin(rng.uniform(0, 7) if name in SEATS else rng.integers(4) * np.pi / 2)
    for _ in range(4):
        points = stage.draw(name) @ rotation + xyz(*rng.uniform(0.6, size[:2] - 0.6), 0)
        if stage.fits(points):
            stage.put(points, name)
            if name in ("table", "dining table", "desk"):
                seat_around(stage, points, rotation, (0, 2, 1, 3)[: rng.integers(5)])
            return [points]
    return []


def seat_around(stage: Stage, table: Points, rotation: Floats, quarters: tuple[int, ...]) -> None:
    """Chairs of one kind, some pushed under the table, on those sides of it."""
    rng = stage.rng
    name = str(rng.choice(SEATS))
    chair, middle = stage.draw(name, 0.05), table.mean(axis=0) * (1, 1, 0)
    for quarter in quarters:
        facing = spin(quarter * np.pi / 2) @ rotation
        width, depth, _ = sides(table @ facing.T)
        count = max(int(width / rng.uniform(0.62, 1)), 1)
        for along in (np.arange(count) + 0.5) / count * width - width / 2:
            askew = rng.normal(0, rng.choice([0.05, 0.3, 1.2]))
            start = xyz(along + rng.normal(0, 0.04), -depth / 2 - 0.45, 0)
            points = (chair @ spin(np.pi + askew) + start) @ facing + middle
            pushed = stage.slide(points, facing[1], rng.choice([0.6, rng.uniform(0, 0.5)]))
            if pushed is not None and rng.random() < 0.85:
                stage.put(pushed, name)


def _clutter(stage: Stage, furniture: list[Points], size: Floats, mess: float) -> None:
    """Things on and in the furniture, and on the floor."""
    rng = stage.rng
    spots = [rng.uniform(0.2, size - 0.2) * (1, 1, 0.3) for _ in range(rng.poisson(8 * mess))]
    for points in furniture:
        count = rng.poisson((0.5 + 5 * mess) * np.prod(sides(points)[:2]))
        inner = 0.8 * rng.choice(points, count) + 0.2 * points.mean(axis=0)
        inner[:, 2] = inner[:, 2].clip(min(points[:, 2].max(), HIGHEST_WORKTOP)) + 0.1
        spots += list(inner)
    for x, y, z in spots:
        name = str(rng.choice(ON_TOP if rng.random() < 0.5 else of_length(0.2, 0.7)))
        rotation = spin(rng.choice([rng.uniform(0, 7), rng.integers(4) * np.pi / 2]))
        points = standing(stage.draw(name, 0.2) @ rotation) + xyz(x, y, 0)
        if rng.random() < 0.25:  # Clothes, bags and heaps have no shape of their own.
            points = warp(points, 0.03, rng, frequency=7).astype(np.float32)
        if (fallen := stage.drop(points, z)) is not None:
            stage.put(fallen, name)
