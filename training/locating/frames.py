"""Composes parts on a table or in a tote, and simulates a depth camera's frame of them."""

from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.icp import Surfels
from anchorbank.geometry.parts import splat
from anchorbank.geometry.transforms import (
    SYMMETRIES,
    looking_along,
    moved,
    quaternion_rotation,
    random_rotation,
    scale_of,
    similarities,
    towards,
)
from training.damage import log_uniform, warp
from training.locating.shapes import SHAPES, shape

HEIGHT, WIDTH = 360, 480
CELL = 0.006
"""Metres, of the height map on which things are dropped."""
_FACES_DOWN = SYMMETRIES[np.linalg.det(SYMMETRIES) > 0]


class Placed(NamedTuple):
    number: int
    """Of its shape."""
    pose: Floats
    """(4, 4) from the normalised shape, which it may mirror, to metres."""


class Frame(NamedTuple):
    points: Points
    """In metres, as the camera gives them."""
    things: list[Placed]
    """In the camera's coordinates."""
    kinds: dict[int, float]
    """The shapes that are there or mirrored there, and their diameters."""


def compose(rng: np.random.Generator) -> Frame:
    in_tote, size = rng.random() < 0.4, log_uniform(0.07, 0.24, rng)
    count = round(log_uniform(4, 16, rng) if in_tote else log_uniform(1, 14, rng))
    numbers = rng.choice(SHAPES, min(count, rng.integers(1, 4) if in_tote else count), False)
    kinds = {int(number): size * log_uniform(0.65, 1.5, rng) for number in numbers}
    room = (
        size * count**0.5 * (log_uniform(0.2, 0.45, rng) if in_tote else log_uniform(0.2, 0.7, rng))
    )
    things = _dropped(rng.permutation(np.resize(numbers, count)), kinds, room, in_tote, rng)

    if rng.random() < 0.08:
        things = _in_rows(things[0].number, kinds[things[0].number], rng)
        kinds = {things[0].number: kinds[things[0].number]}

    elevation = rng.uniform(1.1, 1.55) if in_tote else rng.uniform(0.3, 1.35)
    distance = max(log_uniform(0.5, 1.3, rng), 3 * size)
    eye = distance * towards(rng.uniform(0, 7, 1), elevation)[0] + (0, 0, 0.3 * size)
    rotation = looking_along(rng.normal((0, 0, 0.2 * size), 0.2 * room) - eye)
    to_camera = similarities(rotation, -rotation @ eye)
    focal = min(log_uniform(420, 1100, rng), 0.9 * WIDTH * distance / (room + size))

    surfaces = [_as_made(thing, rng) for thing in things]
    if rng.random() < 0.92:  # Otherwise the background has been masked.
        surfaces += _surroundings(room + 0.6 * size, size, in_tote, rng)
    depths, owners, facing = _render(surfaces, to_camera, focal)
    depths = _as_measured(depths, owners, facing, focal, rng)
    rays = _rays(focal * rng.normal(1, 0.005))
    posed = [thing._replace(pose=to_camera @ thing.pose) for thing in things]
    return Frame((rays * depths[..., None])[depths > 0], posed, kinds)


def _dropped(
    numbers: Integers, kinds: dict[int, float], room: float, heaped: bool, rng: np.random.Generator
) -> list[Placed]:
    """Each thing at the lowest of a few places within `room` of the origin, on those before it."""
    heights, things = np.zeros((512, 512)), []
    for number in numbers.tolist():
        probes, tries = shape(number).surface.centres[:3000], []
        hand = -1 if rng.random() < 0.12 else 1
        for _ in range(3 if heaped else 6):
            lying = np.diag([1, *[rng.choice([-1, 1])] * 2])
            resting = lying if rng.random() < 0.6 * heaped else rng.choice(_FACES_DOWN)
            resting = random_rotation(rng) if rng.random() < 0.15 * heaped else resting
            tilt = quaternion_rotation((1, *rng.normal(0, 0.1 if heaped else 0.01, 2), 0))
            rotation = quaternion_rotation(rng.normal(0, (1, 0, 0, 1))) @ tilt @ resting
            pose = similarities(hand * kinds[number] * rotation, rng.uniform(-room, room, 3))
            points = moved(probes, pose)
            cells = tuple((points[:, :2] / CELL + 256).astype(int).clip(0, 511).T)
            rise = (heights[cells] - points[:, 2]).max()
            tries.append((rise + points[:, 2].min(), rise, pose, cells, points[:, 2]))
        _, rise, pose, cells, tops = min(tries, key=lambda each: each[0])
        pose[2, 3] += rise
        np.maximum.at(heights, cells, tops + rise)
        things.append(Placed(number, pose))
    return things


def _in_rows(number: int, diameter: float, rng: np.random.Generator) -> list[Placed]:
    """Copies of one shape that stand side by side, as they are packed."""
    linear = diameter * rng.choice(_FACES_DOWN)
    points = shape(number).surface.centres @ linear.T
    counts, pitch = rng.integers(1, 4, 2), np.ptp(points, axis=0)[:2] + rng.exponential(0.005, 2)
    places = (np.indices(tuple(counts)).reshape(2, -1).T - (counts - 1) / 2) * pitch
    return [Placed(number, similarities(linear, np.r_[xy, -points[:, 2].min()])) for xy in places]


def _as_made(thing: Placed, rng: np.random.Generator) -> Surfels:
    """Its surface, which is never quite its model's."""
    points, normals, radius = shape(thing.number).surface
    error, scale = log_uniform(0.001, 0.02, rng), float(scale_of(thing.pose))
    points = warp(points * rng.normal(1, error, 3), 0.2 * error, rng, frequency=5)
    return Surfels(
        moved(points, thing.pose), normals @ thing.pose[:3, :3].T / scale, radius * scale
    )


def _surroundings(
    half: float, size: float, in_tote: bool, rng: np.random.Generator
) -> list[Surfels]:
    """A table, a tote on it, the floor, and furniture round about."""
    x, y = half * rng.uniform(1, 3, 2)
    floor = -rng.uniform(0.3, 0.8)
    surfaces = [
        _sheet((-x, -y, 0), (2 * x, 0, 0), (0, 2 * y, 0), 0.008),
        _sheet((-3, -3, floor), (6, 0, 0), (0, 6, 0), 0.05),
    ]
    if in_tote:
        corners = half * np.array([(1, 1, 0), (-1, 1, 0), (-1, -1, 0), (1, -1, 0)])
        up = (0, 0, size * rng.uniform(0.4, 1.2))
        for start, end in zip(corners, np.roll(corners, 1, axis=0), strict=True):
            surfaces.append(_sheet(start, end - start, up, 0.005))
            surfaces.append(_sheet(start + up, end - start, 0.02 * (start + end), 0.003))
    for _ in range(0 if in_tote else rng.integers(10)):
        scale = log_uniform(0.2, 1.2, rng)
        place = (half + scale * rng.uniform(0.6, 1.2)) * towards(rng.uniform(0, 7, 1), 0)[0]
        place[2] = rng.uniform(floor, 0.1 - 0.2 * scale)
        rotation = quaternion_rotation(rng.normal(0, (1, 0, 0, 1))) @ rng.choice(_FACES_DOWN)
        thing = Placed(int(rng.integers(SHAPES)), similarities(scale * rotation, place))
        surfaces.append(_as_made(thing, rng))
    return surfaces


def _sheet(corner: object, first: object, second: object, spacing: float) -> Surfels:
    """A rectangle from a `corner`, along two sides."""
    sides = np.array([first, second], float)
    counts = np.ceil(np.linalg.norm(sides, axis=1) / spacing).astype(int)
    points = np.array(corner) + (np.indices(tuple(counts)).reshape(2, -1).T + 0.5) / counts @ sides
    normal = np.cross(*sides) / np.linalg.norm(np.cross(*sides))
    return Surfels(points, np.broadcast_to(normal, points.shape), 0.75 * spacing)


def _rays(focal: float) -> Floats:
    """(H, W, 3) to a depth of 1."""
    rows, columns = np.indices((HEIGHT, WIDTH), np.float32)
    across, down = (
        (columns - WIDTH / 2) / np.float32(focal),
        (rows - HEIGHT / 2) / np.float32(focal),
    )
    return np.stack([across, down, np.ones_like(rows)], axis=2)


def _render(
    surfaces: list[Surfels], to_camera: Floats, focal: float
) -> tuple[Floats, Integers, Floats]:
    """(H, W) true depths, which surface each pixel shows, and its cosine to the line of sight."""
    rays, to_camera = _rays(focal), to_camera.astype(np.float32)
    depths, facing = np.full((HEIGHT, WIDTH), 9, np.float32), np.ones((HEIGHT, WIDTH), np.float32)
    owners = np.zeros((HEIGHT, WIDTH), int)
    for number, (points, normals, radius) in enumerate(surfaces):
        points = moved(points.astype(np.float32), to_camera)
        zoom = focal / points[:, 2:].clip(0.01)
        places = np.c_[points[:, 1::-1] * zoom + (HEIGHT / 2, WIDTH / 2), 1.2 * radius * zoom]
        inside = abs(places[:, :2] - (HEIGHT / 2, WIDTH / 2)) < places[:, 2:] + (
            HEIGHT / 2,
            WIDTH / 2,
        )
        if not len(rows := np.flatnonzero(inside[:, 0] & inside[:, 1] & (points[:, 2] > 0.3))):
            continue
        points, places = points[rows], places[rows]
        normals = normals[rows].astype(np.float32) @ to_camera[:3, :3].T
        normals *= -np.sign(np.einsum("ni,ni->n", normals, points))[:, None]
        top, left = (places[:, :2].min(axis=0) - places[:, 2].max()).clip(0).astype(int)
        bottom, right = (places[:, :2].max(axis=0) + places[:, 2].max() + 2).astype(int)
        crop, places = np.s_[top:bottom, left:right], places - (top, left, 0)
        own, _, cosines = splat(Surfels(points, normals, radius), places, rays[crop].copy())
        nearer = own < depths[crop]
        for image, values in ((depths, own), (facing, cosines), (owners, number)):
            np.copyto(image[crop], values, where=nearer)
    return depths, owners, facing


def _as_measured(
    depths: Floats, owners: Integers, facing: Floats, focal: float, rng: np.random.Generator
) -> Floats:
    """(H, W) depths with a sensor's faults, and zero where it measures nothing.

    Sensors range from industrial scanners to consumer cameras, which match blocks of pixels.
    """

    def ripples(width: float) -> Floats:
        """Smooth noise of about unit size."""
        coarse = rng.standard_normal((int(HEIGHT / width) + 2, int(WIDTH / width) + 2), np.float32)
        return np.asarray(Image.fromarray(coarse).resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC))

    crudeness = rng.choice([rng.uniform(0, 0.4), rng.uniform(0.4, 1.3)], p=(0.35, 0.65))
    block = crudeness * focal / 570
    shiny = rng.random(owners.max() + 1) < 0.1 * crudeness
    steepest = np.where(shiny, rng.uniform(0.4, 0.7), rng.uniform(0.05, 0.2 + 0.2 * crudeness))
    lost = facing < steepest[owners] * (1 + 0.3 * ripples(4))
    blotchy = np.where(rng.random(owners.max() + 1) < 0.2 * crudeness, rng.uniform(0.4, 2), 3.2)
    lost |= ripples(log_uniform(3, 30, rng)) > blotchy[owners]
    if rng.random() < 0.6:  # What the projector, to one side, does not light.
        lit = np.arange(WIDTH) + focal * rng.uniform(0.02, 0.08) / depths
        lost |= lit < np.maximum.accumulate(lit, axis=1) - 1
    depths = depths + (rng.normal(0, 0.0012 * crudeness, owners.max() + 1))[owners].astype("f4")

    # Thin things vanish, outlines swell or shrink, corners are rounded, and edges fray.
    depths = ndimage.grey_closing(depths, 1 + 2 * round(block * rng.uniform(0, 2)))
    spread = ndimage.minimum_filter if rng.random() < 0.6 else ndimage.maximum_filter
    spread_depths = spread(depths, 1 + 2 * round(block * rng.uniform(0, 1.3)))
    depths = np.where(abs(spread_depths - depths) > 0.008, spread_depths, depths)
    blurred = ndimage.gaussian_filter(depths, block * rng.uniform(0.5, 3.5), truncate=2)
    span = 3 + 2 * round(block * rng.uniform(0, 2))
    step = ndimage.maximum_filter(depths, span) - ndimage.minimum_filter(depths, span)
    at_edge = step > rng.uniform(0.012, 0.04) * depths
    flying = rng.random(depths.shape) < rng.choice([0, 0, 0.3, 1])
    rounded = abs(blurred - depths) < rng.uniform(0.002, 0.008)
    depths = np.where(rounded | (at_edge & flying), blurred, depths)
    lost |= at_edge & (ripples(log_uniform(1, 8, rng)) > rng.uniform(-1.5, 2))
    depths = np.where(lost | (depths > 4), 0, depths)
    places = np.indices(depths.shape) + [0.7 * block * ripples(2 + 4 * block) for _ in range(2)]
    rows, columns = np.rint(places).astype(int)
    depths = depths[rows.clip(0, HEIGHT - 1), columns.clip(0, WIDTH - 1)]

    sigma = (0.0002 + 0.0016 * crudeness) * log_uniform(0.6, 1.6, rng)
    shares = rng.uniform((0.1, 0.2, 0, 0), (1, 1, 0.7, 1.2))
    widths = (1, 2 + 5 * block * rng.random(), 25, 120)
    noise = sum(share * ripples(width) for share, width in zip(shares, widths, strict=True))
    disparities = 1 / depths.clip(0.1) + sigma * noise
    if crudeness > 0.5 and rng.random() < 0.7:
        disparities = np.rint(disparities / 0.00285) * 0.00285
    measured = np.round(rng.normal(1, 0.003) / disparities, rng.choice([3, 3, 4]))
    return np.where(depths > 0, measured, 0).astype(np.float32)
