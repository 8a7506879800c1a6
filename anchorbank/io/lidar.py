"""Lidar sweeps as bare floats: KITTI's x, y, z and intensity, and nuScenes' with a ring number.

They have no header, and any program may write a `.bin`, so the values must show what they are.
"""

import math
from pathlib import Path

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.io.failures import NotPointsError
from anchorbank.io.limits import check_complete, check_count
from anchorbank.io.shape import Shape

_WIDTHS = (3, 4, 5, 6, 7)
_BLOCK = math.lcm(*_WIDTHS)
_SAMPLED_BLOCKS = 32
_FEWEST_VALUES = 64
_TINIEST, _LARGEST = 1e-30, 1e7
"""The plausible sizes of a value. Integers, text and compressed data give floats beyond them."""


def read(path: Path) -> Shape:
    width, size = floats_per_point(path), path.stat().st_size
    count = check_count(math.ceil(size / (4 * width)))
    check_complete(size // (4 * width), count)
    return Shape.of(np.fromfile(path, "<f4").reshape(count, width)[:, :3])


def floats_per_point(path: Path) -> int:
    """4 or 5, as a sample of the values shows. Raises `NotPointsError` if it is no sweep."""
    if path.with_suffix(".gltf").exists():
        raise NotPointsError(f"is the data of {path.with_suffix('.gltf').name}; read that file")
    values = _sample(path)
    sizes = abs(values[np.isfinite(values) & (values != 0)])
    if len(sizes) >= _FEWEST_VALUES and _TINIEST < sizes.min() <= sizes.max() < _LARGEST:
        rows = min((_rows(values, width) for width in _WIDTHS), key=_description_length)
        if _is_sweep(rows):
            return int(rows.shape[1])
    raise NotPointsError(
        "is not a lidar sweep of four floats a point, as in KITTI, or five, as in nuScenes"
    )


def _sample(path: Path) -> Floats:
    """Floats from all over the file, in blocks that start with a point whatever its width."""
    count = path.stat().st_size // 4
    if count <= _BLOCK * _SAMPLED_BLOCKS:
        return np.fromfile(path, "<f4")
    starts = np.linspace(0, count // _BLOCK - 1, _SAMPLED_BLOCKS, dtype=int) * _BLOCK
    return np.concatenate([np.fromfile(path, "<f4", _BLOCK, offset=4 * at) for at in starts])


def _rows(values: Floats, width: int) -> Floats:
    rows = values[: len(values) // width * width].reshape(-1, width).astype(np.float64)
    return rows[np.isfinite(rows).all(axis=1)]


def _description_length(rows: Floats) -> float:
    """The cost of coding a value, given Gaussian columns. A wrong width mixes and widens them."""
    if not len(rows):
        return math.inf
    return float(np.log(rows.var(axis=0) + 1e-12).mean() + 2 * math.log(rows.size) / len(rows))


def _is_sweep(rows: Floats) -> bool:
    """Whether the rows end in an intensity and perhaps a ring: never negative, the ring whole."""
    return rows.shape[1] in (4, 5) and bool(
        (rows[:, 3:] >= 0).all() and not (rows[:, 4:] % 1).any()
    )
