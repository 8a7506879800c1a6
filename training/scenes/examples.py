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
from anchorbank.scenes.support import Survey, backdrop, candidates, describe_support, top_and_bottom
from training.scenes import scans
from training.scenes.stage import FIRST_OBJECT, STRUCTURE, SUPPORT, Scan

SCANS: tuple[Callable[[np.random.Generator], Scan], ...] = (
    *[scans.scan_room] * 5,
    *[scans.scan_table] * 3,
    *[scans.scan_table_in_room] * 3,
    *[scans.scan_street] * 3,
    *[scans.scan_things] * 5,
    scans.scan_tote,
)
WITHOUT_UNITS, WITHOUT_VIEWPOINT = 0.25, 0.2
WITHOUT_FLOOR = 0.1
"""The share of frames in which the lowest support is taken to have been missed."""

Plane = tuple[Floats, bool]
"""A plane's features, and whether it is its scene's support."""


@dataclass(frozen=True)
class Example:
    graph: Graph
    supervoxels: Supervoxels
    shares: Floats
    """(F, I) how many points of each instance each supervoxel holds."""

    @property
    def instances(self) -> Integers:
        return np.asarray(self.shares.argmax(axis=1))

    def extents(self) -> Floats:
        """(F, EXTENTS) of each supervoxel's object."""
        supervoxels, (_, objects) = self.supervoxels, np.unique(self.instances, return_inverse=True)
        areas = np.bincount(objects, supervoxels.counts)
        axes = [
            np.bincount(objects, each * supervoxels.counts) / areas
            for each in supervoxels.centres.T[:2]
        ]
        aside = np.hypot(*(supervoxels.centres.T[:2] - np.array(axes)[:, objects]))
        lengths = [
            supervoxels.feet - extremes(np.minimum, objects, supervoxels.feet)[objects],
            extremes(np.maximum, objects, supervoxels.tops)[objects] - supervoxels.tops,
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
    """Of a lone object, mostly, or of a few; of a lawn; or of a room that looks like a box."""
    rng = np.random.default_rng((seed, 1))
    if seed % 10 == 0:
        return supports_of(scans.scan_empty_room(rng), rng, units_known=1)
    if seed % 10 == 1:
        return supports_of(scans.scan_things(rng, rolling=1), rng)
    return supports_of(scans.scan_things(rng, int(rng.random() < 0.85), floor=False), rng)


def example_of(scan: Scan, rng: np.random.Generator) -> Example | None:
    """None if too little of the support, or of anything else, was seen."""
    if len(scan.points) < 500:
        return None
    scene = with_fewer_cues(scan.cloud(), rng)
    survey = Survey.of(scene.points, scene.cues.viewpoint)
    supports = [each for each in candidates(scene.cues, survey) if _is_support(each, scan, survey)]
    supports = top_and_bottom(supports, survey) if supports else []
    if scene.cues.viewpoint and (not supports or rng.random() < WITHOUT_FLOOR):
        supports = supports[:-1]
        if not supports:
            cues = replace(scene.cues, up=None) if rng.random() < 0.3 else scene.cues
            supports = [backdrop(cues, survey)]
    if not supports or not (layout := Layout.of(scene, survey, supports)):
        return None
    instances = np.where(scan.instances < FIRST_OBJECT, STRUCTURE, scan.instances)[layout.rows]
    shares = np.zeros((len(layout.supervoxels.counts), len(scan.names)), np.float32)
    np.add.at(shares, (layout.supervoxels.members[layout.voxels.members], instances), 1)
    graph = describe(layout)
    return Example(graph._replace(links=graph.links.astype(np.float16)), layout.supervoxels, shares)


def supports_of(scan: Scan, rng: np.random.Generator, units_known: float = 0.55) -> list[Plane]:
    if len(scan.points) < 200:
        return []
    cues = with_fewer_cues(scan.cloud(), rng).cues
    cues = replace(cues, up=cues.up if rng.random() < 0.3 else None)
    cues = replace(cues, units=1.0 if rng.random() < units_known else None)
    survey = Survey.of(scan.points, cues.viewpoint)
    slabs = candidates(cues, survey)
    return [(describe_support(s, cues, survey), _is_support(s, scan, survey)) for s in slabs]


def _is_support(slab: Slab, scan: Scan, survey: Survey) -> bool:
    inliers = scan.instances[survey.rows[survey.inliers(slab)]]
    return bool(slab.axes[0, 2] > 0.97 and np.mean(inliers == SUPPORT) > 0.55)


def with_fewer_cues(scene: Cloud, rng: np.random.Generator) -> Cloud:
    units = None if rng.random() < WITHOUT_UNITS else float(np.exp(rng.normal(0, 0.1)))
    viewpoint = None if rng.random() < WITHOUT_VIEWPOINT else scene.cues.viewpoint
    return replace(scene, cues=Cues(units, scene.cues.up, viewpoint))
