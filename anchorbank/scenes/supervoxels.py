"""Voxelises what stands on a scene's support, and groups the voxels into supervoxels."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.covariances import UNPACK
from anchorbank.geometry.normals import pca_normals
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
SIZES_PER_OCTAVE = 3
"""Voxels grow with range in steps, so many to each doubling."""
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Voxels:
    """M cubes, with Z up and the support at 0."""

    means: Points
    scales: Floats
    """(M,) their sides, which are 1 near the sensor. The lengths below are in each one's own."""
    members: Integers
    """(N,) each point's voxel."""
    neighbours: Integers
    """(M, NEIGHBOURS) nearest first, from the voxel itself."""
    gaps: Floats
    """(M, NEIGHBOURS) the distances to them."""
    normals: Floats
    """(M, 3) of either sign."""
    roughness: Floats
    """(M,) how far the neighbours lie from a plane."""

    @staticmethod
    def of(points: Points, scales: Floats) -> "Voxels":
        """Of (N, 3) points, given the (N,) side that a voxel should have at each."""
        means, sides, members = voxel_means(points, scales)
        tree = KDTree(means, leafsize=24, balanced_tree=False)
        gaps, neighbours = tree.query(means, range(1, NEIGHBOURS + 1), workers=core_count())
        normals, variances = pca_normals(means, neighbours)
        neighbours = np.where(np.isfinite(gaps), neighbours, neighbours[:, :1])
        gaps, roughness = (gaps / sides[:, None]).clip(max=99), np.sqrt(variances[:, 0]) / sides
        return Voxels(means, sides, members, neighbours, gaps, normals, roughness)


def voxel_means(points: Points, scales: Floats | None = None) -> tuple[Points, Floats, Integers]:
    """Each occupied voxel's mean point and scale, and each point's voxel.

    Voxels are unit cubes, or about as large as the (N,) `scales` of their points.
    """
    scales = np.ones(len(points), np.float32) if scales is None else scales
    steps = np.rint(SIZES_PER_OCTAVE * np.log2(scales)).clip(max=63).astype(np.uint8)
    shrink = 2 ** (-np.arange(64, dtype=np.float32) / SIZES_PER_OCTAVE)
    table = np.full(1 << int(1.5 * len(points)).bit_length(), -1, np.int32)
    keys, members = np.empty(len(points), np.uint64), np.empty(len(points), np.int64)
    sums = np.zeros((len(points), 5))
    columns = np.ascontiguousarray(points.T, np.float32)
    sums = sums[: _hash_voxels(columns, scales, steps, shrink, table, keys, members, sums)]
    means = (sums[:, :4] / sums[:, 4:]).astype(np.float32)
    return means[:, :3].copy(), means[:, 3].copy(), members


@kernel
def _hash_voxels(
    points: Floats,
    scales: Floats,
    steps: Integers,
    shrink: Floats,
    table: Integers,
    keys: Integers,
    members: Integers,
    sums: Floats,
) -> int:
    """Numbers the voxels of (3, N) points, and sums their coordinates, scales and counts."""
    count, last = 0, len(table) - 1
    for point in range(len(members)):
        key = np.uint64(steps[point])
        for axis in range(3):
            place = min(
                max(np.floor(points[axis, point] * shrink[steps[point]]), -(2**18)), 2**18 - 1
            )
            key = key << np.uint64(19) | np.uint64(place + 2**18)
        slot = np.int64(key * _MIXER >> np.uint64(32)) & last
        while table[slot] >= 0 and keys[table[slot]] != key:
            slot = (slot + 1) & last
        if table[slot] < 0:
            table[slot], keys[count], count = count, key, count + 1
        voxel = members[point] = table[slot]
        for axis in range(3):
            sums[voxel, axis] += points[axis, point]
        sums[voxel, 3] += scales[point]
        sums[voxel, 4] += 1
    return count


RADIUS = 5.5
"""In voxels, as are all lengths here."""
THICKNESS, BEND = 0.65, 0.8
"""How far a voxel may lie from its seed's plane, and the least cosine of their normals."""
FEWEST_VOXELS = 5
TOUCHING, NEAR, FAR = 9, 4, 3
"""A supervoxel's links: to those that it touches, to the next nearest, and to a few further off."""
LINKS = TOUCHING + NEAR + FAR
_FAR_RANKS = (20, 30, 44)
_LONGEST_TOUCH = 3.5


@dataclass(frozen=True)
class Supervoxels:
    """F small smooth patches of voxels, each linked to others near it."""

    members: Integers
    """(M,) each voxel's supervoxel."""
    counts: Integers
    """(F,) of voxels."""
    centres: Points
    scales: Floats
    covariances: Floats
    """(6, F) packed, in each one's own voxels."""
    normals: Floats
    roughness: Floats
    feet: Floats
    tops: Floats
    """(F,) heights."""
    links: Integers
    """(F, LINKS) other supervoxels; in a tiny scene, padded with the supervoxel itself."""
    borders: Floats
    """(F, LINKS, 5) the pairs of neighbouring voxels across each link; their narrowest gap; and
    their mean cosine of normals, step off the surface, and rise."""

    @staticmethod
    def of(voxels: Voxels) -> "Supervoxels":
        members, heights = _members(voxels), voxels.means[:, 2]
        centres = group_means(members, voxels.means)
        scales = group_means(members, voxels.scales[:, None])[:, 0]
        offsets = (voxels.means - centres[members]) / scales[members, None]
        products = np.hstack([offsets * offsets, offsets * np.roll(offsets, -1, axis=1)])
        covariances = np.ascontiguousarray(group_means(members, products).T)
        variances, axes = np.linalg.eigh(covariances[UNPACK].T)
        return Supervoxels(
            members,
            np.bincount(members),
            centres,
            scales,
            covariances,
            axes[:, :, 0],
            np.sqrt(abs(variances[:, 0])),
            extremes(np.minimum, members, heights),
            extremes(np.maximum, members, heights),
            *_link(voxels, members, centres),
        )


def _graph(voxels: Voxels) -> tuple[Points, Floats, Floats, Integers, Floats]:
    """What the kernels need of the voxels."""
    return voxels.means, voxels.scales, voxels.normals, voxels.neighbours, voxels.gaps


def _members(voxels: Voxels) -> Integers:
    """(M,) by region growing from the flattest voxels. Edges and corners then join a neighbour."""
    seeds, queue = np.full(len(voxels.means), -1), np.empty(len(voxels.means), np.int64)
    order = voxels.roughness.argsort()
    _grow(*_graph(voxels), order, queue, seeds)
    for _ in range(3):
        small = np.bincount(seeds, minlength=len(seeds)) < FEWEST_VOXELS
        loose = np.flatnonzero(small[seeds])
        near, gaps = seeds[voxels.neighbours[loose]], voxels.gaps[loose]
        offsets = (voxels.means[loose, None] - voxels.means[near]) / voxels.scales[
            loose, None, None
        ]
        costs = abs(np.einsum("nki,nki->nk", offsets, voxels.normals[near])) + 0.4 * gaps
        # Scraps with no supervoxel near gather on one seed.
        costs = np.where(small[near], 100.0 + near, costs) + 1e9 * (gaps > _LONGEST_TOUCH)
        seeds[loose] = near[np.arange(len(loose)), costs.argmin(axis=1)]
    return np.unique(seeds, return_inverse=True)[1]


def _link(voxels: Voxels, members: Integers, centres: Points) -> tuple[Integers, Floats]:
    """The supervoxels' links and borders. Slots that no contact fills go to the nearest others."""
    count = len(centres)
    ranks = [*range(2, TOUCHING + NEAR + 2), *_FAR_RANKS]
    nearest = KDTree(centres).query(centres, ranks)[1]
    links, borders = np.full((count, LINKS), -1), np.zeros((count, LINKS, 5), np.float32)
    _touch(*_graph(voxels), members, links, borders)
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
    scales: Floats,
    normals: Floats,
    neighbours: Integers,
    gaps: Floats,
    order: Integers,
    queue: Integers,
    seeds: Integers,
) -> None:
    """Gives each voxel the seed of its region, by a breadth-first search from each in `order`."""
    for seed in order:
        if seeds[seed] >= 0:
            continue
        a, b, c = normals[seed, 0], normals[seed, 1], normals[seed, 2]
        seeds[seed], queue[0], taken, waiting = seed, seed, 0, 1
        while taken < waiting:
            voxel, taken = queue[taken], taken + 1
            for place in range(1, neighbours.shape[1]):
                other = neighbours[voxel, place]
                if seeds[other] >= 0 or gaps[voxel, place] > _LONGEST_TOUCH:
                    continue
                x, y = means[other, 0] - means[seed, 0], means[other, 1] - means[seed, 1]
                z = means[other, 2] - means[seed, 2]
                bend = a * normals[other, 0] + b * normals[other, 1] + c * normals[other, 2]
                near = x * x + y * y + z * z < (RADIUS * scales[seed]) ** 2
                level = abs(a * x + b * y + c * z) < THICKNESS * scales[seed]
                if near and level and abs(bend) > BEND:
                    seeds[other], queue[waiting], waiting = seed, other, waiting + 1


@kernel
def _touch(
    means: Points,
    scales: Floats,
    normals: Floats,
    neighbours: Integers,
    gaps: Floats,
    members: Integers,
    links: Integers,
    borders: Floats,
) -> None:
    """Links the supervoxels that touch, closest first, and sums their `borders`."""
    for place in range(1, neighbours.shape[1]):
        for voxel in range(len(means)):
            other, gap = neighbours[voxel, place], gaps[voxel, place]
            supervoxel, beyond = members[voxel], members[other]
            if supervoxel == beyond or gap > _LONGEST_TOUCH:
                continue
            for link in range(TOUCHING):
                if links[supervoxel, link] < 0:
                    links[supervoxel, link], borders[supervoxel, link, 1] = beyond, gap
                if links[supervoxel, link] == beyond:
                    cosine = step = np.float32(0)
                    for axis in range(3):
                        cosine += normals[voxel, axis] * normals[other, axis]
                        step += normals[voxel, axis] * (means[other, axis] - means[voxel, axis])
                    borders[supervoxel, link, 0] += 1
                    borders[supervoxel, link, 1] = min(borders[supervoxel, link, 1], gap)
                    borders[supervoxel, link, 2] += abs(cosine)
                    borders[supervoxel, link, 3] += abs(step) / scales[voxel]
                    borders[supervoxel, link, 4] += (means[other, 2] - means[voxel, 2]) / scales[
                        voxel
                    ]
                    break
