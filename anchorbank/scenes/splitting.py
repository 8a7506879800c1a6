"""Splits a scene into the objects that stand on its floor or table."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Integers, Mask, Points
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.planes import TOLERANCE, find_planes, fit_slab
from anchorbank.geometry.thinning import thin

SCENE_POINTS = 2**17
NEIGHBOURS = 12
VOTERS = 2048
PLANE_SEEDS = 96
MOST_PLANES = 4
SMALLEST_PLANE = 0.12
"""The share of the scene's area that a supporting plane must hold."""
SMALLEST_OBJECT = 20
LINK = 2.5
"""Pieces closer than this many neighbourhood radii are one object."""


@dataclass(frozen=True)
class Surface:
    """A large plane of the scene."""

    normal: Floats
    places: Floats
    """(N, 2) where every point lies over it."""
    heights: Floats
    """(N,) the signed distance of every point from it."""
    on: Mask
    """(N,)"""
    length: float
    """The spread of its points along their longest direction."""


def split_scene(cloud: Cloud) -> list[Cloud]:
    """The objects of a scene, thinned, largest first."""
    scene = thin(cloud.mesh.sample(SCENE_POINTS, cloud.cues) if cloud.mesh else cloud, SCENE_POINTS)
    points = scene.points.astype(np.float64)
    if len(points) < 2 * SMALLEST_OBJECT:
        return [scene]
    distances, neighbours = KDTree(points).query(points, NEIGHBOURS)
    radii = distances[:, -1]
    background = _background(points, neighbours, radii)
    # The noisiest points of a plane escape it, and would join up the objects around them.
    background |= background[neighbours].mean(axis=1) > 0.6
    scene, points, radii = scene[~background], points[~background], radii[~background]
    if len(points) < SMALLEST_OBJECT:
        raise ShapeError("nothing stands on the scene's supporting plane")
    pieces = _connected_pieces(points, radii)
    sizes = np.bincount(pieces)
    smallest = min(max(SMALLEST_OBJECT, sizes.max() // 200), sizes.max())
    largest_first = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes >= smallest)]
    return [thin(scene[pieces == index]) for index in largest_first]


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

    planes: list[Surface] = []
    while len(planes) < MOST_PLANES and areas.sum() > SMALLEST_PLANE:
        plane = _largest_plane(points, voters[areas > 0], tolerance)
        if plane is None or areas[plane.on[voters]].sum() < SMALLEST_PLANE:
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


def _largest_plane(points: Points, voters: Integers, tolerance: float) -> Surface | None:
    """The plane with the most area among the `voters`."""
    if len(voters) < SMALLEST_OBJECT:
        return None
    sample = thin(Cloud(points[voters]))
    patches = sample.patches
    level = np.abs(find_planes(patches, PLANE_SEEDS).heights) < TOLERANCE * patches.spacing
    if not level.any():
        return None
    on = level[level.sum(axis=1).argmax()][patches.members]
    slab = fit_slab(sample.coordinates, on, thinnest=0.002, thickest=3 * tolerance)
    local = slab.local(points)
    on = np.abs(local[:, 0]) < slab.thickness
    length = float(local[on, 2].std()) if on.any() else 0.0
    return Surface(slab.axes[0], local[:, 1:], local[:, 0], on, length)


def _bare_share(plane: Surface, voters: Integers, radii: Floats) -> float:
    """How much of `plane` has nothing over it. Little of a solid's own face does."""
    on = plane.on[voters]
    gaps, _ = KDTree(plane.places[~plane.on]).query(plane.places[voters[on]])
    return float(np.average(gaps > radii[on], weights=radii[on] ** 2))


def _holds_something(points: Points, plane: Surface, voters: Integers) -> bool:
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
    if np.mean(outside[feet] < -0.07) < 0.4:
        return False
    return bool(abs(np.sign(plane.heights[off[outside < 0.3]]).mean()) > 0.7)


def _connected_pieces(points: Points, radii: Floats) -> Integers:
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
