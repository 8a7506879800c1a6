"""Depth frames of parts that are made of blocks, by exact ray casting. Lengths are millimetres."""

import json

import numpy as np
import trimesh
from PIL import Image
from scipy.spatial.transform import Rotation

from benchmarks.machined import machined

INTRINSICS = (300.0, 300.0, 159.5, 119.5)
LEFT = [(0, 110, 0, 60, 0, 10), (0, 10, 0, 60, 0, 50), (75, 110, 0, 22, 0, 35)]
RIGHT = [(x0, x1, 60 - y1, 60 - y0, z0, z1) for x0, x1, y0, y1, z0, z1 in LEFT]
STEP = [(0, 80, 0, 50, 0, 25), (0, 30, 0, 50, 0, 70)]
TABLE = [(-500, 500, -500, 500, -20, 0)]


def pose(degrees=(0, 0, 0), shift=(0, 0, 0)):
    matrix = np.eye(4)
    matrix[:3, :3] = Rotation.from_euler("xyz", degrees, degrees=True).as_matrix()
    matrix[:3, 3] = shift
    return matrix


TO_CAMERA = pose((150, 0, 0), (0, 0, 520))


def on_table(x, y, heading, height=0):
    """(4, 4) from a part that stands there to the camera."""
    return TO_CAMERA @ pose((0, 0, heading), (x, y, height)) @ pose(shift=(-50, -30, 0))


BRACKETS = [on_table(-110, 60, 20), on_table(20, -60, -50), on_table(130, 70, 160)]


def mesh(blocks):
    made = machined(blocks)
    return trimesh.Trimesh(1000 * made.vertices, made.faces)


def rays():
    """(H, W, 3) to a depth of 1."""
    (fx, fy, cx, cy), (rows, columns) = INTRINSICS, np.indices((240, 320))
    return np.stack([(columns - cx) / fx, (rows - cy) / fy, np.ones_like(rows)], axis=2)


def frame(things, table=True, seed=0):
    """The 16-bit depths of (blocks, pose) `things`, and which one each pixel shows, or -1."""
    depths, owners = np.full((240, 320), np.inf), np.full((240, 320), -1)
    for number, (blocks, placed) in enumerate([(TABLE * table, TO_CAMERA), *things], -1):
        eye, directions = np.linalg.inv(placed)[:3, 3], rays() @ placed[:3, :3] + 1e-12
        for block in blocks:
            low, high = ((side - eye) / directions for side in np.reshape(block, (3, 2)).T)
            enters, leaves = np.minimum(low, high).max(axis=2), np.maximum(low, high).min(axis=2)
            hit = (enters < leaves) & (enters > 0) & (enters < depths)
            depths[hit], owners[hit] = enters[hit], number
    noisy = depths + np.random.default_rng(seed).normal(0, 0.6, depths.shape)
    return np.where(np.isfinite(depths), noisy, 0).round().astype(np.uint16), owners


def write_bop(folder):
    """A data set in BOP's layout, of one part: a frame with three of it, and one with none."""
    scene = folder / "test/000001"
    (scene / "depth").mkdir(parents=True)
    (folder / "models").mkdir()
    mesh(LEFT).export(folder / "models/obj_000001.ply")
    for number, poses in enumerate([BRACKETS, []]):
        depths, _ = frame([(LEFT, each) for each in poses])
        Image.fromarray(depths).save(scene / f"depth/{number:06}.png")
    fx, fy, cx, cy = INTRINSICS
    camera = {"cam_K": [fx, 0, cx, 0, fy, cy, 0, 0, 1], "depth_scale": 1.0}
    (scene / "scene_camera.json").write_text(json.dumps({"0": camera, "1": camera}))
