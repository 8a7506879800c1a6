"""A scene as its sensor saw it: one point for each line of sight.

Any cloud with a viewpoint makes such an image, so depth images, organised clouds and plain clouds
share one path. The projection is stereographic, which also suits a sensor that sees all round.
"""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.normals import pca_normals
from anchorbank.geometry.transforms import similarities, spread_directions
from anchorbank.runtime.compiled import kernel

POINTS_IN_PIXEL = 4
"""On average. That evens out noise, and leaves few pixels empty by chance."""
MOST_PIXELS = 2**19
MOST_PLANES = 10
_NEAREST, _FARTHEST = 1e-6, 1e6
"""In metres. Powers of a range outside them would not fit in single precision."""
_WINDOW = np.indices((5, 5)).reshape(2, -1).T / 2 - 1


class Grid(NamedTuple):
    """Pixels of the projection (x, y) / (range + z). Those of the border are always empty."""

    top: float
    left: float
    pitch: float
    height: int
    width: int

    def project(self, points: Points) -> tuple[Floats, Floats, Floats]:
        """The fractional row and column of (..., 3) points, and a pixel's width at each."""
        widths = self.pitch * (lengths(points) + points[..., 2]) + 1e-12
        return points[..., 1] / widths - self.top, points[..., 0] / widths - self.left, widths

    def pixels(self, rows: Floats, columns: Floats) -> Integers:
        """Their numbers, row by row. Places outside the image fall on its border."""
        rows, columns = rows.clip(0, self.height - 1), columns.clip(0, self.width - 1)
        return np.asarray(rows.astype(np.intp) * self.width + columns.astype(np.intp))


class RangeImage(NamedTuple):
    """In metres, with the sensor at the origin and the scene around +Z. It has P pixels."""

    grid: Grid
    points: Points
    """(P, 3) the mean of each pixel's nearest surface; zero where nothing was measured."""
    ranges: Floats
    """(P,) their distances from the sensor."""
    plane_widths: Floats
    """(P,) the extent of the large flat region that a pixel belongs to, or zero."""
    noise: float
    """The standard deviation of a range of 1 m. It is taken to grow with the range's square."""
    planes: Floats
    """(K, 5) each such region's normal towards the sensor, the sensor's height, and its extent."""
    to_sensor: Floats
    """(4, 4) from the cloud's coordinates."""
    point_pixels: Integers
    """(N,) the pixel of each of the cloud's points, or 0 if a nearer one hides it."""

    @staticmethod
    def of(coordinates: Points, viewpoint: Floats, units: float, layers: int = 1) -> "RangeImage":
        """From finite (N, 3) `coordinates`, in units of so many metres.

        `layers` is how many surfaces a line of sight is expected to cross.
        """
        some = coordinates[:: len(coordinates) // 4096 + 1] - viewpoint
        rotation = axes_about((some / lengths(some)[:, None].clip(1e-30)).mean(axis=0)[None])[0]
        to_sensor = similarities(units * rotation, -units * rotation @ viewpoint)
        local = np.empty((6, len(coordinates)), np.float32)
        _project(coordinates, to_sensor, local)
        grid = _fitting_grid(local[4], local[5], layers * POINTS_IN_PIXEL)
        sums = np.zeros((grid.height * grid.width, 4), np.float32)
        nearest, pixels = np.full(len(sums), np.inf, np.float32), np.empty(local.shape[1], np.int32)
        # Noise must fit into a surface's thickness, but a wall's far side must not.
        thickness = max(6 * grid.pitch, 0.01) if layers == 1 else 3 * grid.pitch
        _add_nearest(local, grid, thickness, pixels, nearest, sums)
        points = sums[:, :3] / sums[:, 3:].clip(1)
        ranges = lengths(points)
        noise = _noise(points, ranges, grid)
        widths, planes = np.zeros_like(ranges), np.empty((0, 5))
        return _with_planes(
            RangeImage(grid, points, ranges, widths, noise, planes, to_sensor, pixels)
        )

    def pixel_widths(self, pixels: Integers) -> Floats:
        return np.asarray(self.grid.pitch * (self.ranges[pixels] + self.points[pixels, 2]))

    def normals(self, pixels: Integers, radii: Floats | float) -> Floats:
        """(M, 3) towards the sensor, from the surface within about `radii` of those `pixels`."""
        neighbours = np.empty((len(pixels), len(_WINDOW)), np.intp)
        spans = np.maximum(radii / self.pixel_widths(pixels), 2).astype(float)
        _find_neighbours(self.grid, self.ranges, pixels, spans, _WINDOW, neighbours)
        normals, _ = pca_normals(self.points, neighbours)
        away = np.einsum("mi,mi->m", normals, self.points[pixels]) > 0
        return np.where(away[:, None], -normals, normals)


def range_images(scene: Cloud) -> list[RangeImage]:
    """The image from the scene's viewpoint or, if that is unknown, from each likely one.

    That is the origin for a camera's own cloud. Any other may be one view from elsewhere, or else
    a fused scan, which shows most from either end of its flattest axis.
    """
    points, units = scene.coordinates, scene.cues.units or 1.0
    if scene.cues.viewpoint:
        return [RangeImage.of(points, np.array(scene.cues.viewpoint), units)]
    some = points[np.random.default_rng(0).integers(len(points), size=4096)].astype(float)
    if (some[:, 2] > 0.3 * lengths(some)).all():
        image = RangeImage.of(points, np.zeros(3), units)
        if np.mean(image.point_pixels > 0) > 0.9:  # A camera's points do not hide each other.
            return [image]
    centre = np.median(some, axis=0)
    size = float(np.median(lengths(some - centre))) or 1.0
    some = (some - centre) / size
    (normal,), _ = pca_normals(some, np.arange(len(some))[None])
    away = 3 * size * np.quantile(lengths(some), 0.99) * normal
    ends = [RangeImage.of(points, centre + side * away, units, layers=2) for side in (1, -1)]
    return [RangeImage.of(points, centre + size * _likeliest_viewpoint(some), units), *ends]


def _likeliest_viewpoint(points: Points) -> Floats:
    """(3,) from where centred points of radius about 1 look most evenly spread, as pixels do."""
    from scipy.optimize import minimize  # It is slow to load, and seldom needed.

    def unevenness(eye: Floats) -> float:
        rays = (points - eye) / lengths(points - eye)[:, None].clip(1e-9)
        local = axes_about(rays.mean(axis=0)[None])[0] @ rays.T
        places = local[:2] / (1.01 + local[2])
        spread = (abs(np.linalg.det(np.cov(places))) + 1e-30) ** 0.25
        rows, columns = ((4 * places / spread).clip(-31, 31) + 32).astype(int)
        counts = np.bincount(64 * rows + columns)
        return float(counts @ counts * np.count_nonzero(counts) / len(points) ** 2)

    def refined(start: Floats) -> tuple[float, Floats]:
        simplex = start + 0.3 * np.linalg.norm(start) * np.eye(4, 3, -1)
        options = {"maxfev": 80, "initial_simplex": simplex}
        found = minimize(unevenness, start, method="Nelder-Mead", options=options)
        return found.fun, found.x

    starts = sorted([*2 * spread_directions(32), *5 * spread_directions(32)], key=unevenness)
    return min(map(refined, starts[:2]), key=lambda each: each[0])[1]


def lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(np.einsum("...i,...i->...", vectors, vectors)))


def axes_about(directions: Floats) -> Floats:
    """(N, 3, 3) rotations whose third rows lie along (N, 3) `directions`. Zero stands for +Z."""
    x, y, z = (directions / lengths(directions)[:, None].clip(1e-30)).T
    z = np.where(directions.any(axis=1), z, 1)
    sign = np.copysign(1, z)  # Duff et al. 2017.
    a, b = -1 / (sign + z), -x * y / (sign + z)
    rows = [1 + sign * x * x * a, sign * b, -sign * x, b, sign + y * y * a, -y, x, y, z]
    return np.stack(rows, axis=1).reshape(-1, 3, 3)


def _fitting_grid(across: Floats, down: Floats, in_pixel: int) -> Grid:
    """The grid that holds all of those places, with usually so many `in_pixel`."""
    left, top = float(across.min()), float(down.min())
    wide, high = float(across.max()) - left + 1e-6, float(down.max()) - top + 1e-6
    drawn = np.random.default_rng(0).integers(len(across), size=min(len(across), 2**14))
    pitch = max(wide, high)
    for _ in range(3):  # Each pass counts the points in cells of about 32, by the last estimate.
        side = min(pitch * (32 * len(across) / len(drawn)) ** 0.5, max(wide, high) / 4)
        cells = (across[drawn] - left) // side + 1e6 * ((down[drawn] - top) // side).astype(float)
        counts = np.unique(cells, return_counts=True)[1]
        pitch = side / (np.median(counts.repeat(counts)) * len(across) / len(drawn)) ** 0.5
    finest = max((wide * high / MOST_PIXELS) ** 0.5, max(wide, high) / 4096)
    pitch = max(float(pitch) * in_pixel**0.5, finest)
    sides = int(high / pitch) + 4, int(wide / pitch) + 4
    return Grid(top / pitch - 1.5, left / pitch - 1.5, pitch, *sides)


def _noise(points: Points, ranges: Floats, grid: Grid) -> float:
    """From how far pixels lie off the line between two others. Ripples are wider than a pixel."""
    middle = np.arange(4, len(ranges) - 4, len(ranges) // 4096 + 1)
    middle = middle[np.all([ranges[middle + step] for step in (-4, 0, 4)], axis=0)]
    if not len(middle):
        return 0.0
    chords = points[middle + 4] - points[middle - 4]
    offsets = lengths(np.cross(points[middle] - points[middle - 4], chords)) / lengths(chords)
    # The lower quartile, since the rest may be curves and edges.
    return float(np.quantile(offsets / ranges[middle] ** 2, 0.25) / 0.39)


def _with_planes(image: RangeImage) -> RangeImage:
    """With the connected regions of the planes that cover most pixels."""
    (grid, points, ranges), plane_widths, planes = image[:3], image.plane_widths.copy(), []
    measured = np.flatnonzero(ranges)
    voters = np.random.default_rng(0).choice(measured, min(len(measured), 1024), replace=False)
    tolerances = (3 * image.noise * ranges + grid.pitch) * ranges
    places, normals = points[voters], image.normals(voters, 5 * image.pixel_widths(voters))
    heights = normals[:96] @ places.T - np.sum(normals[:96] * places[:96], axis=1)[:, None]
    votes = (abs(heights) < 2 * tolerances[voters]) & (normals[:96] @ normals.T > 0.9)
    for _ in range(MOST_PLANES if len(voters) else 0):
        on = votes[seed := votes.sum(axis=1).argmax()].copy()
        if on.sum() < 20:
            break
        tried = on
        for _ in range(4):
            (normal,), _ = pca_normals(places, np.flatnonzero(on)[None])
            level, facing = np.median(places[on] @ normal), abs(normals @ normal) > 0.9
            on = (abs(places @ normal - level) < tolerances[voters]) & facing
            on = on if on.any() else tried
        votes &= ~on
        votes[seed] = False
        flat = (abs(points @ normal - level) < tolerances) & (plane_widths == 0)
        # A plane also cuts through other surfaces, in lines that would join separate regions.
        flat = flat.reshape(grid.height, grid.width)
        core = flat.copy()
        core[1:-1, 1:-1] &= flat[2:, 1:-1] & flat[:-2, 1:-1] & flat[1:-1, 2:] & flat[1:-1, :-2]
        regions = ndimage.label(core)[0].ravel()
        labels, counts = np.unique(regions[voters[on]], return_counts=True)
        for label in labels[(counts >= 4) & (labels > 0)]:
            members = np.flatnonzero(regions == label)
            some = points[members[:: len(members) // 256 + 1]]
            width = lengths(some - some[lengths(some - some[0]).argmax()]).max()
            plane_widths[members] = width
            planes.append([*(-np.sign(level) * normal), abs(level), width])
    return image._replace(plane_widths=plane_widths, planes=np.reshape(planes, (-1, 5)))


@kernel
def _project(coordinates: Points, to_sensor: Floats, local: Floats) -> None:
    """Fills in the (6, N) x, y, z and range of each point, and its place across and down."""
    m = to_sensor
    for row in range(len(coordinates)):
        a, b, c = coordinates[row, 0], coordinates[row, 1], coordinates[row, 2]
        x = m[0, 0] * a + m[0, 1] * b + m[0, 2] * c + m[0, 3]
        y = m[1, 0] * a + m[1, 1] * b + m[1, 2] * c + m[1, 3]
        z = m[2, 0] * a + m[2, 1] * b + m[2, 2] * c + m[2, 3]
        distance = np.sqrt(x * x + y * y + z * z)
        # Straight behind the sensor the projection has no bound, so that is left out.
        usable = _NEAREST < distance < _FARTHEST and distance + z > 0.1 * distance
        zoom = 1 / (distance + z) if usable else 0.0
        local[0, row], local[1, row], local[2, row] = x, y, z
        local[3, row], local[4, row], local[5, row] = distance * (zoom > 0), x * zoom, y * zoom


@kernel
def _add_nearest(
    local: Floats, grid: Grid, thickness: float, pixels: Integers, nearest: Floats, sums: Floats
) -> None:
    """Fills in each point's pixel, and sums and counts the points of each one's nearest surface."""
    for row in range(len(pixels)):
        down, across = local[5, row] / grid.pitch - grid.top, local[4, row] / grid.pitch - grid.left
        pixel = pixels[row] = int(down) * grid.width + int(across) if local[3, row] > 0 else 0
        nearest[pixel] = min(nearest[pixel], local[3, row])
    for row in range(len(pixels)):
        if 0 < local[3, row] < (1 + thickness) * nearest[pixels[row]]:
            for axis in range(3):
                sums[pixels[row], axis] += local[axis, row]
            sums[pixels[row], 3] += 1
        else:
            pixels[row] = 0


@kernel
def _find_neighbours(
    grid: Grid, ranges: Floats, pixels: Integers, spans: Floats, window: Floats, found: Integers
) -> None:
    """Fills in a `window` of pixels about each. Those beyond a step in depth are marked missing."""
    for place in range(len(pixels)):
        pixel, span = pixels[place], spans[place]
        row, column = pixel // grid.width + 0.5, pixel % grid.width + 0.5
        step = 5 * span * grid.pitch * ranges[pixel]
        for rank in range(len(window)):
            down = min(max(int(row + span * window[rank, 0]), 0), grid.height - 1)
            across = min(max(int(column + span * window[rank, 1]), 0), grid.width - 1)
            other = down * grid.width + across
            near = abs(ranges[other] - ranges[pixel]) < step and ranges[other] > 0
            found[place, rank] = other if near else len(ranges)
