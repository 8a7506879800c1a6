"""What is done to each shape before the bank sees it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from anchorbank.errors import UsageError
from anchorbank.geometry.arrays import Floats, Points, as_points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.depth_sensor import single_view
from anchorbank.geometry.ground import without_ground
from anchorbank.geometry.rotations import random_rotation
from anchorbank.rendering import turned_in_full
from anchorbank.runtime.executor import THREADS, Executor

Transform = Callable[[Points, int], Points]
"""Changes a shape's points, given its position in the data set. Ray needs it picklable."""

_BLOCK = 64
_ROTATIONS, _VIEWS = range(2)


@dataclass(frozen=True)
class Posing:
    """It depends on the seed and the position alone, whichever worker runs it."""

    seed: int = 0
    rotate: bool = True
    single_view: bool = False
    degrade: Transform | None = None

    def __post_init__(self) -> None:
        if self.seed < 0:
            raise UsageError(f"the seed must not be negative, got {self.seed}")

    def __call__(self, cloud: Cloud, position: int) -> Cloud:
        """From a cloud as it was read to the one that the bank is asked about."""
        if self.single_view:
            rng = np.random.default_rng((self.seed, _VIEWS, position))
            seen = single_view(without_ground(cloud), rng)
            # Where the simulated sensor stood is a cue only if the user gave one.
            cloud = seen if cloud.cues.viewpoint else replace(seen, cues=cloud.cues)
        elif cloud.mesh and self.degrade:
            cloud = without_ground(cloud)
        if self.degrade:
            cloud = Cloud(as_points(self.degrade(cloud.coordinates, position)), cues=cloud.cues)
        return turned_in_full(cloud, self.rotation(position)) if self.rotate else cloud

    def suited(self, executor: Executor) -> Executor:
        """The user's function may count on this process's state, unless they chose a cluster."""
        return THREADS if self.degrade and not executor.remote else executor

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
