"""A folder of small meshes that differ plainly."""

from pathlib import Path

import numpy as np
import trimesh
from trimesh import creation

from anchorbank.geometry.transforms import random_rotation


def bracket(arm=1.0):
    """It has no plane of symmetry."""
    boxes = [[(0, 0, 0), (3, 1, 0.3)], [(0, 0, 0.3), (0.3, 1, 1 + arm)], [(2, 1, 0), (3, 1.7, 0.3)]]
    return trimesh.util.concatenate([creation.box(bounds=box) for box in boxes])


MESHES = {
    "ball": creation.icosphere(3).apply_scale((1, 0.9, 0.8)),
    "rod": creation.icosphere(2).apply_scale((1, 0.12, 0.1)),
    "cone": creation.cone(1, 3),
    "ring": creation.torus(1, 0.3),
    "bracket": bracket(),
}


def save(path, mesh):
    """`mesh` may be the name of one."""
    path, mesh = Path(path), MESHES[mesh] if isinstance(mesh, str) else mesh
    path.parent.mkdir(parents=True, exist_ok=True)
    content = mesh.export(file_type=path.suffix[1:])
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def save_all(folder, named=None):
    for name, mesh in (named or {f"{name}.stl": name for name in MESHES}).items():
        save(Path(folder, name), mesh)
    return Path(folder)


def elsewhere(mesh, seed, mirrored=False):
    """Turned, scaled and shifted, with its faces in another order."""
    rng = np.random.default_rng(seed)
    linear = random_rotation(rng) * [1, 1, -1 if mirrored else 1] * rng.uniform(0.1, 50)
    vertices = mesh.vertices @ linear.T + rng.normal(size=3)
    return trimesh.Trimesh(vertices, rng.permutation(mesh.faces), process=False)
