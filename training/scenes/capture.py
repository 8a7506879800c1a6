"""What a scanner makes of a composed scene."""

from dataclasses import dataclass, replace

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import UPRIGHT_IN_METRES, as_vector
from anchorbank.geometry.transforms import looking_along, towards
from anchorbank.runtime.compiled import kernel
from anchorbank.scenes.supervoxels import voxel_means
from training.damage import log_uniform, warp
from training.scenes import open_floors, rooms, tables
from training.scenes.stage import STRUCTURE, Stage

STEEPEST = 3.5
"""The tangent of the steepest angle at which a surface returns points."""
NEAREST, FARTHEST = 0.3, 4.5
BASELINE = 0.075
"""Metres from a depth camera to its projector."""


@dataclass(frozen=True)
class Scan:
    points: Points
    instances: Integers
    viewpoint: Floats | None = None

    def __getitem__(self, rows: Mask | Integers) -> "Scan":
        return replace(self, points=self.points[rows], instances=self.instances[rows])

    def cloud(self) -> Cloud:
        viewpoint = None if self.viewpoint is None else as_vector(self.viewpoint)
        return Cloud(self.points, cues=replace(UPRIGHT_IN_METRES, viewpoint=viewpoint))


def scan_room(rng: np.random.Generator) -> Scan:
    """Mostly fused from a walk through it; or one frame of it; or all of it, as modelled."""
    stage, size = rooms.compose_room(rng)
    whole, kind = Scan(*stage.scene()), rng.choice(["walk", "frame", "model"], p=(0.82, 0.06, 0.12))
    if kind == "model":
        whole = whole[whole.points[:, 2] < rng.choice([1.5, 2.2, 4, 4])]
        return whole[rng.permutation(len(whole.points))[: int(log_uniform(3e4, 1.5e5, rng))]]
    if kind == "frame":
        eye = _free_place(stage, size)
        ahead = (size * (0.5, 0.5, 0.1) + rng.normal(0, 0.3, 3)) - eye
        return _depth_frame(whole, eye, ahead, 110, stage.spacing, rng)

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
    return Scan(rng.normal(points, rng.choice([0, 0.005])), np.full(len(points), STRUCTURE))


def scan_table(rng: np.random.Generator) -> Scan:
    """Mostly one frame; or fused from all round; or all of it, as on a print plate."""
    stage = tables.compose_table(rng)
    whole, kind = Scan(*stage.scene()), rng.choice(["frame", "walk", "model"], p=(0.85, 0.08, 0.07))
    if kind == "model":
        return whole[rng.permutation(len(whole.points))[:100_000]]
    bearings = -np.pi / 2 + np.linspace(0, rng.uniform(2, 5), 5) + rng.normal(0, 0.2)
    eyes = towards(bearings, rng.uniform(0.4, 1.3)) * rng.uniform(0.6, 1.05)
    if kind == "frame":
        ahead = rng.normal((0, 0, 0.06), 0.03) - eyes[0]
        return _depth_frame(whole, eyes[0], ahead, rng.uniform(190, 280), stage.spacing, rng)
    rows = [_visible(whole.points, eye, -eye, 200, stage.spacing) for eye in eyes]
    seen = whole[np.unique(np.concatenate(rows))]
    return replace(seen, points=seen.points + rng.normal(0, 0.0007, seen.points.shape))


def scan_things(rng: np.random.Generator, count: int = 0, *, floor: bool = True) -> Scan:
    """So many things, or a few: whole, or as seen from one or several places."""
    stage = open_floors.compose_things(count or round(log_uniform(1, 9, rng)), rng)
    scan = Scan(*stage.scene())
    if floor:
        ground = open_floors.floor_under(scan.points, len(scan.points) + 20_000, rng)
        instances = np.pad(scan.instances, (0, len(ground)), constant_values=STRUCTURE)
        scan = Scan(np.concatenate([scan.points, ground]), instances)
    things = scan.points[scan.instances != STRUCTURE]
    if rng.random() < 0.25:
        middle, bearings = things.mean(axis=0), rng.uniform(0, 7, rng.choice([1, 1, 3, 6]))
        away = min(1 + np.ptp(things, axis=0).max(), 3.2)
        eyes = middle + away * towards(bearings, rng.uniform(0.25, 1))
        rows = [_visible(scan.points, eye, middle - eye, 110, stage.spacing) for eye in eyes]
        scan = scan[np.unique(np.concatenate(rows))]
        scan = replace(scan, viewpoint=eyes[0] if len(eyes) == 1 else None)
    # Scenes that are put together from clouds have a density for each part.
    counts = np.bincount(scan.instances, minlength=1) + 1
    wanted = log_uniform(1200, 12_000, rng) * (counts / counts.mean()) ** rng.choice([0, 1])
    wanted[STRUCTURE] *= log_uniform(1, 4, rng)
    scan = scan[rng.random(len(scan.points)) < (wanted / counts)[scan.instances]]
    noise = rng.normal(0, rng.choice([0, 0, 0.002, 0.006]), scan.points.shape)
    return replace(scan, points=scan.points + noise)


def _free_place(stage: Stage, size: Floats) -> Floats:
    """An eye above a spot where someone can stand."""
    for _ in range(20):
        eye = stage.rng.uniform((0.5, 0.5, 1.2), (*size[:2] - 0.5, 1.7))
        if stage.fits(
            eye * (1, 1, 0) + stage.rng.uniform((-0.2, -0.2, 0), (0.2, 0.2, 1.7), (99, 3))
        ):
            break
    return eye


def _fused(scan: Scan, rng: np.random.Generator) -> Scan:
    """With holes, drift, rounded edges, and more points on things than on bare walls."""
    points, instances = scan.points, scan.instances
    count = instances.max() + 1
    holes = np.where(rng.random(count) < 0.2, rng.uniform(0.3, 1.2, count), 2)
    blotches = _blotches(points, 3, rng)
    lowest = np.where(rng.random(count) < 0.2, rng.uniform(0, 0.4, count), -1)
    holes[STRUCTURE], lowest[STRUCTURE] = rng.uniform(0.9, 2.5), -1
    scan = scan[(blotches < holes[instances]) & (points[:, 2] > lowest[instances])]

    voxel = rng.uniform(0.025, 0.055)
    means, voxels = voxel_means(scan.points / voxel + rng.random(3))
    means, instances = means * voxel, np.empty(len(means), int)
    instances[voxels] = scan.instances
    means = warp(means, rng.uniform(0.001, 0.02), rng, frequency=0.6)
    if rng.random() < 0.5:  # Where the walk comes round again, surfaces are doubled.
        again = (_blotches(means, 0.8, rng) > 0.5) & (rng.random(len(means)) < 0.4)
        means[again] += rng.normal(0, 0.025, 3)
    means = warp(means, rng.uniform(0.001, 0.007), rng, frequency=9)
    fused = Scan(means + rng.normal(0, rng.uniform(0.001, 0.006), means.shape), instances)
    density = log_uniform(300, 1200, rng) * voxel**2 * np.exp(rng.normal(0, 0.2, count))
    density[STRUCTURE] *= rng.uniform(0.55, 1)
    return fused[rng.random(len(means)) < density[fused.instances]]


def _blotches(points: Points, frequency: float, rng: np.random.Generator) -> Floats:
    """(N,) smooth noise of about unit size."""
    return np.asarray((warp(points, 0.58, rng, frequency) - points)[:, 0])


def _depth_frame(
    scan: Scan, eye: Floats, ahead: Floats, focal: float, spacing: float, rng: np.random.Generator
) -> Scan:
    """Only what the projector lights too, with the ripples and steps of stereo matching."""
    camera = looking_along(ahead)
    scan = scan[_visible(scan.points, eye + BASELINE * camera[0], ahead, focal * 0.7, spacing, 1.2)]
    scan = scan[_visible(scan.points, eye, ahead, focal, spacing, 0.6)]
    local = (scan.points - eye) @ camera.T
    pixels = local[:, :2] / local[:, 2:] * focal
    firsts = np.unique(np.rint(pixels) @ (1, 1e4), return_index=True)[1]
    local, pixels = local[firsts], np.pad(pixels[firsts], ((0, 0), (0, 1)))

    step = rng.uniform(0.5, 1.2) * 0.00285
    ripples = sum(
        warp(pixels, size, rng, frequency) - pixels
        for size, frequency in ((0.22, 0.5), (0.15, 0.15), (0.4, 0.01))
    )
    disparities = 1 / local[:, 2] / step + np.asarray(ripples)[:, 2]
    local *= (1 / (np.rint(disparities) * step * local[:, 2]))[:, None]
    local[:, :2] += np.asarray(ripples)[:, :2] * local[:, 2:] / focal
    return Scan(local @ camera + eye, scan.instances[firsts], eye)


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
