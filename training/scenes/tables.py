"""Composes things on a table or in a tote: apart, side by side, stacked and heaped."""

from functools import cache

import numpy as np

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.transforms import quaternion_rotation
from training.damage import log_uniform
from training.scenes.rooms import compose_room
from training.scenes.stage import (
    FIRST_OBJECT,
    STRUCTURE,
    SUPPORT,
    Stage,
    of_length,
    sides,
    spin,
    standing,
    xyz,
)

SPACING = 0.003
COMMON = ("can", "bottle", "jar", "mug", "cup", "bowl", "bowl", "book")
HIGHEST = 0.45
SURROUNDINGS = 60
"""The rooms that tables stand in."""


def compose_table(rng: np.random.Generator) -> Stage:
    """Around the origin, to be seen from -Y."""
    stage = _empty_stage(rng)
    width, near, far = rng.uniform((0.4, 0.3, 0.3), (0.65, 0.45, 0.6))
    top = stage.sheet((-width, -near, 0), (2 * width, 0, 0), (0, near + far, 0))
    stage.put(top, SUPPORT, solid=False)
    if rng.random() < 0.15:
        stage.put(stage.sheet((-0.7, far, 0), (1.4, 0, 0), (0, 0, 0.6)), STRUCTURE)
    count = round(log_uniform(1, 24, rng))
    _set_out(stage, count, 0.03 * count**0.5 * log_uniform(1, 3, rng), 0.25, rng.uniform(0, 0.6))
    return stage


def compose_table_in_room(eye: Floats, rng: np.random.Generator) -> Stage:
    """A round or oblong table of any size, with its top at 0, in a room as seen from the `eye`."""
    stage, height = _empty_stage(rng), rng.uniform(0.35, 0.8)
    halves = log_uniform(0.17, 0.65, rng) * np.array([rng.uniform(1, 1.5), 1])
    rotation, power = spin(rng.uniform(0, 7)), rng.choice([2, 5, 30])
    top = stage.sheet((*-halves, 0), (2 * halves[0], 0, 0), (0, 2 * halves[1], 0), 1.5)
    radii = np.linalg.norm(top[:, :2] / halves, power, axis=1)
    stage.put(top[radii < 1] @ rotation, SUPPORT, solid=False, coarser=1.5)
    rim = top[abs(radii - 1) < 1.5 * SPACING / halves[1]]
    edge = rim + np.arange(0.005, rng.uniform(0.015, 0.09), 0.005)[:, None, None] * xyz(0, 0, -1)
    stage.put(edge.reshape(-1, 3) @ rotation, STRUCTURE, solid=False, coarser=1.5)
    for corner in rng.uniform(0.1, 0.7) * halves * [(1, 1), (1, -1), (-1, 1), (-1, -1)]:
        for side in ((0.04, 0, 0), (0, 0.04, 0)):
            leg = stage.sheet((*corner, -0.03), side, (0, 0, 0.03 - height), 2)
            stage.put(leg @ rotation, STRUCTURE, solid=False, coarser=2)

    count, reach = round(log_uniform(1.5, 14, rng)), min(0.62 * halves[1], 0.4)
    spread, stacking = reach * rng.uniform(0.3, 1), rng.uniform(0, 0.15)
    _set_out(stage, min(count, round(reach * 50)), spread, reach, stacking)
    _surround(stage, eye, float(halves.max()), height)
    return stage


def compose_tote(rng: np.random.Generator) -> Stage:
    """An open box on a bench, with a heap of things in it, which are often all alike."""
    stage = _empty_stage(rng)
    bench = stage.sheet((-0.8, -0.8, 0), (1.6, 0, 0), (0, 1.6, 0), 2)
    stage.put(bench, SUPPORT, solid=False, coarser=2)
    halves, depth = rng.uniform((0.17, 0.12), (0.32, 0.24)), rng.uniform(0.05, 0.25)
    flare, lip = rng.uniform(0, 0.2) * depth, rng.uniform(0.003, 0.025)
    for quarter in range(4):
        along, out = np.roll(halves, quarter)
        run = (2 * (along + flare), 0, 0)
        wall = stage.sheet((-along - flare, out, 0), run, (0, flare, depth))
        rim = stage.sheet((-along - flare, out + flare, depth), run, (0, lip, 0))
        stage.put(np.concatenate([wall, rim]) @ spin(quarter * np.pi / 2), STRUCTURE, solid=False)

    alike, (name, thing) = rng.random() < 0.4, _thing(stage, 0.1)
    for _ in range(round(log_uniform(4, 24, rng))):
        name, thing = (name, thing) if alike else _thing(stage, 0.2)
        shrink = np.float32(min(1, 1.3 * halves[1] / sides(thing).max()))
        lying = thing[:, np.argsort(-sides(thing))] * shrink
        tilted = lying @ quaternion_rotation((1, *rng.normal(0, 0.1, 2), 0))
        points = standing(tilted @ spin(rng.uniform(0, 7)))
        slack = np.maximum(halves - sides(points)[:2] / 2, 0)
        fallen = stage.drop(points + xyz(*rng.uniform(-slack, slack), 0), HIGHEST)
        if fallen is not None and fallen[:, 2].min() < depth:
            stage.put(fallen, name)
    return stage


def _empty_stage(rng: np.random.Generator) -> Stage:
    return Stage((-0.6, -0.6, 0), (0.6, 0.6, HIGHEST + 0.4), SPACING, rng)


def _set_out(stage: Stage, count: int, spread: float, reach: float, stacking: float) -> None:
    """Puts things about the origin, within `reach`. A share of them go on top of others."""
    rng = stage.rng
    tops: list[Points] = []
    packaged, aligned = rng.uniform(0, 0.9), rng.random() < 0.3
    for _ in range(count):
        heading = rng.integers(2) * np.pi / 2 + rng.normal(0, 0.1 if aligned else 2)
        name, points = _thing(stage, packaged)
        points = standing(points @ spin(heading))
        place = rng.normal(0, spread, 2).clip(-reach, reach)
        if tops and rng.random() < stacking:
            place = tops[rng.integers(len(tops))].mean(axis=0)[:2] + rng.normal(0, 0.015, 2)
            placed = stage.drop(points + xyz(*place, 0), HIGHEST)
        else:
            placed = _beside(stage, points + xyz(*place, 0), count > 9)
        if placed is None or placed[:, 2].max() >= HIGHEST:
            continue
        if abs(placed[:, :2].mean(axis=0)).max() < 1.4 * reach + 0.03:  # It is still on the table.
            stage.put(placed, name)
            tops.append(placed)


def _surround(stage: Stage, eye: Floats, radius: float, height: float) -> None:
    """Adds a room, less the furniture that is in the way of the table or of the `eye`."""
    rng = stage.rng
    room, size = _room(int(rng.integers(SURROUNDINGS)))
    margin = np.minimum(0.9 * radius, size[:2] / 2)
    shift, rotation = xyz(*rng.uniform(margin, size[:2] - margin), height), spin(rng.uniform(0, 7))
    for points, instance, spacing in room.parts:
        points = (points - shift) @ rotation
        along = (points[:, :2] @ eye[:2] / (eye[:2] @ eye[:2])).clip(0, 1.2)
        aside = np.linalg.norm(points[:, :2] - along[:, None] * eye[:2], axis=1)
        in_the_way = aside < 0.85 * radius
        if instance == STRUCTURE:
            points = points[~in_the_way & (along < 0.3)]
        if instance < FIRST_OBJECT or not in_the_way.any():
            kind = instance if instance < FIRST_OBJECT else room.names[instance]
            stage.put(points, kind, solid=False, coarser=spacing / SPACING)


@cache
def _room(number: int) -> tuple[Stage, Floats]:
    return compose_room(np.random.default_rng((number, 2)))


def _thing(stage: Stage, packaged: float) -> tuple[str, Points]:
    """Standing or lying, with its name. A share of things are plain packets and tins."""
    rng = stage.rng
    if rng.random() < packaged:
        name, points = ("box", _packet(stage)) if rng.random() < 0.65 else ("can", _tin(stage))
    else:
        name = str(rng.choice(COMMON if rng.random() < 0.5 else of_length(0.06, 0.35)))
        points = stage.draw(name)
    length = sides(points).max()
    points = points * np.float32(min(1, 0.33 / length))
    lies = rng.random() < 0.25
    return name, points @ quaternion_rotation((1, lies, 0, 0)).astype(np.float32)


def _packet(stage: Stage) -> Points:
    rng = stage.rng
    edges = np.diag(rng.permutation(rng.uniform((0.02, 0.05, 0.08), (0.09, 0.19, 0.3))))
    faces = [
        stage.sheet(far * edges[axis], edges[axis - 1], edges[axis - 2])
        for axis in range(3)
        for far in (0, 1)
    ]
    return rng.permutation(np.concatenate(faces))


def _tin(stage: Stage) -> Points:
    rng = stage.rng
    radius, height = log_uniform(0.022, 0.08, rng), log_uniform(0.04, 0.26, rng)
    around, _, up = stage.sheet((0, 0, 0), (2 * np.pi * radius, 0, 0), (0, 0, height)).T
    side = np.stack([radius * np.cos(around / radius), radius * np.sin(around / radius), up], 1)
    lid = stage.sheet((-radius, -radius, 0), (2 * radius, 0, 0), (0, 2 * radius, 0))
    lid = lid[np.linalg.norm(lid, axis=1) < radius]
    return rng.permutation(np.concatenate([side, lid, lid + xyz(0, 0, height)]))


def _beside(stage: Stage, points: Points, heaped: bool) -> Points | None:
    """Where it is if there is room; or else pushed up against the others, or leaning on them."""
    rng = stage.rng
    if stage.fits(points) and rng.random() < 0.6:
        return points
    if rng.random() < (0.4 if heaped else 0.08):
        middle = points.mean(axis=0) * (1, 1, 0)
        tilted = standing(points @ quaternion_rotation((1, *rng.normal(0, 0.2, 2), 0)))
        return stage.drop(tilted + middle.astype(np.float32), HIGHEST)
    inwards = spin(rng.uniform(0, 7))[0]
    return stage.slide(points - 0.25 * inwards, inwards, rng.uniform(0.25, 0.35))
