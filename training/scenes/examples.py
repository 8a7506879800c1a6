"""Composed scenes as the networks see them, with the right answers."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import Cues
from anchorbank.geometry.planes import Slab
from anchorbank.scenes.features import Graph, describe
from anchorbank.scenes.groups import Groups
from anchorbank.scenes.layout import Layout
from anchorbank.scenes.supervoxels import Supervoxels, extremes
from anchorbank.scenes.support import Survey, candidates, describe_support
from training.scenes.capture import Scan, scan_empty_room, scan_room, scan_table, scan_things
from training.scenes.stage import STRUCTURE

SCANS: tuple[Callable[[np.random.Generator], Scan], ...] = (
    *[scan_room] * 3,
    *[scan_table] * 2,
    *[scan_things] * 4,
)
WITHOUT_UNITS, WITHOUT_VIEWPOINT = 0.25, 0.2

Plane = tuple[Floats, bool]
"""A plane's features, and whether it is its scene's support."""


@dataclass(frozen=True)
class Example:
    graph: Graph
    facets: Supervoxels
    shares: Floats
    """(F, I) how many points of each instance each facet holds."""

    @property
    def instances(self) -> Integers:
        return np.asarray(self.shares.argmax(axis=1))

    def extents(self) -> Floats:
        """(F, EXTENTS) of each facet's object."""
        facets, (_, objects) = self.facets, np.unique(self.instances, return_inverse=True)
        areas = np.bincount(objects, facets.counts)
        axes = [np.bincount(objects, each * facets.counts) / areas for each in facets.centres.T[:2]]
        aside = np.hypot(*(facets.centres.T[:2] - np.array(axes)[:, objects]))
        lengths = [
            facets.feet - extremes(np.minimum, objects, facets.feet)[objects],
            extremes(np.maximum, objects, facets.tops)[objects] - facets.tops,
            extremes(np.maximum, objects, aside)[objects],
            np.sqrt(areas)[objects],
            aside,
        ]
        return np.log(np.array(lengths, np.float32).T / 10 + 0.3)

    def overlaps(self, groups: Groups) -> Floats:
        """(G,) each group's intersection over union with the object that it best matches."""
        shared = groups.members @ self.shares
        ratios = shared / (shared.sum(axis=1, keepdims=True) + self.shares.sum(axis=0) - shared)
        return np.asarray(np.delete(ratios, STRUCTURE, axis=1).max(axis=1, initial=0))


def draw(seed: int) -> tuple[Example | None, list[Plane]]:
    rng = np.random.default_rng(seed)
    scan = SCANS[seed % len(SCANS)](rng)
    return example_of(scan, rng), supports_of(scan, rng)


def draw_planes(seed: int) -> list[Plane]:
    """Of a lone object, mostly, or of a few; or of a room that only its size tells from a box."""
    rng = np.random.default_rng((seed, 1))
    if seed % 10 == 0:
        return supports_of(scan_empty_room(rng), rng, units_known=1)
    return supports_of(scan_things(rng, int(rng.random() < 0.85), floor=False), rng)


def example_of(scan: Scan, rng: np.random.Generator) -> Example | None:
    """None if too little of the floor, or of anything else, was seen."""
    if len(scan.points) < 500:
        return None
    scene = scan.cloud()
    survey = Survey.of(scene.points)
    supports = list(filter(_is_floor, candidates(scene.cues, survey)))
    if not supports or not (layout := Layout.of(_with_fewer_cues(scene, rng), survey, supports[0])):
        return None
    shares = np.zeros((len(layout.facets.counts), scan.instances.max() + 1), np.float32)
    np.add.at(shares, (layout.facets.members[layout.cells.members], scan.instances[layout.rows]), 1)
    graph = describe(layout)
    return Example(graph._replace(links=graph.links.astype(np.float16)), layout.facets, shares)


def supports_of(scan: Scan, rng: np.random.Generator, units_known: float = 0.45) -> list[Plane]:
    if len(scan.points) < 200:
        return []
    cues, survey = _with_fewer_cues(scan.cloud(), rng).cues, Survey.of(scan.points)
    cues = replace(cues, up=cues.up if rng.random() < 0.3 else None)
    cues = replace(cues, units=1.0 if rng.random() < units_known else None)
    has_floor = bool(np.any(scan.instances == STRUCTURE))
    slabs = candidates(cues, survey)
    return [(describe_support(each, cues, survey), has_floor and _is_floor(each)) for each in slabs]


def _is_floor(slab: Slab) -> bool:
    return bool(slab.axes[0, 2] > 0.98 and abs(slab.centre[2]) < 2 * slab.thickness + 0.05)


def _with_fewer_cues(scene: Cloud, rng: np.random.Generator) -> Cloud:
    units = None if rng.random() < WITHOUT_UNITS else float(np.exp(rng.normal(0, 0.1)))
    viewpoint = None if rng.random() < WITHOUT_VIEWPOINT else scene.cues.viewpoint
    return replace(scene, cues=Cues(units, scene.cues.up, viewpoint))
