"""Follows a support from its plane over slopes, kerbs and sag, as a height field.

The field grows from the plane's inliers, tile by tile, for as long as the surface stays smooth.
Lengths are in voxels, with Z about up.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from scipy.ndimage import label, uniform_filter

from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.runtime.compiled import kernel

TILE = 5.0
STEP, STEP_PER_GAP, HIGHEST_STEP = 1.25, 0.12, 3.0
"""How far a tile may lie from the height of the last. The limit widens across unseen tiles."""
FLAT_SHARE = 0.7
"""Of a tile's low points, those that must lie in one layer. At the foot of a wall, fewer do."""
COVERED = 2
"""Tiles this near to one where the ground was seen count as ground too."""
_MOST_TILES = 1024


@dataclass(frozen=True)
class Plan:
    """A map of the scene from above. Like the voxels, its tiles grow away from the sensor."""

    centre: Floats
    """(2,) below the sensor."""
    near: float
    """Beyond this distance from the centre, distances shrink to their logarithm."""
    corner: Floats
    shape: tuple[int, int]

    @staticmethod
    def around(points: Points, centre: Floats, near: float) -> "Plan":
        """The plan that holds these (N, 3) points."""
        places = Plan(centre, near, np.zeros(2, np.float32), (0, 0)).places(*points.T[:2])
        margin = 8
        middle = np.median(places, axis=1)
        corner = np.maximum(places.min(axis=1) - margin, middle - _MOST_TILES / 2)
        rows, columns = (places.max(axis=1) + margin - corner).clip(max=_MOST_TILES).astype(int)
        return Plan(centre, near, corner, (rows, columns))

    def places(self, x: Floats, y: Floats) -> Floats:
        """(2, ...) in tiles from the corner."""
        x, y = x - np.float32(self.centre[0]), y - np.float32(self.centre[1])
        ranges = np.maximum(np.sqrt(x * x + y * y) / np.float32(self.near), 1)
        shrink = (1 + np.log(ranges)) / (TILE * ranges)
        return np.array([x * shrink - self.corner[0], y * shrink - self.corner[1]], np.float32)

    def tiles(self, places: Floats, split: int = 1) -> Integers:
        """(...,) the flat index of each place's tile, once each is `split` along both sides."""
        cells = (places * split).clip(0, _MOST_TILES * split).astype(int)
        return np.asarray(np.ravel_multi_index(cells, np.multiply(self.shape, split), mode="clip"))


class Sample(NamedTuple):
    """Some of a scene's points."""

    places: Floats
    """(2, N) on the plan."""
    heights: Floats
    scales: Floats


@dataclass(frozen=True)
class Ground:
    """A height field over a plan."""

    heights: Floats
    """Of each tile. Where the ground was not seen, the nearest seen height stands in."""
    gaps: Integers
    """How many tiles from each it was last seen."""
    noise: float
    """How far its points lie to either side, at a scale of 1."""

    @staticmethod
    def grown(plan: Plan, sample: Sample, seeds: Mask, thickness: float) -> "Ground":
        """The ground that is continuous with the (N,) `seeds`, the inliers of a plane so thick."""
        tiles, count = plan.tiles(sample.places), int(np.prod(plan.shape))
        order = np.argsort(tiles)
        starts = np.concatenate([[0], np.bincount(tiles, minlength=count).cumsum()])
        sown = np.bincount(tiles[seeds], minlength=count)
        heights = np.bincount(tiles[seeds], sample.heights[seeds], count) / np.maximum(sown, 1)
        gaps, queues = np.full(count, -1), np.empty((3, count), np.int64)
        layer = max(0.7, 0.6 * thickness)
        by_tile = sample.heights[order], sample.scales[order], starts
        _grow(*by_tile, sown, plan.shape[1], layer, queues, heights, gaps)
        if (gaps < 0).all():  # No seed lay on flat ground.
            heights[:], gaps[:] = np.median(sample.heights[seeds]) if seeds.any() else 0, count
        smooth = uniform_filter(heights.reshape(plan.shape).astype(np.float32), 3, mode="nearest")
        ground = Ground(smooth, gaps.reshape(plan.shape), 0.0)
        above, covered = ground.under(sample.places, sample.heights)
        residuals = abs(above / sample.scales)[covered]
        residuals = residuals[residuals < max(thickness, STEP)]
        noise = 5 * float(np.median(residuals)) if len(residuals) else 0.0
        return replace(ground, noise=min(noise, max(thickness, STEP)))

    def largest_patch(self) -> "Ground":
        """Without whatever else is as high as a table's top, such as a seat behind it."""
        patches, _ = label(self.gaps <= COVERED)
        areas = np.bincount(patches.ravel(), self.gaps.ravel() == 0)
        is_kept = areas[patches] > areas.max() / 2
        return replace(self, gaps=np.where(is_kept, self.gaps, COVERED + 1))

    def under(self, places: Floats, heights: Floats) -> tuple[Floats, Mask]:
        """Each point's height above the ground, and whether the ground is known to be there."""
        above, covered = heights.astype(np.float32), np.empty(len(heights), bool)
        _subtract(self.heights, self.gaps, places, above, covered)
        return above, covered


@kernel
def _grow(
    points: Floats,
    scales: Floats,
    starts: Integers,
    sown: Integers,
    columns: int,
    layer: float,
    queues: Integers,
    heights: Floats,
    gaps: Integers,
) -> None:
    """Fills the tiles' `heights` and `gaps`, from the heights of `points` in order of their tile.

    Three queues hold the seeds, the tiles beside the ground, and those beyond, in that priority.
    """
    count, unvisited, queued = len(gaps), -1, -2
    heads, tails = np.zeros(3, np.int64), np.zeros(3, np.int64)
    for tile in range(count):
        if sown[tile]:
            queues[0, tails[0]], tails[0] = tile, tails[0] + 1
    while True:
        queue = 0 if heads[0] < tails[0] else 1 if heads[1] < tails[1] else 2
        if heads[queue] == tails[queue]:
            break
        tile, heads[queue] = queues[queue, heads[queue]], heads[queue] + 1
        if gaps[tile] >= 0:
            continue
        row, column = divmod(tile, columns)
        rows = range(max(row - 1, 0), min(row + 2, count // columns))
        across = range(max(column - 1, 0), min(column + 2, columns))

        # A seed expects the plane; any other tile, its neighbours that are nearest the ground.
        gap, expected, votes = (0, heights[tile], 1) if queue == 0 else (count, 0.0, 0)
        for i in rows:
            for j in across:
                other = i * columns + j
                if queue and 0 <= gaps[other] < gap:
                    gap, expected, votes = gaps[other], heights[other], 1
                elif queue and gaps[other] == gap:
                    expected, votes = expected + heights[other], votes + 1
        expected /= votes

        # The tile is ground if it has a flat layer of points at about that height.
        step = min(STEP + STEP_PER_GAP * gap, HIGHEST_STEP)
        total, near, flat, low = 0.0, 0, 0, 0
        for point in range(starts[tile], starts[tile + 1]):
            if abs(points[point] - expected) < (step + layer / 2) * scales[point]:
                total, near = total + points[point], near + 1
        level = total / max(near, 1)
        for point in range(starts[tile], starts[tile + 1] if near else 0):
            rise = (points[point] - level) / scales[point]
            flat, low = flat + (abs(rise) < layer), low + (-4 * layer < rise < 6 * layer)
        is_ground = flat > FLAT_SHARE * low and abs(level - expected) < step * scales[starts[tile]]
        if is_ground:
            heights[tile], gaps[tile] = level, 0
        elif queue:
            heights[tile], gaps[tile] = expected, gap + 1
        else:
            continue

        queue = 1 if is_ground else 2
        for i in rows:
            for j in across:
                other = i * columns + j
                if gaps[other] == unvisited:
                    queues[queue, tails[queue]], gaps[other] = other, queued
                    tails[queue] += 1


@kernel
def _subtract(ground: Floats, gaps: Integers, places: Floats, above: Floats, covered: Mask) -> None:
    """Takes the bilinear interpolation of `ground` from each height in `above`."""
    rows, columns = ground.shape
    half, zero = np.float32(0.5), np.float32(0)
    for point in range(len(above)):
        u = min(max(places[0, point] - half, zero), np.float32(rows - 1.001))
        v = min(max(places[1, point] - half, zero), np.float32(columns - 1.001))
        i, j = int(u), int(v)
        u, v = u - np.float32(i), v - np.float32(j)
        first = ground[i, j] + v * (ground[i, j + 1] - ground[i, j])
        second = ground[i + 1, j] + v * (ground[i + 1, j + 1] - ground[i + 1, j])
        above[point] -= first + u * (second - first)
        covered[point] = gaps[i + (u > half), j + (v > half)] <= COVERED
