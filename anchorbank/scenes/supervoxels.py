"""Voxelises what stands on a scene's support, and groups the voxels into supervoxels."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.covariances import UNPACK, normal_tensors
from anchorbank.runtime.compiled import kernel
from anchorbank.runtime.devices import core_count


def group_means(groups: Integers, values: Floats) -> Floats:
    """Each group's mean of (N, K) `values`."""
    sums = np.stack([np.bincount(groups, column) for column in values.T], axis=1)
    return np.asarray(sums / np.bincount(groups)[:, None], np.float32)


def extremes(kind: np.ufunc, groups: Integers, values: Floats) -> Floats:
    """Each group's least or greatest of (N, ...) `values`."""
    order = np.argsort(groups, kind="stable")
    starts = np.flatnonzero(np.diff(groups[order], prepend=-1))
    return np.asarray(kind.reduceat(values[order], starts))


NEIGHBOURS = 10
CELLS_IN_HEIGHT, CELLS_ACROSS = 58, 140
"""A cell is a small part of the scene's height, and of the side of a square of its area."""
COARSEST = 0.055
"""Metres."""
MOST_CELLS = 1_000_000


@dataclass(frozen=True)
class Voxels:
    """M cubes of side 1, with Z up and the support at 0."""

    means: Points
    members: Integers
    """(N,) each point's cell."""
    neighbours: Integers
    """(M, NEIGHBOURS) nearest first, from the cell itself."""
    gaps: Floats
    """(M, NEIGHBOURS) the distances to them."""
    normals: Floats
    """(M, 3) of either sign."""
    roughness: Floats
    """(M,) how far the neighbours lie from a plane."""

    @staticmethod
    def of(points: Points) -> "Voxels":
        """Of points in those units, of which at least `NEIGHBOURS` lie in different cells."""
        means, members = voxel_means(points)
        tree = KDTree(means, balanced_tree=False, compact_nodes=False)
        gaps, neighbours = tree.query(means, range(1, NEIGHBOURS + 1), workers=core_count())
        neighbours = np.where(np.isfinite(gaps), neighbours, neighbours[:, :1])
        covariances = np.zeros((6, len(means)), np.float32)
        _add_covariances(means, neighbours, covariances)
        normals, roughness = flattest(covariances)
        return Voxels(means, members, neighbours, gaps.clip(max=99), normals, roughness)


def cell_size(area: float, count: int, height: float, units: float | None) -> float:
    """For `count` points: about 5 cm in a room and 5 mm on a table, if they lie that close."""
    side = area**0.5
    size = min(max(height, side / 12) / CELLS_IN_HEIGHT, side / CELLS_ACROSS)
    return max(min(size, COARSEST / (units or 1e-99)), side / min(count, MOST_CELLS) ** 0.5)


def voxel_means(points: Points) -> tuple[Points, Integers]:
    """The mean of the points in each unit cube that has any, and each point's cube."""
    x, y, z = (np.floor(axis).clip(-(2**20), 2**20 - 1).astype(np.int64) for axis in points.T)
    _, members = np.unique((x << 42) + (y << 21) + z, return_inverse=True)
    return group_means(members, points), members


def flattest(covariances: Floats) -> tuple[Floats, Floats]:
    """The (M, 3) axis along which each of (6, M) packed covariances is least, and its root."""
    # A little of every direction keeps a line's or a point's normal finite.
    padded = covariances + np.array([2e-3, 2e-3, 1e-3, 0, 0, 0], np.float32)[:, None]
    tensors = normal_tensors(padded)[UNPACK]
    normals = tensors[tensors[range(3), range(3)].argmax(axis=0), :, np.arange(tensors.shape[2])]
    for _ in range(2):
        normals = np.einsum("ijm,mj->mi", tensors, normals)
        normals /= np.sqrt(np.einsum("mi,mi->m", normals, normals))[:, None]
    least = np.einsum("mi,mi->m", np.einsum("ijm,mj->mi", covariances[UNPACK], normals), normals)
    return normals, np.sqrt(abs(least))


@kernel
def _add_covariances(means: Points, neighbours: Integers, covariances: Floats) -> None:
    for cell in range(len(means)):
        x = y = z = xx = yy = zz = xy = yz = zx = np.float32(0)
        for other in neighbours[cell]:
            dx, dy = means[other, 0] - means[cell, 0], means[other, 1] - means[cell, 1]
            dz = means[other, 2] - means[cell, 2]
            x, y, z = x + dx, y + dy, z + dz
            xx, yy, zz = xx + dx * dx, yy + dy * dy, zz + dz * dz
            xy, yz, zx = xy + dx * dy, yz + dy * dz, zx + dz * dx
        sums, products = (x, y, z), (xx, yy, zz, xy, yz, zx)
        for entry in range(6):
            first, second = sums[entry % 3], sums[(entry + entry // 3) % 3]
            covariances[entry, cell] = (products[entry] - first * second / NEIGHBOURS) / NEIGHBOURS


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
class Supervoxels:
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
    def of(cells: Voxels) -> "Supervoxels":
        members, heights = _members(cells), cells.means[:, 2]
        centres = group_means(members, cells.means)
        offsets = cells.means - centres[members]
        products = np.hstack([offsets * offsets, offsets * np.roll(offsets, -1, axis=1)])
        covariances = np.ascontiguousarray(group_means(members, products).T)
        return Supervoxels(
            members,
            np.bincount(members),
            centres,
            covariances,
            *flattest(covariances),
            extremes(np.minimum, members, heights),
            extremes(np.maximum, members, heights),
            *_link(cells, members, centres),
        )


def _members(cells: Voxels) -> Integers:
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


def _link(cells: Voxels, members: Integers, centres: Points) -> tuple[Integers, Floats]:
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
