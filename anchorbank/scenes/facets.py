"""Groups cells into facets: small smooth pieces, each of which lies on a single object."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.runtime.compiled import kernel
from anchorbank.scenes.cells import Cells, flattest
from anchorbank.scenes.grouped import extremes, group_means

RADIUS = 5.5
"""In cells, as are all lengths here."""
THICKNESS, BEND = 0.65, 0.8
"""How far a facet's cells may lie from its seed's plane, and the least cosine of their normals."""
FEWEST_CELLS = 5
TOUCHING, NEAR, FAR = 9, 4, 3
"""A facet's links: to those that it touches, to the next nearest, and to a few further off."""
LINKS = TOUCHING + NEAR + FAR
_FAR_RANKS = (20, 30, 44)
_LONGEST_TOUCH = 3.5


@dataclass(frozen=True)
class Facets:
    members: Integers
    """(M,) each cell's facet."""
    counts: Integers
    """(F,) of cells."""
    centres: Points
    covariances: Floats
    """(6, F) packed."""
    normals: Floats
    roughness: Floats
    feet: Floats
    tops: Floats
    """(F,) heights."""
    links: Integers
    """(F, LINKS) other facets; in a tiny scene, padded with the facet itself."""
    borders: Floats
    """(F, LINKS, 5) the pairs of neighbouring cells across each link; their narrowest gap; and
    their mean cosine of normals, step off the surface, and rise."""

    @staticmethod
    def of(cells: Cells) -> "Facets":
        members, heights = _members(cells), cells.means[:, 2]
        centres = group_means(members, cells.means)
        offsets = cells.means - centres[members]
        products = np.hstack([offsets * offsets, offsets * np.roll(offsets, -1, axis=1)])
        covariances = np.ascontiguousarray(group_means(members, products).T)
        return Facets(
            members,
            np.bincount(members),
            centres,
            covariances,
            *flattest(covariances),
            extremes(np.minimum, members, heights),
            extremes(np.maximum, members, heights),
            *_link(cells, members, centres),
        )


def _members(cells: Cells) -> Integers:
    """Facets grow from the flattest cells. Those of edges and corners then join the best near."""
    seeds, queue = np.full(len(cells.means), -1), np.empty(len(cells.means), np.int64)
    order = cells.roughness.argsort()
    _grow(cells.means, cells.normals, cells.neighbours, cells.gaps, order, queue, seeds)
    for _ in range(3):
        small = np.bincount(seeds, minlength=len(seeds)) < FEWEST_CELLS
        loose = np.flatnonzero(small[seeds])
        near, gaps = seeds[cells.neighbours[loose]], cells.gaps[loose]
        offsets = cells.means[loose, None] - cells.means[near]
        costs = abs(np.einsum("nki,nki->nk", offsets, cells.normals[near])) + 0.4 * gaps
        # Scraps with no facet near gather on one seed.
        costs = np.where(small[near], 100.0 + near, costs) + 1e9 * (gaps > _LONGEST_TOUCH)
        seeds[loose] = near[np.arange(len(loose)), costs.argmin(axis=1)]
    return np.unique(seeds, return_inverse=True)[1]


def _link(cells: Cells, members: Integers, centres: Points) -> tuple[Integers, Floats]:
    count = len(centres)
    ranks = [*range(2, TOUCHING + NEAR + 2), *_FAR_RANKS]
    nearest = KDTree(centres).query(centres, ranks)[1]
    links, borders = np.full((count, LINKS), -1), np.zeros((count, LINKS, 5), np.float32)
    _touch(cells.means, cells.normals, cells.neighbours, cells.gaps, members, links, borders)
    borders[..., 2:] /= np.maximum(borders[..., :1], 1)

    nearest = np.where(nearest < count, nearest, np.arange(count)[:, None])
    known = (nearest[:, :-FAR, None] == links[:, None, :TOUCHING]).any(axis=2)
    fresh = np.take_along_axis(nearest[:, :-FAR], known.argsort(axis=1, kind="stable"), axis=1)
    free = (links[:, :-FAR] < 0).cumsum(axis=1) - 1
    near = np.where(free < 0, links[:, :-FAR], np.take_along_axis(fresh, free, axis=1))
    return np.hstack([near, nearest[:, -FAR:]]), borders


@kernel
def _grow(
    means: Points,
    normals: Floats,
    neighbours: Integers,
    gaps: Floats,
    order: Integers,
    queue: Integers,
    seeds: Integers,
) -> None:
    for seed in order:
        if seeds[seed] >= 0:
            continue
        a, b, c = normals[seed, 0], normals[seed, 1], normals[seed, 2]
        seeds[seed], queue[0], taken, waiting = seed, seed, 0, 1
        while taken < waiting:
            cell, taken = queue[taken], taken + 1
            for place in range(1, neighbours.shape[1]):
                other = neighbours[cell, place]
                if seeds[other] >= 0 or gaps[cell, place] > _LONGEST_TOUCH:
                    continue
                x, y = means[other, 0] - means[seed, 0], means[other, 1] - means[seed, 1]
                z = means[other, 2] - means[seed, 2]
                bend = a * normals[other, 0] + b * normals[other, 1] + c * normals[other, 2]
                near = x * x + y * y + z * z < RADIUS**2
                if near and abs(a * x + b * y + c * z) < THICKNESS and abs(bend) > BEND:
                    seeds[other], queue[waiting], waiting = seed, other, waiting + 1


@kernel
def _touch(
    means: Points,
    normals: Floats,
    neighbours: Integers,
    gaps: Floats,
    members: Integers,
    links: Integers,
    borders: Floats,
) -> None:
    """Fills the first `links` of each facet, and sums their `borders`. Close cells go first."""
    for place in range(1, neighbours.shape[1]):
        for cell in range(len(means)):
            other, gap = neighbours[cell, place], gaps[cell, place]
            facet, beyond = members[cell], members[other]
            if facet == beyond or gap > _LONGEST_TOUCH:
                continue
            for link in range(TOUCHING):
                if links[facet, link] < 0:
                    links[facet, link], borders[facet, link, 1] = beyond, gap
                if links[facet, link] == beyond:
                    cosine = step = np.float32(0)
                    for axis in range(3):
                        cosine += normals[cell, axis] * normals[other, axis]
                        step += normals[cell, axis] * (means[other, axis] - means[cell, axis])
                    borders[facet, link, 0] += 1
                    borders[facet, link, 1] = min(borders[facet, link, 1], gap)
                    borders[facet, link, 2] += abs(cosine)
                    borders[facet, link, 3] += abs(step)
                    borders[facet, link, 4] += means[other, 2] - means[cell, 2]
                    break
