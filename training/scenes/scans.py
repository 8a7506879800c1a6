"""What a scanner makes of a composed scene."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter, maximum_filter, minimum_filter

from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.geometry.transforms import looking_along, towards
from anchorbank.runtime.compiled import kernel
from anchorbank.scenes.supervoxels import voxel_means
from training.damage import log_uniform, warp
from training.scenes import open_ground, rooms, tables
from training.scenes.stage import FIRST_OBJECT, STRUCTURE, SUPPORT, Scan, Stage, spin

STEEPEST = 3.5
"""The tangent of the steepest angle at which a surface returns points."""
NEAREST, FARTHEST = 0.3, 4.5
BASELINE = 0.075
"""Metres from a depth camera to its projector."""
LOWEST_BEAM = -0.44
"""Radians above the horizon."""


def scan_room(rng: np.random.Generator) -> Scan:
    """Mostly fused from a walk through it; or one frame of it; or all of it, as modelled."""
    stage, size = rooms.compose_room(rng)
    whole, kind = stage.whole(), rng.choice(["walk", "frame", "model"], p=(0.76, 0.14, 0.1))
    if kind == "model":
        whole = whole[whole.points[:, 2] < rng.choice([1.5, 2.2, 4, 4])]
        return whole[rng.permutation(len(whole.points))[: int(log_uniform(3e4, 1.5e5, rng))]]
    if kind == "frame":
        eye = _free_place(stage, size)
        ahead = (size * (0.5, 0.5, 0.1) + rng.normal(0, 0.3, 3)) - eye
        return _depth_frame(stage, eye, ahead, rng.uniform(130, 260), rng)

    seen, lowest = np.zeros(len(whole.points), bool), rng.uniform(-0.8, -0.45)
    for _ in range(round(log_uniform(1.5, 3, rng) * (size[0] * size[1]) ** 0.75)):
        ahead = towards(rng.uniform(0, 7, 1), lowest + rng.exponential(0.25) % 1.1)[0]
        seen[_visible(whole.points, _free_place(stage, size), ahead, 50, stage.spacing)] = True
    return _fused(whole[seen], rng)


def scan_empty_room(rng: np.random.Generator) -> Scan:
    size, points = rng.uniform((2.5, 2.5, 2.2), (10, 10, 3.5)), rng.random((4000, 3))
    faces = rng.choice(3, len(points), p=(1 / size) / (1 / size).sum())
    points[np.arange(len(points)), faces] = rng.integers(2, size=len(points))
    points = points[points[:, 2] < rng.choice([0.7, 1, 2, 2])] * size
    instances = np.where(points[:, 2] == 0, SUPPORT, STRUCTURE)
    return Scan(rng.normal(points, rng.choice([0, 0.005])), instances, ("",) * FIRST_OBJECT)


def scan_table(rng: np.random.Generator) -> Scan:
    """Mostly one frame; or fused from all round; or all of it, as on a print plate."""
    stage = tables.compose_table(rng)
    whole, kind = stage.whole(), rng.choice(["frame", "walk", "model"], p=(0.85, 0.08, 0.07))
    if kind == "model":
        return whole[rng.permutation(len(whole.points))[:100_000]]
    bearings = -np.pi / 2 + np.linspace(0, rng.uniform(2, 5), 5) + rng.normal(0, 0.2)
    eyes = towards(bearings, rng.uniform(0.4, 1.3)) * rng.uniform(0.6, 1.05)
    if kind == "frame":
        ahead = rng.normal((0, 0, 0.06), 0.03) - eyes[0]
        focal = rng.uniform(220, 290)
        return _depth_frame(stage, eyes[0], ahead, focal, rng, sharp=rng.random() < 0.7)
    rows = [_visible(whole.points, eye, -eye, 200, stage.spacing) for eye in eyes]
    seen = whole[np.unique(np.concatenate(rows))]
    return replace(seen, points=seen.points + rng.normal(0, 0.0007, seen.points.shape))


def scan_table_in_room(rng: np.random.Generator) -> Scan:
    """One frame of a table, the floor and the room behind, through a wide or a narrow lens."""
    (direction,) = towards(np.array([-np.pi / 2]), log_uniform(0.3, 1.1, rng))
    eye = direction * log_uniform(0.6, 1.5, rng)
    stage, ahead = tables.compose_table_in_room(eye, rng), rng.normal((0, 0, 0.05), 0.07) - eye
    return _depth_frame(stage, eye, ahead, rng.uniform(300, 360), rng, half=rng.uniform(0.3, 0.65))


def scan_tote(rng: np.random.Generator) -> Scan:
    eye = towards(rng.uniform(0, 7, 1), rng.uniform(1, 1.55))[0] * rng.uniform(0.65, 1.1)
    stage, focal = tables.compose_tote(rng), rng.uniform(260, 330)
    return _depth_frame(stage, eye, -eye, focal, rng, sharp=rng.random() < 0.5)


def scan_street(rng: np.random.Generator) -> Scan:
    """A sweep of a street. It is scanned level, and then bent into slopes, banks and hills."""
    stage, kerbs, rise = open_ground.compose_street(rng)
    scan = _sweep(stage, kerbs, rise, rng)
    x, y, z = scan.points.T
    verge = (y < kerbs[0] - 2) | (y > kerbs[1] + 2)
    grass = (scan.instances == SUPPORT) * verge * rng.exponential(rng.uniform(0, 0.05), len(z))
    left, right = (rng.normal(0, 0.06) * out.clip(0, 12) for out in (y - kerbs[1], kerbs[0] - y))
    hills = _blotches(scan.points * (1, 1, 0), 0.08, rng)
    z += grass + (left + right) + rng.uniform(0, 0.2) * hills + rng.normal(0, 0.015) * x
    return scan


def scan_things(
    rng: np.random.Generator, count: int = 0, *, floor: bool = True, rolling: float = 0.2
) -> Scan:
    """So many things, or a few: whole, or as seen from one or several places.

    `rolling` is the probability that their floor is a lawn.
    """
    stage = open_ground.compose_things(count or round(log_uniform(1, 9, rng)), rng)
    scan = stage.whole()
    if floor:
        ground = open_ground.floor_under(scan.points, len(scan.points) + 20_000, rng)
        instances = np.pad(scan.instances, (0, len(ground)), constant_values=SUPPORT)
        scan = Scan(np.concatenate([scan.points, ground]), instances, scan.names)
        if rng.random() < rolling:
            width = np.ptp(ground, axis=0).max()
            waves = _blotches(scan.points * (1, 1, 0), rng.uniform(2, 7) / max(width, 4), rng)
            scan.points[:, 2] += rng.uniform(0.002, 0.016) * min(width, 8) * waves
    things = scan.points[scan.instances >= FIRST_OBJECT]
    if rng.random() < 0.25:
        middle, bearings = things.mean(axis=0), rng.uniform(0, 7, rng.choice([1, 1, 3, 6]))
        away = min(1 + np.ptp(things, axis=0).max(), 3.2)
        eyes = middle + away * towards(bearings, rng.uniform(0.25, 1))
        rows = [_visible(scan.points, eye, middle - eye, 110, stage.spacing) for eye in eyes]
        scan = scan[np.unique(np.concatenate(rows))]
        scan = replace(scan, viewpoint=eyes[0] if len(eyes) == 1 else None)
    # Scenes that are put together from clouds have a density for each part.
    counts = np.bincount(scan.instances, minlength=FIRST_OBJECT) + 1
    wanted = log_uniform(1200, 12_000, rng) * (counts / counts.mean()) ** rng.choice([0, 1])
    wanted[SUPPORT] *= log_uniform(1, 8, rng)
    scan = scan[rng.random(len(scan.points)) < (wanted / counts)[scan.instances]]
    noise = rng.normal(0, rng.choice([0, 0, 0.002, 0.006]), scan.points.shape)
    return replace(scan, points=scan.points + noise)


def _free_place(stage: Stage, size: Floats) -> Floats:
    """An eye above a spot where someone can stand."""
    for _ in range(20):
        eye = stage.rng.uniform((0.5, 0.5, 1.2), (*size[:2] - 0.5, 1.7))
        body = eye * (1, 1, 0) + stage.rng.uniform((-0.2, -0.2, 0), (0.2, 0.2, 1.7), (99, 3))
        if stage.fits(body):
            break
    return eye


def _fused(scan: Scan, rng: np.random.Generator) -> Scan:
    """With holes, drift, rounded edges, and more points on things than on bare walls."""
    points, instances = scan.points, scan.instances
    count = len(scan.names)
    holes = np.where(rng.random(count) < 0.2, rng.uniform(0.3, 1.2, count), 2)
    blotches = _blotches(points, 3, rng)
    lowest = np.where(rng.random(count) < 0.2, rng.uniform(0, 0.4, count), -1)
    holes[:FIRST_OBJECT], lowest[:FIRST_OBJECT] = rng.uniform(0.9, 2.5), -1
    scan = scan[(blotches < holes[instances]) & (points[:, 2] > lowest[instances])]

    voxel = rng.uniform(0.025, 0.055)
    means, _, voxels = voxel_means(scan.points / voxel + rng.random(3))
    means, instances = means * voxel, np.empty(len(means), int)
    instances[voxels] = scan.instances
    means = warp(means, rng.uniform(0.001, 0.02), rng, frequency=0.6)
    if rng.random() < 0.5:  # Where the walk comes round again, surfaces are doubled.
        again = (_blotches(means, 0.8, rng) > 0.5) & (rng.random(len(means)) < 0.4)
        means[again] += rng.normal(0, 0.025, 3)
    means = warp(means, rng.uniform(0.001, 0.007), rng, frequency=9)
    fused = Scan(rng.normal(means, rng.uniform(0.001, 0.006)), instances, scan.names)
    density = log_uniform(300, 1200, rng) * voxel**2 * np.exp(rng.normal(0, 0.2, count))
    density[:FIRST_OBJECT] *= rng.uniform(0.55, 1)
    return fused[rng.random(len(means)) < density[fused.instances]]


def _blotches(points: Points, frequency: float, rng: np.random.Generator) -> Floats:
    """(N,) smooth noise of about unit size."""
    return np.asarray((warp(points, 0.58, rng, frequency) - points)[:, 0])


def _sweep(stage: Stage, kerbs: Floats, rise: float, rng: np.random.Generator) -> Scan:
    """All or part of one turn of a spinning LiDAR, over a road whose `kerbs` `rise` so high."""
    eye = np.array([0, 0, rng.uniform(1.4, 2.2) if rng.random() < 0.85 else rng.uniform(0.5, 1.4)])
    steps = np.array([rng.uniform(0.0055, 0.0075), rng.uniform(0.0028, 0.0045)])
    span, top = rng.choice([1.5, 3, 2 * np.pi]), rng.choice([0.04, 0.04, 0.2, 0.26])
    rotation, corner = spin(rng.uniform(0, 7)), np.array([LOWEST_BEAM, -span / 2])
    shape = tuple((np.array([top - LOWEST_BEAM, span]) / steps).astype(int))

    points, instances, spacings = _surfels(stage)
    x, y, z = ((points - eye) @ rotation).T
    angles = np.array([np.arctan2(z, np.hypot(x, y)), np.arctan2(y, x)])
    pixels, ranges = (angles - corner[:, None]) / steps[:, None], np.sqrt(x * x + y * y + z * z)
    ranges, instances = _render(pixels, ranges, spacings, 1 / steps, instances, shape)

    # Beams graze the ground, where splats would be far off, so it is intersected exactly.
    elevations, bearings = np.indices(shape).reshape(2, -1) * steps[:, None] + corner[:, None]
    rays = (towards(bearings, elevations) @ rotation.T).reshape(*shape, 3)
    descent = np.maximum(-rays[..., 2], 1e-9)
    to_kerb = np.where(rays[..., 1] < 0, kerbs[0], kerbs[1]) / (rays[..., 1] + 1e-12)
    to_ground = np.clip(abs(to_kerb), (eye[2] - rise) / descent, eye[2] / descent)
    instances = np.where(to_ground < ranges, SUPPORT, instances)
    ranges = np.minimum(ranges, to_ground)

    # Most sensors have their beams closest at the horizon.
    sparser = 1 + rng.choice([0, 1, 3]) * abs(elevations[:: shape[1]] + 0.03) / 0.15
    beams = np.diff(np.floor(np.cumsum(1 / sparser / rng.choice([1, 1, 1, 2]))), prepend=-1) > 0
    lost = rng.uniform(0, 0.5, len(stage.names)) ** 2 + 0.03
    in_range = (ranges > rng.uniform(2.5, 5)) & (ranges < 75)
    returned = beams[:, None] & in_range & (rng.random(shape) > lost[instances])
    ranges = rng.normal(ranges[returned], rng.uniform(0.008, 0.025))
    points = eye + rays[returned] * ranges[:, None]
    return Scan(points, instances[returned], tuple(stage.names), eye)


def _depth_frame(
    stage: Stage,
    eye: Floats,
    ahead: Floats,
    focal: float,
    rng: np.random.Generator,
    *,
    half: float = 0.6,
    sharp: bool = False,
) -> Scan:
    """A stereo or structured-light camera's frame, `half` of a focal length to either side.

    It has the projector's shadows, and the ripples and steps of stereo matching. Unless it is
    `sharp`, it also has holes, and edges that are ragged or smeared.
    """
    camera, (points, instances, spacings) = looking_along(ahead), _surfels(stage)
    shape = int(1.5 * half * focal), int(2 * half * focal)
    middle = np.array(shape)[:, None] / 2
    x, y, z = camera.astype(np.float32) @ (points - eye.astype(np.float32)).T
    pixels = np.array([y, x]) * focal / np.maximum(z, 0.01) + middle
    depths, instances = _render(pixels, z, spacings, np.array([focal, focal]), instances, shape)
    disparities = 1 / depths

    def noise(width: float) -> Floats:
        smooth = gaussian_filter(rng.standard_normal(shape, np.float32), width)
        return np.asarray(smooth / smooth.std())

    rows, columns = np.indices(shape)
    projected = columns - focal * BASELINE * rng.uniform(0.3, 1) * disparities
    lit = projected < np.minimum.accumulate(projected[:, ::-1], axis=1)[:, ::-1] + 1
    seen = lit & (depths < rng.uniform(3, 6))
    step, roughness = rng.uniform(0.5, 1.2) * 0.00285, 1.0
    if not sharp:
        is_edge = maximum_filter(disparities, 3) > 1.04 * minimum_filter(disparities, 3)
        seen &= ~is_edge | (noise(2) > rng.uniform(-2, 1.5))
        glossy = np.where(rng.random(len(stage.names)) < 0.25, rng.uniform(0.3, 1.5), 2.8)
        glossy[:FIRST_OBJECT] = rng.uniform(1.5, 4)
        seen &= noise(rng.uniform(2, 5)) < glossy[instances]
        if rng.random() < 0.4:  # Block matching smears edges into flying pixels.
            width, roughness = rng.uniform(0.5, 1.6), rng.uniform(1, 2.5)
            weights = gaussian_filter(seen * 1.0, width) + 1e-9
            disparities = gaussian_filter(disparities * seen, width) / weights
    ripples = roughness * (0.25 * noise(1) + 0.2 * noise(4)) + 0.4 * noise(20)
    steps = disparities[seen] / step + ripples[seen]
    depths = 1 / (step * (np.rint(steps) if roughness == 1 else steps))
    v, u = (np.array([rows[seen], columns[seen]]) - middle + 0.3 * noise(1)[seen]) / focal
    local = np.array([u * depths, v * depths, depths]).T
    return Scan(local @ camera + eye, instances[seen], tuple(stage.names), eye)


def _surfels(stage: Stage) -> tuple[Points, Integers, Floats]:
    """Every point, with its instance and the spacing around it."""
    whole, counts = stage.whole(), [len(part.points) for part in stage.parts]
    spacings = np.repeat([part.spacing for part in stage.parts], counts)
    return whole.points.astype(np.float32), whole.instances, spacings


def _render(
    pixels: Floats,
    depths: Floats,
    spacings: Floats,
    focals: Floats,
    instances: Integers,
    shape: tuple[int, ...],
) -> tuple[Floats, Integers]:
    """Images of depth and of instance, by surface splatting of points at (2, N) `pixels`."""
    front, sums, weights = np.full(shape, np.inf), np.zeros(shape), np.zeros(shape)
    owners = np.zeros(shape, int)
    surfels = pixels.astype(float), depths.astype(float), spacings, focals, instances
    _splat(*surfels, front, owners, sums, weights)
    return np.where(weights > 0, sums / (weights + 1e-30), np.inf), owners


@kernel
def _splat(
    pixels: Floats,
    depths: Floats,
    spacings: Floats,
    focals: Floats,
    instances: Integers,
    front: Floats,
    owners: Integers,
    sums: Floats,
    weights: Floats,
) -> None:
    """Finds the nearest disc in each pixel, and then blends those of its surface."""
    height, width = front.shape
    for blending in (False, True):
        for point in range(len(depths)):
            depth, v, u = depths[point], pixels[0, point], pixels[1, point]
            if depth < NEAREST:
                continue
            radius = 1.15 * spacings[point] / depth
            tall, wide = radius * focals[0], radius * focals[1]
            for row in range(max(int(v - tall) + 1, 0), min(int(v + tall) + 1, height)):
                for column in range(max(int(u - wide) + 1, 0), min(int(u + wide) + 1, width)):
                    weight = 1 - ((row - v) / tall) ** 2 - ((column - u) / wide) ** 2
                    if weight <= 0:
                        continue
                    if not blending and depth < front[row, column]:
                        front[row, column], owners[row, column] = depth, instances[point]
                    elif (
                        blending
                        and depth < front[row, column] + 4 * spacings[point]
                        and instances[point] == owners[row, column]
                    ):
                        sums[row, column] += weight * depth
                        weights[row, column] += weight


def _visible(
    points: Points, eye: Floats, ahead: Floats, focal: float, spacing: float, half: float = 0.75
) -> Integers:
    """The rows that a camera sees, within `half` of a focal length to either side."""
    camera = looking_along(ahead).astype(np.float32)
    x, y, depths = local = camera @ points.T - (camera @ eye.astype(np.float32))[:, None]
    rows = np.flatnonzero((abs(x) < half * depths) & (abs(y) < 0.75 * half * depths))
    rows = rows[(depths[rows] > NEAREST) & (depths[rows] < FARTHEST)]
    image = np.full((int(1.5 * half * focal) + 2, int(2 * half * focal) + 2), np.inf, np.float32)
    shown = np.zeros(len(rows), bool)
    _look(local.take(rows, axis=1), focal, spacing, image, shown)
    return np.asarray(rows[shown])


@kernel
def _look(local: Floats, focal: float, spacing: float, image: Floats, shown: Mask) -> None:
    """Each of (3, N) points draws a cone into the image, and is shown if none is well in front."""
    height, width = image.shape
    for drawing in (True, False):
        for row in range(len(shown)):
            depth = local[2, row]
            pixel = depth / focal
            x, y = int(local[0, row] / pixel + width / 2), int(local[1, row] / pixel + height / 2)
            if not drawing:
                shown[row] = depth < image[y, x] + 1.5 * max(pixel, spacing)
            elif depth < image[y, x]:
                reach = int(spacing / pixel + 0.8)
                for v in range(max(y - reach, 0), min(y + reach + 1, height)):
                    for u in range(max(x - reach, 0), min(x + reach + 1, width)):
                        rise = STEEPEST * pixel * max(abs(u - x), abs(v - y))
                        image[v, u] = min(image[v, u], depth + rise)
