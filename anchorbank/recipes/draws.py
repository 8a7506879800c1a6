"""Makes a seed's choices, so that neighbouring seeds differ as much as they can.

Each range or option of a recipe is a low-discrepancy sequence of its own: it steps round [0, 1)
by a fixed length for each seed. The lengths are such that any seven steps in a row land far apart.
"""

import zlib
from collections.abc import Sequence
from functools import cache

import numpy as np

_MASK = 2**64 - 1
_FRACTION_BITS = 32
_ONE = 1 << _FRACTION_BITS


def subkey(key: int, branch: int | str) -> int:
    """A well-mixed key for one branch of `key`, the same in every process."""
    number = zlib.crc32(branch.encode()) if isinstance(branch, str) else branch
    mixed = (key + number + 1) * 0x9E3779B97F4A7C15 & _MASK
    mixed = (mixed ^ mixed >> 31) * 0xBF58476D1CE4E5B9 & _MASK
    return mixed ^ mixed >> 29


class Draws:
    """Each call gives the next number in [0, 1) for the place `key`, on its `visit`-th use."""

    def __init__(self, key: int, visit: int) -> None:
        self._key = key
        self._visit = visit

    def __call__(self) -> float:
        self._key = subkey(self._key, -1)
        steps = _steps()
        start, step = self._key >> _FRACTION_BITS, steps[self._key % len(steps)]
        return (start + self._visit * step) % _ONE / _ONE


def take_turn(weights: Sequence[int], seed: int) -> tuple[int, int]:
    """The index of the variant that `seed` takes, and how many earlier seeds took that variant.

    The first seeds take every variant once. Later ones take each as often as its weight, evenly
    spaced, so that a few seeds from anywhere still differ.
    """
    if 0 <= seed < len(weights):
        return seed, 0
    cycle = sorted(
        ((lap + (index + 0.5) / len(weights)) / weight, index, lap)
        for index, weight in enumerate(weights)
        for lap in range(weight)
    )
    cycles, position = divmod(seed - len(weights), len(cycle))
    _, index, lap = cycle[position]
    return index, 1 + cycles * weights[index] + lap


@cache
def _steps() -> list[int]:
    """The step lengths whose first 32 multiples all stay well away from a whole number."""
    steps = np.arange(1, 4096) * 0x9E3779B9 % _ONE
    counts = np.arange(1, 33)
    travelled = np.outer(steps, counts) / _ONE
    distance = np.abs(travelled - np.round(travelled))
    good = (distance[:, :7] > 0.065).all(axis=1) & (distance * counts > 0.12).all(axis=1)
    return [int(step) for step in steps[good]]
