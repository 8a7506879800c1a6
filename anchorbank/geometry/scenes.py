"""Splits a scene into the objects that stand on its floor or table."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.geometry.thinning import condense

SCENE_POINTS = 2**17
NEIGHBOURS = 12
VOTERS = 2048
PLANE_TRIALS = 1024
MOST_PLANES = 3
"""A floor or table, and two walls."""
SMALLEST_PLANE = 0.12
"""The share of the scene's area that a supporting plane must hold."""
SMALLEST_OBJECT = 20
LINK = 2.0
"""Pieces closer than this many neighbourhood radii are one object."""


@dataclass(frozen=True)
class Plane:
    normal: Floats
    heights: Floats
    """(N,) the signed distance of every point from it."""
    on: Mask
    """(N,)"""
    width: float
    """The spread of its points in their narrower direction."""


def segment(array: ArrayLike) -> list[Points]:
    """The objects of a scene, in its units, largest first."""
    scene = condense(array, SCENE_POINTS)
    points = scene.points.astype(np.float64)
    if len(points) < 2 * SMALLEST_OBJECT:
        return [points * scene.scale + scene.origin]
    distances, neighbours = KDTree(points).query(points, NEIGHBOURS)
    radii = distances[:, -1]
    background = _background(points, neighbours, radii)
    # The noisiest points of a plane escape it, and would join up the objects around them.
    background |= background[neighbours].mean(axis=1) > 0.6
    points, radii = points[~background], radii[~background]
    if len(points) < SMALLEST_OBJECT:
        raise ShapeError("nothing stands on the scene's supporting plane")
    clusters = _clusters(points, radii)
    sizes = np.bincount(clusters)
    smallest = min(max(SMALLEST_OBJECT, sizes.max() // 200), sizes.max())
    largest_first = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes >= smallest)]
    return [points[clusters == index] * scene.scale + scene.origin for index in largest_first]


def _background(points: Points, neighbours: Integers, radii: Floats) -> Mask:
    """The supporting plane, and any wall of like size."""
    rng = np.random.default_rng(0)
    voters = rng.choice(len(points), min(VOTERS, len(points)), replace=False)
    around = points[neighbours[voters]]
    around -= around.mean(axis=1, keepdims=True)
    noise = np.median(np.linalg.svd(around, compute_uv=False)[:, 2]) / np.sqrt(NEIGHBOURS - 3)
    radii = np.minimum(radii[voters], np.quantile(radii, 0.9))
    areas = radii**2 / np.sum(radii**2)
    tolerance = max(3 * noise, 0.005)

    background = np.zeros(len(points), bool)
    planes: list[Plane] = []
    for _ in range(MOST_PLANES):
        weights = areas * ~background[voters]
        if weights.sum() < SMALLEST_PLANE:
            break
        plane = _largest_plane(points, voters, weights, tolerance, rng)
        if weights[plane.on[voters]].sum() < SMALLEST_PLANE:
            break
        # A second level plane is the top of something that stands on the first.
        if any(abs(plane.normal @ other.normal) > 0.8 for other in planes):
            break
        if planes and plane.width < 0.6 * planes[0].width and not _bounds(plane, background):
            break
        if _bare_share(points, plane, ~background, voters, radii) < 0.3:
            break
        planes.append(plane)
        background |= plane.on
    return background


def _largest_plane(
    points: Points, voters: Integers, weights: Floats, tolerance: float, rng: np.random.Generator
) -> Plane:
    """RANSAC by area, then a fit whose thickness follows the plane's own noise."""
    sample = points[voters]
    a, b, c = sample[rng.choice(len(sample), (3, PLANE_TRIALS), p=weights / weights.sum())]
    normals = np.cross(b - a, c - a)
    lengths = np.linalg.norm(normals, axis=1, keepdims=True)
    normals = np.where(lengths > 0, normals / (lengths + 1e-300), [0, 0, 1])
    near = np.abs(normals @ sample.T - np.sum(normals * a, axis=1, keepdims=True)) < tolerance
    inliers = near[np.argmax(near @ weights)]
    for _ in range(4):
        centre = sample[inliers].mean(axis=0)
        variances, axes = np.linalg.eigh(np.cov(sample[inliers].T, bias=True))
        heights = (points - centre) @ axes[:, 0]
        thickness = np.clip(5.5 * np.median(np.abs(heights[voters][inliers])), 0.002, 3 * tolerance)
        inliers = np.abs(heights[voters]) < thickness
    return Plane(axes[:, 0], heights, np.abs(heights) < thickness, np.sqrt(abs(variances[1])))


def _bounds(plane: Plane, background: Mask) -> bool:
    """Whether the whole scene lies to one side of `plane`, which holds most of what is left."""
    sides = plane.heights[~plane.on] > 0
    return bool(plane.on[~background].mean() > 0.5 and abs(sides.mean() - 0.5) > 0.48)


def _bare_share(points: Points, plane: Plane, left: Mask, voters: Integers, radii: Floats) -> float:
    """How much of `plane` has nothing over it. Little of an object's own face does."""
    flat = points - np.outer(plane.heights, plane.normal)
    on = plane.on[voters]
    gaps, _ = KDTree(flat[left & ~plane.on]).query(flat[voters[on]])
    return float(np.average(gaps > radii[on], weights=radii[on] ** 2))


def _clusters(points: Points, radii: Floats) -> Integers:
    """(N,) a number for each connected piece. The linking distance follows the local density."""
    typical = np.median(radii)
    # Linking cells, not points, lets a link jump the small gaps that occlusion leaves.
    _, first, cells = np.unique(
        np.floor(points / typical), axis=0, return_index=True, return_inverse=True
    )
    reach = LINK * radii[first].clip(typical, 3 * typical)
    gaps, others = KDTree(points[first]).query(points[first], range(1, min(32, len(first)) + 1))
    linked = gaps < np.minimum(reach[:, None], reach[others])
    edges = np.nonzero(linked)[0], others[linked]
    graph = coo_array((np.ones(len(edges[0]), bool), edges), shape=(len(first), len(first)))
    return np.asarray(connected_components(graph, directed=False)[1][cells])
