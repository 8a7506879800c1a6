"""A rigid part, prepared for locating, and how it would look in a range image."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.icp import Surfels
from anchorbank.geometry.normals import normals_and_radius
from anchorbank.geometry.patches import farthest_points
from anchorbank.geometry.point_pairs import PairTable
from anchorbank.geometry.range_image import Grid, RangeImage, lengths
from anchorbank.geometry.registration import CAMERAS, SENSOR, placing
from anchorbank.geometry.simulated_scans import visible
from anchorbank.geometry.transforms import moved, similarities, spins
from anchorbank.runtime.compiled import kernel

WIDE = 1.2
"""A flat region that is this many times as wide as a part is none of its faces."""
HALO = 0.08
"""How far outside a part's outline its `halos` lie, in diameters."""
SAME_SURFACE = 0.05
"""A motion that leaves a part this close to its own surface, in diameters, is a symmetry."""
GRAZING = 0.25
"""The cosine between a normal and a line of sight below which sensors seldom measure."""


class Part(NamedTuple):
    """Centred, along its own axes, and of diameter 1. So a pose's scale is its `diameter`."""

    normalising: Floats
    """(4, 4) from its cloud's coordinates."""
    diameter: float
    """In metres."""
    surfels: Surfels
    """Those that show from outside, with outward normals. Any first few cover it evenly."""
    in_sight: Mask
    """(views, surfels) which of them each of the `CAMERAS` sees."""
    halos: Floats
    """(views, 16, 3) places just outside its outline, as each of them sees it."""
    pairs: PairTable
    tree: KDTree
    """Of the surfels' centres."""

    @property
    def grain(self) -> float:
        """The scale of its detail, in diameters. A slender part has less surface, and finer."""
        return min(max(2.2 * self.surfels.radius, 0.03), 0.055)

    def probes(self, count: int) -> Points:
        """The centres of its first surfels, at most `count` and all of them in `in_sight`."""
        return self.surfels.centres[: min(count, self.in_sight.shape[1])]

    def is_symmetry(self, motion: Floats) -> bool:
        """Whether a (4, 4) `motion` leaves all of the part on its own surface."""
        gaps, _ = self.tree.query(moved(self.probes(256), motion))
        return bool(np.quantile(gaps, 0.99) < SAME_SURFACE + self.surfels.radius)

    @staticmethod
    def of(cloud: Cloud, units: float) -> "Part":
        """From a downsampled cloud, whose coordinates are in units of so many metres."""
        order, _ = farthest_points(cloud.points, len(cloud), start=len(cloud) - 1)
        ends = cloud.points[order[:64]]
        size = float(lengths(ends[:, None] - ends).max())
        local = similarities(cloud.frame / size, -cloud.frame @ cloud.patches.centroid / size)
        points = moved(cloud.points[order], local).astype(np.float32)
        normals, radius = normals_and_radius(points)

        # A normal points to the side from which it is seen. A sheet is seen from both.
        shown = np.array([visible(points, radius, camera, SENSOR) for camera in CAMERAS])
        facing = -(CAMERAS[:, 2] @ normals.T)[..., None] * (1, -1)
        views = np.sum(shown[..., None] & (facing > GRAZING), axis=0)
        rows, sides = np.nonzero(views > 1 + 0.15 * views[:, ::-1])
        points, normals = points[rows], normals[rows] * np.float32(1 - 2 * sides[:, None])
        in_sight = np.ascontiguousarray(shown[:, rows])
        return Part(
            local @ np.linalg.inv(placing(cloud)),
            size * cloud.scale * units,
            _without_gaps(Surfels(points, normals, radius)),
            in_sight,
            _halos(points, in_sight),
            PairTable.of(points, normals),
            KDTree(points),
        )


def _without_gaps(surfels: Surfels) -> Surfels:
    """With more surfels between those that lie far apart. Larger ones would swell the outline."""
    centres, normals, radius = surfels
    tree = KDTree(np.c_[centres, 2 * radius * normals])  # The two sides of a wall stay apart.
    pairs = tree.query_pairs(3.4 * radius, output_type="ndarray")
    pairs = pairs[np.sum(normals[pairs[:, 0]] * normals[pairs[:, 1]], axis=1) > 0.7]
    middles = tree.data[pairs].mean(axis=1)
    middles = middles[np.isinf(tree.query(middles, distance_upper_bound=0.8 * radius)[0])]
    _, firsts = np.unique(middles // np.repeat([radius, 1], 3), return_index=True, axis=0)
    places, between = np.hsplit(middles[firsts].astype(np.float32), 2)
    return Surfels(
        np.r_[centres, places], np.r_[normals, between / lengths(between)[:, None]], radius
    )


def _halos(points: Points, in_sight: Mask) -> Floats:
    """(views, 16, 3) just beyond the outermost point in sight, in each of 16 directions."""
    bearings = np.arange(16) * np.pi / 8
    outwards = np.c_[np.cos(bearings), np.sin(bearings)] @ CAMERAS[:, :2]
    outermost = np.where(in_sight[:, None], outwards @ points.T, -np.inf).argmax(axis=2)
    return np.asarray(points[outermost] + HALO * outwards, np.float32)


class Sighting(NamedTuple):
    """A part in a range image, as a `Target` for ICP whose source is the part's first surfels.

    A surfel is matched point to plane along its line of sight, unless something hides it. One that
    floats in free space is matched to a point nearby, which pulls the part inside its outline.
    """

    image: RangeImage
    part: Part
    reach: float
    """How far apart a match may lie, in the part's `grain`."""

    def correspondences(self, source: Points, poses: Floats) -> tuple[Surfels, Integers]:
        centres, normals, _ = self._match(len(source), poses, _SEARCH)
        rows = np.arange(len(centres), dtype=np.uint32).reshape(len(poses), -1)
        return Surfels(centres, normals, 0.002 * self.part.diameter), rows

    def agreement(self, count: int, poses: Floats, *, as_share: bool = True) -> Floats:
        """(P,) a quick rank: how many of `count` surfels are measured, less those in free space.

        It falls where the measured surface runs on past the part's outline.
        """
        image, part = self.image, self.part
        halos = part.halos[_views(poses)] @ poses[:, :3, :3].mT + poses[:, None, :3, 3]
        pixels = image.grid.pixels(*image.grid.project(halos)[:2])
        level = abs(image.ranges[pixels] - lengths(halos)) < HALO * part.diameter
        runs_on = np.mean(level & (image.plane_widths[pixels] < WIDE * part.diameter), axis=1)
        scores, in_sight = self._match(len(part.probes(count)), poses, _SEARCH[:0])[2].T
        return np.asarray(scores * (1 - RUN_ON_COST * runs_on) / (in_sight if as_share else 1))

    def _match(self, count: int, poses: Floats, search: Floats) -> tuple[Points, Floats, Floats]:
        part, poses = self.part, np.ascontiguousarray(poses, np.float32)
        centres, normals = np.empty((2, len(poses), count, 3), np.float32)
        scores, model = np.empty((len(poses), 2)), (*part.surfels[:2], part.in_sight, part.diameter)
        asked = poses, _views(poses), self.reach * part.grain, search
        _match(*self.image[:5], *model, *asked, centres, normals, scores)
        return centres.reshape(-1, 3), normals.reshape(-1, 3), scores


def _views(poses: Floats) -> Integers:
    """(P,) which of the `CAMERAS` sees the part most as the sensor does."""
    sights = np.einsum("pij,pi->pj", poses[:, :3, :3], poses[:, :3, 3])
    return np.asarray((sights @ CAMERAS[:, 2].T).argmax(axis=1))


_SEARCH = np.concatenate([share * spins(2, 6)[:, 0, :2] for share in (0.6, 1.5)])
"""Where a match is sought around a surfel in free space, as shares of the reach."""
_REMOTE = np.float32(1e7)
FREE_SPACE_COST, UNMEASURED_COST, RUN_ON_COST = 1.5, 0.2, 0.8


@kernel
def _match(
    grid: Grid,
    points: Points,
    ranges: Floats,
    plane_widths: Floats,
    noise: float,
    centres: Points,
    normals: Floats,
    in_sight: Mask,
    diameter: float,
    poses: Floats,
    views: Integers,
    reach: float,
    search: Floats,
    matches: Floats,
    directions: Floats,
    scores: Floats,
) -> None:
    """Fills in each surfel's match and rotated normal. One without a match gets a remote point.

    Each pose's `scores` are its agreement and how much of it is in sight, both weighted by facing.
    """
    for pose in range(len(poses)):
        m, shown, score, count = poses[pose], in_sight[views[pose]], 0.0, 4.0
        limit = reach * diameter + 2 * noise * (m[0, 3] ** 2 + m[1, 3] ** 2 + m[2, 3] ** 2)
        for surfel in range(matches.shape[1]):
            for axis in range(3):
                matches[pose, surfel, axis], directions[pose, surfel, axis] = _REMOTE, np.float32(0)
            if not shown[surfel]:
                continue
            a, b, c = centres[surfel, 0], centres[surfel, 1], centres[surfel, 2]
            x = m[0, 0] * a + m[0, 1] * b + m[0, 2] * c + m[0, 3]
            y = m[1, 0] * a + m[1, 1] * b + m[1, 2] * c + m[1, 3]
            z = m[2, 0] * a + m[2, 1] * b + m[2, 2] * c + m[2, 3]
            a, b, c = normals[surfel, 0], normals[surfel, 1], normals[surfel, 2]
            u = (m[0, 0] * a + m[0, 1] * b + m[0, 2] * c) / diameter
            v = (m[1, 0] * a + m[1, 1] * b + m[1, 2] * c) / diameter
            w = (m[2, 0] * a + m[2, 1] * b + m[2, 2] * c) / diameter
            distance = np.sqrt(x * x + y * y + z * z)
            facing = -(u * x + v * y + w * z) / distance
            if not facing > GRAZING:
                continue
            zoom = 1 / (grid.pitch * (distance + z) + 1e-12)
            row, column = y * zoom - grid.top, x * zoom - grid.left
            down = int(min(max(row, 0.0), grid.height - 1.0))
            pixel = down * grid.width + int(min(max(column, 0.0), grid.width - 1.0))
            gap, count = (ranges[pixel] - distance) * max(facing, 0.5) / limit, count + facing
            match = _REMOTE, _REMOTE, _REMOTE
            if ranges[pixel] == 0:
                score -= facing * UNMEASURED_COST
            elif gap >= 1:
                score -= facing * FREE_SPACE_COST
            elif gap > -1 and plane_widths[pixel] < WIDE * diameter:
                score += facing * (1 - gap * gap)
                a, b, c = points[pixel, 0] - x, points[pixel, 1] - y, points[pixel, 2] - z
                height = u * a + v * b + w * c
                match = x + height * u, y + height * v, z + height * w
            if ranges[pixel] > 0 and gap > 0.5:
                least = min(4.0, gap * gap) * limit * limit
                for step in range(len(search)):
                    down = int(min(max(row + search[step, 0] * limit * zoom, 0), grid.height - 1))
                    across = min(max(column + search[step, 1] * limit * zoom, 0), grid.width - 1)
                    other = down * grid.width + int(across)
                    a, b, c = points[other, 0] - x, points[other, 1] - y, points[other, 2] - z
                    if a * a + b * b + c * c < least and plane_widths[other] < WIDE * diameter:
                        least, match = a * a + b * b + c * c, (x + a, y + b, z + c)
            if match[2] < _REMOTE:
                for axis in range(3):
                    matches[pose, surfel, axis] = match[axis]
                    directions[pose, surfel, axis] = (u, v, w)[axis]
        # Where noise has widened the limit, anything agrees.
        scores[pose, 0], scores[pose, 1] = score * (reach * diameter / limit) ** 0.5, count


MARGIN = 7
"""Pixels around a rendering, in which verification looks at what lies beside the part."""


class Rendering(NamedTuple):
    """A part's near side, on a square of S × S of an image's pixels."""

    pixels: Integers
    """(S, S) their numbers."""
    ranges: Floats
    """(S, S) infinite beside the part."""
    surfels: Integers
    """(S, S) which one each pixel shows."""
    facing: Floats
    """(S, S) the cosine between its normal and the line of sight."""
    stride: float
    """Between its pixels, in the image's."""


def render(image: RangeImage, part: Part, pose: Floats, most: int = 2048) -> Rendering:
    """The part in a (4, 4) `pose`, with a margin. Pixels are skipped to fit `most` a side."""
    pose, (centres, normals, radius) = pose.astype(np.float32), part.surfels
    centres, normals = moved(centres, pose), normals @ (pose[:3, :3].T / part.diameter)
    rows, columns, widths = image.grid.project(centres)
    top, left = rows.min(), columns.min()
    span = float(max(rows.max() - top, columns.max() - left))
    stride = max(1.0, span / (most - 2 * MARGIN))
    top, left = np.floor([top - MARGIN * stride, left - MARGIN * stride]) + 0.5
    steps = stride * np.arange(int(span / stride) + 2 * MARGIN)
    pixels = image.grid.pixels(top + steps[:, None], left + steps)
    radius *= part.diameter
    places = np.stack([rows - top, columns - left, radius / widths], axis=1) / np.float32(stride)

    rays = np.empty((*pixels.shape, 3), np.float32)
    _fill_rays(image.grid, image.points, image.ranges, pixels, top + steps, left + steps, rays)
    return Rendering(pixels, *splat(Surfels(centres, normals, radius), places, rays), stride)


def splat(surfels: Surfels, places: Floats, rays: Floats) -> tuple[Floats, Integers, Floats]:
    """The range, number and cosine of the first surfel to face each of (H, W, 3) unit `rays`.

    (N, 3) `places` has the row, column and radius of each in the image.
    """
    ranges, facing = np.full((2, *rays.shape[:2]), np.inf, np.float32)
    hits = np.zeros(ranges.shape, np.intp)
    _splat(*surfels, places.astype(np.float32, copy=False), rays, ranges, hits, facing)
    return ranges, hits, facing


@kernel
def _fill_rays(
    grid: Grid,
    points: Points,
    ranges: Floats,
    pixels: Integers,
    rows: Floats,
    columns: Floats,
    rays: Floats,
) -> None:
    """Fills in the direction of each pixel's point or, where it has none, of its middle."""
    for row in range(len(rows)):
        for column in range(len(columns)):
            pixel = pixels[row, column]
            u, v = (columns[column] + grid.left) * grid.pitch, (rows[row] + grid.top) * grid.pitch
            zoom = 2 / (1 + u * u + v * v)
            x, y, z = u * zoom, v * zoom, zoom - 1
            if ranges[pixel] > 0:
                zoom = 1 / ranges[pixel]
                x, y, z = points[pixel, 0] * zoom, points[pixel, 1] * zoom, points[pixel, 2] * zoom
            rays[row, column, 0], rays[row, column, 1], rays[row, column, 2] = x, y, z


@kernel
def _splat(
    centres: Points,
    normals: Floats,
    radius: float,
    places: Floats,
    rays: Floats,
    ranges: Floats,
    hits: Integers,
    facing: Floats,
) -> None:
    height, width = ranges.shape
    for surfel in range(len(centres)):
        x, y, z = centres[surfel, 0], centres[surfel, 1], centres[surfel, 2]
        u, v, w = normals[surfel, 0], normals[surfel, 1], normals[surfel, 2]
        level = -(u * x + v * y + w * z)
        if level <= 0:
            continue
        down, across, reach = places[surfel, 0], places[surfel, 1], places[surfel, 2]
        for row in range(max(int(down - reach + 1), 0), min(int(down + reach + 1), height)):
            for column in range(
                max(int(across - reach + 1), 0), min(int(across + reach + 1), width)
            ):
                a, b, c = rays[row, column, 0], rays[row, column, 1], rays[row, column, 2]
                cosine = -(u * a + v * b + w * c)
                distance = level / cosine
                a, b, c = a * distance - x, b * distance - y, c * distance - z
                if (a * a + b * b + c * c < radius * radius) & (distance < ranges[row, column]):
                    ranges[row, column], hits[row, column] = distance, surfel
                    facing[row, column] = cosine
