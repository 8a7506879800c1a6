"""Draws a point cloud as a shaded picture."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.rotations import looking_along

BLUE = (0.36, 0.56, 0.84)
_AZIMUTH, _ELEVATION = 35, 25
_SUPERSAMPLING = 2
_MOST_POINTS = 30_000


def draw_cloud(
    points: ArrayLike, size: int = 256, *, colour: tuple[float, float, float] = BLUE
) -> NDArray[np.uint8]:
    """A (size, size, 4) RGBA picture of (N, 3) points, Z up, seen from the front right."""
    cloud = np.asarray(points, dtype=np.float64)
    cloud = cloud[:: len(cloud) // _MOST_POINTS + 1]
    pixels = size * _SUPERSAMPLING
    view = cloud @ _camera().T
    view -= (view.min(axis=0) + view.max(axis=0)) / 2
    view /= np.abs(view[:, :2]).max() or 1
    radius = round(min(0.4 * _spacing(view) * pixels, pixels / 64) + 0.51)
    depth = _depth_map(view, pixels, radius)
    covered = np.isfinite(depth)
    shade = _shade(np.where(covered, depth, pixels / 2).astype(np.float32), radius + 1)
    light, alpha = (
        sum(
            layer[row::_SUPERSAMPLING, column::_SUPERSAMPLING]
            for row, column in np.ndindex(_SUPERSAMPLING, _SUPERSAMPLING)
        )
        for layer in (shade * covered, covered.astype(np.float32))
    )
    rgb = np.multiply.outer(light / np.maximum(alpha, 1), colour)
    picture = np.dstack([rgb, alpha / _SUPERSAMPLING**2])
    return np.asarray(np.clip(picture, 0, 1) * 255, dtype=np.uint8)


def _camera() -> Floats:
    """Rows: right, down and away from the viewer."""
    turn, tilt = np.radians([_AZIMUTH, _ELEVATION])
    return looking_along((-np.sin(turn), np.cos(turn), -np.tan(tilt)))


def _spacing(view: Floats) -> float:
    """Roughly the distance between neighbours, from how many coarse cells the surface fills."""
    cell = 1 / 8
    filled = len(np.unique(np.floor(view / cell) @ [1, 100, 10_000]))
    return float(cell * np.sqrt(filled / len(view)))


def _depth_map(view: Floats, size: int, radius: int) -> Floats:
    """Each point as a small disc; per pixel the nearest depth, in pixels, or infinity."""
    view = view * (size / 2 - 3 * radius - 2)
    column, row = (view[:, :2] + size / 2).astype(np.intp).T
    down, across = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    disc = (down * size + across)[down**2 + across**2 <= radius * (radius + 0.8)]
    depth = np.full(size * size, np.inf)
    pixels = np.add.outer(row * size + column, disc).ravel()
    np.minimum.at(depth, pixels, np.repeat(np.clip(view[:, 2], -size, size), len(disc)))
    return depth.reshape(size, size)


def _shade(depth: Floats, reach: int) -> Floats:
    """Light each pixel by the slope of the smoothed depth, and darken those behind an edge."""
    for extreme in (np.minimum, np.maximum):  # Close the gaps through which the far side shows.
        depth = _combine_neighbours(depth, reach, extreme)
    smooth = _combine_neighbours(depth, reach, np.add) / 9
    smooth = _combine_neighbours(smooth, reach // 2 + 1, np.add) / 9
    down, across = np.clip(np.gradient(smooth), -4, 4)
    lit = (0.55 - 0.75 * down + 0.37 * across) / np.sqrt(1 + down**2 + across**2)
    behind = np.clip((depth - smooth) / (12 * reach), 0, 0.5)
    distance = np.clip(depth / len(depth), -0.5, 0.5)
    light = (0.55 + 0.8 * np.maximum(lit, 0)) * (1 - 0.4 * distance) * (1 - behind)
    return np.asarray(light, dtype=np.float32)


def _combine_neighbours(image: Floats, reach: int, combine: np.ufunc) -> Floats:
    """Combine each pixel with the eight that are `reach` away."""
    for axis in (0, 1):
        image = combine(combine(np.roll(image, reach, axis), np.roll(image, -reach, axis)), image)
    return image
