"""Composed scenes as the installed networks split them, with what each candidate really is."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from anchorbank.scenes.splitting import Candidate, Scene
from training.damage import warp
from training.scenes.examples import with_fewer_cues
from training.scenes.stage import FIRST_OBJECT, Scan

Scanner = Callable[[np.random.Generator], Scan]

BEND = 0.03
"""The amplitude of each wave that bends an object, as a share of its radius."""


def split_scene(scanner: Scanner, rng: np.random.Generator) -> tuple[Scene, list[str | None]]:
    """A scene that has proposals, and each candidate's name, or None if it is no whole object."""
    while True:
        scan = _unlike_anchors(scanner(rng), rng)
        if len(scan.points) and (scene := Scene.of(with_fewer_cues(scan.cloud(), rng))).proposals:
            return scene, [_name(scan, each) for each in scene.candidates]


def _unlike_anchors(scan: Scan, rng: np.random.Generator) -> Scan:
    """With each object bent a little, since real ones do not come from the anchors' recipes."""
    points = scan.points.copy()
    for instance in np.unique(scan.instances[scan.instances >= FIRST_OBJECT]):
        own = scan.instances == instance
        middle = points[own].mean(axis=0)
        radius = np.linalg.norm(points[own] - middle, axis=1).max() + 1e-3
        bent = middle + radius * warp((points[own] - middle) / radius, BEND, rng)
        points[own] = bent - (0, 0, bent[:, 2].min() - points[own, 2].min())
    return replace(scan, points=points)


def _name(scan: Scan, candidate: Candidate) -> str | None:
    """That of the object with which it has an intersection over union of more than a half."""
    shared = np.bincount(scan.instances[candidate.places])
    best = shared.argmax()
    union = len(candidate.places) + np.count_nonzero(scan.instances == best) - shared[best]
    return scan.names[best] if best >= FIRST_OBJECT and 2 * shared[best] > union else None
