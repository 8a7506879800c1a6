"""Puts shapes in a scene, so that they touch without passing through each other."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from anchorbank import recipes
from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import UPRIGHT_IN_METRES, as_vector
from anchorbank.recipes import library

STRUCTURE, SUPPORT, FIRST_OBJECT = 0, 1, 2
"""Instances: walls and ceilings; the ground, and a table top seen close up; and the objects."""
DOWN = (0, 0, -1)
FIRST_SEED = 700_000_000
"""Far from the seeds of anchors, and of the encoder's training."""
FORMS = 48
"""Of each category. Scaling and mirroring make many more."""

_PROBES = 400


@dataclass(frozen=True)
class Scan:
    """A scene's points with their instances, in metres with Z up."""

    points: Points
    instances: Integers
    names: tuple[str, ...]
    """Of each instance."""
    viewpoint: Floats | None = None

    def __getitem__(self, rows: Mask | Integers) -> "Scan":
        return replace(self, points=self.points[rows], instances=self.instances[rows])

    def cloud(self) -> Cloud:
        viewpoint = None if self.viewpoint is None else as_vector(self.viewpoint)
        return Cloud(self.points, cues=replace(UPRIGHT_IN_METRES, viewpoint=viewpoint))


class Part(NamedTuple):
    points: Points
    instance: int
    spacing: float


class Stage:
    """Points about `spacing` apart, in metres with Z up, between the corners `low` and `high`."""

    def __init__(
        self, low: ArrayLike, high: ArrayLike, spacing: float, rng: np.random.Generator
    ) -> None:
        self.spacing, self.rng = spacing, rng
        self._low, self._voxel = np.array(low, float), 1.6 * spacing
        self._taken = np.zeros(np.ceil((high - self._low) / self._voxel).astype(int), bool)
        self.parts: list[Part] = []
        self.names = [""] * FIRST_OBJECT

    def draw(self, name: str, stretch: float = 0.1, scale: float = 1) -> Points:
        """A shape of that category, centred on the origin and standing on it, facing -Y."""
        points = _form(name, int(self.rng.integers(FORMS)), self.spacing / scale) * scale
        scales = np.exp(self.rng.normal(0, stretch, 3)) * (self.rng.choice([-1, 1]), 1, 1)
        return np.asarray(points * scales, np.float32)

    def sheet(
        self, corner: ArrayLike, first: ArrayLike, second: ArrayLike, coarser: float = 1
    ) -> Points:
        """A rectangle from a `corner`, along two sides."""
        spacing = coarser * self.spacing
        counts = [max(round(np.linalg.norm(side) / spacing), 1) for side in (first, second)]
        shares = np.indices(counts).reshape(2, -1).T + self.rng.random((np.prod(counts), 2))
        return np.asarray(corner + shares / counts @ np.array([first, second]), np.float32)

    def put(
        self, points: Points, kind: str | int, *, solid: bool = True, coarser: float = 1
    ) -> None:
        """Adds an object with that name, or more of the instance with that number."""
        if isinstance(kind, str):
            self.names.append(kind)
            kind = len(self.names) - 1
        self.parts.append(Part(points, kind, coarser * self.spacing))
        if solid:
            self.reserve(points)

    def reserve(self, points: Points) -> None:
        """Keeps other things away from these points."""
        self._taken[tuple(self._voxels(points))] = True

    def fits(self, points: Points) -> bool:
        return not self._collides(points[:_PROBES]).any()

    def slide(self, points: Points, direction: ArrayLike, farthest: float) -> Points | None:
        """`points` moved until they touch something; None if they do from the start."""
        steps = np.arange(0, farthest + self.spacing, self.spacing)[:, None] * np.array(direction)
        blocked = np.asarray(self._collides(points[:_PROBES] + steps[:, None]).any(axis=1))
        if blocked[0]:
            return None
        return np.asarray(points + steps[blocked.argmax() if blocked.any() else -1], np.float32)

    def drop(self, points: Points, height: float) -> Points | None:
        """Standing `points`, let fall from that `height` on whatever is below, or the ground."""
        fallen = self.slide(points + xyz(0, 0, height), DOWN, height)
        if fallen is None or fallen[:, 2].min() < 2 * self.spacing:
            return None if fallen is None else points
        return np.asarray(fallen - xyz(0, 0, 0.5 * self.spacing))

    def whole(self) -> Scan:
        """Every point, hidden or not."""
        parts, instances, _ = zip(*self.parts, strict=True)
        instances_of_points = np.repeat(instances, list(map(len, parts)))
        return Scan(np.concatenate(parts), instances_of_points, tuple(self.names))

    def _voxels(self, points: Points) -> Integers:
        places = ((points - self._low) / self._voxel).astype(int)
        return np.asarray(np.moveaxis(places.clip(0, np.array(self._taken.shape) - 1), -1, 0))

    def _collides(self, points: Points) -> Mask:
        return np.asarray(self._taken[tuple(self._voxels(points))])


def pick(odds: dict[str, float], rng: np.random.Generator) -> str:
    return str(rng.choice(list(odds), p=np.divide(list(odds.values()), sum(odds.values()))))


def xyz(*parts: float) -> Floats:
    """In single precision, which keeps the points that it meets so."""
    return np.array(parts, np.float32)


def spin(angle: float) -> Floats:
    """(3, 3) about Z, such that `points @ spin(angle)` turns them anticlockwise."""
    cosine, sine = np.cos(angle), np.sin(angle)
    return np.array([[cosine, sine, 0], [-sine, cosine, 0], [0, 0, 1]], np.float32)


def sides(points: Points) -> Floats:
    return np.asarray(np.ptp(points[:_PROBES], axis=0))


def standing(points: Points) -> Points:
    """Centred over the origin, with the foot on the ground."""
    low, high = points.min(axis=0), points.max(axis=0)
    return np.asarray(points - (low + (high - low) * (0.5, 0.5, 0)), np.float32)


@cache
def lengths() -> dict[str, float]:
    """The longest side of every other built-in category, which is variety enough."""
    return {name: float(sides(_sample(name, 0, 64)).max()) for name in library.names()[::2]}


@cache
def of_length(shortest: float, longest: float) -> list[str]:
    return [name for name, length in lengths().items() if shortest < length < longest]


@lru_cache(maxsize=8192)
def _form(name: str, seed: int, spacing: float) -> Points:
    most = 2**15
    points = _sample(name, seed, 4096)
    voxel = np.linalg.norm(sides(points)) / 30
    area = len(np.unique(np.floor(points / voxel) @ (1, 1e3, 1e6))) * voxel**2
    count = int(np.clip(1.2 * area / spacing**2, 16, most))
    return standing(points[:count] if count <= len(points) else _sample(name, seed, count))


def _sample(name: str, seed: int, count: int) -> Points:
    recipe = library.find(name)
    assert recipe is not None, name
    return recipes.sample(recipe, FIRST_SEED + seed, count)
