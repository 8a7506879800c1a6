"""The poses from which a registration starts. Each takes a normalised scan to a model."""

from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.depth_sensor import Sensor, visible
from anchorbank.geometry.rotations import looking_along, spread_directions
from anchorbank.registration.similarities import similarities

SIDES = 60
ROLLS = 12
SENSOR = Sensor(distance=8.0, shadow=1.2, steepest=3.0, noise=0.0)


class Aspects(NamedTuple):
    """What can be seen of a model from each of `SIDES` directions."""

    centroids: Floats
    """(SIDES, 3)"""
    radii: Floats
    """(SIDES,) root mean square, about those."""


def spins(axis: Floats, count: int) -> Floats:
    """(count, 3, 3) rotations in equal steps round a unit vector, starting from none."""
    angles = np.arange(count) * 2 * np.pi / count
    return np.asarray(Rotation.from_rotvec(np.outer(angles, axis)).as_matrix())


def _near_symmetries() -> Floats:
    axes, moves = np.eye(3), []
    for axis, other in zip(axes, np.roll(axes, 1, axis=0), strict=True):
        moves.append(similarities(spins(axis, 24)[1:]))
        moves.append(similarities(spins(axis, 12) @ spins(other, 2)[1]))
        moves += [
            similarities(axes[None], step * axis) for step in (-0.6, -0.3, -0.1, 0.1, 0.3, 0.6)
        ]
    return np.concatenate(moves)


_CAMERAS = np.array([looking_along(sight) for sight in spread_directions(SIDES)])
_ROLLED = _CAMERAS.mT[:, None] @ spins(np.eye(3)[2], ROLLS)
NEAR_SYMMETRIES = _near_symmetries()
"""(M, 4, 4) spins, flips and slides along a model's axes, which often leave much of it in place."""


def aspects_of(points: Points, spacing: float) -> Aspects:
    """Of centred points about `spacing` apart."""
    centred = points.astype(np.float32)
    seen = [points[visible(centred, spacing, camera, SENSOR)] for camera in _CAMERAS]
    radii = np.sqrt([each.var(axis=0).sum() for each in seen])
    return Aspects(np.array([each.mean(axis=0) for each in seen]), radii.clip(0.1))


def as_a_view(aspects: Aspects, camera: Floats, scale: float | None) -> Floats:
    """(P, 4, 4) that lay a scan, taken by a (3, 3) `camera`, on each side of the model."""
    sizes = scale or aspects.radii[:, None, None, None]
    return similarities(sizes * (_ROLLED @ camera), aspects.centroids[:, None]).reshape(-1, 4, 4)


def as_a_whole(scale: float | None) -> Floats:
    """(P, 4, 4) that turn a scan every way about the model's centre."""
    return similarities((scale or 1) * _ROLLED.reshape(-1, 3, 3))
