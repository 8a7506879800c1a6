"""The upright network's examples: lone shapes captured in several ways, and scenes' candidates."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from anchorbank.encoders.upright import describe
from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cleaning import clean, without_outliers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import downsample
from anchorbank.recipes import library
from training import damage, restyling
from training.groups import SEEDS, category_odds
from training.scans import Subject, likely_scanner
from training.scenes import scans
from training.scenes.labelled import split_scene

CAPTURES, CANDIDATES = 4, 64
TILT = 0.03
"""The standard deviation of the error in a scan's up, in radians."""
SCANNERS = (
    *[scans.scan_room] * 5,
    *[scans.scan_street] * 2,
    *[scans.scan_table] * 2,
    scans.scan_table_in_room,
)
NO_OBJECT = -1


class Captures(NamedTuple):
    features: Floats
    """(N, POINTS, FEATURES) float16."""
    sides: Floats
    """(N, 3) in metres."""
    elevations: Floats
    """(N,) of each one's lowest point above its support, in metres."""
    categories: Integers
    """(N,) places in `library.names()`, or `NO_OBJECT`."""


def draw_captures(rng: np.random.Generator) -> Captures:
    """One shape: first whole or cleanly scanned, as in a bank, and then as sensors see it."""
    names = tuple(library.names())
    category = int(rng.choice(len(names), p=category_odds(names)))
    recipe = library.find(names[category])
    assert recipe
    while True:
        # Now and then nothing is left of a restyled shape, or too little of a scanned one.
        with suppress(ShapeError, ValueError):
            points = restyling.draw(recipe, int(rng.integers(*SEEDS)), rng)
            subject, radius = Subject.of(points)
            captures = [radius * each for each in _captures(subject, np.ptp(points, axis=0), rng)]
            floor = radius * subject.points[:, 2].min()
            clouds = [without_outliers(downsample(Cloud(each))) for each in captures]
            elevations = [max(each.coordinates[:, 2].min() - floor, 0) for each in clouds]
            return _described(clouds, elevations, [category] * CAPTURES, rng)


def draw_candidates(rng: np.random.Generator) -> Captures:
    """`CANDIDATES` from composed scenes: objects among their neighbours, fragments and clumps."""
    places = {None: NO_OBJECT} | {name: place for place, name in enumerate(library.names())}
    rows: list[tuple[Cloud, float, int]] = []
    while len(rows) < CANDIDATES:
        scene, names = split_scene(SCANNERS[rng.integers(len(SCANNERS))], rng)
        for candidate, name in zip(scene.candidates, names, strict=True):
            if name in places:
                with suppress(ShapeError):
                    cloud = clean(downsample(scene.cloud_of(candidate)))
                    rows.append((cloud, candidate.elevation or 0, places[name]))
    clouds, elevations, categories = zip(*rows[:CANDIDATES], strict=True)
    return _described(clouds, elevations, categories, rng)


def _captures(subject: Subject, extent: Floats, rng: np.random.Generator) -> list[Points]:
    def reshaped() -> Subject:
        return replace(subject, points=damage.reshape(subject.points, rng))

    def scanned() -> Points:
        return likely_scanner(extent, rng).rough(reshaped(), rng)

    whole, modelled = rng.random(2) < (0.6, 0.25)
    return [
        subject.points[:2048] if whole else likely_scanner(extent, rng).clean(subject, rng),
        damage.as_modelled(reshaped().points, rng) if modelled else scanned(),
        scanned(),
        damage.lived_in(scanned(), rng),
    ]


def _described(
    clouds: Sequence[Cloud],
    elevations: Sequence[float],
    categories: Sequence[int],
    rng: np.random.Generator,
) -> Captures:
    ups = np.insert(rng.normal(0, TILT, (len(clouds), 2)), 2, 1, axis=1)
    ups /= np.linalg.norm(ups, axis=1, keepdims=True)
    features, sides = zip(*map(describe, clouds, ups), strict=True)
    return Captures(
        np.array(features, np.float16),
        np.array(sides, np.float32),
        np.array(elevations, np.float32),
        np.array(categories),
    )
