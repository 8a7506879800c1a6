"""The queries that the words term is fitted on: recipes as meshes, scans of them, and negatives."""

from dataclasses import replace

import numpy as np

from anchorbank import recipes
from anchorbank.generators.recipe import built_in
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.cues import Cues
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.rasterising import MOST_SURFELS, in_full, rotated_in_full
from anchorbank.geometry.simulated_scans import Sensor, scan
from anchorbank.geometry.transforms import random_rotation
from anchorbank.recipes.assembly import assemble
from training.calibration.negatives import draw_negative
from training.calibration.shapes import NEGATIVE
from training.damage import log_uniform
from training.scans import Subject, likely_scanner

STRETCH = 0.15
"""Another maker's object has other proportions, by about this logarithm along each axis."""
KINDS = {"mesh": 0.62, "cloud": 0.12, "view": 0.08, "scan": 0.18}


def draw_query(source: str, seed: int) -> Cloud:
    """In any pose. Half of them have a known up."""
    rng = np.random.default_rng(seed)
    cues = Cues(up=(0.0, 0.0, 1.0) if rng.random() < 0.5 else None)
    return rotated_in_full(_upright(source, seed, cues, rng), random_rotation(rng))


def _upright(source: str, seed: int, cues: Cues, rng: np.random.Generator) -> Cloud:
    if source == NEGATIVE:
        return Cloud(draw_negative(rng), cues=cues)
    recipe, stretch = built_in(source), np.exp(rng.normal(0, STRETCH, 3))
    kind = rng.choice(list(KINDS), p=list(KINDS.values()))
    if kind == "mesh" and (mesh := recipe_mesh(source, seed)):
        return mesh._replace(vertices=mesh.vertices * stretch).sample(cues=cues)
    points = recipes.sample(recipe, seed, MOST_SURFELS) * stretch
    if kind == "view":
        sensor = Sensor(rng.uniform(3, 10), 1.1, rng.uniform(2, 3.6), rng.uniform(0, 0.008))
        seen = downsample(
            scan(downsample(Cloud(points, cues=cues)), random_rotation(rng), sensor, rng)
        )
        noisy = points + rng.normal(0, sensor.noise * seen.scale, points.shape)
        dense = in_full(seen, Cloud(noisy), None)
        return replace(dense, cues=seen.cues if rng.random() < 0.5 else cues)
    if kind == "scan":
        subject, _ = Subject.of(points[:4096])
        return Cloud(likely_scanner(np.ptp(points, axis=0), rng).rough(subject, rng), cues=cues)
    count = MOST_SURFELS if kind == "mesh" else int(log_uniform(256, 8192, rng))
    return Cloud(points[:count], cues=cues, modelled=True)


def recipe_mesh(name: str, seed: int) -> Mesh | None:
    """Its parts' own triangles; None if one is a cut-out, which only points can show."""
    placed = assemble(built_in(name).blueprint, seed)
    if any(each.cuts for each in placed):
        return None
    parts = [(p.matrix[:3, :3] @ p.shape.vertices + p.matrix[:3, 3:]).T for p in placed]
    starts = np.cumsum([0, *map(len, parts[:-1])])
    faces = [each.shape.faces.T + start for each, start in zip(placed, starts, strict=True)]
    return Mesh(np.vstack(parts), np.vstack(faces))
