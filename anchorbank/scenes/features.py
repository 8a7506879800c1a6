"""Describes supervoxels, and the links between them, in numbers that do not depend on heading."""

from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask, connected
from anchorbank.scenes.layout import Layout
from anchorbank.scenes.supervoxels import Supervoxels, extremes

NODE_FEATURES, LINK_FEATURES = 51, 25
PLAN_SPLIT = 2
"""The plan is read at this many times the resolution of the ground's tiles."""
LOOKS = (4, 10, 22)
"""How many voxels before and behind a supervoxel the plan is read."""
TRAINED = (0.002, 0.3)
"""The sizes of voxel, in metres, that the network has seen. It is told of no other."""


class Graph(NamedTuple):
    nodes: Floats
    """(F, NODE_FEATURES)"""
    links: Floats
    """(F, LINKS, LINK_FEATURES)"""
    others: Integers
    """(F, LINKS) the supervoxel at the far end of each link."""


def describe(layout: Layout) -> Graph:
    """The graph network's input: a node for each supervoxel."""
    supervoxels, voxels = layout.supervoxels, layout.voxels
    normals = supervoxels.normals
    sight = _sight(layout)
    around, free_side = _surroundings(layout)
    # Outwards is towards the sensor; failing that, upwards or towards the open floor.
    leaning = 6 * _dot(normals, sight) if sight.any() else 3 * normals[:, 2] + free_side
    outwards = normals * np.tanh(leaning)[:, None]
    planes = _planes(supervoxels)

    height = max(float(np.quantile(supervoxels.tops, 0.98)), 5)
    xx, yy, zz = supervoxels.covariances[:3]
    metres = layout.metres or 0
    scale = (1, np.log(metres / 0.015)) if TRAINED[0] < metres < TRAINED[1] else (0, 0)
    scales, feet, tops = supervoxels.scales, supervoxels.feet, supervoxels.tops
    of_scene = (sight.any(), np.log(height / 40), *scale, layout.floor < 0)
    columns = [
        *(np.full(len(zz), each) for each in of_scene),
        np.log(supervoxels.counts / 20),
        2 * np.log(scales),
        *(log_height(each) for each in (feet, supervoxels.centres[:, 2], tops)),
        log_height((feet - layout.floor) / scales),
        supervoxels.centres[:, 2] < 0,
        *((each / height).clip(-1, 2) for each in (feet, tops)),
        *(np.sqrt(each) / 2 for each in (xx + yy, zz)),
        3 * supervoxels.roughness,
        3 * np.bincount(supervoxels.members, voxels.roughness) / supervoxels.counts,
        np.bincount(supervoxels.members, voxels.gaps[:, 5].clip(max=5)) / supervoxels.counts - 1.5,
        abs(normals[:, 2]),
        outwards[:, 2],
        _dot(outwards, sight),
        sight[:, 2],
        *(each[planes] for each in _describe_planes(supervoxels, planes, height)),
        *around,
    ]
    links = _describe_links(supervoxels, outwards.astype(np.float32), sight, planes)
    return Graph(np.array(columns, np.float32).T, links, supervoxels.links)


def _describe_links(
    supervoxels: Supervoxels, outwards: Floats, sight: Floats, planes: Integers
) -> Floats:
    others, normals = supervoxels.links, supervoxels.normals[:, None]
    offsets = _offsets(supervoxels)
    lengths = np.sqrt(_dot(offsets, offsets)) + np.float32(0.1)
    directions = offsets / lengths[..., None]
    pairs, gap, cosine, step, rise = np.moveaxis(supervoxels.borders, 2, 0)
    feet, tops, scales = supervoxels.feet, supervoxels.tops, supervoxels.scales[:, None]
    deeper = _dot(offsets, sight[:, None])
    columns = [
        np.log(lengths / 6),
        directions[..., 2],
        _softened(np.hypot(offsets[..., 0], offsets[..., 1])),
        *(
            _softened((theirs[others] - ours[:, None]) / scales)
            for theirs in (tops, feet)
            for ours in (tops, feet)
        ),
        np.log(supervoxels.counts[others] / supervoxels.counts[:, None]) / 2,
        abs(_dot(supervoxels.normals[others], normals)),
        _softened(2 * abs(_dot(offsets, normals))),
        _softened(2 * abs(_dot(offsets, supervoxels.normals[others]))),
        _dot(outwards[others], outwards[:, None]),
        # An edge is convex if each supervoxel lies behind the other.
        _dot(directions, outwards[:, None]),
        _dot(directions, outwards[others]),
        _softened(2 * _dot(offsets, outwards[:, None])),
        _softened(2 * _dot(offsets, outwards[others])),
        _softened(deeper),
        _softened(np.sqrt(abs(lengths**2 - deeper**2))),
        planes[others] == planes[:, None],
        pairs > 0,
        np.log1p(pairs) / 2,
        gap / 2,
        cosine,
        2 * step,
        rise,
    ]
    return np.stack(columns, axis=2, dtype=np.float32)


def _offsets(supervoxels: Supervoxels) -> Floats:
    """(F, LINKS, 3) from each supervoxel to the far end of its links, in its own voxels."""
    centres, scales = supervoxels.centres, supervoxels.scales
    return np.asarray((centres[supervoxels.links] - centres[:, None]) / scales[:, None, None])


def _sight(layout: Layout) -> Floats:
    """(F, 3) unit vectors to the sensor, or zeros."""
    if layout.viewpoint is None:
        return np.zeros_like(layout.supervoxels.centres)
    rays = layout.viewpoint - layout.supervoxels.centres
    return np.asarray(rays / (np.linalg.norm(rays, axis=1, keepdims=True) + 1e-9), np.float32)


def _planes(supervoxels: Supervoxels) -> Integers:
    """(F,) a number for each set of linked supervoxels that lie in one plane, such as a wall."""
    others, normals = supervoxels.links, supervoxels.normals
    offsets = _offsets(supervoxels)
    steps = np.maximum(abs(_dot(offsets, normals[:, None])), abs(_dot(offsets, normals[others])))
    level: Mask = (steps < 0.7) & (abs(_dot(normals[others], normals[:, None])) > 0.98)
    return connected(np.nonzero(level)[0], others[level], len(others))


def _describe_planes(supervoxels: Supervoxels, planes: Integers, height: float) -> list[Floats]:
    counts = np.bincount(planes, supervoxels.counts)
    feet, tops = (
        extremes(np.minimum, planes, supervoxels.feet),
        extremes(np.maximum, planes, supervoxels.tops),
    )
    spread = np.zeros(len(counts))
    for axis in supervoxels.centres.T[:2]:
        offsets = axis - (np.bincount(planes, axis * supervoxels.counts) / counts)[planes]
        spread += np.bincount(planes, offsets**2 * supervoxels.counts) / counts
    sizes = np.log(counts / 100), np.log(spread**0.5 / 8 + 0.2), log_height(feet), log_height(tops)
    return [*sizes, (feet / height).clip(-1, 2), (tops / height).clip(-1, 2)]


def _surroundings(layout: Layout) -> tuple[list[Floats], Floats]:
    """What the plan shows at each supervoxel and to its two sides, and which side has more floor.

    A wall has nothing behind it, and a cabinet's front has a wall.
    """
    supervoxels, means, plan = layout.supervoxels, layout.voxels.means, layout.plan

    def bins(places: Floats) -> Integers:
        return plan.tiles(plan.places(places[..., 0], places[..., 1]), PLAN_SPLIT)

    floor, tops = np.zeros((2, np.prod(plan.shape) * PLAN_SPLIT**2), np.float32)
    floor[plan.tiles(layout.seen_ground, PLAN_SPLIT)] = 1
    np.maximum.at(tops, bins(means), means[:, 2] - np.float32(layout.floor))
    layers = np.stack([floor, np.maximum(floor, tops > 0), tops + layout.floor])

    normals, scales = supervoxels.normals, supervoxels.scales
    across = normals[:, :2] * (scales / (np.hypot(*normals.T[:2]) + 0.05))[:, None]
    steps = np.multiply.outer([1, -1], LOOKS)[..., None, None] * across
    read = layers[:, bins(supervoxels.centres[:, :2] + steps)]
    free_side = (read[0, 0] - read[0, 1]).sum(axis=0) + (read[1, 0] - read[1, 1]).sum(axis=0) / 2
    here = layers[:, bins(supervoxels.centres)]
    read[2], here[2] = (_softened((each[2] - supervoxels.tops) / scales) for each in (read, here))
    read = np.where(free_side >= 0, read, read[:, ::-1])
    return [*here, *read.reshape(-1, len(across)), np.tanh(abs(free_side))], free_side


def log_height(heights: Floats) -> Floats:
    """0 at about 10 voxels. It goes on falling, slowly, below the support."""
    return np.asarray(np.log(heights.clip(0) / 10 + 0.1) + _softened(heights.clip(max=0) / 10))


def _softened(lengths: Floats) -> Floats:
    """A signed logarithm, which is linear near zero."""
    return np.asarray(np.arcsinh(lengths) / 2)


def _dot(first: Floats, second: Floats) -> Floats:
    return np.asarray(np.einsum("...i,...i->...", first, second))
