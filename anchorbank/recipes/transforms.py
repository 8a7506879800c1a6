"""The (4, 4) matrices that place parts."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np

from anchorbank.geometry.arrays import Floats

IDENTITY: Floats = np.eye(4)
THINNEST = 1e-5  # Stands in for a length or scale of zero, which could not be inverted.


def placement(
    at: Sequence[float] = (0, 0, 0),
    turn: Sequence[float] = (0, 0, 0),
    scale: Sequence[float] = (1, 1, 1),
) -> Floats:
    """The matrix that scales, rotates by `turn` degrees about X, Y and then Z, and translates."""
    x, y, z = [factor if abs(factor) > THINNEST else THINNEST for factor in scale]
    a, b, c = map(math.radians, turn)
    sa, sb, sc = math.sin(a), math.sin(b), math.sin(c)
    ca, cb, cc = math.cos(a), math.cos(b), math.cos(c)
    return np.array(
        [
            [x * cb * cc, y * (sa * sb * cc - ca * sc), z * (ca * sb * cc + sa * sc), at[0]],
            [x * cb * sc, y * (sa * sb * sc + ca * cc), z * (ca * sb * sc - sa * cc), at[1]],
            [-x * sb, y * sa * cb, z * ca * cb, at[2]],
            [0.0, 0.0, 0.0, 1.0],
        ]
    )


@cache
def reflections(axes: str) -> list[Floats]:
    """A matrix for each way to flip the named axes, starting with the identity."""
    signs = product(*[(1, -1) if axis in axes else (1,) for axis in "xyz"])
    return [placement(scale=flips) for flips in signs]
