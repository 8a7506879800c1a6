"""A scene stood upright on its support, as facets."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.planes import Slab
from anchorbank.scenes.supervoxels import NEIGHBOURS, Supervoxels, Voxels, cell_size
from anchorbank.scenes.support import Survey

FLOOR_SAMPLES = 0.25
"""For each cell's area of the support."""
CLEARANCE = 1.0
"""Cells. What is lower than this cannot be told from the support."""


@dataclass(frozen=True)
class Layout:
    """Lengths are in cells, with Z up and the support at 0."""

    rows: Integers
    """(N,) the scene's points that lie above the support."""
    cells: Voxels
    facets: Supervoxels
    floor: Floats
    """(S, 2) some places where the support was seen."""
    viewpoint: Points | None
    metres: float | None
    """In a cell."""
    heights: Floats
    """Of all the scene's points, in its own units."""
    skirt: tuple[Integers, Points]
    """The rows and places of the points that are clear of the support's noise, but too low."""

    @staticmethod
    def of(scene: Cloud, survey: Survey, support: Slab) -> "Layout | None":
        """None if next to nothing stands there."""
        cues, heights = scene.cues, support.local(survey.points)[:, 0]
        height = float(np.quantile(heights[heights > support.thickness], 0.98))
        size = cell_size(survey.area, len(scene), height, cues.units)
        axes, origin = support.axes[::-1] / size, support.centre.astype(scene.points.dtype)
        local = axes.astype(np.float32) @ (scene.points - origin).astype(np.float32, copy=False).T
        noise = _flatten(local, support.thickness / size)
        thickness = max(noise, CLEARANCE)
        if len(rows := np.flatnonzero(local[2] > thickness)) < 2 * NEIGHBOURS:
            return None
        on = np.flatnonzero(abs(local[2]) <= thickness)
        step = max(round(len(scene) * size**2 / survey.area / FLOOR_SAMPLES), 1)
        cells = Voxels.of(local.take(rows, axis=1).T)
        viewpoint = None if cues.viewpoint is None else axes @ (cues.viewpoint - origin)
        metres = cues.units and cues.units * size
        floor, low = local[:2, on[::step]].T, on[local[2, on] > noise + 0.01]
        skirt = low, local.take(low, axis=1).T
        return Layout(
            rows, cells, Supervoxels.of(cells), floor, viewpoint, metres, local[2] * size, skirt
        )

    def spread(self, of_facets: Integers) -> Integers:
        """Each point's number, from its facet's, or -1. Objects get their skirts back."""
        of_points, of_cells = np.full(len(self.heights), -1), of_facets[self.facets.members]
        of_points[self.rows] = of_cells[self.cells.members]
        lowest = np.flatnonzero((self.cells.means[:, 2] < CLEARANCE + 1.5) & (of_cells >= 0))
        rows, places = self.skirt
        tree = KDTree(self.cells.means[lowest, :2], balanced_tree=False)
        _, above = tree.query(places[:, :2], distance_upper_bound=1)
        of_points[rows] = np.append(of_cells[lowest], -1)[above]
        return of_points


def _flatten(local: Floats, thickness: float) -> float:
    """Takes the sag out of (3, N) points, since scans bend floors. Returns the thickness left."""
    x, y, heights = local[:, :: max(local.shape[1] // 4096, 1)].astype(float)
    near = abs(heights) < 2 * thickness
    x, y, heights = x[near], y[near], heights[near]
    terms, on = np.stack([x**0, x, y, x * x, x * y, y * y], axis=1), abs(heights) <= thickness
    for _ in range(3):
        weights = np.linalg.lstsq(terms[on].T @ terms[on], terms[on].T @ heights[on], 1e-14)[0]
        gaps = abs(heights - terms @ weights)
        on = gaps <= (left := 5 * np.median(gaps[on]))
    sags, (level, a, b, aa, ab, bb) = terms @ weights, weights.tolist()
    x, y = local[:2]
    local[2] -= (level + x * (a + aa * x + ab * y) + y * (b + bb * y)).clip(sags.min(), sags.max())
    return float(min(left, thickness))
