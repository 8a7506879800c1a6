"""What is done to each shape before the bank sees it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from anchorbank.embedding import Transform
from anchorbank.errors import UsageError
from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.rotations import random_rotation

_BLOCK = 64
_ROTATIONS, _VIEWS = range(2)


@dataclass(frozen=True)
class Posing:
    """A `Transform` that depends on the seed and the position alone, whichever worker runs it."""

    seed: int = 0
    rotate: bool = True
    single_view: bool = False
    degrade: Transform | None = None

    def __post_init__(self) -> None:
        if self.seed < 0:
            raise UsageError(f"the seed must not be negative, got {self.seed}")

    def __call__(self, points: Points, position: int) -> Points:
        if self.single_view:
            from anchorbank.geometry.scanner import single_view

            points = single_view(points, np.random.default_rng((self.seed, _VIEWS, position)))
        if self.degrade:
            points = self.degrade(points, position)
        return points @ self.rotation(position).T if self.rotate else points

    def rotation(self, position: int) -> Floats:
        """The (3, 3) rotation of the shape at `position`."""
        if not self.rotate:
            return np.eye(3)
        block, row = divmod(position, _BLOCK)
        return _rotations(self.seed, block)[row]


@lru_cache(maxsize=256)
def _rotations(seed: int, block: int) -> list[Floats]:
    # Seeding a generator costs as much as drawing from it, so one serves many shapes.
    rng = np.random.default_rng((seed, _ROTATIONS, block))
    return [random_rotation(rng) for _ in range(_BLOCK)]
