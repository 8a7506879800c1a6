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
MOST_PLANES = 4
SMALLEST_PLANE = 0.12
"""The share of the scene's area that a supporting plane must hold."""
SMALLEST_OBJECT = 20
LINK = 2.5
"""Pieces closer than this many neighbourhood radii are one object."""


@dataclass(frozen=True)
class Plane:
    normal: Floats
    places: Floats
    """(N, 2) where every point lies over it."""
    heights: Floats
    """(N,) the signed distance of every point from it."""
    on: Mask
    """(N,)"""
    length: float
    """The spread of its points along their longest direction."""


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

    planes: list[Plane] = []
    while len(planes) < MOST_PLANES and areas.sum() > SMALLEST_PLANE:
        plane = _largest_plane(points, voters, areas, tolerance, rng)
        if areas[plane.on[voters]].sum() < SMALLEST_PLANE:
            break
        planes.append(plane)
        areas = areas * ~plane.on[voters]
    if planes and np.count_nonzero(~planes[0].on) < SMALLEST_OBJECT:
        return planes[0].on

    bare = [plane for plane in planes if _bare_share(plane, voters, radii) > 0.3]
    support = next((plane for plane in bare if _holds_something(points, plane, voters)), None)
    if support is None:
        return np.zeros(len(points), bool)
    # A second level plane is the top of something that stands on the first, so only walls go.
    upright = (plane for plane in bare if abs(plane.normal @ support.normal) < 0.5)
    walls = (plane.on for plane in upright if plane.length > 0.8 * support.length)
    return np.asarray(np.any([support.on, *walls], axis=0))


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
    places = (points - centre) @ axes[:, 1:]
    return Plane(axes[:, 0], places, heights, np.abs(heights) < thickness, np.sqrt(variances[2]))


def _bare_share(plane: Plane, voters: Integers, radii: Floats) -> float:
    """How much of `plane` has nothing over it. Little of a solid's own face does."""
    on = plane.on[voters]
    gaps, _ = KDTree(plane.places[~plane.on]).query(plane.places[voters[on]])
    return float(np.average(gaps > radii[on], weights=radii[on] ** 2))


def _holds_something(points: Points, plane: Plane, voters: Integers) -> bool:
    """Whether things meet `plane` from one side and within it. An object's faces meet at edges."""
    on, off = voters[plane.on[voters]], np.flatnonzero(~plane.on)
    gaps, _ = KDTree(points[on]).query(points[off])
    feet = gaps <= np.quantile(gaps, 0.2)
    angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    compass = np.array([np.cos(angles), np.sin(angles)])
    reach = plane.places[on] @ compass
    # How far outside the plane's outline each point lies, in units of its width.
    outside = (plane.places[off] @ compass - reach.max(axis=0)).max(axis=1)
    outside /= np.ptp(reach, axis=0).min() + 1e-12
    if np.mean(outside[feet] < -0.07) < 0.2:
        return False
    return bool(abs(np.sign(plane.heights[off[outside < 0.3]]).mean()) > 0.7)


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
    return np.asarray(connected_components(graph, directed=False)[1][cells.ravel()])
