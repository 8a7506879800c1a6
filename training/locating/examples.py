"""Runs `locate` on composed frames, and labels every pose that it verifies."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Mask
from anchorbank.geometry.locating import search
from anchorbank.geometry.parts import Part
from anchorbank.geometry.range_image import RangeImage, lengths
from anchorbank.geometry.transforms import moved, scale_of
from anchorbank.geometry.verification import FEATURES, Candidate, examine
from training.damage import log_uniform
from training.locating.frames import Frame, compose
from training.locating.shapes import FIRST_SEED, SHAPES, shape

RIGHT, EXACT = (0.96, 0.05), (0.99, 0.03)
"""The share of a posed part that must lie on a true one, and how closely, in diameters."""
SHIFT = 0.08
"""A pose is also right if it moves the part's own points less than this on average."""
MOST_PRESENT = 3
LEAST_ODDS = -3.0

Judge = Callable[[Floats], Floats]


class Examples(NamedTuple):
    features: Floats
    labels: Mask
    """(N, 2) whether each pose is right, and exact."""
    reported: Mask
    """Whether `locate` would list it, at a low threshold."""


def draw(judge: Judge | None, seed: int) -> Examples:
    """From one frame. Without a `judge`, the labels steer the search."""
    rng = np.random.default_rng([FIRST_SEED, SHAPES + seed])
    frame, labelled = compose(rng), list[tuple[Candidate, Mask]]()
    if len(frame.points) < 100:
        return Examples(np.empty((0, FEATURES), "f4"), np.empty((0, 2), bool), np.empty(0, bool))
    if rng.random() < 0.1:  # A cloud that has been downsampled.
        kept = rng.random(len(frame.points)) < log_uniform(0.1, 1, rng)
        frame = frame._replace(points=frame.points[kept])
    image = RangeImage.of(frame.points, np.zeros(3), 1.0)
    sought = _sought(frame, rng)
    parts = [shape(number).part._replace(diameter=diameter) for number, diameter in sought]
    numbers = {id(part): number for part, (number, _) in zip(parts, sought, strict=True)}

    def verify(image: RangeImage, part: Part, poses: Floats) -> list[Candidate]:
        evidence = [examine(image, part, pose) for pose in poses]
        labels = label(frame, numbers[id(part)], part, np.linalg.inv(image.to_sensor) @ poses)
        odds = judge(np.array([each.features for each in evidence])) if judge else 6.0 * labels - 3
        found = [Candidate(part, *each) for each in zip(poses, evidence, odds, strict=True)]
        labelled.extend(zip(found, labels, strict=True))
        return found

    reported = {id(each.candidate) for each in search(image, parts, LEAST_ODDS, verify)}
    return Examples(
        np.array([each.evidence.features for each, _ in labelled], "f4").reshape(-1, FEATURES),
        np.array([labels for _, labels in labelled], bool).reshape(-1, 2),
        np.array([id(each) in reported for each, _ in labelled], bool),
    )


def _sought(frame: Frame, rng: np.random.Generator) -> list[tuple[int, float]]:
    """Shapes and diameters: some that are there, one that is not, and at times a wrong size."""
    present = list(frame.kinds.items())
    number, diameter = present[-1]
    absent = [(int(rng.integers(SHAPES)), diameter * log_uniform(0.6, 1.5, rng))]
    if rng.random() < 0.15:
        absent.append((number, diameter * rng.uniform(1.2, 1.5) ** rng.choice([-1, 1])))
    return present[:MOST_PRESENT] + absent


def label(frame: Frame, number: int, part: Part, poses: Floats) -> Mask:
    """(P, 2) whether each pose is right, and exact. A thing of the same form counts as the part."""
    labels, probes = np.zeros((len(poses), 2), bool), part.surfels.centres[:192]
    for thing in frame.things:
        near = lengths(poses[:, :3, 3] - thing.pose[:3, 3]) < 0.15 * part.diameter
        if near.any() and abs(scale_of(thing.pose) / part.diameter - 1) < 0.08:
            placed = moved(probes, np.linalg.inv(thing.pose) @ poses[near])
            gaps, _ = shape(thing.number).tree.query(placed)
            for column, (share, limit) in enumerate((RIGHT, EXACT)):
                labels[near, column] |= np.quantile(gaps, share, axis=1) < limit
            if thing.number == number:
                labels[near, 0] |= lengths(placed - probes).mean(axis=1) < SHIFT
    return labels
